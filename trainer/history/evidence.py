"""Recent answers in bulk, for the readiness report. Their questions are given as plain fields."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from trainer.game.game import Game
from trainer.history.damage import or_none, readable
from trainer.history.filters import UNAIDED
from trainer.history.queries import id_list
from trainer.options import Goal
from trainer.practice.kinds.registry import question_class
from trainer.practice.lessons.lesson import Conditions

# The seconds a card that a drill's flashes were planned to take, lulls aside. NULL if they waited for a key.
_PLANNED_PACE = (
    "(SELECT sum(json_extract(value, '$[1]')) / sum(json_extract(value, '$[0]'))"
    " FROM json_each(shown, '$.flashes') WHERE json_extract(value, '$[0]') > 0)"
)
# Questions that have been read before. Today reads the same ones after each of its sessions, and this halves the wait.
_CHECKED: set[int] = set()


class StoredAnswer(NamedTuple):
    """`given` is None for a time-out. `shown` is the question's fields, and `game` the one that graded it."""

    session: int
    position: float  # The session's, which is about its start in Unix time.
    kind: str
    item: str
    expected: Any
    given: Any
    correct: bool
    excused: bool
    cost: float | None
    seconds: float
    elapsed: float
    shown: dict[str, Any]
    game: Game

    @classmethod
    def of(cls, games: Mapping[int, Game], row: sqlite3.Row) -> "StoredAnswer":
        if (mark := hash((row["kind"], row["shown"]))) not in _CHECKED:
            question_class(row["kind"]).from_stored(row["shown"])  # So that its fields can be trusted.
            _CHECKED.add(mark)
        read = {"correct": bool(row["correct"]), "excused": not row["skill"], "shown": json.loads(row["shown"])}
        read["game"] = games[row["table_id"]]
        return cls._make(read[name] if name in read else row[name] for name in cls._fields)


class RecentSession(NamedTuple):
    id: int
    lesson: str
    drill: str
    system: str
    conditions: Conditions
    verdict: str
    started: float
    position: float
    day: date
    finished: bool
    passed: bool

    @classmethod
    def of(cls, row: sqlite3.Row) -> "RecentSession":
        conditions = or_none(partial(Conditions.from_stored, row["conditions"])) or Conditions()
        read: dict[str, Any] = {"conditions": conditions, "day": date.fromisoformat(row["day"])}
        read |= {"finished": bool(row["finished"]), "passed": bool(row["finished"] and row["passed"])}
        return cls(**{name: row[name] for name in cls._fields} | read)

    @property
    def goal(self) -> Goal:
        """The one that a table is evidence for."""
        return Goal.BASIC if self.conditions.chart_only else Goal.COUNT

    @property
    def shortfalls(self) -> list[str]:
        return or_none(lambda: list(map(str, json.loads(self.verdict)["shortfalls"]))) or []


def recent_sessions(database: sqlite3.Connection, since: float) -> Iterator[RecentSession]:
    """Newest first."""
    query = "SELECT * FROM sessions WHERE position >= ? AND day >= ? ORDER BY position DESC"
    return readable(RecentSession.of, database.execute(query, _bounds(since)))


def rehearsals(database: sqlite3.Connection, goal: Goal) -> Iterator[RecentSession]:
    """All that were begun, newest first."""
    query = "SELECT * FROM sessions WHERE drill = 'table' AND conditions LIKE '%\"rehearsal\"%' ORDER BY position DESC"
    return (each for each in readable(RecentSession.of, database.execute(query)) if each.goal is goal)


def end_pass(database: sqlite3.Connection, passed: RecentSession) -> None:
    """Within a transaction."""
    query = "UPDATE sessions SET conditions = json_set(conditions, '$.pass_ended', json('true')) WHERE id = ?"
    database.execute(query, [passed.id])


def repeated_seeds(database: sqlite3.Connection) -> set[int]:
    """The sessions whose cards had been dealt before. A seed gives the same shoes at every table."""
    rows = database.execute(
        "SELECT id FROM (SELECT id, row_number() OVER"
        " (PARTITION BY seed, CASE drill WHEN 'table' THEN '' ELSE lesson END ORDER BY position) AS sitting"
        " FROM sessions) WHERE sitting > 1"
    )
    return {row[0] for row in rows}


def session_answers(database: sqlite3.Connection, session_id: int, games: Mapping[int, Game]) -> list[StoredAnswer]:
    rows = database.execute("SELECT * FROM answers WHERE session = ? ORDER BY number", [session_id])
    return list(readable(partial(StoredAnswer.of, games), rows))


def opening_bankrolls(database: sqlite3.Connection, session_id: int) -> dict[int, Fraction]:
    """The user's money as each round of a table session began."""
    query = "SELECT number, json_extract(json, '$.bankroll') FROM rounds WHERE session = ? AND json_valid(json)"
    return {number: Fraction(money) for number, money in database.execute(query, [session_id]) if money}


def weak_spot_rounds(database: sqlite3.Connection, session_id: int) -> set[int]:
    """Those whose hand was picked for being one that the user often misses."""
    query = "SELECT number FROM rounds WHERE session = ? AND json_valid(json) AND json_extract(json, '$.weak_spot')"
    return {number for (number,) in database.execute(query, [session_id])}


def latest_answers(
    database: sqlite3.Connection,
    kind: str,
    games: Mapping[int, Game],
    *,
    since: float,
    most: int,
    except_sessions: Iterable[int] = (),
    pace: tuple[float, float] | None = None,
    without: str | None = None,
) -> list[StoredAnswer]:
    """The newest answers to one kind of question that were graded at one of `games`.

    `pace` keeps flashes planned at over its first figure of seconds a card, and at most its second. `without` names a
    field of the question that must be absent or false.
    """
    conditions = UNAIDED
    if pace:
        conditions += f" AND round({_PLANNED_PACE}, 3) BETWEEN {pace[0] + 1e-4:f} AND {pace[1]:f}"
    if without:
        conditions += f" AND NOT coalesce(json_extract(shown, '$.{without}'), 0)"
    rows = database.execute(
        f"SELECT * FROM answers WHERE kind = ? AND position >= ? AND day >= ? AND table_id IN ({id_list(games)})"
        f" AND session NOT IN ({id_list(except_sessions)}) AND CASE WHEN json_valid(shown) THEN {conditions} ELSE 1 END"
        " ORDER BY position DESC, session DESC, number DESC LIMIT ?",
        [kind, *_bounds(since), most],
    )
    return list(readable(partial(StoredAnswer.of, games), rows))


def _bounds(since: float) -> tuple[float, str]:
    # A position is never before its session's start, so it bounds the search; the day then says what is recent.
    return since, date.fromtimestamp(since).isoformat()
