"""The ways in which a simulated player falls short of the answer key."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from trainer.engine.plays import LETTERS, Play
from trainer.errors import InputError
from trainer.strategy.chart import ROWS, UPCARDS, Cell

MAX_SLIP = 100
MAX_DECK_ERROR = 8


@dataclass(frozen=True)
class Flaws:
    """Rates run from 0 to 1. The default is a perfect player."""

    misplays: Mapping[Cell, Mapping[Play, float]] = field(default_factory=dict)
    """The share of a cell's decisions in which each play is made regardless, if the hand may make it."""
    slip_rate: float = 0.0
    """The chance of miscounting each card seen. The error stays in the count until the shuffle."""
    slip_sizes: Sequence[float] = (-1, 1)
    """What a slip adds to the running count, to the nearest quarter. Each entry is equally likely."""
    deck_bias: float = 0.0
    """The mean error in judging the decks left; above 0 is too many."""
    deck_spread: float = 0.0
    """The standard deviation of that error, in decks, before the estimate is rounded to the resolution."""
    division_rate: float = 0.0
    """The chance that a true count comes out one too high or one too low."""
    index_rate: float = 0.0
    """The chance of playing the chart where an index calls for another play."""
    insurance_rate: float = 0.0
    """The chance of the wrong answer, either way, to an offer of insurance against an ace."""
    bet_rate: float = 0.0
    """The chance of betting one step too high or too low on the ramp."""

    def __post_init__(self) -> None:
        for name in ("slip_rate", "division_rate", "index_rate", "insurance_rate", "bet_rate"):
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"{name} must be from 0 to 1, not {getattr(self, name)}")
        for cell, rates in self.misplays.items():
            if cell.row not in ROWS or cell.up not in UPCARDS:
                raise InputError(f"{cell} is not a chart cell")
            if not all(play in LETTERS and rate >= 0 for play, rate in rates.items()):
                raise InputError(f"each misplay of {cell} must be a play of the hand, at a rate of 0 or more")
            if math.fsum(rates.values()) > 1 + 1e-9:
                raise InputError(f"the rates of misplays of {cell} add up to more than 1")
        if not self.slip_sizes or not all(abs(size) <= MAX_SLIP for size in self.slip_sizes):
            raise InputError(f"give at least one size of slip, and none beyond ±{MAX_SLIP}")
        if not (abs(self.deck_bias) <= MAX_DECK_ERROR and 0 <= self.deck_spread <= MAX_DECK_ERROR):
            raise InputError(f"deck estimates can be off by at most {MAX_DECK_ERROR} decks")
