"""A table session's standing state: the felt, the money, the record of each round, and the checks of the count."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self, TypeVar

from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.engine.seats import Bankroll
from trainer.practice.kinds.table.aids import TOTALS, TableAids
from trainer.practice.kinds.table.bet_decisions import RampDecision
from trainer.practice.kinds.table.decisions import Book, Decision, Moment
from trainer.practice.kinds.table.examiner import Examiner
from trainer.practice.kinds.table.lesson import Help, TableLesson, UpTo
from trainer.practice.kinds.table.questions import CountCheck
from trainer.practice.kinds.table.replay import describe_count
from trainer.practice.kinds.table.scoring import Takings, is_error, table_scorecard, table_verdict
from trainer.practice.kinds.table.weak_spots import WeakSpots
from trainer.practice.lessons.cues import Ask, Cues, Deal, Form, Mode, Remark, Topic, Verdict, work
from trainer.practice.lessons.felt import DEALER, Do, Felt, Opening, RoundRecord, Step
from trainer.practice.lessons.lesson import Conditions, Lesson
from trainer.practice.lessons.questions import Answer, Choice, Reply
from trainer.practice.lessons.scenes import Block
from trainer.practice.lessons.scorecard import Scorecard
from trainer.practice.lessons.sessions import Session, new_seed
from trainer.settings.model import Settings
from trainer.text.spellings import counted, format_count, format_money

D = TypeVar("D", bound=Decision)

# How long each step stays up, in cards' time.
_BEATS = {Do.PLAY: 0.6, Do.SWEEP: 0.5, Do.SAY: 1.5, Do.RESHUFFLE: 6, Do.CLEAR: 0.5, Do.BET: 0, Do.CUT_CARD: 0}
_MOST_DECKS = 10
FIXED_BUY_IN = 2000  # Units of practice chips, where no bankroll is given or used.
_CHECKS = (Topic.COUNT, Topic.ACES, Topic.DECKS, Topic.TRUE_COUNT, Topic.BETTING_COUNT)
_UNTIMED = (Topic.BOX, Topic.BUY_IN, Topic.INTERRUPTION)
_ABANDONED = "You left in mid-shoe without the right count, so “Am I ready?” takes it as lost."
_PARTED = "You had the right count as you left, so the unfinished shoe does not count against you."


@dataclass(kw_only=True)
class TableState(Session):
    stops_at_the_limit = False

    lesson: TableLesson
    settings: Settings
    buy_in: Fraction
    weak_spots: WeakSpots = field(default_factory=WeakSpots)  # The coach gives them to a lesson that asks.

    def __post_init__(self) -> None:
        self.examiner = Examiner(self.game, self.lesson.marks.decks_within, self.lesson.pace, self.results)
        self.bankroll = Bankroll(self.buy_in)
        self.takings = Takings(wong_minutes=self.settings.wong_minutes)
        self.felt = Felt(Opening(0, 0, self.lesson.seats, self.lesson.your_seats, 1, 1, 0, 0, self.buy_in))
        self._record: RoundRecord | None = None
        self.is_shoe_over = False
        self._fed_back = 0
        self._asking: Topic | None = None
        self._advice = ""
        self._parting_note = ""
        is_free = self.lesson.help is Help.FREE
        self._aids = TableAids(self.results, has_count=self.lesson.asks_for(UpTo.RUNNING_COUNT), fades=not is_free)
        if is_free:
            self.mode = Mode.LEARN

    @classmethod
    def of(cls, lesson_id: str, lesson: Lesson, settings: Settings, seed: int | None = None) -> Self:
        assert isinstance(lesson, TableLesson)
        lesson.check_suitable(settings)
        settings = lesson.table(settings)
        game = lesson.game(settings)
        bankroll = lesson.bankroll or (None if lesson.fixed else settings.bankroll) or FIXED_BUY_IN * game.bet
        return cls(
            lesson_id=lesson_id,
            title=lesson.title,
            drill=lesson.drill,
            seed=new_seed() if seed is None else seed,
            marks=lesson.marks,
            variant=lesson.variant(settings),
            game=game,
            time_limit=lesson.time_limit,
            lesson=lesson.seated_for(game),
            settings=settings,
            buy_in=max(bankroll, game.limits.minimum * lesson.boxes),
        )

    @cached_property
    def book(self) -> Book:
        return Book(self.game.chart(), self.game.index_choice().indices)

    def figures(self) -> Sequence[tuple[str, str]]:
        opening = self.felt.opening
        is_numbered = self.lesson.help is not Help.FREE and opening.shoe <= self.lesson.shoes
        return (
            ("Shoe", f"{opening.shoe}/{self.lesson.shoes}" if is_numbered else str(opening.shoe)),
            ("Round", str(opening.number)),
            ("Chips", format_money(self.felt.bankroll)),
            ("", self.lesson.help.capitalize()),
        )

    @property
    def conditions(self) -> Conditions:
        return self.lesson.conditions.model_copy(update={"learning": self.is_learning})

    @property
    def modes(self) -> Sequence[Mode]:
        return () if self.lesson.help is Help.FREE else super().modes

    def choose_mode(self, reply: Reply) -> None:
        super().choose_mode(reply)
        if self.is_learning:
            self.lesson = self.lesson.for_learning()

    def scorecard(self, *, finished: bool) -> Scorecard:
        card = table_scorecard(self.results, self.lesson.marks, self.takings, finished=finished)
        return replace(card, notes=[self._parting_note, *card.notes]) if self._parting_note else card

    @property
    def is_over(self) -> bool:
        return self.time_left <= 0 or self.takings.rounds >= self.lesson.most_rounds

    # Rounds

    def open_round(self, opening: Opening) -> None:
        self.felt, self._record = Felt(opening), RoundRecord(opening)
        self.is_shoe_over = False
        self._show_totals()

    def mark_round_as_weak_spot(self) -> None:
        assert self._record
        self._record.is_weak_spot = True

    def close_round(self, *, finished: bool = True) -> None:
        if self._record:
            self._record.finished = finished
            self.rounds.append(self._record)
        self._record = None

    @property
    def _owes_a_count(self) -> bool:
        """People leave when they have lost the count, so at a real table leaving must not hide that."""
        conditions = self.conditions
        return not (conditions.coached or conditions.chart_only or self.is_learning) and self.examiner.awaits_a_count

    def parting(self) -> Cues[None] | None:
        return self._ask_parting_count() if self._owes_a_count else None

    def _ask_parting_count(self) -> Cues[None]:
        record = self._record or self.rounds[-1]
        last_cards = record.steps[-1].cards if record.steps and not self._asking else ()
        yield Remark("")
        reply = yield from self.ask(Topic.COUNT, "Before you go: running count?", hint="without it, it counts as lost")
        place = {"round": record.opening.number, "step": len(record.steps)}
        self._parting_note = _PARTED if self.examiner.check_parting_count(reply, place, last_cards) else _ABANDONED

    def leave(self) -> None:
        """Stop wherever the game is. Every answer so far is graded, and an unsettled round is called off."""
        if self._owes_a_count:
            self._parting_note = _ABANDONED
        self.examiner.close()
        if self._record:
            done = {step.do for step in self._record.steps}
            self.takings.called_off = Do.DEAL in done and Do.PAY not in done
            self.close_round(finished=Do.PAY in done)

    def show(self, step: Step, beats: float | None = None) -> Deal:
        """Put a step on the felt. It stays up for `beats` times the lesson's pace."""
        assert self._record
        if step.do is Do.RESHUFFLE:
            self.examiner.shuffle()
        if step.cards:
            self.examiner.counter.see(step.cards)
        self._record.steps.append(step)
        self.felt.apply(step)
        beats = _BEATS.get(step.do, max(len(step.cards), 1)) if beats is None else beats
        return Deal(step, self.felt, beats * self.lesson.pace)

    @property
    def place(self) -> dict[str, int]:
        assert self._record
        return {"round": self._record.opening.number, "step": len(self._record.steps)}

    def moment(self) -> Moment:
        counter = self.examiner.counter
        return Moment(**self.place, running_count=counter.running_count, seen=tuple(counter.seen))

    @property
    def seats_in_play(self) -> list[int]:
        return sorted(self.felt.boxes.keys() - {DEALER})

    # Asking and grading

    def ask(
        self,
        topic: Topic,
        prompt: str,
        choices: Sequence[Choice] = (),
        *,
        note: str = "",
        hint: str = "",
        default: Answer | None = None,
        advice: str = "",
        refusal: Callable[[Fraction], str] = lambda _: "",
    ) -> Cues[Reply]:
        """Ask until the answer is one that can be used. `refusal` says why a number cannot, and it is not graded.

        `advice` is the right answer in words, for a learner.
        """
        allowed = None if topic in _UNTIMED else self.lesson.answer_time
        form = Form.CHOICE if choices else Form.NUMBER
        ask = Ask(prompt, form, self.felt, choices, allowed, topic, note=note, hint=hint, default=default)
        seconds, self._asking, self._advice = 0.0, topic, advice
        while True:
            reply = yield ask
            seconds += reply.seconds
            if choices or reply.given is None or not (why := refusal(Fraction(reply.given))):
                break
            ask = replace(ask, note=why, allowed=allowed and max(allowed - seconds, 0))
        self._asking, self._advice = None, ""
        if reply.given is None:
            yield Remark("Out of time.")
        return Reply(reply.given, seconds)

    def decide(self, decision: D, topic: Topic, prompt: str, choices: Sequence[Choice], **how: Any) -> Cues[D]:
        """Put a choice to the user, and return it with their answer. `how` is for `ask`."""
        advice = decision.advice if self.is_learning else ""
        given, seconds = yield from self.ask(topic, prompt, choices, advice=advice, **how)
        return replace(decision, given=given, made=given or decision.made, seconds=seconds)

    def grade(self, decision: Decision, then: Cues[None] | None = None) -> Cues[None]:
        """`then` shows the decision being carried out, so that its pricing never delays the repaint."""
        is_free, coached = self.lesson.help is Help.FREE, self.lesson.help is Help.COACHED
        # In free play any bet goes, and a wrong play gets one line that does not stop the game.
        is_error = not (is_free and isinstance(decision, RampDecision)) and self.examiner.take(decision)
        if not (coached and is_error):
            yield from then or ()
        if is_error:
            price = yield from work(lambda _: decision.price)
            self.examiner.charge_plain_errors()
        if is_error and is_free:
            self.examiner.close()
            if not price.excuse:
                lost = (price.loss or 0) * float(self.game.bet)
                cost = f" Yours costs {format_money(lost)} on average." if lost >= 0.005 else ""
                yield Remark(f"The right play was to {decision.key}.{cost}", False)
        if coached:
            # To be corrected at once, the cause must be found at once.
            yield from self.check() if self.examiner.pending else self.give_feedback()
            if is_error:
                yield from then or ()

    def check(self) -> Cues[None]:
        """Ask for the running count, and then for whatever else the game works out from it."""
        examiner = self.examiner
        if self.lesson.help is Help.FREE or not self.lesson.asks_for(UpTo.RUNNING_COUNT):
            examiner.close()
            return (yield from self.give_feedback())
        yield Remark("")  # The last one may have given the count.
        count = yield from self.ask(Topic.COUNT, "Running count?")
        examiner.check_count(count, self.place)
        aces = Reply(None)
        if self.game.ace_side_count:
            aces = yield from self.ask(Topic.ACES, "Aces since the shuffle?", refusal=_impossible_aces)
            examiner.check_aces(aces, self.place)
        if self.game.system.is_balanced and self.lesson.asks_for(UpTo.TRUE_COUNT):
            decks = yield from self.ask(Topic.DECKS, "Decks left?", refusal=_impossible_decks)
            examiner.check_decks(decks, self.felt.discards, self.place)
            if count.given is not None and decks.given is not None:
                examiner.check_division((yield from self.ask(Topic.TRUE_COUNT, "True count?")), self.place)
                if aces.given is not None:
                    examiner.check_adjustment((yield from self.ask(Topic.BETTING_COUNT, "Betting count?")), self.place)
        examiner.close()
        if self.lesson.help is not Help.SILENT:
            examiner.tell_count()
        yield from self.give_feedback()

    def give_feedback(self) -> Cues[None]:
        news, self._fed_back = self.results[self._fed_back :], len(self.results)
        if not news or self.lesson.help in (Help.SILENT, Help.FREE):
            return
        errors = list(filter(is_error, news))
        for result in errors:
            yield Verdict(False, table_verdict(result), scene=result.scene_again, blocks=result.explain())
        check = next((result for result in news if isinstance(result.question, CountCheck)), None)
        count = check.question.answer if check else None
        aces = f", with {counted(self.examiner.counter.aces_seen, 'ace')} seen" if self.game.ace_side_count else ""
        if errors:
            # The remark stays up into the next round, where the last shoe's count would mislead.
            carry_on = f"Carry on from a running count of {check.expected_text}{aces}." if check else ""
            yield Remark("" if self.is_shoe_over else carry_on, None, count)
        elif close := next((result for result in news if result.grade.close_call), None):
            yield Remark(table_verdict(close), True, count)
        elif check:
            yield Remark(f"All right. The running count is {check.expected_text}{aces}.", True, count)
        else:
            yield Remark("Right" if self.lesson.help is Help.COACHED else "No errors that round", True)

    @property
    def gives_hints(self) -> bool:
        return self.is_learning or (self.lesson.help is Help.COACHED and self.lesson.asks_for(UpTo.RUNNING_COUNT))

    def aid(self) -> Sequence[Block]:
        if not self.is_learning:
            return ()
        self._show_totals()
        counter, game = self.examiner.counter, self.game
        count = f"{'Count' if game.ace_side_count else 'Running count'} {format_count(counter.running_count)}"
        if game.system.is_balanced and self.lesson.asks_for(UpTo.TRUE_COUNT):
            count += f", true {format_count(game.count(counter.running_count, counter.unseen).deciding)}"
        if game.ace_side_count:
            betting = game.betting_count(counter.running_count, counter.unseen, counter.aces_seen).deciding
            count += f", aces {counter.aces_seen}, bet by {format_count(betting)}"
        return [self._aids.block("hidden while asked" if self._asking in _CHECKS else count, self._advice)]

    def switch(self, name: str) -> None:
        self._aids.switch(name)
        self._show_totals()

    def _show_totals(self) -> None:
        self.felt.shows_totals = self.is_learning and self._aids.is_on(TOTALS)

    def hint(self) -> Remark:
        """The count, unless the user is being asked for it. A learner gets every aid back."""
        counter = self.examiner.counter
        words = describe_count(counter.running_count, counter.unseen, counter.aces_seen, self.game)
        if self.is_learning:
            self._aids.hint()
            return Remark(words if self._asking in _CHECKS else "")
        if self._asking in _CHECKS:
            return Remark("Give your own answer first.")
        self.examiner.tell_count()
        self.takings.counts_given += 1
        return Remark(words, None, counter.running_count)


def _impossible_decks(decks: Fraction) -> str:
    return "" if Fraction(1, 100) <= decks <= _MOST_DECKS else "Give the decks still to come, such as 3.5."


def _impossible_aces(aces: Fraction) -> str:
    is_possible = aces.denominator == 1 and 0 <= aces <= ACES_IN_A_DECK * _MOST_DECKS
    return "" if is_possible else "Give the number of aces that you have seen, such as 5."
