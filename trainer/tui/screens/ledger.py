"""Real visits against expectation, with a few keys to add one."""

from collections.abc import Callable
from datetime import date
from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, Static

from trainer.display import ledger as shown
from trainer.display.pictures import Picture
from trainer.errors import CutcardError, InputError
from trainer.history.ledger import Visit, checked_visit
from trainer.importing.visits.money import parse_own_result
from trainer.importing.visits.times import parse_visit_day
from trainer.ledger import results
from trainer.ledger.results import Expectation, Ledger
from trainer.progress import Progress
from trainer.settings.saving import load_settings
from trainer.text.hours import parse_hours
from trainer.text.spellings import format_money
from trainer.tui.screens.dialogs import AskScreen
from trainer.tui.screens.scores.dialogs import ConfirmScreen
from trainer.tui.screens.visit_import import VisitImportScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.title_bar import TitleBar

_FIELDS = {"Hours": "2.5 or 2:30", "Result": "240, or -240 for a loss", "Casino": "", "Date": "today", "Note": ""}


class VisitDialog(ModalScreen[Visit | None]):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    VisitDialog Horizontal { height: 1; }
    VisitDialog Label { width: 9; }
    VisitDialog #complaint { margin-top: 1; min-height: 2; }
    """
    BINDINGS = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(self, last_casino: str) -> None:
        super().__init__()
        self._last_casino = last_casino

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "A visit", "Enter adds it · Esc cancels"
            for label, example in _FIELDS.items():
                value = self._last_casino if label == "Casino" else ""
                yield Horizontal(Label(label), Input(value, example, compact=True, max_length=500))
            yield Static(id="complaint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        hours, result, casino, day, note = (field.value.strip() for field in self.query(Input))
        if event.input is self.query(Input).first() and not result:
            self.focus_next()
            return
        try:
            visit = Visit(parse_visit_day(day or "today"), parse_hours(hours), parse_own_result(result), casino, note)
            self.dismiss(checked_visit(visit, date.today()))
        except InputError as error:
            self.query_one("#complaint", Static).update(Text(f"✗ {error}"))


class LedgerScreen(WorkingScreen):
    GUIDE = """\
T  what a trip can bring, and the cash to take
A  add a visit: the hours, Enter, the result, Enter
I  import a spreadsheet, as CSV or .xlsx
D  delete the chosen visit
U  take back the last import, addition or deletion

A visit keeps the expectation of perfect play at the game
in use when it was added. Luck stays within the shaded
band about 19 times in 20.
`cutcard ledger --csv` exports it."""
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    LedgerScreen #plot { height: 2fr; margin: 0 1; }
    LedgerScreen #judgement { padding: 0 2; }
    LedgerScreen DataTable { height: 1fr; min-height: 4; margin: 0 1; }
    """
    BINDINGS = [
        Binding("t,T", "app.go('trip')", "A trip ahead"),
        Binding("a,A", "add", "Add"),
        Binding("i,I", "import", "Import"),
        Binding("d,D,delete", "delete", "Delete", key_display="d"),
        Binding("u,U", "undo", "Undo"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._ledger = Ledger([])

    def compose(self) -> ComposeResult:
        yield TitleBar("Ledger", self.cutcard.settings.describe())
        yield from (Canvas(self._draw_plot, id="plot"), Static(id="judgement"), Static(id="status"))
        yield from (Listing(shown.HEADINGS), KeyBar())

    def on_mount(self) -> None:
        self._read()

    def on_screen_resume(self) -> None:
        self.cutcard.notice_edits()
        self.query_one(TitleBar).set("Ledger", self.cutcard.settings.describe())

    def _read(self, news: str = "") -> None:
        self.on_screen_resume()  # An import may have brought its currency.
        try:
            ledger = self._ledger = Ledger.read()
        except CutcardError as error:
            return self.cutcard.complain(error)
        words = Text(
            f"{shown.EMPTY} Press A to add one, or I to import your spreadsheet.\nT shows what a trip can bring."
        )
        if ledger.visits:
            words = Text.assemble((shown.describe_totals(ledger), "bold"), "\n", ledger.judgement())
        self.query_one("#judgement", Static).update(words)
        self.query_one(Listing).fill(map(shown.visit_cells, reversed(ledger.visits[-shown.MOST_LISTED :])))
        self.query_one("#plot", Canvas).redraw()
        return self.say(Text(news, self.look.right))

    def _draw_plot(self, width: int, height: int) -> Picture:
        if not self._ledger.visits:
            return Picture()
        return shown.ledger_plot(self._ledger, self.look).draw(width, height, self.look)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "leave" or not self.is_working

    def action_leave(self) -> None:
        if self.is_working:
            self.stop_work()
            self.say("Stopped, and nothing was added.")
        else:
            super().action_leave()

    def _record(self, record: Callable[[Expectation], str]) -> None:
        def job(progress: Progress) -> str:
            expectation = Expectation.of(load_settings(), progress)  # Another Cutcard may have changed the game.
            progress(1.0)  # The last chance to stop.
            return record(expectation)

        self.work("Working out what the game is worth", job, self._read)

    def action_add(self) -> None:
        def add(visit: Visit | None) -> None:
            if visit:
                self._record(partial(_add, visit))

        self.app.push_screen(VisitDialog(self._ledger.visits[-1].casino if self._ledger.visits else ""), add)

    def action_import(self) -> None:
        def open_file(path: str | None) -> None:
            if path:
                self.app.push_screen(VisitImportScreen(path, on_stored=self._read))

        dialog = AskScreen("The path of a CSV or .xlsx file", "", lambda text: text.strip().strip("'\""), lambda _: "")
        self.app.push_screen(dialog, open_file)

    def action_undo(self) -> None:
        def undo(is_sure: bool | None) -> None:
            try:
                if is_sure:
                    self._read(f"Took back {results.describe_undo(results.undo())}.")
            except CutcardError as error:
                self.cutcard.complain(error)

        try:
            self.app.push_screen(
                ConfirmScreen("Undo", f"Take back {results.describe_undo(results.next_undo())}?"), undo
            )
        except CutcardError as error:
            self.say(f"{str(error).capitalize()}.")

    def action_delete(self) -> None:
        if not self._ledger.visits:
            return
        visit = self._ledger.visits[-1 - self.query_one(Listing).cursor_row]

        def delete(is_sure: bool | None) -> None:
            try:
                if is_sure:
                    results.remove_visit(visit.id)
                    self._read(f"Deleted visit {visit.id}.")
            except CutcardError as error:
                self.cutcard.complain(error)

        question = f"Delete the visit of {visit.day}, {format_money(visit.result, signed=True)}?"
        self.app.push_screen(ConfirmScreen("Delete", question), delete)


def _add(visit: Visit, expectation: Expectation) -> str:
    return f"Added visit {results.record_visit(visit, expectation)}. {expectation.notes}".rstrip()
