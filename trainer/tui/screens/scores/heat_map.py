"""The strategy chart, coloured by the user's own play."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.heat import HeatMap, cell_drill, cell_record, heat_map
from trainer.display.look import BLACK
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.chart_grid import ChartGrid

# From fine to worst, each darker or warmer than the last. Every cell holds its figure, so the colours only repeat it.
_GRADES = [f"{BLACK} on {colour}" for colour in ("#bcdcf0", "#fdeabf", "#fdc07a", "#f58b4c")]


class _HeatGrid(ChartGrid):
    """Tab changes the view here, so the page keys change the section."""

    BINDINGS = [Binding("tab", "next_section", show=False), Binding("pagedown,space", "next_section", "Part")]


class ChartView(View):
    EMPTY = "Take a basic-strategy lesson, and the chart will show the cells that you miss, dwell on or pay for."
    DEFAULT_CSS = "ChartView Static { width: 30; height: 1fr; padding: 0 1; background: $surface; }"
    BINDINGS = [
        Binding("enter", "drill", "Drill"),
        Binding("m,M", "measure", "Measure"),
        Binding("r,R", "rules", "Rules"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._grid = _HeatGrid(self._draw_cell)
        self._wanted: Wanted = {}
        self._heat: HeatMap | None = None
        self._measure = 0

    def compose(self) -> ComposeResult:
        yield Horizontal(self._grid, Static())

    def load(self, wanted: Wanted, other_rules: bool = False) -> bool:
        if not (heat := heat_map(wanted, self._heat, other_rules=other_rules)):
            return False
        self._wanted, self._heat = wanted, heat
        self.on_chart_grid_moved()
        return True

    def _draw_cell(self, cell: str, marked: bool) -> Text:
        seen = self._heat.measures[self._measure].cells.get(cell) if self._heat else None
        words, style = (seen[0], _GRADES[seen[1]]) if seen else ("·", self.look.muted)
        return Text.assemble((f"{'▸' if marked else ' '}{words:<3}", f"{style} bold reverse" if marked else style))

    def on_chart_grid_moved(self) -> None:
        if not (heat := self._heat):
            return
        measure, (heading, play, record) = heat.measures[self._measure], cell_record(heat, self._grid.cursor)
        chief, spots = f"bold {self.look.accent}", [Text(f"{cell:<13}{loss}") for cell, loss in heat.spots]
        lines = [
            Text(measure.name, chief),
            Text(f"{measure.unit}; · unseen", self.look.muted),
            Text.assemble(*((f" {words} ", style) for words, style in zip(measure.grades, _GRADES, strict=True))),
            Text(f"{heat.scope}\n", self.look.muted),
            Text(heading, chief),
            Text(play, "bold"),
            *map(Text, record),
            *([Text("\nCostliest weak spots", chief), *spots] if spots else []),
        ]
        self.query_one(Static).update(Text("\n").join(lines))
        self._grid.redraw()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and "cell" in event.style.meta:
            self.action_drill()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rules" or bool(self._heat and self._heat.has_other_rules)

    def action_measure(self) -> None:
        if self._heat:
            self._measure = (self._measure + 1) % len(self._heat.measures)
            self.on_chart_grid_moved()

    def action_rules(self) -> None:
        self.load(self._wanted, other_rules=True)

    def action_drill(self) -> None:
        if self._heat:
            self.app.start(cell_drill(self._heat, self._grid.cursor))
