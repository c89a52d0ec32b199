"""Several games simulated side by side."""

from dataclasses import replace
from functools import partial

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.app.simulation.comparing import GameComparison, Requests, compare
from trainer.app.simulation.running import Terms, with_more_rounds
from trainer.display.simulation import draw_comparison
from trainer.tui.screens.working import WorkingScreen


class ComparisonScreen(WorkingScreen):
    TITLE = "Compare games"
    GUIDE = """\
S    bet each game by its own ramp, or by a suggested one
M    play four times the rounds, which halves each error

Every game is played perfectly, for the same number of
rounds and with the same bankroll. ± is one standard error.
Risk is the chance of ever losing that bankroll. SCORE and
the win at equal risk rank games whatever their stakes."""
    BINDINGS = [Binding("s,S", "suggest", "Own or suggested ramps"), Binding("m,M", "more", "More rounds")]

    def __init__(self, requests: Requests) -> None:
        super().__init__()
        self._requests, self._suggests = requests, False

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static(id="games"), classes="page")
        yield Static(id="status")

    def on_mount(self) -> None:
        self._run()

    def _run(self) -> None:
        terms: Terms | None = {} if self._suggests else None
        requests = {name: replace(each, suggest=terms) for name, each in self._requests.items()}
        self.work("Dealing", partial(compare, requests), self._show)

    def _show(self, comparison: GameComparison) -> None:
        self.sub_title = f"with {'suggested' if self._suggests else 'their own'} ramps"
        self.write("games", Group(*draw_comparison(comparison, self.look)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return None if action in ("suggest", "more") and self.is_working else True

    def action_suggest(self) -> None:
        self._suggests = not self._suggests
        self._run()

    def action_more(self) -> None:
        self._requests = {name: with_more_rounds(each) for name, each in self._requests.items()}
        self._run()
