"""The plan to a trip. The day and the minutes are as they were typed, and one that is None is the saved one."""

import time
from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.user import current_settings, save_settings, settings_with_minutes
from trainer.coach.advice import advice
from trainer.coach.learner import Learner
from trainer.coach.plan import Plan, PlanDay
from trainer.errors import InputError
from trainer.options import Goal
from trainer.practice.catalogue.listing import Listed
from trainer.practice.lessons.trials import TRIAL_LESSONS
from trainer.progress import Progress
from trainer.text.dates import parse_coming_day

_MOST_NAMED = 8


class Stretch(NamedTuple):
    """Days in a row that have the same lessons. With no lessons, `words` says what to do instead."""

    when: str
    lessons: list[tuple[str, str]]  # Each one's id and title.
    words: str


class Schedule(NamedTuple):
    fits: bool
    advice: str
    stretches: list[Stretch]
    skipped: str
    on_saving: str  # How that would change the goal, or "".
    has_ways: bool  # Whether the bankroll or the table is what stands in the way.


class PlanForm(NamedTuple):
    trip: str
    minutes: str
    game: str


@page_call(Access.ALWAYS)
def saved_plan() -> PlanForm:
    """A trip that is over is left out."""
    settings = current_settings()
    trip = str(settings.trip) if settings.trip and settings.trip >= date.today() else ""
    return PlanForm(trip, str(settings.daily_minutes), settings.describe())


@page_call(Access.ALWAYS)
def plan(trip: str, minutes: str | None = None, progress: Progress | None = None) -> Schedule | None:
    """An empty `trip` has none."""
    made = _plan(trip, minutes, progress)
    return _schedule(made, list(made.days())) if made.trip else None


@page_call(Access.ALWAYS)
def save_plan(trip: str | None = None, minutes: str | None = None, progress: Progress | None = None) -> str:
    """Give only what the user edited, so as not to undo another program's change. Says what became of the goal."""
    made = _plan(trip, minutes, progress)
    changes: dict[str, Any] = {} if trip is None else {"trip": made.trip}
    changes |= {} if minutes is None else {"daily_minutes": made.daily_minutes}
    save_settings(**changes, **(made.changes if made.trip else {}))
    return f"Your goal is now to {made.path.goal.words.lower()}." if made.trip and made.changes else ""


def plan_with_document(
    trip: str | None, minutes: str | None, progress: Progress | None = None
) -> tuple[Schedule, dict[str, Any]]:
    """There must be a trip."""
    if not (made := _plan(trip, minutes, progress)).trip:
        raise InputError("give the day of your trip, as in --by 2027-03-14 or --by 30d")
    days = list(made.days())
    return _schedule(made, days), {
        "goal": made.learner.settings.goal,
        "aims_at": made.path.goal,
        "days": [{"date": str(day.date), "lessons": [lesson.id for lesson in day.lessons]} for day in days],
        "fits": made.fits,
        "advice": advice(made),
        "skipped": [lesson.id for lesson in _skipped(made, days)],
    }


def _plan(trip: str | None, minutes: str | None, progress: Progress | None) -> Plan:
    daily_minutes = settings_with_minutes(minutes).daily_minutes
    learner = Learner(current_settings(), time.time(), progress)
    day = learner.trip if trip is None else parse_coming_day(trip) if trip.strip() else None
    return Plan(learner, day, daily_minutes)


def _skipped(made: Plan, days: list[PlanDay]) -> list[Listed]:
    reached = {*TRIAL_LESSONS, *(lesson.id for day in days for lesson in day.lessons)}
    return [
        each.lesson
        for each in made.learner.course
        if each.lesson.stage and not (each.passed or each.lesson.id in reached)
    ]


def _schedule(made: Plan, days: list[PlanDay]) -> Schedule:
    stretches = []
    for lessons, run in groupby(
        days, lambda day: list(zip((each.id for each in day.lessons), day.titles, strict=True))
    ):
        first, *rest = (f"{day.date:%a %d %b}" for day in run)
        when, titles = f"{first} to {rest[-1]}" if rest else first, "; ".join(title for _, title in lessons)
        stretches.append(Stretch(when, lessons, titles or "Today's reviews"))
    on_saving = ""
    if made.changes:
        on_saving = "Saving this plan makes counting your goal again."
        if made.path.goal is Goal.BASIC:
            on_saving = "Saving this plan makes basic strategy your goal for now, for the trip and “Am I ready?” too."
    left_out = _skipped(made, days)
    skipped = "; ".join(lesson.title for lesson in left_out[:_MOST_NAMED])
    skipped += f"; and {len(left_out) - _MOST_NAMED} more" * (len(left_out) > _MOST_NAMED)
    has_ways = made.path.goal is not made.wanted.goal and bool(made.learner.stakes)
    return Schedule(made.fits, advice(made), stretches, skipped, on_saving, has_ways)
