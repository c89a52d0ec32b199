"""What lies between the user and a goal: lessons to learn, standards to show, and the rehearsal."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import Any, NamedTuple

from trainer.coach.course import RUSH_LESSON
from trainer.coach.learner import Learner
from trainer.options import STAGES, Goal
from trainer.practice.catalogue.listing import Listed
from trainer.practice.lessons.trials import COSTLIEST_CELLS, PASS_DAYS, REHEARSALS, TRIALS

TURN_MINUTES = 8  # At one thing, before another has its turn.
UPKEEP_TABLE_DAYS = 3

_IN_HAND = 3  # Things that take turns.
_MOST_TURNS = 3
_WORTH_A_CHECK = 3  # Lessons left in a stage.
_LEAST_LEFT = 0.25  # Of a lesson's time, however long it has taken already.
# In minutes. Before there is a checklist: to show every standard, and to mend what that brings to light.
_TO_SHOW, _TO_MEND = {Goal.COUNT: 70, Goal.BASIC: 25}, {Goal.COUNT: 150, Goal.BASIC: 40}
_TO_MEND_ONE, _ONE_SITTING = 45, 20
_REST_DAYS = 2  # After a rehearsal that is failed.
_DAYS_TO_MEND = 6  # After one that is passed, but leaves the verdict short of "ready".
REHEARSE_AGAIN_DAYS = 14  # Before a trip that a pass will not last until.


class Purpose(Enum):
    CHECK = auto()  # Whether a stage can be skipped.
    LEARN = auto()
    SHOW = auto()
    UPKEEP = auto()


TaskKey = tuple[str, Purpose]


class Task(NamedTuple):
    """`minutes` are those that it is likely still to take. `keys` make a drill of the user's own in its place."""

    lesson: Listed
    purpose: Purpose
    minutes: float
    reason: str
    keys: Mapping[str, Any] = {}

    @property
    def key(self) -> TaskKey:
        return self.lesson.id, self.purpose

    @property
    def is_table_time(self) -> bool:
        """It can be cut to the minutes that are left, where a lesson cannot."""
        return self.lesson.drill == "table" and self.purpose in (Purpose.SHOW, Purpose.UPKEEP)

    @property
    def title(self) -> str:
        return str(self.keys.get("title", self.lesson.title))

    @property
    def most_in_a_day(self) -> float:
        """A standard is not met by sitting one drill over and over."""
        if self.purpose is Purpose.UPKEEP:
            return self.minutes
        return TURN_MINUTES if self.purpose is Purpose.SHOW and not self.is_table_time else math.inf

    @property
    def least_to_begin(self) -> float:
        """The minutes that must be left of a day."""
        return min(self.lesson.sitting / 2, 3) if self.is_table_time else self.lesson.sitting / 2


class Path(NamedTuple):
    goal: Goal
    tasks: list[Task]
    rehearsal_from: date | None  # None if no rehearsal is needed.

    @property
    def practice_minutes(self) -> float:
        return sum(task.minutes for task in self.tasks)

    @property
    def minutes(self) -> float:
        return self.practice_minutes + (TRIALS[self.goal].rehearsal_seconds / 60 if self.rehearsal_from else 0)

    @property
    def last_sitting(self) -> Task | None:
        """The task, if one sitting at a table is all that is left. There is time for that even on the day."""
        is_alone = len(self.tasks) == 1 and not self.rehearsal_from
        return self.tasks[0] if is_alone and self.tasks[0].is_table_time and self.minutes <= _ONE_SITTING else None

    @property
    def lessons_left(self) -> int:
        return sum(task.purpose is Purpose.LEARN for task in self.tasks)


def whose_turn(tasks: Sequence[Task], spent: Callable[[Task], float]) -> Task | None:
    """The plan and Today share this rule. `spent` gives a task's minutes so far that day."""
    if tasks and tasks[0].purpose is Purpose.CHECK:
        return tasks[0]

    def turns(task: Task) -> float:
        return spent(task) // TURN_MINUTES

    in_hand = [task for task in tasks if spent(task) < task.most_in_a_day][:_IN_HAND]
    task = min(in_hand, key=turns, default=None)
    # Someone who is making no headway with any of them is better off with a night's sleep than with a fourth.
    return None if task and task.purpose is Purpose.LEARN and turns(task) >= _MOST_TURNS else task


def path_to(goal: Goal, learner: Learner, trip: date | None) -> Path:
    return Path(goal, [*to_learn(goal, learner), *_to_show(goal, learner)], _rehearsal_from(goal, learner, trip))


def to_learn(goal: Goal, learner: Learner) -> list[Task]:
    tasks = [_learning(lesson, learner, "Your next lesson.") for lesson in learner.lessons_left(goal)]
    in_stage = sum(task.lesson.stage == tasks[0].lesson.stage for task in tasks)
    if in_stage >= _WORTH_A_CHECK and (check := learner.check_to_try(tasks[0].lesson)):
        tasks.insert(0, Task(check, Purpose.CHECK, check.sitting, "You may know this stage already. If so, skip it."))
    return tasks


def _learning(lesson: Listed, learner: Learner, reason: str) -> Task:
    allowed = learner.pace * lesson.minutes * (_LEAST_LEFT if learner.standings[lesson.id].elsewhere else 1)
    left = max(allowed - learner.minutes_at(lesson.id), _LEAST_LEFT * allowed, lesson.sitting)
    return Task(lesson, Purpose.LEARN, left, reason)


