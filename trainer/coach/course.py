"""Which lessons the user has passed, at this game or at another."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from trainer.errors import StorageError
from trainer.history.database import History, open_history
from trainer.history.sessions import StoredSession, cleared_variants, passed_variants, personal_best, table_play_stamp
from trainer.options import Goal
from trainer.practice.catalogue.listing import Listed, load_listing
from trainer.practice.lessons.trials import REHEARSALS
from trainer.settings.model import Settings
from trainer.storage.cache import cached_document, recall_document

PLACEMENT, FREE_PLAY, RUSH_LESSON = "placement", "free-play", "rush"


class PassElsewhere(NamedTuple):
    """A pass in another `game`. `changes` are the answers that differ, and None until they have been worked out."""

    game: str
    changes: list[tuple[int, str]] | None


@dataclass(frozen=True)
class Standing:
    """A lesson is also passed by meeting its marks within a mixed session, or in another game with the same answers.

    `earlier_pass` is one from before the lesson was made harder. It stands, but is no best at the lesson as it is now.
    """

    lesson: Listed
    best: StoredSession | None = None
    passed: bool = False
    earlier_pass: StoredSession | None = None
    elsewhere: PassElsewhere | None = None


def standings(
    database: History, lessons: Iterable[Listed], settings: Settings, *, at_once: bool = False, now: float | None = None
) -> list[Standing]:
    """With `at_once`, passes in other games are compared with this one only if that is in the cache."""
    cleared, passed = cleared_variants(database), passed_variants(database)
    course = []
    for lesson in lessons:
        best = personal_best(database, lesson.id, lesson.variant)
        standing = Standing(lesson, best, passed=bool(best and best.passed) or lesson.variant in cleared)
        for variant in reversed(lesson.variants_before):
            if not standing.passed and (earlier := personal_best(database, lesson.id, variant)) and earlier.passed:
                standing = replace(standing, passed=True, earlier_pass=earlier)
        course.append(standing)
    elsewhere = _passes_elsewhere(database, course, dict.fromkeys(cleared, "") | passed, settings, at_once)

    def settled(standing: Standing) -> Standing:
        if goal := REHEARSALS.get(standing.lesson.id):
            was_passed = standing.lesson.id in passed.values()
            return replace(standing, passed=was_passed and _rehearsal_stands(database, settings, goal, now))
        other = elsewhere.get(standing.lesson.id)
        return replace(standing, passed=other.changes == [], elsewhere=other) if other else standing

    return list(map(settled, course))


def _rehearsal_stands(database: History, settings: Settings, goal: Goal, now: float | None) -> bool:
    """Its pass lapses, so the course asks the report's own test. The answer holds until something more is played."""
    moment, settings = now or time.time(), settings.toward(goal)

    def compute() -> bool:
        from trainer.readiness.rehearsals import pass_stands

        return pass_stands(database, settings, moment)

    key = ascii([date.fromtimestamp(moment), table_play_stamp(database), settings.model_dump_json()])
    return cached_document(f"rehearsal-{goal}", compute, key)


def _passes_elsewhere(
    database: History, course: Sequence[Standing], passed: Mapping[str, str], settings: Settings, at_once: bool
) -> dict[str, PassElsewhere]:
    """`passed` gives the lesson of each variant that was passed, or "" if that was within a mixed session."""
    present = {variant for each in course for variant in (each.lesson.variant, *each.lesson.variants_before)}
    if not (others := sorted(passed.keys() - present)):
        return {}
    unpassed = {standing.lesson.id for standing in course if not standing.passed}

    def compute() -> dict[str, Any]:
        from trainer.coach.carrying import passes_elsewhere

        # Lessons that are passed are compared too, so that passing one more does not outdate the cache.
        return passes_elsewhere(database, [standing.lesson.id for standing in course], others, settings)

    key = ascii([others, sorted(present), settings.game().model_dump_json()])
    found = recall_document("passes", key) if at_once else cached_document("passes", compute, key)
    if found is None:
        return dict.fromkeys(unpassed & {*passed.values()}, PassElsewhere("another game", None))
    return {
        lesson_id: PassElsewhere(game, list(map(tuple, changes)))
        for lesson_id, (game, changes) in found.items()
        if lesson_id in unpassed
    }


def read_course(
    settings: Settings, *, at_once: bool = False, now: float | None = None
) -> tuple[list[Standing], list[str]]:
    """The user's standing in each lesson, and what is wrong with their files or their history."""
    listed, problems = load_listing(settings)
    try:
        with open_history() as database:
            return standings(database, listed, settings, at_once=at_once, now=now), problems
    except StorageError as error:
        return list(map(Standing, listed)), [f"Scores are not being saved: {error}", *problems]


def changed_answers(course: Iterable[Standing]) -> dict[str, list[tuple[int, str]]]:
    """By lesson id, for the lessons that have single cells or indices among their changes."""
    changes = {each.lesson.id: each.elsewhere.changes or [] for each in course if each.elsewhere}
    return {lesson_id: items for lesson_id, items in changes.items() if any(item for _, item in items)}


def lesson_after(lesson_id: str | None, course: Sequence[Standing], ahead: Sequence[Listed]) -> Listed | None:
    """The nearest of `ahead` after this lesson in the course, or failing that the first of them."""
    staged = [standing.lesson.id for standing in course if standing.lesson.stage]
    later = staged[staged.index(lesson_id) + 1 :] if lesson_id in staged else []
    others = [lesson for lesson in ahead if lesson.id != lesson_id]
    return min(others, key=lambda lesson: later.index(lesson.id) if lesson.id in later else len(later), default=None)
