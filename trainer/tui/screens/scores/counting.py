"""When the running count goes wrong: by pace, sign, depth and minutes into a session."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.coach.dashboard import read_counting
from trainer.display.breakdowns import draw_breakdowns, weakest_condition
from trainer.history.filters import Filter
from trainer.text.spellings import counted
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas


class CountingView(View):
    EMPTY = (
        "Take a running-count lesson, and this will show when your count slips: "
        "at what pace, on which sign, how deep in the shoe and how long into a session."
    )
    DEFAULT_CSS = "CountingView > Canvas { margin: 0 1; max-height: 18; }"

    def compose(self) -> ComposeResult:
        yield from (Static(id="scope", classes="note"), Canvas(), Static(id="findings", classes="note"))

    def load(self, only: Filter) -> bool:
        checkpoints, habit = read_counting(only, self.cutcard.settings.game().system.id)
        if not checkpoints:
            return False
        look = self.look
        key = "A bar is solid ━ as far as is sure, and broken ╍ across the likely range."
        scope = f"Your last {counted(len(checkpoints), 'running count')}, from drills and the table.\n"
        self.query_one("#scope", Static).update(Text.assemble(scope, (key, look.muted)))
        self.query_one(Canvas).show(partial(draw_breakdowns, checkpoints, look))
        findings = weakest_condition(checkpoints), "\n", (habit or "No habit shows in your miscounts.", look.accent)
        self.query_one("#findings", Static).update(Text.assemble(*findings))
        return True
