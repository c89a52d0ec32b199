"""The felt, with room under it for an explanation or an aid."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.text import Text
from textual import events
from textual.geometry import Region

from trainer.app.cues import Block
from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.display.pictures import Picture
from trainer.tui.widgets.canvas import Canvas, Draw

_WIDEST_TEXT = 110
_LEAST_FELT = 6


class FeltCanvas(Canvas):
    """One widget draws both: laying the screen out afresh for an explanation takes longer than two frames."""

    def __init__(self, look: Look) -> None:
        super().__init__(self._draw_both, classes="felt")
        self._look = look
        self._cards: Draw | None = None
        self._explanation: tuple[Text, Sequence[Block], bool] | None = None
        self._first_line = self._hidden_lines = 0
        self._aid: Sequence[Block] = ()
        self._is_held = False

    @property
    def is_explaining(self) -> bool:
        return self._explanation is not None

    @property
    def has_more(self) -> bool:
        """Whether some of the explanation is out of sight."""
        return bool(self._explanation and self.picture and self._hidden_lines)

    def show(self, draw: Draw | None) -> None:
        self._cards, self._explanation = draw, None
        self.redraw()

    def show_aid(self, blocks: Sequence[Block]) -> None:
        """It stays under the felt, except during an explanation."""
        if blocks != self._aid:
            self._aid = blocks
            self.redraw()

    def explain(self, verdict: Text, blocks: Sequence[Block], *, keep_felt: bool = True) -> None:
        self._explanation, self._first_line = (verdict, blocks, keep_felt), 0
        self.redraw()

    @contextmanager
    def drawing_once(self) -> Iterator[None]:
        """For several changes that belong to one frame."""
        self._is_held = True
        try:
            yield
        finally:
            self._is_held = False
            self.redraw()

    def redraw(self) -> None:
        """Send the terminal only the lines that changed: one more card alters few lines of a large picture."""
        if self._is_held:
            return
        before, size, self._drawn = self._drawn, self.size, None
        if not before or before[0] != size:
            self.refresh()
            return
        pairs = enumerate(zip(before[1].lines, self.picture.lines, strict=True))
        if changed := [Region(0, y, size.width, 1) for y, (old, new) in pairs if old != new or old.style != new.style]:
            self.refresh(*changed)

    def read_on(self, lines: int) -> None:
        self._first_line = min(max(self._first_line + lines, 0), self._hidden_lines)
        self.redraw()

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.read_on(2)

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.read_on(-2)

    def _draw_both(self, width: int, height: int) -> Picture:
        below = self._draw_explanation(width, height) if self._explanation else self._draw_aid(width, height)
        room = height - len(below)
        cards = self._cards(width, room) if self._cards and room else Picture()
        return Picture([*[*cards.lines, *[Text()] * room][:room], *below])

    def _draw_aid(self, width: int, height: int) -> list[Text]:
        if not self._aid:
            return []
        across = min(width - 2, _WIDEST_TEXT)
        lines = list(draw_blocks(self._aid, across, self._look).wrap(self.app.console, across))
        shown = Picture(lines[: max(height - _LEAST_FELT, 0)])
        return self._off_the_felt(shown.placed(width, shown.height))

    def _draw_explanation(self, width: int, height: int) -> list[Text]:
        assert self._explanation
        verdict, blocks, keep_felt = self._explanation
        across = min(width - 2, _WIDEST_TEXT)
        text = Text("\n" if keep_felt else "\n\n").join([verdict, draw_blocks(blocks, across, self._look)])
        lines = list(text.wrap(self.app.console, across))
        if keep_felt and len(lines) < height // 3:
            lines.insert(0, Text())
        room = min(len(lines), height - _LEAST_FELT) if keep_felt else height
        self._hidden_lines = max(len(lines) - room, 0)
        first = min(self._first_line, self._hidden_lines)
        shown = Picture(lines[first : first + room]).placed(across, room, across=0).placed(width, room)
        return self._off_the_felt(shown)

    def _off_the_felt(self, picture: Picture) -> list[Text]:
        style = self.screen.rich_style
        return [Text.assemble(line, style=style) for line in picture.lines]
