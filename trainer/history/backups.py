"""Backing up, restoring, merging and deleting. No file that was handed in or replaced is ever changed or lost."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from trainer.errors import InputError, StorageError
from trainer.files.folders import history_path
from trainer.files.writing import replacing
from trainer.history.damage import damaged_records
from trainer.history.database import (
    checked_version,
    connect,
    copy_between,
    copy_database,
    is_damage,
    open_history,
    read_only,
    storage_errors,
    transaction,
)
from trainer.history.ledger import merge_visits
from trainer.history.packed_files import Unpacked, pack_files, take_files, unpack_files
from trainer.history.sessions import find_session

_SIDE_FILES = ("-wal", "-shm", "-journal")
_STEP_SECONDS = 0.1  # For which a lock is waited on at a time, so that Ctrl+C is heard.


class Merged(NamedTuple):
    added: int
    completed: int  # Sessions that were here already, but with fewer answers.
    known: int
    visits: int  # Added to the ledger.


def dated_path(folder: Path, stem: str) -> Path:
    """A name that no file has yet."""
    names = (f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}{f'-{n}' if n > 1 else ''}.db" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


class BackedUp(NamedTuple):
    sessions: int
    files: int
    damaged: list[str]  # Records that cannot be read. They are copied all the same.


class Restored(NamedTuple):
    sessions: int
    kept: Path | None  # The history that was replaced.
    unpacked: Unpacked


def back_up(path: Path) -> BackedUp:
    """Write the history and the user's files to a new file, whole or not at all."""
    try:
        if path.exists():
            raise InputError(f"{path} exists and has been left as it is; choose another name")
        with open_history() as database:
            _check_whole(database)
            try:
                files = _write_backup(database, path)
            except (sqlite3.OperationalError, OSError) as error:
                cause = getattr(error, "strerror", error)
                raise StorageError(f"the backup was not written to {path}: {cause}") from None
            return BackedUp(_sessions_in(database), files, list(damaged_records(database)))
    except OSError as error:
        raise StorageError(f"the backup was not written to {path}: {error.strerror}") from None


def _write_backup(database: sqlite3.Connection, path: Path) -> int:
    with replacing(path) as draft:
        copy_database(database, draft)
        with closing(sqlite3.connect(draft)) as backup:
            return pack_files(backup)


def restore(backup: Path) -> Restored:
    """Put a backup's history and files in place. Whatever they replace is kept."""
    path = history_path()
    with storage_errors(path), _sound_copy(backup) as draft:
        aside = dated_path(path.parent, "history-replaced")
        kept = aside if path.exists() else None
        with closing(sqlite3.connect(draft, isolation_level=None)) as source:
            sessions, files = _sessions_in(source), take_files(source)
            is_sound = kept is not None and _is_sound(path)
            if is_sound:
                _restore_in_place(source, path, aside)
        if not is_sound:
            # A log left beside the new file would be played into it, so the side files go along with the old one.
            real = os.path.realpath(path)
            for ending in (*_SIDE_FILES, ""):
                if os.path.exists(real + ending):  # noqa: PTH110
                    shutil.move(real + ending, f"{aside}{ending}")
            with replacing(path) as new:
                shutil.copyfile(draft, new)
    return Restored(sessions, kept, unpack_files(files, aside.with_name(aside.stem.replace("history", "files", 1))))


def _restore_in_place(source: sqlite3.Connection, path: Path, kept: Path) -> None:
    """Through SQLite, which is all or nothing and safe while another Cutcard has the history open."""
    with closing(sqlite3.connect(path, timeout=_STEP_SECONDS)) as database:
        _write_backup(database, kept)
        try:
            copy_between(source, database)
        except StorageError:
            kept.unlink()
            raise


def merge(other: Path) -> Merged:
    """Add another history's sessions and visits to this one, all or nothing. None is added twice."""
    with open_history() as database, _sound_copy(other) as draft:
        database.execute("ATTACH ? AS other", [str(draft)])
        try:
            with transaction(database):
                return _merge_attached(database)
        finally:
            database.execute("DETACH other")


