"""Line plots in Braille dots, two across and four down to a character."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.text import Text

from trainer.display.look import Look
from trainer.display.pictures import Picture
from trainer.text.spellings import format_number

_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_AXIS_WIDTH = 6


class Point(NamedTuple):
    """`across` runs from 0 to 1. `low` and `high` bound a band around the line."""

    across: float
    value: float
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Plot:
    """Points in order, between `bottom` and `top`, with a dashed line at `mark`. `ends` label the first and last.

    A `guide` is a second line, which is dashed in the mark's place and whose band is shaded.
    """

    title: Text
    points: Sequence[Point]
    bottom: float
    top: float
    mark: float | None
    label: Callable[[float], str]
    ends: tuple[str, str]
    guide: Sequence[Point] = ()

    def draw(self, width: int, height: int, look: Look) -> Picture:
        columns, rows = max(width - _AXIS_WIDTH, 2), max(height - 2, 2)

        def down(value: float) -> int:
            return round(min(max((self.top - value) / (self.top - self.bottom), 0), 1) * (4 * rows - 1))

        line, band = _trace(self.points, 2 * columns - 1, down)
        dashes = set() if self.mark is None else {(x, down(self.mark)) for x in range(2 * columns)}
        if self.guide:
            dashes, band = _trace(self.guide, 2 * columns - 1, down)
        dashes = {(x, y) for x, y in dashes if x % 4 < 2}
        labels = {0: self.top, rows - 1: self.bottom}
        if self.mark is not None:
            labels[down(self.mark) // 4] = self.mark
        on_line, dots = _cells(line), _cells(line | dashes)
        lines = [self.title]
        for row in range(rows):
            axis = f"{self.label(labels[row]):>5}┤" if row in labels else "│".rjust(_AXIS_WIDTH)
            text = Text.assemble((axis, look.accent if row in labels and labels[row] == self.mark else look.muted))
            # A span for each run of like cells, since one for each cell is slow to paint.
            cells = [(column, row) for column in range(columns)]
            for (is_line, is_shaded), run in groupby(cells, lambda cell: (cell in on_line, cell in band)):
                style = (f"bold {look.right}" if is_line else look.accent) + (f" on {look.band}" if is_shaded else "")
                text.append("".join(chr(_BLANK + dots[cell]) if cell in dots else " " for cell in run), style)
            lines.append(text)
        first, last = (f" {end} " for end in self.ends)
        ends = first.center(columns, "─") if first == last else first + last.rjust(columns - len(first), "─")
        return Picture([*lines, Text("└".rjust(_AXIS_WIDTH) + ends, look.muted)])


def money_plot(title: Text, line: Sequence[Point], guide: Sequence[Point], hours: float) -> Plot:
    """Winnings over time, against an expectation and its band."""
    values = [0.0, *(value for point in (*line, *guide) for value in point[1:] if value is not None)]
    ends = "0", f"{format_number(round(hours, 1))} hours"
    return Plot(title, line, min(values), max(*values, min(values) + 1), 0, _short_money, ends, guide)


def _short_money(amount: float) -> str:
    """In five characters."""
    size, ending = next((size, ending) for size, ending in ((1e6, "M"), (1e3, "k"), (0, "")) if abs(amount) >= size)
    figure = amount / (size or 1)
    return f"{figure:+.{int(bool(size) and abs(figure) < 9.95)}f}{ending}" if round(amount) else "0"


def _trace(
    points: Sequence[Point], reach: int, down: Callable[[float], int]
) -> tuple[set[tuple[int, int]], set[tuple[int, int]]]:
    """The line's dots, and the characters that its band covers."""
    line, band = set(), set()
    if len(points) == 1:  # A lone dot would be lost, so it is drawn as a short dash.
        points = [points[0]._replace(across=0.47), points[0]._replace(across=0.53)]
    for left, right in pairwise(points):
        start, end = round(left.across * reach), round(right.across * reach)
        steps = max(end - start, abs(down(right.value) - down(left.value)), 1)
        for step in range(steps + 1):
            share = step / steps
            x = round(_between(start, end, share))
            line.add((x, down(_between(left.value, right.value, share))))
            if left.low is not None and left.high is not None and right.low is not None and right.high is not None:
                low, high = _between(left.low, right.low, share), _between(left.high, right.high, share)
                band |= {(x // 2, row) for row in range(down(high) // 4, down(low) // 4 + 1)}
    return line, band


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _cells(dots: set[tuple[int, int]]) -> dict[tuple[int, int], int]:
    cells: dict[tuple[int, int], int] = {}
    for x, y in dots:
        cells[x // 2, y // 4] = cells.get((x // 2, y // 4), 0) | _DOTS[y % 4][x % 2]
    return cells
