"""The strategy chart, its differences under other rules, and each cell's values. Empty rules are the user's own."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from trainer.app.calls import page_call
from trainer.app.user import Choices, current_settings, settings_for
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import (
    CODES,
    HARD_ROWS,
    PAIR_ROWS,
    ROWS,
    SOFT_ROWS,
    UPCARDS,
    Cell,
    Chart,
    describe_row,
)
from trainer.blackjack.strategy.chart import UPCARD_NAMES as UPCARD_NAMES
from trainer.game.game import Game
from trainer.game.solutions import load_chart, load_outline, load_solution
from trainer.practice.lessons.scenes import PlayValues
from trainer.progress import Progress, in_parts
from trainer.text.spellings import format_money


class ChartLine(NamedTuple):
    """A cell goes by its name, such as `H16 v T`."""

    hands: str
    cells: tuple[str, ...]


class ChartSection(NamedTuple):
    title: str
    rows: tuple[ChartLine, ...]


def _section(title: str, rows: Sequence[str]) -> ChartSection:
    lines = (ChartLine(describe_row(row), tuple(str(Cell(row, up)) for up in UPCARDS)) for row in rows)
    return ChartSection(title, tuple(lines))


SECTIONS = _section("Hard", HARD_ROWS), _section("Soft", SOFT_ROWS), _section("Pairs", PAIR_ROWS)
LINES = tuple(line for section in SECTIONS for line in section.rows)


def place_of(cell: str) -> tuple[int, int]:
    """Its place among the `LINES`, and its column."""
    return next((row, line.cells.index(cell)) for row, line in enumerate(LINES) if cell in line.cells)


class ChartEntry(NamedTuple):
    heading: str
    code: str
    differs: bool


class StrategyChart(NamedTuple):
    """`entries` are by the cells' names, which `sections` lay out."""

    rules: str
    about: str
    edge: str
    entries: dict[str, ChartEntry]
    legend: dict[str, str]
    sections: tuple[ChartSection, ...] = SECTIONS
    upcards: tuple[str, ...] = UPCARD_NAMES


class CellPlay(NamedTuple):
    rules: str
    play: str
    values: PlayValues | None


class CellDetail(NamedTuple):
    """`plays` has one for the chart, and one for any that it is compared with."""

    heading: str
    plays: list[CellPlay]
    worth: str
    frequency: str


def spell_rules(text: str) -> str:
    return str(Rules.parse(text))


def describe_rules(text: str) -> str:
    return Rules.parse(text).describe()


@page_call()
def chart(rules: str = "", compare: str = "", progress: Progress | None = None) -> StrategyChart:
    charts = _charts(current_settings().game(), rules, compare, progress)
    return _record(charts[0], charts[-1])


@page_call()
def chart_cell(name: str, rules: str = "", compare: str = "") -> CellDetail:
    game, cell = current_settings().game(), Cell.parse(name)
    charts, plays = _charts(game, rules, compare), []
    for each in charts:
        solution, code = load_solution(each.rules), each.codes[cell]
        whose = "" if code == solution.chart.codes[cell] else " (your override)"
        values = dict(sorted(solution.cell_values(cell).items(), key=lambda item: -item[1]))
        priced = PlayValues(values, game.bet, next(iter(values)), None) if values else None
        plays.append(CellPlay(str(each.rules), CODES[code].capitalize() + whose, priced))
    frequency = load_solution(charts[0].rules).frequency(cell)
    often = f"Comes up once in {1 / frequency:,.0f} hands." if frequency else "Never has to be decided."
    return CellDetail(cell.heading(), plays, f"The average win, in bets and at {format_money(game.bet)}.", often)


def chart_with_differences(
    choices: Choices, compare: str = "", progress: Progress | None = None
) -> tuple[StrategyChart, list[str], dict[str, Any]]:
    """With lines that list what differs under `compare`, or else the user's overrides, and a document for scripts."""
    game, steps = settings_for(choices).game(), in_parts(progress, 2 if compare else 1)
    own, other = game.chart(steps[0]), load_chart(Rules.parse(compare) if compare else game.rules, steps[-1])
    differing = {cell: code for cell, code in other.codes.items() if code != own.codes[cell]}
    lines = [f"  {cell.describe()}: {own.codes[cell]}, not {code}" for cell, code in differing.items()]
    if compare or differing:
        lines.insert(0, f"\n* differs under {other.rules}." if compare else "\n* is your own override.")
    rows = {row: dict(zip(UPCARDS, own.row(row), strict=True)) for row in ROWS}
    document = {"rules": game.rules, "chart": rows, "differing": {str(cell): code for cell, code in differing.items()}}
    return _record(own, other), lines, document


def _charts(game: Game, rules: str, compare: str, progress: Progress | None = None) -> list[Chart]:
    """Each is solved in full, ready for its cells' values. The user's overrides hold only under their own rules."""
    wanted = [Rules.parse(rules) if rules else game.rules, *([Rules.parse(compare)] if compare else [])]
    return [
        load_solution(each, progress).chart.overridden(game.overrides if each == game.rules else {})
        for each in dict.fromkeys(wanted)
    ]


def _record(shown: Chart, other: Chart) -> StrategyChart:
    rules, codes = shown.rules, shown.codes
    entries = {str(cell): ChartEntry(cell.heading(), code, code != other.codes[cell]) for cell, code in codes.items()}
    legend = {code: words for code, words in CODES.items() if code in codes.values()}
    return StrategyChart(str(rules), rules.describe(), f"{load_outline(rules).edge.chart_pct:.2f}%", entries, legend)
