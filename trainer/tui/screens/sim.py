"""The simulator: the user's game played perfectly, any other game, and a suggested ramp."""

from dataclasses import replace
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.bankroll.comparing import MAX_COMPARED, adopt_bets, check_adoptable
from trainer.bankroll.scenario import Outcome, RampTerms, Scenario
from trainer.bankroll.simulator import MAX_ROUNDS
from trainer.display.count_plots import draw_count_plots
from trainer.display.pictures import Picture, stacked
from trainer.display.simulation import (
    describe_adoption,
    describe_bets,
    describe_game,
    describe_indices,
    describe_run,
    describe_simplicity,
    draw_figures,
    remarks,
)
from trainer.errors import CutcardError, InputError
from trainer.settings.model import parse_game_name
from trainer.settings.saved_games import game_in_use, is_saved, list_games
from trainer.tui.screens.comparison import ComparisonScreen
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.sim_forms import Filled, SimForm
from trainer.tui.screens.trip import TripScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_MORE = 4
_WIDEST = 140


class SimScreen(WorkingScreen):
    GUIDE = """\
E    edit the game: rules, bets, seats, back-counting
S    suggest a ramp for your bankroll and limits
A    adopt the ramp shown, for the drills and the report
N    save the game and ramp shown under a name
C    compare the game shown with your saved games
T    what a trip can bring, and the cash to take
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
        Binding("a,A", "adopt", "Adopt"),
        Binding("c,C", "compare", "Compare"),
        Binding("t,T", "trip", "Trip"),
        Binding("n,N", "name", "Name", show=False),
        Binding("m,M", "more", "More"),
    ]

    def __init__(self) -> None:
        super().__init__()
        # A copy of the settings, changed freely here and saved only in part, by adopting.
        self._trial = self.cutcard.settings
        self._scenario = Scenario.of(self._trial)
        self._terms = RampTerms()
        self._outcome: Outcome | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar("Simulator", describe_game(self._scenario))
        yield Canvas(self._draw, id="outcome")
        yield Static(id="status")
        yield KeyBar()

    def on_mount(self) -> None:
        self._run(self._scenario)

    def _run(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self.work("Dealing; Esc stops", scenario.run, self._show)

    def _show(self, outcome: Outcome) -> None:
        self._outcome, self._scenario = outcome, outcome.scenario
        if outcome.terms:
            self._trial = self._trial.changed(**outcome.scenario.bets)
        if notice := outcome.simulation.notice:
            self.notify(notice, markup=False)
        self.query_one(TitleBar).set("Simulator", describe_game(outcome.scenario))
        self.query_one("#outcome", Canvas).redraw()
        self._describe()

    def _describe(self) -> None:
        assert self._outcome
        warnings = [Text(remark, f"bold {self.look.wrong}") for remark in remarks(self._outcome)]
        self.say(Text("\n").join([*warnings, Text(describe_run(self._outcome), self.look.muted)]))
        self.refresh_bindings()

    def _draw(self, width: int, height: int) -> Picture:
        if not self._outcome:
            waiting = [describe_bets(self._scenario), Text(), Text("Whole shoes, played perfectly", self.look.muted)]
            return stacked(Picture([line]) for line in waiting).placed(width, height)
        room, gap = min(width, _WIDEST), [Text()] if height > 24 else []
        bets = describe_bets(self._outcome.scenario, suggested=bool(self._outcome.terms)).wrap(self.app.console, room)
        notes = [
            Text(describe_indices(self._outcome), self.look.muted),
            Text(self._outcome.scenario.assumed_line),
            Text(describe_simplicity(self._outcome)),
        ]
        for note in notes:
            note.truncate(room, overflow="ellipsis")
        top = [*gap, *bets, *filter(None, notes), *gap, *draw_figures(self._outcome, room, self.look).lines, Text()]
        plots = draw_count_plots(self._outcome, room, height - len(top), self.look)
        return Picture([*top, *plots.lines]).placed(width, height, down=0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("adopt", "more", "name", "compare", "trip") and (self.is_working or not self._outcome):
            return None
        return True

    def action_leave(self) -> None:
        if self.is_working and self._outcome:
            self.stop_work()
            # The run was too long to wait for, so the next is as long as the last that finished.
            self._scenario = replace(self._scenario, rounds=self._outcome.scenario.rounds)
            self._describe()
        else:
            super().action_leave()

    def action_edit(self) -> None:
        def run(filled: Filled | None) -> None:
            if filled:
                values = dict(filled.values)
                seats = values.pop("seats")
                self._trial = filled.settings if seats == self._scenario.seats else filled.settings.changed(seats=seats)
                self._run(Scenario.of(self._trial, **values))

        self.app.push_screen(SimForm.for_game(self._scenario, self._trial, self.look), run)

    def action_suggest(self) -> None:
        def run(filled: Filled | None) -> None:
            if filled:
                self._trial, self._terms = filled.settings, RampTerms(**filled.values)
                last = self._scenario
                scenario = Scenario.of(self._trial, last.rounds, seed=last.seed, back_counting=last.back_counting)
                self.work("Finding a ramp; Esc stops", partial(scenario.suggest, self._terms), self._show)

        self.app.push_screen(SimForm.for_ramp(self._terms, self._trial, self.look), run)

    def action_more(self) -> None:
        assert self._outcome
        scenario = self._outcome.scenario
        self._run(replace(scenario, rounds=min(scenario.rounds * _MORE, MAX_ROUNDS)))

    def action_trip(self) -> None:
        self.app.push_screen(TripScreen(self._outcome))

    def action_adopt(self) -> None:
        """A saved game that is in use takes the bets too, so that switching away and back keeps them."""
        self._adopt(game_in_use(self.cutcard.settings))

    def _adopt(self, name: str) -> None:
        assert self._outcome
        try:
            self.cutcard.use(adopt_bets(self._outcome.scenario, self._trial, name))
        except CutcardError as error:
            self.cutcard.complain(error)
        else:
            self.notify(describe_adoption(self._outcome.scenario, name), title="Adopted", markup=False)

    def action_name(self) -> None:
        assert self._outcome
        scenario = self._outcome.scenario

        def parse(text: str) -> str:
            check_adoptable(scenario, name := parse_game_name(text))
            return name

        def describe(name: str) -> str:
            return (
                f"Gives {name} these bets." if is_saved(self.cutcard.settings, name) else f"Saves a new game, {name}."
            )

        self.app.push_screen(
            AskScreen("Save to the game", "", parse, describe), lambda name: self._adopt(name) if name else None
        )

    def action_compare(self) -> None:
        assert self._outcome
        shown = self._outcome.scenario
        saved = {
            each.name: replace(Scenario.of(each.settings, shown.rounds, seed=shown.seed), bankroll=shown.bankroll)
            for each in list_games(self.cutcard.settings)[: MAX_COMPARED - 1]
            if each.settings
        }
        scenarios = saved if shown in saved.values() else {"(shown here)": shown, **saved}
        if len(scenarios) > 1:
            self.app.push_screen(ComparisonScreen(scenarios))
        else:
            self.cutcard.complain(InputError("there is no other game to compare with; N saves the one shown"))
