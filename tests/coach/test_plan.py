from datetime import date, timedelta
from itertools import groupby, pairwise

import pytest

from tests.coach.days import learner
from tests.driving import cutcard, cutcard_json
from tests.scripted_player import play
from trainer.app.course.home import Action, home, take_step
from trainer.coach.advice import advice
from trainer.coach.plan import Plan
from trainer.errors import InputError
from trainer.options import Goal
from trainer.settings.saving import change_settings, load_settings


def plan_of(days, minutes, someone=None):
    return Plan(someone or learner(), date.today() + timedelta(days), minutes)


def order_of(plan):
    return list(dict.fromkeys(lesson.id for day in plan.days() for lesson in day.lessons))


def test_with_time_it_teaches_counting_after_basic_strategy_and_leaves_the_extras_until_last():
    plan = plan_of(70, 30)
    order, days = order_of(plan), list(plan.days())
    assert plan.fits and [day.date for day in days] == [date.today() + timedelta(n) for n in range(70)]
    places = [order.index(name) for name in ("whole-chart", "card-tags", "fifty-rounds", "surrender")]
    assert places == sorted(places) and "rehearsal" in order and all(day.lessons for day in days)
    assert all(sum(task.minutes for task in day.tasks) <= 24.001 for day in days)


def test_with_too_little_time_it_says_so_and_aims_at_basic_strategy():
    plan = plan_of(16, 40)
    assert not plan.fits and "bet a flat $25" in advice(plan) and "squeeze" not in advice(plan)
    order = order_of(plan)
    assert (
        order.index("basic-table") < order.index("card-tags")
        and "basic-rehearsal" in order
        and "rehearsal" not in order
    )


def test_the_minutes_that_it_says_are_needed_are_just_enough():
    someone = learner()
    needed = int(advice(plan_of(30, 10, someone)).split(" minutes a day would")[0].split()[-1])
    assert (plan_of(30, needed, someone).fits, plan_of(30, needed - 1, someone).fits) == (True, False)


def test_it_changes_smoothly_with_the_time_given_and_no_lesson_fills_its_weeks():
    someone = learner()
    plans = [plan_of(28, minutes, someone) for minutes in range(10, 65, 5)]
    reached = [len(order_of(plan)) for plan in plans]
    assert all(-2 <= more - fewer <= 9 for fewer, more in pairwise(reached)), reached
    runs = groupby(day.titles for day in plans[4].days())  # Four weeks at 30 minutes.
    assert max(len(list(days)) for _, days in runs) <= 4


def test_it_follows_progress_and_the_users_own_speed():
    at_first = plan_of(30, 30).wanted.minutes
    assert plan_of(30, 30, learner(start_at="true-count")).wanted.minutes < 0.7 * at_first
    for lesson in "hand-totals", "hard-totals", "soft-totals", "pairs":
        play(lesson)
    quick = learner()
    assert quick.pace < 0.7 and "hard-totals" not in order_of(plan_of(30, 30, quick))
    assert plan_of(30, 30, quick).wanted.minutes < 0.7 * at_first


def test_a_trip_today_gets_one_day_and_one_in_the_past_is_refused():
    assert len(list(plan_of(0, 10).days())) == 1 and "print your chart" in advice(plan_of(0, 10))
    with pytest.raises(InputError, match="between today"):
        plan_of(-1, 10)


def test_a_plan_to_bet_flat_makes_the_trip_a_flat_bettors_and_counting_comes_back_afterwards(few_trips):
    """At a house edge of 0.64%, 2,000 rounds of $15 lose about $190."""
    change_settings(rules="6D H17 DAS", penetration="75%", seats=1, bet=15, rounds_per_hour=100)
    counter = cutcard_json("sim", "--hours", 20)["trip"]
    assert "bet a flat $15" in " ".join(cutcard("plan", "--by", "7d", "--save").out.split())
    flat = cutcard_json("sim", "--hours", 20)["trip"]
    assert flat["win"] == pytest.approx(-190, abs=50) and flat["cash_needed"] < counter["cash_needed"] / 2
    assert cutcard_json("plan")["goal"] == cutcard_json("report")["goal"] == "basic"
    assert cutcard_json("sim", "--ramp", "1:1 2:4 3:12")["average_bet"] > 1
    change_settings(trip=date.today() - timedelta(1))
    step = home().step
    assert step.action is Action.CHANGE
    take_step(step.title)
    assert load_settings().goal is Goal.COUNT


def test_it_never_aims_at_bets_that_the_bankroll_cannot_carry():
    change_settings(rules="6D H17 DAS", penetration="75%", seats=1, bet=25, bankroll=3000)
    found = cutcard_json("plan", "--by", "200d", "--minutes", 60)
    assert (found["fits"], found["aims_at"]) == (False, "basic") and "bankroll" in found["advice"]
    assert home().step.action is Action.WAYS
