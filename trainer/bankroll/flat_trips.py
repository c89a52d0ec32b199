"""What a flat bettor's trip costs, and whether their money lasts it. No bankroll lasts them for ever."""

import math
from typing import NamedTuple

from trainer.bankroll.trips import USUAL_HOURS
from trainer.blackjack.simulation.risk import KELLY_RISK, bankroll_within, risk_within, round_up

_NINE_IN_TEN = 1.645  # Standard deviations either side. Flat bets add up to a normal curve.


class FlatTrip(NamedTuple):
    """In money, over `USUAL_HOURS`."""

    win: float
    sd: float

    @classmethod
    def of(cls, hourly_win: float, hourly_sd: float) -> "FlatTrip":
        return cls(USUAL_HOURS * hourly_win, math.sqrt(USUAL_HOURS) * hourly_sd)

    def times(self, factor: float) -> "FlatTrip":
        return FlatTrip(self.win * factor, self.sd * factor)

    @property
    def nine_in_ten(self) -> tuple[float, float]:
        return self.win - _NINE_IN_TEN * self.sd, self.win + _NINE_IN_TEN * self.sd

    def risk(self, bankroll: float) -> float:
        return risk_within(self.win, self.sd, bankroll)

    @property
    def needed(self) -> int:
        """The least bankroll that carries it: one that runs the risk that is allowed a counter."""
        return round_up(bankroll_within(self.win, self.sd, KELLY_RISK))
