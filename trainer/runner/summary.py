"""How a session went, just after it or long after."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from trainer.coach.habits import counting_habit
from trainer.errors import CutcardError, InputError
from trainer.history.damage import readable
from trainer.history.database import History, open_history
from trainer.history.queries import session_results, session_rounds, stored_scorecard
from trainer.history.sessions import StoredSession, find_session, personal_best
from trainer.options import stage_name
from trainer.practice.kinds.table.replay import Frame, frames_of
from trainer.practice.lessons.felt import RoundRecord
from trainer.practice.lessons.marks import RUSH, accuracy_interval
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import Session
from trainer.practice.lessons.trials import REHEARSALS
from trainer.text.spellings import format_duration, in_currency


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""


class Outcome(NamedTuple):
    words: str
    correct: bool | None = None  # Whether it is drawn with a tick, a cross or neither.


@dataclass(frozen=True)
class Summary:
    """`stored` is None if the session could not be saved. `best` is the best of the other sessions like it."""

    title: str
    scorecard: Scorecard
    stored: StoredSession | None
    best: StoredSession | None
    is_practice: bool
    notes: Sequence[str] = ()
    placed_stage: str | None = None
    is_learning: bool = False
    has_a_test: bool = False

    @property
    def was_learning(self) -> bool:
        return self.is_learning or all(result.is_learning for result in self.scorecard.results)

    @property
    def is_rehearsal(self) -> bool:
        return bool(self.stored and self.stored.lesson in REHEARSALS)

    @property
    def outcome(self) -> Outcome:
        card = self.scorecard
        if self.placed_stage:
            return Outcome(f"Your course starts at: {stage_name(self.placed_stage)}")
        if self.was_learning:
            return Outcome("Learning done", True) if card.finished else Outcome("Stopped")
        if self.is_rehearsal and (card.passed or not card.finished):
            return Outcome("You passed the rehearsal!" if card.passed else "Left, so not passed", card.passed)
        if not card.finished:
            return Outcome("Left unfinished")
        if self.stored and self.stored.drill == RUSH:
            return Outcome(f"{card.correct} right")
        if self.is_practice:
            return Outcome("Practice done", True)
        return Outcome("Passed" if card.passed else "Not passed", card.passed)

    @property
    def remarks(self) -> list[str]:
        card = self.scorecard
        shortfalls = card.shortfalls if card.finished and not self.is_practice else ()
        remarks = [*shortfalls, *(() if self.placed_stage else card.notes), *self.notes]
        return [in_currency(remark) for remark in remarks if remark]

    @property
    def figures(self) -> list[Figure]:
        card = self.scorecard
        low, high = accuracy_interval(card.correct, card.out_of)
        accuracy = f"{card.correct}/{card.out_of}  {card.correct / max(card.out_of, 1):.0%}"
        pace = f"{format_duration(card.pace)} a card" if card.pace else ""
        if self.was_learning:
            return [Figure("Right, with aids", accuracy), Figure("Longest streak", str(card.longest_streak))]
        return [
            Figure("Accuracy", accuracy, f"likely {low:.0%} to {high:.0%}"),
            Figure("Speed", f"{format_duration(card.speed)} median", pace),
            Figure("Longest streak", str(card.longest_streak)) if self.is_practice else self._personal_best(),
        ]

    def _personal_best(self) -> Figure:
        mine, best = self.stored, self.best
        if mine and mine.passed and (not best or mine.merit > best.merit):
            return Figure("Personal best", "★ This one", f"was {best.describe_score()}" if best else "your first")
        if best and best.passed:
            return Figure("Personal best", best.describe_score(), f"{best.started:%d %b %Y}")
        return Figure("Best so far", best.describe_score(), "no pass yet") if best else Figure("Passes", "none yet")


def summarise_played(
    session: Session, scorecard: Scorecard, session_id: int | None, problem: str, placed_stage: str | None
) -> Summary:
    """`problem` says why the session was not saved, if it was not."""
    notes = [f"UNSAVED: {problem}"] if problem else []
    if placed_stage:
        notes.append(" · ".join(session.part_scores()))
    if session.is_learning:
        notes.append("Answers given with aids in view count toward no pass, best or readiness.")
    stored = best = None
    if session_id and not problem:
        with suppress(CutcardError), open_history() as database:
            stored, best = _with_best(database, session_id)
            if not placed_stage and any(miss.question.kind == "running-count" for miss in scorecard.misses):
                notes.append(counting_habit(database, stored.system))
    is_practice, has_a_test = bool(placed_stage) or not session.variant, bool(session.modes)
    return Summary(
        session.title, scorecard, stored, best, is_practice, notes, placed_stage, session.is_learning, has_a_test
    )


def summarise_stored(session_id: int) -> Summary:
    with open_history() as database:
        stored, best = _with_best(database, session_id)
        return Summary(stored.title, stored_scorecard(database, stored), stored, best, is_practice=not stored.variant)


def _with_best(database: History, session_id: int) -> tuple[StoredSession, StoredSession | None]:
    stored = find_session(database, session_id)
    return stored, personal_best(database, stored.lesson, stored.variant, other_than=stored.id)


def read_replay(session_id: int) -> tuple[str, list[Frame]]:
    """A table session's title, and its frames."""
    with open_history() as database:
        title, results = find_session(database, session_id).title, session_results(database, session_id)
        records = list(readable(RoundRecord.from_json, session_rounds(database, session_id)))
    if not (records and results):
        raise InputError("this session has no rounds to replay")
    return title, frames_of(records, results, results[0].game)
