"""Counting some cards, and replaying a round."""

import re
from fractions import Fraction

import click

from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE, check_supply, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.shoe import Shoe
from trainer.cli.options import WHOLE, Spelt, chosen_game, game_options, json_option
from trainer.cli.output import console, look, show, show_json, warn
from trainer.display.explanations import draw_blocks
from trainer.errors import IllegalPlayError, InputError
from trainer.game.game import Game
from trainer.practice.kinds.true_count import arithmetic
from trainer.practice.lessons.scenes import TaggedCards
from trainer.practice.lessons.teaching.worked import adjustment_steps
from trainer.text.spellings import (
    counted,
    format_count,
    format_money,
    format_number,
    parse_money,
    parse_name,
    parse_number,
)


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--running-count", type=Spelt("n", parse_number), help="The count before these cards.")
@click.option("--cards-left", type=WHOLE, help="Cards still unseen after these. Otherwise, the shoe less these.")
@click.option("--aces-seen", type=WHOLE, help="With an ace side count, the aces before these cards.")
@game_options("system", "rules", "resolution", "rounding", "ace_side_count")
@json_option
def count(
    cards: tuple[str, ...],
    running_count: Fraction | None,
    cards_left: int | None,
    aces_seen: int | None,
    as_json: bool,
    **flags: str | None,
) -> None:
    """Work out the running count and the true count.

    \b
    Examples:
      cutcard count "K 5 5 7h A"
      cutcard count --running-count -3 --cards-left 104
      cutcard count "A 4 5 A" --system hi-opt-2 --rules 2D --ace-side-count
    """
    game, seen = chosen_game(flags), parse_cards(" ".join(cards))
    check_supply(seen, game.rules.decks)
    warn(game.system.start_notice(game.rules.decks))
    counter = game.counter()
    start = counter.running_count = counter.running_count if running_count is None else running_count
    counter.see(seen)
    unseen = counter.unseen if cards_left is None else cards_left
    most = counter.unseen if flags["rules"] or flags["game"] else 8 * DECK_SIZE
    if not 0 <= unseen <= most:
        raise InputError(f"--cards-left must be 0 to {most}, not {unseen}")
    decks = decks_left(unseen, game.resolution)
    true = game.count(counter.running_count, unseen).deciding if game.system.is_balanced else None
    aces = _aces_in_all(counter.aces_seen, aces_seen, unseen, game)
    betting = game.betting_count(counter.running_count, unseen, aces).deciding
    if as_json:
        counts = {"running_count": counter.running_count, "decks_left": decks, "true_count": true, "unseen": unseen}
        show_json(counts | ({"aces_seen": aces, "betting_count": betting} if game.ace_side_count else {}))
        return
    if seen:
        tagged = TaggedCards(start, seen, tuple(map(game.system.tag, seen)), {})
        show(draw_blocks([tagged], console().width, look()), "")
    show(
        f"Running count  {format_count(counter.running_count)}  ({game.system.name})",
        f"Decks left     {format_number(decks)}  ({unseen} cards, {game.resolution.describe()})",
        f"True count     none: {game.system.name} is unbalanced, so use the running count"
        if true is None
        else f"True count     {format_count(true)}  ({arithmetic(counter.running_count, unseen, game)[:-1]})",
    )
    if game.ace_side_count:
        show(f"Aces seen      {aces}", f"Betting count  {format_count(betting)}", "")
        show(*adjustment_steps(game, counter.running_count, decks, aces))


def _aces_in_all(among_cards: int, earlier: int | None, unseen: int, game: Game) -> int:
    aces, decks = among_cards + (earlier or 0), game.rules.decks
    if not game.ace_side_count:
        if earlier is not None:
            raise InputError("--aces-seen goes with --ace-side-count")
    elif unseen > game.cards:
        raise InputError(f"{game.rules} has only {game.cards} cards, so give the --rules that the aces are counted for")
    elif not among_cards <= aces <= ACES_IN_A_DECK * decks:
        raise InputError(f"--aces-seen must be 0 to {ACES_IN_A_DECK * decks - among_cards} in {counted(decks, 'deck')}")
    return aces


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
@game_options("rules", "system")
@json_option
def deal(cards: str, plays: str, bets: list[Fraction], as_json: bool, **flags: str | None) -> None:
    """Replay one round from given cards and plays.

    Cards go one to each seat, the upcard, a second to each seat, then the hole card.

    \b
    Example:
      cutcard deal --cards "8 6 8 T 3 K 9 7" --plays "split double stand"
    """
    game = chosen_game(flags)
    round_ = Round(Shoe.of(parse_cards(cards), game.rules.decks), game.rules, bets)
    for number, word in enumerate(_words(plays.lower().replace("even money", Play.EVEN_MONEY)), start=1):
        try:
            round_.play(parse_name(word, Play, "play"))
        except IllegalPlayError as error:
            raise IllegalPlayError(f"play {number}: {error}") from None
    counter = game.counter()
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
