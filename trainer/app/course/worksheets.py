"""A lesson's questions with their key, for paper or as a spoken drill."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.app.documents import Document
from trainer.app.user import current_settings
from trainer.errors import InputError
from trainer.practice.audio.narrator import Narrator, check_speakable
from trainer.practice.audio.track import is_track
from trainer.practice.catalogue.catalogue import LessonFile, find_lesson
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.scenes import Scene
from trainer.progress import Progress
from trainer.storage.writing import check_writable
from trainer.text.spellings import counted, format_clock


class SetQuestion(NamedTuple):
    scene: Scene
    prompt: str
    key: str


class Worksheet(NamedTuple):
    title: str
    about: str
    questions: Sequence[SetQuestion]
    notices: Sequence[str]
    document: Document


def make_worksheet(lesson: str, seed: int | None, progress: Progress | None = None) -> Worksheet:
    return _deal(find_lesson(lesson), seed, progress, None)


def record_worksheet(
    lesson: str, seed: int | None, path: Path, *, force: bool, progress: Progress | None = None
) -> tuple[Worksheet, str]:
    """Write it as a spoken drill. Also returns what to tell the user."""
    entry, narrator = find_lesson(lesson), Narrator()
    check_speakable(entry.lesson)
    if path.suffix.lower() != ".wav":
        raise InputError("a spoken drill is a WAV file, so give --audio a name that ends in .wav")
    check_writable(path, force=force, is_ours=is_track)
    sheet = _deal(entry, seed, progress, narrator)
    narrator.finish()
    narrator.track.write(path, force=force)
    name = str(path).encode(errors="surrogateescape").decode(errors="replace")  # It may not be UTF-8.
    wrote = f"Wrote {name}: {counted(len(sheet.questions), 'question')} in {format_clock(narrator.track.seconds)}."
    lines = wrote, sheet.about, narrator.slowing, "Do not play it while driving if it would distract you."
    return sheet, "\n".join(filter(None, lines))


def _deal(entry: LessonFile, seed: int | None, progress: Progress | None, narrator: Narrator | None) -> Worksheet:
    if entry.lesson.drill == "table":
        raise InputError("a table lesson has no worksheet: its cards depend on how you play")
    if entry.lesson.is_rush:
        raise InputError("a rush has no worksheet: it goes on until you miss")
    session = DrillSession.of(entry.id, entry.lesson, current_settings(), seed)
    session.prepare(progress)
    questions, stored = [], []
    for question in iter(session.next_question, None):
        if question.answer is None:
            raise InputError("a real-deck countdown has no worksheet: the cards are your own")
        if narrator:  # Each is spoken as it is dealt, so that too many fail early.
            narrator.ask(question, session.part)
        prompt = question.prompt
        questions.append(SetQuestion(question.scene(session.part.game), prompt, question.format(question.answer)))
        stored.append({"kind": question.kind, "prompt": prompt, **question.model_dump(mode="json", exclude_none=True)})
    title, game = session.title, session.parts[0].game
    about = {"title": title, "seed": session.seed, "rules": game.rules, "system": game.system.id}
    document = about | {"questions": stored}
    methods = (words for key, words in game.methods.items() if key in entry.lesson.steps()[0].depends_on)
    heading = " · ".join([game.describe(), *methods, f"seed {session.seed}"])
    return Worksheet(title, heading, questions, session.notices, document)
