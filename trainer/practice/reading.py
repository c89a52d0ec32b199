"""From plain data to the lesson or question of the right kind."""

from collections.abc import Mapping
from typing import Any

from trainer.errors import StorageError
from trainer.files.spellings import fold
from trainer.practice.kinds import KINDS, lesson_class
from trainer.practice.lesson import Lesson
from trainer.practice.questions import Question


def validate_lesson(document: Any) -> Lesson:
    """Check a document against its kind's schema. Raises pydantic's ValidationError."""
    if not isinstance(document, Mapping):
        return Lesson.model_validate(document)
    drill = next((value for key, value in document.items() if fold(key) == "drill"), None)
    for kind in KINDS:
        if fold(kind) == fold(str(drill)):
            return lesson_class(kind).model_validate(document)
    # With no kind there is no telling which keys belong, so keys that some kind has are let pass.
    others = {fold(key) for kind in KINDS for key in lesson_class(kind).file_keys() if key not in Lesson.file_keys()}
    return Lesson.model_validate({key: value for key, value in document.items() if fold(key) not in others})


def question_class(kind: str) -> type[Question]:
    if kind not in Question.by_kind:
        for name in KINDS:
            lesson_class(name)  # Importing a kind registers its questions.
    if kind not in Question.by_kind:
        raise StorageError(f"this answer is of a kind that a newer Cutcard wrote ({kind!r}); upgrade to open it")
    return Question.by_kind[kind]
