"""What "ready" takes besides a winning simulation."""

import math
import statistics
from collections.abc import Iterator, Sequence
from datetime import date
from enum import Enum
from typing import NamedTuple

from trainer.bankroll.scenario import Scenario
from trainer.errors import InputError
from trainer.history.evidence import StoredAnswer
from trainer.options import Goal
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds.table.lesson import TableLesson
from trainer.practice.kinds.table.rehearsal_marks import MOST_LOST
from trainer.practice.lessons.trials import REHEARSALS, TRIALS, Trial
from trainer.readiness.evidence import TABLE_DAYS, USUAL_SECONDS, Evidence
from trainer.readiness.findings import Finding
from trainer.readiness.rehearsals import LATEST_ROUNDS, Rehearsal
from trainer.readiness.running_count import CountErrors
from trainer.readiness.table_records import rounds_in
from trainer.text.spellings import counted

REHEARSAL, OWN_TABLE, TABLE_TIME = "Rehearsal", "Your table", "Table time"
SLOW_SECONDS, MOST_SLOW = 10, 0.1

_FEWEST_TIMED = 10
_USUAL_ROUNDS = 50
_ANSWER_SECONDS, _ROUND_SECONDS, _PAGE_SECONDS = 3.5, 20, 30  # For saying how long what is left will take.
# For each kind of question that a casino asks: its name, and the lesson that quickens it.
_TIMED = {
    ("table-play", "table-index", "table-insurance", "basic-strategy", "deviations"): ("play", "whole-chart"),
    ("table-bet", "betting"): ("bet", "count-to-bet"),
    ("table-count", "running-count"): ("running count", "casino-pace"),
    ("table-decks", "deck-estimation"): ("deck estimate", "reading-the-tray"),
    ("table-true-count", "true-count"): ("true count", "true-count-sprint"),
    ("table-aces",): ("side count", "aces-in-play"),
}


class Showing(Enum):
    MET = "met"
    UNTESTED = "untested"  # There are too few answers to tell.
    MISSED = "missed"


class Standard(NamedTuple):
    """`lesson` is what to do next where it is not met, and "" if that is to answer questions about the table.

    `wanted` is how many more of that lesson's answers or rounds it would take, if all went well.
    """

    name: str
    showing: Showing
    detail: str
    lesson: str
    wanted: int = 1

    @property
    def met(self) -> bool:
        return self.showing is Showing.MET

    @property
    def minutes(self) -> int:
        """In whole sittings of its lesson."""
        if self.met or not self.lesson:
            return int(not self.met)
        if self.lesson in REHEARSALS:
            return TRIALS[REHEARSALS[self.lesson]].rehearsal_seconds // 60
        try:
            lesson = find_lesson(self.lesson).lesson
        except InputError:
            return 0
        answers, seconds = lesson.planned, lesson.seconds_shown + _ANSWER_SECONDS
        if isinstance(lesson, TableLesson):
            answers, seconds = lesson.rounds or _USUAL_ROUNDS, _ROUND_SECONDS
        return math.ceil(math.ceil(self.wanted / answers) * (answers * seconds + _PAGE_SECONDS) / 60)


def minutes_left(standards: Sequence[Standard]) -> int:
    """Standards that one lesson meets are met together."""
    lessons = {standard.lesson for standard in standards}
    return sum(max(each.minutes for each in standards if each.lesson == lesson) for lesson in lessons)


def _judged(is_met: bool) -> Showing:
    return Showing.MET if is_met else Showing.MISSED


def own_table(scenario: Scenario) -> Standard:
    if not scenario.assumed:
        given = "cut, seats and stakes, and your bankroll" if scenario.goal is Goal.COUNT else "seats and stakes"
        return Standard(OWN_TABLE, Showing.MET, f"you gave its rules, {given}", "")
    names = {"penetration": "cut", "bet": "stakes"}
    unknown = ", ".join(names.get(key, key) for key in scenario.assumed)
    return Standard(OWN_TABLE, Showing.UNTESTED, f"not given yet: {unknown}", "")


def table_time(evidence: Evidence, rehearsal: Rehearsal | None, today: date) -> Standard:
    lesson, needed = evidence.trial.table, evidence.trial.table_rounds
    if rehearsal and rehearsal.doubt:
        detail = f"{rehearsal.doubt}; play {LATEST_ROUNDS} more to show that it was only a bad patch"
        return Standard(TABLE_TIME, Showing.UNTESTED, detail, lesson, LATEST_ROUNDS)
    rounds, last = rounds_in(evidence.all_real_tables), evidence.last_real_table
    played = f"{rounds:,}" + f" of {needed}" * (rounds < needed)
    detail = f"{played} rounds in {TABLE_DAYS} days, uncoached, at 1s a card or faster"
    if last and not rounds and (days := (today - last.day).days) >= TABLE_DAYS:
        detail = f"lapsed: you last played {counted(days, 'day')} ago; it takes {needed} recent rounds"
    showing = Showing.MET if rounds >= needed else Showing.UNTESTED
    return Standard(TABLE_TIME, showing, detail, lesson, needed - rounds)


