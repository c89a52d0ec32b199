"""The one model of the user, from which home, the plan and Today all work. Start-up imports it, so it stays light."""

from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from functools import cache, cached_property

from trainer.coach.checklist import Checklist, LastVerdict, NotYetError, last_verdict, read_checklist, read_stakes
from trainer.coach.course import PLACEMENT, Standing, read_course
from trainer.errors import StorageError
from trainer.history.database import open_history
from trainer.history.sittings import Sitting, history_stamp, latest_sittings
from trainer.options import STAGES, Goal
from trainer.practice.catalogue.listing import Listed
from trainer.practice.lessons.trials import PASS_DAYS, REHEARSALS, TRIAL_LESSONS
from trainer.progress import Progress
from trainer.settings.model import Settings

BAD_FAIL = 0.7  # A failed test with a score below this.
LONG_BREAK = 5  # Days.

_PRIORITIES = {Goal.BASIC: ("first",), Goal.COUNT: ("first", "core")}
_SURE = 0.95  # A first try that scores this much suggests that the user has met the subject before.
_NEAR = 0.85
# A lesson stops holding the user up after so many tests on so many days: fewer if one of them came near the mark.
_TRIES_IF_NEAR, _TRIES = (3, 2), (8, 4)
_PRIOR_MINUTES, _PACES = 90, (0.3, 3)
_USUAL_ATTENDANCE, _PRIOR_DAYS, _ATTENDANCE_DAYS = 0.9, 7, 28
_SAY_NOTHING = ("quiz", "table", "rush")  # Of what was known before: its page, or a coach, gives the answers.


