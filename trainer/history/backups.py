"""Backing up, restoring and merging. No file that was handed in or replaced is ever changed or lost."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from trainer.errors import InputError, StorageError
from trainer.history import packed_files
from trainer.history.damage import damaged_records
from trainer.history.database import (
    checked_version,
    connect,
    copy_between,
    copy_database,
    describe_fault,
    is_damage,
    open_history,
    read_only,
    storage_errors,
    transaction,
)
from trainer.history.deletions import carry_over_deletions, deleted_uids
from trainer.history.ledger import MergedVisits, carry_over_deleted_visits, list_visits, merge_visits
from trainer.history.migrations import MIGRATIONS
from trainer.settings.saved_games import join_games
from trainer.settings.saving import change_settings, load_settings, read_settings, settings_locked, settings_path
from trainer.storage.folders import history_path
from trainer.storage.privacy import PRIVATE_FOLDER, set_mode
from trainer.storage.writing import SIDE_FILES, cause_of, make_file, make_folder, patiently, replacing
from trainer.text.currencies import USUAL_CURRENCY

_STEP_SECONDS = 0.1  # For which a lock is waited on at a time, so that Ctrl+C is heard.
_ABANDONED_SECONDS = 3600  # A working copy this old was left by a program that was killed.


class Merged(NamedTuple):
    added: int
    completed: int  # Sessions that were here already, but with fewer answers.
    known: int
    deleted: int  # Sessions that were left out, since they had been deleted.
    visits: MergedVisits


def dated_path(folder: Path, stem: str) -> Path:
    """A name that no file has yet."""
    names = (f"{stem}-{datetime.now():%Y-%m-%d-%H%M%S}{f'-{n}' if n > 1 else ''}.db" for n in count(1))
    return next(folder / name for name in names if not (folder / name).exists())


class BackedUp(NamedTuple):
    sessions: int
    visits: int
    files: int
    damaged: list[str]  # Records that cannot be read. They are copied all the same.


class Restored(NamedTuple):
    sessions: int
    visits: int
    undeleted: int  # Sessions in the backup that had been deleted since.
    kept: Path | None  # The history that was replaced.
    unpacked: packed_files.Unpacked


def back_up(path: Path, *, lists_damage: bool = True) -> BackedUp:
    """Write the history and the user's files to a new file, whole or not at all."""
    try:
        if path.exists():
            raise InputError(f"{path} exists and has been left as it is; choose another name")
        with open_history() as database:
            _check_whole(database)
            try:
                files = _write_backup(database, path)
            except (sqlite3.OperationalError, OSError) as error:
                raise StorageError(f"the backup was not written to {path}: {describe_fault(error, path)}") from None
            return BackedUp(
                *_sessions_and_visits(database), files, list(damaged_records(database) if lists_damage else ())
            )
    except OSError as error:
        raise StorageError(f"the backup was not written to {path}: {cause_of(error)}") from None


def _write_backup(database: sqlite3.Connection, path: Path) -> int:
    with replacing(path) as draft:
        copy_database(database, draft)
        with closing(sqlite3.connect(draft)) as backup:
            return packed_files.pack_files(backup)


def restore(backup: Path) -> Restored:
    """Put a backup's history and files in place. Whatever they replace is kept.

    Sessions in it come back even if they were deleted since. Other deletions are remembered.
    """
    path = history_path()
    with storage_errors(path), _sound_copy(backup) as draft, settings_locked():
        aside = dated_path(path.parent, "history-replaced")
        kept = aside if path.exists() else None
        with closing(sqlite3.connect(draft, isolation_level=None)) as source:
            (sessions, visits), files = _sessions_and_visits(source), packed_files.take_files(source)
            is_sound = kept is not None and _is_sound(path)
            undeleted = _restore_in_place(source, path, aside) if is_sound else 0
        if not is_sound:
            # A log left beside the new file would be played into it, so the side files go along with the old one.
            real = os.path.realpath(path)
            for ending in (*SIDE_FILES, ""):
                if os.path.exists(real + ending):  # noqa: PTH110
                    patiently(shutil.move, real + ending, f"{aside}{ending}")
            with replacing(path) as new:
                shutil.copyfile(draft, new)
        unpacked = packed_files.unpack_files(files, aside.with_name(aside.stem.replace("history", "files", 1)))
    return Restored(sessions, visits, undeleted, kept, unpacked)


