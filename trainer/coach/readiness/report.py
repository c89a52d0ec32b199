"""Simulates the user beside a perfect player on the same shoes, and prices each of their flaws."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from trainer.blackjack.game import Progress
from trainer.blackjack.outlook import KELLY_RISK, risk_of_ruin
from trainer.blackjack.simulation import Estimate, Flaws, Sums, difference
from trainer.blackjack.simulation.expectation import expected_results
from trainer.catalogue.catalogue import LessonFile, find_lesson
from trainer.catalogue.reading import validate_lesson
from trainer.coach.readiness.findings import TABLE_LESSON, Bench, Doubt, Finding
from trainer.coach.readiness.player import Player
from trainer.coach.readiness.standards import TABLE_ROUNDS, Showing, Standard
from trainer.coach.readiness.tallies import DRAWS, Draws
from trainer.scenario import Outcome, Scenario

ROUNDS = 60_000_000
# The same shoes each time, so that the report moves only when the user's play does.
SEED = 1

# The simulated player is only like the user. To allow for that, their errors' cost has this relative SD.
_MODEL_ERROR = 0.1
_LEAK_SHARE = 1 / 8  # Of the rounds, for each run that prices one skill.
_RUNS_FOR_A_LEAK = 2  # About; it only paces the progress bar.


class Readiness(StrEnum):
    NOT_ENOUGH_DATA = "not-enough-data"
    UNBEATABLE = "unbeatable"
    NOT_READY = "not-ready"
    TOO_CLOSE = "too-close"
    UNDERFUNDED = "underfunded"
    READY = "ready"


class Range(NamedTuple):
    """A best estimate and its 95% interval, which need not be centred on it."""

    value: float
    low: float
    high: float


class Prospect(NamedTuple):
    """One player's hour, in money. `ev_per_round` is in units, with the simulation's error alone."""

    win: Range
    sd: float
    risk: Range
    ev_per_round: Estimate
    total: Sums

    @classmethod
    def of(cls, outcome: Outcome, win: Range) -> "Prospect":
        scenario, variance = outcome.scenario, outcome.simulation.total.variance
        risk, high, low = (
            risk_of_ruin(each / scenario.hourly_money, variance, scenario.bankroll_units) for each in win
        )
        return cls(
            win,
            outcome.hourly_sd.value,
            Range(risk, low, high),
            outcome.simulation.ev_per_round,
            outcome.simulation.total,
        )

    def document(self) -> dict[str, Any]:
        return {
            "win_per_hour": self.win._asdict(), "sd_per_hour": self.sd, "risk_of_ruin": self.risk._asdict(),
            "ev_per_round": self.ev_per_round.value, "standard_error": self.ev_per_round.error,
        }  # fmt: skip


class Leak(NamedTuple):
    """In money an hour.

    `cost` is the plain fall in the win, and is below zero for a mistake that raises the bets. `at_equal_risk` is the
    fall once all bets are scaled to swing as much as a perfect player's do.
    """

    finding: Finding
    cost: Range
    at_equal_risk: Range


@dataclass(frozen=True)
class Report:
    """Until every skill has enough answers there is no simulation: no prospects and no leaks."""

    scenario: Scenario
    player: Player
    perfect: Prospect | None = None
    you: Prospect | None = None
    leaks: Sequence[Leak] = ()
    notice: str = ""
    index_set: str = ""

    @property
    def verdict(self) -> Readiness:
        if not (self.perfect and self.you):
            return Readiness.NOT_ENOUGH_DATA
        if self.perfect.win.high <= 0:
            return Readiness.UNBEATABLE
        if self.you.win.high < 0 or self.standards(Showing.MISSED):
            return Readiness.NOT_READY
        if self.standards(Showing.UNTESTED):
            return Readiness.NOT_ENOUGH_DATA
        if self.you.win.low <= 0:
            return Readiness.TOO_CLOSE
        return Readiness.UNDERFUNDED if self.you.risk.value > KELLY_RISK else Readiness.READY

    def standards(self, showing: Showing) -> list[Standard]:
        return [standard for standard in self.player.standards if standard.showing is showing]

    def document(self) -> dict[str, Any]:
        def about(finding: Finding) -> dict[str, Any]:
            return {"skill": finding.skill.id, "lesson": finding.lesson, "answers": finding.answers}

        def about_leak(leak: Leak) -> dict[str, Any]:
            return about(leak.finding) | {
                "habit": None if leak.finding.is_clean else leak.finding.describe(),
                "cost_per_hour": leak.cost._asdict(),
                "cost_at_equal_risk": leak.at_equal_risk._asdict(),
            }

        needs = [about(finding) | {"needed": finding.needed} for finding in self.player.lacking]
        if (rounds := self.player.table_rounds) < TABLE_ROUNDS:
            needs.append({"skill": "table", "lesson": TABLE_LESSON, "answers": rounds, "needed": TABLE_ROUNDS})
        return {
            "verdict": self.verdict,
            "needs": needs,
            "standards": [
                {"name": each.name, "met": each.met, "detail": each.detail, "lesson": each.lesson}
                for each in self.player.standards
            ],
            "perfect": self.perfect and self.perfect.document(),
            "you": self.you and self.you.document(),
            "leaks": list(map(about_leak, self.leaks)),
            "rates": {
                name: figure
                for finding in self.player.findings
                if finding.is_enough
                for name, figure in finding.figures().items()
            },
            "timed_out": self.player.timed_out,
            "index_set": self.index_set or None,
            "rounds": self.scenario.rounds,
            "seed": self.scenario.seed,
        }


def remedy(finding: Finding) -> LessonFile:
    """The lesson that supplies a skill's answers, or mends its leak."""
    entry = find_lesson(finding.lesson)
    keys = finding.drill_keys() if finding.is_enough and not finding.is_clean else {}
    return LessonFile(entry.path.with_stem("costliest-cells"), validate_lesson(keys)) if keys.get("cells") else entry


