"""Rectangles of styled text that can be laid side by side or stacked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from rich.text import Text


@dataclass(frozen=True)
class Picture:
    lines: Sequence[Text] = ()

    @classmethod
    def of(cls, lines: Iterable[str], style: str = "") -> "Picture":
        return cls([Text.assemble((line, style)) for line in lines])

    @cached_property
    def width(self) -> int:
        return max((line.cell_len for line in self.lines), default=0)

    @property
    def height(self) -> int:
        return len(self.lines)

    def fits(self, width: int, height: int) -> bool:
        return self.width <= width and self.height <= height

    def placed(self, width: int, height: int, across: float = 0.5, down: float = 0.5) -> "Picture":
        """In a larger rectangle, with this share of the spare room to its left and above it."""
        if (width, height) == (self.width, self.height) and all(line.cell_len == width for line in self.lines):
            return self
        left, top = max(int((width - self.width) * across), 0), max(int((height - self.height) * down), 0)
        lines = [Text.assemble(" " * left, line, " " * (width - left - line.cell_len)) for line in self.lines]
        blank = Text(" " * width)
        return Picture([blank] * top + lines + [blank] * (height - top - self.height))

    def text(self) -> Text:
        return Text("\n", no_wrap=True, overflow="crop").join(self.lines)


def beside(pictures: Iterable[Picture], gap: int = 0, down: float = 0.5) -> Picture:
    pictures = [picture for picture in pictures if picture.lines]
    height = max((picture.height for picture in pictures), default=0)
    if len(pictures) == 1:
        return pictures[0].placed(pictures[0].width, height)
    columns = [picture.placed(picture.width, height, down=down).lines for picture in pictures]
    return Picture([Text(" " * gap).join(parts) for parts in zip(*columns, strict=True)])


def stacked(pictures: Iterable[Picture], gap: int = 0) -> Picture:
    """Each centred under the last."""
    pictures = [picture for picture in pictures if picture.lines]
    width = max((picture.width for picture in pictures), default=0)
    lines = [line for picture in pictures for line in picture.placed(width, picture.height + gap, down=0).lines]
    return Picture(lines[: len(lines) - gap])
