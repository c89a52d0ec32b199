"""Where the user stands in the course. Nothing is locked; this only says what comes next."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass

from trainer.history.sessions import StoredSession, cleared_likenesses, personal_best
from trainer.lessons.listing import Listed
from trainer.settings import STAGES, Settings

PLACEMENT = "placement"


@dataclass(frozen=True)
class Standing:
    """A lesson is also passed by meeting its marks within Today, which sets no best."""

    lesson: Listed
    best: StoredSession | None = None
    passed: bool = False


def standings(database: sqlite3.Connection, lessons: Iterable[Listed]) -> list[Standing]:
    cleared = cleared_likenesses(database)
    bests = ((lesson, personal_best(database, lesson.id, lesson.likeness)) for lesson in lessons)
    return [Standing(lesson, best, bool(best and best.passed) or lesson.likeness in cleared) for lesson, best in bests]


def lessons_ahead(course: Iterable[Standing], settings: Settings) -> list[Listed]:
    """The lessons still to pass: those from the user's starting stage on, and then those before it."""
    left = [standing.lesson for standing in course if standing.lesson.stage and not standing.passed]
    skipped = STAGES[: STAGES.index(settings.start_at)]
    return sorted(left, key=lambda lesson: lesson.stage in skipped)
