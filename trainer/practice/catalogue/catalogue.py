"""Finding lesson files, and checking each against its kind's schema."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from trainer.errors import FileError, InputError, Problem, quoted, suggestion
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.registry import session_class
from trainer.practice.lessons.cues import Mode
from trainer.practice.lessons.lesson import LESSON_STAGES, Lesson
from trainer.practice.lessons.sessions import Session
from trainer.practice.lessons.trials import COSTLIEST_CELLS
from trainer.settings.model import Settings
from trainer.storage.reading import read_file
from trainer.storage.shelf import is_shipped, read_once, shelf, twins
from trainer.text.document import has_control_characters
from trainer.text.spellings import fold


class LessonFile(NamedTuple):
    path: Path
    lesson: Lesson

    @property
    def id(self) -> str:
        return self.path.stem

    def at_game(self, name: str) -> "LessonFile":
        """At a saved game, in place of any that the lesson names. With "", as it is."""
        if name and self.lesson.fixed:
            raise InputError(f"{quoted(self.lesson.title)} is the same for everyone, so it has a game of its own")
        return self._replace(lesson=self.lesson.model_copy(update={"saved_game": name})) if name else self

    def start(self, settings: Settings, seed: int | None = None, offer: Mode = Mode.TEST) -> Session:
        """`offer` is the mode that the lesson's first page puts first."""
        session = session_class(self.lesson).of(self.id, self.lesson, settings, seed)
        if offer in session.modes:
            session.mode = offer
        return session


class Catalogue(NamedTuple):
    """The lessons that load, in course order, and what is wrong with the files that do not."""

    entries: list[LessonFile]
    problems: list[Problem]


def read_lesson(path: Path) -> LessonFile:
    if has_control_characters(path.stem):
        raise FileError([Problem(ascii(str(path)), 1, "the file's name holds control characters; rename it")])
    # Every change of settings lists the whole course again.
    return read_once(_read, path) if is_shipped(path) else _read(path)


def _read(path: Path) -> LessonFile:
    return LessonFile(path, read_file(path, validate_lesson))


def load_catalogue() -> Catalogue:
    entries = []
    problems = [Problem(str(path), 1, f"{other} has the same id; rename one") for path, other in twins("lessons")]
    for path in shelf("lessons").values():
        try:
            entries.append(read_lesson(path))
        except FileError as error:
            problems += error.problems
    stages = (*LESSON_STAGES, None)
    entries.sort(key=lambda entry: (stages.index(entry.lesson.stage), entry.lesson.order, entry.id))
    return Catalogue(entries, problems)


def lesson_with(lesson_id: str, keys: Mapping[str, Any]) -> LessonFile:
    """With `keys`, a drill of the user's own costliest cells takes the lesson's place."""
    entry = find_lesson(lesson_id)
    return LessonFile(entry.path.with_stem(COSTLIEST_CELLS), validate_lesson(keys)) if keys else entry


def find_lesson(name: str) -> LessonFile:
    """A lesson by its id or its path."""
    paths, path = shelf("lessons"), Path(name)
    if name in paths:
        return read_lesson(paths[name])
    if path.suffix.lower() not in (".yaml", ".yml"):
        for id_, known in paths.items():
            if fold(id_) == fold(name):
                return read_lesson(known)
        if len(path.parts) <= 1 and (len(name) > 255 or not path.is_file()):
            hint = suggestion(name, paths) or "; `cutcard lessons` lists them"
            raise InputError(f"no lesson is called {quoted(name)}{hint}")
    return read_lesson(path)
