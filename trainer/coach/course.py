"""Where the user stands in the course. Nothing is locked; this only says what comes next."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from trainer.history.queries import StoredSession, personal_best
from trainer.lessons.catalogue import Entry
from trainer.practice.scorecard import Scorecard
from trainer.practice.session import Session
from trainer.settings import STAGES, Settings

PLACEMENT = "placement"


@dataclass(frozen=True)
class Standing:
    entry: Entry
    best: StoredSession | None = None

    @property
    def passed(self) -> bool:
        return bool(self.best and self.best.passed)


def course_of(entries: Iterable[Entry], settings: Settings) -> list[Entry]:
    """The lessons that make sense for the user's system and table."""
    return [entry for entry in entries if not entry.lesson.unsuitable(entry.lesson.table(settings))]


def standings(database: sqlite3.Connection, course: Iterable[Entry], settings: Settings) -> list[Standing]:
    def best(entry: Entry) -> StoredSession | None:
        # A likeness takes a moment to work out, so lessons that were never tried go without.
        tried = database.execute("SELECT 1 FROM sessions WHERE lesson = ? LIMIT 1", [entry.id]).fetchone()
        return personal_best(database, entry.id, entry.lesson.likeness(settings)) if tried else None

    return [Standing(entry, best(entry)) for entry in course]


def next_lesson(course: Sequence[Standing], settings: Settings) -> Entry | None:
    """The first lesson not yet passed from the user's starting stage on, or else the first before it."""
    left = [s.entry for s in course if not s.passed and s.entry.lesson.stage and s.entry.id != PLACEMENT]
    ahead = STAGES[STAGES.index(settings.start_at) :]
    return next((entry for entry in left if entry.lesson.stage in ahead), left[0] if left else None)


def placed_stage(session: Session) -> str:
    """The stage of the first part that missed the mark, or the one after the last."""
    stage = STAGES[0]
    for part in session.parts:
        stage = (part.lesson and part.lesson.stage) or stage
        if not Scorecard.of(part.results, part.planned, session.marks, finished=True).passed:
            return stage
    return STAGES[min(STAGES.index(stage) + 1, len(STAGES) - 1)]
