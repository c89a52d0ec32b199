import pytest

from tests.games import game_of
from trainer.bankroll.outlook import estimate_outlook
from trainer.bankroll.scenario import Scenario
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.simulation.edge_by_count import REMOVAL_EFFECTS
from trainer.game.edge import removal_effects
from trainer.settings.model import Settings


def test_the_effects_of_removal_are_the_solvers():
    assert pytest.approx(removal_effects(Rules.parse("1D S17 DAS")), abs=0.0006) == REMOVAL_EFFECTS


def test_the_estimate_is_near_an_independent_simulation():
    outlook = estimate_outlook(game_of())
    assert (outlook.win, outlook.variance**0.5) == pytest.approx((0.00888, 3.139), rel=0.1)


@pytest.mark.parametrize(
    "choices",
    [
        {"rules": "1D H17 DAS", "penetration": "50%", "seats": 4},
        {"ramp": "0:0 1:1 2:2 3:4 4:8"},
        {"wong_out": -2, "seats": 5},
    ],
)
def test_the_estimate_does_not_flatter_a_full_table_or_an_empty_seat(choices):
    pytest.importorskip("numba")
    scenario = Scenario.of(Settings().changed(**choices), 2_500_000)
    estimate, simulated = scenario.estimate().simulation, scenario.run().simulation
    assert estimate.ev_per_round.interval[0] < simulated.ev_per_round.interval[1]
    assert estimate.sd_per_round.value == pytest.approx(simulated.sd_per_round.value, rel=0.1)
