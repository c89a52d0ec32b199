"""Deleting a session for good. Its uid is kept, so that no import brings it back; none is both here and deleted."""

import sqlite3
from collections.abc import Iterable

from trainer.history.database import transaction
from trainer.history.sessions import find_session


def delete_session(database: sqlite3.Connection, session_id: int) -> None:
    """Its answers, rounds and tallies go with it."""
    with transaction(database):
        found = [find_session(database, session_id).id]
        database.execute("INSERT OR IGNORE INTO deleted_sessions SELECT uid FROM sessions WHERE id = ?", found)
        database.execute("DELETE FROM sessions WHERE id = ?", found)


def deleted_uids(database: sqlite3.Connection, schema: str = "main") -> list[str]:
    """A history that has not been upgraded yet has no record of any."""
    if not database.execute(f"SELECT 1 FROM {schema}.sqlite_master WHERE name = 'deleted_sessions'").fetchone():
        return []
    return [row[0] for row in database.execute(f"SELECT uid FROM {schema}.deleted_sessions")]


def carry_over_deletions(database: sqlite3.Connection, uids: Iterable[str]) -> int:
    """Within a transaction, record another history's deletions. Returns how many of them are here, and so stay."""
    database.executemany("INSERT OR IGNORE INTO main.deleted_sessions VALUES (?)", ([uid] for uid in uids))
    return database.execute("DELETE FROM main.deleted_sessions WHERE uid IN (SELECT uid FROM main.sessions)").rowcount
