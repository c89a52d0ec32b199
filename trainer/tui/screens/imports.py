"""Bringing in a chart, an index list or a ramp: paste it or name its file, see what was understood, and use it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static, TextArea

from trainer.display.imports import describe_import, draw_reading
from trainer.errors import CutcardError, FileError, InputError, Problem, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import COLUMN, NO_ANSWERS, Answers, Doubt, Option, UnsettledError
from trainer.importing.sheets import PASTED, Sheet
from trainer.importing.strategy.charts import Comparison
from trainer.importing.strategy.imports import (
    ImportedRamp,
    Reading,
    ReviewedIndices,
    differences_lesson,
    open_account,
    override_values,
    read_import,
)
from trainer.progress import Progress
from trainer.tui.screens.doubts import DoubtDialog
from trainer.tui.screens.game_screen import OneGameScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_MOST_FAULTS = 3


def _sheet_of(text: str, answers: Answers) -> Sheet:
    """The file that the text names, or else the text itself. A file dropped on a terminal comes in quotes."""
    name = text.strip().strip("'\"")
    for path in map(os.path.expanduser, (name, name.replace("\\ ", " "))):
        if os.path.isfile(path):  # noqa: PTH113  It never raises.
            return Sheet.read(Path(path), answers)
    if "\n" not in name and Path(name[-200:]).suffix.lower() in (".csv", ".tsv", ".txt", ".yaml", ".json", ".xlsx"):
        raise InputError(f"there is no file {name[-200:]}")
    return Sheet(text, answers=answers)


class _Outcome(NamedTuple):
    found: Reading | Doubt | list[Problem]
    account: Account | None
    answers: Answers


def _ask_for_a_role(screen: OneGameScreen, account: Account, then: Callable[[Option], None]) -> None:
    columns = {column.name: column for column in account.columns}

    def ask_role(chosen: Option | None) -> None:
        if chosen:
            dialog = DoubtDialog(f"What does {quoted(chosen.value)} hold?", account.options_for(columns[chosen.value]))
            screen.app.push_screen(dialog, lambda option: then(option) if option else None)

    options = [Option(f"{name}: {column.role or '?'}", COLUMN, name) for name, column in columns.items()]
    screen.app.push_screen(DoubtDialog("Which column has the wrong role?", options), ask_role)


class PasteScreen(OneGameScreen):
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

    _account: Account | None = None  # Of the last reading, even if it was refused.

    def compose(self) -> ComposeResult:
        yield TitleBar("Bring your own", self.game_title)
        yield Static("Paste a chart, a list of indices or a bet ramp, or type a file's path.", id="about")
        yield TextArea(soft_wrap=False, show_line_numbers=True)
        yield Static(id="status")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return bool(self._account and self._account.columns) if action == "columns" else True

    def on_text_area_changed(self) -> None:
        self._account = None  # Its answers name lines that may have moved.
        self.refresh_bindings()

    def action_read(self, answers: Answers = NO_ANSWERS) -> None:
        text = self.query_one(TextArea).text

        def read(progress: Progress) -> _Outcome:
            account = None
            try:
                account = open_account(_sheet_of(text, answers))
                return _Outcome(read_import(self.settings, account, progress), account, answers)
            except UnsettledError as unsettled:
                return _Outcome(unsettled.doubts[0], account, answers)
            except FileError as error:
                return _Outcome(list(error.problems), account, answers)

        self.work("Reading it, and pricing it", read, self._show)

    def action_columns(self) -> None:
        if account := self._account:
            _ask_for_a_role(self, account, partial(self._answer, account.sheet.answers))

    def _answer(self, answers: Answers, option: Option | None) -> None:
        if option:
            self.action_read(answers.plus(option))

    def _show(self, outcome: _Outcome) -> None:
        found, self._account, answers = outcome
        self.refresh_bindings()
        answer = partial(self._answer, answers)
        if isinstance(found, Reading):
            self.app.push_screen(ImportedScreen(found, self.game_name, on_saved=self.action_leave, on_answer=answer))
            return
        if isinstance(found, Doubt):
            self.say(self.look.verdict(False, f"Line {found.line}: {found.cause}."))
            self.app.push_screen(DoubtDialog.about(found), answer)
            return
        faults = [f"Line {problem.line}: {problem.cause}" for problem in found[:_MOST_FAULTS]]
        self.say(Text("\n").join(self.look.verdict(False, fault) for fault in faults))
        if found[0].file == PASTED:
            self.query_one(TextArea).move_cursor((found[0].line - 1, 0))


class ImportedScreen(OneGameScreen):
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
        reading: Reading,
        game_name: str = "",
        on_saved: Callable[[], None] | None = None,
        on_answer: Callable[[Option], None] | None = None,
    ) -> None:
        """Without `on_saved` it only shows what is in use already. `on_answer` reads the sheet again."""
        super().__init__(game_name)
        self._reading, self._imported = reading, reading.found
        self._on_saved, self._on_answer = on_saved, on_answer

    def compose(self) -> ComposeResult:
        heading = describe_import(self._imported)
        yield TitleBar(heading[0].upper() + heading[1:], self.game_name)
        drawn = draw_reading(self._reading, self.settings.game(), self.look)
        yield VerticalScroll(Static(Group(*drawn)), classes="page")
        yield Static(id="status")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_chart = isinstance(self._imported, Comparison)
        if action == "columns":
            return bool(self._on_answer and self._reading.account and self._reading.account.columns)
        if action == "use":
            return bool(self._on_saved) and not is_chart
        if action == "drill":
            return isinstance(self._imported, Comparison) and bool(self._imported.differences)
        return is_chart if action == "override" else True

    def action_columns(self) -> None:
        def read_again(option: Option) -> None:
            self.cutcard.leave()
            if self._on_answer:
                self._on_answer(option)

        if self._reading.account:
            _ask_for_a_role(self, self._reading.account, read_again)

    def _close(self, sentence: str) -> None:
        try:
            self._reading.remember_roles()
        except CutcardError as error:
            self.cutcard.complain(error)
        self.notify(sentence, title="Saved", markup=False)
        self.cutcard.leave()
        if self._on_saved:
            self._on_saved()

    def action_use(self) -> None:
        imported = self._imported
        try:
            if isinstance(imported, ImportedRamp) and self.change(**imported.values):
                self._close(f"This game now bets {describe_import(imported)}.")
            elif isinstance(imported, ReviewedIndices):
                self._use_indices(imported)
        except CutcardError as error:
            self.cutcard.complain(error)

    def _use_indices(self, reviewed: ReviewedIndices) -> None:
        if self.change(indices=(id_ := reviewed.keep_for(self.settings.game()))):
            self._close(f"This game now plays by your index set, which is kept as {id_}.")

    def action_override(self) -> None:
        assert isinstance(self._imported, Comparison)
        if self.change(**override_values(self._imported, self.settings.game())):
            self._close("Your chart is now the answer key for this game.")

    def action_drill(self) -> None:
        assert isinstance(self._imported, Comparison)
        try:
            self.cutcard.start_lesson(differences_lesson(self._imported))
        except InputError as error:
            self.cutcard.complain(error)
