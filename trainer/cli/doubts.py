"""Settling a sheet's doubts: by flags, or by asking where there is a terminal."""

import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

import click

from trainer.importing.doubts import Answers, Option, UnsettledError

T = TypeVar("T")
Command = TypeVar("Command", bound=Callable[..., object])

_OPTIONS = (
    click.option("--column", metavar="HEADING=ROLE", multiple=True, help="What a column of the sheet holds."),
    click.option("--skip-line", metavar="N", multiple=True, help="Leave a line of the sheet out."),
    click.option("--worksheet", metavar="NAME|all", help="Which worksheet of a workbook to read."),
)


def sheet_options(command: Command) -> Command:
    """The flags that any sheet may need. Pass what they collect to `answers_from`."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def answers_from(flags: Mapping[str, str | Sequence[str] | None]) -> Answers:
    listed = {name: [value] if isinstance(value, str) else value or () for name, value in flags.items()}
    return Answers(tuple((name.replace("_", "-"), each) for name, values in listed.items() for each in values))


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


def choose_option(question: str, options: Sequence[Option]) -> Option:
    return options[choose(question, [each.label for each in options])]


def settled(read: Callable[[Answers], T], answers: Answers) -> tuple[T, Answers]:
    """What `read` gives once nothing is in doubt. With no terminal, a doubt is raised with the flag that settles it."""
    while True:
        try:
            return read(answers), answers
        except UnsettledError as unsettled:
            if not can_ask():
                raise
            doubt = unsettled.doubts[0]
            answers = answers.plus(choose_option(f"\nLine {doubt.line}: {doubt.cause}.", doubt.options))
