"""Simulates the user beside a perfect player on the same shoes, and prices each of their flaws."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from trainer.background import cores, side_by_side
from trainer.bankroll.flat_trips import FlatTrip
from trainer.bankroll.scenario import USUAL_SEED, Outcome, Scenario
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Estimate, Simulation, Sums, paired_difference
from trainer.blackjack.simulation.risk import KELLY_RISK, SAFE_RISK, bankroll_for, risk_of_ruin
from trainer.options import Goal
from trainer.practice.catalogue.catalogue import LessonFile, lesson_with
from trainer.practice.lessons.trials import TRIALS, Trial
from trainer.progress import Progress, part_of
from trainer.readiness.findings import Bench, Doubt, Finding
from trainer.readiness.player import Player
from trainer.readiness.standards import REHEARSAL, Showing, Standard, minutes_left
from trainer.readiness.tallies import DRAWS, Draws
from trainer.simulator.expectation import Expectations

# The simulated player is only like the user. To allow for that, their errors' cost has this relative SD.
_MODEL_ERROR, _MODEL_ERROR_WITH_A_HABIT = 0.2, 0.3
# The user is dealt the same rounds as a perfect player, which cancels most luck. So fewer than the scenario's will do.
_OWN_ROUNDS, _OWN_SHARE = 30_000_000, 0.3
_LEAK_SHARE = 1 / 5  # Of those, for each run that prices one skill.
# While a standard is unmet, a run stops once its luck is this small beside the doubt that no more rounds would remove.
# The luck stays in the intervals. Once all are met, "ready" turns on the figures, so every round is played.
_OWN_LUCK, _LEAK_LUCK = 1 / 4, 1 / 2
_OWN_LUCK_IF_MISSED = 1 / 3  # A missed standard has settled the verdict. This widens the interval by a twentieth.
_HOUSE_EDGE = 0.006  # About what is lost of bets that do not follow the count.
_SEED = 1  # The same draws each time, so that the report moves only when the user's play does.
_BAR_MARKS = (0, 0.3, 0.8, 0.9, 1)  # Between the steps of a first report.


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
    """One player's hour, in money. `ev_per_round` is in units, with the simulation's error alone.

    With no bankroll there is no `risk`. No bankroll is `needed` for a player who loses, since none would last.
    """

    win: Range
    sd: float
    risk: Range | None
    needed: float | None
    ev_per_round: Estimate
    total: Sums

    @classmethod
    def of(cls, outcome: Outcome, ev_per_round: Estimate, win: Range) -> "Prospect":
        """`outcome` gives the swings and the pace. Its own win is luckier or unluckier than `ev_per_round`."""
        scenario, total, risk = outcome.scenario, outcome.simulation.total, None
        total = total._replace(net=ev_per_round.value * total.rounds)
        if (bankroll := scenario.bankroll_units) is not None:
            value, high, low = (risk_of_ruin(each / outcome.hourly_money, total.variance, bankroll) for each in win)
            risk = Range(value, low, high)
        units = bankroll_for(total.mean, total.variance, SAFE_RISK) if total.mean > 0 else None
        return cls(win, outcome.hourly_sd.value, risk, units and units * float(scenario.game.bet), ev_per_round, total)

    @property
    def is_overbet(self) -> bool:
        return self.risk is not None and self.risk.value > KELLY_RISK

    @property
    def may_be_overbet(self) -> bool:
        return self.risk is not None and self.risk.high > KELLY_RISK

    def document(self) -> dict[str, Any]:
        return {
            "win_per_hour": self.win._asdict(), "sd_per_hour": self.sd,
            "risk_of_ruin": self.risk and self.risk._asdict(), "bankroll_needed": self.needed,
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
    """Until every skill has enough answers the user is not simulated, and `perfect` is given only if it loses."""

    scenario: Scenario
    player: Player
    perfect: Prospect | None = None
    you: Prospect | None = None
    leaks: Sequence[Leak] = ()
    notice: str = ""
    index_set: str = ""

    @property
    def verdict(self) -> Readiness:
        """A flat bettor expects to lose, so is judged by the standards, and by whether their money lasts a trip."""
        if self.scenario.goal is Goal.BASIC:
            if self.standards(Showing.MISSED):
                return Readiness.NOT_READY
            if self.unmet:
                return Readiness.NOT_ENOUGH_DATA
            trip, bankroll = self.flat_trip, self.scenario.bankroll
            return Readiness.UNDERFUNDED if trip and bankroll and bankroll < trip.needed else Readiness.READY
        if self.scenario.shuffling_machine or (self.perfect and self.perfect.win.high <= 0):
            return Readiness.UNBEATABLE
        if not (self.perfect and self.you):
            has_failed = any(standard.name == REHEARSAL for standard in self.standards(Showing.MISSED))
            return Readiness.NOT_READY if has_failed else Readiness.NOT_ENOUGH_DATA
        if self.you.win.high < 0 or self.standards(Showing.MISSED):
            return Readiness.NOT_READY
        if self.standards(Showing.UNTESTED):
            return Readiness.NOT_ENOUGH_DATA
        if self.you.win.low <= 0:
            return Readiness.TOO_CLOSE
        if self.you.is_overbet:
            return Readiness.UNDERFUNDED
        return Readiness.TOO_CLOSE if self.you.may_be_overbet else Readiness.READY

    @property
    def flat_trip(self) -> FlatTrip | None:
        prospect = self.you or self.perfect
        return FlatTrip.of(prospect.win.value, prospect.sd) if prospect else None

    @property
    def trial(self) -> Trial:
        return TRIALS[self.scenario.goal]

    @property
    def ready_until(self) -> date | None:
        """The day on which "ready" lapses."""
        rehearsal = self.player.rehearsal
        return rehearsal.until if rehearsal and self.verdict is Readiness.READY else None

    @property
    def unmet(self) -> list[Standard]:
        """What is missed and then what is untested, with the rehearsal last, since the rest say when to sit it."""
        unmet = [*self.standards(Showing.MISSED), *self.standards(Showing.UNTESTED)]
        return sorted(unmet, key=lambda standard: standard.name == REHEARSAL)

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
        if (rounds := self.player.table_rounds) < (needed := self.trial.table_rounds):
            needs.append({"skill": "table", "lesson": self.trial.table, "answers": rounds, "needed": needed})
        return {
            "verdict": self.verdict,
            "ready_until": self.ready_until and self.ready_until.isoformat(),
            "minutes_left": minutes_left(self.unmet),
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


def remedy_keys(standard: Standard, player: Player) -> dict[str, Any]:
    """Those of a drill made for the user, where that would meet the standard sooner than its usual lesson."""
    finding = next((each for each in player.findings if each.skill.title == standard.name), None)
    return leak_keys(finding) if finding and finding.lesson == standard.lesson else {}


def leak_keys(finding: Finding) -> dict[str, Any]:
    keys = finding.drill_keys() if finding.is_enough and not finding.is_clean else {}
    return keys if keys.get("cells") else {}


def lesson_for(standard: Standard, player: Player) -> LessonFile:
    """For a standard that has a lesson."""
    return lesson_with(standard.lesson, remedy_keys(standard, player))


def remedy(finding: Finding) -> LessonFile:
    """The lesson that supplies a skill's answers, or mends its leak."""
    return lesson_with(finding.lesson, leak_keys(finding))


