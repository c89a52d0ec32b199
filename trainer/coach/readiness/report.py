"""Simulates the user beside a perfect player on the same shoes, and prices each of their flaws."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from trainer.coach.readiness.findings import DRAWS, Draws, Finding
from trainer.coach.readiness.misplays import Misplays
from trainer.coach.readiness.player import Player
from trainer.coach.readiness.study import Cancelled, Outcome, Study
from trainer.lessons.catalogue import Entry, find_lesson
from trainer.practice.kinds.basic_strategy import NO_CHOICE, around
from trainer.practice.reading import validate_lesson
from trainer.simulation import Estimate, Flaws, difference
from trainer.simulation.results import risk_of_ruin
from trainer.table import Progress

ROUNDS = 60_000_000
# The same shoes each time, so that the report moves only when the user's play does.
SEED = 1
# The risk of betting the full Kelly amount and never resizing. Above it, the bets are too large for the bankroll.
KELLY_RISK = 0.135

_PROBE_SHARE = 1 / 5
_CELLS_DRILLED = 8


class Verdict(StrEnum):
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

    @classmethod
    def of(cls, outcome: Outcome, win: Range) -> "Prospect":
        study, variance = outcome.study, outcome.simulation.total.variance
        risk, high, low = (risk_of_ruin(each / study.hourly_money, variance, study.bankroll_units) for each in win)
        return cls(win, outcome.hourly_sd.value, Range(risk, low, high), outcome.simulation.ev_per_round)

    def document(self) -> dict[str, Any]:
        return {
            "win_per_hour": self.win._asdict(), "sd_per_hour": self.sd, "risk_of_ruin": self.risk._asdict(),
            "ev_per_round": self.ev_per_round.value, "standard_error": self.ev_per_round.error,
        }  # fmt: skip


class Leak(NamedTuple):
    """`cost` is money an hour. It is below zero for a mistake that raises the bets, and with them the risk."""

    finding: Finding
    cost: Range


@dataclass(frozen=True)
class Report:
    """With too little data there is no simulation: no prospects and no leaks."""

    study: Study
    player: Player
    perfect: Prospect | None = None
    you: Prospect | None = None
    leaks: Sequence[Leak] = ()
    notice: str = ""

    @property
    def verdict(self) -> Verdict:
        if not (self.perfect and self.you):
            return Verdict.NOT_ENOUGH_DATA
        if self.perfect.win.high <= 0:
            return Verdict.UNBEATABLE
        if self.you.win.high < 0:
            return Verdict.NOT_READY
        if self.you.win.low <= 0:
            return Verdict.TOO_CLOSE
        return Verdict.UNDERFUNDED if self.you.risk.value > KELLY_RISK else Verdict.READY

    def document(self) -> dict[str, Any]:
        def about(finding: Finding) -> dict[str, Any]:
            return {"skill": finding.skill.id, "lesson": finding.skill.lesson, "answers": finding.answers}

        return {
            "verdict": self.verdict,
            "needs": [about(finding) | {"needed": finding.skill.needed} for finding in self.player.lacking],
            "perfect": self.perfect and self.perfect.document(),
            "you": self.you and self.you.document(),
            "leaks": [about(finding) | {"cost_per_hour": cost._asdict()} for finding, cost in self.leaks],
            "rates": {
                name: figure
                for finding in self.player.findings
                if finding.is_enough
                for name, figure in finding.figures().items()
            },
            "timed_out": self.player.timed_out,
            "rounds": self.study.rounds,
            "seed": self.study.seed,
        }


def remedy(finding: Finding) -> Entry:
    """The lesson that supplies a skill's answers, or mends its leak."""
    entry = find_lesson(finding.skill.lesson)
    if not (isinstance(finding, Misplays) and finding.is_enough and finding.missed):
        return entry
    cells = [record.cell for record in finding.missed[:_CELLS_DRILLED]]
    # A few cells alone would be answered without a look at the cards, so their neighbours make up the number.
    cells += [near for cell in cells for near in around(cell)]
    askable = [str(cell) for cell in dict.fromkeys(cells) if cell.row not in NO_CHOICE]
    lesson = {
        "title": "Your costliest cells", "drill": "basic-strategy", "cells": askable[:_CELLS_DRILLED], "questions": 24,
        "description": "The misplays that cost you most at your table.",
    }  # fmt: skip
    return Entry(entry.path.with_stem("costliest-cells"), validate_lesson(lesson))


def assess(
    player: Player, study: Study, progress: Progress | None = None, cancelled: Cancelled | None = None
) -> Report:
    """`study` must have a seed, which all the players share."""
    if player.lacking:
        return Report(study, player)
    probes = [finding.probes() for finding in player.findings]
    brief = replace(study, rounds=max(round(study.rounds * _PROBE_SHARE), 1))
    flawed = player.flaws != Flaws()
    planned, done = (1 + flawed) * study.rounds + (1 + sum(map(len, probes))) * brief.rounds, 0

    def run(study: Study, flaws: Flaws | None = None) -> Outcome:
        nonlocal done
        outcome = study.run(
            lambda share: progress((done + share * study.rounds) / planned) if progress else None, cancelled, flaws
        )
        done += study.rounds
        return outcome

    perfect = run(study)
    you = run(study, player.flaws) if flawed else perfect
    baseline, total = run(brief).simulation, perfect.simulation.total
    chance, leaks, doubt = np.random.default_rng(SEED), [], np.zeros(DRAWS)
    for finding, flaws in zip(player.findings, probes, strict=True):
        losses = [difference(baseline, run(brief, each).simulation) for each in flaws]
        cost = finding.cost(losses, total.bet / total.rounds, chance)
        leaks.append(
            Leak(finding, _range(cost.loss.times(study.hourly_money), cost.doubt * study.hourly_money, chance))
        )
        doubt += cost.doubt * study.hourly_money
    return Report(
        study,
        player,
        Prospect.of(perfect, Range(perfect.hourly_win.value, *perfect.hourly_win.interval)),
        Prospect.of(you, _range(you.hourly_win, -doubt, chance)),
        sorted(leaks, key=lambda leak: (-leak.cost.value, -leak.cost.high)),
        perfect.simulation.notice,
    )


def _range(estimate: Estimate, doubt: Draws, chance: Generator) -> Range:
    """The simulation's error and the doubt about the user's rates, together."""
    low, high = np.quantile(chance.normal(estimate.value, estimate.error, DRAWS) + doubt, (0.025, 0.975))
    return Range(estimate.value, min(float(low), estimate.value), max(float(high), estimate.value))
