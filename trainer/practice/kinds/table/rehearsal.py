"""The dress rehearsal: a long sitting at the user's own table, which is where "ready" is earned."""

import math
import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from typing import ClassVar, Self

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.errors import InputError
from trainer.options import Goal
from trainer.practice.kinds.table.lesson import Help, TableLesson, beats_in_a_round
from trainer.practice.kinds.table.questions import CHECK_KINDS, ChartPlay, InsurancePlay
from trainer.practice.kinds.table.rehearsal_marks import Errors, count_errors, marked
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.kinds.table.state import FIXED_BUY_IN
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.lesson import MAX_QUESTIONS, Conditions, Lesson, RehearsedTable
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.trials import TRIALS
from trainer.settings.assumptions import describe_assumed
from trainer.settings.model import Settings
from trainer.text.spellings import counted, format_duration

MOST_BREAKS, BREAK_SECONDS = 3, 600

_ANSWER_SECONDS = 10.0
_USUAL_PACE, _QUICKEST_PACE = 0.7, 0.3  # Seconds a card.
_THINKING_SECONDS = 6  # That the bet and the plays of a round take.
_HOUR = 3600
_PLAYS_TO_AN_ERROR = 50  # With the basic goal.
_TIRED_SECONDS = 1200  # The end of the hour is marked again by itself, so that a fresh start cannot carry it.
_TIRED_SLACK = 1.5  # So few answers go over the mark by chance more easily.


def fresh_seed() -> int:
    return secrets.randbits(62)


def card_pace(seats: int, rounds_per_hour: int) -> float:
    """A dealer's usual seconds a card, or less if it takes that to deal so many rounds."""
    needed = (_HOUR / rounds_per_hour - _THINKING_SECONDS) / beats_in_a_round(seats)
    return round(min(max(needed, _QUICKEST_PACE), _USUAL_PACE), 2)


def own_table(scenario: Scenario) -> RehearsedTable:
    seats = scenario.seats_taken if scenario.back_counting else scenario.seats
    is_face_down = seats > 1 and scenario.dealing.is_face_down(scenario.game.rules.decks)
    return RehearsedTable(seats=seats, rounds_per_hour=scenario.rounds_per_hour, face_down=is_face_down)


def pace_kept(rounds: int, answers: Iterable[tuple[str, float]]) -> int:
    """Rounds an hour, from each answer's kind and seconds. A casino makes no checks, so their time is left out."""
    checking = sum(seconds for kind, seconds in answers if kind in CHECK_KINDS)
    return round(rounds * _HOUR / max(_HOUR - checking, 1))


