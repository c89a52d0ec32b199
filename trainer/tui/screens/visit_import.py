"""A sheet of visits as it was understood, before anything is stored."""

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.display.accounts import COLUMN_HEADINGS, column_cells
from trainer.display.ledger import draw_import
from trainer.errors import FileError, InputError
from trainer.importing.account import Account
from trainer.importing.doubts import NO_ANSWERS, Option, UnsettledError
from trainer.importing.visits.reader import LIMITS
from trainer.ledger.imports import Import, open_sheet, plan_import
from trainer.progress import Progress
from trainer.settings.saving import load_settings
from trainer.storage.reading import read_limited
from trainer.tui.screens.doubts import DoubtDialog
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_MOST_FAULTS = 4


class VisitImportScreen(WorkingScreen):
    GUIDE = """\
↑ ↓    choose a column
Enter  change what that column is read as
S      store the visits. U in the ledger takes them back
R      read the file again, after you have mended it
Tab    move to the rows, to scroll them
Esc    go back, and store nothing

The roles that you choose are remembered for this header."""
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    VisitImportScreen DataTable { height: auto; max-height: 8; margin: 0 1; }
    VisitImportScreen VerticalScroll { height: 1fr; padding: 1 2 0 2; }
    """
    BINDINGS = [
        Binding("s,S", "store", "Store"),
        Binding("c,C", "change", "Change the column's role"),
        Binding("r,R", "read", "Read again"),
    ]

    def __init__(self, path: str, on_stored: Callable[[str], None]) -> None:
        super().__init__()
        self._path, self._on_stored = Path(os.path.expanduser(path)), on_stored  # noqa: PTH111  It never raises.
        self._answers = NO_ANSWERS
        self._account: Account | None = None
        self._planned: Import | None = None
        self._is_storing = False

    def compose(self) -> ComposeResult:
        yield TitleBar("Import visits", self._path.name)
        yield from (Listing(COLUMN_HEADINGS), VerticalScroll(Static(id="understood")), Static(id="status"), KeyBar())

    def on_mount(self) -> None:
        self.action_read()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_working:
            return action == "leave" and not self._is_storing
        return {"store": bool(self._planned), "change": bool(self._account and self._account.columns)}.get(action, True)

    def action_read(self) -> None:
        answers, self._planned = self._answers, None

        def read(progress: Progress) -> tuple[Account | None, Import | InputError]:
            account = None
            try:
                account = open_sheet(read_limited(self._path, LIMITS.bytes), self._path.name, answers)
                planned = plan_import(account, load_settings(), date.today(), progress)
                planned.ask_about_changes()
            except InputError as error:
                return account, error
            return account, planned

        self.work("Reading it, and working out what the game is worth", read, self._show)

    def _show(self, outcome: tuple[Account | None, Import | InputError]) -> None:
        self._account, found = outcome
        self.query_one(Listing).fill(map(column_cells, self._account.columns if self._account else ()))
        understood = self.query_one("#understood", Static)
        if isinstance(found, Import):
            self._planned = found
            plan, *notes = found.describe(is_stored=False)
            understood.update(Group(*draw_import(found, self.look), *map(Text, notes)))
            self.say(Text(f"{plan} Nothing is stored until you press S.", "bold"))
        else:
            understood.update(Text("\n").join(self.look.verdict(False, fault) for fault in _faults(found)))
            self.say("Nothing was stored.")
            if isinstance(found, UnsettledError):
                self.app.push_screen(DoubtDialog.about(found.doubts[0]), self._answer)
        self.refresh_bindings()

    def _answer(self, option: Option | None) -> None:
        if option:
            self._answers = self._answers.plus(option)
            self.action_read()

    def on_data_table_row_selected(self) -> None:
        self.action_change()

    def action_change(self) -> None:
        if self._account and self._account.columns and not self.is_working:
            column = self._account.columns[self.query_one(Listing).cursor_row]
            dialog = DoubtDialog(f"What does {column.name} hold?", self._account.options_for(column, ()))
            self.app.push_screen(dialog, self._answer)

    def action_store(self) -> None:
        def store(_progress: Progress) -> Import:
            try:
                assert self._planned
                return self._planned.store()
            finally:
                self._is_storing = False

        def close(done: Import) -> None:
            self.cutcard.leave()
            self._on_stored(next(done.describe(is_stored=True)) + " U takes it back." * (not done.changes_nothing))

        self._is_storing = True
        self.work("Storing", store, close)


def _faults(error: InputError) -> list[str]:
    if isinstance(error, UnsettledError):
        return [f"Line {doubt.line}: {doubt.cause}." for doubt in error.doubts[:_MOST_FAULTS]]
    if isinstance(error, FileError):
        return [f"Line {problem.line}: {problem.cause}." for problem in error.problems[:_MOST_FAULTS]]
    return [str(error)]