def _run(scenario: Scenario, progress: Progress, flaws: Flaws | None = None) -> Outcome:
    """One that does not depend on the user's answers, and so serves every later report."""
    return scenario.run(progress, flaws, keep=scenario.seed == USUAL_SEED and scenario.threads is None)


def _may_stop(player: Player) -> bool:
    return not all(standard.met for standard in player.standards)


def assess(player: Player, scenario: Scenario, progress: Progress | None = None) -> Report:
    """`scenario` must have a seed, which all the players share."""
    if scenario.counts_in_vain:
        return Report(scenario, player)
    if player.lacking and scenario.goal is Goal.BASIC:
        return Report(scenario, player, _perfect_prospect(scenario.run(progress)))
    if player.lacking:
        return Report(scenario, player, _if_unbeatable(scenario, progress))
    own = replace(scenario, rounds=min(scenario.rounds, max(_OWN_ROUNDS, round(scenario.rounds * _OWN_SHARE))))
    brief = replace(scenario, rounds=max(round(own.rounds * _LEAK_SHARE), 1))
    for_perfect, for_leaks, for_beside, for_own = (part_of(progress, *ends) for ends in pairwise(_BAR_MARKS))
    perfect = you = _run(scenario, for_perfect)
    best = ev = perfect.simulation.ev_per_round
    chance = np.random.default_rng(_SEED)
    leaks, doubt = _price_leaks(player, perfect, brief, chance, for_leaks)
    if player.flaws != Flaws():
        beside = (perfect if own == scenario else _run(own, for_beside)).simulation.chunks
        luck_allowed = _OWN_LUCK_IF_MISSED if Report(scenario, player).standards(Showing.MISSED) else _OWN_LUCK

        def is_enough(so_far: Sequence[Sums]) -> bool:
            cost = paired_difference(beside, so_far)
            lasting_doubt = math.hypot(best.error, doubt.std(), _MODEL_ERROR * cost.value)
            return cost.error <= luck_allowed * lasting_doubt

        you = own.run(for_own, player.flaws, is_enough=is_enough if _may_stop(player) else None)
        cost = paired_difference(beside, you.simulation.chunks)
        ev = Estimate(best.value - cost.value, math.hypot(best.error, cost.error))
    for_own(1)
    own_win = _own_win(player, ev, perfect.simulation, doubt, chance)
    return Report(
        scenario,
        player,
        _perfect_prospect(perfect),
        Prospect.of(you, ev, Range(*(each * you.hourly_money for each in own_win))),
        sorted(leaks, key=lambda leak: (-leak.at_equal_risk.value, -leak.at_equal_risk.high)),
        perfect.simulation.notice,
        perfect.simulation.index_set,
    )


