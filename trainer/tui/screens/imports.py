"""Bringing in a chart, an index list or a ramp: paste it or name its file, see what was understood, and use it."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.console import Group
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static, TextArea

from trainer.app import Progress
from trainer.app.sheets.naming import pasted_sheet
from trainer.app.sheets.previews import SheetPreview, preview_sheet
from trainer.app.sheets.questions import PASTED, SheetAnswer, SheetColumn, Stopped
from trainer.app.sheets.using import drill_differences, use_sheet
from trainer.app.user import describe_game
from trainer.display.imports import draw_preview
from trainer.tui.screens.doubts import ask, pick
from trainer.tui.screens.game_changes import tell
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_MOST_FAULTS = 3


def _ask_for_a_role(app: App[Any], columns: Sequence[SheetColumn], then: Callable[[SheetAnswer], None]) -> None:
    labels = [Text(f"{each.name}: {each.role}") for each in columns]
    pick(app, labels, lambda place: ask(app, columns[place].question, then), "Which column has the wrong role?")


class PasteScreen(WorkingScreen):
    GUIDE = """\
Ctrl+S  read what is in the box. Nothing is saved yet.
Ctrl+R  change a column's role, if the sheet was refused

Copy the cells from a spreadsheet or a page and paste them,
or type the path of a CSV, .xlsx or text file.

A chart    upcards across the top, hands down the side
Indices    one to a line: 16 v 10: stand at 0
A ramp     a count and a bet on each line: 2 $50"""
    DEFAULT_CSS = """
    PasteScreen #about { padding: 1 2 0 2; }
    PasteScreen TextArea { height: 1fr; margin: 0 1; }
    """
    AUTO_FOCUS = "TextArea"
    BINDINGS = [
        Binding("ctrl+s", "read", "Read it", priority=True),
        Binding("ctrl+r", "columns", "Columns", priority=True),
    ]

    def __init__(self, game_name: str = "") -> None:
        super().__init__()
        self._game_name = game_name
        self._answers: Sequence[SheetAnswer] = ()
        self._columns: Sequence[SheetColumn] = ()  # Of the last reading, even if it was refused.

    def compose(self) -> ComposeResult:
        yield TitleBar("Bring your own", self._game_name or describe_game())
        yield Static("Paste a chart, a list of indices or a bet ramp, or type a file's path.", id="about")
        yield TextArea(soft_wrap=False, show_line_numbers=True)
        yield Static(id="status")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._columns) if action == "columns" else True

    def on_text_area_changed(self) -> None:
        self._columns = ()  # Their answers name lines that may have moved.
        self.refresh_bindings()

    def action_read(self, answers: Sequence[SheetAnswer] = ()) -> None:
        text, self._answers = self.query_one(TextArea).text, answers

        def read(progress: Progress) -> SheetPreview | Stopped:
            return preview_sheet(pasted_sheet(text), self._game_name, answers, progress)

        self.work("Reading it, and pricing it", read, self._show)

    def action_columns(self) -> None:
        _ask_for_a_role(self.app, self._columns, self._answer)

    def _answer(self, answer: SheetAnswer) -> None:
        self.action_read([*self._answers, answer])

    def _show(self, found: SheetPreview | Stopped) -> None:
        self._columns = found.columns
        self.refresh_bindings()
        if isinstance(found, SheetPreview):
            screen = ImportedScreen(found, self._game_name, on_saved=self.action_leave, on_answer=self._answer)
            self.app.push_screen(screen)
        elif found.question:
            self.say(self.look.verdict(False, found.question.text))
            ask(self.app, found.question, self._answer)
        else:
            self.say(Text("\n").join(self.look.verdict(False, fault) for fault in found.faults[:_MOST_FAULTS]))
            if found.problems and found.problems[0].file == PASTED:
                self.query_one(TextArea).move_cursor((found.problems[0].line - 1, 0))


class ImportedScreen(WorkingScreen):
    GUIDE = """\
↑ ↓    scroll
Enter  use this ramp or these indices in the game
D      drill the best play where your chart differs
O      make your chart the answer key, as overrides
C      change a column's role
Esc    go back, and change nothing"""
    BINDINGS = [
        Binding("enter", "use", "Use it"),
        Binding("d,D", "drill", "Drill the differences"),
        Binding("o,O", "override", "Keep mine as overrides"),
        Binding("c,C", "columns", "Columns"),
    ]

    def __init__(
        self,
        preview: SheetPreview,
        game_name: str = "",
        on_saved: Callable[[], None] | None = None,
        on_answer: Callable[[SheetAnswer], None] | None = None,
    ) -> None:
        """Without `on_saved` it only shows what is in use already. `on_answer` reads the sheet again."""
        super().__init__()
        self._preview, self._game_name, self._on_saved, self._on_answer = preview, game_name, on_saved, on_answer

    def compose(self) -> ComposeResult:
        preview = self._preview
        yield TitleBar(preview.summary[0].upper() + preview.summary[1:], self._game_name)
        yield VerticalScroll(Static(Group(*draw_preview(preview.parts, preview.chart, self.look))), classes="page")
        yield Static(id="status")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        chart = self._preview.chart
        return {
            "columns": bool(self._on_answer and self._preview.columns),
            "use": bool(self._on_saved) and not chart,
            "drill": bool(chart and chart.differing),
            "override": bool(chart),
        }.get(action, True)

    def action_columns(self) -> None:
        def read_again(answer: SheetAnswer) -> None:
            self.cutcard.leave()
            if self._on_answer:
                self._on_answer(answer)

        _ask_for_a_role(self.app, self._preview.columns, read_again)

    def action_use(self) -> None:
        with self.cutcard.complaining():
            sentence, changes = use_sheet(self._preview, self._game_name)
            self.cutcard.notice_edits()
            if changes.goes_further:
                tell(changes, self.app)
            self.notify(sentence, title="Saved", markup=False)
            self.cutcard.leave()
            if self._on_saved:
                self._on_saved()

    action_override = action_use

    def action_drill(self) -> None:
        with self.cutcard.complaining():
            self.cutcard.start(drill_differences(self._preview))
