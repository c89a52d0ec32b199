"""Bringing in a chart, an index list or a ramp: paste it or name its file, see what was understood, and use it."""

import os
from collections.abc import Callable
from pathlib import Path

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static, TextArea

from trainer.blackjack.game import Progress
from trainer.blackjack.strategy.index_files import keep_index_set
from trainer.display.imports import describe_import, draw_import
from trainer.errors import CutcardError, FileError, InputError, Problem
from trainer.importing.sheets import PASTED, Sheet
from trainer.importing.strategy.charts import Comparison
from trainer.importing.strategy.imports import (
    Imported,
    ImportedRamp,
    ReviewedIndices,
    differences_lesson,
    override_values,
    read_import,
)
from trainer.tui.screens.game_screen import OneGameScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_MOST_FAULTS = 3


def _sheet_of(text: str) -> Sheet:
    """The file that the text names, or else the text itself. A file dropped on a terminal comes in quotes."""
    name = text.strip().strip("'\"")
    for path in map(os.path.expanduser, (name, name.replace("\\ ", " "))):
        if os.path.isfile(path):  # noqa: PTH113  It never raises.
            return Sheet.read(Path(path))
    if "\n" not in name and Path(name[-200:]).suffix.lower() in (".csv", ".tsv", ".txt", ".yaml", ".json", ".xlsx"):
        raise InputError(f"there is no file {name[-200:]}")
    return Sheet(text)


class PasteScreen(OneGameScreen):
    GUIDE = """\
Ctrl+S  read what is in the box. Nothing is saved yet.

Copy the cells from a spreadsheet or a page and paste them,
or type the path of a CSV or text file.

A chart    upcards across the top, hands down the side
Indices    one to a line: 16 v 10: stand at 0
A ramp     a count and a bet on each line: 2 $50"""
    DEFAULT_CSS = """
    PasteScreen #about { padding: 1 2 0 2; }
    PasteScreen TextArea { height: 1fr; margin: 0 1; }
    """
    AUTO_FOCUS = "TextArea"
    BINDINGS = [Binding("ctrl+s", "read", "Read it", priority=True)]

    def compose(self) -> ComposeResult:
        yield TitleBar("Bring your own", self.game_title)
        yield Static("Paste a chart, a list of indices or a bet ramp, or type a file's path.", id="about")
        yield TextArea(soft_wrap=False, show_line_numbers=True)
        yield Static(id="status")
        yield KeyBar()

    def action_read(self) -> None:
        text = self.query_one(TextArea).text

        def read(progress: Progress) -> Imported | list[Problem]:
            try:
                return read_import(_sheet_of(text), self.settings, progress)
            except FileError as error:
                return list(error.problems)

        self.work("Reading it, and pricing it", read, self._show)

    def _show(self, found: Imported | list[Problem]) -> None:
        if not isinstance(found, list):
            self.app.push_screen(ImportedScreen(found, self.game_name, on_saved=self.action_leave))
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
Esc    go back, and change nothing"""
    BINDINGS = [
        Binding("enter", "use", "Use it"),
        Binding("d,D", "drill", "Drill the differences"),
        Binding("o,O", "override", "Keep mine as overrides"),
    ]

    def __init__(self, imported: Imported, game_name: str = "", on_saved: Callable[[], None] | None = None) -> None:
        """Without `on_saved` it only shows what is in use already."""
        super().__init__(game_name)
        self._imported, self._on_saved = imported, on_saved

    def compose(self) -> ComposeResult:
        heading = describe_import(self._imported)
        yield TitleBar(heading[0].upper() + heading[1:], self.game_name)
        drawn = draw_import(self._imported, self.settings.game(), self.look)
        yield VerticalScroll(Static(Group(*drawn)), classes="page")
        yield Static(id="status")
        yield KeyBar()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        is_chart = isinstance(self._imported, Comparison)
        if action == "use":
            return bool(self._on_saved) and not is_chart
        if action == "drill":
            return isinstance(self._imported, Comparison) and bool(self._imported.differences)
        return is_chart if action == "override" else True

    def _close(self, sentence: str) -> None:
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
        if reviewed.indices.system != (own := self.settings.game().system).id:
            raise InputError(f"these indices are for {reviewed.game.system.name}, and this game counts with {own.name}")
        if self.change(indices=(id_ := keep_index_set(reviewed.indices, reviewed.indices.name))):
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
