"""The findings about the true count: deck estimates by depth, and divisions by the sign and size of the count."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.blackjack.simulation.flaws import Division
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.true_count import fair_tolerance
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.tallies import DOUBT, LEAN, Mistakes, believable, summed, topped_up

DECKS = JudgedSkill("deck-estimation", "Deck estimates", 15, 0.8, "reading-the-tray")
DIVISION = JudgedSkill("true-count", "True count", 20, 0.85, "true-count-halves")

_LATEST = 300
_DEPTHS = (0, 0.45, 0.7)  # The shares of the shoe unseen at which each band of depth begins.
_HALF_DECK = DECK_SIZE // 2
_SIZES = (-2, 0, 2, 4)  # The Hi-Lo true counts at which each band after the lowest begins.
_FEWEST_DROPPED, _MOST_DROPPED = 3, 0.05
_NEGATIVES_NEEDED = 8
_DOUBT_OF_SIGN = 0.05
_NO_ANSWER = Division(0, 0)
# Each sort's words, its harm beside the others', and its test.
_WRONG_DIVISIONS: list[tuple[str, int, Callable[[Division], bool]]] = [
    ("you drop the minus sign in {:.0%} of {} divisions", 5, lambda each: each.factor < 0),
    ("you run out of time in {:.0%} of {} divisions", 2, lambda each: not each.factor),
    ("{:.0%} of your {} true counts are too high", 1, lambda each: each.factor > 0 < each.shift),
    ("{:.0%} of your {} true counts are too low", 1, lambda each: each.factor > 0 > each.shift),
]


class DeckEstimate(NamedTuple):
    """`depth` is the fewest cards unseen in the estimate's band, and `error` is in cards against the key."""

    depth: int
    error: int


@dataclass(frozen=True)
class DeckErrors(ReplayedFinding[DeckEstimate]):
    depths: Sequence[int]
    tolerance: Fraction  # In decks.

    def _mean(self, power: int) -> float:
        total = sum((estimate.error / DECK_SIZE) ** power * times for estimate, times in self.seen.items())
        return total / (sum(self.seen.values()) or 1)

    @property
    def bias(self) -> float:
        return self._mean(1)

    @property
    def spread(self) -> float:
        return math.sqrt(max(self._mean(2) - self.bias**2, 0))

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.among(self.seen, lambda estimate: abs(estimate.error) > self.tolerance * DECK_SIZE).rate

    def flaws_from(self, seen: Mapping[DeckEstimate, float]) -> dict[str, Any]:
        if not any(estimate.error for estimate in seen):
            return {}
        every = summed((estimate.error, weight) for estimate, weight in seen.items())
        return {
            "deck_errors": {
                depth: topped_up({each.error: seen[each] for each in seen if each.depth == depth}, every, LEAN)
                for depth in self.depths
            }
        }

    def unseen(self) -> Mapping[DeckEstimate, float]:
        return {DeckEstimate(depth, error): DOUBT / 6 for depth in self.depths for error in (-_HALF_DECK, _HALF_DECK)}

    def figures(self) -> dict[str, Any]:
        return {"deck_bias": self.bias, "deck_spread": self.spread}

    def in_words(self) -> list[str]:
        if abs(self.bias) > 2 * self.spread / math.sqrt(sum(self.seen.values())):
            return [f"you see {abs(self.bias):.1f} decks too {'many' if self.bias > 0 else 'few'} left"]
        return [f"your estimates stray by {self.spread:.1f} decks either way"]


def find_deck_errors(evidence: Evidence) -> DeckErrors:
    size = evidence.game.cards
    depths = [round(share * size) for share in _DEPTHS]

    def estimate(answer: StoredAnswer) -> DeckEstimate:
        # Rounded as the key is, so that answering more finely than the key is no error.
        cards = min(max(round(answer.given * DECK_SIZE), 0), size + DECK_SIZE)
        error = float(decks_left(cards, answer.game.resolution)) - answer.expected
        return DeckEstimate(depths[bisect(depths, answer.shown["unseen"]) - 1], round(error * DECK_SIZE))

    tiers = [
        Counter(estimate(answer) for answer in tier if answer.given is not None)
        for tier in evidence.tiers(DECKS.id, ["table-decks"], _LATEST)
    ]
    kept = believable(tiers, lambda tier: Mistakes.among(tier, lambda each: each.error))
    return DeckErrors(
        DECKS,
        sum(tier.total() for tier in tiers),
        sum(kept, Counter()),
        depths,
        fair_tolerance(Fraction(1, 2), evidence.game),
        only_at_table=kept[-1] is not tiers[-1],
    )


