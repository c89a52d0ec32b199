"""The standards go by the latest evidence, and a pass at the rehearsal stands only as long as it should."""

import re
from datetime import date, timedelta

import pytest

from tests.driving import cutcard, cutcard_json
from tests.readiness.standing import (
    begin_with,
    earn_all_but_the_rehearsal,
    finding,
    give_table,
    player,
    sit,
    standard,
    unmet,
)
from tests.scripted_player import ENOUGH, PERFECT, Habits, When, play_rounds, practise
from trainer.coach.course import read_course
from trainer.settings.saving import change_settings, load_settings

MISSES_HIGH_CARDS = Habits(skip_high=0.1)
FULL_TABLE = {"seats": 7, "rounds_per_hour": "auto"}


@pytest.fixture(autouse=True)
def own_table():
    give_table()


def begin_with_a_pass(**table):
    """Nine days old. An hour at a full table has a quarter of the rounds, and so is quicker to read."""
    give_table(**table)
    begin_with(sit, "rehearsal", days_ago=9)


def is_ticked_on_home():
    return next(each.passed for each in read_course(load_settings())[0] if each.lesson.id == "rehearsal")


def test_leaving_whenever_the_count_is_lost_counts_as_losing_it():
    practise(lessons={"casino-pace": 3})
    play_rounds(Habits(lose=0.1, leave_lost=1), 150)
    assert unmet()["Lost counts"] == "missed" and player().flaws.lost_rate > 0


@pytest.mark.parametrize(("habits", "lost"), [(PERFECT, 0), (Habits(slip=1, slip_up=1), 1)])
def test_a_shoe_may_be_left_by_giving_the_right_count(habits, lost):
    sit("fifty-rounds", habits, leave_after=2)
    assert finding("running-count").lost.wrong == lost


def test_a_bad_yesterday_is_not_hidden_by_a_good_month():
    begin_with(play_rounds, PERFECT, 300, days_ago=15)
    practise(lessons={"casino-pace": 3}, days_ago=15)
    assert standard("Running count").met
    play_rounds(MISSES_HIGH_CARDS, 100, seed=1, days_ago=1)
    assert unmet()["Running count"] == "missed"
    figures = finding("running-count").figures()
    # Five cards in 13 are high, so the count drifts up by 1 in 26 cards.
    assert sum(figures["slips"]) / figures["cards"] == pytest.approx(1 / 26, rel=0.3)


@pytest.mark.parametrize("days_ago", [60, 10])
def test_a_good_yesterday_outweighs_a_bad_past(days_ago):
    practise(MISSES_HIGH_CARDS, {"casino-pace": 3}, days_ago=days_ago)
    play_rounds(MISSES_HIGH_CARDS, 100, days_ago=days_ago)
    play_rounds(PERFECT, 150, seed=1, days_ago=1)
    assert standard("Running count").met and finding("running-count").is_clean


@pytest.mark.parametrize(
    ("habits", "lesson", "name"),
    [
        (Habits(drop_minus=0.5), "true-count-halves", "True count"),
        (Habits(slip=0.05), "casino-pace", "Running count"),
        (Habits(top_bet=2), "ramp-from-memory", "Bets"),
    ],
)
def test_a_skill_that_has_gone_in_drills_is_not_hidden_by_older_tables(habits, lesson, name):
    begin_with(play_rounds, PERFECT, 300, days_ago=15)
    assert standard(name).met
    practise(habits, {lesson: 3}, days_ago=1)
    assert unmet()[name] == "missed"
    practise(PERFECT, {lesson: 4}, seed=1)
    assert standard(name).met


def test_table_time_lapses():
    play_rounds(rounds=50, days_ago=85)
    assert standard("Table time").detail.startswith("lapsed: you last played 85 days ago")
    assert player().table_rounds == 0


def test_a_repeated_seed_counts_once():
    for _ in range(2):
        sit("fifty-rounds", seed=7)
        sit("true-count", seed=7, questions=10)
    assert player().table_rounds == 50
    assert finding("true-count").answers < 30


def test_each_standard_names_what_has_not_been_shown():
    sit("basic-strategy", questions=150, focus=["hard"])
    sit("deviations", questions=40, cells=["H16 v T", "H12 v 3"], decoys="0")
    chart, indices = standard("Basic strategy"), standard("Index plays")
    assert not chart.met and all(part in chart.detail for part in ("soft doubles", "pairs to split"))
    assert "hard" not in chart.detail
    assert not indices.met and indices.detail.startswith("not shown yet: H15 v T")


