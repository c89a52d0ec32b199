"""The recent answers that say something about play at the user's present table."""

import json
import sqlite3
import time
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from trainer.counting.true_count import Resolution
from trainer.history.queries import stored_tables
from trainer.practice.kinds import lesson_class
from trainer.table import Table

RECENT_DAYS = 90
_DAY = 86_400


class Answered(NamedTuple):
    """`shown` is the question's stored fields, and `table` the one that graded it."""

    kind: str
    item: str
    expected: Any
    given: Any
    correct: bool
    error: float
    shown: dict[str, Any]
    table: Table


class Evidence:
    def __init__(self, database: sqlite3.Connection, table: Table) -> None:
        self.table = table
        self.timed_out = 0
        self._database = database
        self._since = time.time() - RECENT_DAYS * _DAY
        self._tables = stored_tables(database)

    def latest(self, drill: str, kinds: Sequence[str], most: int) -> list[Answered]:
        """Newest first, from tables at which `drill` has the same answers as at the user's. Time-outs are left out."""
        ids = [str(id_) for id_, table in self._tables.items() if self._carries_over(table, drill)]
        if not ids:
            return []
        # A position is never before its session's start, so it bounds the search; the day then says what is recent.
        query = (
            "SELECT position, rowid, kind, item, expected, given, correct, error, shown, table_id FROM answers"
            f" WHERE kind = ? AND skill != '' AND position >= ? AND day >= ? AND table_id IN ({', '.join(ids)})"
            " ORDER BY position DESC, rowid DESC LIMIT ?"
        )
        bounds = self._since, date.fromtimestamp(self._since).isoformat(), most
        rows = [row for kind in kinds for row in self._database.execute(query, [kind, *bounds])]
        rows = sorted(rows, key=lambda row: (row["position"], row["rowid"]), reverse=True)[:most]
        self.timed_out += sum(row["given"] is None for row in rows)
        return [
            Answered(
                row["kind"], row["item"], row["expected"], row["given"], bool(row["correct"]), row["error"] or 0.0,
                json.loads(row["shown"]), self._tables[row["table_id"]],
            )
            for row in rows
            if row["given"] is not None
        ]  # fmt: skip

    def _carries_over(self, graded_at: Table, drill: str) -> bool:
        fields = set(lesson_class(drill).depends_on)
        # The course teaches half decks whatever the settings say. Only whole decks are an easier task.
        if graded_at.resolution is not Resolution.FULL:
            fields.discard("resolution")
        return graded_at.fingerprint(sorted(fields)) == self.table.fingerprint(sorted(fields))
