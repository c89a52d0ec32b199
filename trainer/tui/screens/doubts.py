"""A dialog that settles one doubt about a sheet."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from trainer.app.sheets.questions import SheetAnswer, SheetQuestion


class DoubtDialog(ModalScreen[SheetAnswer | None]):
    """It opens with no option marked, so that a stray Enter answers nothing."""

    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    DoubtDialog Static { margin: 1 0; }
    DoubtDialog OptionList { height: auto; max-height: 10; margin-bottom: 1; }
    """
    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, question: SheetQuestion) -> None:
        super().__init__()
        self._question, self._options = question

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Which is it?", "↑ ↓ move · Enter chooses · Esc cancels"
            yield Static(Text(self._question))
            yield OptionList(*(Text(each.label) for each in self._options), compact=True)

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._options[event.option_index])
