"""The finding about wonging out: staying in shoes that should be left, and leaving those that should not."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from trainer.practice.kinds.table.questions import LEAVE
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.tallies import DOUBT, Mistakes

WONGING = JudgedSkill("wonging", "Wonging out", 30, 0.8, "wonging-out")

_BAD_SHOES_NEEDED = 5


class Stayed(NamedTuple):
    """One choice between rounds."""

    should_leave: bool
    left: bool


@dataclass(frozen=True)
class WongingErrors(ReplayedFinding[Stayed]):
    @property
    def accuracy(self) -> float:
        return 1 - max(_wrong(self.seen, should_leave=each).rate for each in (True, False))

    @property
    def lesson(self) -> str:
        return self.skill.lesson

    def flaws_from(self, seen: Mapping[Stayed, float]) -> dict[str, Any]:
        return {"stay_rate": _wrong(seen, should_leave=True).rate, "leave_rate": _wrong(seen, should_leave=False).rate}

    def unseen(self) -> Mapping[Stayed, float]:
        return {Stayed(True, False): DOUBT, Stayed(False, True): DOUBT}

    def figures(self) -> dict[str, Any]:
        return self.flaws()

    def in_words(self) -> list[str]:
        stays, leaves = (_wrong(self.seen, should_leave=each).rate for each in (True, False))
        habits = {
            f"you stay {stays:.0%} of the times that you should leave": stays,
            f"you leave {leaves:.0%} of the times that you should stay": leaves,
        }
        return [words for words, rate in habits.items() if rate]


def find_wonging_errors(evidence: Evidence) -> WongingErrors:
    """A close call is left out: counted as right, it would credit someone who never leaves with leaving."""
    answers = evidence.at_tables(evidence.real_tables, "running-count", "table-wonging")
    seen = Counter(
        Stayed(answer.expected == LEAVE, answer.given == LEAVE)
        for answer in answers
        if not answer.correct or answer.given == answer.expected
    )
    lacking = _BAD_SHOES_NEEDED - round(_wrong(seen, should_leave=True).asked)
    return WongingErrors(WONGING, seen.total(), seen, wanted=(lacking, "in a shoe that you should leave"))


def _wrong(seen: Mapping[Stayed, float], *, should_leave: bool) -> Mistakes:
    right, wrong = (seen.get(Stayed(should_leave, left), 0) for left in (should_leave, not should_leave))
    return Mistakes(wrong, right + wrong)
