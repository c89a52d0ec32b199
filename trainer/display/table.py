"""The whole table from the players' side: the tray, the dealer and the shoe above, and seat 1 on the right."""

from functools import lru_cache

from rich.text import Text

from trainer.app.play.cues import DEALER, Felt, FeltHand, Opening, Tray
from trainer.app.play.signs import Sign
from trainer.app.spelling import currency_in_use
from trainer.display.cards import draw_tray
from trainer.display.look import BACK, FACE, ON_FELT, ON_FELT_GOLD, ON_FELT_MUTED, Look
from trainer.display.pictures import Picture, stacked
from trainer.display.table_hands import draw_hands, draw_seat

_SIDE = 20  # The width of the tray, and of the shoe.
_WIDEST_TOP, _WIDEST_SEAT, _TALLEST = 132, 52, 46
_SKIN = "#d9a47f"
# Seats narrower than this have a line between them, or their cards would run together.
_CROWDED, _LANE = 24, Text("│", "#3d7a64")


def draw_table(felt: Felt, sign: Sign, width: int, height: int, look: Look) -> Picture:
    """Only the part that a step changed is drawn afresh; the rest comes from caches."""
    opening, used = felt.opening, min(height, _TALLEST)
    top, roomy = 12 if used >= 30 else 7, used >= 24
    parts = (
        draw_tray(Tray(felt.discards, opening.size), top),
        _draw_dealer(felt.boxes[DEALER].hands, felt.shows_totals, min(width, _WIDEST_TOP) - 2 * _SIDE - 2, top, look),
        _draw_supply(opening, opening.size - felt.dealt, felt.cut_card_out, sign, top),
    )
    words = Text.assemble((felt.words[:width].center(width), f"bold {ON_FELT}"))
    lines = [*_across(parts, Text(), width), *([Text(), words, Text()] if roomy else [words])]
    seat_width, seat_height = min((width + 1) // opening.seats - 1, _WIDEST_SEAT), used - len(lines)
    seats = tuple(
        draw_seat(
            seat,
            felt.boxes.get(seat),
            kept=seat in opening.yours,
            active=felt.turn[1] if felt.turn and felt.turn[0] == seat else None,
            totals=felt.shows_totals,
            width=seat_width,
            height=seat_height,
            look=look,
            currency=currency_in_use(),
        )
        for seat in range(opening.seats, 0, -1)
    )
    lines += _across(seats, _LANE if seat_width < _CROWDED else Text(" "), width)
    return Picture([Text()] * ((height - used) // 2) + lines)


def _across(pictures: tuple[Picture, ...], gap: Text, width: int) -> list[Text]:
    """Like `beside` and then centred, but quicker, for pictures that are full rectangles of one height."""
    margin = " " * ((width - sum(picture.lines[0].cell_len + len(gap) for picture in pictures) + len(gap)) // 2)
    rows = zip(*(picture.lines for picture in pictures), strict=False)
    return [Text.assemble(margin, *[part for line in row for part in (gap, line)][1:]) for row in rows]


@lru_cache(maxsize=8)
def _draw_dealer(hands: tuple[FeltHand, ...], totals: bool, width: int, height: int, look: Look) -> Picture:
    cards = draw_hands(hands, None, False, width, height - 1, look)
    name = f"Dealer: {hands[0].total}" if totals and hands[0].total else "Dealer"
    return stacked([Picture.of([name], ON_FELT_MUTED), cards]).placed(width, height, down=0)


@lru_cache(maxsize=8)
def _draw_supply(opening: Opening, left: int, cut_card_out: bool, sign: Sign, height: int) -> Picture:
    """Where the cards come from, over the table's sign."""
    rows = 2 if height < 10 else 4
    cards = _draw_held_deck(rows) if opening.hand_held else _draw_shoe(opening, left, cut_card_out, rows)
    warning = Picture.of(["Cut card: last round" if cut_card_out else " "], f"bold {ON_FELT_GOLD}")
    posted = [Picture.of([line[:_SIDE]], ON_FELT_MUTED) for line in (" to ".join(sign.limits), sign.pays.capitalize())]
    return stacked([cards, warning, *posted]).placed(_SIDE, height, down=1 if height < 10 else 0.5)


def _draw_held_deck(rows: int) -> Picture:
    """The dealer's fingers hide how thick it is, so only the tray tells how much is left."""
    deck = Text.assemble(("▐█", _SKIN), ("░" * 7, f"{FACE} on {BACK}"), ("▆▆▖", _SKIN))
    return stacked([Picture([deck] * rows), Picture.of(["Deck in hand"], ON_FELT_MUTED)])


def _draw_shoe(opening: Opening, left: int, cut_card_out: bool, rows: int) -> Picture:
    """The cards slide out to the left, and the cut card with them."""
    slots, before_cut = _SIDE - 2, left - (opening.size - opening.cut)
    filled, cut = max(round(left / opening.size * slots), left > 0), max(round(before_cut / opening.size * slots), 0)
    cards = Text.assemble(("▌" * filled, f"{FACE} on {BACK}"), " " * (slots - filled))
    if not cut_card_out and filled:
        cut = min(cut, filled - 1)
        cards = Text.assemble(cards[:cut], ("█", ON_FELT_GOLD), cards[cut + 1 :])
    shoe = Picture([Text.assemble(("▕", ON_FELT_MUTED), cards, ("▏", ON_FELT_MUTED))] * rows)
    return stacked([shoe, Picture.of([" Shoe ".center(slots, "▔")], ON_FELT_MUTED)])
