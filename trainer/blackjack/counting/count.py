"""The count that decides a bet or a play, and the surplus of aces that may adjust it."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Rounding, true_count
from trainer.blackjack.engine.cards import ACE, Card

ACES_IN_A_DECK = 4


class Count(NamedTuple):
    """`deciding` is what ramps and indices read: the true count, or an unbalanced system's running count."""

    running: Fraction
    deciding: Fraction


def count_by(system: System, rounding: Rounding, running: Fraction, decks: Fraction) -> Count:
    """The count that decides a bet or a play, for someone with this running count who sees so many decks left."""
    return Count(running, Fraction(true_count(running, decks, rounding)) if system.is_balanced else running)


def aces_among(cards: Iterable[Card]) -> int:
    return sum(card.value == ACE for card in cards)


def surplus_aces(aces_seen: Fraction | int, decks: int, decks_left: Fraction) -> Fraction:
    """How many more aces are unseen than the decks left would hold on average."""
    return ACES_IN_A_DECK * (decks - decks_left) - aces_seen
