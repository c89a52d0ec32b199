"""The one thing to do next, and any other road that is worth a mention."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.coach.checklist import Unmet
from trainer.coach.learner import LONG_BREAK, Learner
from trainer.coach.path import is_held_back_by_rehearsal
from trainer.coach.plan import Plan
from trainer.options import Goal
from trainer.practice.lessons.trials import COSTLIEST_CELLS, REHEARSALS, TRIALS
from trainer.text.spellings import counted

_DAYS_TO_ASK_AGAIN = 3  # After a verdict that was not "ready".
_DAYS_TO_CONFIRM = 7  # After one that was, so that a slide shows while there is still time before the trip.
# A standard is stuck once it has had so many days, and so many minutes of drills or at the table, and is still missed.
_STUCK_DAYS, _STUCK_MINUTES, _STUCK_AT_THE_TABLE, _STUCK_REHEARSALS = 7, 60, 180, 3
_FRESH_COUNT = dict.fromkeys(("ramp", "indices", "ace_side_count", "wong_out", "back_count"))


class Action(StrEnum):
    TODAY = "today"
    LESSON = "lesson"
    PLAN = "plan"
    WAYS = "ways"
    ASSUMED = "assumed"
    REPORT = "report"
    CHANGE = "change"  # Of the settings.


class Step(NamedTuple):
    action: Action
    title: str
    words: str
    lesson: str = ""
    changes: Mapping[str, Any] = {}


def next_step(plan: Plan) -> Step:
    return _decision(plan) or _last_step(plan) or _today(plan)


def _decision(plan: Plan) -> Step | None:
    """Where the goal that is set is not the one to aim at."""
    learner = plan.learner
    if not (plan.changes and learner.is_whole):  # What is yet to be worked out may stand in counting's way.
        return None
    if plan.path.goal is Goal.COUNT:
        why = "There is now time for it before your trip." if plan.trip else "Nothing stands in its way now."
        return Step(Action.CHANGE, "Go back to counting", f"{why} This makes it your goal again.", changes=plan.changes)
    if learner.stakes:
        return _ways(learner.stakes)
    words = f"Counting will not be ready by {plan.trip:%d %b}. Give it more minutes a day, or bet flat on this trip."
    return Step(Action.PLAN, "Change your plan", words)


def _ways(why: str) -> Step:
    return Step(Action.WAYS, "What your bankroll can do", f"{why} See what would work, and choose.")


def _last_step(plan: Plan) -> Step | None:
    """Once the practice is done."""
    learner, goal = plan.learner, plan.path.goal
    checklist, verdict, trial = learner.checklist(goal), learner.verdict(goal), TRIALS[goal]
    if not checklist or any(each.lesson not in ("", trial.rehearsal) for each in checklist.unmet):
        return None
    if any(not each.lesson for each in checklist.unmet):
        words = "Some of it is still assumed, and a rehearsal counts only for the table that you will really play at."
        return Step(Action.ASSUMED, "Confirm your table", words)
    if plan.is_rehearsal_due and (rehearsal := learner.standings.get(trial.rehearsal)):
        why = "Your pass will lapse before your trip." if checklist.until else "You have met every other standard."
        if is_held_back_by_rehearsal(goal, learner):
            why = "Your verdict still rests on your last rehearsal. Another can show how you have improved."
        words = f"{why} Set aside {trial.rehearsal_length} in which you will not be disturbed."
        return Step(Action.LESSON, rehearsal.lesson.title, words, trial.rehearsal)
    if checklist.unmet:
        return None
    if verdict and verdict.wants_money:
        return _ways("Your play has passed, but these bets are not safe on your bankroll.")
    age = (learner.today - verdict.day).days if verdict else 0
    is_stale = age >= _DAYS_TO_ASK_AGAIN if verdict and not verdict.is_ready else plan.trip and age >= _DAYS_TO_CONFIRM
    if not verdict or (age and plan.is_last_day) or is_stale:
        return Step(Action.REPORT, "See your verdict", "You have met every standard. “Am I ready?” has the last word.")
    return None


def _today(plan: Plan) -> Step:
    learner = plan.learner
    coming = plan.coming()
    words = f"Next up: {coming}." if coming else "A review of what you have learnt."
    if not learner.are_passes_compared:
        words = "Checking which of your passes hold at this game…"
    if learner.days_away >= LONG_BREAK:
        return Step(Action.TODAY, "Today's practice", f"Welcome back. There is no backlog, only a warm-up. {words}")
    if plan.is_day_done:
        if plan.is_last_day and (task := plan.path.last_sitting):
            words = "“Am I ready?” wants to see one more good sitting at the table, and your trip cannot wait."
            return Step(Action.LESSON, "One more table before your trip", words, task.lesson.id)
        done = f"You have done your {counted(plan.daily_minutes, 'minute')} for today, so this is a bonus."
        return Step(Action.TODAY, "More practice", f"{done} {words}")
    return Step(Action.TODAY, "Today's practice", words)


def other_road(plan: Plan) -> Step | None:
    """A change of goal or of method that the user may want. Nothing waits for it."""
    learner, goal = plan.learner, plan.path.goal
    if plan.changes or not (checklist := learner.checklist(goal)):
        return None
    if goal is Goal.COUNT:
        return next((_way_round(each) for each in checklist.unmet if _is_stuck(each, learner)), None)
    verdict = learner.verdict(goal)
    if verdict and verdict.is_ready and learner.wanted is Goal.BASIC and not plan.trip:
        words = (
            "You know the chart, which is the first part of counting. The rest can turn a small loss into a small win."
        )
        return Step(Action.CHANGE, "Go on to counting", words, changes={"goal": Goal.COUNT})
    return None


def _is_stuck(standard: Unmet, learner: Learner) -> bool:
    if not (standard.is_missed and standard.lesson in learner.standings):
        return False
    first_table = next((each.day for each in learner.sittings if each.table_time_for is Goal.COUNT), learner.today)
    names = standard.lesson, *([COSTLIEST_CELLS] if standard.keys else ())
    sat = [each for name in names for each in learner.by_lesson[name] if each.day >= first_table]
    sat = [each for each in sat if (learner.today - each.day).days < 28]
    if standard.lesson in REHEARSALS:
        return sum(not each.passed for each in sat) >= _STUCK_REHEARSALS
    minutes = _STUCK_AT_THE_TABLE if learner.standings[standard.lesson].lesson.drill == "table" else _STUCK_MINUTES
    return len({each.day for each in sat}) >= _STUCK_DAYS and sum(each.minutes for each in sat) >= minutes


def _way_round(standard: Unmet) -> Step:
    slow = f"“{standard.name}” is slow to come."
    if standard.name in ("True count", "Deck estimates"):
        words = (
            f"{slow} KO is a count with no division and no deck estimates. It has its own ramp and indices to learn."
        )
        return Step(Action.CHANGE, "Count with KO instead", words, changes=_FRESH_COUNT | {"system": "ko"})
    if standard.name == "Index plays":
        words = f"{slow} You can count with insurance as your only index. That wins less."
        return Step(Action.CHANGE, "Do without index plays", words, changes={"top_indices": "0"})
    words = (
        f"{slow} Until it does, flat bets by the chart lose less than counting badly. You can come back at any time."
    )
    return Step(Action.CHANGE, "Make basic strategy your goal", words, changes={"goal": Goal.BASIC})
