"""Keeping the user's files from the machine's other users. Windows has no such modes, and guards its own folders."""

import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path

from trainer.storage.folders import SHELVES, cache_folder, chosen_home, data_folder

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
_OPEN_TO_OTHERS = stat.S_IRWXG | stat.S_IRWXO
# Cutcard's wherever they are found in a profile's folder. The hidden ones are locks and drafts.
_OWN_FILES = re.compile(
    r"history(-.+)?\.db(-wal|-shm|-journal)?|settings\.yaml|lesson\.schema\.json|web-key|files-replaced-.+"
    r"|\.(settings\.yaml|history.*\.db|indices|web-key)\..+"
)
# What else a data folder holds. Another program could have folders of these names too.
_USUAL_NAMES = re.compile("|".join([*SHELVES, "backups", "profiles", "cache", r"\.draft-.+", r"\.DS_Store"]))


def is_someone_elses(status: os.stat_result) -> bool:
    return hasattr(os, "geteuid") and status.st_uid != os.geteuid()  # Windows and a browser have no owners.


def set_mode(path: Path, mode: int) -> None:
    with suppress(OSError):  # A read-only disk cannot change a mode, and a memory stick may keep none.
        path.chmod(mode)


def make_data_private() -> None:
    """Close what an earlier release, or a copy, left open. In a folder of other things, only Cutcard's files change."""
    if sys.platform == "win32":
        return
    folder = data_folder()
    for profile in (folder, *_entries(folder / "profiles")):
        for path in (*_entries(profile), *_entries(profile / "backups")):
            with suppress(OSError):
                # A link that someone else put here could point at any file of the user's.
                if _OWN_FILES.fullmatch(path.name) and not is_someone_elses(path.lstat()):
                    for ending in ("", "-wal", "-shm"):
                        _close_tree(Path(os.path.realpath(path) + ending))
    for each in (folder,) if chosen_home() else (folder, cache_folder()):
        if not (chosen_home() or os.path.islink(each)) or _holds_nothing_else(each):  # noqa: PTH114  It never raises.
            _close_tree(Path(os.path.realpath(each)))


def _entries(folder: Path) -> list[Path]:
    try:
        return list(folder.iterdir())
    except OSError:
        return []


def _holds_nothing_else(folder: Path) -> bool:
    try:
        names, is_for_everyone = [path.name for path in folder.iterdir()], folder.stat().st_mode & stat.S_ISVTX
    except OSError:
        return False
    return (
        not is_for_everyone
        and all(_OWN_FILES.fullmatch(name) or _USUAL_NAMES.fullmatch(name) for name in names)
        and all(".db" in path.name or path.name.startswith(".") for path in _entries(folder / "backups"))
    )


def _close_tree(path: Path) -> None:
    """The owner's rights stay, so what is read-only stays so. Links lead out of Cutcard's folder, and are left."""
    with suppress(OSError):
        status = path.lstat()
        if is_someone_elses(status) or not (stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode)):
            return
        if status.st_mode & _OPEN_TO_OTHERS:
            set_mode(path, stat.S_IMODE(status.st_mode) & ~_OPEN_TO_OTHERS)
        if stat.S_ISDIR(status.st_mode) and path.name != ".git":  # It may hold thousands of files.
            for entry in path.iterdir():
                _close_tree(entry)
