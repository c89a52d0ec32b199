"""How many errors of each sort the rehearsal allows. Later play is held to the same marks."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from trainer.practice.lessons.questions import Result
from trainer.text.spellings import counted

CARDS_TO_A_SLIP = 150
MOST_LOST = 0.05

_FEWEST_ALLOWED = 1
_WRONG_SEATS = 0.02  # Of the rounds. Only a few in each shoe are a real choice.
_BROKEN_COVER = 0.2  # Of the bets that cover changes.
# Each sort of error, the kinds of question in which it is made, and the share of them that may be wrong.
_SHARES = {
    "basic-strategy error": (("table-play",), 0.03),
    "wrong bet": (("table-bet",), 0.05),
    "index or insurance error": (("table-index", "table-insurance"), 0.2),
    "deck-estimate error": (("table-decks",), 0.2),
    "division error": (("table-true-count",), 0.15),
    "side-count error": (("table-aces", "table-betting-count"), 0.2),
    "wrong choice to stay or leave": (("table-wonging",), 0.1),
}


class Marked(NamedTuple):
    """An answer at the table that was charged or credited to the user. A check of the count has its `cards`.

    `misses_seat` is set for a back-counter's bet: whether they played a round to be watched, or the reverse.
    """

    kind: str
    correct: bool
    timed_out: bool
    cards: int
    misses_seat: bool | None
    is_covered: bool  # A bet that cover changed.

    @classmethod
    def of(cls, kind: str, shown: Mapping[str, Any], key: Any, given: Any, correct: bool) -> "Marked":
        """`shown` holds the question's fields."""
        seated = shown.get("seated")
        misses_seat = None if seated is None else not correct and plays_round(seated, given) != bool(key)
        return cls(
            kind, correct, given is None, len(shown.get("cards", ())), misses_seat, bool(shown.get("is_covered"))
        )


def marked(results: Iterable[Result]) -> list[Marked]:
    return [
        Marked.of(each.question.kind, vars(each.question), each.question.answer, each.given, each.grade.correct)
        for each in results
        if not each.grade.excused
    ]


def plays_round(seated: bool, bet: Any) -> bool:
    """When time runs out, a back-counter stays as they were."""
    return seated if bet is None else bool(bet)


class Errors(NamedTuple):
    """`asked` is in cards for slips, and `share` is how many of these errors a player at the mark would make."""

    name: str
    made: int
    asked: int
    share: float

    @property
    def allowed(self) -> int:
        return max(math.floor(self.share), _FEWEST_ALLOWED)

    def plus(self, more: "Errors") -> "Errors":
        return Errors(self.name, self.made + more.made, self.asked + more.asked, self.share + more.share)

    @property
    def words(self) -> str:
        first, _, rest = self.name.partition(" to ")
        return counted(self.made, first) + (rest and f" to {rest}")

    @property
    def shortfall(self) -> str:
        return f"{self.words}; the mark allows {self.allowed}."


def slips_at_the_mark(checks: Iterable[int]) -> float:
    """How many of these checks, each of so many cards, a player at the mark would get wrong."""
    return sum(1 - (1 - 1 / CARDS_TO_A_SLIP) ** cards for cards in checks)


def count_errors(answers: Sequence[Marked]) -> list[Errors]:
    """Every sort of error, whether or not any was made. The answers are in the order given."""
    checks = [answer for answer in answers if answer.kind == "table-count"]
    # A count that was lost stays lost until the shuffle, so a run of time-outs is one loss.
    lost = sum(is_lost for is_lost, _ in groupby(check.timed_out for check in checks))
    cards = [check.cards for check in checks if not check.timed_out]
    slips = sum(not (check.correct or check.timed_out) for check in checks)
    errors = [Errors("lost count", lost, len(checks), MOST_LOST * len(checks))]
    errors.append(Errors("count slip", slips, sum(cards), slips_at_the_mark(cards)))
    for name, (kinds, share) in _SHARES.items():
        marks = [answer.correct for answer in answers if answer.kind in kinds and not answer.misses_seat]
        errors.append(Errors(name, marks.count(False), len(marks), share * len(marks)))
    return [*errors, *rare_bet_errors(answers)]


def rare_bet_errors(answers: Sequence[Marked]) -> list[Errors]:
    """Every table lesson holds the user to these marks, since so few errors would be lost in an accuracy."""
    seats = [answer.misses_seat for answer in answers if answer.misses_seat is not None]
    covered = [answer.correct for answer in answers if answer.is_covered]
    return [
        Errors("wrong choice to play or watch", sum(seats), len(seats), _WRONG_SEATS * len(seats)),
        Errors("failure to keep to your cover", covered.count(False), len(covered), _BROKEN_COVER * len(covered)),
    ]
