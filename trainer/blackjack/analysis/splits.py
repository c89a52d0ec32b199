"""The exact value of splitting a pair and playing the hands by a fixed policy.

Cards that a fixed policy draws to one hand do not change the expected value of another, so each hand can be
valued alone. All that it needs to know of the others is which of their second cards matched the pair, since
that decides the resplits. Write t for "this card matched" and 1 - t for "it did not": each course of resplits
is then a polynomial in t, where t^k stands for one hand played after k more pair cards have left the shoe.

The order of cards does not change their chance, so those pair cards can be thought of as dealt last of all. The whole
polynomial then becomes one factor, which depends only on how many cards and how many pair cards came before.
"""

from collections.abc import Collection
from functools import cache
from math import comb

import numpy as np

from trainer.blackjack.analysis.composition import NATURAL_WITH, VALUES
from trainer.blackjack.analysis.dealer import DEALER_BUST, RETURNS
from trainer.blackjack.analysis.draws import Floats, Ints, distinct, falling, share
from trainer.blackjack.analysis.halves import HIGH, LOW
from trainer.blackjack.analysis.hands import COUNTS, DEALT_TO, HANDS, PAIRS, SIZE, TOTAL
from trainer.blackjack.analysis.matchup import MOST_IN_A_DRAW, MOST_IN_A_HAND, Matchup
from trainer.blackjack.analysis.policy import Course, HandOrders, Policy, follow
from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.engine.rules import Rules

# Whether a split hand's second card matched the pair. Each pair has two lines of play, in this order.
_UNMATCHED, _MATCHED = 0, 1
_PAIR_OF_LINE: Ints = np.repeat(VALUES, 2)
_LINES = len(_PAIR_OF_LINE)
# Whether to split just once, or to resplit whenever that is allowed.
ONCE, ALWAYS = 0, 1
# A hand and a draw together have fewer cards than this.
_CARDS = MOST_IN_A_HAND + MOST_IN_A_DRAW + 1
# Pairings of a hand and a draw that are worked on at a time: few enough to stay in the processor's cache.
_BATCH = 20_000


def most_hands(rules: Rules, pair: int) -> int:
    return min(rules.max_hands, 2) if pair == ACE and not rules.resplit_aces else rules.max_hands


@cache
def _hand_weights(limit: int, powers: int) -> Floats:
    """[whether its own second card matched, k]: the coefficient of t^k, summed over the hands of the box."""

    def chance(matched: int, unmatched: int) -> Floats:
        terms = np.zeros(powers)
        for k in range(unmatched + 1):
            terms[matched + k] = (-1) ** k * comb(unmatched, k)
        return terms

    def deal(hands: int, unmatched: int) -> Floats:
        if unmatched < hands < limit:
            return deal(hands + 1, unmatched) + deal(hands, unmatched + 1)
        weights = np.zeros((2, powers))
        if unmatched:
            weights[_UNMATCHED] += unmatched * chance(hands - 2, unmatched - 1)
        if unmatched < hands:
            # The box is full, so the hands still waiting keep whatever card comes.
            weights += (hands - unmatched) * chance(hands - 2, unmatched)
        return weights

    return deal(2, 0)


@cache
def _line_weights(limits: tuple[int, ...]) -> Floats:
    """[ONCE or ALWAYS, line, k], given the most hands for each pair."""
    powers = 2 * max(limits) - 3
    once = [_hand_weights(2, powers) for _ in limits]
    always = [_hand_weights(limit, powers) for limit in limits]
    return np.reshape([once, always], (2, _LINES, powers))


def split_course(rules: Rules, pairs: Collection[int], policy: Policy) -> Course:
    """Where splitting these pairs leads. The rules on split hands restrict the policy."""
    rows = np.array(list(pairs)) - 1
    lines = 2 * rows[:, None] + np.eye(len(VALUES), dtype=np.int64)[rows]
    starts = HandOrders(lines.ravel(), DEALT_TO[rows].ravel(), np.ones(lines.size))
    not_aces = _PAIR_OF_LINE != ACE
    return follow(policy, starts, not_aces & rules.double_after_split, not_aces | rules.hit_split_aces)


def _places(tally: HandOrders) -> Ints:
    """Each hand's place in the table of factors, by its line, its pair cards and its size. More cards add to it."""
    pair_cards = COUNTS[tally.hand, _PAIR_OF_LINE[tally.line] - 1]
    places: Ints = (tally.line * _CARDS + pair_cards) * _CARDS + SIZE[tally.hand]
    return places


