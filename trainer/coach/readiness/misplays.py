"""Misplays by chart cell. A cell leans on cells of its sort, and each sort on the chart as a whole."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from trainer.coach.readiness.evidence import Answered
from trainer.coach.readiness.findings import DRAWS, LEAN, Cost, Finding, Skill, Tally
from trainer.engine.plays import LETTERS, Play
from trainer.practice.kinds.basic_strategy import interest
from trainer.simulation import Estimate, Flaws
from trainer.strategy.cache import load_solution
from trainer.strategy.chart import Cell, plays_of
from trainer.table import Table

STRATEGY = Skill("basic-strategy", "Basic strategy", 100, "whole-chart")

_LATEST_IN_A_CELL = 30
_PLAIN = 1  # The sort of cell that is neither obvious nor on a border between two plays.
# Drills seldom ask the obvious cells, such as hard 20, which are common and dear to misplay. They start from this
# share of the plain cells' rate, held so loosely (as a quarter of a mistake) that the whole rate stays within belief.
_OBVIOUS_SHARE = 0.15
_LEAN_MISTAKES, _LONGEST_LEAN = 0.25, 200
# A probe is made to misplay up to this many times a round; beyond it, one misplay would often mask another.
_PROBE_MISPLAYS = 0.1


class CellRecord(NamedTuple):
    """`sort` is how often drills ask such a cell, and `costs` what each other play gives up, cheapest first."""

    cell: Cell
    sort: float
    frequency: float
    costs: Mapping[Play, float]
    tally: Tally
    wrong: Mapping[Play, int]

    @property
    def wrong_shares(self) -> dict[Play, float]:
        """How a misplay goes: as the user's went, or with none seen, to the next best play."""
        seen = self.wrong or {next(iter(self.costs)): 1}
        return {play: times / sum(seen.values()) for play, times in seen.items()}

    @property
    def exposure(self) -> float:
        """What always misplaying it would lose each round, at one unit and no count."""
        return self.frequency * sum(share * self.costs.get(play, 0) for play, share in self.wrong_shares.items())


def _pooled(records: Iterable[CellRecord]) -> Tally:
    """Each cell counts for at most `LEAN + 1` answers, so that a much-drilled one does not speak for the rest."""
    parts = [(record.tally, (LEAN + 1) / (LEAN + record.tally.asked)) for record in records]
    return Tally(sum(tally.wrong * worth for tally, worth in parts), sum(tally.asked * worth for tally, worth in parts))


def _by_sort(sorts: Mapping[float, Tally], overall: Any, lean: Callable[[Tally, Any, Any], Any]) -> dict[float, Any]:
    """Each sort's rate, or draws of it. `lean` takes its tally, a wider rate and that rate's worth in answers."""
    rates: dict[float, Any] = {}
    for sort in sorted(sorts, reverse=True):
        wider = overall if sort >= _PLAIN else rates.get(_PLAIN, overall) * _OBVIOUS_SHARE
        rates[sort] = lean(sorts[sort], wider, _LEAN_MISTAKES / np.maximum(wider, _LEAN_MISTAKES / _LONGEST_LEAN))
    return rates


@dataclass(frozen=True)
class Misplays(Finding):
    records: tuple[CellRecord, ...]

    @cached_property
    def _overall(self) -> Tally:
        return _pooled(record for record in self.records if record.sort >= _PLAIN)

    @cached_property
    def _sorts(self) -> dict[float, Tally]:
        sorts = sorted({record.sort for record in self.records})
        return {sort: _pooled(record for record in self.records if record.sort == sort) for sort in sorts}

    @cached_property
    def rates(self) -> dict[Cell, float]:
        by_sort = _by_sort(self._sorts, self._overall.rate, Tally.leaning)
        return {record.cell: float(record.tally.leaning(by_sort[record.sort])) for record in self.records}

    @property
    def per_round(self) -> float:
        return sum(record.frequency * self.rates[record.cell] for record in self.records)

    @property
    def rate(self) -> float:
        """Of decisions as they come up at a table, not as drills ask them."""
        return self.per_round / (sum(record.frequency for record in self.records) or 1)

    @cached_property
    def missed(self) -> list[CellRecord]:
        """The cells in which a misplay was seen, the costliest first."""
        missed = (record for record in self.records if record.wrong)
        return sorted(missed, key=lambda record: -record.exposure * self.rates[record.cell])

    def _misplays(self, times: float) -> dict[Cell, dict[Play, float]]:
        return {
            record.cell: {play: share * rate * times for play, share in record.wrong_shares.items()}
            for record in self.records
            if (rate := self.rates[record.cell])
        }

    @property
    def _probe_times(self) -> float:
        return max(min(1 / max(self.rates.values()), _PROBE_MISPLAYS / self.per_round), 1) if self.missed else 1

    def flaws(self) -> dict[str, Any]:
        return {"misplays": self._misplays(1)}

    def figures(self) -> dict[str, Any]:
        cells = [
            {"cell": str(each.cell), "rate": self.rates[each.cell], "asked": each.tally.asked, "wrong": each.wrong}
            for each in self.missed
        ]
        return {"misplay_rate": self.rate, "cells": cells}

    def describe(self) -> str:
        return f"{self.rate:.1%} of plays wrong"

    def probes(self) -> list[Flaws]:
        return [Flaws(misplays=self._misplays(self._probe_times))] if self.missed else []

    def cost(self, losses: Sequence[Estimate], stake: float, chance: Generator) -> Cost:
        by_sort = _by_sort(self._sorts, self._overall.draws(chance), partial(Tally.leaning_draws, chance=chance))
        doubt, solved = np.zeros(DRAWS), 0.0
        for record in self.records:
            rate, exposure = self.rates[record.cell], stake * record.exposure
            doubt += exposure * (record.tally.leaning_draws(by_sort[record.sort], chance=chance) - rate)
            solved += exposure * rate
        loss = losses[0].times(1 / self._probe_times) if losses else Estimate(0.0, 0.0)
        # The solver's values know nothing of the count, which makes many misplays dearer when the bet is large.
        return Cost(loss, doubt * (min(max(loss.value / solved, 1), 2) if solved else 1))


def find_misplays(answers: Iterable[Answered], table: Table) -> Misplays:
    """From answers, newest first, to which the chart alone gave the key."""
    by_cell: dict[str, list[Answered]] = {}
    for answer in answers:
        # Turning down an early surrender is no play of the hand.
        if answer.given in LETTERS and len(latest := by_cell.setdefault(answer.item, [])) < _LATEST_IN_A_CELL:
            latest.append(answer)
    if not by_cell:
        return Misplays(STRATEGY, 0, ())
    chart, solution, records, read = table.chart(), load_solution(table.rules), [], 0
    for cell, code in chart.codes.items():
        values = solution.cell_values(cell)
        right = next((play for play in plays_of(code) if play in values), None)
        if right is None or len(values) < 2 or not solution.frequency(cell):
            continue
        others = sorted((play for play in values if play is not right), key=lambda play: -values[play])
        costs = {play: max(values[right] - values[play], 0.0) for play in others}
        own = by_cell.get(str(cell), [])
        read += len(own)
        wrong = dict(Counter(Play(answer.given) for answer in own if not answer.correct))
        # Hitting a three-card 10, which cannot be doubled, says nothing of whether a two-card 10 would have been.
        misplays = (wrong.keys() or {others[0]}) - {right}
        tally = Tally.of(answer.correct for answer in own if not answer.correct or answer.expected not in misplays)
        records.append(CellRecord(cell, interest(cell, chart), solution.frequency(cell), costs, tally, wrong))
    return Misplays(STRATEGY, read, tuple(records))
