"""Every drill kind. To add one, write its module and give it a line in `KINDS`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import create_model

from trainer.errors import StorageError
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.betting import BettingLesson
from trainer.practice.kinds.card_values import CardValuesLesson
from trainer.practice.kinds.countdown import CountdownLesson
from trainer.practice.kinds.deck_estimation import DeckEstimationLesson
from trainer.practice.kinds.deviations import DeviationsLesson
from trainer.practice.kinds.hand_reading import HandReadingLesson
from trainer.practice.kinds.quiz import QuizLesson
from trainer.practice.kinds.running_count import RunningCountLesson
from trainer.practice.kinds.rush import RushSession
from trainer.practice.kinds.table.lesson import TableLesson
from trainer.practice.kinds.table.rehearsal import RehearsalSession
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.kinds.true_count import TrueCountLesson
from trainer.practice.kinds.two_tables import TwoTablesLesson
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.lesson import Lesson, Skill
from trainer.practice.lessons.questions import Question
from trainer.practice.lessons.sessions import Session
from trainer.text.models import one_of
from trainer.text.spellings import fold

KINDS: list[type[Lesson]] = [
    HandReadingLesson,
    BasicStrategyLesson,
    CardValuesLesson,
    RunningCountLesson,
    CountdownLesson,
    DeckEstimationLesson,
    TrueCountLesson,
    BettingLesson,
    DeviationsLesson,
    TableLesson,
    TwoTablesLesson,
    QuizLesson,
]


def lesson_class(name: str) -> type[Lesson]:
    return next(lesson for lesson in KINDS if lesson.kind == name)


def session_class(lesson: Lesson) -> type[Session]:
    if isinstance(lesson, TableLesson):
        return RehearsalSession if lesson.rehearsal else TableSession
    return RushSession if lesson.is_rush else DrillSession


def skills() -> dict[str, Skill]:
    """By the name of the kind that trains each, in the order of the course."""
    return {lesson.kind: lesson.skill for lesson in KINDS if lesson.skill}


def question_class(name: str) -> type[Question]:
    if name not in Question.by_kind:
        raise StorageError(f"this answer is of a kind that a newer Cutcard wrote ({name!r}); upgrade to open it")
    return Question.by_kind[name]


def validate_among(classes: Sequence[type[Lesson]], document: Any) -> Lesson:
    """Check a document against the class that its `drill` names. Raises pydantic's ValidationError."""
    if not isinstance(document, Mapping):
        return Lesson.model_validate(document)
    key = next((key for key in document if fold(key) == "drill"), None)
    for lesson in classes:
        if key and fold(lesson.kind) == fold(str(document[key])):
            return lesson.model_validate({**document, key: lesson.kind})
    # With no kind there is no telling which keys belong, so keys that some kind has are let pass.
    others = {fold(key) for lesson in classes for key in lesson.file_keys() if key not in Lesson.file_keys()}
    drill = Annotated[str, one_of([lesson.kind for lesson in classes], "drill")]
    of_no_kind = create_model("Lesson", __base__=Lesson, drill=drill)
    return of_no_kind.model_validate({key: value for key, value in document.items() if fold(key) not in others})
