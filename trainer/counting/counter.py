"""A perfect counter, who knows only the cards that were shown."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from trainer.counting.systems import System
from trainer.counting.true_count import Resolution, Rounding, decks_left, true_count
from trainer.engine.cards import DECK_SIZE, Card
from trainer.engine.events import DiscardsShuffled, Event, exposed_card


class Count(NamedTuple):
    """`deciding` is what ramps and indices read: the true count, or an unbalanced system's running count."""

    running: Fraction
    deciding: Fraction


class Counter:
    def __init__(self, system: System, decks: int) -> None:
        self.system = system
        self.decks = decks
        self.restart()

    def restart(self) -> None:
        self.seen: list[Card] = []
        self.running_count = self.system.start(self.decks)

    def see(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.seen.append(card)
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

    def count(self, resolution: Resolution, rounding: Rounding) -> Count:
        if not self.system.is_balanced:
            return Count(self.running_count, self.running_count)
        true = true_count(self.running_count, decks_left(self.unseen, resolution), rounding)
        return Count(self.running_count, Fraction(true))
