"""Figures from made-up sums, against values worked by hand."""

import math
import statistics
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest

from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.simulation.plans import best_plan
from trainer.blackjack.simulation.results import CountRow, Estimate, Simulation, Sums, difference


def simulation(nets):
    """Chunks of 1,000 rounds, of which 500 are played for 2 units, with a mean square of 4."""
    chunks = [Sums(1000, 500, 1000, net, 4000, net / 2, 1000) for net in nets]
    return Simulation(1, chunks, {0: [figure for chunk in chunks for figure in chunk]}, seconds=2)


def test_the_figures_of_a_winning_game():
    result = simulation([-20, 10, 30, 60])
    assert result.ev_per_round == pytest.approx((0.02, statistics.stdev([-0.02, 0.01, 0.03, 0.06]) / 2))
    assert result.sd_per_round.value == pytest.approx(2, rel=1e-3)
    assert result.average_bet == (2, 0)
    assert result.advantage.value == pytest.approx(0.02)
    assert result.score.value == pytest.approx(100, rel=1e-3)
    assert result.n0.value == pytest.approx(10_000, rel=1e-3)
    assert result.rounds_per_second == 2000
    assert [figure.value for figure in result.per_hour(100)] == pytest.approx([2, 20], rel=1e-3)
    # Variance over mean is the Kelly bankroll, whose risk is 13.5%.
    assert result.risk_of_ruin(200).value == pytest.approx(0.135, abs=0.001)


def test_a_win_rate_that_may_be_a_loss_may_be_certain_ruin():
    assert simulation([-20, 10, 30, 60]).risk_interval(200) == pytest.approx((math.exp(-5.3), 1), abs=0.001)


def test_a_losing_game_has_no_score_and_certain_ruin():
    result = simulation([-20, -10, -30, -20])
    assert (result.score.value, result.n0, result.risk_of_ruin(10**6).value) == (0, None, 1)


def test_a_paired_difference_cancels_shared_luck():
    assert difference(simulation([-90, 15, 205]), simulation([-95, 10, 200])) == pytest.approx((0.005, 0))


def test_a_count_seen_in_one_chunk_has_no_known_error():
    rare, never = Sums(2, 2, 2, 1, 1, 1, 1), Sums(0, 0, 0, 0, 0, 0, 0)
    chunks = simulation([0, 0]).chunks
    assert Simulation(1, chunks, {9: [*rare, *never]}, 1).by_count[0].advantage == (0.5, math.inf)


def rows(advantages):
    shares = dict(zip(range(5), (0.7, 0.12, 0.08, 0.05, 0.05), strict=True))
    return [
        CountRow(count, int(share * 1e6), Estimate(share, 0), Estimate(advantage, 0), 1.0, 1.0)
        for (count, share), advantage in zip(shares.items(), advantages, strict=True)
    ]


WINNING = rows([-0.01, 0.005, 0.01, 0.015, 0.02])
WIDE = Limits(Fraction(5), Fraction(10_000))


def test_the_unit_is_the_kelly_bet_at_the_kelly_risk():
    plan = best_plan(WINNING, WIDE, 100_000, 4, math.exp(-2), sit_out=True)
    assert (str(plan.ramp), plan.bet) == ("0:0 1:1 2:2 3:3 4:4", 500)


def test_the_top_bet_stays_within_the_limits():
    plan = best_plan(WINNING, Limits(Fraction(25), Fraction(200)), 10**7, 20, 0.05, sit_out=False)
    assert (str(plan.ramp), plan.bet) == ("0:1 1:8", 25)


def test_a_lucky_count_does_not_break_the_ramps_rise():
    plan = best_plan(rows([-0.01, 0.02, 0.005, 0.015, 0.02]), WIDE, 100_000, 12, 0.05, sit_out=False)
    assert plan.ramp.units(1) == plan.ramp.units(2) < plan.ramp.units(4)


def test_a_game_that_cannot_be_beaten_gets_the_smallest_bet():
    plan = best_plan(rows([-0.03, -0.02, -0.015, -0.01, -0.005]), WIDE, 10_000, 12, 0.05, sit_out=False)
    assert (str(plan.ramp), plan.bet, plan.risk) == ("0:1", 5, 1)


@pytest.mark.parametrize("steps", [2, 3, 4])
def test_a_ramp_of_few_steps_is_nearly_the_best_of_all_such_ramps(steps):
    def win_at_kelly_risk(units):
        mean = sum(row.frequency.value * row.advantage.value * bet for row, bet in zip(WINNING, units, strict=True))
        square = sum(row.frequency.value * bet**2 for row, bet in zip(WINNING, units, strict=True))
        return 10**6 * max(mean, 0) ** 2 / (square - mean**2)

    every = [units for units in combinations_with_replacement(range(1, 13), 5) if len(set(units)) <= steps]
    plan = best_plan(WINNING, Limits(Fraction(1), Fraction(10**6)), 10**6, 12, math.exp(-2), False, steps)
    assert len(plan.ramp.steps) <= steps
    assert plan.win == pytest.approx(max(map(win_at_kelly_risk, every)), rel=0.02)


def test_every_bet_is_made_of_chips_and_within_the_limits():
    plan = best_plan(WINNING, Limits(Fraction(10), Fraction(260)), 10**7, 20, 0.05, False, chip=Fraction(25))
    assert [units * plan.bet for _, units in plan.ramp.steps] == [25, 250]
