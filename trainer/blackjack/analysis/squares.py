"""How far each play's result swings: the mean of its square, per unit bet.

Unlike the values, these figures are not exact: the player's cards are drawn with replacement. That is close enough,
since they set only the charge for risk, which is under 1% of them.
"""

from itertools import product, starmap
from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.composition import VALUES, Composition
from trainer.blackjack.analysis.dealer import DEALER_NATURAL, RETURNS, dealer_outcomes
from trainer.blackjack.analysis.draws import Floats
from trainer.blackjack.analysis.hands import COUNTS, HANDS, HARD_TOTAL, PAIRS
from trainer.blackjack.analysis.splits import most_hands
from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import HoleCard, Rules

# A result is [moment, dealer's outcome]: its mean, and the mean of its square, given how the dealer's hand ends.
_MEAN, _SQUARE = 0, 1
_DOUBLED = np.array([[2.0], [4.0]])


class _Held(NamedTuple):
    """All that matters of a hand when cards are replaced."""

    hard_total: int
    has_ace: bool

    @property
    def is_soft(self) -> bool:
        return self.has_ace and self.hard_total <= 11

    @property
    def total(self) -> int:
        return self.hard_total + 10 if self.is_soft else self.hard_total

    def plus(self, card: int) -> "_Held":
        return _Held(self.hard_total + card, self.has_ace or card == ACE)


def mean_squares(shoe: Composition, up: int, rules: Rules) -> dict[Play, Floats]:
    """For each play, an array over all hands. Like the values, they include what a dealer natural takes."""
    results = _Results(shoe, up, rules)
    has_ace = np.minimum(COUNTS[:, ACE - 1], 1)
    squares = {}
    for play, by_hand in ((Play.STAND, results.stand), (Play.HIT, results.hit), (Play.DOUBLE, results.double)):
        table = np.zeros((22, 2))
        for held in results.hit:
            table[held.hard_total, int(held.has_ace)] = results.mean_square(by_hand[held])
        squares[play] = table[HARD_TOTAL, has_ace]

    squares[Play.SPLIT] = np.zeros(HANDS)
    squares[Play.SPLIT][PAIRS] = [results.mean_square(results.split(pair)) for pair in VALUES]
    too_late = 0.0 if rules.offers_early_surrender(up) else results.dealer[DEALER_NATURAL]
    squares[Play.SURRENDER] = np.full(HANDS, too_late + (1 - too_late) / 4)
    return squares


class _Results:
    """The result of standing, hitting and doubling on each hand, and of splitting each pair."""

    def __init__(self, shoe: Composition, up: int, rules: Rules) -> None:
        self._rules = rules
        self._next_card = np.asarray(shoe) / sum(shoe)
        self.dealer = np.array(list(dealer_outcomes(shoe, up, rules.hit_soft_17).values()))
        # Where a natural takes just the original bet, it is kept out of each hand's result and added at the end.
        self._at_risk = np.ones(len(self.dealer))
        self._at_risk[DEALER_NATURAL] = rules.hole_card is HoleCard.NONE

        self.stand: dict[_Held, Floats] = {}
        self.hit: dict[_Held, Floats] = {}
        self.double: dict[_Held, Floats] = {}
        self._played: dict[_Held, Floats] = {}
        for held in starmap(_Held, product(range(31, 1, -1), (False, True))):  # Each builds on the higher totals.
            net = (RETURNS[held.total] - 1 if held.total <= 21 else -1) * self._at_risk
            self.stand[held] = self._played[held] = np.array([net, net**2])
            if held.hard_total <= 21:
                after = [held.plus(card) for card in VALUES]
                self.hit[held] = self._average([self._played[hand] for hand in after])
                self.double[held] = _DOUBLED * self._average([self.stand[hand] for hand in after])
                self._played[held] = max(self.stand[held], self.hit[held], key=self._value)

    def _average(self, by_card: list[Floats]) -> Floats:
        average: Floats = np.einsum("c,cmo->mo", self._next_card, by_card)
        return average

    def _value(self, result: Floats) -> float:
        return float(result[_MEAN] @ self.dealer)

    def mean_square(self, result: Floats) -> float:
        return float((result[_SQUARE] + 1 - self._at_risk) @ self.dealer)

    def split(self, pair: int) -> Floats:
        """The result of the whole box, always resplitting, as the key does once it splits at all."""
        by_card = [self._split_hand(pair, card) for card in VALUES]
        any_card = self._average(by_card)
        matches, limit = self._next_card[pair - 1], most_hands(self._rules, pair)

        def box(hands: int, waiting: int) -> Floats:
            if not waiting:
                return np.zeros_like(any_card)
            rest = box(hands, waiting - 1)
            kept = _together(any_card, rest)
            if hands >= limit:
                return kept
            resplit: Floats = kept + matches * (box(hands + 1, waiting + 1) - _together(by_card[pair - 1], rest))
            return resplit

        return box(hands=2, waiting=2)

    def _split_hand(self, pair: int, card: int) -> Floats:
        rules, held = self._rules, _Held(pair, pair == ACE).plus(card)
        if pair == ACE:
            return self._played[held] if rules.hit_split_aces else self.stand[held]
        if rules.double_after_split and rules.double_on.allows(held.total, held.is_soft):
            return max(self._played[held], self.double[held], key=self._value)
        return self._played[held]


def _together(one: Floats, other: Floats) -> Floats:
    """The sum of two results. Once the dealer's outcome is given, they are independent."""
    both = one + other
    both[_SQUARE] += 2 * one[_MEAN] * other[_MEAN]
    return both
