"""Opening the history safely, and writing to it all or nothing."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from trainer.background import IN_BROWSER, Lock
from trainer.errors import StorageError
from trainer.history.migrations import MIGRATIONS
from trainer.storage.folders import history_path
from trainer.storage.writing import DISK_FULL, cause_of, make_file, make_folder, replacing

History = sqlite3.Connection  # Outside this package it is only handed back to the functions here.

APPLICATION_ID = 0x43555443  # "CUTC", so that another program's database is not taken for a history.
BUSY_SECONDS = 3.0
_LEAST_ROOM = 256 * 1024  # Bytes. A write that failed for want of room may have given some back.
_MAKING = Lock()


def is_damage(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))


def describe_fault(error: sqlite3.DatabaseError | OSError, path: Path) -> str:
    """Why a database could not be written. SQLite has many names for a full disk, so the disk itself is asked."""
    if isinstance(error, OSError):
        return cause_of(error)
    name = getattr(error, "sqlite_errorname", "")
    if name in ("SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"):
        return DISK_FULL
    folder = Path(os.path.realpath(path)).parent
    is_vague = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY"))
    # A read-only disk has no free room either.
    if is_vague and os.access(folder, os.W_OK) and shutil.disk_usage(folder).free < _LEAST_ROOM:
        return DISK_FULL
    return str(error)


@contextmanager
def storage_errors(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into words that say what to do."""
    try:
        yield
    except BrokenPipeError:  # Whoever was reading an export has had enough.
        raise
    except (sqlite3.DatabaseError, OSError) as error:
        if is_damage(error):
            raise StorageError(
                f"the history at {path} is damaged, and has been left as it is. "
                "Run `cutcard restore BACKUP` to put a backup in its place, or move it away to start afresh."
            ) from None
        raise StorageError(f"the history at {path} cannot be used: {describe_fault(error, path)}") from None


@contextmanager
def open_history(path: Path | None = None) -> Iterator[sqlite3.Connection]:
    """A connection for one piece of work, with errors translated throughout."""
    path = path or history_path()
    with storage_errors(path):
        try:
            database = connect(path)
        except (sqlite3.OperationalError, OSError) as error:
            if not path.is_file() or is_busy(error):
                raise
            database = read_only(path)  # In a folder that is read-only or full, a history can still be read.
            if checked_version(database, path) < len(MIGRATIONS):
                database = _in_memory(database)
                _migrate(database, path, path.parent)
            database.execute("PRAGMA query_only = ON")
            database.row_factory = sqlite3.Row
        with closing(database):
            yield database


def sqlite_uri(path: PurePath) -> str:
    """SQLite allows no host in a URI, so a network share's goes into the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def read_only(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, and needs no room or right to make files beside the database."""

    def opened(file: Path, option: str) -> sqlite3.Connection:
        uri = f"{sqlite_uri(file.absolute())}?{option}"
        return sqlite3.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)

    database = opened(path, "mode=ro")
    try:
        database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        return database
    except sqlite3.DatabaseError as error:
        database.close()
        if is_busy(error) or is_damage(error):
            raise
    # SQLite reads its log through an index file, which it could not make. With no log there is no need of one.
    log = Path(f"{os.path.realpath(path)}-wal")
    if not (log.exists() and log.stat().st_size):
        return opened(path, "immutable=1")
    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(log, Path(folder, "history.db-wal"))
        return _in_memory(opened(Path(shutil.copyfile(path, Path(folder, "history.db"))), "mode=rw"))


def _in_memory(database: sqlite3.Connection) -> sqlite3.Connection:
    copy = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    with closing(database):
        copy_between(database, copy)
    return copy


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    # IMMEDIATE waits for another writer; a plain BEGIN would fail when it came to write.
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


@contextmanager
def snapshot(database: sqlite3.Connection) -> Iterator[None]:
    """One view of the history, whatever another Cutcard adds meanwhile."""
    database.execute("BEGIN")
    with database:
        yield


def connect(path: Path, files_in: Path | None = None) -> sqlite3.Connection:
    """Open a history, bringing it up to date. One that is damaged, foreign or newer is refused untouched.

    `files_in` is the folder that has its settings and lessons, if they are not beside it.
    """
    # SQLite would make it readable by all. Its side files take the mode of this one.
    make_folder(path.parent)
    # Closing a file drops all the process's locks on it, so no other thread may connect until that is done.
    with _MAKING, suppress(FileExistsError):
        make_file(Path(os.path.realpath(path)))
    database = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        version = checked_version(database, path)
        if not IN_BROWSER:  # There each call is stored whole, and a log would only double what is written.
            _use_write_ahead_log(database)
        database.execute("SELECT count(*) FROM sqlite_master").fetchone()  # Fails here if the log cannot be kept.
        database.execute("PRAGMA synchronous = FULL")
        if version < len(MIGRATIONS):
            if version:
                with replacing(path.with_name(f"{path.stem}-before-v{len(MIGRATIONS)}.db")) as draft:
                    copy_database(database, draft)
            _migrate(database, path, files_in or path.parent)
        database.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        database.close()
        raise
    database.row_factory = sqlite3.Row
    return database


def checked_version(database: sqlite3.Connection, path: Path) -> int:
    # One statement, so that another copy's first migration cannot land between the three readings.
    version, owner, has_tables = database.execute(
        "SELECT user_version, application_id, EXISTS (SELECT 1 FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if has_tables and owner != APPLICATION_ID:
        raise StorageError(f"{path} is a database, but not a Cutcard history; it has been left as it is")
    if version > len(MIGRATIONS):
        raise StorageError(f"{path} was written by a newer Cutcard and has been left as it is; upgrade to open it")
    return int(version)


def copy_database(database: sqlite3.Connection, path: Path) -> None:
    """Copy through SQLite: a copy of the file alone would miss what is still in its write-ahead log."""
    with closing(sqlite3.connect(path)) as copy:
        copy_between(database, copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # So that the copy is one file.


def copy_between(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """All or nothing. Left to itself, SQLite would wait for ever on a lock, and deaf to Ctrl+C."""
    deadline = time.monotonic() + BUSY_SECONDS

    def check(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) and time.monotonic() > deadline:
            raise StorageError("another program is writing to the history; nothing has been changed. Try again")

    source.backup(target, progress=check, sleep=0.05)


def _use_write_ahead_log(database: sqlite3.Connection) -> None:
    # SQLite does not wait out a lock for this one statement, so two first opens can collide here.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _migrate(database: sqlite3.Connection, path: Path, folder: Path) -> None:
    database.execute("PRAGMA foreign_keys = OFF")  # Or a table that is made again would take others' rows with it.
    with transaction(database):
        # Read again under the lock: another copy may have got here first.
        for step in MIGRATIONS[checked_version(database, path) :]:
            for statement in step:
                if isinstance(statement, str):
                    database.execute(statement)
                else:
                    statement(database, folder)
        database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
