"""One box's hands, drawn as large as its share of the felt allows."""

import textwrap
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache

from rich.text import Text

from trainer.app.play.cues import Box, Card, FeltHand
from trainer.app.spelling import format_money
from trainer.display.cards import Size, draw_card
from trainer.display.look import BACK, BLACK, FACE, FELT, ON_FELT, ON_FELT_GOLD, ON_FELT_MUTED, Look
from trainer.display.pictures import Picture, beside, stacked

_ROOMY_WIDTH, _ROOMY_HEIGHT = 18, 17
# The usual casino colours, each with the ink that reads on it.
_CHIPS = {
    1000: ("#f2cc60", BLACK),
    500: ("#8e5bc4", FACE),
    100: (BLACK, FACE),
    25: ("#4fd18b", BLACK),
    5: ("#d7263d", FACE),
    1: (FACE, BLACK),
}
_TALLEST_STACK = 9
# Each size of card, and how many must fit across a seat for it to be used.
_SIZES = ((Size.PIPPED, 2), (Size.LARGE, 2), (Size.MEDIUM, 3), (Size.SMALL, 2))
_SHOWN_UNDER_THE_NEXT = 7  # Columns of a pipped card: its edge and its rank.
_KEPT = 24  # Pictures, enough for a full table. Each more lengthens the garbage collector's pauses.


@lru_cache(maxsize=_KEPT)
def draw_seat(
    seat: int, box: Box | None, *, kept: bool, active: int | None, totals: bool, width: int, height: int, look: Look,
    currency: str,
) -> Picture:  # fmt: skip
    """`kept` is a seat that is the user's to take, and `active` the hand that is being played.

    `currency` is the one in use, given so that the cache keeps no other's sign.
    """
    if not box:
        plate = Picture.of(["Your seat" if kept else f"{seat} empty"], ON_FELT_GOLD if kept else ON_FELT_MUTED)
        return plate.placed(width, height, down=0)
    above = [_draw_plate(seat, box, active is not None, totals, width)]
    if width >= _ROOMY_WIDTH and height >= _ROOMY_HEIGHT:
        result = Picture.of([textwrap.shorten(box.result, width, placeholder="…") or " "], ON_FELT)
        above += [result, _draw_chips(box.bet * sum(2 if held.doubled else 1 for held in box.hands), width)]
    hands = draw_hands(box.hands, active, totals, width, height - sum(part.height for part in above), look)
    return stacked([*above, hands]).placed(width, height, down=0)


def _draw_chips(amount: Fraction, width: int) -> Picture:
    """The fewest chips that make the amount, each stack fanned to show how many it holds."""
    stacks = []
    for value, (colour, ink) in _CHIPS.items():
        count, amount = divmod(amount, value)
        if count:
            edges = ("▐", f"{colour} on {FELT}"), ("▐" * (min(count, _TALLEST_STACK) - 1), f"{colour} on {ink}")
            stacks.append(Text.assemble(*edges, (str(value), f"bold {ink} on {colour}"), ("▌", colour)))
    line = Text().join(stacks)
    line.truncate(width)
    return Picture([line or Text(" ")])


def _draw_plate(seat: int, box: Box, active: bool, totals: bool, width: int) -> Picture:
    bet = format_money(box.bet)
    names = ("You",) if box.yours else (f"Seat {seat}", f"{seat}:")
    name = next((words for name in names if len(words := f"{name} {bet}") + 2 * (name[0] == "S") <= width), bet)
    if box.net is not None:
        news = format_money(box.net, signed=True) if box.net else "push"
    elif len(box.hands) == 1 and box.hands[0].doubled:
        news = "double"
    else:
        news = box.said.replace("-", " ") or ("insured" if box.insured else "")
    if totals and len(box.hands) == 1 and box.hands[0].total and box.net is None:
        both = f"{box.hands[0].total} {news}".strip()
        news = both if len(both) <= min(width, 16) else box.hands[0].total
    if box.behind:
        news = f"You {format_money(box.behind) if box.net is None else news}"
    style = f"bold {ON_FELT_GOLD}" if box.yours else ON_FELT
    news_style = f"bold {ON_FELT_GOLD}" if box.yours or box.behind else ON_FELT_MUTED
    lines = (name, f"{style} reverse" if active else style), (news, news_style)
    return Picture([Text.assemble((words[:width].center(min(width, 16)), ink)) for words, ink in lines])


