"""Line plots in Braille dots, two across and four down to a character."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from rich.text import Text

from trainer.app.plots import Ink, Plot, Point
from trainer.display.look import Look
from trainer.display.pictures import Picture

_BLANK = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_AXIS_WIDTH = 6
_SIGNS = {Ink.LINE: "★", Ink.DASHES: "◆"}


def draw_plot(plot: Plot, width: int, height: int, look: Look) -> Picture:
    columns, rows = max(width - _AXIS_WIDTH, 2), max(height - 2, 2)
    inks = {Ink.PLAIN: "", Ink.STRONG: "bold", Ink.LINE: f"bold {look.right}", Ink.DASHES: look.accent}

    def down(value: float) -> int:
        share = (plot.top.value - value) / (plot.top.value - plot.bottom.value)
        return round(min(max(share, 0), 1) * (4 * rows - 1))

    line, band = _trace(plot.points, 2 * columns - 1, down)
    dashes = {(x, down(plot.mark.value)) for x in range(2 * columns)} if plot.mark else set()
    if plot.guide:
        dashes, band = _trace(plot.guide, 2 * columns - 1, down)
    dashes = {(x, y) for x, y in dashes if x % 4 < 2}
    ticks = {0: plot.top, rows - 1: plot.bottom}
    if plot.mark:
        ticks[down(plot.mark.value) // 4] = plot.mark
    on_line, dots = _cells(line), _cells(line | dashes)
    marks = {(round(dot.across * (columns - 1)), down(dot.value) // 4): dot.ink for dot in plot.dots}
    lines = [Text.assemble(*((words, inks[ink]) for words, ink in plot.title))]
    for row in range(rows):
        tick = ticks.get(row)
        axis = f"{tick.label:>5}┤" if tick else "│".rjust(_AXIS_WIDTH)
        text = Text.assemble((axis, look.accent if tick and tick == plot.mark else look.muted))
        if marks:
            inked = [marks.get((column, row)) for column in range(columns)]
            lines.append(Text.assemble(text, *((_SIGNS.get(ink, "·"), inks[ink]) if ink else " " for ink in inked)))
            continue
        # A span for each run of like cells, since one for each cell is slow to paint.
        cells = [(column, row) for column in range(columns)]
        for (is_line, is_shaded), run in groupby(cells, lambda cell: (cell in on_line, cell in band)):
            style = inks[Ink.LINE if is_line else Ink.DASHES] + (f" on {look.band}" if is_shaded else "")
            text.append("".join(chr(_BLANK + dots[cell]) if cell in dots else " " for cell in run), style)
        lines.append(text)
    first, last = (f" {end} " for end in plot.ends)
    ends = first.center(columns, "─") if first == last else first + last.rjust(columns - len(first), "─")
    return Picture([*lines, Text("└".rjust(_AXIS_WIDTH) + ends, look.muted)])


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
