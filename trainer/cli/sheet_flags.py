"""The flags that answer a question about a chart, an index list or a ramp.

Every command that takes such a sheet has them. Only `check` lists them, since a refusal names the one that is needed.
"""

from collections.abc import Callable, Sequence

import click

from trainer.cli.doubts import Command, answers_from
from trainer.importing.doubts import Answers

_KEY = "sheet flags"
_FLAGS = {
    "column": ("HEADING=ROLE", "What a column of a sheet holds."),
    "skip-line": ("N|N-M", "Leave a line of a sheet out, or several."),
    "keep-line": ("N", "Read a line that was questioned."),
    "block": ("N=KIND", "The untitled rows from line N are hard, soft, pairs or surrender."),
    "worksheet": ("NAME|all", "Which worksheet of a workbook to read."),
}


def sheet_flags(*, hidden: bool = True) -> Callable[[Command], Command]:
    """Their values do not reach the command's function: `given_answers` has them."""

    def keep(context: click.Context, flag: click.Parameter, values: Sequence[str]) -> None:
        context.meta.setdefault(_KEY, {})[flag.name] = values

    def decorate(command: Command) -> Command:
        for name, (metavar, help_) in reversed(_FLAGS.items()):
            command = click.option(
                f"--{name}",
                metavar=metavar,
                help=help_,
                multiple=True,
                hidden=hidden,
                expose_value=False,
                callback=keep,
            )(command)
        return command

    return decorate


def given_answers() -> Answers:
    context = click.get_current_context(silent=True)
    return answers_from(context.meta.get(_KEY, {}) if context else {})
