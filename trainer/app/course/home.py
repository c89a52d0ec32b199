"""Home: the one next step, the goal and the distance to it, and the course by stage. Start-up imports it."""

import time
from itertools import groupby
from typing import NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.output import Tone, Words
from trainer.app.user import current_settings, save_settings
from trainer.coach.advice import distance, forecast, share_done
from trainer.coach.course import FREE_PLAY, RUSH_LESSON, Standing, changed_answers
from trainer.coach.learner import Learner
from trainer.coach.plan import Plan
from trainer.coach.steps import Action as Action
from trainer.coach.steps import Step, next_step, other_road
from trainer.errors import InputError
from trainer.options import STAGES, Goal, stage_name
from trainer.practice.lessons.trials import TRIALS
from trainer.progress import Progress
from trainer.settings.assumptions import describe_assumed
from trainer.settings.saved_games import game_in_use, list_games
from trainer.storage.folders import DEFAULT_PROFILE, profile_name
from trainer.text.spellings import parse_name


class CourseLesson(NamedTuple):
    id: str
    title: str
    description: str
    terms: list[str]
    passed: bool
    passed_elsewhere: bool
    is_next: bool
    score: str  # Of the best session, which `best` describes.
    best: Words | None
    notes: list[str]  # On a pass that was earned under other conditions, or a lesson that the goal can do without.


class CourseStage(NamedTuple):
    """It `is_done` once the goal needs no more of it. While it is not, its check comes first among its lessons."""

    name: str
    number: int | None  # The user's own stages have none.
    tally: str
    is_done: bool
    is_in_hand: bool
    about: str
    lessons: list[CourseLesson]


class HomeStep(NamedTuple):
    """`action` names the screen to open, or says to start Today or the `lesson`, or to call `take_step`."""

    action: Action
    title: str
    words: str
    lesson: str
    length: str


class Home(NamedTuple):
    welcomed: bool
    profile: str  # Empty for the default one.
    game: str
    game_name: str
    other_games: list[str]  # The saved ones at which a lesson can be played.
    assumed: str
    minutes: int
    trip: str  # Empty with no plan.
    goal: str
    goals: dict[str, str]  # The words for each.
    distance: str  # This and `forecast` are empty while they are being worked out.
    forecast: str
    share_done: float
    step: HomeStep
    other_road: HomeStep | None
    free_play: str  # The lesson's id.
    rush: CourseLesson | None
    changes: int  # Answers that differ from the games at which lessons were passed.
    stages: list[CourseStage]
    problems: list[str]


@page_call(Access.ALWAYS)
def home(at_once: bool = False, progress: Progress | None = None) -> Home:
    """The checklist, the stakes and passes at other games may be slow to work out. `at_once` leaves that undone."""
    return home_of(Plan.of(Learner(current_settings(), time.time(), progress, at_once=at_once)))


def home_of(plan: Plan) -> Home:
    learner, settings = plan.learner, plan.learner.settings
    step, road, far, long = next_step(plan), other_road(plan), distance(plan), forecast(plan)
    rush = learner.standings.get(RUSH_LESSON)
    return Home(
        welcomed=settings.welcomed,
        profile="" if profile_name() == DEFAULT_PROFILE else profile_name(),
        game=settings.describe(),
        game_name=game_in_use(settings),
        other_games=[game.name for game in list_games(settings) if game.settings and not game.in_use],
        assumed=describe_assumed(settings),
        minutes=settings.daily_minutes,
        trip=f"{plan.trip:%d %b}" if plan.trip else "",
        goal=settings.goal,
        goals={goal: goal.words for goal in Goal},
        distance=far if learner.is_whole else "",
        forecast=long if learner.is_whole else "",
        share_done=share_done(plan),
        step=_step(step, plan),
        other_road=road and _step(road, plan),
        free_play=FREE_PLAY,
        rush=_lesson(rush, learner, "") if rush else None,
        changes=len({item for each in changed_answers(learner.course).values() for _, item in each if item}),
        stages=_stages(plan),
        problems=learner.problems,
    )


