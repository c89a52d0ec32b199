"""The report from end to end. True wins are from benchmarks/true_win.py, in dollars an hour."""

import math
from dataclasses import replace
from datetime import date, timedelta

import pytest

from tests.driving import cutcard, cutcard_json
from tests.readiness.standing import begin_with, earn_ready, give_table, player, sit
from tests.scripted_player import ENOUGH, TIMID, Habits, play_rounds, practise
from trainer.app.report.verdict import reasoning
from trainer.bankroll.scenario import Scenario
from trainer.blackjack.simulation.results import Estimate
from trainer.readiness.player import Player
from trainer.readiness.report import Prospect, Range, Report
from trainer.readiness.standards import Showing, Standard
from trainer.settings.saving import change_settings

MONEY_AN_HOUR = 25 * 100


@pytest.fixture(autouse=True)
def own_table():
    give_table()


@pytest.mark.parametrize(
    ("habits", "true_win", "skill", "words"),
    [
        (Habits(drop_minus=0.5), -29.0, "true-count", "you drop the minus sign"),
        (Habits(top_bet=4), 0.6, "betting", "above +3 you bet less than your ramp"),
        (Habits(chase=0.1), 0.4, "betting", "below +2 you bet more than your ramp"),
        (Habits(lose=0.13), -13.7, "running-count", "you lose the count"),
    ],
)
def test_a_losing_habit_is_found_named_and_priced(habits, true_win, skill, words):
    begin_with(practise)
    practise(habits, {"true-count-halves": 2}, seed=1)
    play_rounds(habits, 150, seed=1)
    report = cutcard_json("report", "--rounds", "1e6")
    win, leaks = report["you"]["win_per_hour"], report["leaks"]
    assert report["verdict"] == "not-ready"
    assert win["low"] < true_win < win["high"] and win["value"] < report["perfect"]["win_per_hour"]["value"] - 10
    assert leaks[0]["skill"] == skill and words in leaks[0]["habit"]
    costs = [leak["cost_at_equal_risk"] for leak in leaks]
    assert [cost["value"] for cost in costs] == sorted((cost["value"] for cost in costs), reverse=True)
    assert all(0 <= cost["low"] <= cost["value"] <= cost["high"] for cost in costs)


def test_a_count_that_runs_high_wins_more_but_is_still_a_cost():
    begin_with(practise)
    practise(Habits(slip=0.05, slip_up=1), {"casino-pace": 3}, seed=1)
    leak = cutcard_json("report", "--rounds", "4e6")["leaks"][0]
    assert leak["skill"] == "running-count"
    assert leak["cost_at_equal_risk"]["value"] > max(leak["cost_per_hour"]["value"], 0) + 2


def test_a_faultless_player_equals_sim():
    begin_with(practise)
    flags = "--rounds", "1e6", "--seed", 5
    report, sim = cutcard_json("report", *flags), cutcard_json("sim", *flags)
    you, perfect = report["you"], report["perfect"]
    assert you["ev_per_round"] == perfect["ev_per_round"] == sim["ev_per_round"]
    assert you["risk_of_ruin"]["value"] == pytest.approx(sim["risk_of_ruin"])
    assert you["win_per_hour"]["value"] == pytest.approx(sim["ev_per_round"] * MONEY_AN_HOUR)
    assert all(leak["cost_per_hour"]["value"] == leak["cost_at_equal_risk"]["value"] == 0 for leak in report["leaks"])
    assert you["win_per_hour"]["low"] < perfect["win_per_hour"]["low"]
    assert report["verdict"] == "not-enough-data"
    assert report["needs"] == [{"skill": "table", "lesson": "fifty-rounds", "answers": 0, "needed": 150}]


def test_they_are_ready_once_they_have_rehearsed_and_have_the_money():
    begin_with(earn_ready)
    report = cutcard_json("report")
    assert report["verdict"] == "ready" and all(each["met"] and each["detail"] for each in report["standards"])
    assert (report["ready_until"], report["assumed"]) == (str(date.today() + timedelta(21)), [])
    assert "bets are too big" in " ".join(cutcard("report", "--bankroll", 10_000).out.split())


def test_a_pass_that_has_sat_unused_asks_for_a_warm_up():
    begin_with(earn_ready)
    words = " ".join(cutcard("report").out.split())
    assert "Ready!" in words and "You have played no table in the last week" in words
    sit("fifty-rounds", leave_after=20)
    assert player().rounds_this_week == 20


