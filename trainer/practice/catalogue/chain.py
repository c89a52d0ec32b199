"""Several drills in one lesson file."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, SerializeAsAny, model_validator

from trainer.errors import InputError
from trainer.options import GameChoices
from trainer.practice.kinds.registry import KINDS, validate_among
from trainer.practice.lessons.lesson import MAX_QUESTIONS, Lesson
from trainer.text.models import Flag, fault_at
from trainer.text.spellings import counted, fold

MAX_PARTS = 50


def _validate_part(part: Any) -> Any:
    if not isinstance(part, Mapping):
        return part
    keys = {fold(key): key for key in part}
    drill = str(part.get(keys.get("drill"), ""))
    if fold(drill) in ("chain", "table"):
        raise InputError(f"a {drill} drill cannot be a part of a chain")
    for name in ("timelimit", "pass", "stopatmisses"):
        if name in keys:
            raise fault_at(keys[name], "this is for the whole chain, so put it at the top of the file")
    titled = part if "title" in keys else {"title": drill.replace("-", " ").capitalize() or "-", **part}
    return validate_among(KINDS, titled)


def _check_length(parts: Any) -> Any:
    if isinstance(parts, list) and len(parts) > MAX_PARTS:
        raise InputError(f"a chain can have {MAX_PARTS} parts at most, and this has {len(parts):,}")
    return parts


_Part = Annotated[SerializeAsAny[Lesson], BeforeValidator(_validate_part)]


class ChainLesson(Lesson):
    kind = "chain"

    parts: Annotated[tuple[_Part, ...], BeforeValidator(_check_length)] = Field(
        description="The drills in order, each with a drill and that kind's keys."
    )
    placement: Flag = Field(False, description="Start the course at the stage of the first part that is failed.")

    rush: Flag = Field(False, description="The parts are levels, with no page between. The best has the most right.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if not 1 <= self.planned <= MAX_QUESTIONS:
            raise fault_at("parts", f"the parts must ask 1 to {MAX_QUESTIONS:,} questions in all")
        return self

    @property
    def planned(self) -> int:
        return sum(part.planned for part in self.steps())

    @property
    def is_placement(self) -> bool:
        return self.placement

    @property
    def is_rush(self) -> bool:
        return self.rush

    def terms(self) -> list[str]:
        return [counted(len(self.parts), "level"), *super().terms()[1:-1]] if self.rush else super().terms()

    @property
    def fits_in_today(self) -> bool:
        return all(part.fits_in_today for part in self.parts)

    def task(self) -> dict[str, Any]:
        return super().task() | {"parts": [step.task() for step in self.steps()]}

    def steps(self) -> list[Lesson]:
        """The parts, each with what it leaves out taken from the top of the file."""
        shared = self.model_fields_set & {*GameChoices.model_fields, "answer_time", "questions", "fixed", "saved_game"}
        return [
            part.model_copy(update={name: getattr(self, name) for name in shared - part.model_fields_set})
            for part in self.parts
        ]
