"""Each hand as two halves: its aces and twos, and its higher cards.

The ways to deal a hand are the product of the ways to deal its halves. There are 3,072 hands, but the halves take only
a few hundred forms, so whatever is worked out by halves is worked out about a tenth as often.
"""

from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.composition import VALUES
from trainer.blackjack.analysis.draws import CARD_KEYS, Floats, Ints, counts_of, distinct
from trainer.blackjack.analysis.hands import HANDS, KEYS

# A run is so many cards of one value. The first is the run of none, which any value can stand for.
RUN_VALUE, RUN_LENGTH = np.array([(1, 0), *((value, n) for value in VALUES for n in range(1, 21 // value + 1))]).T


class Half:
    """The forms that one half of a hand can take. Form 0 has no cards."""

    def __init__(self, keys: Ints) -> None:
        keys, self.form_of_hand = distinct(keys)
        counts = counts_of(keys)
        self.sizes: Ints = counts.sum(axis=1)
        first_value = (counts > 0).argmax(axis=1)
        length = counts[np.arange(len(keys)), first_value]
        earlier = np.searchsorted(keys, keys - length * CARD_KEYS[first_value])
        runs = np.searchsorted(RUN_VALUE[1:], first_value + 1) + length
        values_held = (counts > 0).sum(axis=1)
        steps = (np.flatnonzero(values_held == held) for held in range(1, values_held.max() + 1))
        # At each step some forms are made, each by adding a run to a form of an earlier step.
        self._steps = [(forms, earlier[forms], runs[forms]) for forms in steps]

    def ways(self, by_run: Floats, of_no_cards: Floats | float) -> Floats:
        """[form, column]: the product of the rows of `by_run` for the runs in each form."""
        ways = np.empty((len(self.sizes), by_run.shape[1]))
        ways[0] = of_no_cards
        for forms, earlier, runs in self._steps:
            longer = ways.take(earlier, axis=0)
            longer *= by_run.take(runs, axis=0)
            ways[forms] = longer
        return ways


_LOW_KEYS = KEYS % CARD_KEYS[2]
LOW, HIGH = Half(_LOW_KEYS), Half(KEYS - _LOW_KEYS)


class Grid(NamedTuple):
    """The high halves of one size, and the low halves that go with any of them. Some pairings are no hand."""

    low: Ints
    high: Ints
    high_size: int
    cells: slice


def _lay_out_grids() -> tuple[list[Grid], Ints]:
    grids, cell_of_hand, laid = [], np.zeros(HANDS, dtype=np.int64), 0
    for size in range(HIGH.sizes.max() + 1):
        hands = HIGH.sizes[HIGH.form_of_hand] == size
        (low, row), (high, column) = distinct(LOW.form_of_hand[hands]), distinct(HIGH.form_of_hand[hands])
        cell_of_hand[hands] = laid + row * len(high) + column
        grids.append(Grid(low, high, size, slice(laid, laid := laid + len(low) * len(high))))
    return grids, cell_of_hand


# Every hand has a cell in one grid. The cells are numbered row by row, through one grid after another.
GRIDS, CELL_OF_HAND = _lay_out_grids()
