"""What anyone who watches the bets can see."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class Visibility(NamedTuple):
    """Over the rounds that were played.

    `correlation` is between the opening bets and the count that the ramp reads. It is None if either never varied.
    `jumps` is the share of bets that were more than double the one before, or less than half of it.
    """

    correlation: float | None
    jumps: float

    @classmethod
    def of(cls, counts: ArrayLike, bets: ArrayLike) -> "Visibility":
        """For rounds in order. A bet of 0 is a round that was not played, and no jump is to or from one."""
        all_bets = np.asarray(bets, float)
        own_counts, own_bets = np.asarray(counts, float)[all_bets > 0], all_bets[all_bets > 0]
        before, after = all_bets[:-1], all_bets[1:]
        jumped = ((after > 2 * before) | (2 * after < before)) & (before > 0) & (after > 0)
        do_vary = own_bets.size and np.ptp(own_bets) and np.ptp(own_counts)
        correlation = float(np.corrcoef(own_counts, own_bets)[0, 1]) if do_vary else None
        return cls(correlation, float(jumped.sum()) / max(own_bets.size, 1))
