"""Keeps the true count beside what the user believes, and turns answers into results, each error charged once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import ACE, DECK_SIZE, Card
from trainer.game.game import Game
from trainer.practice.kinds.table.bet_decisions import BetDecision
from trainer.practice.kinds.table.causes import Belief, Tracing, trace
from trainer.practice.kinds.table.decisions import Book, Decision, HandDecision
from trainer.practice.kinds.table.questions import (
    CHECK_KINDS,
    AcesCheck,
    AdjustmentCheck,
    AtTable,
    Cause,
    CountCheck,
    DecksCheck,
    DivisionCheck,
)
from trainer.practice.kinds.true_count import fair_estimates, fair_tolerance
from trainer.practice.lessons.questions import Grade, Reply, Result
from trainer.practice.lessons.teaching.worked import describe_decks
from trainer.text.spellings import format_count, format_number

_MISSED = Grade(correct=False)


class _Known(NamedTuple):
    """How far off one of the user's counts was when it was last known, and how many cards had been seen by then."""

    offset: Fraction = Fraction(0)
    seen: int = 0


class Examiner:
    """A wrong decision that a wrong count could explain waits in `pending` until the next check closes."""

    def __init__(self, game: Game, tolerance: Fraction, pace: float, results: list[Result]) -> None:
        self._game, self._pace, self._results = game, pace, results
        self.tolerance = fair_tolerance(tolerance, game)
        self.counter = game.counter()
        self.own_book: Book | None = None  # The user's own plays, where they are accepted besides the key.
        self.pending: list[Decision] = []
        self.wants_check = False
        self._checks: dict[Cause, Result] = {}
        self._misrounds: dict[bool, bool] = {}
        self._carried: Fraction | None = None
        self._count = self._aces = _Known()

    def shuffle(self) -> None:
        self.close()
        self._carried = self.counter.running_count + self._count.offset if self.counter.seen else None
        self.counter.restart()
        self._count = self._aces = _Known()

    def tell_count(self) -> None:
        """The user has been given the true count, and carries on from it."""
        self._count = self._aces = _Known(seen=len(self.counter.seen))
        self._carried = None

    # Decisions

    def take(self, decision: Decision) -> bool:
        """Note a decision. Returns whether it is an error, which needs a price before `charge_plain_errors`."""
        book = self.own_book
        if decision.follows(decision.count):
            self._record(decision, decision.question(), Grade(True, cost=0.0))
        elif book and isinstance(decision, HandDecision) and self._fair_decks_for(replace(decision, book=book)):
            self._excuse(decision, f"Right at your own game. These rules call for {decision.key}.")
        elif decision.may_follow_a_count and (decks := self._fair_decks_for(decision)):
            self._excuse(decision, f"Close call: right for {describe_decks(decks)} left.")
        else:
            self.pending.append(decision)
            self.wants_check |= decision.may_follow_a_count or isinstance(decision, BetDecision)
            return True
        return False

    def _fair_decks_for(self, decision: Decision) -> Fraction | None:
        return decision.decks_that_fit(fair_estimates(decision.unseen, self._game.resolution, self.tolerance))

    def charge_plain_errors(self) -> None:
        """Those that no count could explain need wait for no check."""
        # Before the first card of the session there is no count to have got wrong.
        has_a_count = self.counter.seen or self._carried is not None
        for decision in [each for each in self.pending if not (each.may_follow_a_count and has_a_count)]:
            self.pending.remove(decision)
            if note := decision.price.excuse:
                self._excuse(decision, note)
            else:
                self._charge(decision, Tracing(None, ""), 0.0)

    def _charge(self, decision: Decision, finding: Tracing, borne: float | None) -> None:
        """`borne` is the cost that stays with a decision whose root lies elsewhere."""
        loss, details, _ = decision.price
        question = decision.question(loss=loss, finding=finding.words, **details)
        grade = Grade(False, cost=loss)
        if finding.cause:
            why = "Cause unclear" if finding.cause is Cause.UNCLEAR else f"Charged to your {finding.cause}"
            grade = Grade(False, note=f"{why}.", cost=borne, excused=True)
        self._record(decision, question.model_copy(update={"cause": finding.cause or question.root}), grade)

    def _excuse(self, decision: Decision, note: str) -> None:
        self._record(decision, decision.question(cause=Cause.CLOSE), Grade(True, close_call=True, note=note, cost=0.0))

    def _record(self, decision: Decision, question: AtTable, grade: Grade) -> None:
        self._results.append(Result(question, self._game, decision.given, grade, decision.seconds))

    # Checks

    @property
    def awaits_a_count(self) -> bool:
        """Whether anything has been decided since the running count was last asked."""
        is_new = self.pending or (self._results and self._results[-1].question.kind not in CHECK_KINDS)
        return bool(is_new) and Cause.COUNT not in self._checks

    def check_parting_count(self, reply: Reply, place: dict[str, Any], last_cards: Sequence[Card]) -> bool:
        """Returns whether it is right. `last_cards` came as the user left, so they need not have been counted."""
        missed = sum(map(self._game.system.tag, last_cards))
        if reply.given == self.counter.running_count + self._count.offset - missed:
            reply = reply._replace(given=self.counter.running_count + self._count.offset)
        self.check_count(reply, place | {"parting": True})
        return self._checks[Cause.COUNT].grade.correct

    def check_count(self, reply: Reply, place: dict[str, Any]) -> None:
        (offset, dealt), answer = self._count, self.counter.running_count
        cards = tuple(self.counter.seen[dealt:])
        question = CountCheck(
            answer=answer, cards=cards, cards_counted=len(cards), start=answer - self._game.system.net(cards),
            offset=offset, dealt=dealt, shuffled=not dealt, carried=self._carried, **place,
        )  # fmt: skip
        self._check(question, reply, _grade_slip(reply, answer, question.offset))

    def check_aces(self, reply: Reply, place: dict[str, Any]) -> None:
        new_aces = tuple(card for card in self.counter.seen[self._aces.seen :] if card.value == ACE)
        answer = Fraction(self.counter.aces_seen)
        question = AcesCheck(answer=answer, new_aces=new_aces, offset=self._aces.offset, **place)
        self._check(question, reply, _grade_slip(reply, answer, question.offset))

    def check_decks(self, reply: Reply, discards: int, place: dict[str, Any]) -> None:
        unseen = self.counter.unseen
        answer = decks_left(unseen, self._game.resolution)
        question = DecksCheck(answer=answer, unseen=unseen, discards=discards, tolerance=self.tolerance, **place)
        self._check(question, reply, _MISSED if reply.given is None else question.grade(reply.given, self._game))

    def check_division(self, reply: Reply, place: dict[str, Any]) -> None:
        """Only after both a count and decks have been given."""
        game = self._game
        running, decks = map(self._given, (Cause.COUNT, Cause.DECKS))
        answer, unseen = game.count_with(running, decks).deciding, round(decks * DECK_SIZE)
        question = DivisionCheck(
            answer=answer, running_count=running, decks_left=decks, **place,
            unseen=unseen if decks_left(unseen, game.resolution) == decks else 0,
        )  # fmt: skip
        grade = _MISSED if reply.given is None else question.grade(reply.given, game)
        real = decks_left(self.counter.unseen, game.resolution)
        if not grade.correct and reply.given == game.count_with(running, real).deciding:
            note = f"Close call: right for the {format_number(real)} decks that were left."
            grade = Grade(True, close_call=True, note=note, error=grade.error)
        exact = running / decks
        is_rounding = isinstance(reply.given, Fraction) and exact != answer and abs(reply.given - exact) < 1
        if is_rounding and not grade.close_call:
            self._misrounds[exact < 0] = self._misrounds.get(exact < 0) or not grade.correct
        self._check(question, reply, grade)

    def check_adjustment(self, reply: Reply, place: dict[str, Any]) -> None:
        """Only after a count, the aces and the decks have been given, and the true count asked."""
        game = self._game
        running, decks, aces = map(self._given, (Cause.COUNT, Cause.DECKS, Cause.ACES))
        answer = game.betting_count_with(running, decks, aces).deciding
        question = AdjustmentCheck(answer=answer, running_count=running, decks_left=decks, aces_seen=aces, **place)
        grade = _MISSED if reply.given is None else question.grade(reply.given, game)
        division = self._checks[Cause.DIVISION].grade
        if not (grade.correct or division.correct) and grade.error and grade.error == division.error:
            note = "Out by as much as your true count, which is not charged twice."
            grade = Grade(True, note=note, error=grade.error)
        self._check(question, reply, grade)

    def _given(self, root: Cause) -> Fraction:
        return Fraction(self._checks[root].given or 0) if root in self._checks else Fraction(0)

    def _check(self, question: AtTable, reply: Reply, grade: Grade) -> None:
        pace = self._pace if isinstance(question, CountCheck) else None
        self._checks[question.root] = Result(question, self._game, reply.given, grade, reply.seconds, pace)

    def close(self) -> None:
        """Trace what is pending with whatever has been checked, and move each price to its root."""
        self.charge_plain_errors()
        checks, seen, moved = self._checks, len(self.counter.seen), defaultdict[Cause, float](float)
        answered = {root: check for root, check in checks.items() if check.given is not None}
        errors = {root: self._given(root) - check.question.answer for root, check in answered.items()}
        for decision in self.pending:
            stated = self._offsets_around(decision, self._count, errors.get(Cause.COUNT))
            aces_stated = self._offsets_around(decision, self._aces, errors.get(Cause.ACES))
            finding = trace(decision, stated, aces_stated, self._belief(errors), self.tolerance)
            if finding.cause in checks:
                moved[finding.cause] += decision.price.loss or 0
            self._charge(decision, finding, 0.0 if finding.cause in checks else decision.price.loss)
        for root, check in checks.items():
            self._results.append(replace(check, grade=replace(check.grade, cost=moved.get(root))))
        if Cause.COUNT in errors:
            self._count, self._carried = _Known(errors[Cause.COUNT], seen), None
        if Cause.ACES in errors:
            self._aces = _Known(errors[Cause.ACES], seen)
        self.pending, self._checks, self.wants_check = [], {}, False

    def _belief(self, errors: dict[Cause, Fraction]) -> Belief:
        """`errors` holds each answer that was given at the check, less its key."""
        missed = {root: error for root, error in errors.items() if not self._checks[root].grade.correct}
        deck_error = self._given(Cause.DECKS) - Fraction(self.counter.unseen, DECK_SIZE)
        return Belief(
            deck_error=deck_error if errors.get(Cause.DECKS) else Fraction(0),
            decks_fair=Cause.DECKS not in missed,
            division_error=missed.get(Cause.DIVISION, Fraction(0)),
            adjustment_error=missed.get(Cause.ADJUSTMENT, Fraction(0)),
            misrounds=self._misrounds,
            complete=len(errors) == (5 if self._game.ace_side_count else 3 if self._game.system.is_balanced else 1),
        )

    def _offsets_around(self, decision: Decision, before: _Known, after: Fraction | None) -> list[Fraction]:
        """With no card between a decision and a check, there is no doubt which count the user had."""
        seen = len(decision.moment.seen)
        if after is not None and seen == len(self.counter.seen):
            return [after]
        return [before.offset] if after is None or 0 < seen == before.seen else [after, before.offset]


def _grade_slip(reply: Reply, answer: Fraction, offset: Fraction) -> Grade:
    """For a count that was already off by `offset`. One that has come right again is not a second slip."""
    if not isinstance(reply.given, Fraction):
        return _MISSED
    slip = reply.given - answer - offset if reply.given != answer else 0
    still_off = not slip and reply.given != answer
    note = f"No new slip, but still off by {format_count(offset)}." if still_off else ""
    return Grade(not slip, note=note, error=float(slip))
