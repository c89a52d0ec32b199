"""The game's words, found as they are typed."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Input, Static

from trainer.app.glossary import glossary
from trainer.display.glossary import draw_definitions


class GlossaryScreen(ModalScreen[None]):
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    GlossaryScreen .dialog { height: 100%; max-height: 44; }
    GlossaryScreen Input { margin: 1 0; }
    """
    BINDINGS = [
        Binding("escape", "dismiss", "Close"),
        Binding("down,pagedown", "read_on(1)", show=False),
        Binding("up,pageup", "read_on(-1)", show=False),
    ]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = "Glossary", "↑ ↓ scroll · Esc closes"
            yield Input(placeholder="Type a word to find it", compact=True, max_length=60)
            yield VerticalScroll(Static(draw_definitions(glossary())), can_focus=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.query_one(Static).update(draw_definitions(glossary(event.value)) or Text("No such word is here."))

    def action_read_on(self, direction: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=6 * direction, immediate=True)
