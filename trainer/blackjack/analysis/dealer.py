"""The sets of cards on which the dealer stands, and how the dealer's hand ends."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.composition import VALUES, Composition
from trainer.blackjack.analysis.draws import Floats, Ints, order_chance
from trainer.blackjack.analysis.hands import COUNTS, DEALT_TO, HANDS, NATURAL, SOFT, TOTAL
from trainer.blackjack.analysis.policy import HandOrders, Policy, follow

OUTCOMES = ("17", "18", "19", "20", "21", "natural", "bust")
DEALER_NATURAL, DEALER_BUST = 5, 6

# [player's total, dealer's outcome]: what a unit stake brings back, itself included. 2 for a win and 1 for a push.
RETURNS = np.zeros((22, len(OUTCOMES)))
RETURNS[:, :DEALER_NATURAL] = 1 + np.sign(np.arange(22)[:, None] - np.arange(17, 22))
RETURNS[:, DEALER_BUST] = 2


class Draws(NamedTuple):
    """Every set of cards that can follow an upcard without a bust, by outcome. A bust is whatever else happens."""

    counts: Ints
    sizes: Ints
    orders: Floats  # In how many orders of its cards the dealer draws them all.
    outcomes: Ints
    by_outcome: list[slice]


@cache
def _stood_on(hit_soft_17: bool) -> HandOrders:
    """The dealer is a player with a fixed policy. Each upcard is a line of its own."""
    hits = (TOTAL < 17) | ((TOTAL == 17) & SOFT & hit_soft_17)
    starts = HandOrders(np.arange(len(VALUES)).repeat(len(VALUES)), DEALT_TO.ravel(), np.ones(DEALT_TO.size))
    every_line = np.ones(len(VALUES), dtype=np.bool_)
    return follow(Policy(np.zeros(HANDS, dtype=np.bool_), hits), starts, ~every_line, every_line).stood


@cache
def dealer_draws(up: int, hit_soft_17: bool) -> Draws:
    stood = _stood_on(hit_soft_17)
    stood = stood.only(stood.line == up - 1)
    outcomes = np.where(stood.hand == NATURAL, DEALER_NATURAL, TOTAL[stood.hand] - 17)
    order = np.argsort(outcomes, kind="stable")
    stood, outcomes = stood.only(order), outcomes[order]
    counts = COUNTS[stood.hand]
    counts[:, up - 1] -= 1
    starts = np.searchsorted(outcomes, range(len(OUTCOMES))).tolist()
    return Draws(counts, counts.sum(axis=1), stood.orders, outcomes, [slice(*ends) for ends in pairwise(starts)])


def dealer_outcomes(unseen: Composition, up: int, hit_soft_17: bool) -> dict[str, float]:
    """The chance of each of `OUTCOMES`, before any peek."""
    draws = dealer_draws(up, hit_soft_17)
    chances = np.bincount(draws.outcomes, draws.orders * order_chance(unseen, draws.counts), DEALER_BUST).tolist()
    return dict(zip(OUTCOMES, [*chances, max(1 - sum(chances), 0.0)], strict=True))
