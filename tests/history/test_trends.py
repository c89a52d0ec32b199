import time
from datetime import date, datetime, timedelta

import pytest

from tests.history.recording import days_ago, record, record_cell
from trainer.app.scores.heat import chart_practice
from trainer.errors import InputError
from trainer.history.checkpoints import BREAKDOWNS, latest_checkpoints
from trainer.history.database import open_history
from trainer.history.filters import Filter
from trainer.history.items import item_days, like_games, summed
from trainer.history.queries import recent_results, session_results
from trainer.history.sessions import list_sessions
from trainer.history.trends import Day, latest_marks, personal_bests, practice_days, skill_days, skill_trend, streaks
from trainer.settings.saving import load_settings
from trainer.text.dates import parse_past_day

TODAY = date(2026, 3, 10)


def read(query, *arguments):
    with open_history() as database:
        return query(database, *arguments)


def day(ago, hour=12):
    """`hour` may run past the day, for a date that was the user's in another time zone."""
    started = (100 - ago) * 86_400 + hour * 3600
    return Day(TODAY - timedelta(ago), 1, 10, started, started)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([], (0, 0)),
        ([day(2), day(1), day(0)], (3, 3)),
        ([day(2), day(1)], (2, 2)),  # Today is not over.
        ([day(3), day(2)], (0, 2)),
        ([day(6), day(5), day(4), day(2), day(1)], (2, 3)),
        ([day(2, hour=23), day(0, hour=0)], (1, 1)),  # A whole day was skipped, in 25 hours.
        ([day(3), day(2, hour=20), day(0, hour=-11)], (3, 3)),  # Los Angeles on Monday, Sydney on Wednesday.
        ([day(1), day(0), day(-1)], (3, 3)),  # Back again, before it is that Wednesday.
        ([day(1), day(0), day(-900)], (2, 2)),
        ([day(900), day(1), day(0)], (2, 2)),
    ],
)
def test_streaks(days, expected):
    assert streaks(days, TODAY) == expected


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be changed here")
def test_a_session_keeps_its_local_day_when_the_time_zone_changes(monkeypatch):
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", "WEST+8")
            time.tzset()
            record(started=datetime(2026, 3, 9, 23, 30).timestamp())
            record(started=datetime(2026, 3, 10, 0, 30).timestamp())
            patch.setenv("TZ", "EAST-11")
            time.tzset()
            assert [each.day for each in read(practice_days)] == [date(2026, 3, 9), date(2026, 3, 10)]
    finally:
        time.tzset()


def test_the_newest_is_first_after_the_clock_goes_back():
    ids = [record(ago=1), record(ago=400), record(ago=399, misses=(9,))]
    with open_history() as database:
        assert [session.id for session in list_sessions(database)] == ids[::-1]
        assert not recent_results(database, "true-count", "hi-lo", 1)[0].grade.correct


def test_a_day_sums_its_sessions_and_weighs_speed_by_answers():
    record(ago=3, misses=(0, 1), seconds=4)
    record(ago=3, keys={"questions": "30"}, seconds=2)
    record(ago=0, misses=(5,), seconds=1)
    record("card-values", ago=0)
    assert list(read(skill_days, "true-count").values()) == [(40, 38, 2.5), (10, 9, 1.0)]


@pytest.mark.parametrize(
    ("before", "lately", "direction"), [(20, 5, "rising"), (5, 20, "falling"), (10, 6, "steady"), (0, 0, "steady")]
)
def test_a_trend_is_named_only_beyond_chance(before, lately, direction):
    record("card-values", 2, {"questions": "100"}, misses=range(before))
    assert read(skill_trend, "card-values").direction == "too early"
    record("card-values", 1, {"questions": "100"}, misses=range(lately))
    trend = read(skill_trend, "card-values")
    assert (trend.direction, trend.lately.correct, trend.before.correct) == (direction, 100 - lately, 100 - before)


def test_the_pass_mark_is_the_last_lessons():
    record(ago=2, keys={"pass": {"accuracy": "70%"}})
    record(ago=1, keys={"pass": {"accuracy": "80%", "speed": "3s"}})
    marks = read(latest_marks, "true-count")
    assert (float(marks.accuracy), marks.speed) == (0.8, 3)


def test_bests_are_kept_apart_by_settings_and_follow_the_filter():
    old = record(ago=9, seconds=2)
    record(ago=8, seconds=3)
    recent = record(ago=1, misses=(0,))
    other = record(ago=0, keys={"rules": "2D"}, misses=(0, 1, 2))
    assert {(best.session.id, best.tries) for best in read(personal_bests)} == {(old, 3), (other, 1)}
    since = Filter(since=date.today() - timedelta(2))
    assert {best.session.id for best in read(personal_bests, since)} == {recent, other}


