from datetime import date, timedelta

import pytest

from trainer.coach.course import Standing
from trainer.coach.plan import make_plan
from trainer.coach.today import plan_today
from trainer.errors import InputError
from trainer.practice.catalogue.listing import load_listing
from trainer.settings.model import Settings

TODAY = date(2027, 1, 4)


def plan_of(days, minutes, passed=lambda lesson: False):
    settings = Settings(daily_minutes=minutes)
    course = [Standing(lesson, passed=passed(lesson)) for lesson in load_listing(settings).lessons]
    return make_plan(course, settings, TODAY + timedelta(days), TODAY)


def ids(lessons):
    return [lesson.id for lesson in lessons]


def test_with_time_it_teaches_counting_after_basic_strategy_and_leaves_the_extras_until_last():
    plan = plan_of(40, 30)
    order = ids(plan.lessons)
    assert plan.fits and [day.date for day in plan.days] == [TODAY + timedelta(n) for n in range(40)]
    assert (
        order.index("whole-chart") < order.index("card-tags") < order.index("one-shoe-exam") < order.index("surrender")
    )
    assert "countdown-25" in ids(plan.skipped) and all(day.lessons for day in plan.days)
    assert sum(lesson.minutes for lesson in plan.lessons) <= 40 * 30


def test_with_too_little_time_it_says_so_and_aims_at_basic_strategy():
    plan = plan_of(10, 40)
    assert not plan.fits and "bet the minimum of $25" in plan.advice and "squeeze" not in plan.advice
    assert {lesson.stage for day in plan.days for lesson in day.lessons} == {"rules", "basic-strategy", "casino"}


def test_the_minutes_that_it_says_are_needed_are_just_enough():
    needed = int(plan_of(30, 10).advice.split(" minutes a day")[0].split()[-1])
    assert (plan_of(30, needed).fits, plan_of(30, needed - 1).fits) == (True, False)


def test_it_follows_progress():
    plan = plan_of(14, 52, passed=lambda lesson: lesson.priority == "first" or lesson.stage == "running-count")
    assert plan.fits and not plan_of(14, 52).fits
    assert "hard-totals" not in ids(plan.lessons) and "your-ramp" in ids(plan.lessons)


def test_a_trip_today_gets_one_day_and_one_in_the_past_is_refused():
    assert len(plan_of(0, 10).days) == 1 and "print your chart" in plan_of(0, 10).advice
    with pytest.raises(InputError, match="between today"):
        plan_of(-1, 10)


def test_today_follows_the_plan_until_the_trip_is_past():
    def titles(trip):
        settings = Settings(daily_minutes=30, trip=TODAY + timedelta(trip))
        return {part.title for part in plan_today(settings, TODAY).parts}

    assert "Closest to 21" in titles(-1) - titles(5)
