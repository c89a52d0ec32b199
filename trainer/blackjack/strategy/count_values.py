"""What each play of each hand is worth at each count, averaged over the depth of the shoe."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.composition import VALUES
from trainer.blackjack.analysis.draws import Floats, Ints, distinct
from trainer.blackjack.analysis.hands import COUNTS, PAIRS, SIZE, SOFT, TOTAL
from trainer.blackjack.counting.count import count_by
from trainer.blackjack.counting.ramps import MAX_COUNT, Ramp
from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Resolution, Rounding, decks_left
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, RANKS, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import cell_of, total_row
from trainer.blackjack.strategy.leaning_shoes import PLAYS, solve_leaning_shoes
from trainer.progress import Progress

FLAT, RAMPED = 0, 1

# Every card of a single deck, and in a shoe several to each step of a deck estimate.
_DEPTHS = 39
# Hands that are played less often than this against an upcard cannot move an index.
_RAREST_HAND = 1e-6
# A system with large tags in fine steps has its running counts thinned to about this many at each depth.
_MOST_RUNNING_COUNTS = 240
_TAGS_PER_UNIT = 4
# A decision needs a hole card and a few cards to draw, however deep the shoe is dealt.
_FEWEST_UNSEEN = 5
# The share of a risk-averse player's bankroll that is staked by the usual ramp's top bet. That bet goes out with an
# edge near 2% and a variance near 1.33, so this is its Kelly share.
_TOP_BET_SHARE = 0.015

# The key tells hands apart by their total, by whether it is soft, by whether they have two cards, and by their pair.
_GROUP_OF_HAND: Ints = np.where(SIZE > 2, 100, 0) + np.where(SOFT, 50, 0) + TOTAL
_GROUP_OF_HAND[PAIRS] = -np.array(VALUES)


class Holding(NamedTuple):
    """Hands that the key cannot tell apart, and one of them.

    `values` is [FLAT or RAMPED, play, count]: the play's value times the bet, times the chance in one round
    of holding such a hand against this upcard at that count. For a risk-averse player the value is
    the certainty equivalent. `rows` are those whose indices can decide it.
    """

    hand: Hand
    legal: tuple[Play, ...]
    rows: set[str]
    values: Floats


class CountModel:
    """A system and the player's conventions at one table. `counts` labels the last axis of its values."""

    def __init__(
        self, rules: Rules, system: System, rounding: Rounding, resolution: Resolution,
        penetration: Fraction, risk_averse: bool,
    ) -> None:  # fmt: skip
        self.rules, self._system = rules, system
        self._penetration, self._risk_averse = float(penetration), risk_averse
        self._size = rules.decks * DECK_SIZE
        self._tags = np.array([float(system.tag(card)) for card in DECK])
        self._mean_tags = np.array([float(system.mean_tag(value)) for value in VALUES])
        self._start = float(system.start(rules.decks))
        self._tag_sum = float(system.imbalance * rules.decks)
        self._ramp = Ramp.conventional(system, rules.decks)
        # The moments at which a player may have to decide: how many cards are unseen, and the running count.
        moments = self._list_moments(rounding, resolution)
        self._depth, self._unseen, self._running, count = map(np.array, zip(*moments, strict=True))
        self.counts, self._slot_of_moment = distinct(count)

    def _list_moments(self, rounding: Rounding, resolution: Resolution) -> Iterator[tuple[int, int, float, int]]:
        system = self._system
        step = Fraction(math.gcd(*(int(tag * _TAGS_PER_UNIT) for tag in self._tags)), _TAGS_PER_UNIT)
        start = system.start(self.rules.decks)

        @cache
        def counts_at(steps: int, decks: Fraction) -> tuple[float, int]:
            running = start + steps * step
            deciding = math.floor(count_by(system, rounding, running, decks).deciding)
            return float(running), min(max(deciding, -MAX_COUNT - 1), MAX_COUNT)

        for depth in range(_DEPTHS):
            seen = min(4 + int(self._size * self._penetration * (depth + 0.5) / _DEPTHS), self._size - _FEWEST_UNSEEN)
            unseen = self._size - seen
            middle = round(seen * self._tags.mean() / step)
            reach = math.ceil(5 * self._tags.std() * math.sqrt(seen * unseen / self._size) / step)
            decks = decks_left(unseen, resolution)
            for steps in range(middle - reach, middle + reach + 1, 1 + 2 * reach // _MOST_RUNNING_COUNTS):
                yield depth, unseen, *counts_at(steps, decks)

    def holdings(self, up: Card, progress: Progress) -> list[Holding]:
        shoes = solve_leaning_shoes(self.rules, self._tags, up.value, self._risk_averse, progress)
        reached = shoes.reached * np.mean([card.value == up.value for card in DECK])
        hands = np.flatnonzero((reached > _RAREST_HAND / len(RANKS)) & (TOTAL < 21))

        # Hands with equal tags and size move the count alike, and are one kind.
        own_tags = COUNTS[hands] @ self._mean_tags
        _, examples, kind_of_hand = np.unique(own_tags + 1j * SIZE[hands], return_index=True, return_inverse=True)
        weights = self._weights(own_tags[examples, None], SIZE[hands[examples], None], up.value, shoes.tag_sums)

        # A hand is valued between two neighbouring shoes only if both of them hold it.
        holds = shoes.holds[:, hands]
        chances = (holds[:-1] & holds[1:]) * reached[hands]
        figures = shoes.figures[..., hands]
        # [hand, play, figure, side, gap]
        by_side = (np.stack([figures[:-1], figures[1:]]) * chances[:, None, None]).transpose(4, 3, 2, 0, 1)
        by_side = by_side.reshape(len(hands), -1)

        holdings = []
        groups = _GROUP_OF_HAND[hands]
        for group in dict.fromkeys(groups.tolist()):
            members = np.flatnonzero(groups == group)
            kinds, kind_of_member = distinct(kind_of_hand[members])
            by_kind = np.eye(len(kinds))[kind_of_member].T @ by_side[members]
            values = (by_kind.reshape(len(kinds), len(PLAYS), -1) @ weights[kinds]).sum(axis=0)
            hand = _hand(int(hands[members[0]]))
            legal = legal_plays(hand, up, self.rules)
            rows = {cell_of(hand, up, legal).row, total_row(hand)}
            holdings.append(Holding(hand, legal, rows, values.reshape(len(PLAYS), 2, -1).swapaxes(0, 1)))
        return holdings

    def _weights(self, own_tags: Floats, own_cards: Ints, up: int, tag_sums: Floats) -> Floats:
        """What each solved shoe's figures count for, given a column of the tags and cards of each kind of hand.

        Each moment falls in a gap between two solved shoes, and is shared between the shoes on its two sides.
        The result is [kind, figure and side and gap, FLAT or RAMPED and count].
        """
        kinds, gaps = len(own_tags), len(tag_sums) - 1
        shown_tags, shown_cards = own_tags + self._mean_tags[up - 1], own_cards + 1
        unseen_tags = self._tag_sum + self._start - self._running

        # The count includes the hand, so each hand needs its own lean to leave the right cards unseen.
        wanted = unseen_tags / self._unseen * (self._size - shown_cards) + own_tags
        place = np.interp(wanted, tag_sums, np.arange(len(tag_sums)))
        gap = np.minimum(place.astype(np.int64), gaps - 1)
        chances = self._chances(unseen_tags, shown_tags, shown_cards) * ((place > 0) & (place < gaps))
        upper = chances * (place - gap)
        sides = (chances - upper, upper)

        bets = self._bets(shown_tags, shown_cards)
        scales: list[tuple[Floats | float, Floats]] = [(1.0, bets)]
        if self._risk_averse:
            # To second order, staking a share of the bankroll costs half that share of the mean square.
            charge = -_TOP_BET_SHARE * bets / float(self._ramp.steps[-1][1]) / 2
            scales.append((charge, charge * bets))

        slots = ((np.arange(kinds)[:, None] * gaps + gap) * len(self.counts) + self._slot_of_moment).ravel()
        weights = np.empty((kinds, len(scales), len(sides), gaps, 2, len(self.counts)))
        for figure, side, betting in product(range(len(scales)), range(len(sides)), (FLAT, RAMPED)):
            stakes = sides[side] * scales[figure][betting]
            summed = np.bincount(slots, stakes.ravel(), kinds * gaps * len(self.counts))
            weights[:, figure, side, :, betting] = summed.reshape(kinds, gaps, -1)
        return weights.reshape(kinds, -1, 2 * len(self.counts))

    def _chances(self, unseen_tags: Floats, shown_tags: Floats, shown_cards: Ints) -> Floats:
        """The chance of each moment once a hand and upcard are shown, by the normal approximation."""
        depth, unseen = self._depth, self._unseen
        rest = self._size - shown_cards
        variance = self._tags.var() * unseen * np.maximum(rest - unseen, 1) / (rest - 1)
        density = np.exp(-((unseen_tags - (self._tag_sum - shown_tags) * unseen / rest) ** 2) / variance / 2)
        by_depth = np.add.reduceat(density, np.searchsorted(depth, np.arange(_DEPTHS)), axis=1)
        chances: Floats = density / by_depth[:, depth] / _DEPTHS
        return chances

    def _bets(self, shown_tags: Floats, shown_cards: Ints) -> Floats:
        """The ramp's bet, which went down before these cards were seen."""
        count = self._running - shown_tags
        if self._system.is_balanced:
            count = count * DECK_SIZE / (self._unseen + shown_cards)
        starts, units = np.array(self._ramp.steps, dtype=np.float64).T
        bets: Floats = units[np.searchsorted(starts[1:], count, side="right")]
        return bets


@cache
def _hand(index: int) -> Hand:
    return Hand(tuple(Card(RANKS[value - 1]) for value in np.repeat(VALUES, COUNTS[index])))
