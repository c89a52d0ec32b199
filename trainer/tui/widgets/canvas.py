"""A widget that draws whatever picture fits its size."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip

from trainer.display.pictures import Picture
from trainer.tui.shell import InShell

Draw = Callable[[int, int], Picture]


class Canvas(InShell):
    """Showing something new never lays the screen out again, so it is quick enough for every card and key."""

    DEFAULT_CSS = "Canvas { height: 1fr; }"

    @dataclass
    class Clicked(Message):
        meta: dict[str, str]  # Of the text under the pointer.

    def __init__(self, draw: Draw | None = None, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw
        self._drawn: tuple[Size, Picture] | None = None
        self._frame: tuple[Sequence[Text], Style, int] = (), Style(), 0

    def draw(self, width: int, height: int) -> Picture:
        return self._draw(width, height) if self._draw else Picture()

    def show(self, draw: Draw | None) -> None:
        self._draw = draw
        self.redraw()

    def redraw(self) -> None:
        self._drawn = None
        self.refresh()

    @property
    def picture(self) -> Picture:
        if not self._drawn or self._drawn[0] != self.size:
            self._drawn = self.size, self.draw(*self.size)
        return self._drawn[1]

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these out from the whole tree of widgets each time that they are asked for.
        self._frame = self.picture.lines, self.rich_style, self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        lines, base, width = self._frame
        line, console = lines[y] if y < len(lines) else Text(), self.app.console
        segments = Segment.apply_style(line.render(console), base + console.get_style(line.style, default=Style.null()))
        return Strip(segments, line.cell_len).adjust_cell_length(width, base)

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(event.style.meta))


def clipped(text: Text, width: int, *, pad: bool = False) -> Text:
    text = text.copy()
    text.truncate(width, overflow="ellipsis", pad=pad)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """One line with something at each end; the left gives way if they meet."""
    return Text.assemble(clipped(left, max(width - right.cell_len - 1, 0), pad=True), " ", right)


def meter(share: float, width: int, colour: str, muted: str) -> Text:
    full = round(min(max(share, 0), 1) * width)
    return Text.assemble(("━" * full, colour), ("─" * (width - full), muted))
