"""Trips of a given length, really played.

A formula would be out for a short trip, whose large bets come in a few bursts.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trainer.simulator.instance import Floats, Instance
from trainer.simulator.job import Job

TRIPS = 20_000
# A longer trip is made of stretches no longer than this, each from a fresh shoe and drawn from those played.
LONGEST_STRETCH = 1000
_MOMENTS = 80  # About how many times in each trip its winnings are kept.
_AT_A_TIME = 50  # Stretches, between two reports of progress.
_OWN_CHUNK = -1  # So that no shoe is one of the simulation's.


@dataclass(frozen=True)
class Trips:
    """`winnings` has a row for each trip and a column for each of `moments`, which are shares of its length.

    `deepest` is the most that each trip was behind after any round. `cash` is the least with which it could have made
    every bet, double, split and insurance.
    """

    moments: Floats
    winnings: Floats
    deepest: Floats
    cash: Floats

    @property
    def chance_of_loss(self) -> float:
        return self.chance_below(0)

    def chance_below(self, winnings: float) -> float:
        return float(np.mean(self.winnings[:, -1] < winnings))

    def risk(self, bankroll: float) -> float:
        """The chance of having lost all of it at some time."""
        return float(np.mean(self.deepest >= bankroll))

    def cash_for(self, risk: float) -> float:
        """The cash that is too little for only this share of trips."""
        return float(np.quantile(self.cash, 1 - risk, method="higher"))

    def course_at(self, share: float) -> list[float]:
        """At each moment, the winnings that this share of trips is below."""
        return np.quantile(self.winnings, share, axis=0).tolist()  # type: ignore[no-any-return]

    def usual_loser(self) -> list[float]:
        """The winnings of the middle one of the losing trips, or nothing if none lost."""
        losers = int(np.sum(self.winnings[:, -1] < 0))
        return self.winnings[np.argsort(self.winnings[:, -1])[losers // 2]].tolist() if losers else []

    def times(self, unit: float) -> "Trips":
        return Trips(self.moments, self.winnings * unit, self.deepest * unit, self.cash * unit)

    def then(self, later: "Trips", share: float) -> "Trips":
        """Each goes on to one of the `later` trips, which take this share of the whole time."""
        # Two stays at one game are dealt the same shoes, so they are paired at random.
        drawn, so_far = np.random.default_rng(len(self.moments)).permutation(TRIPS), self.winnings[:, -1]
        return Trips(
            np.concatenate([self.moments * (1 - share), 1 - share + share * later.moments[1:]]),
            np.hstack([self.winnings, so_far[:, None] + later.winnings[drawn, 1:]]),
            np.maximum(self.deepest, later.deepest[drawn] - so_far),
            np.maximum(self.cash, later.cash[drawn] - so_far),
        )


def play_trips(job: Job, rounds: int, mean: float, progress: Callable[[float], None]) -> Trips:
    """In betting units.

    `mean` is the win in a round by a longer simulation. A long trip would magnify these stretches' own luck.
    """
    stretches = math.ceil(rounds / LONGEST_STRETCH)
    length = round(rounds / stretches)
    marks = np.unique(np.linspace(0, length, math.ceil(_MOMENTS / stretches) + 1).round().astype(int))[1:]
    played, lowest, needed = _play_stretches(job, length, marks, progress)
    if stretches > 1:
        played += (mean * length - played[:, -1].mean()) * marks / length

    generator, kept_every = np.random.default_rng(abs(job.seed)), math.ceil(stretches / _MOMENTS)
    so_far, deepest, cash = np.zeros((3, TRIPS))
    moments, winnings = [np.zeros(1)], [np.zeros((TRIPS, 1))]
    for stretch in range(stretches):
        drawn = generator.permutation(TRIPS)
        deepest = np.maximum(deepest, -(so_far + lowest[drawn]))
        cash = np.maximum(cash, needed[drawn] - so_far)
        if (stretches - 1 - stretch) % kept_every == 0:
            moments.append((stretch + marks / length) / stretches)
            winnings.append(so_far[:, None] + played[drawn])
        so_far += played[drawn, -1]
    return Trips(np.concatenate(moments), np.hstack(winnings), deepest, cash)


def _play_stretches(
    job: Job, length: int, marks: NDArray[np.int_], progress: Callable[[float], None]
) -> tuple[Floats, Floats, Floats]:
    """Each stretch's winnings after `marks` rounds, its lowest winnings, and the cash that it needed."""
    batches = []
    for log in logged_stretches(job, length, progress):
        winnings = log["net"].cumsum(axis=1)
        before = winnings - log["net"]
        batches.append((winnings[:, marks - 1], winnings.min(axis=1), (log["staked"] - before).max(axis=1)))
    played, lowest, needed = map(np.concatenate, zip(*batches, strict=True))
    return played, lowest, needed


def logged_stretches(job: Job, length: int, progress: Callable[[float], None]) -> Iterator[NDArray[np.void]]:
    """A stretch for each trip, some at a time."""
    instance = Instance(job.inputs)
    instance.begin(job.seed, _OWN_CHUNK)
    for done in range(0, TRIPS, _AT_A_TIME):
        progress(done / TRIPS)
        yield instance.play_logged(min(_AT_A_TIME, TRIPS - done), length)
