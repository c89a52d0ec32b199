"""Counting some cards, replaying a round and valuing a hand."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.app.user import Choices, settings_for
from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE, Card, check_supply, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.shoe import Shoe
from trainer.blackjack.strategy.key import right_play, should_insure
from trainer.blackjack.strategy.pricing import insurance_value, value_hand
from trainer.errors import IllegalPlayError, InputError
from trainer.game.game import Game
from trainer.game.index_choice import IndexChoice
from trainer.practice.kinds.true_count import arithmetic
from trainer.practice.lessons.scenes import Block, PlayValues, TaggedCards
from trainer.practice.lessons.teaching.worked import adjustment_steps
from trainer.progress import Progress
from trainer.text.spellings import counted, format_count, format_money, format_number, parse_money, parse_name

# Each is a block, or one line of words and of groups of cards.
Lines = list[Block | list[str | tuple[Card, ...]]]


class Worked(NamedTuple):
    """Like an `Output`, but its lines may show cards."""

    lines: Lines
    document: dict[str, Any]
    notice: str = ""


def count_cards(
    choices: Choices, cards: str, start: Fraction | None, cards_left: int | None, earlier_aces: int | None
) -> Worked:
    """`start` is the running count before the cards. What is None is as in a fresh shoe."""
    game, seen = settings_for(choices).game(), parse_cards(cards)
    check_supply(seen, game.rules.decks)
    counter = game.counter()
    start = counter.running_count = counter.running_count if start is None else start
    counter.see(seen)
    running, unseen = counter.running_count, counter.unseen if cards_left is None else cards_left
    most = counter.unseen if choices.get("rules") or choices.get("game") else 8 * DECK_SIZE
    if not 0 <= unseen <= most:
        raise InputError(f"--cards-left must be 0 to {most}, not {unseen}")
    decks = decks_left(unseen, game.resolution)
    true = game.count(running, unseen).deciding if game.system.is_balanced else None
    aces = _aces_in_all(counter.aces_seen, earlier_aces, unseen, game)
    document = {"running_count": running, "decks_left": decks, "true_count": true, "unseen": unseen}
    lines: Lines = [TaggedCards(start, seen, tuple(map(game.system.tag, seen)), {}), ""] if seen else []
    lines += [
        f"Running count  {format_count(running)}  ({game.system.name})",
        f"Decks left     {format_number(decks)}  ({unseen} cards, {game.resolution.describe()})",
        f"True count     none: {game.system.name} is unbalanced, so use the running count"
        if true is None
        else f"True count     {format_count(true)}  ({arithmetic(running, unseen, game)[:-1]})",
    ]
    if game.ace_side_count:
        betting = game.betting_count(running, unseen, aces).deciding
        document |= {"aces_seen": aces, "betting_count": betting}
        lines += [f"Aces seen      {aces}", f"Betting count  {format_count(betting)}", ""]
        lines += adjustment_steps(game, running, decks, aces)
    return Worked(lines, document, game.system.start_notice(game.rules.decks))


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


def parse_bets(text: str) -> list[Fraction]:
    """`10 25` or `10,25` is two bets, as with cards; `1,000` is refused as ambiguous."""
    if grouped := re.search(r"[0-9]+,[0-9]{3}\b", text):
        raise InputError(f"commas part the bets, so {grouped[0]} could be one or two; use a space or no comma")
    return [parse_money(word) for word in _words(text)]


def replay_round(choices: Choices, cards: str, plays: str, bets: list[Fraction]) -> Worked:
    game = settings_for(choices).game()
    round_ = Round(Shoe.of(parse_cards(cards), game.rules.decks), game.rules, bets)
    for number, word in enumerate(_words(plays.lower().replace("even money", Play.EVEN_MONEY)), start=1):
        try:
            round_.play(parse_name(word, Play, "play"))
        except IllegalPlayError as error:
            raise IllegalPlayError(f"play {number}: {error}") from None
    counter, seats = game.counter(), []
    counter.watch(round_.events)
    lines: Lines = [["Dealer  ", round_.dealer.cards, f"  {round_.dealer.describe()}"]]
    for number, seat in enumerate(round_.seats, start=1):
        for held in seat.hands:
            words = f"  {held.hand.describe()}, {format_money(held.stake)} bet"
            lines.append([f"Seat {number}  ", held.hand.cards, words])
        if round_.finished:
            lines.append(f"        net {format_money(seat.net, signed=True)}")
        hands = [_hand_document(held.hand) | {"stake": held.stake} for held in seat.hands]
        seats.append({"bet": seat.bet.amount, "net": seat.net if round_.finished else None, "hands": hands})
    if round_.turn:
        lines.append(f"Seat {round_.turn.seat + 1} to choose: {', '.join(round_.legal)}")
    lines.append(f"Running count {format_count(counter.running_count)}")
    state = {"finished": round_.finished, "legal": round_.legal, "running_count": counter.running_count}
    return Worked(lines, state | {"dealer": _hand_document(round_.dealer), "seats": seats})


def _hand_document(hand: Hand) -> dict[str, object]:
    return {"cards": hand.cards, "total": hand.total, "soft": hand.is_soft}


def value_plays(
    choices: Choices, cards: str, up: Card, removed: str, true_count: Fraction | None, progress: Progress | None = None
) -> Worked:
    """With a `true_count`, the right play goes by the indices."""
    game, held, gone = settings_for(choices).game(), Hand.parse(cards), parse_cards(removed)
    valuation = value_hand(held, up, game.rules, gone)
    choice = IndexChoice(None) if true_count is None else game.index_choice(progress)
    count = None if true_count is None else game.count_at(true_count)
    key = right_play(game.chart(progress), held, up, None, choice.indices, count)
    document: dict[str, Any] = {
        "total": held.total, "soft": held.is_soft, "ev": valuation.values, "best": valuation.best, "play": key.play,
        "dealer_busts": valuation.dealer_busts, "next_card_busts": valuation.next_card_busts,
    }  # fmt: skip
    shoe = f"{len(gone)} other cards gone" if gone else "the rest of the shoe full"
    lines: Lines = [
        [held.cards, f"  {held.describe()} against ", (up,), f"  at {game.rules}\n"],
        PlayValues(valuation.values, game.bet, valuation.best, None),
        f"\nPer unit bet and per {format_money(game.bet)}, with {shoe}.",
        f"The dealer busts {valuation.dealer_busts:.1%} of the time; the next card busts you "
        f"{valuation.next_card_busts:.1%}.",
        f"Best for these exact cards: {valuation.best}.",
        f"At {game.count_name} {format_count(count.deciding)}: {key.play}" if count else f"By the chart: {key.play}.",
    ]
    if key.index:
        lines.append(f"  ({key.index.describe()})")
    if count:
        document["index_set"] = choice.name
        lines.append(f"Indices: {choice.name}.")
    if game.rules.offers_insurance(up.value) and len(held.cards) == 2:
        worth = insurance_value(game.rules, up, [*gone, *held.cards, up])
        insures = should_insure(up, choice.indices, count) if count else worth > 0
        document |= {"insurance_ev": worth, "insurance": Play.INSURE if insures else Play.DECLINE}
        lines.append(f"Insurance: {document['insurance']} (worth {worth:+.3f} of the bet in this shoe).")
    return Worked(lines, document, choice.notice)
