"""Checking any file that a user writes or brings."""

from functools import partial
from pathlib import Path

import click

from trainer.app import FileError, InputError
from trainer.app.files.checking import Checked, check_file
from trainer.app.sheets.naming import open_sheet
from trainer.app.sheets.previews import preview_chart
from trainer.app.sheets.using import check_adoptable, drill_differences, use_sheet
from trainer.app.user import Choices
from trainer.cli.options import PATH, command, game_options, given_answers, json_option, sheet_flags
from trainer.cli.output import look, show, show_json, warn
from trainer.cli.sheets import FOR_ONE_SHEET, accepted, settled
from trainer.cli.terminal import run_app
from trainer.display.imports import draw_preview


@command("cutcard check my-lesson.yaml", "cutcard check my-indices.csv")
@click.argument("files", nargs=-1, required=True, type=PATH)
@game_options()
@sheet_flags(hidden=False)
@json_option
def check(files: tuple[Path, ...], game: str | None, as_json: bool) -> None:
    """Check a lesson, system, chart, index set, ramp or settings.

    Shows each file as Cutcard understands it. A chart, overrides and indices are priced against the best play.
    """
    if len(files) > 1 and given_answers():
        raise InputError(f"{FOR_ONE_SHEET}; check the files one at a time")
    read: list[Checked] = []
    errors = []
    for path in files:
        try:
            read.append(settled(partial(check_file, path, game or ""), given_answers(), "Checking"))
        except FileError as error:
            errors.append(error)
    if errors:
        raise FileError(problem for error in errors for problem in error.problems)
    for path, checked in zip(files, read, strict=True):
        warn(*checked.notices)
        if not as_json:
            click.echo(f"{path}: {checked.heading}")
            show(*(f"  {remark}" for remark in checked.remarks))
            if checked.preview:
                show(*draw_preview(checked.preview.parts, checked.preview.chart, look()))
    if as_json:
        show_json([checked.document for checked in read])


def check_own_chart(path: Path, choices: Choices, *, adopt: bool, drill: bool, as_json: bool) -> None:
    """For `chart --against`."""
    if adopt:
        check_adoptable(choices)
    read = partial(preview_chart, open_sheet(path), choices)
    preview = accepted(read, given_answers()) if adopt else settled(read, given_answers())
    if drill:
        start = drill_differences(preview)
        run_app(lambda app: app.start(start))
    if adopt:
        use_sheet(preview, choices.get("game", ""))
        warn("Your chart is now the answer key. `cutcard settings overrides default` undoes this.")
    if as_json:
        show_json(preview.document)
    elif not adopt:
        show(*draw_preview(preview.parts, preview.chart, look()))
        if preview.chart and preview.chart.differing:
            show("\nAdd --drill to learn the best plays, or --adopt to be graded by your own.")
