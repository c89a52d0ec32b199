"""Searches for the ramp and the unit that suit the advantage and the swings at each count."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import NamedTuple

from trainer.blackjack.conventions import MAX_UNIT
from trainer.blackjack.counting.ramps import MAX_COUNT, MAX_UNITS, Ramp
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.simulation.results import CountRow
from trainer.blackjack.simulation.risk import risk_of_ruin
from trainer.errors import InputError

# Trial ramps bet from 10 to about 100,000 units for each unit of advantage over variance.
_SLOPES = tuple(10 * 1.03**step for step in range(312))


class Plan(NamedTuple):
    """A ramp and its unit, with the win per round in money and the risk that they are expected to bring."""

    ramp: Ramp
    bet: Fraction
    win: float
    risk: float

    def merit(self, allowed_risk: float) -> tuple[float, float]:
        """Higher is better: first a risk within that allowed, and then the win."""
        return -max(self.risk, allowed_risk), self.win


class _Bet(NamedTuple):
    """So many units on each box."""

    boxes: int
    units: int


def best_plan(
    rows: Sequence[CountRow],
    limits: Limits,
    bankroll: float,
    spread: int,
    risk: float,
    sit_out: bool,
    steps: int = MAX_UNITS + 1,
    chip: Fraction | None = None,
    two_boxes_from: int | None = None,
) -> Plan:
    """The plan that wins most within the risk, or failing that the safest, or the one that loses least.

    From the count `two_boxes_from` it plays two boxes, and the rows there must have been measured with two.
    """
    rows = [row for row in rows if abs(row.deciding) <= MAX_COUNT]
    if not rows:
        raise InputError(f"this count stays beyond ±{MAX_COUNT}, where no ramp can follow it")
    chip = chip or next((Fraction(usual) for usual in (5, 1) if limits.minimum % usual == 0), limits.minimum)
    spread = min(spread, limits.maximum // smallest_unit(limits, chip))
    boxes = [1 if two_boxes_from is None or row.deciding < two_boxes_from else 2 for row in rows]
    trials = {_with_steps(rows, bets, steps) for bets in set(_trials(rows, boxes, spread, sit_out))}
    plans = [_sized(rows, bets, limits, chip, bankroll, risk) for bets in trials]
    return max(plans, key=lambda plan: (plan.merit(risk), plan.ramp.steps))


def _rising(rows: Sequence[CountRow]) -> list[float]:
    """Advantage over mean square at each count, with neighbours pooled wherever luck made it fall."""
    pools: list[tuple[float, float, int]] = []
    for row in rows:
        # The 1 keeps a count whose only rounds were pushes from dividing by nothing.
        net, square, counts = row.rounds * row.advantage.value, row.rounds * row.mean_square + 1, 1
        while pools and pools[-1][0] / pools[-1][1] >= net / square:
            last = pools.pop()
            net, square, counts = net + last[0], square + last[1], counts + last[2]
        pools.append((net, square, counts))
    return [net / square for net, square, counts in pools for _ in range(counts)]


def _trials(rows: Sequence[CountRow], boxes: Sequence[int], spread: int, sit_out: bool) -> Iterator[tuple[_Bet, ...]]:
    """Bets in proportion to advantage over variance, as Kelly has them, at each steepness."""
    leads = _rising(rows)
    least = [0 if sit_out and lead <= 0 < leads[-1] else 1 for lead in leads]
    for slope in (0, *_SLOPES):
        yield tuple(
            _Bet(played, min(max(round(slope * lead / played), low), spread))
            for lead, low, played in zip(leads, least, boxes, strict=True)
        )


class _Step(NamedTuple):
    """Neighbouring counts that share a bet. `weight` is their part of the variance of a flat bet."""

    counts: int
    weight: float
    mean_units: float
    boxes: int

    def joined(self, other: "_Step") -> "_Step":
        weight = self.weight + other.weight
        mean_units = (self.weight * self.mean_units + other.weight * other.mean_units) / weight
        return _Step(self.counts + other.counts, weight, mean_units, self.boxes)

    def cost_of_joining(self, other: "_Step") -> float:
        """A bet that is off its best size costs in proportion to the square of the gap."""
        if self.boxes != other.boxes:
            return math.inf
        gap = self.boxes * (self.mean_units - other.mean_units)
        return self.weight * other.weight / (self.weight + other.weight) * gap**2


def _with_steps(rows: Sequence[CountRow], bets: tuple[_Bet, ...], most: int) -> tuple[_Bet, ...]:
    """These bets in at most so many steps, joining first the neighbours that differ least where it matters."""
    steps = []
    for bet, run in groupby(zip(rows, bets, strict=True), key=lambda pair: pair[1]):
        weights = [row.rounds * row.mean_square + 1 for row, _ in run]
        steps.append(_Step(len(weights), sum(weights), bet.units, bet.boxes))
    while len(steps) > most:
        costs = [low.cost_of_joining(high) for low, high in pairwise(steps)]
        place = costs.index(min(costs))
        steps[place : place + 2] = [steps[place].joined(steps[place + 1])]
    # The lowest step keeps the smallest bet, so that joining never raises the bet where the house has the edge.
    joined = [bets[0], *(_Bet(step.boxes, round(step.mean_units)) for step in steps[1:])]
    return tuple(bet for bet, step in zip(joined, steps, strict=True) for _ in range(step.counts))


def smallest_unit(limits: Limits, chip: Fraction) -> Fraction:
    return math.ceil(limits.minimum / chip) * chip


def _mean_and_variance(totals: Sequence[tuple[CountRow, float]]) -> tuple[float, float]:
    """Of a round, given the units that are bet at each count."""
    mean = math.fsum(row.frequency.value * row.advantage.value * total for row, total in totals)
    return mean, math.fsum(row.frequency.value * row.mean_square * total**2 for row, total in totals) - mean**2


def safety_of(rows: Sequence[CountRow], ramp: Ramp) -> float:
    """Its win over its variance, which decides its risk of ruin."""
    mean, variance = _mean_and_variance(
        [(row, ramp.boxes(row.deciding) * float(ramp.units(row.deciding))) for row in rows]
    )
    return mean / variance


def _sized(
    rows: Sequence[CountRow], bets: Sequence[_Bet], limits: Limits, chip: Fraction, bankroll: float, risk: float
) -> Plan:
    """The largest unit, in whole chips, that keeps to the risk and the limits."""
    mean, variance = _mean_and_variance([(row, bet.boxes * bet.units) for row, bet in zip(rows, bets, strict=True)])
    safe = 2 * mean * bankroll / variance / -math.log(risk) if variance > 0 else 0.0
    largest = min(Fraction(safe), limits.maximum / max(bet.units for bet in bets), Fraction(MAX_UNIT))
    unit = max(largest // chip * chip, smallest_unit(limits, chip))
    runs = groupby(zip(rows, bets, strict=True), key=lambda pair: pair[1])
    starts = [(next(run)[0].deciding, bet) for bet, run in runs]
    # The lowest step extends downward, so it is written just below the next.
    starts[0] = (starts[1][0] - 1 if len(starts) > 1 else 0, starts[0][1])
    ramp = Ramp(
        tuple((count, Fraction(bet.units)) for count, bet in starts),
        frozenset(count for count, bet in starts if bet.boxes > 1 and bet.units),
    )
    return Plan(ramp, unit, mean * unit, risk_of_ruin(mean, variance, bankroll / unit))
