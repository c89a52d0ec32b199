"""Dealing fresh questions on chosen items."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from trainer.coach.skills import DEVIATIONS, RUNNING_COUNT, STRATEGY, skill_name
from trainer.errors import InputError
from trainer.files.models import from_values
from trainer.practice.kinds import lesson_class
from trainer.practice.kinds.betting import BetQuestion
from trainer.practice.lesson import Lesson, Questions
from trainer.practice.questions import Question, Result
from trainer.practice.session import Part, Session, new_seed
from trainer.strategy.chart import UPCARDS, Cell
from trainer.table import Table

TRIES = 60  # Questions dealt in search of one on the wanted item.
CELL_QUESTIONS = 5
# Their lessons open on a page of tags, bets or indices, which would give a review's answers away.
_FROM_MEMORY = ("card-values", "betting", DEVIATIONS)


@dataclass(frozen=True, eq=False)
class Review:
    """An item, with the last answer to it if there is one."""

    item: str
    last: Result | None = None


def usual_pace(last: Result | None) -> float:
    """The seconds a card at which the user last counted, kept within reason."""
    return round(min(max((last and last.pace) or 1.0, 0.3), 2.0), 2)


def _keys(skill: str, review: Review) -> dict[str, Any]:
    """The lesson keys that make a skill's drill ask this item, or ask it often."""
    item, first_word = review.item, review.item.partition(" ")[0]
    if skill == DEVIATIONS and item == "insurance":
        return {"top": "0", "surrenders": "0", "decoys": "0"}
    shown = review.last and review.last.question
    keys: Mapping[str, dict[str, Any]] = {
        STRATEGY: {"cells": item},
        DEVIATIONS: {"cells": item, "decoys": "0"},
        "hand-reading": {"ask": first_word.rstrip(":")},
        "card-values": {"cards": first_word if item.endswith("cards") else "1"},
        "countdown": {"decks": first_word.replace("one", "1")},
        "true-count": {"show": "decks" if getattr(shown, "discards", None) is None else "tray"},
        RUNNING_COUNT: {"pace": str(usual_pace(review.last)), "start": "-9 to -2" if "negative" in item else "0 to 6"},
    }
    return keys.get(skill, {})


def _lesson(skill: str, **keys: Any) -> Lesson:
    return from_values(lesson_class(skill), {"title": skill_name(skill), "drill": skill, **keys})


def _question(skill: str, review: Review, table: Table, seed: str) -> Question:
    """New cards if the drill can deal the item; otherwise the last question on it again, or any of the skill's."""
    if review.last and isinstance(bet := review.last.question, BetQuestion):
        # A count is all there is to the question, and shoes would take long to reach a high one.
        return BetQuestion(
            answer=table.bet_at(bet.count), count=bet.count, running_count=bet.running_count, unseen=bet.unseen
        )
    try:
        lesson = _lesson(skill, **_keys(skill, review))
        lesson.prepare(table, None)
        dealt = islice(lesson.deal(table, seed), TRIES)
        found = next((question for question in dealt if question.item == review.item), None)
    except InputError:
        found = None
    found = found or (review.last.question if review.last else None)
    return (found and found.alone()) or next(_lesson(skill).deal(table, seed))


def review_part(skill: str, reviews: Sequence[Review], table: Table, seed: str, reason: str) -> Part:
    """One question for each review, in that order. Nothing is dealt or solved until it is wanted."""

    def deal() -> Questions:
        for number, review in enumerate(reviews):
            yield _question(skill, review, table, f"{seed}/{number}")

    lesson = None if skill in _FROM_MEMORY else _lesson(skill)
    return Part(skill_name(skill), table, len(reviews), deal(), lesson=lesson, reason=reason)


def spaced(counts: Mapping[Review, int], chance: random.Random) -> Iterator[Review]:
    """Each review as often as it is counted, shuffled, with its repeats spread over the whole run."""
    places = []
    for review, count in counts.items():
        first = chance.random()
        places += [((first + repeat) / count, review) for repeat in range(count)]
    return (review for _, review in sorted(places, key=lambda place: place[0]))


def cell_session(cell: Cell, table: Table) -> Session:
    """A short drill of one chart cell among the others of its row, so that the answer has to be thought about."""
    _lesson(STRATEGY, cells=str(cell))  # Refuses a row in which no hand is asked, and names the one to use.
    seed = new_seed()
    counts = {Review(str(Cell(cell.row, up))): CELL_QUESTIONS if up == cell.up else 1 for up in UPCARDS}
    reason = f"{CELL_QUESTIONS} hands of {cell.describe()}, mixed with the rest of its row."
    part = review_part(STRATEGY, list(spaced(counts, random.Random(seed))), table, str(seed), reason)
    return Session.of_parts("cell", cell.heading(), [part], seed)
