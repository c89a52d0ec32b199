"""One upcard and the shoe behind it: the chance of each of the player's hands with each of the dealer's draws.

The chance that a shoe starts with given cards in a given order is the number of ways to pick those cards, over the
number of ways to pick any cards as many. It does not depend on the order, so the dealer's cards can be picked first.

A play is worth what comes back less what is put at risk. Counted that way a bust brings back nothing, so
bust hands need no place in any table.
"""

import numpy as np

from trainer.blackjack.analysis.composition import NATURAL_WITH, Composition
from trainer.blackjack.analysis.dealer import DEALER_BUST, OUTCOMES, dealer_draws
from trainer.blackjack.analysis.draws import Floats, falling, share
from trainer.blackjack.analysis.halves import CELL_OF_HAND, GRIDS, HIGH, LOW, RUN_LENGTH, RUN_VALUE
from trainer.blackjack.analysis.hands import COUNTS, HANDS, SIZE
from trainer.blackjack.engine.rules import HoleCard, Rules

# No hand has more cards than the first figure, and no draw of the dealer's more than the second.
MOST_IN_A_HAND, MOST_IN_A_DRAW = 21, 12


class Matchup:
    """`shoe` lacks the upcard but still holds the player's cards.

    `low_ways[low form, draw] * high_ways[high form, draw]` is the number of ways to pick one order of a hand's cards
    together with any order in which the dealer makes that draw. `hand_ways` is the same for the hand alone.
    """

    def __init__(self, shoe: Composition, up: int, rules: Rules) -> None:
        self.shoe, self.up, self.rules = shoe, up, rules
        self.draws = draws = dealer_draws(up, rules.hit_soft_17)
        # [value, cards of it already taken, length of a run]
        runs = falling(np.asarray(shoe)[:, None] - np.arange(MOST_IN_A_DRAW + 1), MOST_IN_A_HAND)
        by_run = runs[RUN_VALUE - 1, :, RUN_LENGTH]

        alone = by_run[:, :1]
        self.hand_ways: Floats = LOW.ways(alone, 1)[LOW.form_of_hand, 0] * HIGH.ways(alone, 1)[HIGH.form_of_hand, 0]
        self._per_way = share(1, falling(sum(shoe), MOST_IN_A_HAND + MOST_IN_A_DRAW))
        self.order_chance: Floats = self.hand_ways * self._per_way[SIZE]

        taken = draws.counts.T
        draw_ways = draws.orders * np.take_along_axis(runs[:, 0], taken, axis=1).prod(axis=0)
        after_draw = by_run.take(taken[RUN_VALUE - 1] + by_run.shape[1] * np.arange(len(by_run))[:, None])
        self.low_ways, self.high_ways = LOW.ways(after_draw, draw_ways), HIGH.ways(after_draw, 1)

        self.no_natural: Floats = np.ones(HANDS)  # For each hand, the chance that the dealer has no natural.
        if hole := NATURAL_WITH.get(up):
            self.no_natural -= share(shoe[hole - 1] - COUNTS[:, hole - 1], np.float64(sum(shoe)) - SIZE)
        # Otherwise it takes the original bet and no more. So a peek and OBO differ only in what the player knows.
        self.natural_takes_every_stake = rules.hole_card is HoleCard.NONE

    def outcomes(self) -> Floats:
        """[outcome, hand]: the chance of each of `OUTCOMES` once the hand is out of the shoe."""
        draws = self.draws
        per_way = self._per_way[np.arange(MOST_IN_A_HAND + 1)[:, None] + draws.sizes]
        cells = np.empty((DEALER_BUST, GRIDS[-1].cells.stop))
        for grid in GRIDS:
            # The size of a hand in this grid follows from its low half, so each sum over draws is a matrix product.
            low = self.low_ways.take(grid.low, axis=0)
            low *= per_way.take(LOW.sizes[grid.low] + grid.high_size, axis=0)
            high = self.high_ways.take(grid.high, axis=0)
            for outcome, ending in enumerate(draws.by_outcome):
                np.matmul(low[:, ending], high[:, ending].T, out=cells[outcome, grid.cells].reshape(len(low), -1))
        outcomes = np.empty((len(OUTCOMES), HANDS))
        outcomes[:DEALER_BUST] = share(cells.take(CELL_OF_HAND, axis=1), self.order_chance)
        outcomes[DEALER_BUST] = np.maximum(1 - outcomes[:DEALER_BUST].sum(axis=0), 0)
        return outcomes
