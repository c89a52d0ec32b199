"""Real visits against expectation, with a few keys to add one."""

from functools import partial

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Static

from trainer.app import CutcardError, InputError
from trainer.app.ledger import changing, viewing
from trainer.app.ledger.changing import TypedVisit
from trainer.app.ledger.viewing import LedgerView
from trainer.app.user import describe_game
from trainer.display.output import draw_part
from trainer.display.plots import draw_plot
from trainer.tui.screens.base import BaseScreen, Dialog
from trainer.tui.screens.dialogs import AskScreen, ConfirmScreen
from trainer.tui.screens.visit_import import VisitImportScreen
from trainer.tui.screens.working import WorkingScreen
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.listing import Listing
from trainer.tui.widgets.settings_form import BETWEEN_FIELDS

_FIELDS = {
    "Hours": "2.5 or 2:30",
    "Result": "240, or -240 for a loss",
    "Casino": "",
    "Date": "today",
    "Note": "",
    "Expenses": "travel, rooms and food",
    "Tips": "leave them out of the result",
}


class VisitDialog(Dialog[TypedVisit]):
    TITLE, SUB_TITLE = "A visit", "Enter adds it · Esc cancels"
    DEFAULT_CSS = """
    VisitDialog Horizontal { height: 1; }
    VisitDialog Label { width: 10; }
    VisitDialog #complaint { margin-top: 1; min-height: 2; }
    """
    BINDINGS = BETWEEN_FIELDS

    def __init__(self, last_casino: str) -> None:
        super().__init__()
        self._last_casino = last_casino

    def compose_body(self) -> ComposeResult:
        for label, example in _FIELDS.items():
            value = self._last_casino if label == "Casino" else ""
            yield Horizontal(Label(label), Input(value, example, compact=True, max_length=500))
        yield Static(id="complaint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed = TypedVisit(*(field.value.strip() for field in self.query(Input)))
        if event.input is self.query(Input).first() and not typed.result:
            self.focus_next()
            return
        try:
            changing.check_visit(typed)
            self.dismiss(typed)
        except InputError as error:
            self.write("complaint", Text(f"✗ {error}"))


class BreakdownScreen(BaseScreen):
    TITLE = "Your results"

    def __init__(self, view: LedgerView) -> None:
        super().__init__()
        self._view = view

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(
            Static(Group(*(draw_part(part, self.look) for part in self._view.breakdown))), classes="page"
        )


class LedgerScreen(WorkingScreen):
    TITLE = "Ledger"
    GUIDE = """\
T  what a trip can bring, and the cash to take
A  add a visit: the hours, Enter, the result, Enter
I  import a spreadsheet, as CSV or .xlsx
R  results by casino and by game
D  delete the chosen visit
U  take back the last import, addition or deletion

A visit keeps the expectation of perfect play at the game
in use when it was added. Luck stays within the shaded
band about 19 times in 20.
`cutcard ledger --csv` exports it."""
    DEFAULT_CSS = """
    LedgerScreen #plot { height: 2fr; margin: 0 1; }
    LedgerScreen #judgement { padding: 0 2; }
    LedgerScreen DataTable { height: 1fr; min-height: 4; margin: 0 1; }
    """
    BINDINGS = [
        Binding("t,T", "app.go('trip')", "Trip"),
        Binding("a,A", "add", "Add"),
        Binding("i,I", "import", "Import"),
        Binding("r,R", "breakdown", "Results"),
        Binding("d,D,delete", "delete", "Delete", key_display="d"),
        Binding("u,U", "undo", "Undo"),
    ]

    _view: LedgerView | None = None

    def compose_body(self) -> ComposeResult:
        yield from (Canvas(id="plot"), Static(id="judgement"), Static(id="status"))
        yield Listing(viewing.VISIT_HEADINGS)

    def on_mount(self) -> None:
        self._read()

    def on_screen_resume(self) -> None:
        self.app.notice_edits()
        self.sub_title = describe_game()

    def _read(self, news: str = "") -> None:
        self.on_screen_resume()  # An import may have brought its currency.
        with self.app.complaining():
            view = self._view = viewing.view_ledger()
            hints = "Press A to add one, or I to import your spreadsheet.\nT shows what a trip can bring."
            findings = view.findings if view else [f"{viewing.NO_VISITS} {hints}"]
            self.write("judgement", Group(*(draw_part(part, self.look) for part in findings)))
            self.query_one(Listing).fill(map(Text, visit.cells) for visit in reversed(view.visits if view else []))
            self.query_one("#plot", Canvas).show(partial(draw_plot, view.plot, look=self.look) if view else None)
            self.say(Text(news, self.look.right))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action == "leave" or not self.is_working

    def action_leave(self) -> None:
        if self.is_working:
            self.stop_work()
            self.say("Stopped, and nothing was added.")
        else:
            super().action_leave()

    def action_add(self) -> None:
        def add(typed: TypedVisit) -> None:
            self.work(changing.VALUING, partial(changing.add_visit, typed, {}), lambda news: self._read(news.brief))

        VisitDialog(self._view.visits[-1].casino if self._view else "").open(add)

    def action_import(self) -> None:
        dialog = AskScreen("The path of a CSV or .xlsx file", "", lambda text: text.strip().strip("'\""), lambda _: "")
        dialog.open(lambda path: path and self.app.push_screen(VisitImportScreen(path, on_stored=self._read)))

    def action_breakdown(self) -> None:
        if self._view:
            self.app.push_screen(BreakdownScreen(self._view))

    def action_undo(self) -> None:
        try:
            ConfirmScreen("Undo", changing.ask_to_undo()).open(lambda _: self._read(changing.undo_change()))
        except CutcardError as error:
            self.say(f"{str(error).capitalize()}.")

    def action_delete(self) -> None:
        if self._view:
            visit = self._view.visits[-1 - self.query_one(Listing).cursor_row]
            ConfirmScreen("Delete", visit.ask_to_delete).open(
                lambda _: self._read(changing.delete_visit(visit.id).brief)
            )
