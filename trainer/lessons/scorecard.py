"""How a session went."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from trainer.files.spellings import format_duration, format_share
from trainer.lessons.marks import Marks, scored_out_of
from trainer.lessons.questions import Question, Result


@dataclass(frozen=True)
class Scorecard:
    """`shortfalls` says which marks were missed, and `notes` what else the answers show."""

    results: Sequence[Result]
    planned: int
    finished: bool
    shortfalls: Sequence[str] = ()
    notes: Sequence[str] = ()

    @classmethod
    def of(cls, results: Sequence[Result], planned: int, marks: Marks, *, finished: bool) -> "Scorecard":
        card = cls(results, planned, finished)
        shortfalls = []
        # Questions that the clock left unasked count against the mark.
        if card.correct < (needed := math.ceil(marks.accuracy * planned)):
            shortfalls.append(f"To pass at {format_share(marks.accuracy)} takes {needed - card.correct} more right.")
        if marks.speed and card.speed > marks.speed:
            shortfalls.append(f"The mark is a median of {format_duration(marks.speed)}.")
        return cls(results, planned, finished, shortfalls, summarise(results))

    @property
    def asked(self) -> int:
        return len(self.results)

    @property
    def out_of(self) -> int:
        return scored_out_of(self.asked, self.planned, finished=self.finished)

    @property
    def correct(self) -> int:
        return sum(result.grade.correct for result in self.results)

    @property
    def longest_streak(self) -> int:
        runs = groupby(result.grade.correct for result in self.results)
        return max((len(list(run)) for correct, run in runs if correct), default=0)

    @property
    def speed(self) -> float:
        """The median seconds to an answer."""
        return statistics.median(result.seconds for result in self.results) if self.results else 0.0

    @property
    def pace(self) -> float | None:
        paces = [result.pace for result in self.results if result.pace]
        return statistics.fmean(paces) if paces else None

    @property
    def passed(self) -> bool:
        return self.finished and not self.shortfalls

    @property
    def misses(self) -> list[Result]:
        """The costliest first; those with no price keep their order."""
        return sorted((r for r in self.results if not r.grade.correct), key=lambda miss: -(miss.money_lost or 0))


def summarise(results: Sequence[Result]) -> list[str]:
    by_class: dict[type[Question], list[Result]] = {}
    for result in results:
        by_class.setdefault(type(result.question), []).append(result)
    return [line for kind, alike in by_class.items() for line in kind.summarise(alike)]
