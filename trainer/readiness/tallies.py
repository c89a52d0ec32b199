"""Counting mistakes, weighing one record against another, and drawing the rates that could have given a record."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

T = TypeVar("T")
Key = TypeVar("Key")
Draws = NDArray[np.float64]

DRAWS = 4000
# A group with few answers leans on the wider rate as if it had this many more at that rate.
LEAN = 6
# Jeffreys's prior: half a mistake, so that a clean record still leaves room for doubt.
DOUBT = 0.5
# Easier answers are set aside on slight evidence that they flatter: a false "ready" is the worse error.
_FLATTERS = 0.2
# Many places and skills are tried, so a change must be one that chance would give this seldom at any one of them.
BY_CHANCE = 0.003
_FEWEST_TO_TELL = 3  # Mistakes.
_DRAWS_IN_A_QUANTILE = 25


class Mistakes(NamedTuple):
    wrong: float = 0
    asked: float = 0

    @classmethod
    def of(cls, marks: Iterable[bool]) -> "Mistakes":
        """From whether each answer was right."""
        marks = list(marks)
        return cls(marks.count(False), len(marks))

    @classmethod
    def among(
        cls, seen: Mapping[T, float], is_wrong: Callable[[T], object], where: Callable[[T], object] = lambda _: True
    ) -> "Mistakes":
        """From how often each thing happened."""
        asked = [each for each in seen if where(each)]
        return cls(sum(seen[each] for each in asked if is_wrong(each)), sum(seen[each] for each in asked))

    @classmethod
    def sum(cls, tallies: Iterable["Mistakes"]) -> "Mistakes":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def rate(self) -> float:
        return self.wrong / self.asked if self.asked else 0.0

    def draws(self, chance: Generator) -> Draws:
        """Rates that could have given this tally."""
        return chance.beta(self.wrong + DOUBT, self.asked - self.wrong + DOUBT, DRAWS)

    def leaning(self, wider: float, answers: float = LEAN) -> float:
        return (self.wrong + answers * wider) / (self.asked + answers)

    def leaning_draws(self, wider: Draws, answers: Draws | float = LEAN, *, chance: Generator) -> Draws:
        wider = wider.clip(1e-9, 1 - 1e-9)
        return chance.beta(self.wrong + answers * wider, self.asked - self.wrong + answers * (1 - wider))

    def chance_if_no_worse_than(self, other: "Mistakes") -> float:
        """The chance of at least this share of all the mistakes, if both tallies had one rate."""
        own, total = round(self.wrong), round(self.wrong) + round(other.wrong)
        if not (own and self.asked and other.asked):
            return 1.0
        share = self.asked / (self.asked + other.asked)

        def log_chance(n: int) -> float:
            ways = math.lgamma(total + 1) - math.lgamma(n + 1) - math.lgamma(total - n + 1)
            return ways + n * math.log(share) + (total - n) * math.log1p(-share)

        return math.fsum(math.exp(log_chance(n)) for n in range(own, total + 1))

    def luck_against(self, other: "Mistakes") -> float:
        """The same chance, but 1 where there are too few mistakes to show that this tally is the worse."""
        return self.chance_if_no_worse_than(other) if self.wrong >= _FEWEST_TO_TELL and self.rate > other.rate else 1.0


def since_last_change(skills: Sequence[Sequence[Mistakes]], shows_improvement: Callable[[int], bool]) -> int:
    """How many sessions have been played since any of the skills last changed. Each has its tallies, newest first.

    `shows_improvement` says whether the newest so many sessions are enough to excuse worse ones before them.
    """
    changes = []
    for tallies in skills:
        totals = list(accumulate(tallies, lambda total, tally: Mistakes.sum([total, tally])))
        for sessions, newer in enumerate(totals[:-1], start=1):
            older = Mistakes(totals[-1].wrong - newer.wrong, totals[-1].asked - newer.asked)
            changes.append((newer.luck_against(older), sessions))
            if shows_improvement(sessions):
                changes.append((older.luck_against(newer), sessions))
    luck, kept = min(changes, default=(1.0, 0))
    if luck >= BY_CHANCE:
        return len(skills[0])
    return since_last_change([tallies[:kept] for tallies in skills], shows_improvement)


def believable(tiers: Sequence[T], tally: Callable[[T], Mistakes]) -> list[T]:
    """The tiers, hardest first, less any in which the user does better than in the harder ones."""
    kept: list[T] = []
    harder = Mistakes()
    for tier in tiers:
        own = tally(tier)
        if harder.chance_if_no_worse_than(own) >= _FLATTERS:
            kept.append(tier)
            harder = Mistakes.sum([harder, own])
    return kept


def believed(
    tiers: Sequence[Mapping[T, float]], is_wrong: Callable[[T], object], sort_of: Callable[[T], int] = lambda _: 0
) -> tuple[dict[T, float], bool]:
    """What happened in the believable tiers, each sort weighed apart, and whether any of the easiest was set aside."""
    seen: dict[T, float] = {}
    easiest_flatters = False
    for sort in sorted({sort_of(each) for tier in tiers for each in tier}):
        parts = [{each: tier[each] for each in tier if sort_of(each) == sort} for tier in tiers]
        kept = believable(parts, lambda part: Mistakes.among(part, is_wrong))
        seen |= summed(item for part in kept for item in part.items())
        easiest_flatters |= kept[-1] is not parts[-1]
    return seen, easiest_flatters


def grouped(items: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def commonest_first(rates: Mapping[str, float]) -> list[str]:
    """The habits that were seen, each with its rate put into its words."""
    return [words.format(rate) for words, rate in sorted(rates.items(), key=lambda habit: -habit[1]) if rate]


def summed(weights: Iterable[tuple[T, float]]) -> dict[T, float]:
    totals: dict[T, float] = defaultdict(float)
    for outcome, weight in weights:
        totals[outcome] += weight
    return dict(totals)


def topped_up(own: Mapping[T, float], others: Mapping[T, float], least: float) -> dict[T, float]:
    """Outcomes with their weights. Where `own` holds fewer than `least` answers, `others` make up the number."""
    lacking, spare = least - sum(own.values()), sum(others.values())
    if lacking <= 0 or not spare:
        return dict(own)
    return summed([*own.items(), *((outcome, weight * lacking / spare) for outcome, weight in others.items())])


def even_weights(times: Sequence[float], draws: int, chance: Generator) -> Draws:
    """[draw, outcome]: gamma weights for outcomes that were seen so many times, spread evenly over their quantiles.

    A rare, costly outcome sets the low end of a win. With plain draws, its few large weights would be down to luck.
    """
    ranked = np.sort(chance.gamma(times, size=(draws * _DRAWS_IN_A_QUANTILE, len(times))), axis=0)
    return chance.permuted(ranked[_DRAWS_IN_A_QUANTILE // 2 :: _DRAWS_IN_A_QUANTILE], axis=0)
