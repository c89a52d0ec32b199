"""The felt, with room under it for an explanation or an aid."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text
from textual.geometry import Region

from trainer.app.play.cues import Block, Scene
from trainer.display.explanations import draw_blocks
from trainer.display.pictures import Picture
from trainer.display.scenes import draw_scene
from trainer.tui.widgets.canvas import Canvas, Draw

_WIDEST_TEXT = 110
_LEAST_FELT = 6


class FeltCanvas(Canvas):
    """One widget draws both: laying the screen out afresh for an explanation takes longer than two frames."""

    DEFAULT_CLASSES = "felt"

    _cards: Draw | None = None
    _explanation: tuple[Text, Sequence[Block]] | None = None
    _first_line = _hidden_lines = 0
    _aid: Sequence[Block] = ()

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

    def explain(self, verdict: Text, blocks: Sequence[Block], scene: Scene | None) -> None:
        """With no scene above it, the explanation takes the whole felt."""
        self._cards = partial(draw_scene, scene, look=self.look) if scene else None
        self._explanation, self._first_line = (verdict, blocks), 0
        self.redraw()

    def redraw(self) -> None:
        """Send the terminal only the lines that changed: one more card alters few lines of a large picture."""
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

    def on_mouse_scroll_down(self) -> None:
        self.read_on(2)

    def on_mouse_scroll_up(self) -> None:
        self.read_on(-2)

    def draw(self, width: int, height: int) -> Picture:
        across = min(width - 2, _WIDEST_TEXT)
        words = self._draw_explanation(across, height) if self._explanation else self._draw_aid(across, height)
        off_the_felt = self.screen.rich_style
        below = [Text.assemble(line, style=off_the_felt) for line in words.placed(width, words.height).lines]
        room = height - len(below)
        cards = self._cards(width, room) if self._cards and room else Picture()
        return Picture([*[*cards.lines, *[Text()] * room][:room], *below])

    def _draw_aid(self, width: int, height: int) -> Picture:
        if not self._aid:
            return Picture()
        lines = draw_blocks(self._aid, width, self.look).wrap(self.app.console, width)
        return Picture(lines[: max(height - _LEAST_FELT, 0)])

    def _draw_explanation(self, width: int, height: int) -> Picture:
        assert self._explanation
        verdict, blocks = self._explanation
        text = Text("\n" if self._cards else "\n\n").join([verdict, draw_blocks(blocks, width, self.look)])
        lines = list(text.wrap(self.app.console, width))
        if self._cards and len(lines) < height // 3:
            lines.insert(0, Text())
        room = min(len(lines), height - _LEAST_FELT) if self._cards else height
        self._hidden_lines = max(len(lines) - room, 0)
        first = min(self._first_line, self._hidden_lines)
        return Picture(lines[first : first + room]).placed(width, room, across=0)
