"""A perfect counter, who knows only the cards that were shown."""

from collections.abc import Iterable
from fractions import Fraction

from trainer.blackjack.counting.count import aces_among
from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import DECK_SIZE, Card
from trainer.blackjack.engine.events import DiscardsShuffled, Event, exposed_card


class Counter:
    def __init__(self, system: System, decks: int) -> None:
        self.system = system
        self.decks = decks
        self.restart()

    def restart(self) -> None:
        self.seen: list[Card] = []
        self.aces_seen = 0
        self.running_count = self.system.start(self.decks)

    def see(self, cards: Iterable[Card]) -> None:
        cards = list(cards)
        self.seen += cards
        self.aces_seen += aces_among(cards)
        # Tags go in quarters, and whole numbers add far more quickly than fractions.
        quarters = sum(4 * tag.numerator // tag.denominator for tag in map(self.system.tag, cards))
        self.running_count += Fraction(quarters, 4)

    def watch(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, DiscardsShuffled):
                self.restart()
                self.see(event.on_table)
            elif card := exposed_card(event):
                self.see([card])

    @property
    def unseen(self) -> int:
        return self.decks * DECK_SIZE - len(self.seen)
