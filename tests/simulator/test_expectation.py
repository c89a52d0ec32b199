import pytest

from tests.games import game_of
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.simulation.edge_by_count import REMOVAL_EFFECTS
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.seating import Table
from trainer.game.removal import removal_effects
from trainer.simulator.expectation import Expectations


def test_the_effects_of_removal_are_the_solvers():
    assert pytest.approx(removal_effects(Rules.parse("1D S17 DAS")), abs=0.0006) == REMOVAL_EFFECTS


def test_a_quick_run_is_near_an_independent_simulation():
    assert Expectations(game_of(), Table(), seed=1).wins_and_swings([Flaws()])[0] == pytest.approx(
        (0.00888, 3.139), rel=0.15
    )


def test_a_unit_more_gains_only_at_high_counts_and_a_flat_bet_loses_the_house_edge():
    gains = Expectations(game_of(indices="none"), Table(), seed=1).gains()
    assert all(gain > 0 for count, gain in gains.items() if count >= 2)
    assert all(gain < 0 for count, gain in gains.items() if count <= 0)
    assert sum(gains.values()) == pytest.approx(-0.00639, abs=0.001)
