"""Reading sessions and answers back."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from trainer.errors import InputError
from trainer.files.spellings import format_duration
from trainer.history.filters import EVERYTHING, Filter
from trainer.practice.questions import Grade, Result, answer_from_json
from trainer.practice.reading import question_class
from trainer.practice.scorecard import Scorecard
from trainer.table import Table

_ANSWERS = "SELECT answers.*, tables.json FROM answers JOIN tables ON tables.id = table_id"


@dataclass(frozen=True)
class StoredSession:
    id: int
    lesson: str
    title: str
    drill: str
    system: str
    likeness: str
    started: datetime
    planned: int
    asked: int
    correct: int
    speed: float
    finished: bool
    passed: bool
    verdict: str

    @classmethod
    def of(cls, row: sqlite3.Row) -> "StoredSession":
        values = {name: row[name] for name in cls.__dataclass_fields__}
        values["started"] = datetime.fromtimestamp(row["started"]).astimezone()
        values.update(finished=bool(row["finished"]), passed=bool(row["passed"]))
        return cls(**values)

    @property
    def score(self) -> float:
        """Right answers as a share of all that were to be asked."""
        return self.correct / self.planned

    @property
    def merit(self) -> tuple[bool, float, float]:
        """The order of `personal_best`."""
        return self.passed, self.score, -self.speed

    def describe_score(self) -> str:
        return f"{self.score:.0%} at {format_duration(self.speed)}"

    @property
    def outcome(self) -> str:
        return "passed" if self.passed else "not passed" if self.finished else "unfinished"


def list_sessions(
    database: sqlite3.Connection, only: Filter = EVERYTHING, *, skip: int = 0, most: int | None = None
) -> Iterator[StoredSession]:
    """Newest first, even if the clock has been put back."""
    query = f"SELECT * FROM sessions WHERE {only.on_sessions()} ORDER BY position DESC, id DESC LIMIT :skip, :most"
    return map(StoredSession.of, database.execute(query, only.values | {"skip": skip, "most": most or -1}))


def session_values(database: sqlite3.Connection, column: str) -> list[str]:
    """Each `lesson` or `system` that some session has."""
    return [row[0] for row in database.execute(f"SELECT DISTINCT {column} FROM sessions ORDER BY 1")]


def cleared_likenesses(database: sqlite3.Connection) -> set[str]:
    """The lessons whose marks were met within a mixed session."""
    rows = database.execute("SELECT cleared FROM sessions WHERE cleared != ''")
    return {likeness for row in rows for likeness in row[0].split()}


def find_session(database: sqlite3.Connection, session_id: int) -> StoredSession:
    row = database.execute("SELECT * FROM sessions WHERE id = ?", [str(session_id)]).fetchone()
    if not row:
        raise InputError(f"there is no session {session_id}; `cutcard scores` lists them")
    return StoredSession.of(row)


def personal_best(
    database: sqlite3.Connection,
    lesson_id: str,
    likeness: str,
    other_than: int | None = None,
    only: Filter = EVERYTHING,
) -> StoredSession | None:
    """Among finished sessions under like settings: a pass first, then the higher score, then the quicker."""
    row = database.execute(
        "SELECT * FROM sessions WHERE lesson = :id AND likeness = :likeness AND finished = 1 AND id IS NOT :other"
        f" AND {only.on_sessions()} ORDER BY passed DESC, 1.0 * correct / planned DESC, -speed DESC LIMIT 1",
        only.values | {"id": lesson_id, "likeness": likeness, "other": other_than},
    ).fetchone()
    return StoredSession.of(row) if row and likeness else None


def session_results(database: sqlite3.Connection, session_id: int) -> list[Result]:
    return _results(database.execute(f"{_ANSWERS} WHERE session = ? ORDER BY number", [session_id]))


def stored_scorecard(database: sqlite3.Connection, session: StoredSession) -> Scorecard:
    results = session_results(database, session.id)
    return Scorecard(results, session.planned, session.finished, **json.loads(session.verdict))


def session_rounds(database: sqlite3.Connection, session_id: int) -> list[str]:
    return [
        row[0] for row in database.execute("SELECT json FROM rounds WHERE session = ? ORDER BY number", [session_id])
    ]


def recent_results(database: sqlite3.Connection, kind: str, system: str, limit: int) -> list[Result]:
    """The latest answers to one kind of question under one system, newest first."""
    query = f"{_ANSWERS} WHERE kind = ? AND system = ? ORDER BY position DESC, answers.rowid DESC LIMIT ?"
    return _results(database.execute(query, [kind, system, limit]))


def latest_result(database: sqlite3.Connection, skill: str, item: str, table_ids: Iterable[int]) -> Result | None:
    """An answer from the last day on which an item was asked at one of these tables."""
    latest = (
        f"SELECT rowid FROM answers WHERE skill = ? AND item = ? AND table_id IN ({id_list(table_ids)})"
        " ORDER BY day DESC LIMIT 1"
    )
    found = _results(database.execute(f"{_ANSWERS} WHERE answers.rowid = ({latest})", [skill, item]))
    return found[0] if found else None


def stored_tables(database: sqlite3.Connection) -> dict[int, Table]:
    return {row["id"]: _table(row["json"]) for row in database.execute("SELECT id, json FROM tables")}


def id_list(ids: Iterable[int]) -> str:
    return ", ".join(f"{each:d}" for each in ids)


@lru_cache(maxsize=64)
def _table(text: str) -> Table:
    return Table.model_validate(json.loads(text))


def _results(rows: Iterable[sqlite3.Row]) -> list[Result]:
    return [
        Result(
            question_class(row["kind"]).model_validate(json.loads(row["shown"])),
            _table(row["json"]),
            answer_from_json(row["given"]),
            Grade(bool(row["correct"]), bool(row["close_call"]), row["note"], row["cost"], row["error"]),
            row["seconds"],
            row["pace"],
        )
        for row in rows
    ]
