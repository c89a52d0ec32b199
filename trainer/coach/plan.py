"""The plan: which goal to aim at, and what to practise on each day. It is made afresh each time, from the learner."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Any, NamedTuple

from trainer.coach.learner import LONG_BREAK, Learner
from trainer.coach.path import (
    REHEARSE_AGAIN_DAYS,
    TURN_MINUTES,
    Path,
    Task,
    TaskKey,
    path_to,
    spare_tasks,
    upkeep,
    whose_turn,
)
from trainer.errors import InputError
from trainer.options import MOST_DAILY_MINUTES, Goal
from trainer.practice.catalogue.listing import Listed
from trainer.practice.lessons.trials import PASS_DAYS, TRIALS

MOST_DAYS = 730
REVIEW_SHARE, _AFTER_A_BREAK = 1 / 5, 1 / 3  # Of a day, for what has been learnt already.
# Time to spare, as a multiple of what is likely. Going back to counting takes more, so that the aim does not waver.
_MARGIN, _MARGIN_TO_RETURN = 1.25, 1.5
_DAYS_TO_SIT_AGAIN = 2
_A_WHOLE_DAY = 0.75  # Of its minutes, since Today may end a little early.


class PlanDay(NamedTuple):
    """Each task has that day's minutes. A day for the rehearsal has nothing else."""

    date: date
    tasks: list[Task]
    rehearsal: Listed | None = None

    @property
    def titles(self) -> list[str]:
        return [self.rehearsal.title] if self.rehearsal else [task.title for task in self.tasks]

    @property
    def lessons(self) -> list[Listed]:
        return [self.rehearsal] if self.rehearsal else [task.lesson for task in self.tasks]


