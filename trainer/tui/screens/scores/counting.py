"""When the running count goes wrong: by pace, sign, depth and minutes into a session."""

import sqlite3
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.coach.habits import counting_habit
from trainer.display.breakdowns import draw_breakdowns, weakest_condition
from trainer.display.progress import counted
from trainer.history.checkpoints import latest_checkpoints
from trainer.history.filters import Filter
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

    def load(self, database: sqlite3.Connection, only: Filter) -> bool:
        if not (checkpoints := latest_checkpoints(database, only)):
            return False
        look = self.look
        key = "A bar is solid ━ as far as is sure, and broken ╍ across the likely range."
        scope = f"Your last {counted(len(checkpoints), 'running count')}, from drills and the table.\n"
        self.query_one("#scope", Static).update(Text.assemble(scope, (key, look.muted)))
        self.query_one(Canvas).show(partial(draw_breakdowns, checkpoints, look))
        habit = counting_habit(database, only.system or self.cutcard.settings.table().system.id)
        findings = weakest_condition(checkpoints), "\n", (habit or "No habit shows in your miscounts.", look.accent)
        self.query_one("#findings", Static).update(Text.assemble(*findings))
        return True
