"""What a round reports, in the order that it happens. Counts, screens and replays read these."""

from dataclasses import dataclass
from typing import NamedTuple

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.plays import Play


class CardDealt(NamedTuple):
    """A card lands face up: on hand number `hand` of a seat, or on the dealer's when `seat` is None."""

    card: Card
    seat: int | None = None
    hand: int = 0


@dataclass(frozen=True, slots=True)
class HoleCardDealt:
    """The card is left out, so that nothing which reads events can see it early."""


class HoleCardShown(NamedTuple):
    card: Card


class Peeked(NamedTuple):
    natural: bool


class Played(NamedTuple):
    """A split moves the hand's second card to a new hand just after it."""

    seat: int
    hand: int
    play: Play


@dataclass(frozen=True, slots=True)
class CutCardOut:
    """This round is the shoe's last."""


class DiscardsShuffled(NamedTuple):
    """The shoe ran out mid-round; only the cards face up on the table are still known."""

    on_table: tuple[Card, ...]


Event = CardDealt | HoleCardDealt | HoleCardShown | Peeked | Played | CutCardOut | DiscardsShuffled


def exposed_card(event: Event) -> Card | None:
    return event.card if isinstance(event, (CardDealt, HoleCardShown)) else None
