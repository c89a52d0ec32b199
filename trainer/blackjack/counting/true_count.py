"""From a running count to a true count, in exact arithmetic."""

import math
from enum import StrEnum
from fractions import Fraction
from functools import cache

from trainer.blackjack.engine.cards import DECK_SIZE

_HALF = Fraction(1, 2)


class Resolution(StrEnum):
    """How finely the decks left are judged."""

    HALF = "half"
    FULL = "full"
    QUARTER = "quarter"
    EXACT = "exact"

    @property
    def step(self) -> Fraction:
        return Fraction(1, {"half": 2, "full": 1, "quarter": 4, "exact": DECK_SIZE}[self])

    def describe(self) -> str:
        return "to the card" if self is Resolution.EXACT else f"to the nearest {self} deck"


class Rounding(StrEnum):
    FLOOR = "floor"
    TRUNCATE = "truncate"
    ROUND = "round"

    def apply(self, count: Fraction) -> int:
        if self is Rounding.FLOOR:
            return math.floor(count)
        size = math.floor(abs(count) + (_HALF if self is Rounding.ROUND else 0))
        return -size if count < 0 else size

    def describe(self) -> str:
        return {"floor": "rounded down", "truncate": "cut toward zero", "round": "rounded to the nearest"}[self]


@cache
def decks_left(unseen: int, resolution: Resolution = Resolution.HALF) -> Fraction:
    """Unseen cards in decks, to the nearest step with halves going up, and never less than one step."""
    step = Resolution(resolution).step
    return max(math.floor(Fraction(unseen, DECK_SIZE) / step + _HALF), 1) * step


def true_count(running_count: Fraction | int, decks: Fraction | int, rounding: Rounding = Rounding.FLOOR) -> int:
    return Rounding(rounding).apply(Fraction(running_count, decks))
