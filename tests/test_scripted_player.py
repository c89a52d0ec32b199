"""The scripted players do what their habits say, since the verdicts are judged by them."""

import time

import pytest

from tests.scripted_player import DAY, PERFECT, TIMID, Habits, When, nothing_in_advance, play
from trainer.history.database import open_history
from trainer.practice.lessons.felt import YOU, Do
from trainer.settings.saving import change_settings


@pytest.fixture(autouse=True)
def funded():
    change_settings(bankroll="100000")
    with nothing_in_advance():
        yield


def table(habits=PERFECT, *, keys=None, **how):
    keys = {"seats": 1, "help": "silent", "answer_time": "10s", "rounds": 12, "check_every": 1} | (keys or {})
    return play("table", habits, keys=keys, **how)


def counts(sitting):
    return [result for result in sitting.session.results if result.question.kind == "table-count"]


def test_a_session_is_dated_and_timed_by_its_own_clock():
    sitting = table(days_ago=40, seconds=2)
    with open_history() as database:
        started, finished = database.execute("SELECT started, finished FROM sessions").fetchone()
    assert finished and round((time.time() - started) / DAY) == 40
    assert sitting.now >= sitting.runner.status.seconds > 2 * len(sitting.table.asked) + 0.7 * 4 * 12


def test_a_tired_player_errs_only_once_tired():
    sitting = table(PERFECT.but(When(rounds=8), slip=1, slip_up=1))
    assert [each.grade.correct for each in counts(sitting)] == [True] * 8 + [False] * 4


@pytest.mark.parametrize(("seats", "is_right"), [(3, True), (5, False)])
def test_a_habit_may_wait_for_a_crowd(seats, is_right):
    sitting = table(PERFECT.but(When(seats=5), slip=1, slip_up=1), keys={"seats": seats, "rounds": 2})
    assert {each.grade.correct for each in counts(sitting)} == {is_right}


def test_the_timid_double_and_split_only_small_bets():
    bets = []
    for record in table(TIMID, keys={"swings": "yes", "shoes": 4, "rounds": 150, "check_every": 20}).session.rounds:
        bet = next(step.amount for step in record.steps if step.do is Do.BET and step.words == YOU)
        bets.append((bet >= 200, any(step.words in ("double", "split") for step in record.steps)))
    assert set(bets) == {(False, False), (False, True), (True, False)}


def test_a_lost_count_stays_lost_at_a_silent_table():
    sitting = table(PERFECT.but(When(rounds=3), lose=1).but(When(rounds=4), lose=0))
    assert [each.given is None for each in counts(sitting)] == [False] * 3 + [True] * 9


def test_a_quitter_leaves_before_the_count_is_asked():
    sitting = table(Habits(leave_lost=1).but(When(rounds=3), lose=1))
    assert len(sitting.session.rounds) == 4 and not sitting.runner.summary.scorecard.finished
    assert all(each.grade.correct for each in counts(sitting)[:3]) and not any(e.given for e in counts(sitting)[3:])


def test_hard_questions_are_left_to_time_out():
    sitting = play("true-count", Habits(drop_minus=1, time_out=1), keys={"questions": 12, "answer_time": "5s"})
    outcomes = {(each.question.answer < 0, each.given is None) for each in sitting.session.results}
    assert outcomes == {(True, True), (False, False)}


def test_a_rehearsal_takes_an_hour_of_the_clock_by_which_a_player_tires():
    change_settings(rules="6D H17 DAS", penetration="75%", seats="7")
    sitting = play("rehearsal")
    assert sitting.runner.summary.scorecard.passed and 55 <= sitting.table.minutes <= 75


def test_a_player_can_walk_out_of_a_rehearsal():
    change_settings(rules="6D H17 DAS", penetration="75%", seats="7")
    sitting = play("rehearsal", leave_after=5)
    assert sum(each.finished for each in sitting.session.rounds) == 5
    assert not sitting.runner.summary.scorecard.passed
