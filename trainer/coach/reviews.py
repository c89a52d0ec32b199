"""Dealing fresh questions on chosen items."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from trainer.blackjack.strategy.chart import UPCARDS, Cell
from trainer.game.game import Game
from trainer.practice.kinds.basic_strategy import NO_CHOICE, BasicStrategyLesson
from trainer.practice.kinds.registry import lesson_class, skills
from trainer.practice.lessons.drills import DrillSession, Part
from trainer.practice.lessons.lesson import Questions
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.sessions import new_seed

CELL_QUESTIONS = 5


@dataclass(frozen=True, eq=False)
class Review:
    """An item, with the last answer to it if there is one."""

    item: str
    last: Result | None = None


def review_part(skill: str, reviews: Sequence[Review], game: Game, seed: str, reason: str) -> Part:
    """One question for each review, in that order. Nothing is dealt or solved until it is wanted."""
    kind, facts = lesson_class(skill), skills()[skill]

    def deal() -> Questions:
        for number, review in enumerate(reviews):
            yield kind.review(review.item, review.last, game, f"{seed}/{number}")

    lesson = None if facts.from_memory else kind.with_keys()
    return Part(facts.name, game, len(reviews), deal(), lesson=lesson, reason=reason)


def spaced(counts: Mapping[Review, int], chance: random.Random) -> Iterator[Review]:
    """Each review as often as it is counted, with its repeats spread over the whole run and never in the same order."""
    places = [((repeat + chance.random()) / times, each) for each, times in counts.items() for repeat in range(times)]
    return (review for _, review in sorted(places, key=lambda place: place[0]))


def cell_session(cell: Cell, game: Game) -> DrillSession:
    """A short drill of one chart cell among the others of its row, so that the answer has to be thought about."""
    cell = Cell(NO_CHOICE.get(cell.row, cell.row), cell.up)  # A hard 4 is dealt only as a pair of twos, say.
    seed = new_seed()
    counts = {Review(str(Cell(cell.row, up))): CELL_QUESTIONS if up == cell.up else 1 for up in UPCARDS}
    reason = f"{CELL_QUESTIONS} hands of {cell.describe()}, mixed with the rest of its row."
    part = review_part(BasicStrategyLesson.kind, list(spaced(counts, random.Random(seed))), game, str(seed), reason)
    return DrillSession.of_parts("cell", cell.heading(), [part], seed)
