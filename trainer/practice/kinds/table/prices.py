"""What an error costs in expectation, from the cards that were really unseen."""

from collections.abc import Collection, Sequence
from functools import cache

from trainer.background import meanwhile
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.pricing import Valuation, value_hand
from trainer.errors import InputError
from trainer.game.edge import house_edge
from trainer.game.removal import removal_effects, start_removal_effects
from trainer.game.solutions import load_solution
from trainer.progress import Progress


def prepare_prices(rules: Rules, progress: Progress | None = None) -> None:
    house_edge(rules, progress)
    # Only a wrong bet needs these, so the first card does not wait for them.
    start_removal_effects(rules)


@cache
def start_solver(rules: Rules) -> None:
    """Load it as the first cards are dealt, so that the first wrong play is priced as quickly as the rest."""

    def load(progress: Progress) -> None:
        value_hand(Hand.parse("T 6"), Card("T"), rules)
        load_solution(rules, progress)  # Scores and Today read it for any game that has been played.

    meanwhile(load)


def value_at_table(
    hand: Hand, up: Card, rules: Rules, seen: Sequence[Card], legal: Collection[Play], hands: int
) -> Valuation | None:
    """`seen` includes the hand and the upcard. None if so few cards are left that the round may need a shuffle."""
    removed = list(seen)
    for card in (*hand.cards, up):
        removed.remove(card)
    try:
        return value_hand(hand, up, rules, removed, legal=legal, hands=hands)
    except InputError:
        return None


def advantage(rules: Rules, seen: Sequence[Card]) -> float:
    """The player's edge on the next round, per unit bet, by each seen card's effect of removal."""
    effects, size = removal_effects(rules), rules.decks * DECK_SIZE
    # Taking out a whole deck's worth changes the mix of cards not at all, so the effects are centred.
    mean = sum(effects[card.value_rank] for card in DECK) / DECK_SIZE
    shift = sum(effects[card.value_rank] - mean for card in seen) * (size - 1) / max(size - len(seen), 1)
    return (shift - house_edge(rules).chart_pct) / 100