def test_a_count_that_is_lost_at_splits_is_simulated_there():
    play_rounds(Habits(lose_on_split=1), 250)
    assert finding("running-count").describe() == "your count goes wrong after you split"
    odds = player().flaws.after_split
    assert odds[None] / sum(odds.values()) > 0.7 and player().flaws.lost_rate == 0


def test_table_time_finds_someone_who_only_fails_to_double_the_top_bet():
    play_rounds(PERFECT.but(When(units=12), miss_double=1))
    assert standard("Big bets").detail.startswith("with $300 or more out you fail to double")
    assert unmet()["Big bets"] == "missed"


def test_a_pass_stands_for_thirty_days():
    give_table(**FULL_TABLE)
    assert unmet()["Rehearsal"] == "untested" and not is_ticked_on_home()
    sit("rehearsal", days_ago=30)
    assert "lapsed: it lasts 30 days" in standard("Rehearsal").detail and not is_ticked_on_home()
    sit("rehearsal", days_ago=29)
    assert standard("Rehearsal").met and is_ticked_on_home()
    assert player().rehearsal.until == date.today() + timedelta(1)


def test_a_pass_lapses_at_a_harder_game_and_not_at_an_easier_one():
    begin_with_a_pass(seats=6, rounds_per_hour=60)
    own = {"seats": 6, "rounds_per_hour": 60, "ramp": None}
    harder = {
        "it was at 6 seats, and you play at 7": {"seats": 7},
        "rounds an hour, and you play 400": {"rounds_per_hour": 400},
        "dealt deeper": {"penetration": "85%"},
        "your decks or your way of counting": {"rules": "8D S17"},
        "your chart or your indices": {"rules": "6D S17 DAS LS"},
        "your bets have changed": {"ramp": "1:1 2:4 3:8 4:16"},
    }
    for reason, change in harder.items():
        give_table(**own | change)
        assert reason in standard("Rehearsal").detail and not is_ticked_on_home()
    for easier in ({"seats": 2}, {"penetration": "60%"}, {"bet": 10}, {"indices": "none"}):
        give_table(**own | easier)
        assert standard("Rehearsal").met and is_ticked_on_home()


def test_later_play_can_contradict_a_pass_and_only_another_rehearsal_brings_it_back():
    begin_with_a_pass(**FULL_TABLE)
    play_rounds(Habits(slip=0.002), 50, days_ago=8)
    assert standard("Rehearsal").met and is_ticked_on_home()
    play_rounds(MISSES_HIGH_CARDS, 50, seed=1, days_ago=7)
    play_rounds(PERFECT, 100, seed=2, days_ago=6)
    assert unmet()["Rehearsal"] == "missed" and "count slips" in standard("Rehearsal").detail
    assert not is_ticked_on_home()
    sit("rehearsal")
    assert standard("Rehearsal").met and standard("Running count").met


def test_a_short_bad_patch_after_a_pass_takes_one_good_sitting_to_clear():
    sit("rehearsal", Habits(misplay=0.02), days_ago=9)
    sit("fifty-rounds", Habits(misplay=0.15), leave_after=25, days_ago=1)
    assert standard("Rehearsal").met and "only a bad patch" in standard("Table time").detail
    play_rounds(PERFECT, 50)
    assert standard("Rehearsal").met and standard("Table time").met


def test_one_lost_count_in_a_short_warm_up_is_not_excused():
    begin_with_a_pass()
    sit("fifty-rounds", Habits(leave_lost=1).but(When(rounds=10), lose=1))
    assert standard("Rehearsal").met and "had 1 lost count" in standard("Table time").detail
    assert not standard("Table time").met


def test_one_wild_bet_after_a_pass_takes_a_good_sitting_to_clear():
    begin_with_a_pass(**FULL_TABLE)
    sit("fifty-rounds", PERFECT.but(When(rounds=49), chase=1), days_ago=1)
    assert standard("Rehearsal").met and "had 1 bet of triple your ramp's" in standard("Table time").detail
    assert not standard("Table time").met
    play_rounds(PERFECT, 50)
    assert standard("Table time").met