def _by_pair(tally: HandOrders, figures: Floats) -> Floats:
    return np.array([np.bincount(tally.line // 2, row, len(VALUES)) for row in figures])


class Splits:
    """Splits against one upcard, into at most `limit` hands. Its methods take what `split_course` gives."""

    def __init__(self, matchup: Matchup, limit: int) -> None:
        self._matchup = matchup
        self._factors = self._resplit_factors(tuple(min(most_hands(matchup.rules, pair), limit) for pair in VALUES))
        # [ONCE or ALWAYS, line and hand]. Policies stand on much the same hands, so each is worked out only once.
        self._forfeits = np.empty((2, _LINES * HANDS))
        self._is_known = np.zeros(_LINES * HANDS, dtype=np.bool_)

    def values(self, course: Course, unsplit_returns: Floats, rare: float = 0.0) -> Floats:
        """[ONCE or ALWAYS, pair - 1], per unit of the original bet: never resplitting, and always resplitting.

        For work that need not be exact, a hand with less chance than `rare` brings back what it would unsplit.
        That overlooks only the other cards of the pair, and spares most of the sums.
        """
        matchup, (_, staked, stood) = self._matchup, course
        times = self._times(stood, unless_natural=False)
        if rare:
            is_rare = times.max(axis=0) < rare
            common = stood.only(~is_rare)
            returns = _by_pair(stood, times * np.where(is_rare, unsplit_returns[stood.hand], 2))
            returns -= _by_pair(common, self._forfeited(common))
        else:
            returns = _by_pair(stood, 2 * times - self._forfeited(stood))
        if matchup.natural_takes_every_stake:
            return returns - _by_pair(staked, self._times(staked, unless_natural=False))
        lost_to_natural = 1 - matchup.no_natural[PAIRS]
        return returns - _by_pair(staked, self._times(staked, unless_natural=True)) - lost_to_natural

    def visits(self, course: Course, after_peek: bool) -> Floats:
        """[pair - 1, hand]: how many times each hand is played per split, always resplitting.

        A resplit pair is not played. With `after_peek`, rounds that a dealer natural ends count for nothing.
        """
        reached = course.reached
        times = self._times(reached, unless_natural=after_peek)[ALWAYS]
        visits = np.bincount(reached.line // 2 * HANDS + reached.hand, times, len(VALUES) * HANDS)
        return visits.astype(np.float64, copy=False).reshape(len(VALUES), HANDS)

    def _resplit_factors(self, limits: tuple[int, ...]) -> Floats:
        """[ONCE or ALWAYS, place]: what turns the ways to pick some cards into how often a split leads to them."""
        shoe, weights = np.asarray(self._matchup.shoe), _line_weights(limits)
        powers, supply = weights.shape[-1], shoe[_PAIR_OF_LINE - 1]
        per_way = share(1, falling(shoe.sum(), _CARDS + powers))
        dealt = supply * (supply - 1) * per_way[2]
        # Besides the k pair cards of t^k, one more starts the other hand.
        pair_ways = falling(supply[:, None] - np.arange(_CARDS), powers)[..., 1:]
        per_longer_way = per_way[np.arange(1, powers + 1)[:, None] + np.arange(_CARDS)]
        by_power = share(weights, dealt[:, None])[:, :, None] * pair_ways
        factors: Floats = by_power.reshape(-1, powers) @ per_longer_way
        return factors.reshape(2, -1)

    def _times(self, tally: HandOrders, *, unless_natural: bool) -> Floats:
        """[ONCE or ALWAYS, entry]: how often a split leads to each entry, in all rounds or those with no natural."""
        matchup, places = self._matchup, _places(tally)
        factors = self._factors.take(places, axis=1)
        if unless_natural and (hole := NATURAL_WITH.get(matchup.up)):
            with_hole_card = places + _CARDS * (_PAIR_OF_LINE[tally.line] == hole) + 1
            holes_left = np.maximum(matchup.shoe[hole - 1] - COUNTS[tally.hand, hole - 1], 0)
            factors -= holes_left * self._factors.take(with_hole_card, axis=1)
        times: Floats = factors * (tally.orders * matchup.hand_ways[tally.hand])
        return times

    def _forfeited(self, stood: HandOrders) -> Floats:
        """[ONCE or ALWAYS, entry]: how far what it brings back falls short of always winning."""
        entries = stood.line * HANDS + stood.hand
        if len(new := np.flatnonzero(~self._is_known[entries])):
            new = new[np.argsort(TOTAL[stood.hand[new]].astype(np.int8), kind="stable")]
            self._forfeits[:, entries[new]] = self._sum_over_draws(stood.only(new))
            self._is_known[entries] = True
        forfeited: Floats = self._forfeits.take(entries, axis=1) * stood.orders
        return forfeited

    def _sum_over_draws(self, stood: HandOrders) -> Floats:
        """What one order of each hand forfeits, for hands by rising total. The solver spends most of its time here."""
        matchup, draws = self._matchup, self._matchup.draws
        places, place_of_entry = distinct(_places(stood))
        pair_of_place = _PAIR_OF_LINE[places // _CARDS**2]
        low_forms, high_forms = LOW.form_of_hand[stood.hand], HIGH.form_of_hand[stood.hand]
        totals = TOTAL[stood.hand]
        forfeits = np.zeros((2, len(totals)))
        for outcome, ending in enumerate(draws.by_outcome):
            # The hands that beat this outcome forfeit nothing to it, and they come last.
            costs = RETURNS[totals, DEALER_BUST] - RETURNS[totals, outcome]
            hands, width = np.count_nonzero(costs), ending.stop - ending.start
            if not hands or not width:
                continue
            # [place, draw]: the place of the hand and the draw together.
            together = (_CARDS * draws.counts[ending].T + draws.sizes[ending]).take(pair_of_place - 1, axis=0)
            together += places[:, None]
            factors = self._factors.take(together, axis=1)
            # Rows are quicker to take from a copy, where they lie end to end.
            low_ways, high_ways = matchup.low_ways[:, ending].copy(), matchup.high_ways[:, ending].copy()
            step = _BATCH // width
            for start in range(0, hands, step):
                batch = slice(start, min(start + step, hands))
                ways = low_ways.take(low_forms[batch], axis=0)
                ways *= high_ways.take(high_forms[batch], axis=0)
                forfeits[:, batch] += costs[batch] * np.vecdot(factors.take(place_of_entry[batch], axis=1), ways)
        return forfeits
