"""Content by name, shipped or the user's own."""

from functools import cache
from pathlib import Path

from trainer.files.folders import data_folder, shipped_folder, yaml_files
from trainer.files.spellings import fold


def _by_name(paths: list[Path]) -> dict[str, Path]:
    return {fold(path.stem): path for path in paths}


@cache
def _shipped(kind: str) -> dict[str, Path]:
    return _by_name(yaml_files(shipped_folder() / kind))


def shelf(kind: str) -> dict[str, Path]:
    """The files of one kind (`lessons`, `systems`, `indices`) by id. A user's file hides a shipped one."""
    return {path.stem: path for path in (_shipped(kind) | _by_name(yaml_files(data_folder() / kind))).values()}


def twins(kind: str) -> list[tuple[Path, Path]]:
    """Each of the user's files that another of theirs hides, with the one that hides it."""
    paths = yaml_files(data_folder() / kind)
    shown = _by_name(paths)
    return [(path, shown[fold(path.stem)]) for path in paths if shown[fold(path.stem)] != path]
