"""Line plots in Braille dots, two across and four down to a character."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.text import Text

from trainer.display.look import Look
from trainer.display.pictures import Picture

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
    """Points in order, between `bottom` and `top`, with a dashed line at `mark`. `ends` label the first and last."""

    title: Text
    points: Sequence[Point]
    bottom: float
    top: float
    mark: float | None
    label: Callable[[float], str]
    ends: tuple[str, str]

    def draw(self, width: int, height: int, look: Look, band_colour: str) -> Picture:
        columns, rows = max(width - _AXIS_WIDTH, 2), max(height - 2, 2)

        def down(value: float) -> int:
            return round(min(max((self.top - value) / (self.top - self.bottom), 0), 1) * (4 * rows - 1))

        line, band = self._trace(2 * columns - 1, down)
        dashes = set() if self.mark is None else {(x, down(self.mark)) for x in range(2 * columns) if x % 4 < 2}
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
                style = (f"bold {look.right}" if is_line else look.accent) + f" on {band_colour}" * is_shaded
                text.append("".join(chr(_BLANK + dots[cell]) if cell in dots else " " for cell in run), style)
            lines.append(text)
        first, last = (f" {end} " for end in self.ends)
        ends = first.center(columns, "─") if first == last else first + last.rjust(columns - len(first), "─")
        return Picture([*lines, Text("└".rjust(_AXIS_WIDTH) + ends, look.muted)])

    def _trace(self, reach: int, down: Callable[[float], int]) -> tuple[set[tuple[int, int]], set[tuple[int, int]]]:
        """The line's dots, and the characters that its band covers."""
        line, band = set(), set()
        points = self.points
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
