"""Running a lesson, on the screen, on paper or by ear."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from trainer.cli.options import completing, force_option, json_option, seed_option
from trainer.cli.terminal import run_app
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import load_settings

if TYPE_CHECKING:
    from trainer.game.game import Game
    from trainer.practice.lessons.drills import DrillSession
    from trainer.practice.lessons.lesson import Lesson
    from trainer.practice.lessons.questions import Question

_lesson_argument = click.argument("lesson", shell_complete=completing("lessons"))


@click.command()
@_lesson_argument
@seed_option
@click.option("--learn", is_flag=True, help="Learn it: no clock, aids in view, and I for a hint. It is never a pass.")
def drill(lesson: str, seed: int | None, learn: bool) -> None:
    """Run a lesson, given by its id or its path.

    \b
    Examples:
      cutcard drill true-count-basics
      cutcard drill soft-totals --learn
      cutcard drill my-lesson.yaml --seed 7
    """
    entry = find_lesson(lesson)
    entry.lesson.check_suitable(load_settings())
    if learn and entry.lesson.is_placement:
        raise InputError("a placement test finds what you know already, so it cannot be learnt")
    if learn and getattr(entry.lesson, "rehearsal", False):
        raise InputError("a rehearsal is sat with no help, so it cannot be learnt; try `cutcard drill fifty-rounds`")
    run_app(lambda app: app.start_lesson(entry, seed, learn=learn))


@click.command()
@_lesson_argument
@seed_option
@click.option("--audio", type=click.Path(path_type=Path), metavar="FILE.wav", help="Write them as a spoken drill.")
@force_option
@json_option
def worksheet(lesson: str, seed: int | None, audio: Path | None, force: bool, as_json: bool) -> None:
    """Print a lesson's questions and their key, or record them.

    They are the questions that `drill` asks with the same seed. A spoken drill lasts an hour at most.

    \b
    Examples:
      cutcard worksheet hard-totals --seed 7
      cutcard worksheet eyes-free --audio drill.wav
    """
    from trainer.cli.output import console, look, progress_bar, show, show_json, warn
    from trainer.display.worksheets import draw_worksheet
    from trainer.practice.lessons.drills import DrillSession

    entry = find_lesson(lesson)
    if audio:
        _check_audio(entry.lesson, audio, force)
    elif force:
        raise InputError("--force goes with --audio, since nothing else here writes a file")
    if entry.lesson.drill == "table":
        raise InputError("a table lesson has no worksheet: its cards depend on how you play")
    session = DrillSession.of(entry.id, entry.lesson, load_settings(), seed)
    with progress_bar("Working out the answers") as progress:
        session.prepare(progress)
    warn("\n".join(session.notices))
    if audio:
        asked, report = _write_audio(session, audio, force)
        click.echo(report, err=as_json)
        if not as_json:
            return
    else:
        asked = [(question, session.part.game) for question in iter(session.next_question, None)]
    if any(question.answer is None for question, _ in asked):
        raise InputError("a real-deck countdown has no worksheet: the cards are your own")
    if not as_json:
        show(*draw_worksheet(session, asked, console().width, look()))
        return
    questions = [
        {"kind": question.kind, "prompt": question.prompt, **question.model_dump(mode="json", exclude_none=True)}
        for question, _ in asked
    ]
    game = session.parts[0].game
    show_json(
        {
            "title": session.title, "seed": session.seed, "rules": game.rules, "system": game.system.id,
            "questions": questions,
        }
    )  # fmt: skip


def _check_audio(lesson: "Lesson", path: Path, force: bool) -> None:
    from trainer.practice.audio.narrator import check_speakable
    from trainer.practice.audio.track import is_track
    from trainer.storage.writing import check_writable

    check_speakable(lesson)
    if path.suffix.lower() != ".wav":
        raise InputError("a spoken drill is a WAV file, so give --audio a name that ends in .wav")
    check_writable(path, force=force, is_ours=is_track)


def _write_audio(session: "DrillSession", path: Path, force: bool) -> tuple[list[tuple["Question", "Game"]], str]:
    """Returns the questions, and what to tell the user. Each is spoken as it is dealt, so too many fail early."""
    from trainer.practice.audio.narrator import Narrator
    from trainer.text.spellings import counted, format_clock

    narrator, asked = Narrator(), []
    for question in iter(session.next_question, None):
        narrator.ask(question, session.part)
        asked.append((question, session.part.game))
    narrator.finish()
    narrator.track.write(path, force=force)
    length = f"{counted(len(asked), 'question')} in {format_clock(narrator.track.seconds)}"
    lines = [
        f"Wrote {click.format_filename(path)}: {length}.",
        f"{session.parts[0].game.describe()} · seed {session.seed}",
        narrator.slowing,
        "Do not play it while driving if it would distract you.",
    ]
    return asked, "\n".join(filter(None, lines))
