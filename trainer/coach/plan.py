"""A plan to the day of a trip. It is made afresh each time from what is still to pass, so it follows progress."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from trainer.coach.course import Standing, is_skipped, lessons_ahead
from trainer.errors import InputError
from trainer.practice.catalogue.listing import Listed
from trainer.settings.model import Settings
from trainer.text.spellings import counted, format_money

MOST_DAYS = 730
_REVIEW_SHARE = 0.2  # Of each day, kept for what has been learnt already.
_MOST_SAVED = 0.75  # Of a lesson's time, by a near miss or by a pass in another game.
_GUESSING = 0.5  # A score that shows no progress.
_FIRST, _CORE, _EXTRA = "first", "core", "extra"
# For the days that are left once everything is passed.
_UPKEEP = {True: "fifty-rounds", False: "whole-chart"}


class PlanDay(NamedTuple):
    date: date
    lessons: list[Listed]


@dataclass(frozen=True)
class TripPlan:
    """`fits` says whether there is time to learn to count. `lessons` are those to master, the most valuable first."""

    days: list[PlanDay]
    lessons: list[Listed]
    skipped: list[Listed]
    fits: bool
    advice: str


def _minutes_left(standing: Standing, settings: Settings) -> float:
    progress = max((standing.best.score - _GUESSING) / (1 - _GUESSING), 0) if standing.best else 0
    if standing.elsewhere or is_skipped(standing.lesson, settings):
        progress = 1
    return standing.lesson.minutes * (1 - _MOST_SAVED * progress)


def make_plan(course: Sequence[Standing], settings: Settings, trip: date, today: date) -> TripPlan:
    """There is practice from today until the day before the trip, or today alone if the trip is today."""
    if not 0 <= (trip - today).days <= MOST_DAYS:
        raise InputError(f"the trip must be between today and {MOST_DAYS} days from now, and {trip} is not")
    days, daily = max((trip - today).days, 1), settings.daily_minutes * (1 - _REVIEW_SHARE)
    left = {each.lesson.id: _minutes_left(each, settings) for each in course if each.lesson.stage and not each.passed}
    ahead = lessons_ahead(course, settings)
    first, core, extra = ([each for each in ahead if each.priority == level] for level in (_FIRST, _CORE, _EXTRA))
    needed = sum(left[lesson.id] for lesson in first + core)
    fits = needed <= days * daily
    chosen, spare = first + core if fits else first, days * daily - needed
    for lesson in extra if fits else ():
        if left[lesson.id] <= spare:
            chosen.append(lesson)
            spare -= left[lesson.id]

    by_day: list[list[Listed]] = [[] for _ in range(days)]
    clock, reached = 0.0, []
    for lesson in chosen:
        start, clock = clock, clock + left[lesson.id]
        if start < days * daily:
            reached.append(lesson)
            for day in range(int(start // daily), min(math.ceil(clock / daily), days)):
                by_day[day].append(lesson)
    upkeep = [each.lesson for each in course if each.lesson.id == _UPKEEP[fits]]
    return TripPlan(
        days=[PlanDay(today + timedelta(day), lessons or upkeep) for day, lessons in enumerate(by_day)],
        lessons=reached,
        skipped=[lesson for lesson in ahead if lesson not in reached],
        fits=fits,
        advice=_advice(needed, days, settings, fits=fits, is_short_of_the_basics=not fits and clock > days * daily),
    )


def _advice(needed: float, days: int, settings: Settings, *, fits: bool, is_short_of_the_basics: bool) -> str:
    needed /= 1 - _REVIEW_SHARE
    length = counted(round(needed), "minute") if needed < 90 else counted(round(needed / 60), "hour")
    have = f"{counted(days, 'day')} of {settings.daily_minutes} minutes"
    if fits:
        return (
            f"There is time: {have}, and about {length} of lessons left that counting needs. That is a rough "
            "figure, and finishing the plan does not make you ready. Raise your bets only once “Am I ready?” agrees."
        )
    minimum = format_money(settings.game().limits.minimum)
    words = (
        f"There is too little time to count well: you have {have}, and it takes about {length}, which is "
        f"{math.ceil(needed / days)} minutes a day. Counting badly loses more than not counting. Aim at perfect basic "
        f"strategy, and bet the minimum of {minimum} on every hand; expect a small loss on average."
    )
    card = " Even that is a squeeze, so print your chart and take it: most casinos allow one at the table."
    return words + card if is_short_of_the_basics else words


def current_plan(course: Sequence[Standing], settings: Settings, today: date) -> TripPlan | None:
    """None unless the user has saved a trip that is still to come."""
    if settings.trip and 0 <= (settings.trip - today).days <= MOST_DAYS:
        return make_plan(course, settings, settings.trip, today)
    return None


def next_lessons(course: Sequence[Standing], settings: Settings, today: date) -> list[Listed]:
    """By the plan if there is one, and otherwise in the order of the course."""
    plan = current_plan(course, settings, today)
    return plan.lessons if plan else lessons_ahead(course, settings)
