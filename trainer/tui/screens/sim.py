"""The simulator: the user's game played perfectly, any other game, and a suggested ramp."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.settings.forms import TypedField
from trainer.app.simulation.adopting import adopt_shown, describe_adopter, parse_adopter
from trainer.app.simulation.comparing import beside_saved_games
from trainer.app.simulation.forms import RAMP_KEYS, RUN_KEYS, ramp_fields, read_ramp, read_run, run_fields
from trainer.app.simulation.running import SimRequest, Simulated, Terms, game_asked_for, simulate, with_more_rounds
from trainer.app.simulation.targets import chase_target, check_typed_target
from trainer.display.count_plots import draw_count_plots
from trainer.display.pictures import Picture, stacked
from trainer.display.simulation import draw_bets, draw_figures, draw_remarks
from trainer.tui.screens.bets import BetsScreen
from trainer.tui.screens.comparison import ComparisonScreen
from trainer.tui.screens.cover import CoverScreen
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.form_dialog import FormDialog
from trainer.tui.screens.trip import TripScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas, clipped

_WIDEST = 140


class SimScreen(WorkingScreen):
    TITLE = "Simulator"
    GUIDE = """\
E    edit the game: rules, bets, seats, back-counting
S    suggest a ramp for your bankroll and limits
B    the bet table: change a bet, and see the result at once
V    what cover costs, and what it hides
A    adopt the ramp shown, for the drills and the report
N    save the game and ramp shown under a name
C    compare the game shown with your saved games
T    what a trip can bring, and the cash to take
G    the chance of reaching a target before going broke
M    play four times the rounds, which halves each error
Esc  stop a run, or go back

The play is perfect, and ± is one standard error.
SD     the usual swing, up or down
SCORE  the win in 100 rounds from a bankroll of 10,000, bet by Kelly
N0     how long until the win is as large as one SD
Risk of ruin is the chance of ever losing the bankroll."""
    DEFAULT_CSS = "SimScreen #outcome { margin: 0 2; }"
    BINDINGS = [
        Binding("e,E", "edit", "Edit"),
        Binding("s,S", "suggest", "Suggest"),
        Binding("b,B", "bets", "Bets"),
        Binding("v,V", "cover", "Cover"),
        Binding("a,A", "adopt", "Adopt"),
        Binding("t,T", "trip", "Trip"),
        Binding("g,G", "target", "Target", show=False),
        Binding("c,C", "compare", "Compare"),
        Binding("n,N", "name", "Name", show=False),
        Binding("m,M", "more", "More", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._request = SimRequest()  # The last asked for. It changes freely, and only adopting saves any of it.
        self._first_game = game_asked_for(self._request)
        self._terms: Terms = {}
        self._shown: Simulated | None = None

    def compose_body(self) -> ComposeResult:
        self.sub_title = self._first_game.heading
        yield Canvas(self._draw, id="outcome")
        yield Static(id="status")

    def on_mount(self) -> None:
        self._run(self._request)

    def _run(self, request: SimRequest) -> None:
        self._request, self._terms = replace(request, suggest=None), request.suggest or self._terms
        label = "Finding a ramp" if request.suggest else "Dealing"
        self.work(f"{label}; Esc stops", partial(simulate, request), self._show)

    def _show(self, simulated: Simulated) -> None:
        self._shown, self._request = simulated, simulated.request
        if simulated.notice:
            self.notify(simulated.notice, markup=False)
        self.sub_title = simulated.game.heading
        self.query_one("#outcome", Canvas).redraw()
        self.say(draw_remarks(simulated.remarks, simulated.run, self.look))

    def _draw(self, width: int, height: int) -> Picture:
        shown, look = self._shown, self.look
        if not shown:
            waiting = *draw_bets(self._first_game).split(), Text(), Text("Whole shoes, played perfectly", look.muted)
            return stacked(Picture([line]) for line in waiting).placed(width, height)
        room, gap = min(width, _WIDEST), [Text()] if height > 24 else []
        bets = draw_bets(shown.game).wrap(self.app.console, room)
        notes = Text(shown.indices, look.muted), Text(shown.game.assumed), Text(shown.simplicity)
        top = [*gap, *bets, *(clipped(note, room) for note in notes if note), *gap]
        top += [*draw_figures(shown, room, look).lines, Text()]
        plots = draw_count_plots(shown, room, height - len(top), look)
        return Picture([*top, *plots.lines]).placed(width, height, down=0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        needs_figures = action in ("adopt", "more", "name", "compare", "trip", "bets", "cover", "target")
        return None if needs_figures and (self.is_working or not self._shown) else True

    def action_leave(self) -> None:
        if self.is_working and self._shown:
            self.stop_work()
            # The run was too long to wait for, so the next is as long as the last that finished.
            self._request = replace(self._request, rounds=self._shown.request.rounds)
            self.say(draw_remarks(self._shown.remarks, self._shown.run, self.look))
        else:
            super().action_leave()

    def action_edit(self) -> None:
        self._ask("The game to simulate; your settings stay as they are", read_run, run_fields(self._request), RUN_KEYS)

    def action_suggest(self) -> None:
        self._ask("Suggest a ramp", partial(read_ramp, self._request), ramp_fields(self._terms), RAMP_KEYS)

    def _ask(self, title: str, read: Callable[..., SimRequest], fields: list[TypedField], keys: Sequence[str]) -> None:
        choices = self._request.choices
        FormDialog(title, lambda texts, form: read(texts, form.choices()), fields, keys, choices).open(self._run)

    def action_more(self) -> None:
        assert self._shown
        self._run(with_more_rounds(self._shown.request))

    def action_trip(self) -> None:
        self.app.push_screen(TripScreen(self._shown))

    def action_bets(self) -> None:
        assert self._shown
        self.app.push_screen(BetsScreen(self._shown.request, self._show))

    def action_cover(self) -> None:
        assert self._shown
        self.app.push_screen(CoverScreen(self._shown.request, self._run))

    def action_target(self) -> None:
        shown = self._shown
        assert shown

        def chase(target: str) -> None:
            self.work("Playing for it", partial(chase_target, shown, target), lambda found: self.say(found.words))

        title = "The sum that your bankroll is to reach"
        AskScreen(title, "", partial(check_typed_target, shown.request), lambda _: "").open(chase)

    def action_adopt(self) -> None:
        self._adopt(None)

    def action_name(self) -> None:
        assert self._shown
        AskScreen("Save to the game", "", partial(parse_adopter, self._shown.request), describe_adopter).open(
            self._adopt
        )

    def _adopt(self, name: str | None) -> None:
        assert self._shown
        self.notify(adopt_shown(self._shown, name), title="Adopted", markup=False)

    def action_compare(self) -> None:
        assert self._shown
        self.app.push_screen(ComparisonScreen(beside_saved_games(self._shown)))
