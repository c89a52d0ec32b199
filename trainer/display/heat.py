"""The user's own play in each chart cell. Every cell holds its figure, so the colours only repeat it."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from rich.text import Text

from trainer.display.look import BLACK, Look
from trainer.history.items import Practice

# From fine to worst, each darker or warmer than the last.
_COLOURS = ("#bcdcf0", "#fdeabf", "#fdc07a", "#f58b4c")


class Measure(NamedTuple):
    """`value` is given the bet. It is None where there is nothing to measure. `edges` are the tops of the grades."""

    name: str
    unit: str
    value: Callable[[Practice, float], float | None]
    edges: Callable[[float], tuple[float, float, float]]


MEASURES = (
    Measure("Miss rate", "% missed", lambda seen, _: 100 * seen.missed / seen.asked, lambda _: (0, 10, 30)),
    Measure("Slowness", "seconds when right", lambda seen, _: seen.speed, lambda _: (2, 3, 5)),
    Measure("Money lost", "money lost to misses", lambda seen, bet: seen.cost * bet, lambda bet: (0, bet / 5, bet)),
)


def _short(value: float, decimals: bool) -> str:
    """In three columns. What is above nought never shows as nought."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if value >= 0.0995 * size and value >= 999.5:
            return f"{value / size:.0f}{letter}" if value >= size / 2 else f"{value / size:.1f}{letter}"[1:]
    if decimals and value < 9.95:
        return f"{value:.1f}"
    return "<1" if 0 < value < 1 else f"{value:.0f}"


def _style(grade: int) -> str:
    return f"{BLACK} on {_COLOURS[grade]}"


def draw_heat(seen: Practice | None, measure: Measure, bet: float, marked: bool, look: Look) -> Text:
    words, style = "·", look.muted
    if seen and (value := measure.value(seen, bet)) is not None:
        words, style = _short(value, measure is MEASURES[1]), _style(bisect_left(measure.edges(bet), value))
    elif seen:
        words, style = "✗", _style(-1)
    return Text.assemble((f"{'▸' if marked else ' '}{words:<3}", f"{style} bold reverse" if marked else style))


def draw_heat_key(measure: Measure, bet: float, look: Look) -> Text:
    edges = [_short(edge, False) for edge in measure.edges(bet)]
    grades = [*(f"≤{edge}" if edge != "0" else edge for edge in edges), f">{edges[-1]}"]
    swatches = (Text.assemble((f" {words} ", _style(grade))) for grade, words in enumerate(grades))
    return Text.assemble((f"{measure.unit}; · unseen\n", look.muted), *swatches)
