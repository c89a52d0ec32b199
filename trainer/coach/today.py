"""Today's practice: a review, and then the plan's lessons one after another, until the user's minutes are up.

Each is a session of its own, with its own pass and best. The next is chosen only when the last is over.
"""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from trainer.coach.carrying import changes_session
from trainer.coach.course import changed_answers
from trainer.coach.learner import BAD_FAIL, LONG_BREAK, Learner
from trainer.coach.news import News, how_it_went
from trainer.coach.offers import mode_to_offer
from trainer.coach.path import TURN_MINUTES, Purpose, Task, TaskKey
from trainer.coach.plan import Plan
from trainer.coach.steps import Action, next_step
from trainer.coach.warm_up import TODAY, WarmUp
from trainer.coach.weak_spots import aim_at_weak_spots, learnt_items
from trainer.errors import InputError, StorageError
from trainer.history.database import open_history
from trainer.options import STAGES
from trainer.practice.catalogue.catalogue import LessonFile, lesson_with
from trainer.practice.kinds.table.lesson import TableLesson
from trainer.practice.lessons.cues import Cues, Mode, Page, work
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.scenes import Agenda, AgendaItem
from trainer.practice.lessons.sessions import Session, new_seed
from trainer.progress import Progress, part_of
from trainer.settings.model import Settings
from trainer.text.spellings import counted

_CHANGES = "changes"
_MOST_MISSES_AGAIN, _FEWEST_MISSES_AGAIN = 6, 2
_SHORTEST_TABLE = 4  # Minutes.
_WELCOME_BACK = "Welcome back. Nothing is lost and there is no backlog: the review is only a little longer today."


@dataclass(kw_only=True)
class _Choosing(Session):
    """The moment between two sessions, which may need slow work."""

    choose: Callable[[Progress], Page | None]

    def play(self) -> Cues[bool]:
        if page := (yield from work(self.choose, self.title)):
            yield page
        return True


