"""A widget that draws whatever picture fits its size."""

from collections.abc import Callable, Sequence

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from trainer.display.pictures import Picture

Draw = Callable[[int, int], Picture]


class Canvas(Widget):
    """Showing something new never lays the screen out again, so it is quick enough for every card and key."""

    DEFAULT_CSS = "Canvas { height: 1fr; }"

    class Clicked(Message):
        """`meta` is the metadata of the text under the pointer."""

        def __init__(self, meta: dict[str, str]) -> None:
            super().__init__()
            self.meta = meta

    def __init__(self, draw: Draw | None = None, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self._draw = draw
        self._drawn: tuple[Size, Picture] | None = None
        self._frame: tuple[Sequence[Text], Style, int] = (), Style(), 0

    def show(self, draw: Draw | None) -> None:
        self._draw = draw
        self.redraw()

    def redraw(self) -> None:
        self._drawn = None
        self.refresh()

    @property
    def picture(self) -> Picture:
        if not self._drawn or self._drawn[0] != self.size:
            self._drawn = self.size, self._draw(*self.size) if self._draw else Picture()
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


def spread(left: Text, right: Text, width: int) -> Text:
    """One line with something at each end; the left gives way if they meet."""
    left = left.copy()
    left.truncate(max(width - right.cell_len - 1, 0), overflow="ellipsis", pad=True)
    return Text.assemble(left, " ", right)


def meter(share: float, width: int, colour: str, muted: str) -> Text:
    full = round(min(max(share, 0), 1) * width)
    return Text.assemble(("━" * full, colour), ("─" * (width - full), muted))
