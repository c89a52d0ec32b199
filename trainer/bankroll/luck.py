"""How the result of some play is spread about its expectation.

Short play is not bell-shaped. Most hours are nearly all small bets, and a few hold a run of large ones. So a result is
taken as normal for the bets that came up, with a variance that itself varies, by a gamma distribution.
"""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

# Beyond this the mixture has too few points to be smooth. It is the kurtosis of a few minutes' play.
_MOST_KURTOSIS = 12.0
_LEAST_KURTOSIS = 0.001
# The share of the variance that all play has, from its smallest bets.
_FLOOR = 0.15
_POINTS = 400
# An hour of 100 rounds at the default game, as simulated. It stands in where no kurtosis was measured.
USUAL_HOURLY_KURTOSIS = 4.2


class Luck(NamedTuple):
    """`kurtosis` is the excess over a normal distribution's."""

    sd: float
    kurtosis: float = 0.0

    @classmethod
    def of_all(cls, parts: Sequence["Luck"]) -> "Luck":
        """Of the sum of independent results."""
        variance = sum(part.sd**2 for part in parts)
        excess = sum(part.kurtosis * part.sd**4 for part in parts)
        return cls(math.sqrt(variance), excess / variance**2 if variance else 0.0)

    def over(self, times: float) -> "Luck":
        """Of so many times as much play."""
        return Luck(self.sd * math.sqrt(times), self.kurtosis / times)

    def chance_beyond(self, gap: float) -> float:
        """Of ending at least this far from expectation, on either side."""
        if not self.sd:
            return float(not gap)
        sds = abs(gap) / self.sd
        return sum(share * math.erfc(sds / math.sqrt(2 * variance)) for variance, share in self._variances())

    def chance_below(self, gap: float) -> float:
        """Of ending below expectation plus this."""
        tail = self.chance_beyond(gap) / 2
        return tail if gap < 0 else 1 - tail

    def reach(self, chance: float) -> float:
        """The gap that is passed, on one side or the other, with this chance."""
        low, high = 0.0, 3 * NormalDist().inv_cdf(1 - chance / 2) * self.sd
        for _ in range(20):
            middle = (low + high) / 2
            low, high = (middle, high) if self.chance_beyond(middle) > chance else (low, middle)
        return high

    def _variances(self) -> list[tuple[float, float]]:
        """Multiples of the mean variance, each with its chance. They are spaced evenly in their logarithms."""
        if self.kurtosis < _LEAST_KURTOSIS:
            return [(1.0, 1.0)]
        shape = 3 * (1 - _FLOOR) ** 2 / min(self.kurtosis, _MOST_KURTOSIS)
        first, last = -8 / shape - 6 / math.sqrt(shape), math.log(1 + 20 / shape + 6 / math.sqrt(shape))
        logs = [first + (last - first) * point / _POINTS for point in range(_POINTS + 1)]
        weights = [math.exp(shape * (log - math.exp(log) + 1)) for log in logs]
        total = sum(weights)
        return [
            (_FLOOR + (1 - _FLOOR) * math.exp(log), weight / total) for log, weight in zip(logs, weights, strict=True)
        ]
