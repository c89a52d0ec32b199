"""The schedule, and the ranking of weak spots."""

from datetime import date, timedelta

import pytest

from trainer.coach.schedule import memory
from trainer.coach.selection import Item, Why, choose
from trainer.history.items import Practice

TODAY = date(2026, 3, 10)


def practice(ago, asked=1, correct=None, seconds=2.0):
    correct = asked if correct is None else correct
    return Practice(TODAY - timedelta(ago), asked, correct, seconds * correct)


def wait(*days):
    return (memory(days, 3, TODAY).due - TODAY).days


def item(*days, frequency=0.01, cost=0.1):
    return Item("basic-strategy", "a cell", days, TODAY, frequency, cost, seconds=1)


def test_first_intervals_are_those_of_fsrs_6():
    """Its published first stabilities are 0.21, 1.29, 2.31 and 8.30 days, and at 90% an interval is the stability."""
    assert [wait(practice(0, correct=0)), *(wait(practice(0, seconds=s)) for s in (5, 2, 0.8))] == [1, 1, 2, 8]


def test_a_slow_right_answer_is_weaker_than_a_quick_one():
    missed, slow, quick = practice(0, correct=0), practice(0, seconds=5), practice(0)
    assert wait(practice(4), missed) < wait(practice(4), slow) < wait(practice(4), quick)
    assert item(missed).loss > item(slow).loss > item(quick).loss > 0


def test_cramming_and_a_miss_put_right_do_not_stretch_the_interval():
    assert wait(practice(0, asked=50)) == wait(practice(0))
    assert wait(practice(9), practice(0, asked=2, correct=1)) == wait(practice(9), practice(0, correct=0))


def test_no_gap_is_longer_than_60_days():
    assert wait(*(practice(ago, seconds=0.5) for ago in range(540, -1, -60))) == 60


def test_an_old_miss_fades():
    mended = item(practice(9, correct=0), *map(practice, (8, 6, 3, 1)))
    fresh = item(*map(practice, (9, 8, 6, 3)), practice(1, correct=0))
    assert (mended.is_weak, fresh.is_weak) == (False, True)


@pytest.mark.parametrize("lesser", [{"frequency": 0.001}, {"cost": 0.01}, {}])
def test_weak_spots_go_by_frequency_cost_and_miss_rate(lesser):
    worst = item(practice(0, 4, 1))
    other = item(practice(0, 4, 1 if lesser else 3), **lesser)
    assert choose([other, worst], seconds=1) == {worst: 1}


def test_what_is_due_is_asked_however_cheap_and_the_time_is_kept_to():
    due, rested = item(practice(30), frequency=1e-6), item(practice(0), frequency=1e-6)
    chosen = choose([*(item(practice(0, correct=0)) for _ in range(20)), due, rested], seconds=10)
    assert (due.why, chosen[due], chosen[rested], chosen.total()) == (Why.DUE, 1, 0, 10)
