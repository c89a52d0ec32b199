"""A sheet of visits as it was understood, before anything is stored."""

import os
from collections.abc import Callable
from pathlib import Path

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.app import Progress
from trainer.app.ledger.importing import VisitImport, open_visits, preview_visits, store_visits
from trainer.app.sheets.questions import COLUMN_HEADINGS, SheetAnswer, SheetColumn, Stopped
from trainer.display.output import draw_part, draw_phrase
from trainer.tui.screens.imports import ask
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.listing import Listing


class VisitImportScreen(WorkingScreen):
    TITLE = "Import visits"
    GUIDE = """\
↑ ↓    choose a column
Enter  change what that column is read as
S      store the visits. U in the ledger takes them back
R      read the file again, after you have mended it
Tab    move to the rows, to scroll them
Esc    go back, and store nothing

The roles that you choose are remembered for this header."""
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
        self._answers: list[SheetAnswer] = []
        self._columns: list[SheetColumn] = []
        self._preview: VisitImport | None = None
        self._is_storing = False

    def compose_body(self) -> ComposeResult:
        self.sub_title = self._path.name
        yield from (Listing(COLUMN_HEADINGS), VerticalScroll(Static(id="understood")), Static(id="status"))

    def on_mount(self) -> None:
        self.action_read()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.is_working:
            return action == "leave" and not self._is_storing
        return {"store": bool(self._preview), "change": bool(self._columns)}.get(action, True)

    def action_read(self) -> None:
        def read(progress: Progress) -> VisitImport | Stopped:
            return preview_visits(open_visits(self._path)._replace(name=self._path.name), {}, self._answers, progress)

        self._preview = None
        self.write("understood", "")  # The file may be gone.
        self.work("Reading it, and working out what the game is worth", read, self._show)

    def _show(self, found: VisitImport | Stopped) -> None:
        self._columns, look = found.columns, self.look
        self.query_one(Listing).fill([draw_phrase(cell, look) for cell in each.cells] for each in found.columns)
        if isinstance(found, VisitImport):
            self._preview, (counts, *notes) = found, found.outcome
            self.write("understood", Group(*(draw_part(part, look) for part in (*found.understood, *notes))))
            self.say(Text(f"{counts} Nothing is stored until you press S.", "bold"))
        else:
            self.write("understood", Text("\n").join(look.verdict(False, fault) for fault in found.faults))
            self.say("Nothing was stored.")
            if found.question:
                ask(found.question, self._answer)

    def _answer(self, answer: SheetAnswer) -> None:
        self._answers.append(answer)
        self.action_read()

    def action_change(self) -> None:
        if self._columns and not self.is_working:
            ask(self._columns[self.query_one(Listing).cursor_row].question, self._answer)

    on_data_table_row_selected = action_change

    def action_store(self) -> None:
        def store(_progress: Progress) -> VisitImport:
            try:
                assert self._preview
                return store_visits(self._preview)
            finally:
                self._is_storing = False

        def close(done: VisitImport) -> None:
            self.app.leave()
            self._on_stored(done.outcome[0] + " U takes it back." * (not done.changes_nothing))

        self._is_storing = True
        self.work("Storing", store, close)
