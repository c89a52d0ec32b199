"""A scrolling panel that explains an answer."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.practice.scenes import Block


class Explanation(VerticalScroll, can_focus=False):
    DEFAULT_CSS = """
    Explanation { height: auto; max-height: 65%; padding: 0 1; align-horizontal: center; }
    Explanation > Static { max-width: 110; }
    Explanation.-alone { height: 1fr; max-height: 100%; align-vertical: middle; }
    """

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._verdict = Text()
        self._blocks: Sequence[Block] = ()
        self._text = Static()

    def compose(self) -> ComposeResult:
        yield self._text

    def explain(self, verdict: Text, blocks: Sequence[Block], *, alone: bool = False) -> None:
        """`alone` is for when there is no felt to share the screen with."""
        self._verdict, self._blocks = verdict, blocks
        self.set_class(alone, "-alone")
        self.display = True
        self.on_resize()
        self.scroll_home(immediate=True)

    def on_resize(self) -> None:
        blocks = draw_blocks(self._blocks, min(self.app.size.width - 3, 110), self._look)
        self._text.update(Text("\n\n" if self.has_class("-alone") else "\n").join([self._verdict, blocks]))
