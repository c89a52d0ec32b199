"""Progress over time: each skill by day, personal bests, and the days practised."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from trainer.history.damage import or_none
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.sessions import StoredSession, personal_best
from trainer.practice.lessons.marks import Marks, accuracy_interval

WINDOW = 100  # Answers, at the least, that "lately" stands for.
# A calendar day that is really skipped leaves a longer gap than this, even when the clocks go forward.
SHORTEST_DAY = 23 * 3600


class Tally(NamedTuple):
    """Some answers. `speed` is the mean of their sessions' median seconds, by the answers in each."""

    asked: int = 0
    correct: int = 0
    speed: float = 0.0

    @classmethod
    def of(cls, tallies: Sequence["Tally"]) -> "Tally":
        asked = sum(tally.asked for tally in tallies)
        seconds = sum(tally.speed * tally.asked for tally in tallies)
        return cls(asked, sum(tally.correct for tally in tallies), seconds / asked if asked else 0.0)

    @property
    def accuracy(self) -> float:
        return self.correct / self.asked

    @property
    def interval(self) -> tuple[float, float]:
        return accuracy_interval(self.correct, self.asked)


@dataclass(frozen=True)
class Trend:
    """A skill lately, and in as many answers before that. `sessions` are those of both, oldest first."""

    skill: str
    lately: Tally
    before: Tally
    sessions: Sequence[Tally]

    @property
    def direction(self) -> str:
        """`rising` or `falling` only where the change is more than twice its standard error."""
        now, then = self.lately, self.before
        if not then.asked:
            return "too early"
        pooled = (now.correct + then.correct) / (now.asked + then.asked)
        error = (pooled * (1 - pooled) * (1 / now.asked + 1 / then.asked)) ** 0.5
        change = now.accuracy - then.accuracy
        return "steady" if abs(change) <= 2 * error else "rising" if change > 0 else "falling"


def _tallies(database: sqlite3.Connection, skill: str, only: Filter, select: str, rest: str) -> sqlite3.Cursor:
    query = f"{select} WHERE skill = :skill AND {only.on_rows('tallies')} {rest}"
    return database.execute(query, only.values | {"skill": skill})


def skill_trend(database: sqlite3.Connection, skill: str, only: Filter = EVERYTHING) -> Trend | None:
    lately: list[Tally] = []
    before: list[Tally] = []
    latest = f"ORDER BY day DESC, session DESC LIMIT {2 * WINDOW}"
    for row in _tallies(database, skill, only, "SELECT asked, correct, speed FROM tallies", latest):
        if not (unfilled := [each for each in (lately, before) if sum(tally.asked for tally in each) < WINDOW]):
            break
        unfilled[0].append(Tally(*row))
    return Trend(skill, Tally.of(lately), Tally.of(before), (lately + before)[::-1]) if lately else None


def skill_days(database: sqlite3.Connection, skill: str, only: Filter = EVERYTHING) -> dict[date, Tally]:
    """Oldest first."""
    select = "SELECT day, sum(asked), sum(correct), sum(speed * asked) / sum(asked) FROM tallies"
    rows = _tallies(database, skill, only, select, "GROUP BY day")
    return {date.fromisoformat(day): Tally(*figures) for day, *figures in rows}


def latest_marks(database: sqlite3.Connection, skill: str, only: Filter = EVERYTHING) -> Marks:
    """The pass marks of the last lesson taken in this skill, or the usual ones if it came up only in mixed sessions."""
    select = "SELECT marks FROM tallies JOIN sessions ON sessions.id = session AND drill = :skill"
    row = _tallies(database, skill, only, select, "ORDER BY tallies.day DESC, session DESC LIMIT 1").fetchone()
    return (row and or_none(lambda: Marks.from_stored(row[0]))) or Marks.model_construct()


class Best(NamedTuple):
    session: StoredSession
    tries: int
    rules: str


def personal_bests(database: sqlite3.Connection, only: Filter = EVERYTHING) -> list[Best]:
    """One for each lesson under each of the settings that it was finished with."""
    groups = database.execute(
        "SELECT lesson, json, tries FROM (SELECT lesson, variant_id, count(*) AS tries FROM sessions"
        f" INDEXED BY sessions_by_merit WHERE finished = 1 AND {only.on_sessions()} GROUP BY lesson, variant_id)"
        " JOIN variants ON id = variant_id ORDER BY lesson, id",
        only.values,
    ).fetchall()
    bests = []
    for lesson, variant, tries in groups:
        if best := personal_best(database, lesson, variant, only=only):
            query = "SELECT rules FROM answers JOIN tables ON tables.id = table_id WHERE session = ? LIMIT 1"
            bests.append(Best(best, tries, database.execute(query, [best.id]).fetchone()[0]))
    return bests


class Day(NamedTuple):
    """A day of practice. `first` and `last` are when its sessions started, in Unix time."""

    day: date
    sessions: int
    asked: int
    first: float
    last: float


def practice_days(database: sqlite3.Connection, only: Filter = EVERYTHING) -> list[Day]:
    """Oldest first. A session stays on the day that the user's calendar showed then, wherever they are now."""
    select = "SELECT day, count(*), sum(asked), min(started), max(started) FROM sessions"
    rows = database.execute(f"{select} WHERE {only.on_sessions()} GROUP BY day", only.values)
    return [Day(date.fromisoformat(day), *figures) for day, *figures in rows]


class Streaks(NamedTuple):
    current: int
    longest: int


def streaks(days: Sequence[Day], today: date) -> Streaks:
    """Runs of days with practice. One is still alive if it reached yesterday. A date lost by flying east breaks
    none, tomorrow's date from before a flight west counts, and dates further on are a wrong clock's."""
    days = [day for day in days if day.day <= today + timedelta(1)]
    run = longest = min(len(days), 1)
    for earlier, later in pairwise(days):
        gap = (later.day - earlier.day).days
        run = run + 1 if gap == 1 or (gap == 2 and later.first - earlier.last < SHORTEST_DAY) else 1
        longest = max(longest, run)
    return Streaks(run if days and (today - days[-1].day).days <= 1 else 0, longest)