def _to_show(goal: Goal, learner: Learner) -> list[Task]:
    """The lessons that the report names: drills first, the one that has waited longest at their head."""
    checklist, table = learner.checklist(goal), TRIALS[goal].table
    wanted: dict[str, tuple[float, list[str], Mapping[str, Any]]] = {}
    if not checklist:
        wanted[table] = _TO_SHOW[goal] + learner.pace * _TO_MEND[goal], ["your play at a table"], {}
    for each in checklist.unmet if checklist else ():
        if each.lesson and each.lesson not in REHEARSALS:
            minutes, names, keys = wanted.get(each.lesson, (0, [], {}))
            needed = each.minutes + each.is_missed * learner.pace * _TO_MEND_ONE
            wanted[each.lesson] = max(minutes, needed), [*names, each.name.lower()], keys or each.keys
    has_a_fault = bool(checklist and any(each.is_missed and each.lesson in wanted for each in checklist.unmet))
    verdict = learner.verdict(goal)
    if verdict and not (verdict.is_ready or verdict.wants_money or is_held_back_by_rehearsal(goal, learner)):
        wanted[verdict.lesson], has_a_fault = (learner.pace * _TO_MEND_ONE, ["your costliest leak"], verdict.keys), True
    if has_a_fault:  # The report believes the table before any drill.
        wanted.setdefault(table, (TURN_MINUTES, ["your play at a table"], {}))
    tasks = [
        Task(learner.standings[name].lesson, Purpose.SHOW, minutes, f"For “Am I ready?”: {', '.join(names)}.", keys)
        for name, (minutes, names, keys) in wanted.items()
        if name in learner.standings
    ]
    last_sat = {each.lesson: place for place, each in enumerate(learner.sittings)}
    # A drill that is slow to mend must not keep the user from the table for good.
    is_table_due = UPKEEP_TABLE_DAYS < learner.days_since_table(goal) < PASS_DAYS

    def order(task: Task) -> tuple[bool, int]:
        is_table = task.lesson.drill == "table"
        return is_table != is_table_due, last_sat.get(COSTLIEST_CELLS if task.keys else task.lesson.id, -1)

    return sorted(tasks, key=order)


def is_held_back_by_rehearsal(goal: Goal, learner: Learner) -> bool:
    """The report believes a rehearsal before any shorter play. So after days of mending, only another can show it."""
    verdict, sat = learner.verdict(goal), learner.by_lesson[TRIALS[goal].rehearsal]
    if not (verdict and sat) or verdict.is_ready or verdict.wants_money:
        return False
    return (verdict.day - sat[-1].day).days >= _DAYS_TO_MEND


def _rehearsal_from(goal: Goal, learner: Learner, trip: date | None) -> date | None:
    checklist, earliest = learner.checklist(goal), learner.today
    if checklist and checklist.until and not is_held_back_by_rehearsal(goal, learner):
        if not trip or trip < checklist.until:
            return None
        earliest = max(earliest, min(trip - timedelta(REHEARSE_AGAIN_DAYS), checklist.until))
    if (sat := learner.by_lesson[TRIALS[goal].rehearsal]) and not sat[-1].passed:
        is_pressed = trip is not None and (trip - sat[-1].day).days <= 2 * _REST_DAYS
        earliest = max(earliest, sat[-1].day + timedelta(1 if is_pressed else _REST_DAYS))
    return earliest


def spare_tasks(goal: Goal, learner: Learner) -> Iterator[Task]:
    """For the time that is left once all that the goal needs is done, apart from upkeep."""
    if goal is not learner.wanted:
        later = "A start on counting. Do not bet by it yet."
        yield from (task._replace(reason=later) for task in to_learn(learner.wanted, learner))
    stages = (*STAGES[1:], "casino") if goal is Goal.COUNT else (STAGES[1], "casino")
    skipped = learner.known_stages(goal) if goal is Goal.COUNT else set()
    # Errors at a harder table than their own would count against a pass at the rehearsal.
    extras = [
        each.lesson for each in learner.course if each.lesson.priority == "extra" and each.lesson.drill != "table"
    ]
    longest = max(learner.settings.daily_minutes, TURN_MINUTES)
    for lesson in (*learner.manners_left(goal), *extras):
        is_of_use = lesson.stage in stages and lesson.stage not in skipped and lesson.sitting <= longest
        if is_of_use and learner.is_to_learn(learner.standings[lesson.id]):
            yield _learning(lesson, learner, "An extra, since there is time.")


def upkeep(goal: Goal, learner: Learner, days_since_table: int) -> tuple[list[Task], list[Task]]:
    """What comes before any spare tasks, and what comes after them."""

    def tasks(name: str, reason: str) -> list[Task]:
        found = learner.standings.get(name)
        return [Task(found.lesson, Purpose.UPKEEP, min(found.lesson.sitting, TURN_MINUTES), reason)] if found else []

    table = tasks(TRIALS[goal].table, "To stay sharp at the table.")
    rush = tasks(RUSH_LESSON, "To stay quick. Can you beat your best?")
    leak: list[Task] = []
    if verdict := learner.verdict(goal):  # "Ready" may have been by a narrow margin, which forgetting would undo.
        found = tasks(verdict.lesson, "To stay ready: your costliest leak.")
        leak = [task._replace(keys=verdict.keys) for task in found if task.lesson.drill != "table"]
    return ([*leak, *table], rush) if days_since_table >= UPKEEP_TABLE_DAYS else (leak, [*rush, *table])