@dataclass(kw_only=True)
class RehearsalSession(TableSession):
    is_closed_book: ClassVar[bool] = True

    ignored_seed: bool = False
    _fresh_results: int | None = field(default=None, init=False)  # How many there were when the hour's end began.

    @classmethod
    def of(cls, lesson_id: str, lesson: Lesson, settings: Settings, seed: int | None = None) -> Self:
        assert isinstance(lesson, TableLesson)
        settings = lesson.table(settings).toward(lesson.goal)
        if (scenario := Scenario.of(settings)).counts_in_vain:
            raise InputError("a shuffling machine cannot be counted, so there is nothing to rehearse at your table")
        table, seconds = own_table(scenario), TRIALS[lesson.goal].rehearsal_seconds
        # An hour brings enough doubles and splits by itself.
        skills = (Subskill.DOUBLING, Subskill.SPLITTING) if lesson.goal is Goal.BASIC else ()
        seated = lesson.model_copy(
            update={
                "seats": table.seats, "dealing": settings.dealing, "come_and_go": False, "help": Help.SILENT,
                "pace": card_pace(table.seats, table.rounds_per_hour), "answer_time": _ANSWER_SECONDS,
                "time_limit": seconds, "shoes": MAX_QUESTIONS, "bankroll": FIXED_BUY_IN * settings.game().bet,
                "marks": lesson.marks.model_copy(update={"accuracy": Fraction(0), "skills": skills}),
            }
        )  # fmt: skip
        session = super().of(lesson_id, seated, settings, fresh_seed())
        session.variant, session.ignored_seed = lesson.variant(settings), seed is not None
        return session

    @cached_property
    def _table(self) -> RehearsedTable:
        return own_table(Scenario.of(self.settings))

    @property
    def modes(self) -> Sequence[Mode]:
        return ()

    @property
    def conditions(self) -> Conditions:
        return super().conditions.model_copy(update={"rehearsal": self._table})

    @property
    def cost_of_leaving(self) -> str:
        has_answered = self.results or self.examiner.pending
        return "Leaving fails the rehearsal, and ends any earlier pass." if has_answered else ""

    @property
    def why_no_pause(self) -> str:
        return f"You have had your {MOST_BREAKS} breaks, so play goes on." if self.breaks.taken >= MOST_BREAKS else ""

    def notices(self) -> list[str]:
        table = self._table
        pace = f", at least {table.rounds_per_hour} rounds in the hour" * (self.lesson.goal is Goal.COUNT)
        notices = [f"Your table: {self.settings.describe()}, {counted(table.seats, 'seat')}{pace}."]
        if guesses := describe_assumed(self.settings, ["rules", "penetration", "seats"]):
            notices.append(f"{guesses} Settle that first: a pass does not carry over to a harder table.")
        if self.ignored_seed:
            notices.append("A rehearsal is dealt fresh shoes, so your seed is not used.")
        if self.lesson.two_boxes and table.seats == MAX_SEATS:
            notices.append("One seat is kept free for your second box.")
        if self.game.back_count:
            notices.append("If chance seldom has you sit down and leave again, a shoe is shuffled so that you must.")
        return notices

    def figures(self) -> Sequence[tuple[str, str]]:
        opening = self.felt.opening
        breaks = f"{self.breaks.taken}/{MOST_BREAKS}"
        return ("Shoe", str(opening.shoe)), ("Round", str(opening.number)), ("Breaks", breaks)

    def close_round(self, *, finished: bool = True) -> None:
        super().close_round(finished=finished)
        if self._fresh_results is None and self.time_left <= _TIRED_SECONDS:
            self._fresh_results = len(self.results)

    @property
    def is_over(self) -> bool:
        """One that can no longer be passed for its breaks does not use up the rest of the hour."""
        return super().is_over or any(self._faults_in_breaks())

    def scorecard(self, *, finished: bool) -> Scorecard:
        card, goal = super().scorecard(finished=finished), self.lesson.goal
        faults = chain(self._faults_in_play(), self._faults_in_pace())
        if goal is Goal.BASIC:
            faults = chain(self._faults_in_basic_strategy())
        shortfalls = [*self._faults_in_breaks()] or [*faults]
        if not finished:
            return replace(card, shortfalls=(), notes=["Leaving a rehearsal fails it.", *card.notes])
        first = "“Am I ready?” names what to practise before you try again."
        if not shortfalls:
            length = TRIALS[goal].rehearsal_length.capitalize()
            first = f"★ {length} at your own table, {self.takings.rounds} rounds, with no help. Well played!"
        return replace(card, shortfalls=shortfalls, notes=[first, *card.notes])

    def _faults_in_breaks(self) -> Iterator[str]:
        if self.breaks.taken > MOST_BREAKS:
            yield f"You paused {self.breaks.taken} times; the mark allows {MOST_BREAKS}."
        if self.breaks.seconds > BREAK_SECONDS:
            minutes = math.ceil(self.breaks.seconds / 60)
            yield f"You were away for {minutes} minutes; the mark allows {BREAK_SECONDS // 60}."

    def _faults_in_basic_strategy(self) -> Iterator[str]:
        """A slow flat bettor only loses less, so there is no pace to keep."""
        answers = marked(self.results)
        plays = [answer.correct for answer in answers if answer.kind == ChartPlay.kind]
        errors = Errors("basic-strategy error", plays.count(False), len(plays), len(plays) / _PLAYS_TO_AN_ERROR)
        if errors.made > errors.allowed:
            yield errors.shortfall
        if any(answer.kind == InsurancePlay.kind and not (answer.correct or answer.timed_out) for answer in answers):
            yield "You took insurance or even money, which basic strategy never does."

    def _faults_in_play(self) -> Iterator[str]:
        at_the_end = count_errors(marked(self.results[self._fresh_results :]))
        for errors, late in zip(count_errors(marked(self.results)), at_the_end, strict=True):
            if errors.made > errors.allowed:
                yield errors.shortfall
            elif late.made > (allowed := math.ceil(_TIRED_SLACK * late.share) + 1):
                yield f"You tired: {late.words} in the last {_TIRED_SECONDS // 60} minutes; the mark allows {allowed}."

    def _faults_in_pace(self) -> Iterator[str]:
        """The user's figures are for so many rounds an hour, so they must be able to play that many."""
        played = pace_kept(self.takings.rounds, [(result.question.kind, result.seconds) for result in self.results])
        if played < (wanted := self._table.rounds_per_hour):
            yield (
                f"You played at {played} rounds an hour, or {format_duration(_HOUR / max(played, 1))} a "
                f"round, and your table deals {wanted}. Speed up, or give your real pace in the settings."
            )
