"""Several games simulated side by side."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.bankroll.comparing import compare_scenarios
from trainer.bankroll.scenario import Outcome, RampTerms, Scenario
from trainer.bankroll.simulator import MAX_ROUNDS
from trainer.display.simulation import draw_comparison
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_MORE = 4


class ComparisonScreen(WorkingScreen):
    GUIDE = """\
S    bet each game by its own ramp, or by a suggested one
M    play four times the rounds, which halves each error

Every game is played perfectly, for the same number of
rounds and with the same bankroll. ± is one standard error.
Risk is the chance of ever losing that bankroll. SCORE and
the win at equal risk rank games whatever their stakes."""
    DEFAULT_CSS = "ComparisonScreen .page { padding-top: 1; }"
    BINDINGS = [Binding("s,S", "suggest", "Own or suggested ramps"), Binding("m,M", "more", "More rounds")]

    def __init__(self, scenarios: Mapping[str, Scenario]) -> None:
        super().__init__()
        self._scenarios = dict(scenarios)
        self._terms: RampTerms | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar("Compare games")
        yield VerticalScroll(Static(id="games"), classes="page")
        yield Static(id="status")
        yield KeyBar()

    def on_mount(self) -> None:
        self._run()

    def _run(self) -> None:
        self.work("Dealing", partial(compare_scenarios, self._scenarios, self._terms), self._show)

    def _show(self, outcomes: dict[str, Outcome]) -> None:
        self.query_one(TitleBar).set("Compare games", "with suggested ramps" if self._terms else "with their own ramps")
        self.query_one("#games", Static).update(Group(*draw_comparison(outcomes, self.look)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if action in ("suggest", "more") and self.is_working else True

    def action_suggest(self) -> None:
        self._terms = None if self._terms else RampTerms()
        self._run()

    def action_more(self) -> None:
        self._scenarios = {
            name: replace(each, rounds=min(each.rounds * _MORE, MAX_ROUNDS)) for name, each in self._scenarios.items()
        }
        self._run()
