"""How a session went, just after it or long after."""

from collections.abc import Sequence
from datetime import date

from rich.table import Table as Grid
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import DataTable, Static

from trainer.coach.course import lesson_after, read_course
from trainer.coach.offers import is_bad_fail
from trainer.coach.plan import next_lessons
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.sessions import Session
from trainer.runner.summary import Summary
from trainer.text.spellings import format_money
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.replay import ReplayScreen
from trainer.tui.screens.review import ReviewScreen
from trainer.tui.shell import Place, Plan
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar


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
    AUTO_FOCUS = "DataTable"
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

    def __init__(self, summary: Summary, again: Plan | None = None) -> None:
        super().__init__()
        self.summary, self._again = summary, again
        self._lists_all = not summary.scorecard.misses

    def compose(self) -> ComposeResult:
        summary, stored = self.summary, self.summary.stored
        remarks = [*summary.remarks, *filter(None, [self._what_next()])]
        yield TitleBar(f"Summary · {summary.title}", f"{stored.started:%a %d %b %Y, %H:%M}" if stored else "")
        yield Static(summary.outcome, id="outcome", classes="felt")
        yield Static(self._figures(), id="figures")
        with VerticalScroll(id="remarks", can_focus=False):
            yield Static(Text("\n".join(remarks)))
        yield Listing()
        yield KeyBar()

    @property
    def _can_be_tested(self) -> bool:
        return bool(self._again) and self.summary.is_learning and self.summary.has_a_test

    def _what_next(self) -> str:
        if self.summary.placed_stage:
            return "Press N to begin."
        if self._can_be_tested:
            return "When you feel ready, press T to take the test."
        if self._again and self.summary.is_rehearsal:
            return "Press R for your verdict."
        if self._again and self.summary.stored and is_bad_fail(self.summary.stored):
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
    def _listed(self) -> Sequence[Result]:
        return self.summary.scorecard.results if self._lists_all else self.summary.scorecard.misses

    def _list_answers(self) -> None:
        priced = any(result.money_lost for result in self._listed)
        heading = "Every answer" if self._lists_all else "Misses, costliest first" if priced else "Misses"

        def row(result: Result) -> list[Text]:
            cost = format_money(result.money_lost) if result.money_lost else ""
            asked, seconds = result.question.describe()[:30], f"{result.seconds:.1f}s"
            cells = asked, result.given_text, result.expected_text, seconds, cost
            return [self.look.verdict(result.grade.correct), *map(Text, cells[: 4 + priced])]

        listing = self.query_one(Listing)
        listing.headings = ["", heading.ljust(26), "You said", "Answer", ">Time", ">Cost"][: 5 + priced]
        listing.clear().fill(map(row, self._listed))

    def on_data_table_row_selected(self, event: DataTable.RowSelected) -> None:
        self.app.push_screen(ReviewScreen(self.summary.title, self._listed, event.cursor_row))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        stored, misses = self.summary.stored, self.summary.scorecard.misses
        return {
            "again": bool(self._again or (stored and stored.variant)),
            "misses": any(miss.question.standalone() for miss in misses),
            "list": bool(misses),
            "replay": bool(stored and stored.drill == "table"),
            "next": bool(self._again) and not self.summary.is_rehearsal,
            "report": self.summary.is_rehearsal,
            "test": self._can_be_tested,
        }.get(action, True)

    def action_list(self) -> None:
        self._lists_all = not self._lists_all
        self._list_answers()

    def action_again(self) -> None:
        if self._again:
            self.cutcard.start_session(self._again, replace=True)
        elif self.summary.stored:
            self.cutcard.start_named(self.summary.stored.lesson, replace=True)

    def action_test(self) -> None:
        def test() -> Session:
            assert self._again
            session = self._again()
            session.mode = Mode.TEST
            return session

        self.cutcard.start_session(test, again=self._again, replace=True)

    def action_misses(self) -> None:
        self.cutcard.start_session(lambda: DrillSession.of_misses(self.summary.scorecard.results), replace=True)

    def action_next(self) -> None:
        settings, stored = self.cutcard.settings, self.summary.stored
        course = read_course(settings, at_once=True)[0]
        if lesson := lesson_after(
            stored.lesson if stored else None, course, next_lessons(course, settings, date.today())
        ):
            self.cutcard.start_named(lesson.id, replace=True)
        else:
            self.notify("No other lesson is left to pass.")

    def action_report(self) -> None:
        self.cutcard.action_go(Place.REPORT)

    def action_replay(self) -> None:
        assert self.summary.stored
        self.app.push_screen(ReplayScreen(self.summary.stored.id))
