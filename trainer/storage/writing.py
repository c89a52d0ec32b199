"""The one way to write a user's file: whole or not at all, private, through links, and never over something else's."""

import errno
import io
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.errors import InputError, StorageError
from trainer.storage.privacy import PRIVATE_FILE, PRIVATE_FOLDER, is_someone_elses, set_mode

DISK_FULL = "the disk is full"
SIDE_FILES = ("-wal", "-shm", "-journal")  # The endings of those that SQLite keeps beside a database.
_SQLITE = b"SQLite format 3\0"
_DATABASE_ENDINGS = (".db", ".db-wal", ".db-shm", ".db-journal")
_HEAD = 2048
_IS_WINDOWS = sys.platform == "win32"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.8)  # Seconds, between tries at a file that is open elsewhere.

Recognise = Callable[[bytes], bool]


def cause_of(error: OSError) -> str:
    return DISK_FULL if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror or str(error)


def make_folder(folder: Path) -> None:
    """Make a folder and any that are missing above it, all private. Raises OSError."""
    for missing in reversed([each for each in (folder, *folder.parents) if not each.exists()]):
        missing.mkdir(PRIVATE_FOLDER, exist_ok=True)
        set_mode(missing, PRIVATE_FOLDER)  # A umask can take away the owner's rights too.
        _sync_folder(missing.parent)


def make_file(path: Path) -> None:
    """Make a new file, empty and private. Raises OSError, which is FileExistsError if there is one."""
    path.touch(PRIVATE_FILE, exist_ok=False)
    set_mode(path, PRIVATE_FILE)


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    """A new name is not safe from a power cut until its folder is synced."""
    # Windows and some network disks cannot do this. The file is in place all the same, so it is no failure.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def patiently(action: Callable[..., object], *arguments: object) -> None:
    """Windows refuses to move or replace a file while a reader or a virus scanner has it open."""
    for pause in _PAUSES if _IS_WINDOWS else ():
        with suppress(PermissionError):
            action(*arguments)
            return
        time.sleep(pause)
    action(*arguments)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that takes a file's place once it is written, so that a crash or a full disk leaves the old one whole.

    A link stays a link. Raises OSError.
    """
    path = Path(os.path.realpath(path))
    make_folder(path.parent)
    if old := path.stat() if path.exists() else None:
        patiently(lambda: path.open("r+b").close())  # Renaming over a file would get round its being read-only.
    draft = path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}")
    make_file(draft)
    try:
        yield draft
        if old and is_someone_elses(old):  # Made private, it would be closed to its owner.
            set_mode(draft, stat.S_IMODE(old.st_mode))
            with suppress(PermissionError):
                os.chown(draft, old.st_uid, old.st_gid)
        sync_file(draft)
        patiently(draft.replace, path)
        _sync_folder(path.parent)
    finally:
        for ending in ("", *SIDE_FILES):
            Path(f"{draft}{ending}").unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    """For a file that is Cutcard's own. Raises OSError."""
    with replacing(path) as draft:
        draft.write_bytes(content)


def check_writable(path: Path, *, force: bool = False, is_ours: Recognise | None = None) -> None:
    """Refuse a history, and without `force` any other file that `is_ours` does not recognise from its first bytes."""
    try:
        with path.open("rb") if path.is_file() else io.BytesIO() as file:
            head = file.read(_HEAD)
        target = Path(os.path.realpath(path))
    except (OSError, ValueError) as error:
        raise StorageError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None
    if head.startswith(_SQLITE) or target.name.lower().endswith(_DATABASE_ENDINGS):
        raise InputError(f"{path} is a history or a backup, or is named like one; it has been left as it is")
    if head and not (force or (is_ours and is_ours(head))):
        raise InputError(f"{path} exists; choose another name, or add --force to replace it")


@contextmanager
def writing(path: Path, *, force: bool = False, is_ours: Recognise | None = None) -> Iterator[Path]:
    """Where to write a file that the user has named. A device or a pipe, such as /dev/stdout, is written directly."""
    check_writable(path, force=force, is_ours=is_ours)
    try:
        if path.exists() and not path.is_file():
            yield path
        else:
            with replacing(path) as draft:
                yield draft
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StorageError(f"cannot write {path}: {cause_of(error)}") from None


def write_text(path: Path, text: str, *, force: bool = False, is_ours: Recognise | None = None) -> None:
    with writing(path, force=force, is_ours=is_ours) as draft:
        draft.write_text(text, encoding="utf-8")
