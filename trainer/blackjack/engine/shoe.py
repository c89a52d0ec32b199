"""The one source of cards: a seeded shoe with burn cards, a cut card and a discard tray."""

import random
from collections.abc import Iterable
from fractions import Fraction
from itertools import chain

from trainer.blackjack.engine.cards import DECK, DECK_SIZE, Card, check_supply
from trainer.errors import InputError, OutOfCardsError

MAX_BURN = 10


def cut_position(decks: int, penetration: Fraction, burn: int) -> int:
    """How many cards lie before the cut card: the burn cards and at least one more."""
    return max(round(decks * DECK_SIZE * penetration), burn + 1)


class Shoe:
    """Every card is in exactly one place: the shoe, the table or the discards."""

    def __init__(
        self, decks: int = 6, *, penetration: Fraction = Fraction(3, 4), burn: int = 1, seed: int | str | None = None
    ) -> None:
        self.decks = decks
        self.size = decks * DECK_SIZE
        self.burn = burn
        self.cut_after = cut_position(decks, penetration, burn)
        self._random = random.Random(seed)
        self.shuffle()

    @classmethod
    def of(cls, cards: Iterable[Card], decks: int = 8) -> "Shoe":
        """A shoe that deals just these cards, in order, with none burnt."""
        shoe = cls(decks, penetration=Fraction(1), burn=0, seed=0)
        shoe._cards = list(cards)[::-1]
        check_supply(shoe._cards, decks)
        shoe.size = shoe.cut_after = len(shoe._cards)
        return shoe

    def shuffle(self) -> None:
        self._cards = list(DECK) * self.decks  # The next card is the last.
        self._random.shuffle(self._cards)
        self._on_table: list[Card] = []
        self._discards = [self._cards.pop() for _ in range(self.burn)]
        self._ran_out = False

    def stack(self, cards: Iterable[Card]) -> None:
        """Bring these cards to the front, in order, from those still in the shoe. A card with no suit takes any."""
        wanted = list(cards)
        rest = self._cards[:]
        found: dict[int, Card] = {}
        # Named suits choose first, and a bare ten last, so that a looser wish never takes a stricter one's card.
        for place in sorted(range(len(wanted)), key=lambda i: (not wanted[i].suit, wanted[i] == Card("T"))):
            wish = wanted[place]
            alike = (at for at, card in enumerate(rest) if card.rank == wish.rank and wish.suit in ("", card.suit))
            tens = (at for at, card in enumerate(rest) if wish == Card("T") and card.value == wish.value)
            if (match := next(chain(alike, tens), None)) is None:
                raise InputError(f"the shoe has no {wish} left to stack")
            found[place] = rest.pop(match)
        self._cards = rest + [found[place] for place in reversed(range(len(wanted)))]

    def draw(self) -> Card:
        """The next card. An empty shoe is refilled from the discards, never from the table."""
        if not self._cards:
            if not self._discards:
                raise OutOfCardsError(f"the round needs more than the {len(self._on_table)} cards that there are")
            self._cards, self._discards, self._ran_out = self._discards, [], True
            self._random.shuffle(self._cards)
        self._on_table.append(self._cards.pop())
        return self._on_table[-1]

    def clear_table(self) -> None:
        self._discards += self._on_table
        self._on_table = []

    @property
    def to_come(self) -> list[Card]:
        """The cards still in the shoe, the next first."""
        return self._cards[::-1]

    @property
    def cards_left(self) -> int:
        return len(self._cards)

    @property
    def discarded(self) -> int:
        return len(self._discards)

    @property
    def dealt(self) -> int:
        """Cards out of the shoe, burn cards included."""
        return self.size - len(self._cards)

    @property
    def penetration(self) -> Fraction:
        """How much of the shoe has been dealt so far."""
        return Fraction(self.dealt, self.size)

    @property
    def cut_card_out(self) -> bool:
        return self._ran_out or self.dealt >= self.cut_after
