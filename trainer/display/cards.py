"""Pictures of cards, in sizes from a poster to a single line, and of the discard tray."""

from __future__ import annotations

import math
from collections.abc import Iterable
from enum import Enum
from functools import cache, lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text

from trainer.display.lettering import large
from trainer.display.look import BACK, FACE, ON_FELT_GOLD, ON_FELT_MUTED, Look, face_style
from trainer.display.pictures import Picture, beside

if TYPE_CHECKING:  # The home screen does not wait for the cues to load.
    from trainer.app.play.cues import Card, Tray

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_TRAY_WIDTH, _PIPS_WIDTH = 18, 6
# Each rank's pips: the rows of the two outer columns, and of the middle one.
_PIPS = {
    "A": ((), (3,)),
    "2": ((), (0, 6)),
    "3": ((), (0, 3, 6)),
    "4": ((0, 6), ()),
    "5": ((0, 6), (3,)),
    "6": ((0, 3, 6), ()),
    "7": ((0, 3, 6), (1,)),
    "8": ((0, 3, 6), (1, 5)),
    "9": ((0, 2, 4, 6), (3,)),
    "T": ((0, 2, 4, 6), (1, 5)),
}
_COURT = ("┌───┐", "│{suit}  │", "│   │", "│ {rank} │", "│   │", "│  {suit}│", "└───┘")


class Size(Enum):
    """The width and height of a card's face, largest first."""

    HUGE = (19, 11)
    PIPPED = (13, 9)
    LARGE = (9, 7)
    MEDIUM = (5, 3)
    SMALL = (3, 1)


@cache
def draw_card(card: Card | None, size: Size, look: Look) -> Picture:
    """A card with half a cell of edge all round. None is a card face down."""
    width, height = size.value
    if card is None:
        rows, style = ["░" * width] * height, f"{FACE} on {BACK}"
    else:
        rows, style = _face(card, size, look), face_style(card)
    top, foot = Picture.of([f"▗{'▄' * width}▖", f"▝{'▀' * width}▘"], FACE).lines
    return Picture([top, *(Text.assemble(("▐", FACE), (row, style), ("▌", FACE)) for row in rows), foot])


def draw_cards(cards: Iterable[Card], size: Size, look: Look) -> Picture:
    return beside(draw_card(card, size, look) for card in cards)


@cache
def draw_hole_card(size: Size, look: Look) -> Picture:
    """The edge of a card that is tucked under the one to its left."""
    return Picture([line[-(size.value[0] // 3 + 2) :] for line in draw_card(None, size, look).lines])


def _face(card: Card, size: Size, look: Look) -> list[str]:
    width, height = size.value
    name, suit = look.name(card), look.suit(card)
    if size is Size.SMALL:
        return [name.ljust(width)]
    if size in (Size.HUGE, Size.PIPPED):
        # The rank keeps to the left, where it still shows under the next card of a hand.
        index = [name, *large(card.rank)]
        if size is Size.HUGE:
            index = [f" {row}" for row in (name, "", *large(card.rank, 2))]
        pips = [*[""] * ((height - 7) // 2), *_pips(card, suit or "•")]
        rows = zip_longest(index, pips, [""] * height, fillvalue="")
        return [left.ljust(width - _PIPS_WIDTH) + right.ljust(_PIPS_WIDTH) for left, right, _ in rows]
    middle = [suit] if size is Size.MEDIUM else list(large(card.rank))
    above = (height - 2 - len(middle)) // 2
    middle = [""] * above + middle + [""] * (height - 2 - len(middle) - above)
    corner = "" if size is Size.MEDIUM else suit
    return [name.ljust(width), *(row.center(width) for row in middle), corner.rjust(width)]


def _pips(card: Card, suit: str) -> list[str]:
    if card.rank not in _PIPS:
        return [row.format(suit=suit, rank=card.rank) for row in _COURT]
    outer, middle = _PIPS[card.rank]
    return [" ".join(suit if row in column else " " for column in (outer, middle, outer)) for row in range(7)]


@lru_cache(maxsize=8)
def draw_tray(tray: Tray, height: int) -> Picture:
    """A tray that the whole shoe would fill, to an eighth of a line."""
    rows = max(height - 1, 1)
    marks = _tray_marks(tray, rows)
    eighths = round(tray.discards / tray.capacity * rows * 8)
    widest = max(map(len, marks.values()), default=0)
    lines = [
        Text.assemble(
            ("▕", ON_FELT_MUTED),
            (_EIGHTHS[min(max(eighths - 8 * row, 0), 8)] * _TRAY_WIDTH, FACE),
            ("▏", ON_FELT_MUTED),
            (marks.get(row, "").ljust(widest), ON_FELT_GOLD),
        )
        for row in reversed(range(rows))
    ]
    foot = f" {' Discards '.center(_TRAY_WIDTH, '▔')} {' ' * widest}"
    return Picture([*lines, Text.assemble((foot, ON_FELT_MUTED))])


def _tray_marks(tray: Tray, rows: int) -> dict[int, str]:
    """By row from the bottom. Each mark is drawn at the top, middle or foot of its row, whichever is nearest."""
    marks = {}
    for cards, words in tray.marks:
        level = cards / tray.capacity * rows
        row = min(math.ceil(level) - 1, rows - 1)
        stroke = "▁─▔"[round((level - row) * 2)] * 2
        marks[row] = f"{stroke} {words}"
    return marks
