"""What the history says about one skill, and how that turns into a cost."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from trainer.simulation import Estimate, Flaws

Draws = NDArray[np.float64]

DRAWS = 4000
# A group with few answers leans on the wider rate as if it had this many more at that rate.
LEAN = 6
# Jeffreys's prior: half a mistake, so that a clean record still leaves room for doubt.
DOUBT = 0.5


class Skill(NamedTuple):
    """`needed` answers make a verdict possible, and `lesson` supplies them or mends the skill."""

    id: str
    title: str
    needed: int
    lesson: str


class Tally(NamedTuple):
    wrong: float = 0
    asked: float = 0

    @classmethod
    def of(cls, marks: Iterable[bool]) -> "Tally":
        """From whether each answer was right."""
        marks = list(marks)
        return cls(marks.count(False), len(marks))

    @property
    def rate(self) -> float:
        return self.wrong / self.asked if self.asked else 0.0

    def draws(self, chance: Generator) -> Draws:
        """Rates that could have given this tally."""
        return chance.beta(self.wrong + DOUBT, self.asked - self.wrong + DOUBT, DRAWS)

    def leaning(self, wider: float, answers: float = LEAN) -> float:
        return (self.wrong + answers * wider) / (self.asked + answers)

    def leaning_draws(self, wider: Draws, answers: Draws | float = LEAN, *, chance: Generator) -> Draws:
        wider = wider.clip(1e-9, 1 - 1e-9)
        return chance.beta(self.wrong + answers * wider, self.asked - self.wrong + answers * (1 - wider))


class Cost(NamedTuple):
    """In units a round. `loss` has the simulation's error; `doubt` is what other likely rates would add to it."""

    loss: Estimate
    doubt: Draws


@dataclass(frozen=True)
class Finding:
    skill: Skill
    answers: int

    @property
    def is_enough(self) -> bool:
        return self.answers >= self.skill.needed

    @property
    def is_clean(self) -> bool:
        """Whether no mistake was seen."""
        return Flaws(**self.flaws()) == Flaws()

    def flaws(self) -> dict[str, Any]:
        """The fields of `Flaws` that stand for this skill."""
        raise NotImplementedError

    def figures(self) -> dict[str, Any]:
        """The estimates, for JSON."""
        return self.flaws()

    def describe(self) -> str:
        raise NotImplementedError

    def probes(self) -> list[Flaws]:
        """Players with this flaw alone, made worse where that is fair, so that its cost stands out from luck."""
        raise NotImplementedError

    def cost(self, losses: Sequence[Estimate], stake: float, chance: Generator) -> Cost:
        """From what each probe lost against perfect play, and the average opening bet of a round."""
        raise NotImplementedError


class Group(NamedTuple):
    """Answers of one sort, what that sort counts for at a real table, and the wider tally that it leans on."""

    weight: float
    tally: Tally
    wider: Tally


def weighted(*sorts: tuple[float, Sequence[bool]]) -> tuple[Group, ...]:
    """A group for each weight and its marks, all leaning on their sum."""
    whole = Tally.of(mark for _, marks in sorts for mark in marks)
    return tuple(Group(weight, Tally.of(marks), whole) for weight, marks in sorts)


@dataclass(frozen=True)
class RateFinding(Finding):
    """A flaw that is one chance in `Flaws`, and costs in proportion to it."""

    field: str
    groups: tuple[Group, ...]
    wording: str

    @property
    def rate(self) -> float:
        return min(sum(group.weight * group.tally.leaning(group.wider.rate) for group in self.groups), 1.0)

    def flaws(self) -> dict[str, Any]:
        return {self.field: self.rate}

    def describe(self) -> str:
        return f"{self.rate:.1%} {self.wording}"

    def probes(self) -> list[Flaws]:
        always: dict[str, Any] = {self.field: 1.0}
        return [Flaws(**always)]

    def cost(self, losses: Sequence[Estimate], stake: float, chance: Generator) -> Cost:
        wider = {tally: tally.draws(chance) for tally in dict.fromkeys(group.wider for group in self.groups)}
        rates = np.zeros(DRAWS)
        for weight, tally, whole in self.groups:
            rates += weight * (wider[whole] if tally == whole else tally.leaning_draws(wider[whole], chance=chance))
        return Cost(losses[0].times(self.rate), losses[0].value * (rates.clip(max=1) - self.rate))