def test_with_no_bankroll_there_is_no_risk_of_ruin_and_no_ready():
    begin_with(earn_ready)
    change_settings(bankroll=None)
    report, sim = cutcard_json("report"), cutcard_json("sim")
    assert (report["verdict"], report["ready_until"], report["assumed"]) == ("not-enough-data", None, ["bankroll"])
    assert [each["name"] for each in report["standards"] if not each["met"]] == ["Your table"]
    assert report["you"]["risk_of_ruin"] is None
    assert report["you"]["bankroll_needed"] == pytest.approx(sim["bankroll_needed"])


def test_timid_play_with_a_big_bet_out_is_found_and_priced():
    """A separate simulator gives -$12.20 for never doubling or splitting with 8 units or more out."""
    begin_with(practise)
    play_rounds(TIMID, 250)
    report = cutcard_json("report", "--rounds", "4e6")
    win, leak = report["you"]["win_per_hour"], report["leaks"][0]
    assert report["verdict"] == "not-ready" and win["low"] < -12.2 < win["high"] < 12
    assert leak["skill"] == "big-bets" and "$200 or more out you fail to double or split" in leak["habit"]


def test_no_practice_beats_a_shuffling_machine():
    change_settings(shuffling_machine="yes")
    assert cutcard_json("report")["verdict"] == "unbeatable"
    assert "A shuffling machine cannot be counted" in cutcard("report").out


def test_a_six_to_five_table_is_called_unbeatable(tmp_path, few_trips):
    change_settings(rules="6D H17 DAS 6:5", indices="none")
    early = cutcard_json("report")
    assert (early["verdict"], early["you"]) == ("unbeatable", None)
    assert early["perfect"]["ev_per_round"] == cutcard_json("sim")["ev_per_round"]
    practise(lessons={name: ENOUGH[name] for name in ENOUGH if name not in ("illustrious-18", "insurance")})
    words = " ".join(cutcard("report", "--rounds", "1e6").out.split())
    assert "This game cannot be beaten, even by perfect play." in words and "Find a table that pays 3:2" in words
    assert "Risk of ruin" in words and "flatters casino play" in words
    cutcard("report", "--rounds", "1e5", "--html", tmp_path / "ready.html")
    page = (tmp_path / "ready.html").read_text(encoding="utf-8")
    assert "Risk of ruin" in page and "flatters casino play" in page and "Table time" in page


@pytest.mark.parametrize(
    ("perfect", "you", "risk", "showing", "verdict"),
    [
        ((-9, -11, -7), (-12, -20, -8), 1, "met", "unbeatable"),
        ((1, -1, 3), (0, -5, 2), 1, "met", "too-close"),
        ((20, 18, 22), (-9, -20, -1), 1, "untested", "not-ready"),
        ((20, 18, 22), (9, -1, 15), 0.05, "met", "too-close"),
        ((20, 18, 22), (15, 5, 19), 0.4, "met", "underfunded"),
        ((20, 18, 22), (15, 5, 19), 0.05, "missed", "not-ready"),
        ((20, 18, 22), (15, 5, 19), 0.05, "untested", "not-enough-data"),
        ((20, 18, 22), (15, 5, 19), 0.05, "met", "ready"),
    ],
)
def test_the_verdict_goes_by_the_intervals_the_standards_and_the_risk(perfect, you, risk, showing, verdict):
    assert report_of(perfect, you, Range(risk, risk, risk), showing).verdict == verdict


def test_ready_takes_a_risk_that_is_low_at_both_ends_of_its_interval():
    assert report_of((20, 18, 22), (15, 11, 19), Range(0.06, 0.03, 0.13)).verdict == "ready"
    thin = report_of((20, 18, 22), (15, 8.1, 19), Range(0.1, 0.05, math.exp(-1)))
    assert thin.verdict == "too-close"
    # $8.10 an hour with an SD of $700 risks e to the -1. Twice the bankroll squares that, to the 13.5% allowed.
    assert "as high as 37%" in reasoning(thin) and "A bankroll of $61,000" in reasoning(thin)


def report_of(perfect, you, risk, showing="met"):
    own, standards = change_settings(bankroll=30_250), (Standard("Speed", Showing(showing), "", ""),)
    report = Report(Scenario(own.game(), own.bankroll, 100, 1), Player((), standards, 150, 0))
    perfect, you = (Prospect(Range(*win), 700, risk, None, Estimate(0, 0), None) for win in (perfect, you))
    return replace(report, perfect=perfect, you=you)


def test_the_report_is_the_same_on_any_number_of_threads():
    begin_with(practise)
    play_rounds(Habits(slip=0.02, chase=0.05), 150, seed=1)
    one, three = (cutcard_json("report", "--rounds", "1e6", "--threads", threads) for threads in ("1", "3"))
    assert one == three and one["leaks"][0]["cost_per_hour"]["value"] > 0
