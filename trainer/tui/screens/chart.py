"""The strategy chart, with a cursor that shows each cell's values, and a comparison with other rules."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import CODES, Cell, Chart
from trainer.blackjack.strategy.solution import Solution
from trainer.display.charts import draw_code, draw_legend
from trainer.display.pages import chart_page, pocket_cards
from trainer.errors import CutcardError
from trainer.game.solutions import load_solution
from trainer.options import GameChoices
from trainer.progress import Progress
from trainer.settings.saved_games import game_in_use
from trainer.text.spellings import format_money
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.saving import ask_to_save_page
from trainer.tui.widgets.canvas import meter
from trainer.tui.widgets.chart_grid import ChartGrid
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar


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
        self._game = self.cutcard.settings.game()
        self._solved: list[tuple[Solution, Chart]] = []  # The chart shown, then any that it is compared with.
        self._is_started = False
        self._grid = ChartGrid(self._draw_cell, self.look)

    def compose(self) -> ComposeResult:
        yield TitleBar("Basic strategy")
        yield Horizontal(self._grid, Static(id="cell"))
        yield KeyBar()

    def on_screen_resume(self) -> None:
        """On opening, and after the user's own chart has become overrides."""
        game = self.cutcard.settings.game()
        if not self._is_started or game.overrides != self._game.overrides:
            self._game, self._is_started = game, True
            self._solve(game.rules)

    def _show_progress_of(self, work: str, done: float) -> None:
        bar = meter(done, 26, self.look.accent, self.look.muted)
        self.query_one("#cell", Static).update(Text.assemble(f"\n{work}…\n", bar))

    def _solve(self, *wanted: Rules) -> None:
        show = partial(self._show_progress_of, "Solving")

        async def solve() -> None:
            solved = []
            for rules in wanted:
                solution = await self.in_thread(partial(load_solution, rules), show)
                overrides = self._game.overrides if rules == self._game.rules else {}
                solved.append((solution, solution.chart.overridden(overrides)))
            if not self.is_in_use:
                return
            self._solved = solved
            title = " against ".join(map(str, wanted))
            self.query_one(TitleBar).set(f"Basic strategy · {title}", f"house edge {solved[0][0].edge.chart_pct:.2f}%")
            self._grid.redraw()
            self.on_chart_grid_moved()

        self.run_worker(solve(), exclusive=True)

    def _draw_cell(self, cell: Cell, marked: bool) -> Text:
        if not self._solved:
            return Text(" ·  ", self.look.muted)
        codes = [chart.codes[cell] for _, chart in self._solved]
        return draw_code(codes[0], marked=marked, flagged=len(set(codes)) > 1)

    def on_chart_grid_moved(self) -> None:
        if not self._solved:
            return
        cell, look, bet = self._grid.cursor, self.look, self._game.bet
        lines = [Text(cell.heading(), f"bold {look.accent}")]
        for solution, chart in self._solved:
            code = chart.codes[cell]
            lines += [Text(), Text(str(chart.rules), look.muted)] if len(self._solved) > 1 else []
            whose = " (your override)" if code != solution.chart.codes[cell] else ""
            lines.append(Text(CODES[code].capitalize() + whose, "bold"))
            for play, value in sorted(solution.cell_values(cell).items(), key=lambda item: -item[1]):
                lines.append(
                    Text(f"{play.capitalize():<10}{value:+7.3f}{format_money(value * float(bet), signed=True):>10}")
                )
        lines.append(Text())
        if len(self._solved) > 1:
            first, second = (chart.codes for _, chart in self._solved)
            lines.append(Text(f"* {sum(first[each] != second[each] for each in first)} cells differ", "bold"))
        else:
            frequency = self._solved[0][0].frequency(cell)
            often = f"Comes up once in {1 / frequency:,.0f} hands." if frequency else "Never has to be decided."
            lines += [
                Text(f"The average win, in bets\nand at {format_money(bet)}.\n{often}\n", look.muted),
                *draw_legend([self._solved[0][1]]),
            ]
        self.query_one("#cell", Static).update(Text("\n").join(lines))

    @property
    def _rules(self) -> Rules:
        return self._solved[0][1].rules if self._solved else self._game.rules

    def action_rules(self) -> None:
        dialog = AskScreen("Show the chart for", str(self._rules), Rules.parse, Rules.describe)
        self.app.push_screen(dialog, lambda rules: self._solve(rules) if rules else None)

    def action_compare(self) -> None:
        def compare(other: Rules | None) -> None:
            if other:
                self._solve(*dict.fromkeys([self._rules, other]))

        self.app.push_screen(AskScreen("Compare with", str(self._rules), Rules.parse, Rules.describe), compare)

    def action_own_chart(self) -> None:
        from trainer.tui.screens.imports import PasteScreen  # Slow to import, and seldom opened.

        self.app.push_screen(PasteScreen(game_in_use(self.cutcard.settings)))

    def action_print(self) -> None:
        game = self.cutcard.settings.game(GameChoices.model_construct(rules=self._rules))

        def page(progress: Progress) -> str:
            cards = pocket_cards(game, game.index_choice(progress))
            chart, best = game.chart(progress), load_solution(game.rules).chart
            own = [cell for cell, code in chart.codes.items() if code != best.codes[cell]]
            return chart_page(chart, own, "* is your own override." if own else "", cards)

        async def ask() -> None:
            try:
                content = await self.in_thread(page, partial(self._show_progress_of, "Computing indices"))
            except CutcardError as error:
                self.cutcard.complain(error)
            else:
                if self.app.screen is self:
                    ask_to_save_page(self.cutcard, "chart", content)
            if self.is_in_use:
                self.on_chart_grid_moved()

        self.run_worker(ask(), group="print", exclusive=True)
