"""A sheet that a command is given: settling its doubts by asking, and showing it before it is used."""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import click

from trainer.app import FileError, InputError, Progress
from trainer.app.output import Part
from trainer.app.sheets import naming
from trainer.app.sheets.previews import OwnChart, SheetPreview, preview_sheet
from trainer.app.sheets.questions import SheetAnswer, SheetAnswers, SheetColumn, SheetQuestion, Stopped
from trainer.app.sheets.using import remember_columns, setting_value
from trainer.app.user import Choices
from trainer.cli.output import look, progress_bar, show, warn
from trainer.display.imports import draw_preview

T = TypeVar("T")
Read = Callable[[SheetAnswers, Progress], T | Stopped]
FOR_ONE_SHEET = "a flag that names a line or a column is for one sheet"


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def choose(question: str, labels: Sequence[str]) -> int:
    """The place of the label that the user picks. There is no default, so Enter alone guesses nothing."""
    warn(question, *(f"{number:>4}  {label}" for number, label in enumerate(labels, start=1)))
    places = {str(place + 1): place for place in range(len(labels))}
    places |= {word: labels.index(label) for label in labels if label in ("Yes", "No") for word in (label, label[0])}
    words = click.Choice(list(places), case_sensitive=False)
    return places[click.prompt("Which", type=words, show_choices=False, err=True)]


def _answer(question: SheetQuestion) -> SheetAnswer:
    return question.options[choose(question.text, [each.label for each in question.options])]


def choose_role(columns: Sequence[SheetColumn]) -> SheetAnswer:
    return _answer(columns[choose("Which column?", [each.name for each in columns])].question)


def settled(read: Read[T], answers: list[SheetAnswer], label: str = "Reading") -> T:
    """What `read` gives once nothing is in doubt. What the user says is added to `answers`.

    With no terminal, a doubt is raised with the flag that settles it.
    """
    while True:
        with progress_bar(label) as progress:  # It is gone before any question is put.
            found = read(answers, progress)
        if not isinstance(found, Stopped):
            return found
        if not (found.question and can_ask()):
            raise FileError(found.problems) if found.problems else InputError(found.faults[0])
        click.echo(err=True)
        answers.append(_answer(found.question))


def accepted(read: Read[SheetPreview], answers: list[SheetAnswer]) -> SheetPreview:
    """Show what was understood. At a terminal, the user then accepts it, changes a column's role, or stops."""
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
    show(*draw_preview(parts, chart, look()), stderr=True)


def read_setting(name: str, text: str, answers: list[SheetAnswer]) -> tuple[str | None, Callable[[], None]]:
    """The value for `settings ramp` or `settings indices`, and what to call once it is saved."""
    if not (upload := naming.ramp_sheet(text) if name == "ramp" else naming.index_sheet(text)):
        return text if name == "ramp" else naming.index_setting(text), lambda: None
    preview = accepted(partial(preview_sheet, upload, "", kind=name), answers)
    return setting_value(preview), partial(remember_columns, preview)


def with_sheets_read(given: Choices, answers: SheetAnswers) -> Choices:
    """The choices with a ramp's sheet spelt out, and an index file given by its full path."""
    choices = dict(given)
    index_sheet = naming.index_sheet(given["indices"]) if "indices" in given else None
    ramp_sheet = naming.ramp_sheet(given["ramp"]) if "ramp" in given else None
    if ramp_sheet and index_sheet and answers:
        raise InputError(f"{FOR_ONE_SHEET}; save the other with `cutcard settings`")
    if ramp_sheet:
        choices["ramp"] = _chosen(partial(naming.choose_ramp, ramp_sheet, choices), answers)
    if "indices" in given:
        choices["indices"] = naming.index_file(given["indices"]) or given["indices"]
    if index_sheet:
        choices["indices"] = _chosen(partial(naming.choose_index_list, index_sheet, choices), answers)
    return choices


def _chosen(read: Read[naming.SheetChoice], answers: SheetAnswers) -> str:
    value, account = settled(read, list(answers))
    _tell(account)
    return value
