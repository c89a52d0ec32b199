"""Reading sessions back, without their answers."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from trainer.errors import InputError
from trainer.history.filters import EVERYTHING, Filter
from trainer.practice.lessons.marks import RUSH, scored_out_of
from trainer.text.spellings import format_duration

_NEWEST_FIRST = "ORDER BY position DESC, id DESC"
_SESSIONS = "SELECT *, coalesce((SELECT json FROM variants WHERE id = variant_id), '') AS variant FROM sessions"


def _local(started: float) -> datetime:
    return datetime.fromtimestamp(started).astimezone()


@dataclass(frozen=True)
class StoredSession:
    id: int
    lesson: str
    title: str
    drill: str
    system: str
    variant: str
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
        values["started"] = _local(row["started"])
        values.update(finished=bool(row["finished"]), passed=bool(row["passed"]))
        return cls(**values)

    @property
    def out_of(self) -> int:
        return scored_out_of(self.asked, self.planned, finished=self.finished)

    @property
    def score(self) -> float:
        return self.correct / max(self.out_of, 1)

    @property
    def merit(self) -> tuple[bool, float, float]:
        """The order of `personal_best`."""
        return self.passed, self.correct if self.drill == RUSH else self.score, -self.speed

    def describe_score(self) -> str:
        return f"{self.brief_score} at {format_duration(self.speed)}"

    @property
    def brief_score(self) -> str:
        return f"{self.correct} right" if self.drill == RUSH else f"{self.score:.0%}"

    @property
    def outcome(self) -> str:
        """A session that was put together for the user, and so has no variant, is practice and no test."""
        if not self.finished:
            return "unfinished"
        return "done" if not self.variant or self.drill == RUSH else "passed" if self.passed else "not passed"


def list_sessions(
    database: sqlite3.Connection, only: Filter = EVERYTHING, *, skip: int = 0, most: int | None = None
) -> Iterator[StoredSession]:
    """Newest first, even if the clock has been put back."""
    query = f"{_SESSIONS} WHERE {only.on_sessions()} {_NEWEST_FIRST} LIMIT :skip, :most"
    return map(StoredSession.of, database.execute(query, only.values | {"skip": skip, "most": most or -1}))


def session_starts(database: sqlite3.Connection, only: Filter) -> Iterator[tuple[int, str, datetime, str]]:
    """The id, lesson, start and day of each of `list_sessions`, without the cost of building each one."""
    query = f"SELECT id, lesson, started, day FROM sessions WHERE {only.on_sessions()} {_NEWEST_FIRST}"
    for id_, lesson, started, day in database.execute(query, only.values):
        yield id_, lesson, _local(started), day


def session_values(database: sqlite3.Connection, column: str) -> list[str]:
    """Each `lesson` or `system` that some session has."""
    return [row[0] for row in database.execute(f"SELECT DISTINCT {column} FROM sessions ORDER BY 1")]


def variant_id(database: sqlite3.Connection, variant: str) -> int:
    """Within a transaction. It is added if it is new."""
    database.execute("INSERT OR IGNORE INTO variants (json) VALUES (?)", [variant])
    return int(database.execute("SELECT id FROM variants WHERE json = ?", [variant]).fetchone()[0])


def cleared_variants(database: sqlite3.Connection) -> set[str]:
    """The lessons whose marks were met within a mixed session."""
    rows = database.execute("SELECT json FROM variants WHERE id IN (SELECT variant_id FROM cleared_lessons)")
    return {row[0] for row in rows}


def was_taught(database: sqlite3.Connection, lesson_id: str) -> bool:
    """Within one of the mixed sessions that older histories hold."""
    return bool(database.execute("SELECT 1 FROM taught_lessons WHERE lesson = ?", [lesson_id]).fetchone())


def find_session(database: sqlite3.Connection, session_id: int) -> StoredSession:
    if not (row := database.execute(f"{_SESSIONS} WHERE id = ?", [str(session_id)]).fetchone()):
        raise InputError(f"there is no session {session_id}; `cutcard scores` lists them")
    return StoredSession.of(row)


def personal_best(
    database: sqlite3.Connection, lesson_id: str, variant: str, other_than: int | None = None, only: Filter = EVERYTHING
) -> StoredSession | None:
    """Among finished sessions under like settings: a pass first, then the higher score, then the quicker."""
    row = database.execute(
        f"{_SESSIONS} WHERE lesson = :id AND variant_id = (SELECT id FROM variants WHERE json = :variant)"
        f" AND finished = 1 AND id IS NOT :other AND {only.on_few_sessions()}"
        f" ORDER BY passed DESC, iif(drill = '{RUSH}', correct, 1.0 * correct / planned) DESC, speed LIMIT 1",
        only.values | {"id": lesson_id, "variant": variant, "other": other_than},
    ).fetchone()
    return StoredSession.of(row) if row else None


def latest_session(database: sqlite3.Connection, lesson_id: str) -> StoredSession | None:
    row = database.execute(f"{_SESSIONS} WHERE lesson = ? ORDER BY position DESC", [lesson_id]).fetchone()
    return StoredSession.of(row) if row else None


def passed_variants(database: sqlite3.Connection) -> dict[str, str]:
    """Each variant that has been passed, with its lesson's id."""
    passes = "SELECT DISTINCT lesson, variant_id FROM sessions WHERE finished = 1 AND passed = 1"
    return dict(map(tuple, database.execute(f"SELECT json, lesson FROM ({passes}) JOIN variants ON id = variant_id")))


def table_play_stamp(database: sqlite3.Connection) -> tuple[float, ...]:
    """Changes whenever a table session is added, added to or deleted."""
    query = "SELECT count(*), total(position), total(asked), total(finished) FROM sessions WHERE drill = 'table'"
    return tuple(database.execute(query).fetchone())
