"""One session at a table, as the report reads it."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from trainer.game.game import Game
from trainer.history import evidence as stored
from trainer.history.database import History
from trainer.history.evidence import RecentSession, StoredAnswer
from trainer.practice.kinds.betting import boxes_played
from trainer.practice.kinds.table.questions import CHECK_KINDS, CountCheck
from trainer.practice.kinds.table.rehearsal_marks import Errors, Marked, count_errors
from trainer.practice.lessons.trials import TRIALS

_NEARLY = 120  # Seconds short of a rehearsal's length.
_PLAYS = ("table-play", "table-index", "table-insurance")


class TableRecord(NamedTuple):
    """Its answers in the order given, and the user's money as each round began.

    The plays of hands that were picked as weak spots are kept apart. They speak for their own cells, as a drill does,
    but would overstate how often the user errs at a table.
    """

    session: RecentSession
    answers: Sequence[StoredAnswer]
    bankrolls: dict[int, Fraction]
    weak_spot_plays: Sequence[StoredAnswer] = ()

    @classmethod
    def read(cls, database: History, session: RecentSession, games: Mapping[int, Game]) -> "TableRecord":
        answers = stored.session_answers(database, session.id, games)
        if answers and not (session.finished or session.conditions.chart_only):
            answers = _with_abandoned_count(answers)
        picked = stored.weak_spot_rounds(database, session.id) if session.conditions.weak_spots else set()
        usual: list[StoredAnswer] = []
        at_weak_spots: list[StoredAnswer] = []
        for answer in answers:
            (at_weak_spots if answer.kind in _PLAYS and answer.shown["round"] in picked else usual).append(answer)
        return cls(session, usual, stored.opening_bankrolls(database, session.id), at_weak_spots)

    def of_kind(self, *kinds: str) -> list[StoredAnswer]:
        return [answer for answer in self.answers if answer.kind in kinds]

    @property
    def rounds(self) -> int:
        return len(self.bankrolls if self.session.conditions.chart_only else self.of_kind("table-bet"))

    @property
    def is_whole_rehearsal(self) -> bool:
        """One that ended early, for too long a break, is finished but not whole."""
        conditions, seconds = self.session.conditions, max((answer.elapsed for answer in self.answers), default=0)
        length = TRIALS[self.session.goal].rehearsal_seconds
        return bool(conditions.rehearsal and self.session.finished and seconds > length - _NEARLY)

    def units_by_round(self) -> dict[int, float]:
        """The opening bets, on all boxes together. When time ran out, the last bet stood."""
        units, last = {}, 0.0
        for bet in sorted(self.of_kind("table-bet"), key=lambda bet: bet.shown["round"]):
            if bet.given is not None:
                boxes = boxes_played(bet.shown.get("boxes"), bet.shown.get("boxes_missed"))
                last = boxes * bet.given / float(bet.game.bet)
            elif bet.shown.get("seated") is False:
                last = 0.0
            units[bet.shown["round"]] = last
        return units


def rounds_in(tables: Iterable[TableRecord]) -> int:
    return sum(table.rounds for table in tables)


def place_of(answer: StoredAnswer) -> tuple[int, int, int]:
    """Its session, round and step. In a drill the last two are 0."""
    return answer.session, answer.shown.get("round", 0), answer.shown.get("step", 0)


def _with_abandoned_count(answers: list[StoredAnswer]) -> list[StoredAnswer]:
    """People leave when they have lost the count. So it is taken as lost, unless it was given rightly as they left.

    This is read from the answers, since a program that was killed has stored nothing more.
    """
    last = answers[-1]
    if last.shown.get("parting") and not last.correct:
        return [*answers[:-1], last._replace(given=None)]
    if last.kind in CHECK_KINDS:
        return answers
    place = {"round": last.shown["round"], "step": last.shown["step"] + 1}
    lost = last._replace(kind=CountCheck.kind, expected=0, given=None, correct=False, excused=False, seconds=0)
    return [*answers, lost._replace(shown={**place, "cards": [], "start": 0, "parting": True})]


def errors_in(answers: Iterable[StoredAnswer]) -> list[Errors]:
    """Of each sort that the rehearsal marks, always in the same order."""
    charged = (each for each in answers if not each.excused)
    return count_errors([Marked.of(each.kind, each.shown, each.expected, each.given, each.correct) for each in charged])
