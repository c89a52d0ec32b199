import math
import statistics
import subprocess
import sys
import threading
from fractions import Fraction

import pytest

from trainer.engine.plays import Play
from trainer.errors import InputError
from trainer.simulation import (
    MAX_ROUNDS,
    BackCounting,
    Flaws,
    SimulationCancelledError,
    SimulatorMissingError,
    difference,
    is_available,
    simulate,
    suggest_ramp,
)
from trainer.strategy.chart import Cell
from trainer.table import Table, TableChoices

needs_numba = pytest.mark.skipif(not is_available(), reason="the sim extra is not installed")


def table(**choices):
    return Table.of(TableChoices.model_validate(choices))


def run(rounds=100_000, flaws=None, **choices):
    return simulate(table(**choices), rounds=rounds, seed=1, flaws=flaws)


def test_importing_the_package_brings_in_neither_numba_nor_numpy():
    script = "import sys, trainer.simulation; sys.exit(bool({'numba', 'numpy'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_without_numba_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert not is_available()
    with pytest.raises(SimulatorMissingError, match=r'pip install -e "\.\[sim\]"'):
        run()


@pytest.mark.parametrize(
    "request_",
    [
        {"rounds": 0},
        {"rounds": MAX_ROUNDS + 1},
        {"rounds": math.nan},
        {"seats": 0},
        {"seats": 8},
        {"threads": 0},
        {"back_counting": BackCounting(entry=1, exit=2)},
    ],
)
def test_an_impossible_request_is_refused(request_):
    with pytest.raises(InputError):
        simulate(table(), **{"rounds": 10} | request_)


@pytest.mark.parametrize(
    "flaws",
    [
        {"slip_rate": 1.1},
        {"bet_rate": math.nan},
        {"slip_sizes": ()},
        {"deck_spread": -1},
        {"misplays": {Cell("H16", "T"): {Play.STAND: 0.6, Play.DOUBLE: 0.6}}},
        {"misplays": {Cell("H16", "T"): {Play.INSURE: 0.1}}},
        {"misplays": {Cell("H3", "T"): {Play.HIT: 0.1}}},
    ],
)
def test_impossible_flaws_are_refused(flaws):
    with pytest.raises(InputError):
        Flaws(**flaws)


@needs_numba
class TestPerfectPlayer:
    # From the saved simulations in Hugues Hoppe's notebook (github.com/hhoppe/blackjack, 2108a04), ±0.002.
    # With one deck the cut card costs more than this test's tolerance, so it is checked too.
    @pytest.mark.parametrize(
        ("rules", "penetration", "pct"), [("1D H17 DAS", "50%", -0.169), ("6D H17 DAS", "75%", -0.639)]
    )
    def test_flat_betting_matches_an_outside_simulator(self, rules, penetration, pct):
        result = run(15_000_000, rules=rules, penetration=penetration, burn="0", indices="none", ramp="0:1")
        ev, error = result.ev_per_round
        assert ev == pytest.approx(pct / 100, abs=4 * error)
        assert error == pytest.approx(1.15 / math.sqrt(result.rounds), rel=0.15)
        assert result.average_bet.value == 1

    def test_a_seed_gives_one_result_on_any_number_of_threads(self):
        one, three = (simulate(table(), rounds=100_000, seed=5, threads=threads) for threads in (1, 3))
        assert one == three
        assert one.ev_per_round != simulate(table(), rounds=100_000, seed=6).ev_per_round
        assert 100_000 <= one.rounds < 103_000

    def test_the_standard_error_is_the_spread_between_seeds(self):
        results = [simulate(table(indices="none"), rounds=40_000, seed=seed) for seed in range(24)]
        for figure in ("ev_per_round", "average_bet"):
            values, errors = zip(*(getattr(result, figure) for result in results), strict=True)
            assert statistics.stdev(values) == pytest.approx(statistics.mean(errors), rel=0.4)

    def test_a_true_count_is_worth_about_half_a_percent(self):
        result = run(6_000_000)
        rows = [row for row in result.by_count if abs(row.deciding) <= 3]
        slope = statistics.linear_regression([r.deciding for r in rows], [r.advantage.value for r in rows]).slope
        assert slope == pytest.approx(0.005, abs=0.0015)
        assert sum(result.true_counts.values()) == pytest.approx(1)

    def test_the_limits_bind_unless_switched_off(self):
        capped = table(ramp="0:100", bet="10", limits="10-50")
        assert simulate(capped, rounds=100, seed=1).average_bet.value == 5
        assert simulate(capped, rounds=100, seed=1, limits=False).average_bet.value == 100

    def test_back_counting_at_one_count_is_a_ramp_that_sits_out(self):
        watching = simulate(table(ramp="0:1"), rounds=100_000, seed=1, back_counting=BackCounting(2, 2))
        assert watching == run(ramp="1:0 2:1")
        share = sum(share for count, share in watching.true_counts.items() if count >= 2)
        assert watching.share_played.value == pytest.approx(share)

    def test_cancelling_stops_the_threads(self):
        shares = []
        with pytest.raises(SimulationCancelledError):
            simulate(table(), rounds=MAX_ROUNDS, progress=shares.append, cancelled=lambda: any(shares))
        for thread in threading.enumerate():
            if thread.name.startswith("simulation"):
                thread.join(5)
                assert not thread.is_alive()

    def test_progress_rises_to_one(self):
        shares = []
        simulate(table(), rounds=100_000, progress=shares.append)
        assert shares == sorted(shares)
        assert (shares[0], shares[-1]) == (0, 1)

    def test_a_suggested_ramp_keeps_to_its_terms(self):
        suggestion = suggest_ramp(table(limits="10-300"), bankroll=20_000, spread=12, rounds=6_000_000, seed=1)
        units = [units for _, units in suggestion.table.ramp.steps]
        assert units == sorted(units)
        assert (units[0], units[-1]) == (1, 12)
        assert 10 <= suggestion.table.bet <= 25
        assert suggestion.affordable
        assert suggestion.simulation.ev_per_round.interval[0] > 0
        assert suggestion.simulation.risk_interval(suggestion.bankroll_units)[0] < 0.05


