"""The user's latest sessions in brief, from which the coach learns their pace and their habits."""

import sqlite3
from datetime import date
from typing import NamedTuple

from trainer.history.damage import readable
from trainer.options import Goal
from trainer.practice.lessons.marks import scored_out_of

_LATEST = 1500  # Over a year of daily practice.
_LONGEST_ANSWER, _PAGE_SECONDS = 60, 20  # Any more than the first was a pause. The second is not timed.
_QUERY = f"""
    SELECT lesson, drill, variant_id, day, finished, passed, asked, planned, correct,
        drill = 'table' AND conditions NOT LIKE '%"coached"%' AND conditions NOT LIKE '%"learning"%' AS is_real,
        conditions LIKE '%"chart_only"%' AS chart_only,
        (SELECT elapsed FROM answers WHERE session = id ORDER BY number DESC LIMIT 1) AS elapsed
    FROM sessions WHERE day <= ? ORDER BY position DESC LIMIT {_LATEST}
"""


class Sitting(NamedTuple):
    """Only a test has a `variant`. A table with no coach is `table_time_for` one of the goals."""

    lesson: str
    drill: str
    variant: str
    day: date
    finished: bool
    passed: bool
    score: float
    minutes: float
    table_time_for: Goal | None


def latest_sittings(database: sqlite3.Connection, until: date) -> list[Sitting]:
    """Oldest first. Any after `until` come of a wrong clock, and are left out."""
    variants = dict(map(tuple, database.execute("SELECT id, json FROM variants")))

    def sitting(row: sqlite3.Row) -> Sitting:
        finished, seconds = bool(row["finished"]), min(row["elapsed"] or 0, _LONGEST_ANSWER * row["asked"])
        return Sitting(
            lesson=row["lesson"],
            drill=row["drill"],
            variant=variants.get(row["variant_id"], ""),
            day=date.fromisoformat(row["day"]),
            finished=finished,
            passed=finished and bool(row["passed"]),
            score=row["correct"] / max(scored_out_of(row["asked"], row["planned"], finished=finished), 1),
            minutes=(seconds + _PAGE_SECONDS) / 60,
            table_time_for=(Goal.BASIC if row["chart_only"] else Goal.COUNT) if row["is_real"] else None,
        )

    return list(readable(sitting, database.execute(_QUERY, [until.isoformat()])))[::-1]


def history_stamp(database: sqlite3.Connection) -> tuple[float, ...]:
    """Changes whenever a session is added, added to or deleted."""
    query = "SELECT count(*), total(position), total(asked), total(finished) FROM sessions"
    return tuple(database.execute(query).fetchone())


def amounts_stored(database: sqlite3.Connection) -> tuple[int, int]:
    """The answers, and the visits."""
    answers, visits = database.execute("SELECT total(asked), (SELECT count(*) FROM visits) FROM sessions").fetchone()
    return int(answers), visits
