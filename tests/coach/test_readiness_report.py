"""The report from end to end: a scripted player sits the drills, and is then simulated as scripted."""

from dataclasses import replace

import pytest

from tests.driving import cutcard, cutcard_json
from tests.scripted_player import ENOUGH, practise
from trainer.coach.readiness.player import Player
from trainer.coach.readiness.report import Prospect, Range, Report
from trainer.coach.readiness.study import Study
from trainer.engine.plays import Play
from trainer.settings import load_settings, save_settings
from trainer.simulation import Estimate, Flaws, difference, simulate
from trainer.strategy.chart import Cell

pytest.importorskip("numba")

SHY_OF_DOUBLING = {Cell(row, up): {Play.HIT: 0.8} for row in ("H10", "H11") for up in "23456789"}
SCRIPTED = Flaws(
    misplays=SHY_OF_DOUBLING, slip_rate=0.008, deck_bias=0.15, deck_spread=0.3, division_rate=0.1, index_rate=0.2,
    insurance_rate=0.1, bet_rate=0.05,
)  # fmt: skip
MONEY_AN_HOUR = 25 * 100


def test_a_scripted_players_rates_leak_and_result_are_found():
    questions = {
        "basic-strategy": 900, "running-count": 300, "deck-estimation": 300, "true-count": 300, "betting": 200,
        "deviations": 450, "insurance": 150,
    }  # fmt: skip
    given = practise(SCRIPTED, questions)
    report = cutcard_json("report", "--rounds", "5e6")

    # Each allowance is about two and a half standard errors of that many answers.
    allowances = {
        "slip_rate": 0.0035, "deck_bias": 0.05, "deck_spread": 0.04, "division_rate": 0.045, "index_rate": 0.11,
        "insurance_rate": 0.08, "bet_rate": 0.05,
    }  # fmt: skip
    for name, allowance in allowances.items():
        assert report["rates"][name] == pytest.approx(getattr(SCRIPTED, name), abs=allowance), name
    cells = {Cell.parse(each["cell"]): each for each in report["rates"]["cells"]}
    # A cell that was asked twice may by luck have been played right both times.
    hit_for_double = {asked.cell for asked, answer in given if (asked.answer, answer) == (Play.DOUBLE, Play.HIT)}
    misplayed = hit_for_double & SHY_OF_DOUBLING.keys()
    assert cells.keys() == misplayed and len(misplayed) > 12
    assert all(each["wrong"].keys() == {"hit"} for each in cells.values())

    costs = [leak["cost_per_hour"] for leak in report["leaks"]]
    assert report["leaks"][0]["skill"] == "basic-strategy"
    assert [cost["value"] for cost in costs] == sorted((cost["value"] for cost in costs), reverse=True)

    table, win = load_settings().table(), report["you"]["win_per_hour"]
    perfect, scripted, shy = (
        simulate(table, rounds=4_000_000, seed=77, flaws=flaws) for flaws in (None, SCRIPTED, Flaws(SHY_OF_DOUBLING))
    )
    assert costs[0]["low"] < difference(perfect, shy).value * MONEY_AN_HOUR < costs[0]["high"]
    assert win["low"] < scripted.ev_per_round.value * MONEY_AN_HOUR < win["high"]
    assert win["high"] < report["perfect"]["win_per_hour"]["low"]


def test_with_no_mistakes_it_equals_sim_but_doubts_a_short_record():
    practise()
    flags = "--rounds", "1e6", "--seed", 5
    report, sim = cutcard_json("report", *flags), cutcard_json("sim", *flags)
    you, perfect = report["you"], report["perfect"]
    assert you["ev_per_round"] == perfect["ev_per_round"] == sim["ev_per_round"]
    assert you["risk_of_ruin"]["value"] == pytest.approx(sim["risk_of_ruin"])
    assert you["win_per_hour"]["value"] == pytest.approx(sim["ev_per_round"] * MONEY_AN_HOUR)
    assert all(leak["cost_per_hour"]["value"] == 0 for leak in report["leaks"])
    assert you["win_per_hour"]["low"] < perfect["win_per_hour"]["low"]

    def doubt(report):
        return next(leak["cost_per_hour"]["high"] for leak in report["leaks"] if leak["skill"] == "basic-strategy")

    practise(questions={"basic-strategy": 3 * ENOUGH["basic-strategy"]}, seed=1)
    assert doubt(cutcard_json("report", "--rounds", "1e5")) < doubt(report) / 2


def test_a_six_to_five_table_is_called_unbeatable(tmp_path):
    save_settings(load_settings().changed(rules="6D H17 DAS 6:5", indices="none"))
    assert "cannot be beaten" in " ".join(cutcard("report").out.split())
    practise(questions={drill: ENOUGH[drill] for drill in ENOUGH.keys() - {"deviations", "insurance"}})
    words = " ".join(cutcard("report", "--rounds", "1e6").out.split())
    assert "This game cannot be beaten, even by perfect play." in words and "Find a table that pays 3:2" in words
    assert "Risk of ruin" in words and "Drills flatter casino play" in words
    cutcard("report", "--rounds", "1e5", "--html", tmp_path / "ready.html")
    page = (tmp_path / "ready.html").read_text(encoding="utf-8")
    assert "Risk of ruin" in page and "Drills flatter casino play" in page and "whole-chart" in page


@pytest.mark.parametrize(
    ("perfect", "you", "risk", "verdict"),
    [
        ((-9, -11, -7), (-12, -20, -8), 1, "unbeatable"),
        ((1, -1, 3), (0, -5, 2), 1, "too-close"),
        ((20, 18, 22), (-9, -20, -1), 1, "not-ready"),
        ((20, 18, 22), (9, -1, 15), 0.05, "too-close"),
        ((20, 18, 22), (15, 5, 19), 0.4, "underfunded"),
        ((20, 18, 22), (15, 5, 19), 0.05, "ready"),
    ],
)
def test_the_verdict_goes_by_the_intervals_and_the_risk(perfect, you, risk, verdict):
    own = load_settings()
    report = Report(Study(own.table(), own.bankroll, 100, 1), Player((), 0))
    perfect, you = (Prospect(Range(*win), 700, Range(risk, risk, risk), Estimate(0, 0)) for win in (perfect, you))
    assert replace(report, perfect=perfect, you=you).verdict == verdict
