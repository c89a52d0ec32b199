"""The live bet table."""

from collections.abc import Callable
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.app.simulation import bet_table
from trainer.app.simulation.bet_table import BetTable
from trainer.app.simulation.running import SimRequest, Simulated
from trainer.display.output import draw_phrase
from trainer.display.simulation import draw_bets
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.listing import Listing


class BetsScreen(WorkingScreen):
    TITLE = "Bet table"
    GUIDE = """\
↑ ↓    choose a count
← →    bet a unit less or more there; so do - and +
Enter  type its bet: 4, 2x4 for two boxes, or 0 to sit out
U      change the betting unit
B      change the bankroll
A      adopt these bets, the unit and the bankroll

The figures follow at once, for perfect play. Cover, a second
box and sitting out are simulated again, which takes a moment."""
    DEFAULT_CSS = """
    BetsScreen #game { padding: 0 2 1 2; }
    BetsScreen Horizontal { height: 1fr; }
    BetsScreen DataTable { width: 49; height: 100%; margin: 0 1; overflow-x: hidden; }
    BetsScreen #figures { width: 1fr; }
    """
    BINDINGS = [
        Binding("right,plus,equals_sign", "step(1)", "Bet", key_display="← →", priority=True),
        Binding("left,minus", "step(-1)", show=False, priority=True),
        # These too have priority, or a quick burst of keys would change the wrong row.
        Binding("up", "move(-1)", show=False, priority=True),
        Binding("down", "move(1)", show=False, priority=True),
        Binding("enter", "type", "Type it", priority=True),
        Binding("u,U", "unit", "Unit"),
        Binding("b,B", "bankroll", "Bankroll"),
        Binding("a,A", "adopt", "Adopt"),
    ]

    def __init__(self, request: SimRequest, on_adopted: Callable[[Simulated], None]) -> None:
        super().__init__()
        self._request, self._on_adopted = request, on_adopted
        self._table: BetTable | None = None

    def compose_body(self) -> ComposeResult:
        yield from (Static(id="game"), Horizontal(Listing(), Static(id="figures")), Static(id="status"))

    def on_mount(self) -> None:
        self.work("Dealing", partial(bet_table.open_bet_table, self._request), self._show)

    def _show(self, table: BetTable) -> None:
        self.stop_work()
        self._table, self.sub_title, listing = table, table.game.heading, self.query_one(Listing)
        listing.headings = table.headings
        listing.fill(map(Text, row[1:]) for row in table.rows)
        self.write("game", draw_bets(table.game))
        figures = (
            Text.assemble((f"{label}\n", self.look.muted), draw_phrase(each, self.look))
            for label, each in table.figures
        )
        self.write("figures", Text("\n").join(figures if table.figures else map(Text, table.remarks)))
        if table.needs_rerun:
            self.work("Simulating again", partial(bet_table.rerun_bets, table), self._show)
        else:
            self.say(Text(" ".join(table.remarks), self.look.wrong) if table.remarks else table.game.assumed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_ready = self._table and not (action == "adopt" and self._table.needs_rerun)
        return True if is_ready or action == "leave" else None

    def action_move(self, by: int) -> None:
        listing = self.query_one(Listing)
        listing.move_cursor(row=max(listing.cursor_row + by, 0))

    def action_step(self, by: int) -> None:
        assert self._table
        with self.app.complaining():
            self._show(bet_table.step_bet(self._table, self._table.rows[self.query_one(Listing).cursor_row].at, by))

    def _ask(self, title: str, text: str, change: Callable[[str], BetTable]) -> None:
        def describe(table: BetTable) -> str:
            return " · ".join(f"{label} {figure.text}" for label, figure in table.figures[:2])

        AskScreen(title, text, change, describe).open(self._show)

    def action_type(self) -> None:
        assert self._table
        row = self._table.rows[self.query_one(Listing).cursor_row]
        self._ask(f"Units at {row.label}", row.units, partial(bet_table.set_bet, self._table, row.at))

    def action_unit(self) -> None:
        assert self._table
        self._ask("Betting unit", self._table.unit, partial(bet_table.set_unit, self._table))

    def action_bankroll(self) -> None:
        assert self._table
        self._ask("Bankroll", self._table.bankroll, partial(bet_table.set_bankroll, self._table))

    def action_adopt(self) -> None:
        assert self._table
        with self.app.complaining():
            self.notify(bet_table.adopt_bets(self._table), title="Adopted", markup=False)
            self._on_adopted(bet_table.as_simulated(self._table))
