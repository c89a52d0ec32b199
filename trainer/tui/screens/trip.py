"""What a trip can bring: its figures, and the range of outcomes over time."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.bankroll.scenario import Outcome, Scenario
from trainer.bankroll.trips import Trip, TripTerms
from trainer.display import trips
from trainer.display.pictures import Picture
from trainer.display.simulation import describe_bets, describe_game, remarks
from trainer.progress import Progress, in_parts
from trainer.tui.screens.saving import ask_to_save_page
from trainer.tui.screens.sim_forms import Filled, SimForm
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar


class TripScreen(WorkingScreen):
    GUIDE = """\
E  change the hours, the money that you take, or the risk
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

    def __init__(self, outcome: Outcome | None = None) -> None:
        """With no outcome, the user's own game is simulated first."""
        super().__init__()
        self._outcome = outcome
        self._scenario = outcome.scenario if outcome else Scenario.of(self.cutcard.settings)
        self._terms = TripTerms()
        self._trip: Trip | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar("A trip", describe_game(self._scenario))
        yield Static(describe_bets(self._scenario), id="figures")
        yield Canvas(self._draw, id="plot")
        yield Static(id="status")
        yield KeyBar()

    def on_mount(self) -> None:
        self._run()

    def _run(self) -> None:
        known, scenario, terms = self._outcome, self._scenario, self._terms

        def job(progress: Progress) -> tuple[Outcome, Trip]:
            steps = in_parts(progress, 1 if known else 2)
            outcome = known or scenario.run(steps[0])
            return outcome, Trip.of(outcome, terms, steps[-1])

        self.work("Playing trips", job, self._show)

    def _show(self, played: tuple[Outcome, Trip]) -> None:
        self._outcome, self._trip = outcome, trip = played
        look = self.look
        self.query_one(TitleBar).set(trips.trip_title(trip), describe_game(self._scenario))
        about = Text("\n").join(filter(None, [describe_bets(self._scenario), Text(self._scenario.assumed_line)]))
        figures = Text("\n\n").join([about, trips.draw_trip_figures(trip, look)])
        self.query_one("#figures", Static).update(figures)
        self.query_one("#plot", Canvas).redraw()
        warnings = [Text(remark, f"bold {look.wrong}") for remark in remarks(outcome)]
        self.say(Text("\n").join([*warnings, Text(trips.CAVEAT, look.muted)]))
        self.refresh_bindings()

    def _draw(self, width: int, height: int) -> Picture:
        return trips.trip_plot(self._trip, self.look).draw(width, height, self.look) if self._trip else Picture()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if action == "print" and not self._trip else True

    def action_edit(self) -> None:
        def run(filled: Filled | None) -> None:
            if filled:
                self._terms = TripTerms(**filled.values)
                self._run()

        self.app.push_screen(SimForm.for_trip(self._terms, self.cutcard.settings, self.look), run)

    def action_print(self) -> None:
        assert self._trip
        assert self._outcome
        page = trips.trip_page(self._trip, self._outcome)
        ask_to_save_page(self.cutcard, "trip", page)