@needs_numba
class TestFlawedPlayer:
    def test_flaws_that_change_nothing_give_the_plain_result(self):
        assert run(flaws=Flaws()) == run(flaws=Flaws(slip_rate=1, slip_sizes=[0])) == run()

    def test_forgetting_every_index_is_playing_the_chart(self):
        no_insurance = "6D H17 DAS NINS"
        forgetful = run(flaws=Flaws(index_rate=1), rules=no_insurance)
        assert forgetful == run(rules=no_insurance, indices="none")
        assert forgetful != run(rules=no_insurance)

    def test_always_insuring_costs_what_the_odds_say(self):
        flat = {"indices": "none", "ramp": "0:1"}
        cost = difference(run(10**6, **flat), run(10**6, Flaws(insurance_rate=1), **flat))
        # An ace shows once in 13 rounds, and half a unit then wins 2:1 if one of 96 tens is in the hole.
        assert cost.value == pytest.approx((1 - 3 * 96 / 311) / 2 / 13, abs=4 * cost.error)
        assert cost.error < 0.0003

    def test_a_misplay_is_made_at_its_rate(self):
        flat = {"indices": "none", "ramp": "0:1"}
        flaws = Flaws(misplays={Cell("PT", "6"): {Play.SURRENDER: 0.1, Play.SPLIT: 0}})
        rules = "6D H17 DAS LS"
        cost = difference(run(10**6, rules=rules, **flat), run(10**6, flaws, rules=rules, **flat))
        # Standing on T,T against a 6 is worth about 0.68, and surrender -0.5.
        assert cost.value == pytest.approx(0.1 * (4 / 13) ** 2 / 13 * 1.18, rel=0.12)

    def test_a_wrong_bet_is_a_step_either_way(self):
        result = run(flaws=Flaws(bet_rate=0.5), ramp="-1:1 0:2 1:10")
        bets = {row.deciding: row.average_bet for row in result.by_count}
        assert [bets[-1], bets[0], bets[1]] == pytest.approx([1.5, 3.75, 6], rel=0.03)

    def test_a_division_error_is_a_count_either_way(self):
        result = run(flaws=Flaws(division_rate=0.4), ramp="-1:1 0:2 1:10")
        bets = {row.deciding: row.average_bet for row in result.by_count}
        assert [bets[-2], bets[-1], bets[0], bets[1]] == pytest.approx([1, 1.2, 3.4, 8.4], rel=0.03)

    def test_a_slip_lasts_until_the_shuffle(self):
        # One slip puts the count far above the step for good. A round shows about 5.5 cards.
        rate, choices = 0.005, {"system": "ko", "indices": "none", "ramp": "29:1 30:2"}
        result = run(flaws=Flaws(slip_rate=rate, slip_sizes=[100]), **choices)
        slipped = statistics.mean(1 - (1 - rate) ** (5.5 * rounds) for rounds in range(43))
        assert result.average_bet.value == pytest.approx(1 + slipped, abs=0.03)

    def test_misjudged_decks_move_the_count(self):
        def raised(**flaws):
            return run(flaws=Flaws(**flaws), ramp="3:1 4:2").average_bet.value - 1

        right = raised()
        assert raised(deck_bias=1) < 0.7 * right
        assert raised(deck_bias=-1) > 1.4 * right
        assert raised(deck_spread=1) > 1.1 * right

    def test_pairing_needs_one_seed(self):
        with pytest.raises(InputError):
            difference(run(100), simulate(table(), rounds=100, seed=2))


def test_a_bankroll_below_the_smallest_bet_gets_no_ramp():
    with pytest.raises(InputError, match="bankroll"):
        suggest_ramp(table(), bankroll=Fraction(10), spread=8)
