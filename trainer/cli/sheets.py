"""A chart, an index list or a ramp that a command is given: settling its doubts, and showing it before it is used."""

from collections.abc import Callable, Sequence
from functools import partial

import click
from rich.console import Console

from trainer.app import InputError
from trainer.app.output import Part
from trainer.app.sheets import naming
from trainer.app.sheets.previews import OwnChart, SheetPreview, preview_sheet
from trainer.app.sheets.using import remember_columns, setting_value
from trainer.app.user import Choices
from trainer.cli.doubts import Read, can_ask, choose, choose_role, settled
from trainer.cli.output import look
from trainer.cli.sheet_flags import given_answers
from trainer.display.imports import draw_preview


def accepted(read: Read[SheetPreview]) -> SheetPreview:
    """Show what was understood. At a terminal, the user then accepts it, changes a column's role, or stops."""
    answers = given_answers()
    while True:
        preview = settled(read, answers)
        _tell([f"Read as {preview.summary}.", *preview.parts], preview.chart)
        choices = ["Use it", "Stop, and change nothing", *(["Change a column's role"] if preview.columns else [])]
        if not can_ask() or (choice := choose("\nNothing is saved yet.", choices)) == 0:
            return preview
        if choice == 1:
            raise click.exceptions.Exit(1)
        answers.append(choose_role(preview.columns))


def _tell(parts: Sequence[Part], chart: OwnChart | None = None) -> None:
    """On stderr, which leaves the command's own output as scripts expect it."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    for drawn in draw_preview(parts, chart, look()):
        console.print(drawn)


def read_setting(name: str, text: str) -> tuple[str | None, Callable[[], None]]:
    """The value for `settings ramp` or `settings indices`, and what to call once it is saved."""
    if not (upload := naming.ramp_sheet(text) if name == "ramp" else naming.index_sheet(text)):
        return text if name == "ramp" else naming.index_setting(text), lambda: None
    preview = accepted(partial(preview_sheet, upload, "", kind=name))
    return setting_value(preview), partial(remember_columns, preview)


def with_sheets_read(given: Choices) -> Choices:
    """The choices with a ramp's sheet spelt out, and an index file given by its full path."""
    choices = dict(given)
    index_sheet = naming.index_sheet(given["indices"]) if "indices" in given else None
    ramp_sheet = naming.ramp_sheet(given["ramp"]) if "ramp" in given else None
    if ramp_sheet and index_sheet and given_answers():
        raise InputError(
            "a flag that names a line or a column is for one sheet; save the other with `cutcard settings`"
        )
    if ramp_sheet:
        choices["ramp"] = _chosen(partial(naming.choose_ramp, ramp_sheet, choices))
    if "indices" in given:
        choices["indices"] = naming.index_file(given["indices"]) or given["indices"]
    if index_sheet:
        choices["indices"] = _chosen(partial(naming.choose_index_list, index_sheet, choices))
    return choices


def _chosen(read: Read[naming.SheetChoice]) -> str:
    value, account = settled(read, given_answers())
    _tell(account)
    return value
