"""What a trip of so many hours can bring, in money."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.bankroll.scenario import USUAL_RISK, Outcome, Scenario
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Sums
from trainer.errors import InputError
from trainer.progress import Progress, in_parts
from trainer.simulator.running import job_of
from trainer.text.hours import checked_hours
from trainer.text.spellings import format_money, format_share

if TYPE_CHECKING:
    from trainer.simulator.trips import Trips

USUAL_HOURS = 20
_HAIR = 1e-6  # More than the error of turning units into money.
_MOST_EXPENSES = 10**9
_LEAST_RISK = Fraction(1, 1000)  # Rarer trips are too few among those played.

Itinerary = tuple[tuple[str, float], ...]  # Each saved game, with the hours at it.


@dataclass(frozen=True)
class TripTerms:
    """`bankroll` is the money taken along. None takes the whole bankroll."""

    hours: float = USUAL_HOURS
    bankroll: Fraction | None = None
    risk: Fraction = USUAL_RISK
    expenses: Fraction | None = None  # Paid from other money than the bankroll.
    itinerary: Itinerary | None = None  # Its hours then stand for `hours`.

    def __post_init__(self) -> None:
        if self.itinerary:
            object.__setattr__(self, "hours", sum(hours for _, hours in self.itinerary))
        checked_hours(self.hours)
        if self.bankroll is not None and self.bankroll <= 0:
            raise InputError("a trip bankroll must be more than nothing")
        if self.expenses is not None and not 0 <= self.expenses <= _MOST_EXPENSES:
            raise InputError(f"a trip's expenses go from nothing to {format_money(_MOST_EXPENSES)}")
        if not _LEAST_RISK <= self.risk < 1:
            raise InputError(f"a trip's risk must be at least {format_share(_LEAST_RISK)} and under 100%")


class Leg(NamedTuple):
    """The hours at one game, with their win and SD. `game` is a saved game's name, on a trip over several."""

    game: str
    hours: float
    win: float
    sd: float


@dataclass(frozen=True)
class Trip:
    """`bankroll` is the money taken along, if it is known."""

    terms: TripTerms
    bankroll: Fraction | None
    legs: Sequence[Leg]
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
        """`total` is that of a long simulation of the same player, which gives the win and the SD."""
        from trainer.simulator.trips import play_trips

        job, unit = job_of(scenario.game, scenario.table, scenario.seed or 0, flaws), float(scenario.game.bet)
        rounds = total.rounds_in(terms.hours * scenario.rounds_per_hour)
        played = play_trips(job, max(round(rounds), 1), total.mean, progress or (lambda _: None))
        leg = Leg("", terms.hours, total.mean * rounds * unit, math.sqrt(total.variance * rounds) * unit)
        return cls(terms, terms.bankroll or scenario.bankroll, [leg], played.times(unit))

    @classmethod
    def over(
        cls, stays: Sequence[tuple[str, float, Outcome]], terms: TripTerms, progress: Progress | None = None
    ) -> "Trip":
        """Each stay is a game's name, the hours at it and its simulation. They are played in order, from one purse."""
        parts = [
            cls.of(outcome, replace(terms, hours=hours, itinerary=None), step)
            for (_, hours, outcome), step in zip(stays, in_parts(progress, len(stays)), strict=True)
        ]
        played, hours = parts[0].played, parts[0].terms.hours
        for part in parts[1:]:
            hours += part.terms.hours
            played = played.then(part.played, part.terms.hours / hours)
        legs = [part.legs[0]._replace(game=name) for (name, *_), part in zip(stays, parts, strict=True)]
        return cls(replace(terms, hours=hours), parts[0].bankroll, legs, played)

    @property
    def win(self) -> float:
        return sum(leg.win for leg in self.legs)

    def win_by(self, moment: float) -> float:
        """What is expected once this share of the time has gone."""
        hours, win = moment * self.terms.hours, 0.0
        for leg in self.legs:
            win, hours = win + leg.win * min(max(hours / leg.hours, 0), 1), hours - leg.hours
        return win

    @property
    def sd(self) -> float:
        return math.hypot(*(leg.sd for leg in self.legs))

    @property
    def net(self) -> float:
        """The expected win, less the expenses."""
        return self.win - float(self.terms.expenses or 0)

    @property
    def risk(self) -> float | None:
        return None if self.bankroll is None else self.played.risk(float(self.bankroll) - _HAIR)

    @property
    def cash_needed(self) -> float:
        """Enough to make every bet, double, split and insurance, on all but the risk's share of trips."""
        return math.ceil(self.played.cash_for(float(self.terms.risk)) - _HAIR)

    def document(self) -> dict[str, Any]:
        return {
            "hours": self.terms.hours,
            "bankroll": None if self.bankroll is None else float(self.bankroll),
            "win": self.win,
            "sd": self.sd,
            "chance_of_loss": self.played.chance_of_loss,
            "risk": self.risk,
            "cash_needed": self.cash_needed,
            "expenses": float(self.terms.expenses or 0),
            "net": self.net,
            "pays": self.net > 0,
            "legs": [leg._asdict() for leg in self.legs if leg.game],
        }