@page_call()
def take_step(title: str) -> None:
    """Make the change that home offered under this title."""
    plan = Plan.of(Learner(current_settings(), time.time()))
    offered = [step for step in (next_step(plan), other_road(plan)) if step and step.title == title and step.changes]
    if not offered:
        raise InputError("that is no longer on offer")
    save_settings(**offered[0].changes)


@page_call()
def set_goal(goal: str) -> None:
    save_settings(goal=parse_name(goal, Goal, "goal"))


def _step(step: Step, plan: Plan) -> HomeStep:
    minutes = plan.daily_minutes if step.action is Action.TODAY else 0
    if step.lesson:
        minutes = round(plan.learner.standings[step.lesson].lesson.sitting)
    return HomeStep(step.action, step.title, step.words, step.lesson, f"{minutes} min" if minutes else "")


def _stages(plan: Plan) -> list[CourseStage]:
    learner, goal = plan.learner, plan.learner.wanted
    left, known = learner.lessons_left(goal), learner.known_stages(goal)
    # Someone who has met every standard still has the casino's manners to learn.
    left += [each for each in learner.manners_left(goal) if each not in left]
    if plan.wanted.rehearsal_from and (rehearsal := learner.standings.get(TRIALS[goal].rehearsal)):
        left.append(rehearsal.lesson)
    needed = {lesson.stage for lesson in learner.lessons_needed(goal)}
    coming = next((task.lesson for task in plan.path.tasks), None)
    listed = (each for each in learner.course if not (each.lesson.skips or each.lesson.id in (FREE_PLAY, RUSH_LESSON)))
    stages = []
    for stage, run in groupby(listed, lambda each: each.lesson.stage):
        standings, to_go = list(run), sum(lesson.stage == stage for lesson in left)
        tally = f"{sum(each.passed for each in standings)}/{len(standings)}"
        if not stage:
            about = "These are in no stage of the course."
        elif stage not in needed:
            about = "This stage is for counting, which is not your goal."
        elif to_go:
            about = f"Your goal needs {to_go} more of these."
        elif stage in known and not all(each.passed for each in standings):
            about, tally = "You have shown that you know this stage, so your course skips the rest of it.", "known"
        else:
            about = "Your goal needs no more of these."
        if to_go and stage not in known and (check := learner.check_of(stage)):
            standings.insert(0, learner.standings[check.id])
        stages.append(
            CourseStage(
                name=stage_name(stage) if stage else "More lessons",
                number=STAGES.index(stage) + 1 if stage in STAGES else None,
                tally=tally,
                is_done=stage in needed and not to_go,
                is_in_hand=any(each.lesson == coming for each in standings),
                about=about,
                lessons=[_lesson(each, learner, coming.id if coming else "") for each in standings],
            )
        )
    return stages


def _lesson(standing: Standing, learner: Learner, coming: str) -> CourseLesson:
    lesson, best, notes = standing.lesson, standing.best, []
    if standing.earlier_pass:
        notes.append(f"Passed on {standing.earlier_pass.started:%d %b %Y}, before it was made harder.")
    if standing.elsewhere:
        verdict = "Its answers are the same here." if standing.passed else "Some of its answers differ here."
        notes.append(f"Passed at {standing.elsewhere.game}. {verdict}")
    if lesson.stage and not standing.passed and learner.is_set_aside(lesson):
        notes.append("Set aside, so that it does not hold you up. Your reviews keep asking what you missed in it.")
    return CourseLesson(
        id=lesson.id,
        title=lesson.title,
        description=lesson.description,
        terms=lesson.terms,
        passed=standing.passed,
        passed_elsewhere=bool(standing.elsewhere),
        is_next=lesson.id == coming,
        score=best.brief_score if best else "",
        best=Words(f"Best: {best.describe_score()}", Tone.GOOD if best.passed else Tone.CHIEF) if best else None,
        notes=notes,
    )
