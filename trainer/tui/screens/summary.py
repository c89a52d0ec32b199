"""How a session went, just after it or long after."""

from collections.abc import Sequence
from functools import partial

from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static

from trainer.app.play.summary import ListedAnswer, SessionSummary
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.replay import ReplayScreen
from trainer.tui.screens.review import ReviewScreen
from trainer.tui.widgets.listing import Listing


class SummaryScreen(BaseScreen):
    GUIDE = """\
T      after learning, take the test
A      go again, with new cards
M      drill these misses
N      start the next lesson of the course
L      list every answer, or only the misses
Enter  see the chosen answer again, with its explanation
V      replay a table session card by card
R      after a rehearsal, see your verdict

The range after the accuracy is where your true rate
probably lies (95%). A personal best counts only
sessions with the same lesson and like settings."""
    DEFAULT_CSS = """
    SummaryScreen #outcome { height: 3; content-align: center middle; text-align: center; text-style: bold; }
    SummaryScreen #figures { padding: 1 2 0 2; }
    SummaryScreen #remarks { height: auto; max-height: 40%; padding: 0 2; margin: 1 0; }
    SummaryScreen DataTable { height: 1fr; margin: 0 1; }
    """
    BINDINGS = [
        Binding("t,T", "test", "Test"),
        Binding("r,R", "report", "Am I ready?"),
        Binding("a,A", "again", "Again"),
        Binding("m,M", "misses", "Misses"),
        Binding("n,N", "next", "Next"),
        Binding("l,L", "list", "All answers"),
        Binding("v,V", "replay", "Replay"),
    ]

    def __init__(self, summary: SessionSummary) -> None:
        super().__init__()
        self.summary = summary
        self._lists_all = not summary.misses

    def compose_body(self) -> ComposeResult:
        summary, (outcome, correct) = self.summary, self.summary.outcome
        remarks = [*summary.remarks, *filter(None, [self._what_next()])]
        self.title, self.sub_title = f"Summary · {summary.title}", summary.when
        heading = outcome if correct is None else self.look.verdict(correct, outcome).plain
        yield Static(heading, id="outcome", classes="felt")
        yield Static(self._figures(), id="figures")
        yield VerticalScroll(Static(Text("\n".join(remarks))), id="remarks", can_focus=False)
        yield Listing()

    def _what_next(self) -> str:
        if self.summary.is_placement:
            return "Press N to begin."
        if self.summary.can_be_tested:
            return "When you feel ready, press T to take the test."
        if self.summary.is_fresh and self.summary.is_rehearsal:
            return "Press R for your verdict."
        if self.summary.failed_badly:
            return "That was a long way off. Press A to learn it first, with aids and no clock."
        return ""

    def on_mount(self) -> None:
        self._list_answers()

    def _figures(self) -> Grid:
        figures, look = self.summary.figures, self.look
        grid = Grid.grid(expand=True)
        for _ in figures:
            grid.add_column(justify="center", ratio=1)
        for row, style in zip(zip(*figures, strict=True), (look.muted, f"bold {look.accent}", look.muted), strict=True):
            grid.add_row(*(Text(words, style) for words in row))
        return grid

    @property
    def _places(self) -> Sequence[int]:
        return range(len(self.summary.answers)) if self._lists_all else self.summary.misses

    def _list_answers(self) -> None:
        answers = [self.summary.answers[place] for place in self._places]
        priced = any(answer.cost for answer in answers)
        heading = "Every answer" if self._lists_all else "Misses, costliest first" if priced else "Misses"

        def row(answer: ListedAnswer) -> list[Text]:
            cells = answer.asked[:30], answer.given, answer.expected, answer.seconds, answer.cost
            return [self.look.verdict(answer.correct), *map(Text, cells[: 4 + priced])]

        listing = self.query_one(Listing)
        listing.headings = ["", heading.ljust(26), "You said", "Answer", ">Time", ">Cost"][: 5 + priced]
        listing.clear().fill(map(row, answers))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        reviews = [partial(self.summary.review, place) for place in self._places]
        self.app.push_screen(ReviewScreen(self.summary.title, reviews, event.cursor_row))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        summary = self.summary
        return {
            "again": summary.is_fresh or bool(summary.lesson),
            "misses": summary.can_drill_misses,
            "list": bool(summary.misses),
            "replay": summary.replay is not None,
            "next": summary.is_fresh and not summary.is_rehearsal,
            "report": summary.is_rehearsal,
            "test": summary.can_be_tested,
        }.get(action, True)

    def action_list(self) -> None:
        self._lists_all = not self._lists_all
        self._list_answers()

    def action_again(self) -> None:
        self.app.start(self.summary.again(), replace=True)

    def action_test(self) -> None:
        self.app.start(self.summary.again(as_test=True), replace=True)

    def action_misses(self) -> None:
        self.app.start(self.summary.drill_misses(), replace=True)

    def action_next(self) -> None:
        if start := self.summary.next_lesson():
            self.app.start(start, replace=True)
        else:
            self.notify("You have passed every other lesson, the rehearsals aside.")

    def action_report(self) -> None:
        self.app.action_go("report")

    def action_replay(self) -> None:
        assert self.summary.replay
        self.app.push_screen(ReplayScreen(self.summary.replay))
