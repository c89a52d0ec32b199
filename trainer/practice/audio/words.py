"""Numbers and cards as the words that say them."""

from fractions import Fraction

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import Card
from trainer.errors import InputError
from trainer.practice.audio.vocabulary import QUARTERS, RANK_WORDS, TENS, UNITS
from trainer.text.spellings import format_number


def count_words(count: Fraction) -> list[str]:
    """With its sign, which also tells a count from a card."""
    sign = ["plus"] if count > 0 else ["minus"] if count < 0 else []
    return [*sign, *number_words(abs(count))]


def number_words(number: Fraction | int) -> list[str]:
    whole, quarters = divmod(Fraction(number) * 4, 4)
    if quarters.denominator != 1 or whole >= 1_000_000:
        raise InputError(f"{format_number(Fraction(number))} cannot be spoken; use quarters, below a million")
    if not quarters:
        return _whole_words(whole)
    fraction = QUARTERS[int(quarters) - 1]
    return [*_whole_words(whole), "and", fraction] if whole else [fraction]


def _whole_words(number: int) -> list[str]:
    if number < 20:
        return [UNITS[number]]
    if number < 100:
        first, rest = [TENS[number // 10 - 2]], number % 10
    else:
        size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
        first, rest = [*_whole_words(number // size), name], number % size
    return first + _whole_words(rest) if rest else first


def card_words(card: Card, system: System) -> list[str]:
    """With its colour only where that changes its tag."""
    rank = RANK_WORDS[card.rank]
    if system.tag(Card(card.rank, "h")) == system.tag(Card(card.rank, "s")):
        return [rank]
    return ["red" if card.is_red else "black", rank]
