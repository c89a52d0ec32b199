"""The rehearsal and the report, for someone who plays only a part of each shoe."""

import pytest

from tests.driving import cutcard_json
from tests.readiness.standing import begin_with, finding, give_table, player, sit, standard, unmet
from tests.scripted_player import Habits, play_rounds, practise
from trainer.settings.saving import change_settings

pytestmark = pytest.mark.long

TABLE = {"seats": 4, "rounds_per_hour": "auto", "back_count": "2:0"}


@pytest.fixture(autouse=True)
def own_table():
    give_table(**TABLE)


def begin_with_the_drills():
    give_table(back_count=None)
    begin_with(practise)
    give_table(**TABLE)


def test_a_sound_back_counter_reaches_ready_by_the_lessons_named_and_wins_what_sim_says():
    begin_with_the_drills()
    named = []
    while left := [each for each in player().standards if not each.met]:
        named.append(left[0].lesson)
        sit(left[0].lesson)
        assert len(named) < 10, named
    assert set(named) == {"fifty-rounds", "back-counting", "rehearsal"}
    report, sim = cutcard_json("report", "--rounds", "2e6"), cutcard_json("sim", "--rounds", "2e6")
    assert report["verdict"] == "ready"
    assert report["you"]["ev_per_round"] == report["perfect"]["ev_per_round"] == sim["ev_per_round"]
    # A separate simulator gives 0.0143 units a round, with an SD of 2.70.
    assert report["you"]["sd_per_hour"] == pytest.approx(2.70 * 25 * 84**0.5, rel=0.02)


def test_ordinary_play_and_an_ordinary_pass_say_nothing_of_back_counting_nor_the_reverse():
    change_settings(back_count=None, seats=7)
    begin_with(sit, "rehearsal", days_ago=9)
    change_settings(back_count="2:0")
    assert finding("back-counting").answers == 0
    assert standard("Rehearsal").detail.endswith("without back-counting, and you play with back-counting at 2:0")
    sit("rehearsal")
    assert standard("Rehearsal").met
    change_settings(back_count="3:0")
    assert unmet().items() >= {("Back-counting", "untested"), ("Rehearsal", "untested")}


def test_a_pass_earned_by_back_counting_does_not_hold_for_whole_shoes_and_one_seat_gains_another():
    change_settings(seats=1, rounds_per_hour=60)
    session = sit("rehearsal", seconds=6)
    assert session.lesson.seats == session.conditions.rehearsal.seats == 2 and standard("Rehearsal").met
    change_settings(back_count=None)
    assert standard("Rehearsal").detail.endswith("and you play without back-counting")


@pytest.mark.parametrize(
    ("habits", "words", "seated", "rates"),
    [
        (Habits(keep_seat=1), "you keep your seat 100%", True, (0, 0, 1, 1)),
        (Habits(sit_early=1), "you sit down too early, 100%", False, (0, 0, 1, 0)),
    ],
)
def test_a_wrong_way_with_the_seat_is_named_and_is_no_fault_of_the_bets(habits, words, seated, rates):
    play_rounds(habits, 150, lessons=["back-counting"])
    own = player()
    assert own.flaws.seat_errors[seated] == pytest.approx(rates, abs=0.2) and not any(own.flaws.seat_errors[not seated])
    (flawed,) = (each for each in own.findings if each.is_enough and each.accuracy < 1)
    assert flawed.describe().startswith(words) and flawed.fault


def test_never_leaving_fails_the_rehearsal_and_is_priced():
    begin_with_the_drills()
    play_rounds(Habits(keep_seat=1), 100)
    sit("rehearsal", Habits(keep_seat=1))
    report = cutcard_json("report", "--rounds", "2e6")
    assert "wrong choices to play or watch" in report["standards"][-1]["detail"]
    assert (report["verdict"], report["leaks"][0]["skill"]) == ("not-ready", "back-counting")
    assert report["you"]["win_per_hour"]["value"] < report["perfect"]["win_per_hour"]["value"]
