"""What to simulate, as a front end asks for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from trainer.app.figures import SimulatedGame
from trainer.app.user import Choices, settings_for
from trainer.bankroll.scenario import USUAL_SEED, Scenario
from trainer.simulator.running import MAX_ROUNDS

# Some fields of `RampTerms` or of `TripTerms`, by name. The others have their usual values.
Terms = Mapping[str, Any]
_MORE = 4  # Four times the rounds halve each error.


@dataclass(frozen=True)
class SimRequest:
    """By default, the usual run of the game in use."""

    choices: Choices = field(default_factory=dict)
    rounds: int | None = None
    seed: int | None = USUAL_SEED  # None deals fresh shoes.
    threads: int | None = None
    has_limits: bool = True  # False bets the ramp's units as they stand.
    suggest: Terms | None = None  # With terms, the game is bet by a ramp that is found for them.


def scenario_of(request: SimRequest) -> Scenario:
    settings = settings_for(request.choices)
    return Scenario.of(settings, request.rounds, seed=request.seed, threads=request.threads, limits=request.has_limits)


def game_asked_for(request: SimRequest) -> SimulatedGame:
    """To show while it is simulated."""
    return SimulatedGame.of(scenario_of(request))


def has_bankroll(request: SimRequest) -> bool:
    return scenario_of(request).bankroll is not None


def with_more_rounds(request: SimRequest) -> SimRequest:
    return replace(request, rounds=min(scenario_of(request).rounds * _MORE, MAX_ROUNDS))
