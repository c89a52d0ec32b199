"""The game's words, found as they are typed."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Input, Static

from trainer.app.lookups.glossary import glossary
from trainer.display.glossary import draw_definitions
from trainer.tui.screens.base import Dialog


class GlossaryScreen(Dialog[None]):
    TITLE, SUB_TITLE = "Glossary", "↑ ↓ scroll · Esc closes"
    DEFAULT_CSS = """
    GlossaryScreen .dialog { height: 100%; max-height: 44; }
    GlossaryScreen Input { margin: 1 0; }
    """
    BINDINGS = [
        Binding("down,pagedown", "scroll_by('VerticalScroll', 6)"),
        Binding("up,pageup", "scroll_by('VerticalScroll', -6)"),
    ]

    def compose_body(self) -> ComposeResult:
        yield Input(placeholder="Type a word to find it", compact=True, max_length=60)
        yield VerticalScroll(Static(draw_definitions(glossary())), can_focus=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        self.query_one(Static).update(draw_definitions(glossary(event.value)) or Text("No such word is here."))
