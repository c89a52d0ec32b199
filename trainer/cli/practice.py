"""Running Today's practice, or a lesson: on the screen, on paper or by ear."""

from pathlib import Path

import click

from trainer.app import InputError
from trainer.cli.options import PATH, command, completing, force_option, game_options, json_option, seed_option
from trainer.cli.terminal import run_app

_lesson_argument = click.argument("lesson", shell_complete=completing("lessons"))


@command("cutcard today", "cutcard today --minutes 5", "cutcard today --plan")
@click.option("--minutes", help="How long it lasts this once. The settings hold the usual length.")
@click.option("--plan", is_flag=True, help="Print what would be asked and why, and do not start.")
@seed_option
@json_option
def today(minutes: str | None, plan: bool, seed: int | None, as_json: bool) -> None:
    """Practise what is due, your weak spots and the next lessons."""
    from trainer.app.play.planning import preview_today, today_to_play
    from trainer.cli.output import console, look, progress_bar, show, show_json
    from trainer.display.explanations import draw_page

    start = today_to_play(seed, minutes)
    if not (as_json or plan):
        return run_app(lambda app: app.start(start))
    with progress_bar("Planning") as progress:
        page, parts = preview_today(start, progress)
    return show_json(parts) if as_json else show(draw_page(page, console().width, look()))


@command(
    "cutcard drill true-count-basics", "cutcard drill soft-totals --learn", "cutcard drill my-lesson.yaml --seed 7"
)
@_lesson_argument
@seed_option
@click.option("--learn", is_flag=True, help="Learn it: no clock, aids in view, and I for a hint. It is never a pass.")
@game_options()
def drill(lesson: str, seed: int | None, learn: bool, game: str | None) -> None:
    """Run a lesson, given by its id or its path."""
    from trainer.app.play.planning import lesson_to_drill

    start = lesson_to_drill(lesson, seed, learn=learn, game=game or "")
    run_app(lambda app: app.start(start))


@command("cutcard worksheet hard-totals --seed 7", "cutcard worksheet eyes-free --audio drill.wav")
@_lesson_argument
@seed_option
@click.option("--audio", type=PATH, metavar="FILE.wav", help="Write them as a spoken drill.")
@force_option
@json_option
def worksheet(lesson: str, seed: int | None, audio: Path | None, force: bool, as_json: bool) -> None:
    """Print a lesson's questions and their key, or record them.

    They are the questions that `drill` asks with the same seed. A spoken drill lasts an hour at most.
    """
    from trainer.app.course.worksheets import make_worksheet, record_worksheet
    from trainer.cli.output import console, look, progress_bar, show, show_json, warn
    from trainer.display.worksheets import draw_worksheet

    if force and not audio:
        raise InputError("--force goes with --audio, since nothing else here writes a file")
    with progress_bar("Working out the answers") as progress:
        if audio:
            sheet, report = record_worksheet(lesson, seed, audio, force=force, progress=progress)
        else:
            sheet = make_worksheet(lesson, seed, progress)
    warn(*sheet.notices)
    if audio:
        click.echo(report, err=as_json)
    if as_json:
        show_json(sheet.document)
    elif not audio:
        show(*draw_worksheet(sheet, console().width, look()))