class _Runs:
    """Simulations that share one progress bar."""

    def __init__(self, planned: float, progress: Progress | None) -> None:
        self._planned, self._progress = planned, progress
        self._done = 0

    def tell(self, rounds: float = 0) -> None:
        if self._progress:
            self._progress(min((self._done + rounds) / self._planned, 1))

    def run(self, scenario: Scenario, flaws: Flaws | None = None) -> Outcome:
        outcome = scenario.run(lambda share: self.tell(share * scenario.rounds), flaws)
        self._done += scenario.rounds
        return outcome


def assess(player: Player, scenario: Scenario, progress: Progress | None = None) -> Report:
    """`scenario` must have a seed, which all the players share."""
    if player.lacking:
        return Report(scenario, player)
    brief = replace(scenario, rounds=max(round(scenario.rounds * _LEAK_SHARE), 1))
    is_flawed = player.flaws != Flaws()
    planned = (1 + is_flawed) * scenario.rounds + _RUNS_FOR_A_LEAK * len(player.findings) * brief.rounds
    runs, chance = _Runs(planned, progress), np.random.default_rng(SEED)
    perfect = runs.run(scenario)
    you = runs.run(scenario, player.flaws) if is_flawed else perfect
    baseline, total = runs.run(brief).simulation, perfect.simulation.total
    bench = Bench(
        chance,
        average_bet=total.bet / total.rounds,
        loss_of=lambda flaws: difference(baseline, runs.run(brief, flaws).simulation).value,
        expected_of=lambda players: np.array(
            expected_results(
                scenario.game, players, seats=scenario.seats, walk=scenario.walk, seed=SEED, between=runs.tell
            )
        ),
    )
    leaks, doubt_about_win = [], np.zeros(DRAWS)
    for finding in player.findings:
        standalone = baseline if finding.is_clean else runs.run(brief, Flaws(**finding.flaws())).simulation
        loss = difference(baseline, standalone)
        swing = standalone.sd_per_round.value / (baseline.sd_per_round.value or 1)
        doubt = finding.doubt(bench, loss.value)
        leaks.append(_leak(finding, loss, swing, doubt, perfect, chance))
        doubt_about_win += doubt.loss * scenario.hourly_money
    doubt_about_win += chance.normal(0, _MODEL_ERROR * abs(perfect.hourly_win.value - you.hourly_win.value), DRAWS)
    return Report(
        scenario,
        player,
        Prospect.of(perfect, Range(perfect.hourly_win.value, *perfect.hourly_win.interval)),
        Prospect.of(you, _range(you.hourly_win.value, chance.normal(*you.hourly_win, DRAWS) - doubt_about_win)),
        sorted(leaks, key=lambda leak: (-leak.at_equal_risk.value, -leak.at_equal_risk.high)),
        perfect.simulation.notice,
        perfect.simulation.index_set,
    )


def _leak(finding: Finding, loss: Estimate, swing: float, doubt: Doubt, perfect: Outcome, chance: Generator) -> Leak:
    """`loss` is in units a round, and `swing` is the SD with this flaw over that of perfect play."""
    money, best = perfect.scenario.hourly_money, perfect.hourly_win.value

    def at_equal_risk(cost: Any, swing: Any) -> Any:
        # No size of bet makes a losing game safe, so a loss is left as it is.
        win = best - cost
        return np.maximum(best - np.where(win > 0, win / np.maximum(swing, 1e-9), win), 0)

    cost, costs = loss.value * money, (chance.normal(*loss, DRAWS) + doubt.loss) * money
    equal = 0.0 if finding.is_clean else float(at_equal_risk(cost, swing))
    return Leak(finding, _range(cost, costs), _range(equal, at_equal_risk(costs, swing * doubt.swing)))


def _range(value: float, draws: Draws) -> Range:
    low, high = np.quantile(draws, (0.025, 0.975))
    return Range(value, min(float(low), value), max(float(high), value))
