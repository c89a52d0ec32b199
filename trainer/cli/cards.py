"""Counting some cards, and replaying a round."""

import re
from fractions import Fraction

import click

from trainer.cli.options import WHOLE, Spelt, chosen_table, json_option, table_options
from trainer.cli.output import console, look, show, show_json
from trainer.counting.true_count import decks_left, true_count
from trainer.display.explanations import draw_blocks
from trainer.engine.cards import DECK_SIZE, check_supply, parse_cards
from trainer.engine.hands import Hand
from trainer.engine.plays import Play
from trainer.engine.round import Round
from trainer.engine.seats import format_money
from trainer.engine.shoe import Shoe
from trainer.errors import IllegalPlayError, InputError
from trainer.files.spellings import format_count, format_number, parse_money, parse_name, parse_number
from trainer.practice.kinds.true_count import arithmetic
from trainer.practice.scenes import TaggedCards


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--running-count", type=Spelt("n", parse_number), help="The count before these cards.")
@click.option("--cards-left", type=WHOLE, help="Cards still unseen after these. Otherwise, the shoe less these.")
@table_options("system", "rules", "resolution", "rounding")
@json_option
def count(
    cards: tuple[str, ...], running_count: Fraction | None, cards_left: int | None, as_json: bool, **flags: str | None
) -> None:
    """Work out the running count and the true count.

    \b
    Examples:
      cutcard count "K 5 5 7h A"
      cutcard count --running-count -3 --cards-left 104
    """
    table, seen = chosen_table(flags), parse_cards(" ".join(cards))
    check_supply(seen, table.rules.decks)
    counter = table.counter()
    start = counter.running_count = counter.running_count if running_count is None else running_count
    counter.see(seen)
    unseen = counter.unseen if cards_left is None else cards_left
    most = counter.unseen if flags["rules"] else 8 * DECK_SIZE
    if not 0 <= unseen <= most:
        raise InputError(f"--cards-left must be 0 to {most}, not {unseen}")
    decks = decks_left(unseen, table.resolution)
    true = true_count(counter.running_count, decks, table.rounding) if table.system.is_balanced else None
    if as_json:
        show_json({"running_count": counter.running_count, "decks_left": decks, "true_count": true, "unseen": unseen})
        return
    if seen:
        tagged = TaggedCards(start, seen, tuple(map(table.system.tag, seen)), {})
        show(draw_blocks([tagged], console().width, look()), "")
    show(
        f"Running count  {format_count(counter.running_count)}  ({table.system.name})",
        f"Decks left     {format_number(decks)}  ({unseen} cards, {table.resolution.describe()})",
        f"True count     none: {table.system.name} is unbalanced, so use the running count"
        if true is None
        else f"True count     {format_count(true)}  ({arithmetic(counter.running_count, unseen, table)[:-1]})",
    )


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _parse_bets(text: str) -> list[Fraction]:
    """`10 25` or `10,25` is two bets, as with cards; `1,000` is refused as ambiguous."""
    if grouped := re.search(r"[0-9]+,[0-9]{3}\b", text):
        raise InputError(f"commas part the bets, so {grouped[0]} could be one or two; use a space or no comma")
    return [parse_money(word) for word in _words(text)]


@click.command()
@click.option("--cards", required=True, help="The shoe, first card first.")
@click.option("--plays", default="", help=f"In order, from {', '.join(Play)}.")
@click.option("--bets", default="10", type=Spelt("bets", _parse_bets), help="One for each seat. [default: 10]")
@table_options("rules", "system")
@json_option
def deal(cards: str, plays: str, bets: list[Fraction], as_json: bool, **flags: str | None) -> None:
    """Replay one round from given cards and plays.

    Cards go one to each seat, the upcard, a second to each seat, then the hole card.

    \b
    Example:
      cutcard deal --cards "8 6 8 T 3 K 9 7" --plays "split double stand"
    """
    table = chosen_table(flags)
    round_ = Round(Shoe.of(parse_cards(cards), table.rules.decks), table.rules, bets)
    for number, word in enumerate(_words(plays.lower().replace("even money", Play.EVEN_MONEY)), start=1):
        try:
            round_.play(parse_name(word, Play, "play"))
        except IllegalPlayError as error:
            raise IllegalPlayError(f"play {number}: {error}") from None
    counter = table.counter()
    counter.watch(round_.events)
    if as_json:
        seats = [
            {
                "bet": seat.bet.amount,
                "net": seat.net if round_.finished else None,
                "hands": [_hand_json(held.hand) | {"stake": held.stake} for held in seat.hands],
            }
            for seat in round_.seats
        ]
        state = {"finished": round_.finished, "legal": round_.legal, "running_count": counter.running_count}
        show_json(state | {"dealer": _hand_json(round_.dealer), "seats": seats})
        return
    style = look()
    show(style.chips(round_.dealer.cards, "Dealer  ") + f"  {round_.dealer.describe()}")
    for number, seat in enumerate(round_.seats, start=1):
        for held in seat.hands:
            words = f"  {held.hand.describe()}, {format_money(held.stake)} bet"
            show(style.chips(held.hand.cards, f"Seat {number}  ") + words)
        if round_.finished:
            show(f"        net {format_money(seat.net, signed=True)}")
    if round_.turn:
        show(f"Seat {round_.turn.seat + 1} to choose: {', '.join(round_.legal)}")
    show(f"Running count {format_count(counter.running_count)}")


def _hand_json(hand: Hand) -> dict[str, object]:
    return {"cards": hand.cards, "total": hand.total, "soft": hand.is_soft}
