"""Playing cards and how they are typed."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from trainer.errors import InputError, quoted

RANKS = "A23456789TJQK"
SUITS = "shdc"
SUIT_SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
DECK_SIZE = 52
ACE, TEN = 1, 10

_VALUES = {rank: min(number, TEN) for number, rank in enumerate(RANKS, start=1)}
_SUIT_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f\ufe0e")


@dataclass(frozen=True, slots=True)
class Card:
    """A rank from `RANKS` and a suit from `SUITS`, or "" where the suit is not known."""

    rank: str
    suit: str = ""

    @classmethod
    @lru_cache(maxsize=256)  # A report reads tens of thousands of stored cards.
    def parse(cls, text: str) -> "Card":
        match = re.fullmatch("(10|[a2-9tjqk])([shdc]?)", text.strip().lower().translate(_SUIT_LETTERS))
        if not match:
            raise InputError(f"{quoted(text)} is not a card; write A, 2-10, T, J, Q or K, with or without a suit")
        return cls("T" if match[1] == "10" else match[1].upper(), match[2])

    @property
    def value(self) -> int:
        """1 for an ace, 10 for a face."""
        return _VALUES[self.rank]

    @property
    def value_rank(self) -> str:
        """The rank as a chart writes it: every ten-value card is T."""
        return RANKS[self.value - 1]

    @property
    def is_red(self) -> bool:
        return self.suit in ("h", "d")

    def __str__(self) -> str:
        return self.rank + self.suit


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards parted by spaces or commas."""
    return tuple(Card.parse(word) for word in text.replace(",", " ").split())


def check_supply(cards: Iterable[Card], decks: int) -> None:
    """Refuse cards that this many decks cannot hold.

    A ten with no suit stands for any ten-value card, as it does on a chart.
    """
    cards = list(cards)
    supplies = (
        (Counter(card.value_rank for card in cards if card.value == TEN), 16, "ten-value cards"),
        (Counter(card.rank for card in cards if card != Card("T")), 4, "cards of rank {}"),
        (Counter(str(card) for card in cards if card.suit), 1, "of the card {}"),
    )
    shoe = "one deck holds" if decks == 1 else f"{decks} decks hold"
    for counts, per_deck, what in supplies:
        for name, count in counts.items():
            if count > per_deck * decks:
                raise InputError(f"there are {count} {what.format(name)}, but {shoe} only {per_deck * decks}")
