"""A simulated learner who does only what home tells them, day after day, and checks that the screens agree."""

import random
from collections import Counter
from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from unittest.mock import patch

from tests.journeys.learning_mind import Gifts, LearningMind, Memory
from tests.scripted_player import DAY, AtTheEnd, Sitting, nothing_in_advance
from trainer.app.course.home import Action, home, take_step
from trainer.app.course.plan import plan_with_document, save_plan
from trainer.app.course.ways import adopt_way, bankroll_ways
from trainer.app.play.planning import plan_session
from trainer.app.play.starts import PlayLesson
from trainer.app.report.reading import report, report_document
from trainer.coach.today import Today
from trainer.practice.lessons.trials import REHEARSALS
from trainer.runner.today import summarise_today
from trainer.settings.saving import change_settings, load_settings

FIRST_DAY = date(2027, 1, 4)
TABLE = {"rules": "6D H17 DAS", "penetration": "75%", "seats": 4, "bet": 25, "bankroll": 150_000}
A_RUN = 10  # Questions.
MOST_STEPS_A_DAY = 6
DAYS_WITHOUT_NEWS = 21  # Of practice, with no pass, no standard newly met and no other road offered.
DAYS_TO_TAKE_A_ROAD = 3


class Person(NamedTuple):
    name: str
    gifts: Gifts = Gifts()
    minutes: int = 30
    trip: int | None = None  # Days off.
    days: int = 84
    settings: dict = {}
    attendance: float = 1.0
    away: range = range(0)
    changes: dict = {}  # Settings, by day.
    takes_other_roads: bool = False