class Divided(NamedTuple):
    """`band` is the lowest true count of those that are taken together."""

    band: int
    division: Division


@dataclass(frozen=True)
class DivisionErrors(ReplayedFinding[Divided]):
    bands: Sequence[int]

    @property
    def accuracy(self) -> float:
        return 1 - _wrong_divisions(self.seen).rate

    @property
    def fault(self) -> str:
        """A few dropped signs put big bets on the worst shoes, however right the other divisions are."""
        negatives = {each: times for each, times in self.seen.items() if each.band < 0}
        dropped = Mistakes.among(negatives, lambda each: each.division.factor < 0)
        if dropped.wrong >= _FEWEST_DROPPED and dropped.rate > _MOST_DROPPED:
            return f"you drop the minus sign in {dropped.rate:.0%} of negative divisions; at most {_MOST_DROPPED:.0%}"
        return super().fault

    def flaws_from(self, seen: Mapping[Divided, float]) -> dict[str, Any]:
        if not _wrong_divisions(seen).wrong:
            return {}
        divisions = {}
        for band in self.bands:
            own = {each.division: seen[each] for each in seen if each.band == band}
            same_sign = summed((each.division, seen[each]) for each in seen if (each.band < 0) == (band < 0))
            divisions[band] = topped_up(own, same_sign, LEAN) or {Division(): 1.0}
        return {"divisions": divisions}

    def unseen(self) -> Mapping[Divided, float]:
        shifts = {Divided(band, Division(1, shift)): DOUBT / 10 for band in self.bands for shift in (-1, 1)}
        return shifts | {Divided(band, Division(-1, 0)): _DOUBT_OF_SIGN / 2 for band in self.bands if band < 0}

    def figures(self) -> dict[str, Any]:
        return {"division_rate": 1 - self.accuracy}

    def in_words(self) -> list[str]:
        """The most harmful first. A dropped sign does far more harm than a count that is one out."""
        harms: dict[str, float] = {}
        for is_negative, sign in ((True, "negative"), (False, "positive")):
            side = summed((each.division, n) for each, n in self.seen.items() if (each.band < 0) == is_negative)
            for words, harm, is_of_sort in _WRONG_DIVISIONS:
                if rate := Mistakes.among(side, is_of_sort).rate:
                    harms[words.format(rate, sign)] = rate * harm * (0.3 if is_negative and harm < 5 else 1)
        return sorted(harms, key=harms.__getitem__, reverse=True)


def find_division_errors(evidence: Evidence) -> DivisionErrors:
    bands = [-MAX_COUNT, *dict.fromkeys(round(size * evidence.game.system.scale) for size in _SIZES)]

    def divided(answer: StoredAnswer) -> Divided:
        key, band = round(answer.expected), bands[bisect(bands[1:], answer.expected)]
        if answer.given is None:
            return Divided(band, _NO_ANSWER)
        # A count given with its fraction, such as 2.5, is read off the ramp as the whole count below it.
        given = key if answer.correct else math.floor(min(max(answer.given, -MAX_COUNT), MAX_COUNT))
        dropped_sign = key < 0 < given and abs(given + key) <= 1
        return Divided(band, Division(-1, given + key) if dropped_sign else Division(1, given - key))

    # With a tray, a wrong answer may be a wrong estimate, which is charged to the deck estimates already.
    answers = evidence.tiers(DIVISION.id, ["table-true-count"], _LATEST, without="discards")
    seen: Counter[Divided] = Counter()
    only_at_table = False
    for is_negative in (True, False):
        tiers = [Counter(divided(each) for each in tier if (each.expected < 0) == is_negative) for tier in answers]
        kept = believable(tiers, _wrong_divisions)
        seen += sum(kept, Counter())
        only_at_table |= kept[-1] is not tiers[-1]
    negatives = sum(answer.expected < 0 for tier in answers for answer in tier)
    return DivisionErrors(
        DIVISION,
        sum(map(len, answers)),
        seen,
        bands,
        wanted=(_NEGATIVES_NEEDED - negatives, "at negative counts"),
        only_at_table=only_at_table,
    )


def _wrong_divisions(seen: Mapping[Divided, float]) -> Mistakes:
    return Mistakes.among(seen, lambda each: each.division != Division())
