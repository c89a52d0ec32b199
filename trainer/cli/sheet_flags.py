"""The flags that answer a question about a sheet. Their values reach a command through `given_answers`."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import click

from trainer.app.sheets.questions import SheetAnswer

Command = TypeVar("Command", bound=Callable[..., Any])

_KEY = "sheet flags"
_FLAGS = {
    "column": ("HEADING=ROLE", "What a column of a sheet holds."),
    "skip-line": ("N|N-M", "Leave a line of a sheet out, or several."),
    "keep-line": ("N", "Read a line that was questioned."),
    "block": ("N=KIND", "The untitled rows from line N are hard, soft, pairs or surrender."),
    "worksheet": ("NAME|all", "Which worksheet of a workbook to read."),
}


def answer_flag(name: str, metavar: str | None, help_: str, **keys: Any) -> Callable[[Command], Command]:
    def keep(context: click.Context, _flag: click.Parameter, values: Sequence[str]) -> None:
        context.meta.setdefault(_KEY, []).extend(SheetAnswer(name, value) for value in values)

    return click.option(
        f"--{name}", metavar=metavar, help=help_, multiple=True, expose_value=False, callback=keep, **keys
    )


def sheet_flags(*, hidden: bool = True) -> Callable[[Command], Command]:
    """For a chart, an index list or a ramp. Only `check` lists them, since a refusal names the one that is needed."""

    def decorate(command: Command) -> Command:
        for name, (metavar, help_) in reversed(_FLAGS.items()):
            command = answer_flag(name, metavar, help_, hidden=hidden)(command)
        return command

    return decorate


def given_answers() -> list[SheetAnswer]:
    context = click.get_current_context(silent=True)
    return list(context.meta.get(_KEY, ())) if context else []