def test_a_count_that_is_lost_and_guessed_at_is_no_mere_slip():
    give_table(seats=5)
    sit("rehearsal", Habits(guess=1).but(When(seats=1), lose=0.1))
    assert "as if you had lost it and guessed" in standard("Other habits").detail


@pytest.mark.parametrize(("minutes", "is_whole"), [(3, True), (20, False)])
def test_a_rehearsal_that_a_long_break_ends_says_nothing_of_tiredness(minutes, is_whole):
    give_table(seats=7, rounds_per_hour="auto")
    sit("rehearsal", breaks=[minutes])
    assert (standard("Rehearsal").met, player().is_seen_whole) == (is_whole, is_whole)


def test_leaving_a_rehearsal_ends_an_earlier_pass():
    begin_with_a_pass(**FULL_TABLE)
    sit("rehearsal", Habits(lose=0.1, leave_lost=1))
    assert unmet()["Rehearsal"] == "missed" and "you left" in standard("Rehearsal").detail


def test_someone_who_tires_after_fifty_rounds_is_found_out_by_the_rehearsal():
    tires = PERFECT.but(When(rounds=50), slip=0.03)
    begin_with(earn_all_but_the_rehearsal)  # Which is all that this player does in their first fifty rounds.
    assert unmet() == {"Rehearsal": "untested"}
    sit("rehearsal", tires)
    play_rounds(tires, 50, seed=1)
    assert unmet().items() >= {("Rehearsal", "missed"), ("Running count", "missed")}


def test_the_report_says_what_is_left_and_how_long_it_will_take():
    change_settings(bankroll=None)
    practise(lessons={name: times for name, times in ENOUGH.items() if name != "ramp-from-memory"})
    report, words = cutcard_json("report"), " ".join(cutcard("report").out.split())
    left = ["Your table", "Table time", "Bets", "Big bets", "Other habits", "Rehearsal"]
    assert [each["name"] for each in report["standards"] if not each["met"]] == left
    # 150 rounds at 20 s each, the rehearsal's hour, and a few minutes for the rest.
    assert 110 < report["minutes_left"] < 120
    assert "You have met 8 of 14 standards" in words and "then one hour for the rehearsal" in words


@pytest.mark.parametrize("easier", [{"rounds_per_hour": 51}, {"penetration": "69%"}, {"never": "split tens"}])
def test_an_easier_setting_does_not_bring_back_a_pass_that_a_failure_ended(easier):
    begin_with_a_pass(**FULL_TABLE)
    sit("rehearsal", leave_after=8)
    change_settings(**easier)
    assert "you left" in standard("Rehearsal").detail


@pytest.mark.parametrize(
    ("lesson", "habits", "stands"),
    [("rehearsal", PERFECT, False), ("fifty-rounds", Habits(misplay=0.4), False), ("fifty-rounds", PERFECT, True)],
)
def test_deleting_play_that_went_badly_does_not_bring_back_a_pass(lesson, habits, stands):
    begin_with_a_pass(**FULL_TABLE)
    sit(lesson, habits, leave_after=25)
    assert ("cannot stand" in cutcard("delete", 2, "--yes").out) != stands
    assert standard("Rehearsal").met == stands


def test_a_pass_earned_by_wonging_out_does_not_hold_for_whole_shoes():
    give_table(seats=7, rounds_per_hour="auto", wong_out=-1)
    assert sit("rehearsal").takings.shoes_left
    assert standard("Rehearsal").met
    change_settings(wong_out=None)
    assert "you play without wonging out" in standard("Rehearsal").detail


@pytest.mark.parametrize(("usual_seconds", "is_clean"), [(3.5, True), (1.0, False)])
def test_a_time_out_in_a_sprint_is_a_misplay_only_in_someone_who_is_quick(usual_seconds, is_clean):
    sit("hard-totals", seconds=usual_seconds)
    sit("whole-chart", seconds=4.0, answer=lambda _question, _game: None)
    assert finding("basic-strategy").is_clean == is_clean


def test_skipping_high_cards_is_not_blamed_on_another_rank():
    give_table(seats=3, rounds_per_hour="auto")
    sit("rehearsal", Habits(skip_high=0.1))
    assert not re.search(r"count [2-9]s", standard("Other habits").detail)
