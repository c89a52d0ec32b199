"""A perfect counter, who knows only the cards that were shown."""

from collections.abc import Iterable

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import ACE, DECK_SIZE, Card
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
        for card in cards:
            self.seen.append(card)
            self.aces_seen += card.value == ACE
            self.running_count += self.system.tag(card)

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
