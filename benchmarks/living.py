"""Live a career out in the present home: its lessons through the real runner, and its reports through the command."""

import itertools
import random
from datetime import date, datetime, time
from typing import Any, NamedTuple
from unittest.mock import patch

from benchmarks.career import Career, Checklist, Drills, Move, Rehearse, Rounds, Sit, Step, Table
from tests.driving import cutcard_json
from tests.scripted_player import DAY, play
from trainer.bankroll.scenario import Scenario
from trainer.readiness.player import read_player
from trainer.readiness.report import Report
from trainer.settings.saving import change_settings, load_settings

UNIT = 25
REHEARSAL = "rehearsal"
_PAYOUTS = {1.5: "3:2", 1.2: "6:5"}


class Lived(NamedTuple):
    ended: float  # Unix time.
    practice_minutes: float  # Rehearsals aside.
    rehearsals: int
    passes: int


def read_report(moment: float, rounds: int | None) -> dict[str, Any]:
    """What `cutcard report --json` would have said then."""
    with patch("time.time", return_value=moment):
        return cutcard_json("report", *(("--rounds", rounds) if rounds else ()))


def read_checklist(moment: float) -> list[dict[str, Any]]:
    """The report's `standards`, without the wait for its simulations."""
    with patch("time.time", return_value=moment):
        scenario = Scenario.of(load_settings())
        return Report(scenario, read_player(scenario)).document()["standards"]


class Life:
    """`rounds` are those of the full report."""

    def __init__(self, career: Career, seed: int, rounds: int | None) -> None:
        self._career, self._rounds = career, rounds
        self._seeds = itertools.count(random.Random(f"{career.name} {seed}").randrange(10**8))
        self._today = datetime.combine(date.today(), time(6)).timestamp()
        self._table: Table | None = None
        self._now = self._minutes = 0.0
        self._rehearsals = self._passes = 0
        self._reports: dict[float, dict[str, Any]] = {}

    def live(self) -> Lived:
        self._move(self._career.table)
        for step in self._career.steps:
            self._now = max(self._now, self._today - step.days_ago * DAY)
            self._take(step)
        self._move(self._career.table)
        self._now = max(self._now, self._today)
        return Lived(self._now, self._minutes, self._rehearsals, self._passes)

    def report(self) -> dict[str, Any]:
        if self._now not in self._reports:
            self._reports[self._now] = read_report(self._now, self._rounds)
        return self._reports[self._now]

    def _take(self, step: Step) -> None:
        match step:
            case Move():
                self._move(step.table)
            case Sit():
                for _ in range(step.times):
                    self._sit(step.lesson, step, seed=step.seed, keys=step.keys, leave_after=step.leave_after)
            case Drills():
                for lesson, times in step.lessons.items():
                    self._take(Sit(step.days_ago, lesson, times, step.habits))
            case Rounds():
                played = 0
                while played < step.rounds:
                    played += len(self._sit(step.lesson, step).rounds)
            case Checklist():
                self._follow_checklist(step, step.shuns)
            case Rehearse():
                self._rehearse(step)

    def _move(self, table: Table) -> None:
        if table != self._table:
            self._table = table
            self._reports.clear()
            change_settings(
                rules=f"6D H17 DAS {_PAYOUTS[table.pays]}", penetration=f"{100 * table.penetration:g}%",
                seats=str(table.seats), bet=str(UNIT), bankroll=str(self._career.bankroll), shuffling_machine="no",
                rounds_per_hour=str(self._career.pace or "auto"),
            )  # fmt: skip

    def _sit(self, lesson: str, step: Any, seed: int | None = None, **how: Any) -> Any:
        habits, seed = step.habits or self._career.habits, next(self._seeds) if seed is None else seed
        sitting = play(lesson, habits, seed=seed, started=self._now, seconds=self._career.seconds, **how)
        self._now += sitting.now + 1
        if lesson == REHEARSAL:
            self._rehearsals += 1
            self._passes += bool(sitting.runner.summary and sitting.runner.summary.scorecard.passed)
        else:
            self._minutes += sitting.now / 60
        return sitting.session

    def _lessons_named(self, shuns: tuple[str, ...]) -> list[str]:
        named = dict.fromkeys(each["lesson"] for each in read_checklist(self._now) if not each["met"])
        return [lesson for lesson in named if lesson and lesson not in (REHEARSAL, *shuns)]

    def _follow_checklist(self, step: Checklist | Rehearse, shuns: tuple[str, ...] = ()) -> None:
        limit = self._minutes + step.minutes
        while self._minutes < limit and (lessons := self._lessons_named(shuns)):
            for lesson in lessons:
                if self._minutes < limit:
                    self._sit(lesson, step)

    def _rehearse(self, step: Rehearse) -> None:
        for _ in range(step.tries):
            passes = self._passes
            self._sit(REHEARSAL, step, breaks=step.breaks, leave_after=step.leave_after)
            if self._passes > passes:
                self._follow_checklist(step)
                is_all_met = all(each["met"] for each in read_checklist(self._now))
                # Where the report is not the last word, the wait for its figures is spared.
                if is_all_met and (step is not self._career.steps[-1] or self.report()["verdict"] == "ready"):
                    return
