"""What the dealer calls out when paying the user, which is sometimes wrong, and always in the house's favour."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.seats import Seat, StakedHand
from trainer.text.spellings import format_money


class Call(NamedTuple):
    """`short` is the money that the call keeps from the user."""

    words: str
    short: Fraction = Fraction(0)


def right_call(held: StakedHand, dealer: Hand) -> Call:
    return Call(_words(_name(held.hand), _name(dealer), held.net))


def wrong_calls(held: StakedHand, dealer: Hand) -> list[Call]:
    """There are none for a hand that loses anyway."""
    return [Call(_words(mine, theirs, net), held.net - net) for mine, theirs, net in _slips(held, dealer)]


def _slips(held: StakedHand, dealer: Hand) -> Iterator[tuple[str, str, Fraction]]:
    hand, stake = held.hand, held.stake
    mine, theirs = _name(hand), _name(dealer)
    if held.net > 0:
        # A natural paid as a plain win, or a stack of chips cut short.
        yield mine, theirs, stake if held.net > stake else held.net * Fraction(4, 5)
    if held.net < 0 or hand.is_natural or dealer.is_natural:
        return
    if dealer.is_bust:
        if dealer.total <= 23:
            yield mine, "21", -stake if hand.total < 21 else Fraction(0)
        return
    # One total is misread by a point or two: just enough to change the result.
    lead = hand.total - dealer.total
    if lead <= 2:
        yield str(hand.total - (lead or 1)), theirs, Fraction(0) if lead else -stake
        if dealer.total + (lead or 1) <= 21:
            yield mine, str(dealer.total + (lead or 1)), Fraction(0) if lead else -stake


def _name(hand: Hand) -> str:
    return "blackjack" if hand.is_natural else "a bust" if hand.is_bust else str(hand.total)


def _words(mine: str, theirs: str, net: Fraction) -> str:
    outcome = f"pays {format_money(net)}" if net > 0 else f"loses {format_money(-net)}" if net else "is a push"
    # A natural is paid before the dealer has a total.
    against = "" if mine == "blackjack" and net else f" against {theirs}"
    return f"Your {mine}{against} {outcome}."


def describe_result(seat: Seat, dealer: Hand) -> str:
    """How a box came out, such as `20 beats 19`."""
    if seat.surrendered or seat.took_even_money:
        return "surrendered" if seat.surrendered else "took even money"
    results = [_compare(held, dealer) for held in seat.hands]
    if seat.insurance:
        results.append("insurance wins" if seat.insurance_net > 0 else "insurance loses")
    return ", ".join(results)


def _compare(held: StakedHand, dealer: Hand) -> str:
    hand = held.hand
    if hand.is_bust:
        return f"bust with {hand.total}"
    if dealer.is_natural:
        return "two blackjacks push" if hand.is_natural else "dealer has blackjack"
    if hand.is_natural or dealer.is_bust:
        return "blackjack" if hand.is_natural else "the dealer busts"
    return f"{hand.total} {'beats' if held.net > 0 else 'loses to' if held.net else 'ties'} {dealer.total}"
