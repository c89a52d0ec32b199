"""The user's own chart beside the best one, with what each difference costs."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from trainer.blackjack.strategy.chart import Cell, Chart
from trainer.blackjack.strategy.solution import Solution
from trainer.game.edge import chart_edge
from trainer.progress import Progress, in_parts


class Difference(NamedTuple):
    """`cost` is in bets per 100 hands. A change that happens to gain costs nothing."""

    cell: Cell
    yours: str
    best: str
    cost: float


class Comparison(NamedTuple):
    """`differences` come dearest first. `cost` is that of them all together, in bets per 100 hands."""

    best: Chart
    written: Mapping[Cell, str]
    differences: list[Difference]
    cost: float

    def overrides(self, kept: Mapping[Cell, str]) -> dict[Cell, str]:
        """The overrides that make the chart the user's. Those of `kept` for cells that the sheet leaves out stay."""
        codes = {cell: code for cell, code in kept.items() if cell not in self.written}
        codes |= {each.cell: each.yours for each in self.differences}
        # A pair would otherwise follow an override of its total.
        followed = self.best.overridden(codes).codes
        return codes | {cell: code for cell, code in self.written.items() if followed[cell] != code}


def compare_chart(written: Mapping[Cell, str], solution: Solution, progress: Progress | None = None) -> Comparison:
    """Each difference is priced alone, over every hand that uses its cell, longer and split hands included."""
    best = solution.chart
    differing = {cell: code for cell, code in written.items() if code != best.codes[cell]}

    def cost(codes: Mapping[Cell, str]) -> float:
        # A pair that the sheet gives is its own cell, and does not change with its total.
        followed = {cell: code for cell, code in best.overridden(codes).codes.items() if cell not in written}
        return max(chart_edge(replace(best, codes={**best.codes, **followed, **codes})) - solution.edge.chart_pct, 0.0)

    differences = []
    for (cell, code), report in zip(differing.items(), in_parts(progress, len(differing)), strict=True):
        differences.append(Difference(cell, code, best.codes[cell], cost({cell: code})))
        report(1)
    return Comparison(best, written, sorted(differences, key=lambda each: -each.cost), cost(differing))
