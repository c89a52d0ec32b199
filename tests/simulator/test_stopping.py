"""Runs that stop once they have gone far enough."""

from dataclasses import replace

import pytest

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.simulation.flaws import Flaws, IndexErrors
from trainer.blackjack.simulation.results import difference, paired_difference
from trainer.options import game_of
from trainer.settings.saving import load_settings
from trainer.simulator.running import simulate

ROUNDS = 800_000


@pytest.mark.parametrize("threads", [1, 3])
def test_a_stopped_run_is_the_start_of_the_whole_one(threads):
    shares = []
    stopped = simulate(
        game_of(),
        rounds=ROUNDS,
        seed=1,
        threads=threads,
        is_enough=lambda chunks: len(chunks) >= 110,
        progress=shares.append,
    )
    assert stopped.chunks == simulate(game_of(), rounds=ROUNDS, seed=1).chunks[:120]
    assert sum(row.rounds for row in stopped.by_count) == stopped.rounds
    assert shares == sorted(shares) and shares[-1] == pytest.approx(0.3)


def test_a_run_that_is_never_enough_is_the_whole_one():
    whole = simulate(game_of(), rounds=ROUNDS, seed=1)
    assert simulate(game_of(), rounds=ROUNDS, seed=1, is_enough=lambda _: False) == whole


def test_a_quarter_of_the_shoes_prices_a_flaw_with_twice_the_luck():
    flaws = Flaws(insurance_errors=IndexErrors(far_short=1))
    perfect, flawed = (simulate(game_of(), rounds=ROUNDS, seed=1, flaws=each) for each in (None, flaws))
    whole, quarter = difference(perfect, flawed), paired_difference(perfect.chunks, flawed.chunks[:100])
    assert quarter.error == pytest.approx(2 * whole.error, rel=0.25)
    assert quarter.value == pytest.approx(whole.value, abs=4 * quarter.error)


def test_a_run_that_stopped_early_is_never_given_as_the_usual_one(home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", ROUNDS)
    scenario = Scenario.of(load_settings())
    assert scenario.run(is_enough=lambda _: True).simulation.rounds < ROUNDS / 5
    assert scenario.run_until(lambda _: True).simulation.rounds < ROUNDS / 5
    assert scenario.run_until(lambda _: False).simulation == replace(scenario, threads=1).run().simulation
    assert scenario.run_until(lambda _: True).simulation.rounds >= ROUNDS
