"""The ramp and the wonging of a count that drifts upward through the shoe."""

import pytest

from tests.games import game_of
from trainer.blackjack.conventions import Conventions
from trainer.blackjack.simulation.seating import Table
from trainer.simulator.running import simulate


def test_kos_usual_ramp_scores_about_13_with_the_same_spread():
    game = game_of(system="ko")
    assert str(game.ramp) == "-5:1 -4:2 -2:3 -1:4 0:5 1:6 2:8 3:10 4:12"
    assert simulate(game, rounds=30_000_000, seed=1).score.value == pytest.approx(13, abs=2.5)


@pytest.mark.parametrize("system", ["ko", "reko", "red-7"])
@pytest.mark.parametrize("decks", [3, 4, 5, 6, 8])
def test_every_usual_ramp_rises_from_one_unit_off_the_top_to_twelve(system, decks):
    game = game_of(system=system, rules=f"{decks}D")
    bets = [units for _, units in game.ramp.steps]
    assert bets == sorted(set(bets)) and bets[-1] == 12
    assert game.ramp.units(game.system.start(decks)) == 1


def test_the_count_to_leave_at_follows_the_drift_toward_the_pivot():
    """KO ends every shoe at +4. So -26 off the top is 5 short for each deck left, and so is -11 with three left."""
    game = game_of(system="ko", wong_out="-26")
    assert game.leaving_counts == {0: -26, 1: -21, 2: -16, 3: -11, 4: -6}
    assert game.leaves_at(-11, unseen=156) and not game.leaves_at(-10, unseen=156)
    assert not game.leaves_at(-11, unseen=157)
    assert game_of(wong_out="-2").leaving_counts == {0: -2}


def test_a_rising_count_to_leave_at_wins_more_than_one_count_for_the_whole_shoe(monkeypatch):
    game = game_of(system="ko", wong_out="-26", indices="none")
    rising = simulate(game, Table(walk=6.5), rounds=10_000_000, seed=1)
    monkeypatch.setattr(Conventions, "leaving_counts", {0: -26})
    level = simulate(game, Table(walk=6.5), rounds=10_000_000, seed=1)
    assert rising.share_walking > 1.5 * level.share_walking
    assert rising.ev_per_round.value > level.ev_per_round.value