class Journey:
    """Minutes are those of practice so far, reviews and rehearsals included."""

    def __init__(self, person, seed=0):
        self.person, self.memory = person, Memory(person.gifts, f"{person.name} {seed}")
        self.chance = random.Random(f"{person.name} {seed}")
        self.now = self.start = datetime.combine(FIRST_DAY, time(9)).timestamp()
        self.minutes, self.day = 0.0, 0
        self.faults, self.log = [], []
        self.plan_fitted = self.verdict = None
        self.offered_at = self.ready_at = self.ready_on = None  # Minutes, minutes and a day.
        self._days_offered = self._days_without_news = 0

    def live(self):
        """To the trip or, with none, until they are ready."""
        person = self.person
        with (
            patch("time.time", lambda: self.now),
            patch("trainer.runner.runner.Recorder", AtTheEnd),
            patch("trainer.practice.kinds.table.rehearsal.fresh_seed", lambda: self.chance.getrandbits(60)),
            nothing_in_advance(),
        ):
            change_settings(**TABLE | {"daily_minutes": person.minutes} | person.settings)
            self.first_goal = load_settings().goal
            if person.trip:
                trip = str(FIRST_DAY + timedelta(person.trip))
                self.plan_fitted = plan_with_document(trip, None)[1]["fits"]
                save_plan(trip)
            for self.day in range(person.trip or person.days):
                self._wake()
                if len(self.faults) > 3:
                    break
                if self.day in person.changes:
                    change_settings(**person.changes[self.day])
                if self.day not in person.away and (not self.day or self.chance.random() < person.attendance):
                    self.live_a_day()
                if self.ready_on is not None and not person.trip:
                    break
            self.day += bool(person.trip)
            self._wake()
            self.goal = load_settings().goal
            self._read_the_verdict()
        return self

    def _wake(self):
        self.now = max(self.now, self.start + self.day * DAY)
        self.memory.pass_time(self.day)

    def fault(self, words):
        self.faults.append(f"day {self.day}: {words}")

    def live_a_day(self):
        has_practised = False
        for _ in range(MOST_STEPS_A_DAY):
            shown = home()
            step = shown.step
            if step.lesson in REHEARSALS and self.offered_at is None:
                self.offered_at = self.minutes
            if step.action is Action.TODAY or step.lesson in REHEARSALS:
                if has_practised:
                    return
                has_practised = True
                self._consider(shown.other_road)
            self.log.append((self.day, step.title))
            self._take(step)
        self.fault(f"home keeps saying “{step.title}”")

    def _consider(self, road):
        self._days_offered = self._days_offered + 1 if road else 0
        if road:
            self._days_without_news = 0
        if self.person.takes_other_roads and self._days_offered >= DAYS_TO_TAKE_A_ROAD:
            self.log.append((self.day, road.title))
            take_step(road.title)

    def _take(self, step):
        match step.action:
            case Action.TODAY:
                self._play_today()
            case Action.LESSON:
                self.play(plan_session(PlayLesson(step.lesson, self.chance.randrange(10**9)))[0])
            case Action.PLAN:
                save_plan()
            case Action.WAYS:
                adopt_way(next(way.name for way in bankroll_ways().ways if way.can_be_adopted))
            case Action.CHANGE:
                take_step(step.title)
            case Action.REPORT:
                self._read_the_verdict()
                if self.verdict == "ready" and self.ready_on is None:
                    self.ready_at, self.ready_on = self.minutes, self.day
            case Action.ASSUMED if load_settings().guessed:  # They have found the table that they adopted.
                change_settings(guessed=None)
            case _:
                self.fault(f"a table that was given in full led to “{step.title}”")

    def _read_the_verdict(self):
        report()
        found, shown = report_document(), home()
        self.verdict = found["verdict"]
        unmet = "".join(f"; {each['name']}: {each['detail']}" for each in found["standards"] if not each["met"])
        win = found["you"] and "; wins {value:.0f} ({low:.0f} to {high:.0f})".format(**found["you"]["win_per_hour"])
        self.log.append((self.day, f"  {self.verdict}{win or ''}{unmet}"))
        if (self.verdict == "ready") != shown.distance.startswith("Ready") or found["goal"] != shown.goal:
            self.fault(f"the report says {self.verdict} for {found['goal']}, and home “{shown.distance}”")

    def play(self, session):
        mind = LearningMind(self.memory, session, self.chance.random())
        seconds = Sitting(session, mind, self.now).play().now
        self.now, self.minutes = self.now + seconds + 1, self.minutes + seconds / 60
        self.memory.pass_time((self.now - self.start) / DAY)
        self.memory.take_in(session)
        if session.results:
            card = session.scorecard(finished=True)
            how = "learnt" if session.is_learning else "passed" if session.variant and card.passed else "sat"
            self.log.append(
                (self.day, f"  {how} {session.lesson_id} {card.correct}/{card.asked} {seconds / 60:.0f} min")
            )

    def _play_today(self):
        before, settings = home(), load_settings()
        today = Today(settings, lambda: self.now, seed=self.chance.randrange(10**9))
        agenda = Today(settings, lambda: self.now).preview()[1]
        session, played = today.opening(), []
        while session:
            self.play(session)
            played += [session] if session.results else []
            session = today.after(session)
        if not (summary := summarise_today(today, [], finished=True)):
            return self.fault("Today had nothing to ask")
        self._check(before, agenda, played, summary)
        return None

    def _check(self, before, agenda, played, summary):
        after, told = home(at_once=True), " ".join(summary.remarks)
        lessons = [each for each in played if each.lesson_id not in ("today", "changes", "misses", "costliest-cells")]
        listed = "; ".join(item.title for item, lesson in agenda if lesson)
        if before.step.action is Action.TODAY and listed not in before.step.words:
            self.fault(f"home said “{before.step.words}”, and Today listed {listed}")
        was, now = ({each.id: each for stage in shown.stages for each in stage.lessons} for shown in (before, after))
        for each in lessons:
            is_new_pass = (
                each.variant and each.scorecard(finished=True).passed and each.lesson_id in was.keys() & now.keys()
            )
            if (
                is_new_pass
                and not was[each.lesson_id].passed
                and not (now[each.lesson_id].passed and each.title in told)
            ):
                self.fault(f"the pass at {each.title} is not both told and shown")
        self.log.append((self.day, f"  {after.distance}"))
        if after.distance not in told:
            self.fault(f"Today ended with “{told}”, and home says “{after.distance}”")
        asked = [result.question.describe() for each in played if each.drill != "table" for result in each.results]
        runs = Counter(tuple(asked[at : at + A_RUN]) for at in range(len(asked) - A_RUN + 1))
        if any(times > 1 and len(set(run)) > A_RUN / 2 for run, times in runs.items()):
            self.fault("a run of questions came twice")
        has_news = "✓ Passed" in told or "is now met" in told or not after.distance.startswith("About")
        self._days_without_news = 0 if has_news else self._days_without_news + 1
        if self._days_without_news == DAYS_WITHOUT_NEWS:
            self.fault(f"{DAYS_WITHOUT_NEWS} days of practice brought nothing new")
