"""A fixed way to play every hand, and where it leads."""

from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.draws import Bools, Floats, Ints
from trainer.blackjack.analysis.hands import AFTER, BUST, HANDS


class Policy(NamedTuple):
    """For each hand, whether it doubles, and failing that whether it hits."""

    doubles: Bools
    hits: Bools


class HandOrders(NamedTuple):
    """Some hands, each with a number of orders of its cards. No shoe is involved.

    Several lines of play can be tallied at once, such as the split of each pair. `line` keeps them apart.
    """

    line: Ints
    hand: Ints
    orders: Floats

    def plus(self, *others: "HandOrders") -> "HandOrders":
        return HandOrders(*map(np.concatenate, zip(self, *others, strict=True)))

    def only(self, chosen: Bools | Ints) -> "HandOrders":
        return HandOrders(self.line[chosen], self.hand[chosen], self.orders[chosen])

    def by_hand(self) -> Floats:
        return np.bincount(self.hand, self.orders, HANDS).astype(np.float64, copy=False)

    def draw(self, lines: int) -> "HandOrders":
        """The hands that one more card makes, short of a bust."""
        after = AFTER[self.hand]
        source, card = np.nonzero(after != BUST)
        places = after[source, card] * lines + self.line[source]
        first = places.min(initial=BUST * lines)
        orders = np.bincount(places - first, self.orders[source]).astype(np.float64, copy=False)
        (made,) = np.nonzero(orders > 0)
        hand, line = np.divmod(made + first, lines)
        return HandOrders(line, hand, orders[made])


class Course(NamedTuple):
    reached: HandOrders  # The hands that are held and played, as opposed to made by a double.
    staked: HandOrders  # The hands on which a unit is staked.
    stood: HandOrders  # The hands on which a unit stands against the dealer.


def follow_deals(policy: Policy, deals: Floats) -> Course:
    """Play out two-card hands, each dealt in the given number of orders."""
    hands, allowed = np.flatnonzero(deals), np.array([True])
    return follow(policy, HandOrders(np.zeros_like(hands), hands, deals[hands]), allowed, allowed)


def follow(policy: Policy, starts: HandOrders, may_double: Bools, may_hit: Bools) -> Course:
    """Play out two-card hands. `may_double` and `may_hit` say what each line allows the policy to do."""
    lines = len(may_hit)
    doubles = policy.doubles[starts.hand] & may_double[starts.line]
    doubled = starts.only(doubles)
    waves = [starts.only(~doubles)]
    drawing = waves[0].only(policy.hits[waves[0].hand] & may_hit[waves[0].line])
    while len(drawing.hand):
        waves.append(wave := drawing.draw(lines))
        drawing = wave.only(policy.hits[wave.hand])
    held = HandOrders.plus(*waves)
    stood = held.only(~(policy.hits[held.hand] & may_hit[held.line]))
    drawn = doubled.draw(lines)
    return Course(held.plus(doubled), starts.plus(doubled), stood.plus(drawn._replace(orders=2 * drawn.orders)))
