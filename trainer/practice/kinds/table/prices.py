"""Getting ready to price errors, and the edge by which a wrong bet is priced."""

from collections.abc import Sequence
from functools import cache, partial

from trainer.background import HAS_THREADS, meanwhile
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.pricing import value_hand
from trainer.game.edge import house_edge
from trainer.game.removal import removal_effects, start_removal_effects
from trainer.game.solutions import load_solution
from trainer.progress import Progress, in_parts


def prepare_prices(rules: Rules, progress: Progress | None = None, *, has_bets: bool = True) -> None:
    for_edge, for_effects = (progress, None) if HAS_THREADS else in_parts(progress, 2)
    house_edge(rules, for_edge)
    if HAS_THREADS:  # Only a wrong bet needs these, so the first card does not wait for them.
        start_removal_effects(rules)
        return
    # Nothing can be done meanwhile, and a wait before the deal is better than one at the first error.
    _load_solver(rules, for_effects)
    if has_bets:
        removal_effects(rules, for_effects)


@cache
def start_solver(rules: Rules) -> None:
    """Load it as the first cards are dealt, so that the first wrong play is priced as quickly as the rest."""
    meanwhile(partial(_load_solver, rules))


def _load_solver(rules: Rules, progress: Progress | None) -> None:
    value_hand(Hand.parse("T 6"), Card("T"), rules)
    load_solution(rules, progress)  # Scores and Today read it for any game that has been played.


def advantage(rules: Rules, seen: Sequence[Card]) -> float:
    """The player's edge on the next round, per unit bet, by each seen card's effect of removal."""
    effects, size = removal_effects(rules), rules.decks * DECK_SIZE
    # Taking out a whole deck's worth changes the mix of cards not at all, so the effects are centred.
    mean = sum(effects[card.value_rank] for card in DECK) / DECK_SIZE
    shift = sum(effects[card.value_rank] - mean for card in seen) * (size - 1) / max(size - len(seen), 1)
    return (shift - house_edge(rules).chart_pct) / 100
