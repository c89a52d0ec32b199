"""A line plot as plain data."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from trainer.text.spellings import format_number


class Ink(StrEnum):
    """A title is also its plot's key, so words that name a line are drawn in that line's colour."""

    PLAIN = "plain"
    STRONG = "strong"
    LINE = "line"
    DASHES = "dashes"


class Point(NamedTuple):
    """`across` runs from 0 to 1. `low` and `high` bound a band around the line."""

    across: float
    value: float
    low: float | None = None
    high: float | None = None


class Dot(NamedTuple):
    """It is a star in the line's ink, a diamond in that of the dashes, and otherwise small."""

    across: float
    value: float
    ink: Ink


class Tick(NamedTuple):
    """A height on the axis. Its label has at most five characters."""

    value: float
    label: str


class Plot(NamedTuple):
    """Points in order, between `bottom` and `top`, with a dashed line at `mark`. `ends` label the first and last.

    A `guide` is a second line, which is dashed in the mark's place and whose band is shaded.
    """

    title: Sequence[tuple[str, Ink]]
    points: Sequence[Point]
    bottom: Tick
    top: Tick
    mark: Tick | None
    ends: tuple[str, str]
    guide: Sequence[Point] = ()
    dots: Sequence[Dot] = ()  # In place of a line.


def ticks(
    spell: Callable[[float], str], bottom: float, top: float, mark: float | None
) -> tuple[Tick, Tick, Tick | None]:
    return Tick(bottom, spell(bottom)), Tick(top, spell(top)), None if mark is None else Tick(mark, spell(mark))


def money_plot(title: Sequence[tuple[str, Ink]], line: Sequence[Point], guide: Sequence[Point], hours: float) -> Plot:
    """Winnings over time, against an expectation and its band."""
    values = [0.0, *(value for point in (*line, *guide) for value in point[1:] if value is not None)]
    ends = "0", f"{format_number(round(hours, 1))} hours"
    return Plot(title, line, *ticks(_short_money, min(values), max(*values, min(values) + 1), 0), ends, guide)


def _short_money(amount: float) -> str:
    size, ending = next((size, ending) for size, ending in ((1e6, "M"), (1e3, "k"), (0, "")) if abs(amount) >= size)
    figure = amount / (size or 1)
    return f"{figure:+.{int(bool(size) and abs(figure) < 9.95)}f}{ending}" if round(amount) else "0"
