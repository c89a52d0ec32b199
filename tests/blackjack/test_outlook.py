import pytest

from tests.games import game_of
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.outlook import REMOVAL_EFFECTS, estimate_outlook
from trainer.blackjack.strategy.edge import removal_effects


def test_the_effects_of_removal_are_the_solvers():
    assert pytest.approx(removal_effects(Rules.parse("1D S17 DAS")), abs=0.0006) == REMOVAL_EFFECTS


def test_the_estimate_is_near_an_independent_simulation():
    outlook = estimate_outlook(game_of())
    assert (outlook.win, outlook.variance**0.5) == pytest.approx((0.00888, 3.139), rel=0.1)
