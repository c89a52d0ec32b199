"""The strategy chart, with a cursor that shows each cell's values, and a comparison with other rules."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.app.chart import StrategyChart, chart, chart_cell, describe_rules, spell_rules
from trainer.app.cues import PlayValues
from trainer.app.games import name_in_use
from trainer.app.printing.strategy import chart_page
from trainer.app.spelling import format_money
from trainer.display.charts import draw_code, draw_legend
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.saving import ask_where_to_save
from trainer.tui.widgets.canvas import meter
from trainer.tui.widgets.chart_grid import ChartGrid
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar


def _draw_values(priced: PlayValues) -> list[Text]:
    return [
        Text(f"{play.capitalize():<10}{value:+7.3f}{format_money(value * float(priced.bet), signed=True):>10}")
        for play, value in priced.values.items()
    ]


class ChartScreen(BaseScreen):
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
        self._grid = ChartGrid(self._draw_cell, self.look)

    def compose(self) -> ComposeResult:
        yield TitleBar("Basic strategy")
        yield Horizontal(self._grid, Static(id="cell"))
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """On opening, and after the user's own chart may have become overrides."""
        if self._is_stale:
            self._is_stale = False
            self._solve()

    def _show_progress_of(self, work: str, done: float) -> None:
        bar = meter(done, 26, self.look.accent, self.look.muted)
        self.query_one("#cell", Static).update(Text.assemble(f"\n{work}…\n", bar))

    def _solve(self, rules: str = "", compare: str = "") -> None:
        async def solve() -> None:
            solved = await self.in_thread(partial(chart, rules, compare), partial(self._show_progress_of, "Solving"))
            if not self.is_in_use:
                return
            self._chart, self._rules, self._compare = solved, solved.rules, compare
            title = " against ".join(dict.fromkeys([solved.rules, compare or solved.rules]))
            self.query_one(TitleBar).set(f"Basic strategy · {title}", f"house edge {solved.edge}")
            self._grid.redraw()
            self.on_chart_grid_moved()

        self.run_worker(solve(), exclusive=True)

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
            lines += _draw_values(priced) if priced else []
        if is_compared:
            differing = sum(entry.differs for entry in self._chart.entries.values())
            lines.append(Text(f"\n* {differing} cells differ", "bold"))
        else:
            lines += [Text(f"\n{detail.worth}\n{detail.frequency}\n", look.muted), *draw_legend(self._chart.legend)]
        self.query_one("#cell", Static).update(Text("\n").join(lines))

    def _ask_for_rules(self, title: str, use: Callable[[str], None]) -> None:
        dialog = AskScreen(title, self._rules, spell_rules, describe_rules)
        self.app.push_screen(dialog, lambda rules: use(rules) if rules else None)

    def action_rules(self) -> None:
        self._ask_for_rules("Show the chart for", self._solve)

    def action_compare(self) -> None:
        self._ask_for_rules("Compare with", partial(self._solve, self._rules))

    def action_own_chart(self) -> None:
        from trainer.tui.screens.imports import PasteScreen  # Slow to import, and seldom opened.

        self._is_stale = True
        self.app.push_screen(PasteScreen(name_in_use()))

    def action_print(self) -> None:
        page = partial(chart_page, {"rules": self._rules} if self._rules else {}, "")

        async def ask() -> None:
            with self.cutcard.complaining():
                file = await self.in_thread(page, partial(self._show_progress_of, "Computing indices"))
                if self.app.screen is self:
                    ask_where_to_save(self.cutcard, file)
            if self.is_in_use:
                self.on_chart_grid_moved()

        self.run_worker(ask(), group="print", exclusive=True)
