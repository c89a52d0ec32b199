"""The registry of drill kinds. Each module holds a kind's lesson schema, its questions and its dealing."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from trainer.practice.lesson import Lesson

# The kind's name in a lesson file -> its module under trainer.practice, and its Lesson class.
KINDS = {
    "hand-reading": "kinds.hand_reading:HandReadingLesson",
    "basic-strategy": "kinds.basic_strategy:BasicStrategyLesson",
    "card-values": "kinds.card_values:CardValuesLesson",
    "running-count": "kinds.running_count:RunningCountLesson",
    "countdown": "kinds.countdown:CountdownLesson",
    "deck-estimation": "kinds.deck_estimation:DeckEstimationLesson",
    "true-count": "kinds.true_count:TrueCountLesson",
    "betting": "kinds.betting:BettingLesson",
    "deviations": "kinds.deviations:DeviationsLesson",
    "table": "table.lesson:TableLesson",
    "chain": "kinds.chain:ChainLesson",
}


def lesson_class(kind: str) -> "type[Lesson]":
    module, name = KINDS[kind].split(":")
    found: type[Lesson] = getattr(import_module(f"trainer.practice.{module}"), name)
    return found
