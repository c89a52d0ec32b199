"""Bringing in a chart, an index list or a ramp: paste it or name its file, see what was understood, and use it."""

from collections.abc import Callable, Sequence

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static, TextArea

from trainer.app import Progress
from trainer.app.sheets.naming import pasted_sheet
from trainer.app.sheets.previews import SheetPreview, preview_sheet
from trainer.app.sheets.questions import PASTED, SheetAnswer, SheetColumn, SheetQuestion, Stopped
from trainer.app.sheets.using import drill_differences, use_sheet
from trainer.app.user import describe_game
from trainer.display.imports import draw_preview
from trainer.tui.screens.dialogs import PickScreen, tell
from trainer.tui.screens.working import WorkingScreen

_MOST_FAULTS = 3


def ask(question: SheetQuestion, then: Callable[[SheetAnswer], None]) -> None:
    PickScreen([(Text(each.label), each) for each in question.options], question.text).open(then)


def _ask_for_a_role(columns: Sequence[SheetColumn], then: Callable[[SheetAnswer], None]) -> None:
    options = [(Text(f"{each.name}: {each.role}"), each.question) for each in columns]
    PickScreen(options, "Which column has the wrong role?").open(lambda question: ask(question, then))


class PasteScreen(WorkingScreen):
    TITLE = "Bring your own"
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
    BINDINGS = [
        Binding("ctrl+s", "read", "Read it", priority=True),
        Binding("ctrl+r", "columns", "Columns", priority=True),
    ]

    def __init__(self, game_name: str = "") -> None:
        super().__init__()
        self._game_name, self.sub_title = game_name, game_name or describe_game()
        self._answers: Sequence[SheetAnswer] = ()
        self._columns: Sequence[SheetColumn] = ()  # Of the last reading, even if it was refused.

    def compose_body(self) -> ComposeResult:
        yield Static("Paste a chart, a list of indices or a bet ramp, or type a file's path.", id="about")
        yield TextArea(soft_wrap=False, show_line_numbers=True)
        yield Static(id="status")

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
        _ask_for_a_role(self._columns, self.answer)

    def answer(self, answer: SheetAnswer) -> None:
        self.action_read([*self._answers, answer])

    def _show(self, found: SheetPreview | Stopped) -> None:
        self._columns = found.columns
        if isinstance(found, SheetPreview):
            self.app.push_screen(ImportedScreen(found, self._game_name, self))
        elif found.question:
            self.say(self.look.verdict(False, found.question.text))
            ask(found.question, self.answer)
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

    def __init__(self, preview: SheetPreview, game_name: str, paste: PasteScreen | None = None) -> None:
        """`paste` is the screen below, which read the sheet. Without one it only shows what is in use already."""
        super().__init__()
        self._preview, self._game_name, self._paste = preview, game_name, paste

    def compose_body(self) -> ComposeResult:
        preview = self._preview
        self.title, self.sub_title = preview.summary[0].upper() + preview.summary[1:], self._game_name
        yield VerticalScroll(Static(Group(*draw_preview(preview.parts, preview.chart, self.look))), classes="page")
        yield Static(id="status")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        chart = self._preview.chart
        return {
            "columns": bool(self._paste and self._preview.columns),
            "use": bool(self._paste) and not chart,
            "drill": bool(chart and chart.differing),
            "override": bool(chart),
        }.get(action, True)

    def action_columns(self) -> None:
        def read_again(answer: SheetAnswer) -> None:
            self.app.leave()
            if self._paste:
                self._paste.answer(answer)

        _ask_for_a_role(self._preview.columns, read_again)

    def action_use(self) -> None:
        sentence, changes = use_sheet(self._preview, self._game_name)
        self.app.notice_edits()
        if changes.goes_further:
            tell(changes, self.app)
        self.notify(sentence, title="Saved", markup=False)
        self.app.leave()
        if self._paste:
            self._paste.action_leave()

    action_override = action_use

    def action_drill(self) -> None:
        self.app.start(drill_differences(self._preview))
