"""The value of every play of every hand against one upcard."""

from functools import cache, cached_property

import numpy as np

from trainer.blackjack.analysis.composition import VALUES, Composition, without
from trainer.blackjack.analysis.dealer import DEALER_BUST, RETURNS
from trainer.blackjack.analysis.draws import Bools, Floats, share
from trainer.blackjack.analysis.hands import AFTER, COUNTS, DEALS, HANDS, NATURAL, OF_SIZE, PAIRS, SOFT, TOTAL
from trainer.blackjack.analysis.matchup import Matchup
from trainer.blackjack.analysis.policy import Policy
from trainer.blackjack.analysis.splits import Splits, split_course
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import DoubleOn, Rules
from trainer.progress import Progress, in_parts

# Plays closer than this are tied, and the one that draws or stakes less is taken: rounding must not decide.
_TIE = 1e-12

_RETURNS_BY_HAND = RETURNS[TOTAL].T.copy()
_CARDS_HELD = COUNTS.astype(np.float64)


@cache
def _may_double(double_on: DoubleOn) -> Bools:
    """For each hand of two cards."""
    hands = range(OF_SIZE[2].stop)
    return np.array([hand != NATURAL and double_on.allows(TOTAL[hand], SOFT[hand]) for hand in hands])


class HandValues:
    """Arrays over the hands of `trainer.blackjack.analysis.hands`, per unit of the original bet.

    `shoe` lacks the upcard but still holds the player's cards, and must be deep enough to finish any round.
    The entries of hands that the shoe cannot supply mean nothing. Values are exact for whole counts. A fractional
    count is used up at its next whole card.
    """

    def __init__(self, shoe: Composition, up: int, rules: Rules) -> None:
        self.matchup = matchup = Matchup(shoe, up, rules)
        self.order_chance = matchup.order_chance
        self.possible: Bools = self.order_chance > 0
        outcomes = matchup.outcomes() * self.possible

        self.no_natural = matchup.no_natural
        # The chance that every stake is in play.
        self.at_risk = np.ones(HANDS) if matchup.natural_takes_every_stake else self.no_natural
        self.dealer_busts: Floats = outcomes[DEALER_BUST]
        self.returns: Floats = (outcomes * _RETURNS_BY_HAND).sum(axis=0)

        left = np.maximum(np.asarray(shoe) - _CARDS_HELD, 0.0)
        per_card = share(1, left @ np.ones(len(VALUES)))
        first = OF_SIZE[2]
        self.deal_chance = DEALS[first] * self.order_chance[first]  # Of being dealt each hand of two cards.
        one_card_returns = np.vecdot(left[first], np.append(self.returns, 0)[AFTER[first]]) * per_card[first]

        self.stand: Floats = self.returns - 1
        self.hit: Floats = self._hit_returns(left, per_card) - 1
        # Only hands of two cards have an entry.
        self.double: Floats = 2 * one_card_returns - self.at_risk[first] - 1
        self.surrender: Floats = np.full(HANDS, -0.5) if rules.offers_early_surrender(up) else self.no_natural / 2 - 1
        self.natural = float(rules.natural_pays) * float(self.no_natural[NATURAL])

        doubles = np.zeros(HANDS, dtype=np.bool_)
        doubles[first] = _may_double(rules.double_on) & (self.double > np.maximum(self.hit, self.stand)[first] + _TIE)
        self.best_policy = Policy(doubles, hits=(TOTAL < 21) & (self.hit > self.stand + _TIE))

    def _hit_returns(self, left: Floats, per_card: Floats) -> Floats:
        """Take a card, then hit or stand as is best: worked back from the hands with the most cards."""
        hit = np.zeros(HANDS)
        best = np.append(self.returns, 0)
        per_card = per_card * (self.possible & (TOTAL < 21))
        for hands in reversed(OF_SIZE.values()):
            hit[hands] = np.vecdot(left[hands], best.take(AFTER[hands])) * per_card[hands]
            np.maximum(best[hands], hit[hands], out=best[hands])
        return hit

    @cached_property
    def splits(self) -> Splits:
        return Splits(self.matchup, self.matchup.rules.max_hands)

    def split(self, pair: int, limit: int | None = None) -> float:
        return float(self._split_values([pair], Splits(self.matchup, limit) if limit else self.splits)[0])

    def _split_values(self, pairs: list[int], splits: Splits, rare: float = 0.0) -> Floats:
        """The better of never and always resplitting, each hand played as it would best be unsplit."""
        by_pair = splits.values(split_course(self.matchup.rules, pairs, self.best_policy), self.returns, rare)
        values: Floats = by_pair.max(axis=0)[np.array(pairs) - 1]
        return values

    def opening_values(self, rare: float = 0.0) -> dict[Play, Floats]:
        """Each play's value for `TWO_CARD_HANDS`, and minus infinity where it is not legal.

        The values are exact unless `rare` is given. Split hands with less than that chance are then valued as unsplit.
        """
        rules, first = self.matchup.rules, OF_SIZE[2]
        is_open = TOTAL[first] < 21
        split = np.full(first.stop, -np.inf)
        pairs = [pair for pair in VALUES if self.possible[PAIRS[pair - 1]]]
        if pairs and rules.max_hands > 1:
            split[PAIRS[np.array(pairs) - 1]] = self._split_values(pairs, self.splits, rare)
        may_surrender = is_open & rules.offers_surrender(self.matchup.up)
        return {
            Play.HIT: np.where(is_open, self.hit[first], -np.inf),
            Play.STAND: np.where(is_open, self.stand[first], self.natural),
            Play.DOUBLE: np.where(_may_double(rules.double_on), self.double, -np.inf),
            Play.SPLIT: split,
            Play.SURRENDER: np.where(may_surrender, self.surrender[first], -np.inf),
        }

    def best_value(self, opening_values: dict[Play, Floats]) -> float:
        """The value of a round against this upcard, with the best play for every hand."""
        return float(self.deal_chance @ np.max(list(opening_values.values()), axis=0))


def round_value(shoe: Composition, rules: Rules, progress: Progress | None = None) -> float:
    """The value of one round from this shoe, with the best play for the exact cards of every hand."""
    value = 0.0
    for up, report in zip(VALUES, in_parts(progress, len(VALUES)), strict=True):
        if shoe[up - 1] > 0:
            values = HandValues(without(shoe, [up]), up, rules)
            value += shoe[up - 1] / sum(shoe) * values.best_value(values.opening_values())
        report(1)
    return value
