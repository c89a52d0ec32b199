"""The chance of a bankroll reaching a sum before it is all lost."""

import math
from fractions import Fraction
from typing import NamedTuple

from trainer.bankroll.scenario import Outcome, Scenario
from trainer.blackjack.simulation.results import Estimate
from trainer.errors import InputError
from trainer.progress import Progress, part_of
from trainer.simulator.running import job_of
from trainer.text.spellings import format_money

_MOST = 10**12


class Target(NamedTuple):
    """`hours` is the average for those who get there, and None if no one did."""

    bankroll: Fraction
    money: Fraction
    chance: Estimate
    hours: float | None

    @classmethod
    def of(cls, outcome: Outcome, money: Fraction, progress: Progress | None = None) -> "Target":
        from trainer.simulator.targets import chance_by_formula, race  # These bring NumPy.
        from trainer.simulator.trips import TRIPS

        scenario, total, win = outcome.scenario, outcome.simulation.total, outcome.simulation.ev_per_round
        bankroll = check_target(scenario, money)
        if not total.variance:
            raise InputError("no round was played, so the bankroll never moves")
        ends = float(bankroll / scenario.game.bet), float(money / scenario.game.bet)
        job = job_of(scenario.game, scenario.table, outcome.simulation.seed)
        chance, rounds = race(job, *ends, total.mean, total.variance, part_of(progress, 0, 1))
        low, high = (float(chance_by_formula(win.value + by, total.variance, *ends)) for by in (-win.error, win.error))
        error = math.hypot((high - low) / 2, math.sqrt(chance * (1 - chance) / TRIPS))
        return cls(bankroll, money, Estimate(chance, error), rounds and rounds / outcome.rounds_per_hour)


def check_target(scenario: Scenario, money: Fraction) -> Fraction:
    """Gives the bankroll."""
    if scenario.bankroll is None:
        raise InputError("a target is reached from a bankroll, and you have given none; give one first")
    if money <= scenario.bankroll:
        bankroll = format_money(scenario.bankroll)
        raise InputError(f"a target is the sum that your bankroll grows to, so it must be more than {bankroll}")
    if money > _MOST:
        raise InputError(f"a target goes up to {format_money(_MOST)}")
    return scenario.bankroll
