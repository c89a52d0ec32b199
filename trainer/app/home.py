"""The home screen, the plan for a trip and the glossary."""

from contextlib import suppress
from datetime import date
from itertools import groupby

from trainer.app.calls import Access, Caller, page_call
from trainer.app.documents import Document
from trainer.coach.course import FREE_PLAY, Standing, changed_answers, read_course
from trainer.coach.dashboard import read_days
from trainer.coach.plan import TripPlan, make_plan, next_lessons
from trainer.errors import StorageError
from trainer.history.filters import EVERYTHING
from trainer.history.trends import streaks
from trainer.practice.catalogue.listing import Listed
from trainer.practice.lessons.glossary import matching
from trainer.settings.assumptions import describe_assumed
from trainer.settings.model import STAGES, stage_name
from trainer.settings.saving import change_settings, load_settings
from trainer.storage.folders import DEFAULT_PROFILE, profile_name
from trainer.text.dates import parse_coming_day


@page_call(Access.ALWAYS)
def course(_: Caller, at_once: bool = True) -> Document:
    """Unless `is_complete`, some passes at other games are still to be compared, by a call that is not `at_once`."""
    settings, today = load_settings(), date.today()
    standings, problems = read_course(settings, at_once=at_once)
    standings = [each for each in standings if each.lesson.id != FREE_PLAY]
    upcoming = next(iter(next_lessons(standings, settings, today)), None)
    staged = [each for each in standings if each.lesson.stage]
    stages = groupby(standings, lambda each: _stage_heading(each.lesson.stage))
    streak = 0
    with suppress(StorageError):  # It is among the problems already.
        streak = streaks(read_days(EVERYTHING), today).current
    return {
        "welcomed": settings.welcomed,
        "profile": "" if profile_name() == DEFAULT_PROFILE else profile_name(),
        "game": settings.describe(),
        "assumed": describe_assumed(settings),
        "minutes": settings.daily_minutes,
        "trip": f"{settings.trip:%d %b}" if settings.trip and settings.trip >= today else "",
        "streak": streak,
        "passed": sum(each.passed for each in staged),
        "lessons": len(staged),
        "next": _lesson(upcoming) if upcoming else None,
        "changes": len({item for each in changed_answers(standings).values() for _, item in each if item}),
        "stages": [{"name": name, "lessons": list(map(_standing, lessons))} for name, lessons in stages],
        "problems": problems,
        "is_complete": all(each.elsewhere.changes is not None for each in standings if each.elsewhere),
    }


def _stage_heading(stage: str | None) -> str:
    """Numbered, since the page sets the stages in columns."""
    if not stage:
        return "More lessons"
    return f"{STAGES.index(stage) + 1}. {stage_name(stage)}" if stage in STAGES else stage_name(stage)


def _lesson(lesson: Listed) -> Document:
    return {"id": lesson.id, "title": lesson.title, "description": lesson.description}


def _standing(standing: Standing) -> Document:
    return _lesson(standing.lesson) | {
        "passed": standing.passed,
        "best": f"{standing.best.score:.0%}" if standing.best else "",
        "elsewhere": f"Passed at {standing.elsewhere.game}." if standing.elsewhere else "",
    }


@page_call(Access.ALWAYS)
def plan(_: Caller, trip: str | None = None, minutes: str | None = None, save: bool = False) -> Document:
    """What is not given is taken from the settings. An empty `trip` is no trip."""
    changes: Document = {} if minutes is None else {"daily_minutes": minutes}
    if trip is not None:
        changes["trip"] = parse_coming_day(trip) if trip.strip() else None
    settings, today = load_settings().changed(**changes), date.today()
    day = settings.trip if trip or (settings.trip and settings.trip >= today) else None
    made = make_plan(read_course(settings, at_once=True)[0], settings, day, today) if day else None
    if save:
        change_settings(**changes)
    return {"trip": str(day or ""), "minutes": str(settings.daily_minutes), "plan": _plan(made) if made else None}


def _plan(made: TripPlan) -> Document:
    stretches = []
    for lessons, run in groupby(made.days, lambda day: day.lessons):
        days = [f"{day.date:%a %d %b}" for day in run]
        when = f"{days[0]} to {days[-1]}" if len(days) > 1 else days[0]
        stretches.append({"when": when, "lessons": list(map(_lesson, lessons))})
    skipped = [lesson.title for lesson in made.skipped]
    return {"fits": made.fits, "advice": made.advice, "stretches": stretches, "skipped": skipped}


@page_call()
def glossary(_: Caller, words: str = "") -> list[Document]:
    return [{"term": entry.term, "meaning": entry.meaning} for entry in matching(words)]