class Learner:
    """With `at_once`, nothing slow is worked out. `is_whole` then says whether all that was wanted was on disk."""

    def __init__(self, settings: Settings, now: float, progress: Progress | None = None, *, at_once: bool = False):
        self.settings, self.today = settings, date.fromtimestamp(now)
        self._now, self._progress, self._at_once = now, progress, at_once
        self.course, self.problems = read_course(settings, at_once=at_once, now=now)
        self.standings = {each.lesson.id: each for each in self.course}
        self.are_passes_compared = all(each.elsewhere.changes is not None for each in self.course if each.elsewhere)
        self.is_whole = self.are_passes_compared
        self.sittings: list[Sitting] = []
        self.stamp: tuple[float, ...] = ()
        with suppress(StorageError), open_history() as database:  # It is among the problems.
            # Tomorrow may be a flight west.
            self.sittings, self.stamp = latest_sittings(database, self.today + timedelta(1)), history_stamp(database)
        self.by_lesson: dict[str, list[Sitting]] = defaultdict(list)
        for sitting in self.sittings:
            self.by_lesson[sitting.lesson].append(sitting)
        self.checklist, self.verdict_on_pass = cache(self._checklist), cache(self._verdict_on_pass)

    @property
    def wanted(self) -> Goal:
        """The goal that they would have, given the time and the money."""
        return Goal.COUNT if self.settings.counts_later else self.settings.goal

    @property
    def trip(self) -> date | None:
        """One that is still to come."""
        return self.settings.trip if self.settings.trip and self.settings.trip >= self.today else None

    # What the report has found

    def _checklist(self, goal: Goal) -> Checklist | None:
        """None while it could have nothing to say, since reading it is slow."""
        since = self.today - timedelta(PASS_DAYS)
        has_played = any(each.table_time_for is goal and each.day >= since for each in self.sittings)
        if not self.stamp or not (has_played or not self._unmastered(goal, self._skipped_stages)):
            return None
        settings = self.settings.toward(goal)
        try:
            return read_checklist(settings, self.stamp, self._now, self._progress, at_once=self._at_once)
        except NotYetError:
            self.is_whole = False
            return None

    @cached_property
    def stakes(self) -> str:
        """Why counting cannot be staked at their table with their bankroll, or "" if it can."""
        try:
            return read_stakes(self.settings.toward(Goal.COUNT), self._progress, at_once=self._at_once)
        except NotYetError:
            self.is_whole = False
            return ""

    def _verdict_on_pass(self, goal: Goal) -> LastVerdict | None:
        """The report's last, if it rests on the rehearsal that stands. A standard may have slipped since."""
        checklist, verdict = self.checklist(goal), last_verdict(self.settings, goal)
        return verdict if checklist and verdict and verdict.rehearsal == checklist.rehearsal else None

    def verdict(self, goal: Goal) -> LastVerdict | None:
        """The same, if every standard is still met."""
        checklist = self.checklist(goal)
        return self.verdict_on_pass(goal) if checklist and not checklist.unmet else None

    # The course

    def lessons_left(self, goal: Goal) -> list[Listed]:
        """Those that the goal needs, in the order in which to take them."""
        checklist = self.checklist(goal)
        # While a pass stands, a standard that slips is mended by its own lesson, and opens no others.
        if checklist and (checklist.until or all(each.lesson in ("", *REHEARSALS) for each in checklist.unmet)):
            return []
        return self._unmastered(goal, self.known_stages(goal))

    def lessons_needed(self, goal: Goal) -> list[Listed]:
        """By a newcomer. Those for basic strategy come first, so that a plan that is cut short still has them."""
        priorities = _PRIORITIES[goal]
        needed = (each.lesson for each in self.course if each.lesson.stage and each.lesson.priority in priorities)
        taught = (lesson for lesson in needed if lesson.id not in TRIAL_LESSONS)
        return sorted(taught, key=lambda lesson: priorities.index(lesson.priority))

    def manners_left(self, goal: Goal) -> list[Listed]:
        """No standard tests them, so someone may have met every one without them."""
        return [lesson for lesson in self._unmastered(goal, set()) if lesson.stage == "casino"]

    def _unmastered(self, goal: Goal, known: set[str]) -> list[Listed]:
        unknown = (lesson for lesson in self.lessons_needed(goal) if lesson.stage not in known)
        return [lesson for lesson in unknown if self.is_to_learn(self.standings[lesson.id])]

    def is_to_learn(self, standing: Standing) -> bool:
        """A table that was passed at another game is not taught again. The checklist asks for what it needs."""
        lesson = standing.lesson
        if standing.passed or lesson.id in TRIAL_LESSONS or not lesson.fits_in_today:
            return False
        return not ((standing.elsewhere and lesson.drill == "table") or self.is_set_aside(lesson))

    def tests(self, lesson: Listed) -> list[Sitting]:
        return [each for each in self._tests_at_any_game(lesson) if each.variant == lesson.variant]

    def _tests_at_any_game(self, lesson: Listed) -> list[Sitting]:
        return [each for each in self.by_lesson[lesson.id] if each.finished and each.variant]

    def is_set_aside(self, lesson: Listed) -> bool:
        """Reviews go on asking what was missed in it, and the checklist holds the user to whatever matters."""
        tests = self.tests(lesson)
        if sum(test.score >= _SURE for test in tests) >= 2:  # It is known, and speed will come with use.
            return True
        tries, days = _TRIES_IF_NEAR if any(test.score >= _NEAR for test in tests) else _TRIES
        return len(tests) >= tries and len({test.day for test in tests}) >= days

    def known_stages(self, goal: Goal) -> set[str]:
        """Those that the user has shown that they know, whether or not they passed the lessons."""
        checklist = self.checklist(goal)
        if not checklist:
            return self._skipped_stages
        judged = STAGES[1:] if goal is Goal.COUNT else STAGES[1:2]
        return self._with_the_rules(self._skipped_stages | set(judged) - set(checklist.open_stages))

    @cached_property
    def _skipped_stages(self) -> set[str]:
        """By the placement test, or by a stage's own check. A bad fail in the stage opens it again."""
        skipped = {*STAGES[: STAGES.index(self.settings.start_at)]}
        skipped |= {each.lesson.skips for each in self.course if each.lesson.skips and (each.passed or each.elsewhere)}
        failed = {
            each.lesson.stage
            for each in self.course
            if each.lesson.priority != "extra" and self.is_to_learn(each)
            if (tests := self._tests_at_any_game(each.lesson)) and tests[-1].score < BAD_FAIL
        }
        return self._with_the_rules(skipped) - failed

    @staticmethod
    def _with_the_rules(stages: set[str]) -> set[str]:
        """Nobody knows the chart without knowing them."""
        return stages | {STAGES[0]} if STAGES[1] in stages else stages

    def check_of(self, stage: str | None) -> Listed | None:
        return next((each.lesson for each in self.course if stage and each.lesson.skips == stage), None)

    def check_to_try(self, lesson: Listed) -> Listed | None:
        """That of this lesson's stage, once, for someone who has just shown more than they were taught."""
        check = self.check_of(lesson.stage)
        if not check or self.by_lesson[check.id]:
            return None
        tests = [each for each in self.sittings if each.variant and each.finished and each.drill not in _SAY_NOTHING]
        if (
            tests
            and (last := self.standings.get(tests[-1].lesson))
            and (last.lesson.skips or last.lesson.id == PLACEMENT)
        ):
            return check if tests[-1].passed else None
        in_stage = [each.lesson.id for each in self.course if each.lesson.stage == lesson.stage]
        sat = [each.lesson for each in tests]
        firsts = [test for test in tests[-2:] if test.lesson in in_stage and sat.count(test.lesson) == 1]
        return check if len(firsts) == 2 and all(test.passed and test.score >= _SURE for test in firsts) else None

    # Their pace and their habits

    def minutes_at(self, lesson_id: str) -> float:
        return sum(each.minutes for each in self.by_lesson[lesson_id])

    @cached_property
    def pace(self) -> float:
        """The time that lessons take them, over what a newcomer is allowed. One still in hand can only slow it."""
        taken = allowed = float(_PRIOR_MINUTES)
        for each in self.course:
            lesson, minutes = each.lesson, self.minutes_at(each.lesson.id)
            is_telling = minutes > lesson.minutes or (minutes and not self.is_to_learn(each))
            if lesson.stage and lesson.id not in TRIAL_LESSONS and is_telling:
                taken, allowed = taken + minutes, allowed + lesson.minutes
        return min(max(taken / allowed, _PACES[0]), _PACES[1])

    @cached_property
    def attendance(self) -> float:
        """The share of days on which they practise."""
        since = self.today - timedelta(_ATTENDANCE_DAYS)
        days = {each.day for each in self.sittings if since <= each.day < self.today}
        span = (self.today - min(days, default=self.today)).days
        return (len(days) + _USUAL_ATTENDANCE * _PRIOR_DAYS) / (span + _PRIOR_DAYS)

    @property
    def minutes_today(self) -> float:
        return sum(each.minutes for each in self.sittings if each.day == self.today)

    @property
    def days_away(self) -> int:
        return max((self.today - self.sittings[-1].day).days, 0) if self.sittings else 0

    def days_since_table(self, goal: Goal) -> int:
        last = next((each.day for each in reversed(self.sittings) if each.table_time_for is goal), date.min)
        return (self.today - last).days
