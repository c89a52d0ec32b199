"""The keys of the screen underneath, and those that work everywhere."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

_EVERYWHERE = (
    "Anywhere, Esc goes back, ? shows this page, Ctrl+Z suspends, and Ctrl+Q or Ctrl+C twice quits. "
    "The mouse works too."
)


class HelpScreen(ModalScreen[None]):
    DEFAULT_CSS = "HelpScreen Static { padding: 1 0; }"
    BINDINGS = [Binding("escape,question_mark,enter", "dismiss", "Close"), Binding("g,G", "glossary", "Glossary")]

    def __init__(self, guide: str, title: str = "Help", *, has_glossary: bool = True) -> None:
        super().__init__()
        self._guide, self._title, self._has_glossary = guide, title, has_glossary

    def compose(self) -> ComposeResult:
        keys = "G glossary · Esc closes" if self._has_glossary else "Esc closes"
        glossary = "G here opens the glossary." if self._has_glossary else "The glossary is shut until this is over."
        with VerticalScroll(classes="dialog") as dialog:
            dialog.border_title, dialog.border_subtitle = self._title, keys
            yield Static(Text(f"{self._guide}\n\n{glossary} {_EVERYWHERE}".strip()))

    def action_glossary(self) -> None:
        from trainer.tui.screens.glossary import GlossaryScreen

        if self._has_glossary:
            self.app.switch_screen(GlossaryScreen())

    def on_click(self) -> None:
        self.dismiss()
