"""Someone who wants only basic strategy has a verdict of their own."""

import time
from unittest.mock import patch

import pytest

from tests.driving import cutcard, cutcard_json
from tests.readiness.standing import finding, give_table, sit, unmet
from tests.scripted_mind import Mind
from tests.scripted_player import AtTheEnd, Habits, Sitting, nothing_in_advance, play_rounds, practise
from trainer.app.course.home import home
from trainer.app.course.ways import adopt_way
from trainer.app.play.planning import plan_session
from trainer.app.play.starts import PlayLesson


@pytest.fixture(autouse=True)
def basic_goal():
    give_table(goal="basic", bankroll=None)


def practise_the_chart(habits):
    practise(habits, {"whole-chart": 3}, days_ago=2)
    play_rounds(habits, 120, lessons=("basic-table",), days_ago=2)


def test_a_faultless_player_is_ready_after_the_rehearsal_and_is_told_that_a_trip_loses():
    practise_the_chart(Habits())
    assert list(unmet()) == ["Rehearsal"] and home().step.lesson == "basic-rehearsal"
    sit("basic-rehearsal", days_ago=1)
    report = cutcard_json("report")
    assert (report["verdict"], report["goal"]) == ("ready", "basic")
    assert report["you"]["ev_per_round"] == pytest.approx(-0.0064, abs=0.002)
    assert "trip" in cutcard("report").out and home().other_road.title == "Go on to counting"
    give_table(goal="count")
    assert cutcard_json("report")["verdict"] == "not-enough-data"


def test_one_poor_table_does_not_outweigh_a_long_clean_record_but_a_lasting_slide_does():
    practise_the_chart(Habits())
    sit("basic-rehearsal", days_ago=2)
    play_rounds(Habits(), 420, lessons=("basic-table",), days_ago=1)
    for _ in range(5):
        sit("whole-chart")
    poor = sit("basic-table", Habits(misplay=0.04), seed=11)
    assert sum(not each.grade.correct for each in poor.results) == 2
    assert finding("basic-strategy").accuracy > 0.99  # Two in over 500 at the table.
    for _ in range(4):
        sit("basic-table", Habits(misplay=0.08))
    assert unmet()["Basic strategy"] == "missed"


def test_always_insuring_is_a_leak_with_its_price():
    """An ace is up one round in 13, and insurance loses 7.4% of half a bet: $7.10 in 100 rounds of $25."""
    practise_the_chart(Habits(always_insure=1))
    report = cutcard_json("report")
    assert (report["verdict"], report["leaks"][0]["skill"]) == ("not-ready", "insurance")
    assert report["leaks"][0]["cost_per_hour"]["value"] == pytest.approx(7.1, abs=1.5)


def test_hands_that_were_picked_for_their_weakness_are_not_taken_for_the_usual_rate():
    habits = Habits(soft_as_hard=1)
    practise(habits, {"soft-totals": 2}, days_ago=1)
    play_rounds(habits, 120, lessons=("basic-table",))
    usual = finding("basic-strategy").accuracy
    picked = [play_lesson("basic-table", habits, seed) for seed in range(3)]
    results = [result for session in picked for result in session.results]
    assert sum(each.grade.correct for each in results) / len(results) < usual - 0.08
    assert finding("basic-strategy").accuracy == pytest.approx(usual, abs=0.03)


def play_lesson(name, habits, seed):
    """As home starts it, aimed at the weak spots."""
    session = plan_session(PlayLesson(name, 77 + seed, "test"))[0]
    with patch("trainer.runner.runner.Recorder", AtTheEnd), nothing_in_advance():
        return Sitting(session, Mind(habits, seed), time.time()).play().session


def test_a_flat_bettor_whose_money_would_not_last_a_trip_is_not_ready():
    practise_the_chart(Habits())
    sit("basic-rehearsal", days_ago=1)
    give_table(goal="basic", bankroll=500)
    assert cutcard_json("report")["verdict"] == "underfunded" and home().step.title == "What your bankroll can do"
    assert "flat bets of $5" in adopt_way("basic") and cutcard_json("report")["verdict"] == "ready"
