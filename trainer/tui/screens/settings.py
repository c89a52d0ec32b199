"""The user's table and preferences."""

from collections.abc import Callable

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Static

from trainer.app import InputError
from trainer.app.settings.editing import rule_shorthand, save_form, settings_form
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.dialogs import agree_to, tell
from trainer.tui.widgets.settings_form import SettingsForm


class SettingsScreen(BaseScreen):
    TITLE = "Settings"
    GUIDE = """\
↑ ↓ Tab  move between the settings
Enter    open a menu; in a typed field, save and go back
Esc      save and go back
Ctrl+R   go back without saving
Ctrl+T   save, and settle what is assumed

Clear a field to return it to its default. If saving would
change more than you typed, you are shown it and asked.

The shorthand for rules; the first of each group is the default.
""" + "\n".join(f"{token:<6} {words}" for token, words in rule_shorthand())
    AUTO_FOCUS = "#rules"
    DEFAULT_CSS = """
    SettingsScreen #assumed { padding: 0 2; }
    SettingsScreen .page SettingsForm { height: 1fr; max-height: 32; }
    SettingsScreen .page SettingsForm _Fields { height: 1fr; }
    SettingsScreen .page SettingsForm #meaning { height: 5; }
    """
    BINDINGS = [
        Binding("escape,ctrl+s", "leave", "Save and go back"),
        Binding("ctrl+r", "discard", "Discard"),
        Binding("ctrl+t", "settle", "Settle assumed"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._view = settings_form()
        self.sub_title = self._view.note

    def compose_body(self) -> ComposeResult:
        yield Vertical(SettingsForm([field.key for field in self._view.fields], {}), classes="page")
        if self._view.assumed:
            yield Static(Text(self._view.assumed, self.look.wrong), id="assumed")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "settle" or bool(self._view.assumed)

    def on_input_changed(self) -> None:
        self.title, self.sub_title = self.TITLE, self._view.note

    on_select_changed = on_input_changed

    def on_input_submitted(self) -> None:
        if self.is_active:  # Not for the second Enter of a double tap.
            self.action_leave()

    def _save(self, then: Callable[[], object]) -> None:
        form = self.query_one(SettingsForm)
        try:
            changes = form.read().changes
        except InputError:
            # The form shows the cause, and a toast would cover it.
            self.title, self.sub_title = "Not saved: mend the fault below, or press Ctrl+R to discard", ""
            return

        def save() -> None:
            with self.app.complaining():
                save_form(form.edits)
            self.app.notice_edits()
            if not changes.goes_further:
                tell(changes, self.app)
            then()

        agree_to(changes, save)

    def action_leave(self) -> None:
        self._save(self.app.leave)

    def action_settle(self) -> None:
        self._save(lambda: self.app.switch_screen(self.app.screen_for("assumed")))

    def action_discard(self) -> None:
        self.app.leave()
