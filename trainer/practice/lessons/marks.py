"""What it takes to pass, and how far an accuracy can be trusted."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.practice.lessons.subskills import Subskill
from trainer.text.models import Duration, Model, Share, lasting, listed, one_of

RUSH = "rush"  # The stored drill of a session whose best is the most right answers, and not the highest share.
SKILL_MARK = Fraction(3, 4)


class Marks(Model):
    @model_validator(mode="wrap")
    @classmethod
    def _bare_accuracy(cls, data: Any, validate: Callable[[Any], Self]) -> Self:
        """`pass: 90%` is short for an accuracy."""
        return validate({"accuracy": data} if isinstance(data, str) else data)

    accuracy: Share = Field(Fraction(9, 10), description="The share of the questions to get right.")
    speed: Annotated[Duration, lasting(0.1, 3600)] | None = Field(
        None, description="The most that the median answer may take. In a countdown, the time for the cards."
    )
    skills: Annotated[tuple[Annotated[Subskill, one_of(Subskill, "skill")], ...], listed()] = Field(
        (), description="What the lesson is for, such as splitting. It goes on until each has come up enough."
    )

    def misses_allowed(self, skill: Subskill, asked: int) -> int:
        """In one skill. A single slip never fails it."""
        mark = SKILL_MARK if skill in self.skills else min(SKILL_MARK, self.accuracy)
        return max(math.floor((1 - mark) * asked), 1)


def scored_out_of(asked: int, planned: int, *, finished: bool) -> int:
    """What every score is out of. Questions that the clock left unasked count; those after leaving do not."""
    return max(asked, planned) if finished else asked


def accuracy_interval(correct: float, asked: float) -> tuple[float, float]:
    """Wilson's 95% interval: 20 out of 20 is 84% to 100%."""
    if not asked:
        return 0.0, 1.0
    z = 1.96
    middle = correct + z * z / 2
    spread = z * math.sqrt(correct * (asked - correct) / asked + z * z / 4)
    return max((middle - spread) / (asked + z * z), 0.0), min((middle + spread) / (asked + z * z), 1.0)