@dataclass(frozen=True)
class Plan:
    """With no `trip` there is no hurry, and it only says what comes next."""

    learner: Learner
    trip: date | None
    daily_minutes: int

    def __post_init__(self) -> None:
        if self.trip and not 0 <= (self.trip - self.learner.today).days <= MOST_DAYS:
            raise InputError(f"the trip must be between today and {MOST_DAYS} days from now, and {self.trip} is not")

    @classmethod
    def of(cls, learner: Learner) -> "Plan":
        """The one that is saved."""
        trip = learner.trip if learner.trip and (learner.trip - learner.today).days <= MOST_DAYS else None
        return cls(learner, trip, learner.settings.daily_minutes)

    # The aim

    def path_to(self, goal: Goal) -> Path:
        return path_to(goal, self.learner, self.trip)

    @cached_property
    def wanted(self) -> Path:
        return self.path_to(self.learner.wanted)

    @cached_property
    def path(self) -> Path:
        """To basic strategy instead, if counting is wanted and there is not the time or the money for it."""
        if self.wanted.goal is Goal.BASIC or (self.has_time_for(self.wanted) and not self.learner.stakes):
            return self.wanted
        return self.path_to(Goal.BASIC)

    @property
    def fits(self) -> bool:
        """Whether the user's goal, as it is set, is likely to be reached by the day."""
        return self.path.goal is self.learner.settings.goal and self.has_time_for(self.path)

    @property
    def changes(self) -> dict[str, Any]:
        """The settings that make its aim the user's goal, so that the trip and the report follow it too."""
        if self.path.goal is self.learner.settings.goal:
            return {}
        return {"goal": self.path.goal, "counts_later": self.path.goal is Goal.BASIC or None}

    @property
    def days_left(self) -> int:
        """For practice: until the day before the trip, or today alone if the trip is today."""
        return max((self.trip - self.learner.today).days, 1) if self.trip else 1

    @property
    def is_last_day(self) -> bool:
        """Whether the trip is today or tomorrow."""
        return self.trip is not None and (self.trip - self.learner.today).days <= 1

    @property
    def is_day_done(self) -> bool:
        return self.learner.minutes_today >= _A_WHOLE_DAY * self.daily_minutes

    def days_for(self, path: Path, daily_minutes: int, margin: float = 1) -> float:
        a_day = daily_minutes * (1 - REVIEW_SHARE) * self.learner.attendance
        return margin * path.practice_minutes / a_day + bool(path.rehearsal_from)

    def has_time_for(self, path: Path, daily_minutes: int | None = None) -> bool:
        if not self.trip or not path.minutes or path.last_sitting or self._may_yet_mend(path):
            return True
        minutes, is_a_return = daily_minutes or self.daily_minutes, path.goal is not self.learner.settings.goal
        margin = _MARGIN_TO_RETURN if is_a_return and path.goal is Goal.COUNT else _MARGIN
        spare_days = _DAYS_TO_SIT_AGAIN * min(path.practice_minutes / 120, 1) if path.rehearsal_from else 0
        # So that the verdict does not swing with the time of day, what is done already comes off today.
        used = min(self.learner.minutes_today / self.learner.settings.daily_minutes, 1) if path.tasks else 0
        return self.days_for(path, minutes, margin) + spare_days <= self.days_left - used

    def _may_yet_mend(self, path: Path) -> bool:
        """A standard that slips after "ready" is often bad luck, which a table or two clears. So it has until the eve.

        A real slide lapses the pass.
        """
        is_too_late = self.trip == self.learner.today or (self.is_last_day and self.is_day_done)
        if is_too_late or path.rehearsal_from or path.goal is not self.learner.settings.goal:
            return False
        verdict = self.learner.verdict_on_pass(path.goal)
        return bool(verdict and verdict.is_ready)

    def minutes_a_day_for(self, path: Path) -> int | None:
        """The fewest that would do. None if no length of day would."""
        return next((each for each in range(1, MOST_DAILY_MINUTES + 1) if self.has_time_for(path, each)), None)

    # The days

    @property
    def review_share(self) -> float:
        """Today's."""
        return _AFTER_A_BREAK if self.learner.days_away >= LONG_BREAK else REVIEW_SHARE

    @cached_property
    def _spare(self) -> list[Task]:
        needed = {task.lesson.id for task in self.path.tasks}
        spare = {task.lesson.id: task for task in spare_tasks(self.path.goal, self.learner)}
        return [task for name, task in spare.items() if name not in needed]

    def next_task(
        self, spent: Mapping[str, float], done: set[TaskKey], days_since_table: int | None = None
    ) -> Task | None:
        """`spent` has the day's minutes so far, by lesson. Those that are `done` need no more."""
        goal = self.path.goal
        tasks = [task for task in self.path.tasks if task.key not in done]
        if all(spent.get(task.lesson.id, 0) >= task.most_in_a_day for task in tasks):
            since = self.learner.days_since_table(goal) if days_since_table is None else days_since_table
            before, after = upkeep(goal, self.learner, since)
            spare = [task for task in self._spare if task.key not in done]
            tasks = [task for task in (*before, *(spare or after)) if task.key not in done]
        return whose_turn(tasks, lambda task: spent.get(task.lesson.id, 0))

    @property
    def is_rehearsal_due(self) -> bool:
        return not self.path.tasks and (self.path.rehearsal_from or date.max) <= self.learner.today

    def coming(self) -> str:
        """The lessons that Today would have, in words."""
        return "; ".join(next(self.days(rehearses=False)).titles)

    def days(self, minutes_today: int | None = None, *, rehearses: bool = True) -> Iterator[PlanDay]:
        """As they would go if each task took the time that is likely."""
        learner, goal = self.learner, self.path.goal
        left = {task.key: task.minutes for task in (*self._spare, *self.path.tasks)}
        rehearsal = learner.standings.get(TRIALS[goal].rehearsal)
        rehearsal_from, since_table = self.path.rehearsal_from if rehearses else None, learner.days_since_table(goal)
        for number in range(self.days_left):
            day = learner.today + timedelta(number)
            is_shown = all(left[task.key] <= 0 for task in self.path.tasks)
            if rehearsal and rehearsal_from and rehearsal_from <= day and is_shown:
                yield PlanDay(day, [], rehearsal.lesson)
                rehearsal_from, since_table = self._rehearsal_after(day), 1
                continue
            minutes = self.daily_minutes * (1 - REVIEW_SHARE)
            if not number:
                minutes = (minutes_today or self.daily_minutes) * (1 - self.review_share)
            yield PlanDay(day, tasks := self._fill(minutes, left, since_table))
            since_table = 1 if any(task.lesson.id == TRIALS[goal].table for task in tasks) else since_table + 1

    def _rehearsal_after(self, passed: date) -> date | None:
        lapses_first = self.trip and (self.trip - passed).days >= PASS_DAYS
        return self.trip - timedelta(REHEARSE_AGAIN_DAYS) if self.trip and lapses_first else None

    def _fill(self, minutes: float, left: dict[TaskKey, float], days_since_table: int) -> list[Task]:
        """`left` has each task's minutes, and is brought up to date."""
        spent: dict[str, float] = defaultdict(float)
        tasks: dict[str, Task] = {}
        while task := self.next_task(spent, {key for key, each in left.items() if each <= 0}, days_since_table):
            name = task.lesson.id
            if minutes <= 0 or (tasks and minutes < task.least_to_begin):
                break
            turn = min(left.get(task.key, task.minutes), TURN_MINUTES, minutes)
            spent[name], minutes = spent[name] + turn, minutes - turn
            if task.key in left:
                left[task.key] -= turn
            tasks[name] = task._replace(minutes=spent[name])
        return list(tasks.values())
