"""Solutions, kept in memory and on disk so that a table is solved once. A few results ship with Cutcard."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple, cast

from trainer.background import Lock
from trainer.blackjack.engine.rules import Insurance, Rules
from trainer.blackjack.strategy.chart import Cell, Chart
from trainer.blackjack.strategy.solution import Edge, Record, Solution
from trainer.progress import Progress, part_of
from trainer.storage.cache import Document, cached_document
from trainer.storage.folders import shipped_folder

# Raise this with any change to the figures that the solver gives or the form in which they are kept.
# Then run `python -m tests.solved`, which writes the shipped results again.
SOLVER_VERSION = 2

_solutions: dict[Rules, Solution] = {}
# A lock for each table, so that solving one never holds up another.
_locks: dict[Rules, Lock] = {}


def document_name(kind: str, rules: Rules) -> str:
    # Insurance is a separate bet, and changes no figure that is kept.
    game = str(replace(rules, insurance=Insurance.ACE)).replace(" ", "-").replace(":", "to")
    return f"{kind}-v{SOLVER_VERSION}-{game}"


@cache
def _shipped() -> dict[str, Any]:
    """By name, the solver's results for the tables that a new user meets first."""
    return cast(dict[str, Any], json.loads((shipped_folder() / "solved.json").read_bytes()))


def cached(kind: str, rules: Rules, compute: Callable[[], Document]) -> Document:
    """A table's JSON document of some kind: shipped, or from disk if it is whole there, or else computed and saved."""
    name = document_name(kind, rules)
    return cast(Document, _shipped()[name]) if name in _shipped() else cached_document(name, compute)


def load_solution(rules: Rules, progress: Progress | None = None) -> Solution:
    """The table's solution. `progress` is told 0 to 1, but only if there is solving to do."""

    def compute() -> Record:
        report = part_of(progress, 0, 1)
        report(0.0)
        from trainer.blackjack.strategy.solver import solve

        return solve(rules, report)

    with _locks.setdefault(rules, Lock()):
        if rules not in _solutions:
            _solutions[rules] = Solution(rules, cached("solution", rules, compute))
        return _solutions[rules]


class Outline(NamedTuple):
    """The small part of a solution, which is all that a table needs to deal."""

    chart: Chart
    edge: Edge


@cache
def _shipped_outline(rules: Rules) -> Outline | None:
    if not (outline := _shipped().get(document_name("outline", rules))):
        return None
    codes = {Cell(row, up): code for up, column in outline["codes"].items() for row, code in column.items()}
    return Outline(Chart(rules, codes), Edge(*outline["edge"]))


def load_outline(rules: Rules, progress: Progress | None = None) -> Outline | Solution:
    """It may be shipped, so whoever goes on to need the whole solution should prepare with `load_solution`."""
    return _shipped_outline(rules) or load_solution(rules, progress)


def load_chart(rules: Rules, progress: Progress | None = None) -> Chart:
    return load_outline(rules, progress).chart