def _restore_in_place(source: sqlite3.Connection, path: Path, kept: Path) -> int:
    """Through SQLite, which is all or nothing and safe while another Cutcard has the history open.

    Returns how many deleted sessions it brings back.
    """
    with closing(sqlite3.connect(path, timeout=_STEP_SECONDS)) as database:
        with transaction(source):
            undeleted = carry_over_deletions(source, deleted_uids(database))
            carry_over_deleted_visits(source, database)
        _write_backup(database, kept)
        try:
            copy_between(source, database)
        except StorageError:
            kept.unlink()
            raise
    return undeleted


def merge(other: Path) -> Merged:
    """Add another history's sessions and visits to this one, all or nothing. None is added twice, or once deleted."""
    with open_history() as database, _sound_copy(other) as draft:
        database.execute("ATTACH ? AS other", [str(draft)])
        try:
            with transaction(database):
                currency = _currency_to_take(database, other)
                merged = _merge_attached(database)
                if currency:
                    change_settings(currency=currency)
                return merged
        finally:
            database.execute("DETACH other")


def take_files_of(backup: Path) -> int:
    """Put a backup's settings and lessons in place. What they replace is set aside, and other saved games stay."""
    with storage_errors(backup), closing(read_only(backup)) as source, settings_locked():
        aside = dated_path(history_path().parent, "files-replaced").with_suffix("")
        own, taken = load_settings(), packed_files.unpack_files(packed_files.checked_files(source), aside).files
        join_games(own)
        return taken


def take_games_of(backup: Path) -> list[str]:
    """Add a backup's saved games that are not here, and give their names. A plain history has none."""
    with (
        suppress(sqlite3.Error, InputError),
        closing(read_only(backup)) as source,
        tempfile.TemporaryDirectory() as folder,
    ):
        packed_files.lay_out_files(packed_files.files_in(source), Path(folder))
        return join_games(read_settings(Path(folder, settings_path().name)))
    return []


def _currency_to_take(database: sqlite3.Connection, other: Path) -> str:
    """An empty ledger takes the attached one's currency. Two ledgers in different currencies are never joined."""
    ours, theirs = ({visit.facts for visit in list_visits(database, schema)} for schema in ("main", "other"))
    if not theirs or ours & theirs or not (its := packed_files.packed_currency(database, "other", other)):
        return ""
    own = load_settings().currency
    if its == (own or USUAL_CURRENCY):
        return ""
    if ours or own:
        raise InputError(
            f"the visits in {other} are in {its}, and your money is in {own or USUAL_CURRENCY}; nothing is converted, "
            f"and nothing has been changed. If all of it is in {its}, run `cutcard settings currency {its}`"
        )
    return its