def _perfect_prospect(outcome: Outcome) -> Prospect:
    win = outcome.hourly_win
    return Prospect.of(outcome, outcome.simulation.ev_per_round, Range(win.value, *win.interval))


def _if_unbeatable(scenario: Scenario, progress: Progress | None) -> Prospect | None:
    """Nobody should practise for hours before they are told. A game that plainly wins is not waited for."""
    perfect = _perfect_prospect(scenario.run_until(lambda outcome: outcome.least_win > 0, progress))
    return perfect if perfect.win.high <= 0 else None


def _price_leaks(
    player: Player, perfect: Outcome, brief: Scenario, chance: Generator, progress: Progress
) -> tuple[list[Leak], Draws]:
    """Each skill's leak, and draws of what all the doubt about them adds to the loss, in units a round."""
    baseline, total = _run(brief, part_of(progress, 0, 0)).simulation.chunks, perfect.simulation.total
    expectations = Expectations(brief.game, brief.table, _SEED)

    def price(finding: Finding, chance: Generator, progress: Progress) -> tuple[Leak, Doubt]:
        def loss_of(flaws: Flaws) -> float:
            return paired_difference(baseline, _run(brief, part_of(progress, 0, 0), flaws).simulation.chunks).value

        def is_enough(so_far: Sequence[Sums]) -> bool:
            loss = paired_difference(baseline, so_far)
            return loss.error <= _LEAK_LUCK * float(doubt.beside(loss.value).loss.std())

        progress(0)
        expected_of = partial(expectations.wins_and_swings, progress=part_of(progress, 0, 0))
        doubt = finding.doubt(Bench(chance, total.bet / total.rounds, loss_of, expected_of))
        alone = baseline
        if not finding.is_clean:
            flaws = Flaws(**finding.flaws())
            alone = brief.run(progress, flaws, is_enough=is_enough if _may_stop(player) else None).simulation.chunks
        progress(1)
        loss = paired_difference(baseline, alone)
        swing = math.sqrt(Sums.of(alone).variance / (Sums.of(baseline[: len(alone)]).variance or 1))
        doubt = doubt.beside(loss.value)
        return _leak(finding, loss, swing, doubt, perfect, chance), doubt

    # One skill's sums in Python are done while the kernel plays another's. Each has draws of its own.
    jobs = [partial(price, finding, chance.spawn(1)[0]) for finding in player.findings]
    priced = side_by_side(jobs, brief.threads or cores(), progress)
    return [leak for leak, _ in priced], sum((doubt.loss for _, doubt in priced), np.zeros(DRAWS))


def _own_win(player: Player, ev: Estimate, perfect: Simulation, doubt: Draws, chance: Generator) -> Range:
    """In units a round."""
    best, total = perfect.ev_per_round, perfect.total
    cost = abs(best.value - ev.value)
    model_error = _MODEL_ERROR_WITH_A_HABIT if player.habits else _MODEL_ERROR
    draws = chance.normal(*ev, DRAWS) - doubt + chance.normal(0, model_error * cost, DRAWS)
    win = _range(ev.value, draws)
    if player.is_seen_whole:
        return win
    # Tiredness, a fuller table or a habit that is not simulated usually costs little. At worst it undoes the counting.
    unseen = chance.random(DRAWS) ** 2 * (max(best.value, 0) + _HOUSE_EDGE * total.bet / total.rounds)
    return win._replace(low=_range(ev.value, draws - unseen).low)


def _leak(finding: Finding, loss: Estimate, swing: float, doubt: Doubt, perfect: Outcome, chance: Generator) -> Leak:
    """`loss` is in units a round, and `swing` is the SD with this flaw over that of perfect play."""
    money, best = perfect.hourly_money, perfect.hourly_win.value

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
