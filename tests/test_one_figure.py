"""Every screen that values a game gives the figure that `sim` gives."""

import re

import pytest

from tests.driving import cutcard, cutcard_json
from trainer.blackjack.simulation.risk import round_up
from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.pages import teaching
from trainer.practice.lessons.stakes import bet_warning
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings, load_settings

BRIEF = "sim", "--rounds", 100
TABLE = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 4, "bet": 25}


@pytest.fixture(autouse=True)
def short_usual_run(monkeypatch):
    """Agreement needs no precision, and one lesson alone values six games."""
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)


def page_of(lesson_id):
    lesson = find_lesson(lesson_id).lesson
    blocks = teaching(lesson, lesson.game(load_settings()))
    return " ".join(draw_blocks(blocks, 200, Look()).plain.split())


def warning(**choices):
    settings = Settings().changed(**choices)
    return bet_warning(settings.game(), settings)


def hourly_win(*flags):
    return 25 * cutcard_json("sim", *flags)["ev_per_hour"]


def test_the_usual_pace_is_kilbys_and_a_number_is_used_as_given():
    paces = [cutcard_json(*BRIEF, "--seats", seats)["rounds_per_hour"] for seats in range(1, 8)]
    assert paces == [209, 139, 105, 84, 70, 60, 52]
    for pace in (99, 100, 101):
        assert cutcard_json(*BRIEF, "--seats", 7, "--rounds-per-hour", pace)["rounds_per_hour"] == pace


@pytest.mark.parametrize(("seats", "with_one_more"), [(1, 139), (3, 84), (6, 52)])
def test_a_second_box_in_every_round_takes_as_long_as_another_player(seats, with_one_more):
    sim = cutcard_json(*BRIEF, "--seats", seats, "--ramp", "0:2x1")
    assert sim["rounds_dealt_per_hour"] == pytest.approx(with_one_more, abs=0.6)
    assert sim["ev_per_hour"] == pytest.approx(sim["ev_per_round"] * sim["rounds_dealt_per_hour"])


def test_sim_names_what_is_assumed_and_invents_no_bankroll():
    sim = cutcard_json("sim")
    assert sim["assumed"] == ["rules", "penetration", "seats", "bet", "bankroll"]
    assert (sim["bankroll"], sim["risk_of_ruin"], sim["risk_of_ruin_interval"]) == (None, None, None)
    assert sim["bankroll_needed"] > 0 and "Risk of ruin" not in cutcard("sim").out
    flags = [part for key, value in TABLE.items() for part in (f"--{key}", value)]
    assert cutcard_json(*BRIEF, *flags, "--bankroll", 9000)["assumed"] == []


def test_the_ledger_the_lessons_and_sim_agree():
    settings = change_settings(**TABLE, bankroll=5000)
    sim, win = cutcard_json("sim"), hourly_win()
    cutcard("ledger", "add", "--hours", 1, "--result", 0)
    ledger = cutcard_json("ledger")
    assert (ledger["expected"], ledger["sd"]) == pytest.approx((win, 25 * sim["sd_per_hour"]))

    needed = f"need ${round_up(sim['bankroll_needed']):,}"
    assert needed in " ".join(cutcard("sim").out.split())
    assert needed in (said := bet_warning(settings.game(), settings)) and f"{sim['risk_of_ruin']:.0%}" in said

    assert f"1,000 +${round(float(f'{1000 * win:.2g}')):,}" in (swings := page_of("swings"))
    assert "at 84 rounds an hour" in swings
    tables = page_of("choosing-a-table")
    for words, money in (("75% dealt", win), ("85% dealt", hourly_win("--penetration", "85%"))):
        assert re.search(rf"{words}\D*(\d+)", tables)[1] == str(round(money))
    at_three = next(row["advantage"] for row in sim["by_count"] if row["count"] == 3)
    assert f"{at_three:+.1%}" in page_of("your-ramp")


def test_a_lesson_warns_of_bets_that_lose_whether_or_not_there_is_a_bankroll():
    assert "loses money with this ramp" in warning(rules="6D H17 DAS 6:5")
    assert "breaks even" in warning(ramp="1:1 2:2 3:4", bankroll=10**6)
    assert warning() == warning(bankroll=100_000) == warning(bankroll=10_000, bet=5) == ""


def test_a_plain_warning_waits_for_no_whole_run_and_gives_no_figure(home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**8)
    assert warning(bankroll=500).startswith("These bets are too big for your bankroll of $500.")
    assert "loses money with this ramp" in warning(ramp="0:1")
    assert len(list((home / "cache").glob("simulation-*"))) == 2


def test_a_shuffling_machine_cannot_be_counted_on_any_screen(few_trips, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**5)
    settings = change_settings(**TABLE, shuffling_machine=True)
    sim = cutcard_json("sim", "--rounds", "6e5")
    # The published house edge of this game off the top is 0.62%, and the bet never rises.
    assert sim["ev_per_round"] == pytest.approx(-0.0062, abs=3 * sim["standard_error"]) and sim["average_bet"] == 1
    screens = [
        *sim["warnings"], cutcard("sim", "--hours", 1).out, cutcard("ledger", "add", "--hours", 1, "--result", 0).out,
        bet_warning(settings.game(), settings), page_of("swings"), page_of("choosing-a-table"),
    ]  # fmt: skip
    assert all("A shuffling machine cannot be counted." in " ".join(screen.split()) for screen in screens)
    assert cutcard_json("ledger")["expected"] == pytest.approx(hourly_win())