class Today:
    """A front end plays `opening`, and then each session that `after` gives. `clock` gives Unix time."""

    def __init__(
        self, settings: Settings, clock: Callable[[], float], *, minutes: int | None = None, seed: int | None = None
    ) -> None:
        self.settings, self.minutes, self.news = settings, minutes or settings.daily_minutes, News()
        self._clock, self._chance = clock, random.Random(new_seed() if seed is None else seed)
        self._spent: dict[str, float] = defaultdict(float)  # Minutes, by lesson.
        self._done: set[TaskKey] = set()
        self._fails: Counter[str] = Counter()  # Tests, by lesson.
        self._coming: Session | None = None
        self._task: Task | None = None
        self._began = clock()
        self._has_had_a_lesson = self._is_back = False

    @property
    def minutes_spent(self) -> float:
        return sum(self._spent.values())

    def read_plan(self, progress: Progress | None = None, *, at_once: bool = False) -> Plan:
        self.plan = Plan.of(Learner(self.settings, self._clock(), progress, at_once=at_once))
        self.news.see(self.plan)
        return self.plan

    # Its first page

    def opening(self) -> Session:
        return self._choosing(self._open)

    def _open(self, progress: Progress) -> Page | None:
        page, _, warm_up = self.preview(progress)
        if warm_up:
            warm_up.page, self._coming = page, warm_up
            return None
        self._choose(part_of(progress, 1, 1), "")
        return page

    def preview(self, progress: Progress | None = None) -> tuple[Page, list[tuple[AgendaItem, str]], WarmUp | None]:
        """The first page; what it lists, each with its lesson's id if it has one; and the review."""
        plan, notices = self.read_plan(progress), []
        learner, game, warm_up = plan.learner, self.settings.game(), None
        self._is_back = learner.days_away >= LONG_BREAK
        try:
            with open_history() as database:
                reviews = learnt_items(database, game, learner.today, learner.wanted)
            warm_up = WarmUp.chosen_from(reviews, 60 * self.minutes * plan.review_share, game, self._seed())
        except StorageError as error:
            notices.append(f"There are no reviews, since {error}")
        items = [(item, "") for item in (warm_up.agenda if warm_up else ())]
        if changes := self._changes():
            items.append((AgendaItem(changes.title, changes.planned, "Get these right, and your passes stand."), ""))
        items += [(self._listed(task), task.lesson.id) for task in next(plan.days(self.minutes, rehearses=False)).tasks]
        if (step := next_step(plan)).action is not Action.TODAY:
            notices.append(f"Your next step is “{step.title}”, on the home screen. {step.words}")
        blocks = [*([_WELCOME_BACK] if self._is_back else ()), Agenda([item for item, _ in items])]
        terms = f"about {counted(self.minutes, 'minute')}", "what you pass makes room for the next lesson"
        return Page("Today", blocks, terms, notices, is_first=True), items, warm_up

    def _listed(self, task: Task) -> AgendaItem:
        entry = lesson_with(task.lesson.id, task.keys)
        lesson, sittings = entry.lesson, max(round(task.minutes / task.lesson.sitting), 1)
        reason = task.reason + " Learn it with no clock, then take the test." * (self._mode(task, entry) is Mode.LEARN)
        if isinstance(lesson, TableLesson):
            rounds = lesson.usual_rounds(lesson.game(self.settings))
            share = task.minutes / task.lesson.sitting if task.is_table_time else sittings
            return AgendaItem(lesson.title, math.ceil(rounds * share), reason, "round")
        return AgendaItem(lesson.title, 0 if lesson.is_rush else sittings * lesson.planned, reason)

    # From one session to the next

    def after(self, session: Session) -> Session | None:
        """For one that was played to its end. None once Today is over."""
        if isinstance(session, _Choosing):
            self._began, coming, self._coming = self._clock(), self._coming, None
            return coming
        self.note(session, finished=True)
        return self._choosing(lambda progress: self._go_on(session, progress))

    def note(self, session: Session, *, finished: bool) -> None:
        if isinstance(session, _Choosing):
            return
        task, minutes = self._task, (self._clock() - self._began) / 60
        # Any longer was a pause.
        minutes = min(minutes, 2 * task.lesson.sitting if task else self.minutes / 2)
        self._spent[task.lesson.id if task else session.lesson_id] += minutes
        card = session.scorecard(finished=finished)
        self.news.note(session, card)
        if not task:
            return
        is_test = bool(session.variant) and task.purpose is Purpose.LEARN
        # The plan lists one sitting of each, however quick. A drill of the user's own cells comes before that one.
        is_kept_up = task.purpose is Purpose.UPKEEP and session.lesson_id == task.lesson.id
        if (is_test and card.passed) or is_kept_up or task.purpose is Purpose.CHECK:
            self._done.add(task.key)
        elif is_test:
            self._fails[task.lesson.id] += 1

    def _choosing(self, choose: Callable[[Progress], Page | None]) -> Session:
        return _Choosing(lesson_id=TODAY, title="Today", seed=0, game=self.settings.game(), choose=choose)

    def _go_on(self, last: Session, progress: Progress) -> None:
        news = how_it_went(last, last.scorecard(finished=True))
        if self.minutes_spent < self.minutes and (misses := self._misses_of(last)):
            self._coming, misses.news = misses, news
            return
        learner = self.read_plan(progress).learner
        if (
            (task := self._task)
            and task.purpose is Purpose.LEARN
            and last.variant
            and learner.is_set_aside(task.lesson)
        ):
            news += " That will do for now, and your reviews will keep at it." * (task.key not in self._done)
        self._choose(progress, news)
        if not self._coming:
            next_step(self.read_plan(progress))  # The summary will want it, and cannot show a bar.

    def _misses_of(self, last: Session) -> Session | None:
        """After a test that came near. One that was a long way off is learnt again instead."""
        card, task = last.scorecard(finished=True), self._task
        if not (task and last.variant) or task.purpose not in (Purpose.LEARN, Purpose.SHOW) or card.passed:
            return None
        misses = [miss for miss in card.misses if miss.question.standalone() and not miss.question.on_stopwatch]
        if len(misses) < _FEWEST_MISSES_AGAIN or card.correct < BAD_FAIL * card.out_of:
            return None
        return DrillSession.of_misses(misses[:_MOST_MISSES_AGAIN])

    def _choose(self, progress: Progress, news: str) -> None:
        self._task, self._coming = None, self._changes()
        # Two failed tests use up a lesson's turn, however short they were.
        turns = {name: max(self._spent[name], fails // 2 * TURN_MINUTES) for name, fails in self._fails.items()}
        while not self._coming and (task := self.plan.next_task(self._spent | turns, self._done)):
            if self._has_had_a_lesson and self.minutes - self.minutes_spent < task.least_to_begin:
                return
            try:
                self._task, self._coming = task, self._session_for(task, progress)
                self._has_had_a_lesson = True
            except InputError as error:  # It has nothing to ask in this game.
                self._done.add(task.key)
                self.news.notices.append(f"{task.lesson.title} was left out. {error}")
        if self._coming:
            self._coming.news = news

    def _changes(self) -> DrillSession | None:
        """Once a day, the answers that differ from the game at which drills were passed."""
        learner = self.plan.learner
        if _CHANGES in self._spent or any(each.day == learner.today for each in learner.by_lesson[_CHANGES]):
            return None
        needed = {lesson.id for lesson in learner.lessons_needed(learner.wanted)}
        drills = (each for each in learner.course if each.lesson.drill != "table")
        changed = changed_answers(each for each in drills if each.lesson.id in needed or each.lesson.skips)
        if changed := {name: changes for name, changes in changed.items() if all(item for _, item in changes)}:
            with suppress(InputError):
                return changes_session(changed, self.settings)
        return None

    def _session_for(self, task: Task, progress: Progress) -> Session:
        # The same few cells would soon be answered by rote, so the usual lesson follows them.
        entry = lesson_with(task.lesson.id, {} if self._spent[task.lesson.id] else task.keys)
        lesson = entry.lesson
        if isinstance(lesson, TableLesson) and task.is_table_time:
            minutes = max(self.minutes - self.minutes_spent, _SHORTEST_TABLE)
            cut = {"time_limit": 60.0 * round(minutes)} if minutes < task.lesson.sitting else {}
            lesson = lesson.model_copy(update={"weak_spots": True, **cut})
        session = entry._replace(lesson=lesson).start(self.settings, self._seed(), self._mode(task, entry))
        if lesson != entry.lesson:
            session.variant = ""  # It is practice, and no test of the lesson as it stands.
        aim_at_weak_spots(session, self.plan.learner.today)
        if isinstance(session, DrillSession):
            session.prepare(progress)
        return session

    def _mode(self, task: Task, entry: LessonFile) -> Mode:
        learner, lesson = self.plan.learner, task.lesson
        sat, standing = learner.by_lesson[entry.id], learner.standings[lesson.id]
        # A quiz's page is its lesson, and table time counts only if it is played with no help.
        if lesson.drill == "quiz" or task.is_table_time or not entry.lesson.can_be_learnt:
            return Mode.TEST
        # A table has a coach or corrections in its test too, and only the very first needs the plays in view.
        is_gentle = lesson.drill == "table" and lesson.stage != STAGES[0]
        if not sat and (task.purpose is not Purpose.LEARN or standing.elsewhere or is_gentle):
            return Mode.TEST
        if self._is_back and not (self._has_had_a_lesson or is_gentle) and task.purpose is Purpose.LEARN:
            return Mode.LEARN
        return mode_to_offer(entry, self.settings)

    def _seed(self) -> int:
        return self._chance.randrange(10**9)
