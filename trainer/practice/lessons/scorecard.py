"""How a session went."""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from trainer.game.game import Game
from trainer.practice.lessons.marks import Marks, scored_out_of
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scenes import Record
from trainer.practice.lessons.subskills import Subskill
from trainer.text.spellings import format_duration, format_share


class Scorecard(Record):
    """`shortfalls` says which marks were missed, and `notes` what else the answers show.

    `unproven` are the lesson's skills that came up too seldom to be marked. Each has one of the shortfalls.
    """

    results: Sequence[Result]
    planned: int
    finished: bool
    shortfalls: Sequence[str] = ()
    notes: Sequence[str] = ()
    unproven: Sequence[Subskill] = ()

    @classmethod
    def of(
        cls, results: Sequence[Result], planned: int, marks: Marks, *, finished: bool, over_limits: Sequence[str] = ()
    ) -> "Scorecard":
        """`over_limits` are a table's own shortfalls. They are stricter than a skill's mark, so they speak for it."""
        card = cls(results, planned, finished)
        shortfalls = []
        # Questions that the clock left unasked count against the mark.
        if card.correct < (needed := math.ceil(marks.accuracy * planned)):
            shortfalls.append(f"To pass at {format_share(marks.accuracy)} takes {needed - card.correct} more right.")
        if marks.speed and card.speed > marks.speed:
            shortfalls.append(f"The mark is a median of {format_duration(marks.speed)}.")
        shortfalls += over_limits
        for skill, answers in () if over_limits else by_subskill(results).items():
            if (missed := answers.count(False)) > (allowed := marks.misses_allowed(skill, len(answers))):
                tally = f"{missed} of {len(answers)} missed"
                shortfalls.append(f"{skill.capitalize()}: {tally}; the mark allows {allowed}.")
        # While something else is wrong, that is the thing to say.
        too_few = unproven(results, marks, results[-1].game) if results and not shortfalls else []
        shortfalls += [f"{skill.capitalize()} came up too seldom to be marked." for skill in too_few]
        kinds = dict.fromkeys(type(result.question) for result in results)
        notes = [line for kind in kinds for line in kind.summarise([r for r in results if type(r.question) is kind])]
        return cls(results, planned, finished, shortfalls, notes, too_few)

    @property
    def only_needs_more(self) -> bool:
        """Whether every mark is met so far, so that more answers could make it a pass."""
        return len(self.shortfalls) == len(self.unproven)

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


def by_subskill(results: Iterable[Result]) -> dict[Subskill, list[bool]]:
    """Whether each answer in it was right. A miss that only followed from some other error says nothing."""
    answers = defaultdict(list)
    for result in results:
        for skill in () if result.grade.excused else result.question.subskills(result.game):
            answers[skill].append(result.grade.correct)
    return answers


def unproven(results: Sequence[Result], marks: Marks, game: Game) -> list[Subskill]:
    """The lesson's skills that the game calls for, and that have not yet come up enough."""
    answers = by_subskill(results) if marks.skills else {}
    few = (skill for skill in marks.skills if len(answers.get(skill, ())) < skill.enough)
    return [skill for skill in few if skill.comes_up(game)]
