"""A plan in words: how far the goal is, and whether it will be reached by the day."""

import math

from trainer.coach.path import Path
from trainer.coach.plan import Plan
from trainer.options import Goal
from trainer.practice.lessons.trials import TRIALS
from trainer.text.hours import about_minutes
from trainer.text.spellings import counted, format_money

_TO_SHOW_AT_FIRST = {Goal.COUNT: 220, Goal.BASIC: 65}  # Minutes, for the share of the way that is behind the user.


def distance(plan: Plan) -> str:
    """To the goal that is set, in a few words."""
    path, learner = path_to_goal(plan), plan.learner
    checklist, verdict = learner.checklist(path.goal), learner.verdict(path.goal)
    if path.tasks:
        return f"About {about_minutes(path.minutes)} of practice to go"
    if checklist and checklist.until and not checklist.unmet:
        if verdict and verdict.is_ready and tuple(verdict.stamp) == learner.stamp:
            return f"Ready, until {checklist.until:%d %b}"
        if verdict and verdict.is_ready:  # Later play may have changed the figures.
            return f"Called ready on {verdict.day:%d %b}"
        return "Your bankroll is all that is short" if verdict and verdict.wants_money else "Every standard is met"
    return "Only the rehearsal is left" if path.rehearsal_from else "Only your table is left to confirm"


def share_done(plan: Plan) -> float:
    """By the time that a newcomer is allowed, so that it does not move with the user's own pace."""
    path, learner = path_to_goal(plan), plan.learner
    lessons = sum(each.minutes for each in learner.lessons_needed(path.goal))
    showing = _TO_SHOW_AT_FIRST[path.goal] + TRIALS[path.goal].rehearsal_seconds / 60
    if checklist := learner.checklist(path.goal):
        showing_left = showing * len(checklist.unmet) / len([*checklist.unmet, *checklist.met])
    else:
        showing_left = showing
    left = sum(each.minutes for each in learner.lessons_left(path.goal)) + showing_left
    return 1 - left / (lessons + showing)


def path_to_goal(plan: Plan) -> Path:
    return plan.path if plan.path.goal is plan.learner.settings.goal else plan.path_to(plan.learner.settings.goal)


def forecast(plan: Plan) -> str:
    """How the distance is made up, and how long it will take at the user's own pace."""
    path = path_to_goal(plan)
    if not path.tasks:
        return ""
    parts = [counted(path.lessons_left, "lesson")] * bool(path.lessons_left) + ["some table time"]
    days = math.ceil(plan.days_for(path, plan.daily_minutes))
    length = counted(days, "day") if days < 21 else counted(round(days / 7), "week")
    work = ", ".join(parts if path.lessons_left else ["the checklist"]) + " and a rehearsal" * bool(path.rehearsal_from)
    return f"That is {work}: about {length}, at {counted(plan.daily_minutes, 'minute')} a day."


def advice(plan: Plan) -> str:
    """For a plan that has a trip."""
    learner, path, wanted = plan.learner, plan.path, plan.wanted
    have = f"{counted(plan.days_left, 'day')} of {counted(plan.daily_minutes, 'minute')}"
    sentences = []
    if path.goal is not wanted.goal:
        sentences.append(learner.stakes or f"There is too little time to count well: {_shortfall(plan, wanted, have)}")
        if not learner.stakes:
            sentences.append("Counting badly loses more than not counting.")
        bet = format_money(learner.settings.game().bet)
        sentences.append(f"Aim at perfect basic strategy, and bet a flat {bet}; expect a small loss on average.")
        if learner.stakes:
            sentences.append("“What your bankroll can do” has other ways to count.")
    if not plan.has_time_for(path):
        may_fit = plan.days_for(path, plan.daily_minutes) <= plan.days_left
        trouble = "The chart may just fit" if may_fit else "There is too little time to be sure of the chart"
        sentences.append(f"{trouble}: {_shortfall(plan, path, have)}" if path is wanted else "Even that is a squeeze.")
        sentences.append("To be safe, print your chart and take it: most casinos allow one at the table.")
    elif path.goal is not wanted.goal:
        sentences.append("There is time for that.")
    elif path.minutes:
        sentences.append(f"There is time: {have}, and about {about_minutes(path.minutes)} of practice to go.")
        sentences.append("That is a rough figure, which follows your own pace as you go.")
    else:
        sentences.append("Your goal needs nothing more, so the plan keeps you sharp and adds some extras.")
    if path.goal is Goal.COUNT:
        sentences.append("Raise your bets only once “Am I ready?” agrees.")
    return " ".join(sentences)


def _shortfall(plan: Plan, path: Path, have: str) -> str:
    needed = plan.minutes_a_day_for(path)
    daily = f"{needed} minutes a day would do it" if needed else "it needs more days"
    practice = f"about {about_minutes(path.minutes)} of practice"
    spare = "reviews and missed days" + ", and days to sit the rehearsal and to sit it again" * bool(
        path.rehearsal_from
    )
    return f"you have {have}, and it takes {practice}. Allowing for {spare}, {daily}."
