from fractions import Fraction

import pytest

from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.average_shoe import average_shoe, values_at_count
from trainer.game.systems import find_system

RULES = Rules.parse("6D S17 DAS")


@pytest.mark.parametrize(("system", "count", "tags_left"), [("hi-lo", 15, -15), ("ko", -6, 10)])
def test_the_unseen_cards_have_the_count(system, count, tags_left):
    # A whole shoe ends on 0 in Hi-Lo and on +4 in KO.
    system = find_system(system)
    unseen = average_shoe([], RULES, system, count)
    assert sum(unseen) == pytest.approx(195)
    assert sum(cards * system.mean_tag(value) for value, cards in enumerate(unseen, 1)) == pytest.approx(tags_left)


# Don Schlesinger's indices.
@pytest.mark.parametrize(
    ("cards", "up", "index", "above", "below"),
    [("T 2", "3", 2, "stand", "hit"), ("T T", "5", 5, "split", "stand"), ("T 8", "A", 3, "insure", "decline")],
)
def test_values_cross_near_the_published_index(cards, up, index, above, below):
    def gain(count):
        legal = Play(above), Play(below)
        values = values_at_count(
            Hand.parse(cards),
            Card(up),
            legal,
            RULES,
            find_system("hi-lo"),
            Rounding.FLOOR,
            Resolution.HALF,
            Fraction(count),
        )
        return values[above] - values[below]

    assert gain(index - 2) < 0 < gain(index + 1)