@lru_cache(maxsize=_KEPT)
def draw_hands(
    hands: tuple[FeltHand, ...], active: int | None, totals: bool, width: int, height: int, look: Look
) -> Picture:
    """As large as fits. The hands of a split are numbered, and the one in play is pointed at."""
    labels = [""]
    if len(hands) > 1:
        labels = [_label(number, held, number == active, totals) for number, held in enumerate(hands)]
    for size, fewest_across in _SIZES:
        if _cards_across(size, width) >= fewest_across and size.value[1] + 2 <= height:
            drawn = [_as_cards(held, label, size, width, look) for held, label in zip(hands, labels, strict=True)]
            for picture in (beside(drawn, gap=1, down=0), stacked(drawn)) if len(hands) > 1 else drawn:
                if picture.fits(width, height):
                    return picture
    marks = ["▸" if number == active else str(number + 1) for number in range(len(hands))] if len(hands) > 1 else [""]
    for gap in (" ", ""):
        rows = (_as_text(held, mark, gap, width, look) for held, mark in zip(hands, marks, strict=True))
        if (picture := Picture([line for lines in rows for line in lines])).height <= height:
            break
    return picture


def _label(number: int, held: FeltHand, is_active: bool, totals: bool) -> str:
    words = f"{'▸' if is_active else ''}hand {number + 1}{' ×2' if held.doubled else ''}"
    return f"{words}: {held.total}" if totals and held.total else words


def _step(size: Size, width: int) -> int:
    """From one card of a hand to the next. Pipped cards overlap, as on a real table, unless there is room for five."""
    whole = size.value[0] + 2
    return _SHOWN_UNDER_THE_NEXT if size is Size.PIPPED and width < 5 * whole else whole


def _cards_across(size: Size, width: int) -> int:
    return (width - size.value[0] - 2) // _step(size, width) + 1


def _as_cards(held: FeltHand, label: str, size: Size, width: int, look: Look) -> Picture:
    heading = Picture.of([label[:width]] if label else [], f"bold {ON_FELT_GOLD}" if "▸" in label else ON_FELT_MUTED)
    if held.swept:
        return stacked([heading, Picture.of([held.swept] if label else [" ", held.swept], ON_FELT_MUTED)])
    across, step = _cards_across(size, width), _step(size, width)
    rows = [_fan(held.cards[first : first + across], size, step, look) for first in range(0, len(held.cards), across)]
    # Each row lies over the foot of the last. Room is kept for two cards, so that the first stays where it fell.
    shown = {Size.PIPPED: 6, Size.LARGE: 7}.get(size, -1)
    cards = Picture([line for row in rows for line in row.lines[: None if row is rows[-1] else shown]])
    return stacked([heading, cards.placed(max(cards.width, step + size.value[0] + 2), cards.height, across=0)])


@lru_cache(maxsize=_KEPT)
def _fan(cards: tuple[Card | None, ...], size: Size, step: int, look: Look) -> Picture:
    faces = [_left_of(card, size, step, look) for card in cards[:-1]]
    return beside([*faces, draw_card(cards[-1], size, look)])


@cache
def _left_of(card: Card | None, size: Size, columns: int, look: Look) -> Picture:
    return Picture([line[:columns] for line in draw_card(card, size, look).lines])


def _as_text(held: FeltHand, mark: str, gap: str, width: int, look: Look) -> Sequence[Text]:
    margin = mark + gap if mark else ""
    lines = [Text.assemble((margin, f"bold {ON_FELT_GOLD}" if mark == "▸" else ON_FELT_MUTED))]
    face_down = Text.assemble(("░░", f"{FACE} on {BACK}"))
    parts = [look.chip(card) if card else face_down for card in held.cards] or [Text(held.swept, ON_FELT_MUTED)]
    for number, part in enumerate(parts):
        if number and lines[-1].cell_len + len(gap) + part.cell_len > width:
            lines.append(Text(" " * len(margin)))
        elif number:
            lines[-1].append(gap)
        lines[-1].append_text(part)
    if held.doubled and mark and lines[-1].cell_len + 3 <= width:
        lines[-1].append(" ×2", ON_FELT_MUTED)
    return lines
