"""When the running count goes wrong: by pace, sign, depth and minutes into a session."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.app.scores.counting import counting_record
from trainer.app.scores.filtering import Wanted
from trainer.display.breakdowns import draw_breakdowns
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

    def load(self, wanted: Wanted) -> bool:
        if not (record := counting_record(wanted)):
            return False
        key = "A bar is solid ━ as far as is sure, and broken ╍ across the likely range."
        self.query_one("#scope", Static).update(Text.assemble(record.scope, "\n", (key, self.look.muted)))
        self.query_one(Canvas).show(partial(draw_breakdowns, record, self.look))
        self.query_one("#findings", Static).update(
            Text.assemble(record.finding, "\n", (record.habit, self.look.accent))
        )
        return True
