"""Counting mistakes, weighing easy answers against hard ones, and drawing the rates that could have given a record."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

T = TypeVar("T")
Draws = NDArray[np.float64]

DRAWS = 4000
# A group with few answers leans on the wider rate as if it had this many more at that rate.
LEAN = 6
# Jeffreys's prior: half a mistake, so that a clean record still leaves room for doubt.
DOUBT = 0.5
# Easier answers are set aside on slight evidence that they flatter: a false "ready" is the worse error.
_FLATTERS = 0.2


class Mistakes(NamedTuple):
    wrong: float = 0
    asked: float = 0

    @classmethod
    def of(cls, marks: Iterable[bool]) -> "Mistakes":
        """From whether each answer was right."""
        marks = list(marks)
        return cls(marks.count(False), len(marks))

    @classmethod
    def among(cls, seen: Mapping[T, float], is_wrong: Callable[[T], object]) -> "Mistakes":
        """From how often each thing happened."""
        return cls(sum(times for each, times in seen.items() if is_wrong(each)), sum(seen.values()))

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
        ways = math.lgamma(total + 1)
        return math.fsum(
            math.exp(
                ways - math.lgamma(n + 1) - math.lgamma(total - n + 1)
                + n * math.log(share) + (total - n) * math.log1p(-share)
            )
            for n in range(own, total + 1)
        )  # fmt: skip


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