def delete_session(database: sqlite3.Connection, session_id: int) -> None:
    """Its answers, rounds and tallies go with it."""
    with transaction(database):
        database.execute("DELETE FROM sessions WHERE id = ?", [find_session(database, session_id).id])


def _merge_attached(database: sqlite3.Connection) -> Merged:
    def columns(table: str, *left_out: str) -> list[str]:
        return [row[1] for row in database.execute(f"PRAGMA main.table_info({table})") if row[1] not in left_out]

    # A backup made in the middle of a session holds only its beginning.
    completed = database.execute(
        "DELETE FROM main.sessions WHERE EXISTS (SELECT 1 FROM other.sessions AS theirs WHERE theirs.uid = sessions.uid"
        " AND (theirs.asked, theirs.finished) > (sessions.asked, sessions.finished))"
    ).rowcount
    last_id = database.execute("SELECT coalesce(max(id), 0) FROM main.sessions").fetchone()[0]
    database.execute(
        "INSERT OR IGNORE INTO main.tables (rules, system, json) SELECT rules, system, json FROM other.tables"
    )
    names = ", ".join(columns("sessions", "id"))
    new = database.execute(
        f"INSERT INTO main.sessions ({names}) SELECT {names} FROM other.sessions"
        " WHERE uid NOT IN (SELECT uid FROM main.sessions) ORDER BY position"
    ).rowcount
    renumbered = {
        "session": "ours.id",
        "table_id": "(SELECT mine.id FROM other.tables AS its JOIN main.tables AS mine USING (json)"
        " WHERE its.id = row.table_id)",
    }
    for table in ("answers", "rounds", "tallies"):
        values = ", ".join(renumbered.get(name, f"row.{name}") for name in columns(table))
        database.execute(
            f"INSERT INTO main.{table} ({', '.join(columns(table))}) SELECT {values} FROM main.sessions AS ours"
            " CROSS JOIN other.sessions AS theirs USING (uid)"
            f" CROSS JOIN other.{table} AS row ON row.session = theirs.id WHERE ours.id > ?",
            [last_id],
        )
    offered = database.execute("SELECT count(*) FROM other.sessions").fetchone()[0]
    return Merged(new - completed, completed, offered - new, merge_visits(database, "other").added)


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    """A path for a working copy, which is removed afterwards."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        drafts = tempfile.TemporaryDirectory(dir=folder, prefix=".draft-")
    except OSError as error:
        raise StorageError(f"cannot write in {folder}: {error.strerror}") from None
    with drafts:
        yield Path(drafts.name) / "history.db"


@contextmanager
def _sound_copy(path: Path) -> Iterator[Path]:
    """A checked copy of a history, brought up to this release's schema. A folder stands for the history in it."""
    try:
        path = path / "history.db" if path.is_dir() else path
        if not path.is_file():
            raise InputError(f"there is no file {path}")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with _scratch(history_path().parent) as draft:
        try:
            with closing(read_only(path)) as source:
                if not checked_version(source, path):
                    raise InputError(f"{path} is empty; nothing has been changed")
                _check_whole(source)
                copy_database(source, draft)
        except sqlite3.DatabaseError as error:
            cause = "is damaged, or is not a Cutcard history" if is_damage(error) else f"cannot be copied: {error}"
            raise InputError(f"{path} {cause}; nothing has been changed") from None
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None
        connect(draft).close()
        yield draft


def _check_whole(database: sqlite3.Connection) -> None:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        error = sqlite3.DatabaseError("the check failed")
        error.sqlite_errorname = "SQLITE_CORRUPT"
        raise error


def _is_sound(path: Path) -> bool:
    """Whether this release can open it. One that is only busy or unreadable raises, and is left alone."""
    try:
        with closing(read_only(path)) as database:
            checked_version(database, path)
            _check_whole(database)
    except StorageError:
        return False
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            return False
        raise
    return True


def _sessions_in(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT count(*) FROM sessions").fetchone()[0])
