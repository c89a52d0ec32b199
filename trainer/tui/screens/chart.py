"""The strategy chart, with a cursor that shows each cell's values, and a comparison with other rules."""

from functools import partial

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.app.lookups.chart import StrategyChart, chart, chart_cell, describe_rules, spell_rules
from trainer.app.lookups.printed import chart_page
from trainer.app.settings.games import name_in_use
from trainer.app.spelling import format_money
from trainer.display.charts import draw_code, draw_legend
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.dialogs import AskScreen, ask_where_to_save
from trainer.tui.widgets.canvas import meter
from trainer.tui.widgets.chart_grid import ChartGrid


class ChartScreen(BaseScreen):
    TITLE = "Basic strategy"
    GUIDE = """\
Arrows  move the cursor; the values of its cell are shown
Tab     hard totals, soft totals, pairs
R       show the chart for other rules
C       compare with other rules; * marks the cells that differ
Y       check your own chart against this one
P       print it, with an index card and a ramp card

Values are what a play wins on average per unit bet, over
the two-card hands in the cell. The dealer's upcard is
across the top."""
    DEFAULT_CSS = """
    ChartScreen { align: center middle; }
    ChartScreen Horizontal { max-width: 136; max-height: 26; }
    ChartScreen #cell { width: 30; height: 1fr; padding: 0 1; background: $surface; }
    """
    BINDINGS = [
        Binding("r,R", "rules", "Rules"),
        Binding("c,C", "compare", "Compare"),
        Binding("y,Y", "own_chart", "Yours"),
        Binding("p,P", "print", "Print"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._chart: StrategyChart | None = None
        self._rules = self._compare = ""  # Those of the chart that is shown.
        self._is_stale = True
        self._grid = ChartGrid(self._draw_cell)

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._grid, Static(id="cell"))

    def on_screen_resume(self) -> None:
        """On opening, and after the user's own chart may have become overrides."""
        if self._is_stale:
            self._is_stale = False
            self._solve()

    def _show_progress_of(self, label: str, done: float) -> None:
        bar = meter(done, 26, self.look.accent, self.look.muted)
        self.write("cell", Text.assemble(f"\n{label}…\n", bar))

    @work(exclusive=True)
    async def _solve(self, rules: str = "", compare: str = "") -> None:
        solved = await self.in_thread(partial(chart, rules, compare), partial(self._show_progress_of, "Solving"))
        self._chart, self._rules, self._compare = solved, solved.rules, compare
        title = " against ".join(dict.fromkeys([solved.rules, compare or solved.rules]))
        self.title, self.sub_title = f"Basic strategy · {title}", f"house edge {solved.edge}"
        self._grid.redraw()
        self.on_chart_grid_moved()

    def _draw_cell(self, cell: str, marked: bool) -> Text:
        if not self._chart:
            return Text(" ·  ", self.look.muted)
        return draw_code(self._chart.entries[cell].code, marked=marked, flagged=self._chart.entries[cell].differs)

    def on_chart_grid_moved(self) -> None:
        if not self._chart:
            return
        detail, look = chart_cell(self._grid.cursor, self._rules, self._compare), self.look
        lines, is_compared = [Text(detail.heading, f"bold {look.accent}")], len(detail.plays) > 1
        for rules, entry, priced in detail.plays:
            lines += [*([Text(), Text(rules, look.muted)] if is_compared else []), Text(entry, "bold")]
            if priced:
                for play, value in priced.values.items():
                    money = format_money(value * float(priced.bet), signed=True)
                    lines.append(Text(f"{play.capitalize():<10}{value:+7.3f}{money:>10}"))
        if is_compared:
            differing = sum(entry.differs for entry in self._chart.entries.values())
            lines.append(Text(f"\n* {differing} cells differ", "bold"))
        else:
            lines += [Text(f"\n{detail.worth}\n{detail.frequency}\n", look.muted), *draw_legend(self._chart.legend)]
        self.write("cell", Text("\n").join(lines))

    def action_rules(self) -> None:
        AskScreen("Show the chart for", self._rules, spell_rules, describe_rules).open(self._solve)

    def action_compare(self) -> None:
        AskScreen("Compare with", self._rules, spell_rules, describe_rules).open(partial(self._solve, self._rules))

    def action_own_chart(self) -> None:
        from trainer.tui.screens.imports import PasteScreen  # Slow to import, and seldom opened.

        self._is_stale = True
        self.app.push_screen(PasteScreen(name_in_use()))

    @work(group="print", exclusive=True)
    async def action_print(self) -> None:
        page = partial(chart_page, {"rules": self._rules} if self._rules else {}, "")
        with self.app.complaining():
            file = await self.in_thread(page, partial(self._show_progress_of, "Computing indices"))
            if self.app.screen is self:
                ask_where_to_save(file)
        self.on_chart_grid_moved()
