"""The marks that pass a table lesson, and a session's result: the marks that were missed, and skill beside luck."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from trainer.practice.kinds.table.questions import AtTable, Cause, CountCheck, Decided
from trainer.practice.kinds.table.rehearsal_marks import marked, rare_bet_errors
from trainer.practice.kinds.table.visible import what_was_visible
from trainer.practice.kinds.true_count import Tolerance
from trainer.practice.lessons.lesson import MAX_QUESTIONS
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scorecard import Scorecard
from trainer.text.models import Number, Whole, between
from trainer.text.spellings import counted, format_money, format_number

_SUMS = (Cause.DIVISION, Cause.ADJUSTMENT)
_Allowance = Annotated[Whole, between(0, MAX_QUESTIONS)]


class TableMarks(Marks):
    """An allowance that is left out sets no limit."""

    strategy_errors: _Allowance | None = Field(None, description="The most basic-strategy errors.")
    insurance_errors: _Allowance | None = Field(None, description="The most insurance errors.")
    count_errors: _Allowance | None = Field(None, description="The most times that a count may slip.")
    count_within: Annotated[Number, between(0, 100, format_number)] | None = Field(
        None, description="The furthest that the running count may ever be off."
    )
    deck_errors: _Allowance | None = Field(None, description="The most deck estimates outside decks_within.")
    decks_within: Tolerance = Field(Fraction(1, 2), description="An estimate within this many decks is fair.")
    division_errors: _Allowance | None = Field(None, description="The most true counts wrongly divided.")
    bet_or_index_errors: _Allowance | None = Field(None, description="The most bet and index errors together.")
    challenge_errors: _Allowance | None = Field(None, description="The most payouts wrongly accepted or challenged.")


@dataclass
class Takings:
    """What happened at the table that no result records."""

    rounds: int = 0
    rounds_bet: int = 0  # The rest were only watched.
    won: Fraction = Fraction(0)
    buy_ins: int = 0
    counts_given: int = 0
    shoes_left: int = 0
    wong_minutes: Fraction = Fraction(0)  # What leaving each would cost in a casino.
    went_broke: bool = False
    called_off: bool = False


def cause_of(result: Result) -> Cause | None:
    """Why an answer was not the key, wherever it is charged. None if it was the key, or repeats an old slip."""
    question = result.question
    if isinstance(question, Decided):
        return question.cause
    return question.root if isinstance(question, AtTable) and not result.grade.correct else None


def is_error(result: Result) -> bool:
    return cause_of(result) not in (None, Cause.CLOSE)


def table_verdict(result: Result) -> str:
    """Unlike a drill's, it names the question and the root that a wrong answer is charged to."""
    name = result.question.prompt.rstrip("?").removeprefix("Your ").capitalize().replace("Is that right", "Payout")
    if not is_error(result):
        return f"{name}: {result.given_text}. {result.grade.note}"
    said = "out of time" if result.given is None else f"you said {result.given_text}"
    cause = cause_of(result)
    charge = "Cause unclear." if cause is Cause.UNCLEAR else f"Charged to: {cause}."
    return f"{name}: {said}; the answer is {result.expected_text}. {charge}"


def charges(results: Sequence[Result]) -> Counter[Cause]:
    """The number of errors charged to each root."""
    return Counter(cause for r in results if not (r.grade.correct or r.grade.excused) and (cause := cause_of(r)))


def table_scorecard(results: Sequence[Result], marks: TableMarks, takings: Takings, *, finished: bool) -> Scorecard:
    card = Scorecard.of(results, len(results), marks, finished=finished, over_limits=[*_shortfalls(results, marks)])
    return replace(card, notes=[*_notes(results, takings), *what_was_visible(results)])


