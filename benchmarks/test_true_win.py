"""The verdicts are judged against these truths, so they are checked in their turn."""

import pytest

from benchmarks import truths
from benchmarks.true_win import HABITS, NOT_HELD, Table, batches, true_win
from benchmarks.truths import DOLLARS, KNOWN_WINS, kept_truth
from tests.scripted_habits import PERFECT, Habits, When

HIDING = {"leave_lost", "guess", "time_out", "leave_unsure"}


def opening(habits):
    return next(batches(habits, Table(seats=2), count=5)).tobytes()


@pytest.mark.parametrize(("habits", "known"), KNOWN_WINS.values(), ids=KNOWN_WINS)
def test_a_true_win_agrees_with_another_simulator(habits, known):
    """To within three standard errors. benchmarks/truths.py holds them five times closer."""
    assert DOLLARS * true_win(habits, within=0.001).win == pytest.approx(known, abs=7.5)


def test_every_habit_changes_the_play_but_for_those_that_only_hide_errors():
    usual = Habits(slip=0.01)
    played, names = opening(usual), set(HABITS.names) - set(NOT_HELD)
    assert {name for name in names if opening(usual._replace(**{name: 0.9})) == played} == HIDING


@pytest.mark.parametrize("figure", When._fields)
def test_a_condition_holds_only_once_it_is_reached(figure):
    def played(least):
        return opening(PERFECT.but(When(**{figure: least}), miss_double=1))

    assert played(0.5) != played(10**6) == opening(PERFECT)


def test_a_truth_is_worked_out_once_for_players_who_play_alike(tmp_path, monkeypatch):
    monkeypatch.setattr(truths, "WITHIN", 0.002)
    first = kept_truth(Habits(lose=0.2), folder=tmp_path)
    assert kept_truth(Habits(lose=0.3), folder=tmp_path) != first
    monkeypatch.delattr(truths, "true_win")
    assert kept_truth(Habits(lose=0.2, leave_lost=1), folder=tmp_path) == first
