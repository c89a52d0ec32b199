"""A small dialog that asks for one typed value."""

from collections.abc import Callable
from typing import Generic, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from trainer.app import InputError

T = TypeVar("T")


class AskScreen(ModalScreen[T | None], Generic[T]):
    """Closes with the parsed value, or None on Escape. As the user types it says how that is understood."""

    DEFAULT_CSS = "AskScreen Static { min-height: 3; padding: 0 1; }"
    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def __init__(self, title: str, text: str, parse: Callable[[str], T], describe: Callable[[T], str]) -> None:
        super().__init__()
        self._title, self._text, self._parse, self._describe = title, text, parse, describe

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, "Enter accepts · Esc cancels"
            yield Input(self._text, max_length=200)
            yield Static()

    def on_input_changed(self, event: Input.Changed) -> None:
        try:
            words = self._describe(self._parse(event.value))
        except InputError as error:
            words = f"✗ {error}"
        self.query_one(Static).update(Text(words))

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(self._parse(event.value))
        except InputError:
            self.app.bell()
