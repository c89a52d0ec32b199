"""When an item is next due, by FSRS. Nothing is stored: the schedule is replayed from the answer log when it is
wanted, so a deleted or imported session can never leave it stale."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler

from trainer.history.items import Practice

LONGEST_GAP = 60  # Days.
LAPSE = 0.8  # A day's accuracy below this is a lapse, so a miss put right on its return still is one.

# A miss comes back within its session, which does the work of FSRS's learning steps.
_SCHEDULER = Scheduler(
    desired_retention=0.9, learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP, enable_fuzzing=False
)


class Memory(NamedTuple):
    due: date
    recall: float  # The chance of remembering it today.


def rating(practice: Practice, slow: float) -> Rating:
    """One rating for all of a day's answers: a review for each would stretch the intervals."""
    if practice.speed is None or practice.correct < LAPSE * practice.asked:
        return Rating.Again
    if practice.missed or practice.speed > slow:
        return Rating.Hard
    return Rating.Easy if practice.speed <= slow / 3 else Rating.Good


def memory(days: Iterable[Practice], slow: float, today: date) -> Memory:
    """`days` are oldest first. A day after today comes of a change of clock, and counts as today."""
    card = Card(card_id=0, due=_noon(today))
    for practice in days:
        card, _ = _SCHEDULER.review_card(card, rating(practice, slow), _noon(min(practice.day, today)))
    return Memory(card.due.date(), _SCHEDULER.get_card_retrievability(card, _noon(today)))


def _noon(day: date) -> datetime:
    """FSRS counts whole days in UTC, so every answer is put at the same hour of its day."""
    return datetime.combine(day, time(12), UTC)
