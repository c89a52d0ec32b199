from datetime import date, timedelta
from unittest.mock import patch

import pytest

from tests.coach.days import learner, play_today
from tests.readiness.standing import earn_ready, give_table, sit
from tests.scripted_habits import Habits, When
from trainer.coach.checklist import LastVerdict, Unmet
from trainer.coach.learner import Learner
from trainer.coach.plan import Plan
from trainer.coach.steps import next_step
from trainer.options import Goal


@pytest.fixture
def plan_after(monkeypatch):
    """For someone who passed the rehearsal nine days ago, and whose first leak is the chart."""
    give_table()
    earn_ready()
    passed = learner().checklist(Goal.COUNT).rehearsal

    def plan(days_ago, *, is_ready, trip=None):
        verdict = LastVerdict(date.today() - timedelta(days_ago), passed, [], is_ready, False, "whole-chart", {})
        monkeypatch.setattr("trainer.coach.learner.last_verdict", lambda *_: verdict)
        return Plan(learner(), None if trip is None else date.today() + timedelta(trip), 30)

    return plan


def test_the_leak_is_kept_at_and_a_verdict_that_stays_short_leads_to_another_rehearsal(plan_after):
    assert plan_after(1, is_ready=True).next_task({}, set()).lesson.id == "whole-chart"
    assert next_step(plan_after(8, is_ready=True, trip=10)).title == "See your verdict"
    assert "whole-chart" in [task.lesson.id for task in plan_after(8, is_ready=False).path.tasks]
    step = next_step(plan_after(0, is_ready=False))
    assert step.lesson == "rehearsal" and "still rests on your last rehearsal" in step.words


def test_a_doubt_on_the_eve_of_the_trip_asks_for_one_more_table_and_does_not_give_up_counting():
    give_table(trip=str(date.today() + timedelta(1)), daily_minutes=5)
    earn_ready()
    sit("fifty-rounds", Habits(leave_lost=1).but(When(rounds=30), lose=1))
    plan = Plan.of(learner())
    assert (plan.fits, plan.changes, next_step(plan).lesson) == (True, {}, "fifty-rounds")
    assert next_step(Plan.of(learner(trip=str(date.today() + timedelta(9))))).title == "More practice"
    sit("fifty-rounds")
    assert next_step(Plan.of(learner())).title == "See your verdict"


def test_a_standard_that_slips_after_ready_is_worked_at_until_the_eve_and_no_longer(plan_after):
    def aim(*, trip, is_ready=True, minutes_today=0):
        plan = plan_after(2, is_ready=is_ready, trip=trip)
        slipped = plan.learner.checklist(Goal.COUNT)._replace(
            unmet=[Unmet("Other habits", True, "fifty-rounds", 52, {})]
        )
        plan.learner.checklist = {Goal.COUNT: slipped}.get
        with patch.object(Learner, "minutes_today", minutes_today):
            return plan.path.goal

    assert aim(trip=2, minutes_today=30) is aim(trip=1) is Goal.COUNT
    assert aim(trip=1, minutes_today=30) is aim(trip=0) is aim(trip=2, is_ready=False) is Goal.BASIC


def test_a_quick_player_who_is_ready_sits_each_thing_once(plan_after):
    plan_after(1, is_ready=True)
    played, _ = play_today(seconds=0.5, daily_minutes=15)
    names = [session.lesson_id for session, _ in played]
    assert names.count("whole-chart") == names.count("fifty-rounds") == 1
