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
from trainer.blackjack.simulation.flaws import Division, Flaws, chances_at
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.true_count import fair_tolerance
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.tallies import DOUBT, LEAN, Mistakes, believed, summed, topped_up

_LATEST = 300
_DEPTHS = (0, 0.45, 0.7)  # The shares of the shoe unseen at which each band of depth begins.
_HALF_DECK = DECK_SIZE // 2
_SIZES = (-2, 0, 2, 4)  # The Hi-Lo true counts at which each band after the lowest begins.
_FEWEST_DROPPED, _MOST_DROPPED = 3, 0.05
_NEGATIVES_NEEDED = 8
_DOUBT_OF_SIGN = 0.05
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
    skill = JudgedSkill("deck-estimation", "Deck estimates", 15, 0.8, "reading-the-tray")
    depths: Sequence[int]
    tolerance: Fraction  # In decks.

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.among(self.seen, lambda estimate: abs(estimate.error) > self.tolerance * DECK_SIZE).rate

    def flaws(self) -> dict[str, Any]:
        if not any(estimate.error for estimate in self.seen):
            return {}
        every = summed((each.error, weight) for each, weight in self.seen.items())
        own = {depth: {each.error: n for each, n in self.seen.items() if each.depth == depth} for depth in self.depths}
        return {"deck_errors": {depth: topped_up(errors, every, LEAN) for depth, errors in own.items()}}

    def unseen(self) -> Mapping[DeckEstimate, float]:
        return {DeckEstimate(depth, error): DOUBT / 6 for depth in self.depths for error in (-_HALF_DECK, _HALF_DECK)}

    def figures(self) -> dict[str, Any]:
        bias, mean_square = (
            sum((each.error / DECK_SIZE) ** power * n for each, n in self.seen.items()) / (sum(self.seen.values()) or 1)
            for power in (1, 2)
        )
        return {"deck_bias": bias, "deck_spread": math.sqrt(max(mean_square - bias**2, 0))}

    def in_words(self) -> list[str]:
        bias, spread = self.figures().values()
        if abs(bias) > 2 * spread / math.sqrt(sum(self.seen.values())):
            return [f"you see {abs(bias):.1f} decks too {'many' if bias > 0 else 'few'} left"]
        return [f"your estimates stray by {spread:.1f} decks either way"]


def find_deck_errors(evidence: Evidence) -> DeckErrors:
    size = evidence.game.cards
    depths = [round(share * size) for share in _DEPTHS]

    def estimate(answer: StoredAnswer) -> DeckEstimate:
        # Rounded as the key is, so that answering more finely than the key is no error.
        cards = min(max(round(answer.given * DECK_SIZE), 0), size + DECK_SIZE)
        error = float(decks_left(cards, answer.game.resolution)) - answer.expected
        return DeckEstimate(depths[bisect(depths, answer.shown["unseen"]) - 1], round(error * DECK_SIZE))

    answers = evidence.tiers("deck-estimation", ["table-decks"], _LATEST)
    tiers = [Counter(estimate(answer) for answer in tier if answer.given is not None) for tier in answers]
    seen, only_at_table = believed(tiers, lambda each: each.error)
    tolerance = fair_tolerance(Fraction(1, 2), evidence.game)
    return DeckErrors(sum(tier.total() for tier in tiers), seen, depths, tolerance, only_at_table=only_at_table)


class Divided(NamedTuple):
    """`band` is the lowest true count of those that are taken together."""

    band: int
    division: Division

    def is_wrong(self) -> bool:
        return self.division != Division()


@dataclass(frozen=True)
class DivisionErrors(ReplayedFinding[Divided]):
    skill = JudgedSkill("true-count", "True count", 20, 0.85, "true-count-halves", "division_rate")
    bands: Sequence[int]

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.among(self.seen, Divided.is_wrong).rate

    @property
    def fault(self) -> str:
        """A few dropped signs put big bets on the worst shoes, however right the other divisions are."""
        dropped = Mistakes.among(self.seen, lambda each: each.division.factor < 0, lambda each: each.band < 0)
        if dropped.wrong >= _FEWEST_DROPPED and dropped.rate > _MOST_DROPPED:
            return f"you drop the minus sign in {dropped.rate:.0%} of negative divisions; at most {_MOST_DROPPED:.0%}"
        return super().fault

    def flaws(self) -> dict[str, Any]:
        if not any(map(Divided.is_wrong, self.seen)):
            return {}
        divisions, seen = {}, self.seen
        for band in self.bands:
            own = {each.division: seen[each] for each in seen if each.band == band}
            same_sign = summed((each.division, seen[each]) for each in seen if (each.band < 0) == (band < 0))
            divisions[band] = topped_up(own, same_sign, LEAN) or {Division(): 1.0}
        return {"divisions": divisions}

    def unseen(self) -> Mapping[Divided, float]:
        shifts = {Divided(band, Division(1, shift)): DOUBT / 10 for band in self.bands for shift in (-1, 1)}
        return shifts | {Divided(band, Division(-1, 0)): _DOUBT_OF_SIGN / 2 for band in self.bands if band < 0}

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
            return Divided(band, Division(factor=0))
        # A count given with its fraction, such as 2.5, is read off the ramp as the whole count below it.
        given = key if answer.correct else math.floor(min(max(answer.given, -MAX_COUNT), MAX_COUNT))
        dropped_sign = key < 0 < given and abs(given + key) <= 1
        return Divided(band, Division(-1, given + key) if dropped_sign else Division(1, given - key))

    # With a tray, a wrong answer may be a wrong estimate, which is charged to the deck estimates already.
    answers = evidence.tiers("true-count", ["table-true-count"], _LATEST, without="discards")
    tiers = [Counter(map(divided, tier)) for tier in answers]
    seen, only_at_table = believed(tiers, Divided.is_wrong, lambda each: each.band >= 0)
    wanted = _NEGATIVES_NEEDED - sum(answer.expected < 0 for tier in answers for answer in tier), "at negative counts"
    return DivisionErrors(sum(map(len, answers)), seen, bands, wanted=wanted, only_at_table=only_at_table)


def misdivided(flaws: Flaws, count: int) -> list[tuple[int, float]]:
    """What each of the user's wrong divisions makes of this true count, and its chance."""
    chances = chances_at(flaws.divisions, count, Division())
    return [(each.factor * count + each.shift, chance) for each, chance in chances if each != Division()]
