"""What a table deals more of, for a lesson that is aimed at the user's own weak spots."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.blackjack.strategy.chart import Cell

SHARE_OF_ROUNDS = 0.4  # With more, the hand could be foreseen.


class WeakSpots(NamedTuple):
    cells: Sequence[Cell] = ()  # The costliest first.
    insurance: bool = False
    high_count: int | None = None  # The highest at which bets go wrong.
    negative_counts: bool = False
