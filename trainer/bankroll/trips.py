"""What a trip of so many hours can bring, in money."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from trainer.bankroll.scenario import USUAL_RISK, Outcome, Scenario
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Sums
from trainer.errors import InputError
from trainer.progress import Progress
from trainer.simulator.running import job_of
from trainer.text.hours import checked_hours
from trainer.text.spellings import format_share

if TYPE_CHECKING:
    from trainer.simulator.trips import Trips

USUAL_HOURS = 20
_LEAST_RISK = Fraction(1, 1000)  # Rarer trips are too few among those played.


@dataclass(frozen=True)
class TripTerms:
    """`bankroll` is the money taken along. None takes the whole bankroll."""

    hours: float = USUAL_HOURS
    bankroll: Fraction | None = None
    risk: Fraction = USUAL_RISK

    def __post_init__(self) -> None:
        checked_hours(self.hours)
        if self.bankroll is not None and self.bankroll <= 0:
            raise InputError("a trip bankroll must be more than nothing")
        if not _LEAST_RISK <= self.risk < 1:
            raise InputError(f"a trip's risk must be at least {format_share(_LEAST_RISK)} and under 100%")


@dataclass(frozen=True)
class Trip:
    """`total` is that of a long simulation of the same player, which gives the win and the SD."""

    scenario: Scenario
    total: Sums
    terms: TripTerms
    played: "Trips"

    @classmethod
    def of(cls, outcome: Outcome, terms: TripTerms, progress: Progress | None = None) -> "Trip":
        """Played perfectly."""
        scenario = replace(outcome.scenario, seed=outcome.simulation.seed)
        return cls.with_flaws(scenario, outcome.simulation.total, Flaws(), terms, progress)

    @classmethod
    def with_flaws(
        cls, scenario: Scenario, total: Sums, flaws: Flaws, terms: TripTerms, progress: Progress | None = None
    ) -> "Trip":
        from trainer.simulator.trips import play_trips

        job = job_of(scenario.game, scenario.table, scenario.seed or 0, flaws)
        rounds = max(round(total.rounds_in(terms.hours * scenario.rounds_per_hour)), 1)
        return cls(scenario, total, terms, play_trips(job, rounds, total.mean, progress or (lambda _: None)))

    @property
    def unit(self) -> float:
        return float(self.scenario.game.bet)

    @property
    def bankroll(self) -> Fraction | None:
        return self.terms.bankroll or self.scenario.bankroll

    @property
    def rounds(self) -> float:
        return self.total.rounds_in(self.terms.hours * self.scenario.rounds_per_hour)

    @property
    def win(self) -> float:
        return self.total.mean * self.rounds * self.unit

    @property
    def sd(self) -> float:
        return math.sqrt(self.total.variance * self.rounds) * self.unit

    @property
    def risk(self) -> float | None:
        return None if self.bankroll is None else self.played.risk(float(self.bankroll) / self.unit)

    @property
    def cash_needed(self) -> float:
        """Enough to make every bet, double, split and insurance, on all but the risk's share of trips."""
        return math.ceil(self.played.cash_for(float(self.terms.risk)) * self.unit)

    def course_at(self, share: float) -> list[float]:
        return [units * self.unit for units in self.played.course_at(share)]

    def usual_loser(self) -> list[float]:
        return [units * self.unit for units in self.played.usual_loser()]

    def document(self) -> dict[str, float | None]:
        return {
            "hours": self.terms.hours,
            "bankroll": None if self.bankroll is None else float(self.bankroll),
            "win": self.win,
            "sd": self.sd,
            "chance_of_loss": self.played.chance_of_loss,
            "risk": self.risk,
            "cash_needed": self.cash_needed,
        }
