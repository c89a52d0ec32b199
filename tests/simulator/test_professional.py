"""Two boxes, the ace side count and wonging out, against figures from simulators that share no code with ours."""

import math
from fractions import Fraction

import pytest

from tests.games import game_of
from trainer.bankroll.suggestion import suggest_ramp
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.simulation.flaws import Adjustment, Flaws, WrongBoxes
from trainer.blackjack.simulation.plans import best_plan
from trainer.blackjack.simulation.results import CountRow, Estimate, difference
from trainer.blackjack.simulation.seating import Table
from trainer.simulator.expectation import Expectations
from trainer.simulator.running import simulate

pytestmark = pytest.mark.long

TWO_BOXES = "1:1 2:2x2 3:2x4 4:2x8"
HI_OPT = {"system": "hi-opt-2", "ramp": "2:1 3:2 5:4 7:8 8:12", "indices": "none"}


def run(game, rounds=200_000, flaws=None, **table):
    return simulate(game, Table(**table), rounds=rounds, seed=1, flaws=flaws)


@pytest.mark.parametrize(
    ("choices", "win", "sd"),
    [
        ({"ramp": "0:2x1"}, -0.01122, 1.930),
        ({"ramp": TWO_BOXES}, 0.01070, 3.530),
        # The rest are from benchmarks/professional.py, where finding a fresh shoe takes 6.5 rounds.
        (HI_OPT | {"ace_side_count": "yes"}, 0.0065, 3.243),
        ({"wong_out": "-2", "indices": "none"}, 0.0132, 3.257),
    ],
)
def test_the_simulator_and_its_quick_runs_meet_a_second_simulator(choices, win, sd, monkeypatch):
    monkeypatch.setattr("trainer.simulator.expectation._ROUNDS", 500_000)
    game = game_of(**choices)
    result = run(game, 2_000_000, walk=6.5)
    assert result.ev_per_round.value == pytest.approx(win, abs=4 * result.ev_per_round.error)
    assert result.sd_per_round.value == pytest.approx(sd, rel=0.01)
    quick_win, quick_sd = Expectations(game, Table(walk=6.5), seed=1).wins_and_swings([Flaws()])[0]
    assert (quick_win, quick_sd) == (pytest.approx(win, abs=0.003), pytest.approx(sd, rel=0.06))


@pytest.mark.parametrize(("seats", "win", "sd"), [(2, 0.0124, 2.52), (4, 0.0143, 2.70)])
def test_a_back_counters_empty_seat_is_dealt_no_cards(seats, win, sd):
    """The figures are a separate simulator's. With the empty seat dealt, both tables win 0.017 and swing by 2.9."""
    result = run(game_of(back_count="2:0"), 20_000_000, seats=seats)
    assert result.ev_per_round.value == pytest.approx(win, abs=0.0015)
    assert result.sd_per_round.value == pytest.approx(sd, rel=0.01)


def test_the_average_bet_is_that_of_both_boxes():
    assert run(game_of(ramp="0:2x3"), 1000).average_bet.value == 6


def test_a_player_who_plays_the_wrong_boxes_is_dealt_their_own_shoe():
    one_box = Flaws(bets={2.0 * units: {WrongBoxes(units, 1): 1} for units in (2, 4, 8)})
    assert run(game_of(ramp=TWO_BOXES), flaws=one_box).total == run(game_of(ramp="1:1 2:2 3:4 4:8")).total


def test_a_side_count_that_is_always_forgotten_is_no_side_count():
    forgetful = run(game_of(**HI_OPT, ace_side_count="yes"), flaws=Flaws(adjustments={Adjustment(0): 1})).total
    assert forgetful[:5] == pytest.approx(run(game_of(**HI_OPT)).total[:5])


def test_missed_aces_raise_the_bets_and_aces_counted_twice_lower_them():
    game = game_of(**HI_OPT, ace_side_count="yes")
    missed, perfect, added = (
        run(game, flaws=flaws).average_bet.value for flaws in (Flaws(aces_missed=0.2), None, Flaws(aces_added=0.2))
    )
    assert missed > 1.3 * perfect and added < 0.9 * perfect


def test_a_wonger_who_always_stays_plays_every_round():
    staying = run(game_of(wong_out="-2"), walk=6.5, flaws=Flaws(stay_rate=1))
    assert staying.total == run(game_of()).total


def test_each_shoe_that_is_left_costs_the_walk():
    """Someone who leaves after every first round walks 2.5 rounds for each one played."""
    result = run(game_of(wong_out="-100"), walk=2.5, flaws=Flaws(leave_rate=1))
    assert result.share_walking == pytest.approx(2.5 / 3.5, abs=0.002)
    assert result.share_played.value == pytest.approx(1 / 3.5, abs=0.002)


def test_cards_dealt_face_down_change_plays_and_only_in_company():
    game = game_of(rules="2D H17 DAS", system="ko")
    alone, company = ([run(game, seats=seats, dealing=way) for way in Dealing] for seats in (1, 4))
    assert len({result.total for result in alone}) == 1
    auto, face_up, face_down = company
    assert auto.total == face_down.total and difference(face_up, face_down).value


def test_two_boxes_are_sized_for_their_covariance():
    """With a variance of 1.3 and a covariance of 0.5, Kelly puts 1.3 / 1.8 of a one-box bet on each."""

    def top_bet(mean_square, two_boxes_from):
        rows = [
            CountRow(0, 10**6, Estimate(0.9, 0), Estimate(-0.005, 0), 1.3, 1.0),
            CountRow(1, 10**5, Estimate(0.1, 0), Estimate(0.02, 0), mean_square, 1.0),
        ]
        limits, kelly_risk = Limits(Fraction(1), Fraction(10**5)), math.exp(-2)
        plan = best_plan(rows, limits, 100_000, 1, kelly_risk, True, two_boxes_from=two_boxes_from)
        return plan.ramp.boxes(1), float(plan.ramp.units(1) * plan.bet)

    assert top_bet(1.3, None) == (1, pytest.approx(100_000 * 0.02 / 1.3, rel=0.002))
    assert top_bet(1.8 / 2, 1) == (2, pytest.approx(100_000 * 0.02 / 1.8, rel=0.002))


def test_a_suggestion_spreads_to_two_boxes_and_keeps_its_risk_while_wonging_out():
    game = game_of(wong_out="-2", limits="10-500")
    found = suggest_ramp(game, Table(walk=6.5), bankroll=30_000, spread=12, boxes=2, rounds=6_000_000, seed=1)
    ramp, (low, high) = found.game.ramp, found.simulation.risk_interval(found.bankroll_units)
    assert (ramp.boxes(-1), ramp.boxes(6)) == (1, 2) and found.simulation.share_walking > 0.1
    assert low < 0.08 and high > 0.03


def test_a_back_counters_suggestion_leaves_out_the_rounds_that_are_only_watched():
    terms = {"bankroll": 10_000, "spread": 4, "rounds": 3_000_000, "seed": 1}
    assert not suggest_ramp(game_of(limits="25-500"), Table(), **terms).affordable
    assert suggest_ramp(game_of(limits="25-500", back_count="2:1"), Table(), **terms).affordable
