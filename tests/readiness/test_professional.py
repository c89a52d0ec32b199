"""The report on two boxes, the ace side count and wonging out."""

import pytest

from tests.driving import cutcard_json
from tests.readiness.standing import finding, player, sit
from tests.scripted_player import ENOUGH, Habits, play_rounds, practise
from trainer.settings.saving import change_settings

WITHOUT_INDICES = {lesson: times for lesson, times in ENOUGH.items() if lesson not in ("illustrious-18", "insurance")}
SIDE_COUNT = {"system": "hi-opt-2", "ramp": "2:1 3:2 5:4 7:8 8:12", "indices": "none", "ace_side_count": "yes"}


def test_one_box_bets_say_nothing_of_a_two_box_ramp():
    play_rounds(rounds=50)
    assert finding("betting").is_enough
    change_settings(ramp="1:1 2:2x2 3:2x4 4:2x8")
    assert finding("betting").answers == 0


def test_a_forgotten_second_box_is_named_and_simulated():
    change_settings(ramp="1:1 2:2x2 3:2x4 4:2x8", indices="none")
    play_rounds(Habits(forget_box=1), rounds=100)
    bets = finding("betting")
    assert bets.describe() == "you play one box where your ramp plays two, 100% of the time"
    assert set(bets.flaws()["bets"][16]) == {(8, 1)} and set(bets.flaws()["bets"][1]) == {1}


def test_tables_played_without_the_side_count_do_not_count_toward_a_game_with_it():
    change_settings(**SIDE_COUNT | {"ace_side_count": None})
    play_rounds(rounds=50)
    assert player().table_rounds == 50
    change_settings(**SIDE_COUNT)
    assert player().table_rounds == 0 and "ace-side-count" in [each.skill.id for each in player().lacking]


def test_forgotten_aces_are_the_side_counts_fault_and_not_the_bets():
    change_settings(**SIDE_COUNT)
    play_rounds(Habits(forget_aces=1), rounds=100)
    aces = finding("ace-side-count")
    assert (aces.describe(), aces.lesson) == ("you leave the aces out of 100% of betting counts", "betting-count")
    assert finding("betting").is_clean


def test_someone_who_never_leaves_is_not_credited_with_leaving():
    change_settings(wong_out="-2", indices="none")
    play_rounds(rounds=50)
    assert not finding("wonging").is_enough
    sit("wonging-out", Habits(stay=1))
    assert finding("wonging").is_enough and finding("wonging").flaws() == {"stay_rate": 1, "leave_rate": 0}


def test_the_share_of_aces_missed_is_found():
    change_settings(**SIDE_COUNT)
    play_rounds(Habits(miss_ace=0.3), rounds=150)
    aces = finding("ace-side-count")
    assert aces.describe().startswith("your side count slips") and aces.accuracy < aces.skill.floor
    assert aces.flaws() == {"aces_missed": pytest.approx(0.3, abs=0.08), "aces_added": 0, "adjustments": {}}
    assert finding("betting").is_clean


def test_forgotten_aces_are_a_leak_of_their_own():
    """By benchmarks/professional.py, the side count adds 0.0022 units a round to this game: $5.50 an hour."""
    change_settings(**SIDE_COUNT)
    practise(lessons=WITHOUT_INDICES)
    play_rounds(Habits(forget_aces=1), rounds=150)
    report = cutcard_json("report", "--rounds", "3e6")
    (leak,) = (leak for leak in report["leaks"] if leak["habit"])
    assert (report["verdict"], leak["skill"], leak["lesson"]) == ("not-ready", "ace-side-count", "betting-count")
    assert leak["cost_per_hour"]["low"] < 5.5 < leak["cost_per_hour"]["high"]
    assert report["you"]["win_per_hour"]["value"] < report["perfect"]["win_per_hour"]["value"] - 2
