"""Where the user's files live."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

import platformdirs

import drills
from trainer.errors import InputError, quoted

PROFILE_VARIABLE, DEFAULT_PROFILE = "CUTCARD_PROFILE", "default"
SHELVES = ("lessons", "systems", "indices")  # The folders of files that users write.
_APP = "cutcard"
_BORROWED: ContextVar[Path | None] = ContextVar("borrowed", default=None)
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


def chosen_home() -> Path | None:
    home = os.environ.get("CUTCARD_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111  Path's own raises on ~nobody.


def data_folder() -> Path:
    """Settings, history and the user's own content, together so that one copy keeps them all."""
    return _BORROWED.get() or chosen_home() or platformdirs.user_data_path(_APP, appauthor=False)


@contextmanager
def reading_from(folder: Path) -> Iterator[None]:
    """For this thread alone, take another folder as the data folder."""
    token = _BORROWED.set(folder)
    try:
        yield
    finally:
        _BORROWED.reset(token)


def parse_profile(text: str) -> str:
    """A name that is one and the same folder on every system, whatever its case."""
    name = "-".join(unicodedata.normalize("NFC", text).lower().split())
    if not (0 < len(name) <= 40 and all(c in "-_" or unicodedata.category(c)[0] in "LMN" for c in name)):
        raise InputError(f"{quoted(text)} cannot name a profile; use up to 40 letters, digits and hyphens")
    if _WINDOWS_DEVICES.fullmatch(name):
        raise InputError(f"{quoted(text)} cannot name a profile, since Windows keeps that name for a device")
    return name


def profile_name() -> str:
    return parse_profile(os.environ.get(PROFILE_VARIABLE) or DEFAULT_PROFILE)


def profile_names() -> list[str]:
    """The default first. The one in use is listed even if it has saved nothing yet."""
    names = {path.name for path in data_folder().glob("profiles/*") if path.is_dir()} | {profile_name()}
    return [DEFAULT_PROFILE, *sorted(names - {DEFAULT_PROFILE})]


def profile_folder(name: str | None = None) -> Path:
    """One person's settings and history. Lessons, systems and the cache are shared."""
    name = name or profile_name()
    return data_folder() if name == DEFAULT_PROFILE else data_folder() / "profiles" / name


def history_path() -> Path:
    return profile_folder() / "history.db"


def cache_folder() -> Path:
    home = chosen_home()
    return home / "cache" if home else platformdirs.user_cache_path(_APP, appauthor=False)


def shipped_folder() -> Path:
    return Path(drills.__file__).parent


def user_files(folder: Path) -> list[Path]:
    """The files in and below a folder, through links, less hidden ones such as editors' lock files."""
    found, walked = [], set()
    for parent, folders, names in os.walk(folder, followlinks=True):
        # A link back up the tree would be followed for ever.
        if (real := os.path.realpath(parent)) in walked:
            folders.clear()
            continue
        walked.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(parent, name) for name in names if not name.startswith(".")]
    return sorted(found)


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in user_files(folder) if path.suffix.lower() in (".yaml", ".yml")]


def sheet_files(folder: Path) -> list[Path]:
    return [path for path in user_files(folder) if path.suffix.lower() in (".csv", ".tsv", ".txt", ".json", ".xlsx")]


def check_file_name(name: str) -> None:
    """Refuse a name that some system cannot hold, since a backup may carry the file there."""
    if _WINDOWS_DEVICES.fullmatch(name.partition(".")[0].strip().lower()):
        raise InputError(f"{quoted(name)} cannot be a file's name, since Windows keeps that name for a device")
    if found := re.search(r'[<>:"|?*\\]', name):
        raise InputError(f"{quoted(name)} cannot be a file's name, since Windows does not allow {found[0]} in one")
