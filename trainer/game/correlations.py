"""How closely a system's tags follow what each card is worth."""

from collections.abc import Mapping
from statistics import correlation

from trainer.blackjack.analysis.composition import VALUES, full_shoe, natural_chance, without
from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import ACE, DECK, RANKS
from trainer.blackjack.engine.rules import Rules
from trainer.game.removal import removal_effects

# Published tables of systems are worked out for one deck.
_RULES = Rules.parse("1D S17 DAS")


def _correlation_with(system: System, effects: Mapping[str, float], ace_weight: int = 0) -> float:
    """As in published tables, a rank that is tagged by colour counts as the mean of its two tags."""
    tags = [float(system.mean_tag(card.value)) - (ace_weight if card.value == ACE else 0) for card in DECK]
    return correlation(tags, [effects[card.value_rank] for card in DECK])


def betting_correlation(system: System, *, ace_side_count: bool = False) -> float:
    """From -1 to 1: how well the count follows the player's advantage.

    A side count comes to lowering the ace's tag by the system's `ace_weight`.
    """
    return _correlation_with(system, removal_effects(_RULES), system.ace_weight if ace_side_count else 0)


def insurance_correlation(system: System) -> float:
    """From -1 to 1: how well the count follows the chance of a ten in the hole."""
    deck = full_shoe(_RULES.decks)
    chances = {RANKS[card - 1]: natural_chance(without(deck, [card]), ACE) for card in VALUES}
    return _correlation_with(system, chances)
