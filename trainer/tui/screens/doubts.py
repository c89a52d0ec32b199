"""A dialog for picking one of several things, such as the answer to a doubt about a sheet."""

from collections.abc import Callable, Iterable
from typing import Any

from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from trainer.app.sheets.questions import SheetAnswer, SheetQuestion


class _Picker(ModalScreen[int | None]):
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    _Picker Static { margin-top: 1; }
    _Picker OptionList { height: auto; max-height: 10; margin: 1 0; }
    """
    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, title: str, question: str, labels: Iterable[Text]) -> None:
        super().__init__()
        self._title, self._question, self._labels = title, question, labels

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, "↑ ↓ move · Enter chooses · Esc cancels"
            if self._question:
                yield Static(Text(self._question))
            yield OptionList(*self._labels, compact=True)

    def on_mount(self) -> None:
        if self._question:  # With no option marked, a stray Enter answers nothing.
            self.query_one(OptionList).highlighted = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


def pick(
    app: App[Any], labels: Iterable[Text], then: Callable[[int], None], question: str = "", title: str = "Which is it?"
) -> None:
    """`then` is given the place of the label that is picked, unless the user cancels."""
    app.push_screen(_Picker(title, question, labels), lambda place: None if place is None else then(place))


def ask(app: App[Any], question: SheetQuestion, then: Callable[[SheetAnswer], None]) -> None:
    text, options = question
    pick(app, [Text(each.label) for each in options], lambda place: then(options[place]), text)
