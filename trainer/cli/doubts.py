"""Settling a sheet's doubts by asking, where there is a terminal."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

import click

from trainer.app import FileError, InputError, Progress
from trainer.app.sheets.questions import SheetAnswer, SheetAnswers, SheetColumn, SheetQuestion, Stopped
from trainer.cli.output import progress_bar

T = TypeVar("T")
Read = Callable[[SheetAnswers, Progress], T | Stopped]


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def choose(question: str, labels: Sequence[str]) -> int:
    """The place of the label that the user picks. There is no default, so Enter alone guesses nothing."""
    click.echo(question, err=True)
    for number, label in enumerate(labels, start=1):
        click.echo(f"{number:>4}  {label}", err=True)
    places = {str(place + 1): place for place in range(len(labels))}
    places |= {
        word: place for place, label in enumerate(labels) if label in ("Yes", "No") for word in (label, label[0])
    }
    return places[
        click.prompt("Which", type=click.Choice(list(places), case_sensitive=False), show_choices=False, err=True)
    ]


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
