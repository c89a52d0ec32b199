"""When the running count goes wrong: by pace, sign, depth and minutes into a session."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.app.scores.counting import Accuracy, CountingRecord, counting_record
from trainer.app.scores.filtering import Wanted
from trainer.display.look import Look
from trainer.display.pictures import Picture, beside
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas

_WORDS_WIDTH, _GAP = 28, 3


def _draw_heading(title: str, bar: int, look: Look) -> Text:
    return Text.assemble((title.ljust(bar + 9)[: bar + 9], "bold"), (f"{'right':>6}{'likely':>8}{'of':>5}", look.muted))


def _draw_bin(label: str, accuracy: Accuracy | None, bar: int, look: Look) -> Text:
    if not accuracy:
        return Text(f"{label:<10}none yet", look.muted)
    sure, possible = (round(end * bar) for end in accuracy.interval)
    return Text.assemble(
        f"{label:<10}",
        ("━" * sure, look.right),
        ("╍" * (possible - sure), look.accent),
        " " * (bar - possible),
        (f"{accuracy.right:>5}", "bold"),
        (f"{accuracy.likely:>8}{accuracy.asked:>5}", look.muted),
    )


def _draw_breakdowns(record: CountingRecord, look: Look, width: int, height: int) -> Picture:
    """Accuracy under each condition, as bars that show how sure each figure is."""
    bar = min(max((width - _GAP) // 2 - _WORDS_WIDTH, 8), 40)
    pace, sign, depth, minutes = (
        [_draw_heading(title, bar, look), *(_draw_bin(*each, bar, look) for each in bins)]
        for title, bins in record.conditions.items()
    )
    left, right = Picture([*pace, Text(), *sign]), Picture([*minutes, Text(), *depth])
    return beside([left, right], gap=_GAP, down=0).placed(width, height)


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
        self.write("scope", Text.assemble(record.scope, "\n", (key, self.look.muted)))
        self.query_one(Canvas).show(partial(_draw_breakdowns, record, self.look))
        self.write("findings", Text.assemble(record.finding, "\n", (record.habit, self.look.accent)))
        return True
