"""A session's summary, and each of its answers again."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trainer.app.play.starts import PlayAsTest, PlayLesson, PlayMisses, Start
from trainer.app.user import current_settings
from trainer.coach.offers import is_bad_fail
from trainer.errors import InputError
from trainer.practice.lessons.marks import RUSH
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scenes import Block, Scene
from trainer.practice.lessons.trials import REHEARSALS
from trainer.runner.summary import Figure, Outcome, Summary, summarise_stored
from trainer.storage.shelf import shelf
from trainer.text.spellings import format_money


class ListedAnswer(NamedTuple):
    correct: bool
    asked: str
    given: str
    expected: str
    seconds: str
    cost: str


class Review(NamedTuple):
    """An answer as it was asked, with its explanation."""

    game: str
    prompt: str
    correct: bool
    words: str
    seconds: str
    scene: Scene | None
    blocks: Sequence[Block]


@dataclass(frozen=True)
class SessionSummary:
    title: str
    when: str
    outcome: Outcome
    figures: Sequence[Figure]
    remarks: Sequence[str]
    answers: Sequence[ListedAnswer]
    misses: Sequence[int]  # Places among the answers, the costliest first.
    lesson: str  # Its id, if it was a test of one that is on the shelf.
    replay: int | None  # The session's id, if it has rounds.
    is_fresh: bool  # Whether it has just been played.
    is_placement: bool
    is_rehearsal: bool
    failed_badly: bool  # If so, going again offers to learn it first.
    can_be_tested: bool
    can_drill_misses: bool
    goes_on: bool  # Whether the next lesson is likelier to be wanted than this one again.
    _played: Summary
    _again: Start | None

    def review(self, place: int) -> Review:
        if place not in range(len(results := self._played.scorecard.results)):
            raise InputError(f"this session has nothing at place {place}")
        return review_of(results[place])

    def again(self, *, as_test: bool = False) -> Start:
        start = self._again or PlayLesson(self.lesson)
        return PlayAsTest(start) if as_test else start

    def drill_misses(self) -> Start:
        return PlayMisses(self._played.scorecard.results)

    def next_lesson(self) -> Start | None:
        """One that the goal needs, or else any other. None once none but a rehearsal is left to pass."""
        from trainer.coach.course import lesson_after  # The first card does not wait for these.
        from trainer.coach.learner import Learner

        learner, stored = Learner(current_settings(), time.time(), at_once=True), self._played.stored
        unpassed = [each.lesson for each in learner.course if each.lesson.stage and not each.passed]
        # A rehearsal is never started by the way.
        others = [lesson for lesson in unpassed if lesson.id not in REHEARSALS]
        last = stored.lesson if stored else None
        ahead = (lesson_after(last, learner.course, each) for each in (learner.lessons_left(learner.wanted), others))
        listed = next(filter(None, ahead), None)
        return PlayLesson(listed.id) if listed else None


def stored_summary(session_id: int) -> SessionSummary:
    return present_summary(summarise_stored(session_id))


def present_summary(played: Summary, again: Start | None = None) -> SessionSummary:
    """Only a session that has just been played has an `again`."""
    card, stored, is_fresh = played.scorecard, played.stored, again is not None
    places = {id(result): place for place, result in enumerate(card.results)}
    can_be_tested = played.is_learning and played.has_a_test
    return SessionSummary(
        title=played.title,
        when=f"{stored.started:%a %d %b %Y, %H:%M}" if stored else "",
        outcome=played.outcome,
        figures=played.figures,
        remarks=played.remarks,
        answers=list(map(_listed, card.results)),
        misses=[places[id(miss)] for miss in card.misses],
        lesson=stored.lesson if stored and stored.variant and stored.lesson in shelf("lessons") else "",
        replay=stored.id if stored and stored.drill == "table" else None,
        is_fresh=is_fresh,
        is_placement=bool(played.placed_stage),
        is_rehearsal=played.is_rehearsal,
        failed_badly=is_fresh and stored is not None and is_bad_fail(stored),
        can_be_tested=can_be_tested,
        can_drill_misses=any(miss.question.standalone() for miss in card.misses),
        goes_on=bool(played.placed_stage)
        or (card.passed and not can_be_tested and not (stored and stored.drill == RUSH)),
        _played=played,
        _again=again,
    )


def _listed(result: Result) -> ListedAnswer:
    cost = format_money(result.money_lost) if result.money_lost else ""
    asked, seconds = result.question.describe(), f"{result.seconds:.1f}s"
    return ListedAnswer(result.grade.correct, asked, result.given_text, result.expected_text, seconds, cost)


def review_of(result: Result) -> Review:
    game, prompt, seconds = result.game.describe(), result.question.prompt, f"{result.seconds:.1f}s"
    return Review(game, prompt, result.grade.correct, result.verdict, seconds, result.scene_again, result.explain())
