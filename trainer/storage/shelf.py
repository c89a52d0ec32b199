"""Content by name, shipped or the user's own."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from trainer.storage.folders import data_folder, shipped_folder, yaml_files
from trainer.text.spellings import fold

T = TypeVar("T")


def _by_name(paths: list[Path]) -> dict[str, Path]:
    return {fold(path.stem): path for path in paths}


@cache
def _shipped(kind: str) -> dict[str, Path]:
    return {path.stem: path for path in yaml_files(shipped_folder() / kind)}


def shelf(kind: str) -> dict[str, Path]:
    """The files of one kind (`lessons`, `systems`, `indices`) by id. A user's file hides a shipped one."""
    if not (own := yaml_files(data_folder() / kind)):
        return dict(_shipped(kind))
    return {path.stem: path for path in _by_name([*_shipped(kind).values(), *own]).values()}


def twins(kind: str) -> list[tuple[Path, Path]]:
    """Each of the user's files that another of theirs hides, with the one that hides it."""
    paths = yaml_files(data_folder() / kind)
    shown = _by_name(paths)
    return [(path, shown[fold(path.stem)]) for path in paths if shown[fold(path.stem)] != path]


def is_shipped(path: Path) -> bool:
    return path.is_relative_to(shipped_folder())


def read_once(read: Callable[[Path], T], path: Path) -> T:
    """What `read` gives for a file, kept until the file changes."""
    # A pipe can be read only once. For a missing file `read` raises, so nothing is kept.
    status = path.stat() if path.is_file() else None
    return cast(T, _read(read, path, status and (status.st_mtime_ns, status.st_size)))


@lru_cache(maxsize=256)
def _read(read: Callable[[Path], Any], path: Path, _stamp: object) -> Any:
    return read(path)
