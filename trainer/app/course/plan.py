"""The plan to a trip. The day and the minutes are as they were typed, and one that is None is the saved one."""

from datetime import date
from itertools import groupby
from typing import Any, NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.user import current_settings, save_settings
from trainer.coach.course import read_course
from trainer.coach.plan import TripPlan, make_plan
from trainer.errors import InputError
from trainer.text.dates import parse_coming_day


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


class PlanForm(NamedTuple):
    trip: str
    minutes: str
    game: str


@page_call(Access.ALWAYS)
def saved_plan() -> PlanForm:
    """A trip that is over is left out."""
    settings = current_settings()
    trip = str(settings.trip) if settings.trip and settings.trip >= date.today() else ""
    return PlanForm(trip, str(settings.daily_minutes), settings.game().describe())


@page_call(Access.ALWAYS)
def plan(trip: str, minutes: str | None = None) -> Schedule | None:
    """An empty `trip` has none."""
    settings = current_settings().changed(**_changes(trip, minutes))
    if not settings.trip:
        return None
    return _schedule(make_plan(read_course(settings, at_once=True)[0], settings, settings.trip, date.today()))


@page_call(Access.ALWAYS)
def save_plan(trip: str | None = None, minutes: str | None = None) -> None:
    """Give only what the user edited, so as not to undo another program's change."""
    plan(trip or "", minutes)  # Refuses a day that cannot be planned for.
    if changes := _changes(trip, minutes):
        save_settings(**changes)


def plan_with_document(trip: str | None, minutes: str | None) -> tuple[Schedule, dict[str, Any]]:
    """There must be a trip. Passes at other games are compared first, however long that takes."""
    settings = current_settings().changed(**_changes(trip, minutes))
    if not settings.trip:
        raise InputError("give the day of your trip, as in --by 2027-03-14 or --by 30d")
    made = make_plan(read_course(settings)[0], settings, settings.trip, date.today())
    days = [{"date": str(day.date), "lessons": [lesson.id for lesson in day.lessons]} for day in made.days]
    skipped = [lesson.id for lesson in made.skipped]
    return _schedule(made), {"days": days, "fits": made.fits, "advice": made.advice, "skipped": skipped}


def _changes(trip: str | None, minutes: str | None) -> dict[str, Any]:
    changes: dict[str, Any] = {} if minutes is None else {"daily_minutes": minutes}
    if trip is not None:
        changes["trip"] = parse_coming_day(trip) if trip.strip() else None
    return changes


def _schedule(made: TripPlan) -> Schedule:
    stretches = []
    for lessons, run in groupby(made.days, lambda day: day.lessons):
        first, *rest = (f"{day.date:%a %d %b}" for day in run)
        when, titles = f"{first} to {rest[-1]}" if rest else first, ", ".join(each.title for each in lessons)
        stretches.append(Stretch(when, [(each.id, each.title) for each in lessons], titles or "Today's reviews"))
    return Schedule(made.fits, made.advice, stretches, ", ".join(lesson.title for lesson in made.skipped))
