"""The race between a target and ruin, really played. Money is in betting units.

A formula is out when either is within a few large bets. So it takes over only from races that go on very long.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from trainer.progress import Progress
from trainer.simulator.instance import Floats
from trainer.simulator.job import Job
from trainer.simulator.trips import LONGEST_STRETCH, logged_stretches

_MOST_STRETCHES = 300


class Race(NamedTuple):
    """`rounds` is the average for those who reach the target. It is None if none did."""

    chance: float
    rounds: float | None


def chance_by_formula(mean: float, variance: float, bankroll: ArrayLike, target: float) -> Floats:
    """By the diffusion approximation, written so that a losing game does not overflow."""
    rate, start = 2 * abs(mean) / variance or 1e-15, np.asarray(bankroll, float)
    chance: Floats = np.expm1(-rate * start) / math.expm1(-rate * target)
    return chance if mean >= 0 else chance * np.exp(-rate * (target - start))


def _rounds_by_formula(mean: float, variance: float, bankroll: Floats, target: float) -> Floats:
    """For those who reach it. It is the same for a game that loses as for one that wins as much."""
    rate = abs(mean) / variance
    if rate * target < 1e-3:
        return (target**2 - bankroll**2) / (3 * variance)
    return (target / math.tanh(rate * target) - bankroll / np.tanh(rate * bankroll)) / abs(mean)


def race(job: Job, bankroll: float, target: float, mean: float, variance: float, progress: Progress) -> Race:
    """`mean` and `variance` are those of a round by a longer simulation."""
    firsts, outlines = [], []
    for log in logged_stretches(job, LONGEST_STRETCH, progress):
        course = log["net"].cumsum(axis=1)
        is_over = (bankroll + course <= 0) | (bankroll + course >= target)
        last = np.where(is_over.any(axis=1), is_over.argmax(axis=1), LONGEST_STRETCH - 1)
        firsts.append([bankroll + course[np.arange(len(course)), last], last + 1.0])
        rises_first = course.argmax(axis=1) < course.argmin(axis=1)
        outlines.append([course[:, -1], course.min(axis=1), course.max(axis=1), rises_first])
    # Each race plays a stretch of its own, round by round. It goes on through the outlines of the others'.
    (money, rounds), (wins, lows, highs, rises_first) = np.hstack(firsts), np.hstack(outlines)
    luck = wins.mean() - mean * LONGEST_STRETCH
    wins, lows, highs = wins - luck, lows - luck / 2, highs - luck / 2
    generator = np.random.default_rng(abs(job.seed))
    for _ in range(_MOST_STRETCHES):
        going = np.flatnonzero((money > 0) & (money < target))
        drawn, before = generator.integers(len(wins), size=going.size), money[going]
        is_ruined, has_arrived = before + lows[drawn] <= 0, before + highs[drawn] >= target
        has_arrived &= ~is_ruined | (rises_first[drawn] > 0)
        money[going] = np.select([has_arrived, is_ruined], [target, 0], before + wins[drawn])
        rounds[going] += np.where(has_arrived, LONGEST_STRETCH / 2, LONGEST_STRETCH)
    chances, going = (money >= target).astype(float), np.flatnonzero((money > 0) & (money < target))
    chances[going] = chance_by_formula(mean, variance, money[going], target)
    rounds[going] += _rounds_by_formula(mean, variance, money[going], target)
    return Race(float(chances.mean()), float(np.average(rounds, weights=chances)) if chances.any() else None)
