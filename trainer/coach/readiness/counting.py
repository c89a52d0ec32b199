"""Findings about keeping the count: slips, deck estimates and the division."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.random import Generator

from trainer.coach.readiness.evidence import Answered, Evidence
from trainer.coach.readiness.findings import DOUBT, DRAWS, Cost, Finding, RateFinding, Skill, weighted
from trainer.counting.true_count import decks_left
from trainer.engine.cards import DECK_SIZE
from trainer.simulation import Estimate, Flaws

SLIPS = Skill("running-count", "Running count", 30, "casino-pace")
DECKS = Skill("deck-estimation", "Deck estimates", 15, "reading-the-tray")
DIVISION = Skill("true-count", "True count", 20, "true-count-halves")

_LATEST = 300
# An answer further off than these is a slip of the finger, and counts as no worse than they are.
_LARGEST_SLIP, _LARGEST_MISJUDGEMENT = 8, 2
# The variance that a probe's slips add to the count with each card.
_PROBE_VARIANCE = 0.05


@dataclass(frozen=True)
class Slips(Finding):
    """Each wrong checkpoint is one slip. Two between checkpoints show as their sum, which does the same harm."""

    cards: int
    seen: tuple[float, ...]

    @property
    def rate(self) -> float:
        return min(len(self.seen) / self.cards, 1.0) if self.seen else 0.0

    @property
    def leans(self) -> bool:
        """Whether the slips go one way more than chance would have them."""
        return abs(sum(self.seen)) > 2 * math.hypot(*self.seen)

    @property
    def sizes(self) -> tuple[float, ...]:
        # A lean builds up through a shoe, so one that may be chance is evened out.
        return self.seen if self.leans else (*self.seen, *(-size for size in self.seen)) or (-1, 1)

    @property
    def _mean_square(self) -> float:
        return statistics.fmean(size**2 for size in self.sizes)

    @property
    def _probe_rate(self) -> float:
        return self.rate if self.leans else min(max(self.rate, _PROBE_VARIANCE / self._mean_square), 1.0)

    def flaws(self) -> dict[str, Any]:
        return {"slip_rate": self.rate, "slip_sizes": self.sizes} if self.seen else {}

    def figures(self) -> dict[str, Any]:
        return {"slip_rate": self.rate, "cards": self.cards, "slips": self.seen}

    def describe(self) -> str:
        lean = f" {'high' if sum(self.seen) > 0 else 'low'}" * self.leans
        return f"1 card in {1 / self.rate:,.0f} slips{lean}"

    def probes(self) -> list[Flaws]:
        return [Flaws(slip_rate=self._probe_rate, slip_sizes=self.sizes)]

    def cost(self, losses: Sequence[Estimate], stake: float, chance: Generator) -> Cost:
        # The cost goes with the sum of the squared slips. Each is drawn to recur at a likely rate of its own.
        squares = np.array([*(size**2 for size in self.seen), self._mean_square])
        recurrences = chance.gamma([1] * len(self.seen) + [DOUBT], size=(DRAWS, len(squares)))
        rates = recurrences @ squares / self._mean_square / max(self.cards, 1)
        for_each = losses[0].times(1 / self._probe_rate)
        return Cost(for_each.times(self.rate), for_each.value * (rates - self.rate))


def find_slips(evidence: Evidence) -> Slips:
    answers = evidence.latest("running-count", ("running-count", "table-count"), _LATEST)
    cards = sum(each.shown.get("cards_counted") or len(each.shown.get("cards", ())) for each in answers)
    seen = (_held(each.error, _LARGEST_SLIP) for each in answers if not each.correct and each.error)
    return Slips(SLIPS, len(answers), cards, tuple(seen))


@dataclass(frozen=True)
class DeckErrors(Finding):
    """Each answer's error in decks, and the key's: even a perfect estimate is off by its rounding."""

    errors: tuple[tuple[float, float], ...]
    decks: int

    def _moments(self, weights: Any = None) -> tuple[Any, Any]:
        """The mean and the mean square of the error before rounding, for each row of weights."""
        given, key = np.array(self.errors or [(0.0, 0.0)]).T
        weights = np.full(len(given), 1 / len(given)) if weights is None else weights
        bias = weights @ (given - key)
        return bias, np.maximum(weights @ (given**2 - key**2), bias**2)

    @property
    def bias(self) -> float:
        return float(self._moments()[0])

    @property
    def spread(self) -> float:
        bias, square = self._moments()
        return math.sqrt(square - bias**2)

    @property
    def _probe_bias(self) -> float:
        return max(self.decks / 12, math.hypot(self.bias, self.spread))

    def flaws(self) -> dict[str, Any]:
        return {"deck_bias": self.bias, "deck_spread": self.spread}

    def describe(self) -> str:
        return f"off by {self.bias:+.2f} ± {self.spread:.2f} decks"

    def probes(self) -> list[Flaws]:
        return [Flaws(deck_bias=self._probe_bias), Flaws(deck_bias=-self._probe_bias)]

    def cost(self, losses: Sequence[Estimate], stake: float, chance: Generator) -> Cost:
        def shares(bias: Any, square: Any) -> tuple[Any, Any]:
            """Of each probe's loss, on the parabola through the two of them and perfect play."""
            slope, curve = bias / self._probe_bias, square / self._probe_bias**2
            return (curve + slope) / 2, (curve - slope) / 2

        over, under = (loss.times(float(share)) for loss, share in zip(losses, shares(*self._moments()), strict=True))
        loss = Estimate(over.value + under.value, math.hypot(over.error, under.error))
        drawn = shares(*self._moments(chance.dirichlet(np.ones(len(self.errors)), DRAWS)))
        return Cost(loss, drawn[0] * losses[0].value + drawn[1] * losses[1].value - loss.value)


def find_deck_errors(evidence: Evidence) -> DeckErrors:
    def errors(answer: Answered) -> tuple[float, float]:
        unseen = round((answer.given - answer.error) * DECK_SIZE)
        given, key = (
            float(decks_left(cards, answer.table.resolution) - Fraction(unseen, DECK_SIZE))
            for cards in (round(answer.given * DECK_SIZE), unseen)
        )
        return _held(given, _LARGEST_MISJUDGEMENT), key

    answers = evidence.latest("deck-estimation", ("deck-estimation", "table-decks"), _LATEST)
    return DeckErrors(DECKS, len(answers), tuple(map(errors, answers)), evidence.table.rules.decks)


def find_division_errors(evidence: Evidence) -> RateFinding:
    answers = evidence.latest("true-count", ("true-count", "table-true-count"), 2 * _LATEST)
    # With a tray, a wrong answer may be a wrong estimate, which is charged to the deck estimates already.
    marks = [each.correct for each in answers if each.kind != "true-count" or "discards" not in each.shown][:_LATEST]
    return RateFinding(DIVISION, len(marks), "division_rate", weighted((1, marks)), "of divisions wrong")


def _held(error: float, largest: float) -> float:
    return min(max(error, -largest), largest)