def test_a_cell_is_tied_to_its_rules_but_not_to_the_system():
    record_cell("H12 v 4", ago=3, questions=2, right=False)
    record("basic-strategy", 1, {"cells": "H12 v 4", "questions": "3", "system": "ko"}, seconds=2)
    record_cell("H12 v 4", rules="6D H17 DAS LS", questions=7)
    with open_history() as database:
        games = like_games(database, "basic-strategy", load_settings().game())
        (days,) = item_days(database, "basic-strategy", games).values()
        assert [each[1:4] for each in days] == [(2, 0, 0), (3, 3, 6)]
        assert (summed(days).missed, summed(days).speed) == (2, 2)
        assert item_days(database, "basic-strategy", games, limit=1)["H12 v 4"] == days[1:]


@pytest.mark.parametrize(
    ("only", "asked"),
    [
        (Filter(lesson="few"), {"H12 v 4": [1], "H11 v 6": [2]}),
        (Filter(lesson="most"), {"H12 v 4": [5, 6]}),
        (Filter(lesson="most", since=date.today()), {"H12 v 4": [6]}),
        (Filter(system="ko"), {}),
    ],
)
def test_cells_follow_a_narrow_filter_and_a_wide_one(only, asked):
    record_cell("H12 v 4", ago=2, questions=5, lesson_id="most")
    record_cell("H12 v 4", ago=2, lesson_id="few")
    record_cell("H11 v 6", ago=1, questions=2, lesson_id="few")
    record_cell("H12 v 4", questions=6, lesson_id="most")
    with open_history() as database:
        games = like_games(database, "basic-strategy", load_settings().game())
        found = item_days(database, "basic-strategy", games, only)
    assert {item: [day.asked for day in days] for item, days in found.items()} == asked
    game = load_settings().game()
    assert chart_practice(only, game, game) == ([game] if asked else [], found)


@pytest.mark.parametrize(
    ("only", "lessons"),
    [
        (Filter(system="hi-lo"), {"cells", "counts"}),
        (Filter(system="ko"), {"knock-out"}),
        (Filter(system="zen"), set()),
        (Filter(kind="running-count"), {"counts", "knock-out"}),
        (Filter(kind="running-count", system="hi-lo"), {"counts"}),
        (Filter(lesson="knock-out"), {"knock-out"}),
        (Filter(lesson="cells"), {"cells"}),
    ],
)
def test_every_view_lets_the_same_sessions_through(only, lessons):
    record_cell("H12 v 4", lesson_id="cells")
    record("running-count", keys={"questions": "3"}, lesson_id="counts")
    record("running-count", keys={"questions": "3", "system": "ko"}, lesson_id="knock-out")
    with open_history() as database:
        assert {session.lesson for session in list_sessions(database, only)} == lessons
        assert {best.session.lesson for best in personal_bests(database, only)} == lessons
        assert sum(day.sessions for day in practice_days(database, only)) == len(lessons)
        assert len(latest_checkpoints(database, only)) == 3 * len(lessons - {"cells"})


def test_checkpoints_are_sorted_by_pace_sign_depth_and_minutes():
    keys = {"cards_per_question": "26", "questions": "8"}
    ids = [
        record("running-count", keys=keys, pace=0.98, misses=(6, 7)),
        record("running-count", keys=keys, pace=0.4, minutes=12, misses=range(4), seed=2),
    ]
    checkpoints = read(latest_checkpoints)
    pace, sign, depth, minutes = (
        {label: tally[:2] for label, tally in breakdown.tally(checkpoints).items() if tally.asked}
        for breakdown in BREAKDOWNS
    )
    assert pace == {"under 0.5": (8, 4), "1.0-1.4": (8, 6)}
    assert minutes == {"0-2": (8, 6), "10-20": (8, 4)}
    # A quarter of the shoe is three runs of 26.
    assert depth == {"0-25%": (6, 3), "25-50%": (6, 5), "50-75%": (4, 2)}
    counts = [result.question.answer for id_ in ids for result in read(session_results, id_)]
    assert (sign["negative"][0], sign["positive"][0]) == (sum(c < 0 for c in counts), sum(c > 0 for c in counts))
    assert not read(latest_checkpoints, Filter(until=date.fromtimestamp(days_ago(1))))


@pytest.mark.parametrize(
    ("text", "ago"),
    [("today", 0), ("Yesterday", 1), ("30d", 30), ("2 weeks ago", 14), ("2026-03-01", 9), ("2026/3/9", 1)],
)
def test_days_as_people_type_them(text, ago):
    assert parse_past_day(text, TODAY) == TODAY - timedelta(ago)


@pytest.mark.parametrize("text", ["", "03/04/2026", "2026-02-30", "0000-01-01", "3m", "99999999d"])
def test_what_is_no_day(text):
    with pytest.raises(InputError):
        parse_past_day(text, TODAY)
