"""A chart's cells with a cursor. What a cell shows is up to the screen."""

from collections.abc import Callable

from rich.text import Text
from textual.binding import Binding
from textual.message import Message

from trainer.app.lookups.chart import LINES, SECTIONS, place_of
from trainer.display.charts import draw_sections
from trainer.display.pictures import Picture, beside, stacked
from trainer.tui.widgets.canvas import Canvas

_LANDINGS = ("H16 v T", "S18 v T", "P8 v T")  # The row on which the cursor lands in each section.


class ChartGrid(Canvas, can_focus=True):
    """Shows as many of the three sections as fit, always including the cursor's."""

    DEFAULT_CSS = "ChartGrid { width: 1fr; height: 1fr; }"
    BINDINGS = [
        Binding("up", "move(-1, 0)", show=False),
        Binding("down", "move(1, 0)", show=False),
        Binding("left", "move(0, -1)", show=False),
        Binding("right", "move(0, 1)", show=False),
        Binding("tab,pagedown", "next_section", "Hard/soft/pairs"),
    ]

    class Moved(Message):
        pass

    def __init__(self, draw_cell: Callable[[str, bool], Text]) -> None:
        """`draw_cell` gives four columns for a cell, and is told whether the cursor is on it."""
        super().__init__()
        self._draw_cell = draw_cell
        self.cursor = _LANDINGS[0]

    @property
    def _section(self) -> int:
        line = LINES[place_of(self.cursor)[0]]
        return next(number for number, section in enumerate(SECTIONS) if line in section.rows)

    def draw(self, width: int, height: int) -> Picture:
        sections = draw_sections(lambda cell: self._draw_cell(cell, cell == self.cursor), self.look)
        hard, others, own = sections[0], stacked(sections[1:], gap=1), sections[self._section]
        layouts = beside([hard, others], gap=4, down=0), stacked([hard, others], gap=1), hard if own is hard else others
        return next((layout for layout in layouts if layout.fits(width, height)), own).placed(width, height)

    def _move_to(self, row: int, column: int) -> None:
        cells = LINES[row % len(LINES)].cells
        self.cursor = cells[column % len(cells)]
        self.redraw()
        self.post_message(self.Moved())

    def action_move(self, down: int, across: int) -> None:
        row, column = place_of(self.cursor)
        self._move_to(row + down, column + across)

    def action_next_section(self) -> None:
        self._move_to(place_of(_LANDINGS[(self._section + 1) % len(SECTIONS)])[0], place_of(self.cursor)[1])

    def on_canvas_clicked(self, message: Canvas.Clicked) -> None:
        if "cell" in message.meta:
            self._move_to(*place_of(message.meta["cell"]))
