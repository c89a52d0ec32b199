"""Pricing a play when only the count is known, from the average shoe that has that count."""

from collections.abc import Collection
from fractions import Fraction

from trainer.analysis.composition import VALUES, Composition, natural_chance
from trainer.counting.systems import System
from trainer.counting.true_count import Rounding
from trainer.engine.cards import DECK_SIZE, Card
from trainer.engine.hands import Hand
from trainer.engine.plays import Play
from trainer.engine.rules import Rules
from trainer.strategy.pricing import unseen_cards, value_among

_SHARE_UNSEEN = 5 / 8  # Half-way to a cut card at 75%.


def average_shoe(shown: Collection[Card], rules: Rules, system: System, count: float) -> Composition:
    """The unseen cards at a count that includes those shown. Each rank is off its share in step with its tag."""
    rest = unseen_cards(rules, shown)
    size = sum(rest) * _SHARE_UNSEEN
    tags = [float(system.mean_tag(value)) for value in VALUES]
    mean = sum(tag * cards for tag, cards in zip(tags, rest, strict=True)) / sum(rest)
    variance = sum((tag - mean) ** 2 * cards for tag, cards in zip(tags, rest, strict=True)) / sum(rest)
    running = count * size / DECK_SIZE if system.is_balanced else count
    unseen_tags = float(system.start(rules.decks) + system.imbalance * rules.decks) - running
    lean = (unseen_tags / size - mean) / variance if variance else 0
    return tuple(
        min(max(cards * _SHARE_UNSEEN * (1 + lean * (tag - mean)), 0), cards)
        for tag, cards in zip(tags, rest, strict=True)
    )


def values_at_count(
    hand: Hand, up: Card, legal: Collection[Play], rules: Rules, system: System, rounding: Rounding, count: Fraction
) -> dict[Play, float]:
    """Each legal play's value at a rounded count, or those of an offer of insurance."""
    # A floored +2 stands for anything from 2 to 3, so its middle is used.
    middle = {Rounding.FLOOR: 0.5, Rounding.TRUNCATE: 0.5 * ((count > 0) - (count < 0)), Rounding.ROUND: 0}[rounding]
    unseen = average_shoe([*hand.cards, up], rules, system, float(count) + middle * system.is_balanced)
    if Play.INSURE in legal:
        return {Play.INSURE: (3 * natural_chance(unseen, up.value) - 1) / 2, Play.DECLINE: 0.0}
    return value_among(unseen, hand, up, rules, legal).values
