"""A dialog of typed fields above some settings."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.screen import ModalScreen
from textual.widgets import Input, Label, Static

from trainer.app import CutcardError
from trainer.app.forms import Edits, FieldError, TypedField
from trainer.app.user import Choices
from trainer.display.look import Look
from trainer.tui.screens.game_changes import agree_to
from trainer.tui.widgets.settings_form import SettingsForm

T = TypeVar("T")


class Filled(NamedTuple):
    """The `texts` of the typed fields, by key. The `choices` are those that the dialog began with, once edited."""

    texts: dict[str, str]
    choices: Choices
    edits: Edits


class FormDialog(ModalScreen[T | None]):
    """Enter closes it with what `read` makes of it. An error that `read` raises is shown, and the dialog stays."""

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
    BINDINGS = [
        Binding("escape", "dismiss", "Cancel"),
        Binding("down", "app.focus_next", show=False),
        Binding("up", "app.focus_previous", show=False),
    ]

    def __init__(
        self,
        title: str,
        read: Callable[[Filled], T],
        fields: Sequence[TypedField] = (),
        keys: Sequence[str] = (),
        choices: Choices | None = None,
        verb: str = "runs",
        changes_a_game: bool = False,
    ) -> None:
        """If it `changes_a_game`, the user is first asked about whatever would change that they did not type."""
        super().__init__()
        self._title, self._read, self._fields, self._verb = title, read, fields, verb
        self._has_settings, self._changes_a_game = bool(keys), changes_a_game
        self._form = SettingsForm(keys, choices or {}, Look.chosen())

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, f"Enter {self._verb} it · Esc cancels"
            for field in self._fields:
                typed = Input(field.text, compact=True, id=field.key, max_length=40)
                yield Horizontal(Label(field.label), typed, Static(Text(field.hint), classes="hint"), classes="entry")
            if self._has_settings:
                yield self._form

    def on_input_submitted(self) -> None:
        if self._changes_a_game:
            self._try(lambda: agree_to(self._form.read().changes, self.app, lambda: self._try(self._finish)))
        else:
            self._try(self._finish)

    def _finish(self) -> None:
        texts = {field.key: self.query_one(f"#{field.key}", Input).value for field in self._fields}
        self.dismiss(self._read(Filled(texts, self._form.choices(), self._form.edits)))

    def _try(self, step: Callable[[], None]) -> None:
        try:
            step()
        except CutcardError as error:
            if isinstance(error, FieldError):
                self.query_one(f"#{error.key}").focus()
            self.notify(str(error), title=error.title, severity="error", markup=False)
