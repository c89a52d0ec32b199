"""What a trip can bring: its figures, and the range of outcomes over time."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.simulation.forms import read_trip, trip_fields
from trainer.app.simulation.running import SimRequest, Simulated, Terms, game_asked_for, simulate
from trainer.app.simulation.trips import PERFECT_PLAY, TripOutlook, plan_trip, trip_page
from trainer.display.plots import draw_plot
from trainer.display.simulation import draw_bets, draw_remarks, draw_trip_figures
from trainer.tui.screens.dialogs import ask_where_to_save
from trainer.tui.screens.form_dialog import FormDialog
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas


class TripScreen(WorkingScreen):
    TITLE = "A trip"
    GUIDE = """\
E  change the hours, the money that you take or the risk,
   add expenses, or play several saved games in turn
P  save it as a page to print

Thousands of trips are played, perfectly. The solid line
is the middle one of those that lost: half end worse.
The cash to bring covers every bet, double, split and
insurance at a trip's lowest point, so it is more than the
likely loss."""
    DEFAULT_CSS = """
    TripScreen #figures { padding: 0 2 1 2; }
    TripScreen #plot { margin: 0 1; max-width: 140; }
    """
    BINDINGS = [Binding("e,E", "edit", "Hours and money"), Binding("p,P", "print", "Print")]

    def __init__(self, simulated: Simulated | None = None) -> None:
        """With no simulation, the user's own game is simulated first."""
        super().__init__()
        self._simulated = simulated
        self._game = simulated.game if simulated else game_asked_for(SimRequest())
        self._terms: Terms = {}
        self._trip: TripOutlook | None = None

    def compose_body(self) -> ComposeResult:
        self.sub_title = self._game.heading
        yield Static(draw_bets(self._game), id="figures")
        yield Canvas(id="plot")
        yield Static(id="status")

    def on_mount(self) -> None:
        self._run(self._terms)

    def _run(self, terms: Terms) -> None:
        self._terms = terms
        if self._simulated:
            self.work("Playing trips", partial(plan_trip, self._simulated, terms), self._show)
        else:
            self.work("Dealing", partial(simulate, SimRequest()), self._play_trips)

    def _play_trips(self, simulated: Simulated) -> None:
        self._simulated = simulated
        self._run(self._terms)

    def _show(self, trip: TripOutlook) -> None:
        self._trip, game = trip, self._game
        self.title = trip.title
        self.sub_title = "" if trip.about else game.heading
        about = Text("\n").join(
            map(Text, trip.about) if trip.about else filter(None, [draw_bets(game), Text(game.assumed)])
        )
        self.write("figures", Text("\n\n").join([about, draw_trip_figures(trip, self.look)]))
        self.query_one("#plot", Canvas).show(partial(draw_plot, trip.plot, look=self.look))
        self.say(draw_remarks(trip.remarks, PERFECT_PLAY, self.look))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if action == "print" and not self._trip else True

    def action_edit(self) -> None:
        FormDialog("The trip", lambda texts, _: read_trip(texts), trip_fields(self._terms)).open(self._run)

    def action_print(self) -> None:
        assert self._simulated and self._trip
        ask_where_to_save(trip_page(self._simulated, self._trip))
