"""The strategy chart, coloured by the user's own play."""

from datetime import date

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.blackjack.strategy.chart import CODES, Cell
from trainer.coach.dashboard import read_chart_practice
from trainer.coach.reviews import cell_session
from trainer.coach.schedule import memory
from trainer.coach.selection import chart_items, describe_spot
from trainer.display.heat import MEASURES, draw_heat, draw_heat_key
from trainer.display.progress import likely, seconds
from trainer.errors import CutcardError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.items import RECENT_DAYS, Practice, summed
from trainer.history.trends import Tally
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.text.spellings import counted, format_money
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.chart_grid import ChartGrid

SPOTS_LISTED = 3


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
        self._grid = _HeatGrid(self._draw_cell, self.look)
        self._only, self._measure = EVERYTHING, MEASURES[0]
        self._game = self.cutcard.settings.game()
        self._games: list[Game] = []
        self._days: dict[str, list[Practice]] = {}
        self._spots: list[Text] = []

    def compose(self) -> ComposeResult:
        yield Horizontal(self._grid, Static())

    def load(self, only: Filter) -> bool:
        self._only = only
        self._games, self._days = read_chart_practice(only, self._game, self.cutcard.settings.game())
        if not self._games:
            return False
        self._game = self._games[0]
        items = chart_items(load_solution(self._game.rules), self._days, date.today(), seconds=1)
        weak = sorted((item for item in items if item.is_weak), key=lambda item: -item.loss)
        self._spots = [Text("{:<13}{}".format(*describe_spot(item))) for item in weak[:SPOTS_LISTED]]
        self._show()
        return True

    def _seen(self, cell: Cell) -> Practice | None:
        return summed(self._days[str(cell)]) if str(cell) in self._days else None

    def _draw_cell(self, cell: Cell, marked: bool) -> Text:
        return draw_heat(self._seen(cell), self._measure, float(self._game.bet), marked, self.look)

    def _show(self) -> None:
        look, cell, bet = self.look, self._grid.cursor, self._game.bet
        scope = f"Each cell's last {RECENT_DAYS} days"
        lines = [
            Text(self._measure.name, f"bold {look.accent}"),
            draw_heat_key(self._measure, float(bet), look),
            Text(f"{self._game.rules}\n{scope}\n", look.muted),
            Text(cell.heading(), f"bold {look.accent}"),
            Text(CODES[self._game.chart().codes[cell]].capitalize(), "bold"),
            *map(Text, self._record(cell)),
            *([Text("\nCostliest weak spots", f"bold {look.accent}"), *self._spots] if self._spots else []),
        ]
        self.query_one(Static).update(Text("\n").join(lines))
        self._grid.redraw()

    def _record(self, cell: Cell) -> list[str]:
        if not (seen := self._seen(cell)):
            return ["Not seen yet.", "", "", ""]
        today, bet = date.today(), self._game.bet
        wait = (memory(self._days[str(cell)], BasicStrategyLesson.skill.slow, today).due - today).days
        return [
            f"{seen.correct}/{seen.asked} right, likely {likely(Tally(seen.asked, seen.correct))}",
            "Never right yet" if seen.speed is None else f"{seconds(seen.speed)} when right",
            f"{format_money(seen.cost * float(bet))} lost at {format_money(bet)}",
            # A filter hides some of the answers that the schedule goes by.
            "" if self._only else f"Review in {counted(wait, 'day')}" if wait > 0 else "Due for review",
        ]

    def on_chart_grid_moved(self) -> None:
        self._show()

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2 and "row" in event.style.meta:
            self.action_drill()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "rules" or len(self._games) > 1

    def action_measure(self) -> None:
        self._measure = MEASURES[(MEASURES.index(self._measure) + 1) % len(MEASURES)]
        self._show()

    def action_rules(self) -> None:
        self._game = self._games[1]
        try:
            self.load(self._only)
        except CutcardError as error:
            self.cutcard.complain(error)

    def action_drill(self) -> None:
        cell, game = self._grid.cursor, self._game
        self.cutcard.start_session(lambda: cell_session(cell, game))
