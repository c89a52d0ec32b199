"""The compiled simulator. docs/simulation.md gives its model. numba and NumPy are imported only to run it."""

from trainer.simulation.flaws import Flaws
from trainer.simulation.results import CountRow, Estimate, Hourly, Simulation, Sums, difference
from trainer.simulation.simulator import (
    MAX_ROUNDS,
    BackCounting,
    SimulationCancelledError,
    SimulatorMissingError,
    is_available,
    simulate,
)
from trainer.simulation.suggestion import RampSuggestion, suggest_ramp

__all__ = [
    "MAX_ROUNDS",
    "BackCounting",
    "CountRow",
    "Estimate",
    "Flaws",
    "Hourly",
    "RampSuggestion",
    "Simulation",
    "SimulationCancelledError",
    "SimulatorMissingError",
    "Sums",
    "difference",
    "is_available",
    "simulate",
    "suggest_ramp",
]