def _merge_attached(database: sqlite3.Connection) -> Merged:
    def columns(table: str, *left_out: str) -> list[str]:
        return [row[1] for row in database.execute(f"PRAGMA main.table_info({table})") if row[1] not in left_out]

    # A backup made in the middle of a session holds only its beginning.
    completed = database.execute(
        "DELETE FROM main.sessions WHERE EXISTS (SELECT 1 FROM other.sessions AS theirs WHERE theirs.uid = sessions.uid"
        " AND (theirs.asked, theirs.finished) > (sessions.asked, sessions.finished))"
    ).rowcount
    last_id = database.execute("SELECT coalesce(max(id), 0) FROM main.sessions").fetchone()[0]
    renumbered = {"session": "ours.id"}
    for table, reference in (("tables", "table_id"), ("variants", "variant_id")):
        names = ", ".join(columns(table, "id"))
        database.execute(f"INSERT OR IGNORE INTO main.{table} ({names}) SELECT {names} FROM other.{table}")
        renumbered[reference] = (
            f"(SELECT mine.id FROM other.{table} AS its JOIN main.{table} AS mine USING (json)"
            f" WHERE its.id = row.{reference})"
        )

    def copy_into(table: str) -> str:
        names = columns(table, "id")
        values = (renumbered.get(name, f"row.{name}") for name in names)
        return f"INSERT INTO main.{table} ({', '.join(names)}) SELECT {', '.join(values)}"

    new = database.execute(
        f"{copy_into('sessions')} FROM other.sessions AS row"
        " WHERE uid NOT IN (SELECT uid FROM main.sessions UNION ALL SELECT uid FROM main.deleted_sessions)"
        " ORDER BY position"
    ).rowcount
    for table in ("answers", "rounds", "tallies", "cleared_lessons", "taught_lessons"):
        database.execute(
            f"{copy_into(table)} FROM main.sessions AS ours CROSS JOIN other.sessions AS theirs USING (uid)"
            f" CROSS JOIN other.{table} AS row ON row.session = theirs.id WHERE ours.id > ?",
            [last_id],
        )
    offered, deleted = database.execute(
        "SELECT count(*), count(ours.uid) FROM other.sessions LEFT JOIN main.deleted_sessions AS ours USING (uid)"
    ).fetchone()
    carry_over_deletions(database, deleted_uids(database, "other"))
    known = offered - new - deleted
    return Merged(new - completed, completed, known, deleted, merge_visits(database, "other"))


def _working_folder(folder: Path) -> tempfile.TemporaryDirectory[str]:
    for left in folder.glob(".draft-*/history.db"):
        with suppress(OSError):
            if time.time() - left.parent.stat().st_mtime > _ABANDONED_SECONDS:
                shutil.rmtree(left.parent)
    try:
        make_folder(folder)
        return tempfile.TemporaryDirectory(dir=folder, prefix=".draft-")
    except OSError as error:
        raise StorageError(f"cannot write in {folder}: {cause_of(error)}") from None


@contextmanager
def _sound_copy(path: Path) -> Iterator[Path]:
    """A checked copy of a history, brought up to this release's schema. A folder stands for the history in it."""
    try:
        path = path / "history.db" if path.is_dir() else path
        if not path.is_file():
            raise InputError(f"there is no file {path}")
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    with _working_folder(history_path().parent) as working:
        set_mode(Path(working), PRIVATE_FOLDER)
        make_file(draft := Path(working, "history.db"))
        try:
            with closing(read_only(path)) as source:
                if not (version := checked_version(source, path)):
                    raise InputError(f"{path} is empty; nothing has been changed")
                _check_whole(source)
                copy_database(source, draft)
                files = packed_files.files_in(source) if version < len(MIGRATIONS) else {}
        except sqlite3.DatabaseError as error:
            not_copied = f"cannot be copied: {describe_fault(error, draft)}"
            cause = "is damaged, or is not a Cutcard history" if is_damage(error) else not_copied
            raise InputError(f"{path} {cause}; nothing has been changed") from None
        except OSError as error:
            raise InputError(f"cannot read {path}: {error.strerror}") from None
        # An upgrade reads the settings and lessons that the history was made with.
        packed_files.lay_out_files(files, draft.parent)
        connect(draft, path.parent if path.name == history_path().name and not files else None).close()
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
    except (StorageError, sqlite3.DatabaseError) as error:
        if isinstance(error, StorageError) or is_damage(error):
            return False
        raise
    return True


def _sessions_and_visits(database: sqlite3.Connection) -> tuple[int, int]:
    sessions, visits = database.execute("SELECT (SELECT count(*) FROM sessions), count(*) FROM visits").fetchone()
    return sessions, visits
