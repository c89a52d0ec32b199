"""Home: the course by stage, with what is passed and what comes next. Start-up imports this, so it must stay light."""

from datetime import date
from itertools import groupby
from typing import NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.output import Tone, Words
from trainer.app.user import current_settings
from trainer.coach.course import FREE_PLAY, Standing, changed_answers, read_course
from trainer.coach.plan import current_plan, next_lessons
from trainer.options import STAGES, stage_name
from trainer.settings.assumptions import describe_assumed
from trainer.settings.saved_games import game_in_use
from trainer.storage.folders import DEFAULT_PROFILE, profile_name


class CourseLesson(NamedTuple):
    id: str
    title: str
    description: str
    terms: list[str]
    passed: bool
    passed_elsewhere: bool
    score: str  # Of the best session, which `best` describes.
    best: Words | None
    notes: list[str]  # On a pass that was earned under other conditions.


class CourseStage(NamedTuple):
    name: str
    number: int | None  # The user's own stages have none.
    tally: str
    lessons: list[CourseLesson]


class Home(NamedTuple):
    welcomed: bool
    profile: str  # Empty for the default one.
    game: str
    game_name: str
    assumed: str
    minutes: int
    trip: str  # This and `planned` are empty with no plan.
    planned: str
    share_passed: float
    tally: list[str]
    next: CourseLesson | None
    free_play: str  # The lesson's id.
    changes: int  # Answers that differ from the games at which lessons were passed.
    stages: list[CourseStage]
    problems: list[str]


@page_call(Access.ALWAYS)
def home(at_once: bool = False) -> Home:
    """Comparing passes at other games with this one may take solving. `at_once` leaves that undone."""
    settings, today = current_settings(), date.today()
    course, problems = read_course(settings, at_once=at_once)
    lessons = {each.lesson.id: _lesson(each) for each in course if each.lesson.id != FREE_PLAY}
    stages = groupby((each.lesson for each in course if each.lesson.id in lessons), lambda lesson: lesson.stage)
    staged = [each for each in course if each.lesson.stage and each.lesson.id in lessons]
    passed = sum(each.passed for each in staged)
    tally = [f"{passed} of {len(staged)} lessons passed"]
    if elsewhere := sum(bool(each.elsewhere) and not each.passed for each in staged):
        tally.append(f"and {elsewhere} at another game")
    plan = current_plan(course, settings, today)
    return Home(
        welcomed=settings.welcomed,
        profile="" if profile_name() == DEFAULT_PROFILE else profile_name(),
        game=settings.describe(),
        game_name=game_in_use(settings),
        assumed=describe_assumed(settings),
        minutes=settings.daily_minutes,
        trip=f"{settings.trip:%d %b}" if plan else "",
        planned=f"Today: {', '.join(each.title for each in plan.days[0].lessons) or 'reviews'}." if plan else "",
        share_passed=passed / max(len(staged), 1),
        tally=tally,
        next=next((lessons[each.id] for each in next_lessons(course, settings, today) if each.id in lessons), None),
        free_play=FREE_PLAY,
        changes=len({item for each in changed_answers(course).values() for _, item in each if item}),
        stages=[_stage(stage, [lessons[each.id] for each in run]) for stage, run in stages],
        problems=problems,
    )


def _stage(stage: str | None, lessons: list[CourseLesson]) -> CourseStage:
    name, number = stage_name(stage) if stage else "More lessons", STAGES.index(stage) + 1 if stage in STAGES else None
    return CourseStage(name, number, f"{sum(lesson.passed for lesson in lessons)}/{len(lessons)}", lessons)


def _lesson(standing: Standing) -> CourseLesson:
    lesson, best, notes = standing.lesson, standing.best, []
    if standing.earlier_pass:
        notes.append(f"Passed on {standing.earlier_pass.started:%d %b %Y}, before it was made harder.")
    if standing.elsewhere:
        verdict = "Its answers are the same here." if standing.passed else "Some of its answers differ here."
        notes.append(f"Passed at {standing.elsewhere.game}. {verdict}")
    return CourseLesson(
        id=lesson.id,
        title=lesson.title,
        description=lesson.description,
        terms=lesson.terms,
        passed=standing.passed,
        passed_elsewhere=bool(standing.elsewhere),
        score=f"{best.score:.0%}" if best else "",
        best=Words(f"Best: {best.describe_score()}", Tone.GOOD if best.passed else Tone.CHIEF) if best else None,
        notes=notes,
    )
