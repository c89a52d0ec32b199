"""From plain data to a lesson of the right kind."""

from typing import Any

from trainer.practice.catalogue.chain import ChainLesson
from trainer.practice.kinds.registry import KINDS, validate_among
from trainer.practice.lessons.lesson import Lesson


def lesson_classes() -> dict[str, type[Lesson]]:
    """All that a lesson's `drill` may name: each kind, and a chain of them."""
    return {lesson.kind: lesson for lesson in KINDS} | {ChainLesson.kind: ChainLesson}


def validate_lesson(document: Any) -> Lesson:
    """Raises pydantic's ValidationError."""
    return validate_among(list(lesson_classes().values()), document)