def skill_standards(
    findings: Sequence[Finding], timed: Sequence[StoredAnswer], habits: Sequence[str], trial: Trial
) -> Iterator[Standard]:
    """`timed` are the answers whose speed counts, and `habits` those that cannot be simulated."""
    yield from map(_floor, findings)
    yield from (_lost_counts(finding) for finding in findings if isinstance(finding, CountErrors))
    yield _speed(timed, trial)
    showing, detail = _judged(not habits), " ".join(habits) or "none seen that the simulation would miss"
    if not (habits or any(answer.kind.startswith("table") for answer in timed)):
        showing, detail = Showing.UNTESTED, "no play at a table to look for them in yet"
    yield Standard("Other habits", showing, detail, trial.table, trial.table_rounds if habits else 1)


def rehearsal_standard(rehearsal: Rehearsal | None, trial: Trial) -> Standard:
    if not rehearsal:
        return Standard(
            REHEARSAL, Showing.UNTESTED, f"{trial.rehearsal_length} at your own table, with no help", trial.rehearsal
        )
    session, day = rehearsal.session, f"{rehearsal.session.day:%d %b}"
    if rehearsal.stands:
        showing, detail = Showing.MET, f"passed on {day}; it stands until {rehearsal.until:%d %b}"
    elif session.passed:
        showing = Showing.MISSED if rehearsal.is_contradicted else Showing.UNTESTED
        detail = f"your pass of {day} has lapsed: {rehearsal.lapse}"
    elif session.finished:
        showing, detail = Showing.MISSED, f"not passed on {day}. {' '.join(session.shortfalls)}".strip()
    else:
        showing, detail = Showing.MISSED, f"you left the one on {day}, which fails it"
    return Standard(REHEARSAL, showing, detail, trial.rehearsal)


def _floor(finding: Finding) -> Standard:
    skill, gap = finding.skill, finding.gap
    if not finding.is_enough:
        detail = f"{finding.answers} of {finding.needed} answers"
        if finding.answers >= skill.needed:
            detail = "{} more to answer {}".format(*finding.wanted)
        elif isinstance(finding, CountErrors):
            detail += " at a set pace of 1s a card or faster"
        if gap and finding.answers:
            detail += f"; {gap.words}"
        wanted = max(finding.to_go, gap.wanted if gap else 0)
        return Standard(skill.title, Showing.UNTESTED, detail, finding.lesson, wanted)
    if fault := finding.fault:
        return Standard(skill.title, Showing.MISSED, fault, finding.lesson, max(skill.needed, 1))
    if gap:
        return Standard(skill.title, Showing.UNTESTED, gap.words, gap.lesson, gap.wanted)
    return Standard(skill.title, Showing.MET, finding.standing, finding.lesson)


def _lost_counts(counts: CountErrors) -> Standard:
    lost = counts.lost
    detail = f"{lost.wrong:.0f} of {lost.asked:.0f} checks timed out or were left; at most 1 in {1 / MOST_LOST:.0f} may"
    showing = _judged(lost.rate <= MOST_LOST) if counts.is_enough else Showing.UNTESTED
    return Standard("Lost counts", showing, detail if lost.asked else "no check of your count yet", counts.lesson)


def _speed(timed: Sequence[StoredAnswer], trial: Trial) -> Standard:
    usual, slow = [], []
    for kinds, (name, lesson) in _TIMED.items():
        answers = [answer for answer in timed if answer.kind in kinds]
        at_table = [answer for answer in answers if answer.kind.startswith("table")]
        # A quick drill must not hide a slow table.
        answers = at_table if len(at_table) >= _FEWEST_TIMED else answers
        if len(answers) >= _FEWEST_TIMED:
            usual.append((statistics.median(answer.seconds for answer in answers), name, lesson))
            late = statistics.fmean(answer.given is None or answer.seconds > SLOW_SECONDS for answer in answers)
            slow.append((late, name, lesson))
    if not usual:
        return Standard("Speed", Showing.UNTESTED, "too few answers to time", trial.table)
    seconds, name, lesson = max(usual)
    late, late_name, late_lesson = max(slow)
    if seconds <= USUAL_SECONDS and late > MOST_SLOW:
        detail = f"{late:.0%} of {late_name}s time out or take over {SLOW_SECONDS}s; at most {MOST_SLOW:.0%} may"
        return Standard("Speed", Showing.MISSED, detail, late_lesson)
    detail = f"a {name}, your slowest, takes {seconds:.1f}s; the limit is {USUAL_SECONDS}s"
    return Standard("Speed", _judged(seconds <= USUAL_SECONDS), detail, lesson)