def _shortfalls(results: Sequence[Result], marks: TableMarks) -> Iterator[str]:
    charged = charges(results)
    wrong_choices = charged[Cause.BET] + charged[Cause.INDEX] + charged[Cause.WONGING]
    if marks.division_errors is None:
        # Or someone who cannot divide would pass with every bet wrong.
        wrong_choices += sum(result.grade.excused and cause_of(result) in _SUMS for result in results)
    for allowed, made, what in (
        (marks.strategy_errors, charged[Cause.STRATEGY], "basic-strategy error"),
        (marks.insurance_errors, charged[Cause.INSURANCE], "insurance error"),
        (marks.count_errors, charged[Cause.COUNT] + charged[Cause.ACES], "count error"),
        (marks.deck_errors, charged[Cause.DECKS], "deck-estimate error"),
        (marks.division_errors, sum(charged[cause] for cause in _SUMS), "division error"),
        (marks.bet_or_index_errors, wrong_choices, "bet or index error"),
        (marks.challenge_errors, charged[Cause.CHALLENGE], "payout error"),
    ):
        if allowed is not None and made > allowed:
            yield f"{counted(made, what)}; the mark allows {allowed or 'none'}."
    for errors in rare_bet_errors(marked(results)):
        if errors.made > errors.allowed:
            yield errors.shortfall
    if marks.count_within is not None:
        counts = [result for result in results if isinstance(result.question, CountCheck)]
        off = [abs(Fraction(count.given) - count.question.answer) for count in counts if count.given is not None]
        within = format_number(marks.count_within)
        if max(off, default=0) > marks.count_within:
            yield f"The running count was off by {format_number(max(off))}; the mark allows {within}."
        elif len(off) < len(counts):
            yield f"A running count was not given in time; the mark is to be within {within} at every check."


def _notes(results: Sequence[Result], takings: Takings) -> Iterator[str]:
    charged, lost = charges(results), defaultdict[Cause, float](float)  # In money, and in expectation.
    for result in results:
        if isinstance(result.question, Decided) and result.question.cause:
            lost[result.question.cause] += (result.question.loss or 0) * float(result.game.bet)
        elif cause_of(result) is Cause.CHALLENGE:
            lost[Cause.CHALLENGE] += result.money_lost or 0
    money = format_money(abs(takings.won))
    outcome = f"{'won' if takings.won > 0 else 'lost'} {money}" if takings.won else "broke even"
    if takings.rounds_bet:
        yield f"Luck: you {outcome} in {counted(takings.rounds_bet, 'round')}, which says little about your play."
    if any(map(is_error, results)):
        roots = [
            f"{charged[cause]} to {cause}" + (f" ({format_money(lost[cause])})" if lost[cause] >= 0.005 else "")
            for cause in Cause
            if charged[cause]
        ]
        total = format_money(sum(lost.values()))
        yield f"Skill: errors cost {total} in expectation." + (f" Charged: {', '.join(roots)}." if roots else "")
    else:
        yield "Skill: no errors, so nothing was given away."
    excused = Counter(cause_of(result) for result in results if result.grade.excused)
    if followed := sum(excused[cause] for cause in (Cause.COUNT, Cause.ACES, Cause.DECKS, *_SUMS)):
        yield f"Bets and plays that only followed from a wrong count, estimate or division: {followed}."
    if unclear := excused[Cause.UNCLEAR]:
        price = format_money(lost[Cause.UNCLEAR])
        yield f"Errors whose cause cannot be told, and which are not charged: {unclear} ({price})."
    if left := takings.shoes_left:
        minutes = format_number(left * takings.wong_minutes)
        yield f"You left {counted(left, 'shoe')}. In a casino, finding fresh ones would take {minutes} min."
    if takings.counts_given:
        yield f"The coach gave you {counted(takings.counts_given, 'count')}."
    if takings.buy_ins:
        yield f"You ran out of money and bought in {counted(takings.buy_ins, 'more time')}."
    if takings.went_broke:
        yield "You ran out of money and stopped."
    if takings.called_off:
        yield "The round that you left is called off: no money changed hands, and its answers are kept."
