"""A dialog of typed fields above some settings."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Label, Static

from trainer.app import CutcardError
from trainer.app.settings.forms import FieldError, TypedField
from trainer.app.user import Choices
from trainer.tui.screens.base import Dialog
from trainer.tui.screens.dialogs import agree_to
from trainer.tui.widgets.settings_form import BETWEEN_FIELDS, SettingsForm

T = TypeVar("T")


class FormDialog(Dialog[T]):
    """Enter closes it with what `read` makes of the typed texts and the settings, or shows the error that it raises."""

    DEFAULT_CSS = """
    FormDialog .dialog { width: 78; }
    FormDialog .entry { height: 1; }
    FormDialog .entry > Label { width: 18; }
    FormDialog .entry:focus-within > Label { color: $accent; text-style: bold; }
    FormDialog .entry > Input { width: 18; }
    FormDialog .hint { width: 1fr; padding-left: 1; color: $text-muted; }
    FormDialog SettingsForm _Fields { max-height: 11; }
    FormDialog SettingsForm #meaning { min-height: 3; }
    """
    AUTO_FOCUS = "Input"
    BINDINGS = BETWEEN_FIELDS

    def __init__(
        self,
        title: str,
        read: Callable[[dict[str, str], SettingsForm], T],
        fields: Sequence[TypedField] = (),
        keys: Sequence[str] = (),
        choices: Choices | None = None,
        verb: str = "runs",
        changes_a_game: bool = False,
    ) -> None:
        """If it `changes_a_game`, the user is first asked about whatever would change that they did not type."""
        super().__init__()
        self.title, self.sub_title = title, f"Enter {verb} it · Esc cancels"
        self._read, self._fields = read, fields
        self._has_settings, self._changes_a_game = bool(keys), changes_a_game
        self._form = SettingsForm(keys, choices or {})

    def compose_body(self) -> ComposeResult:
        for field in self._fields:
            typed = Input(field.text, compact=True, id=field.key, max_length=500)
            yield Horizontal(Label(field.label), typed, Static(Text(field.hint), classes="hint"), classes="entry")
        if self._has_settings:
            yield self._form

    def on_input_submitted(self) -> None:
        if not self.is_active:  # The second Enter of a double tap.
            return
        if self._changes_a_game:
            self._try(lambda: agree_to(self._form.read().changes, lambda: self._try(self._finish)))
        else:
            self._try(self._finish)

    def _finish(self) -> None:
        texts = {field.key: self.query_one(f"#{field.key}", Input).value for field in self._fields}
        self.dismiss(self._read(texts, self._form))

    def _try(self, step: Callable[[], None]) -> None:
        try:
            step()
        except CutcardError as error:
            if isinstance(error, FieldError):
                self.query_one(f"#{error.key}").focus()
            self.notify(str(error), title=error.title, severity="error", markup=False)
