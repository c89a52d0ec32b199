"""What the commands share: their examples, and options whose values are spelt as in lesson files."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from inspect import getdoc
from pathlib import Path
from typing import Any

import click

from trainer.app import InputError
from trainer.app.settings.options import SHEET_KEYS, complete_name, flags_for
from trainer.app.sheets.questions import SheetAnswer
from trainer.app.spelling import parse_whole
from trainer.app.user import Choices

Decorator = Callable[[Any], Any]

_ANSWERS = "sheet flags"  # Their key in Click's context.
_SHEET_FLAGS = {
    "column": ("HEADING=ROLE", "What a column of a sheet holds."),
    "skip-line": ("N|N-M", "Leave a line of a sheet out, or several."),
    "keep-line": ("N", "Read a line that was questioned."),
    "block": ("N=KIND", "The untitled rows from line N are hard, soft, pairs or surrender."),
    "worksheet": ("NAME|all", "Which worksheet of a workbook to read."),
}


def command(*examples: str, **settings: Any) -> Callable[[Callable[..., None]], Any]:
    """A command whose help ends with these examples. It is named after its function, less a keyword's underscore."""

    def decorate(function: Callable[..., None]) -> Any:
        listed = "\n  ".join([f"Example{'s' * (len(examples) > 1)}:", *examples])
        help_ = f"{getdoc(function)}\n\n\b\n{listed}"
        return click.command(function.__name__.rstrip("_"), help=help_, **settings)(function)

    return decorate


class Spelt(click.ParamType):  # type: ignore[type-arg]
    """An option read by one of Cutcard's own parsers."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except InputError as error:
            self.fail(str(error), param, ctx)


PATH = click.Path(path_type=Path)
WHOLE = Spelt("n", parse_whole)
seed_option = click.option("--seed", type=WHOLE, help="Fixes the cards, so that a run can be repeated.")
force_option = click.option("--force", is_flag=True, help="Replace the file even if Cutcard did not write it.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


def together(*options: Decorator) -> Decorator:
    return lambda function: reduce(lambda so_far, option: option(so_far), reversed(options), function)


def check_one_format(as_csv: bool, as_json: bool) -> None:
    if as_csv and as_json:
        raise InputError("choose --csv or --json, not both")


def completing(kind: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda _context, _parameter, start: complete_name(kind, start)


def answer_flag(name: str, metavar: str | None, help_: str, **keys: Any) -> Decorator:
    """It answers a question about a sheet. Its values reach the command through `given_answers`."""

    def keep(context: click.Context, _flag: click.Parameter, values: Sequence[str]) -> None:
        context.meta.setdefault(_ANSWERS, []).extend(SheetAnswer(name, value) for value in values)

    keys |= {"multiple": True, "expose_value": False, "callback": keep}
    return click.option(f"--{name}", metavar=metavar, help=help_, **keys)


def sheet_flags(*, hidden: bool = True) -> Decorator:
    """For a chart, an index list or a ramp. Only `check` lists them, since a refusal names the one that is needed."""
    return together(*(answer_flag(name, *words, hidden=hidden) for name, words in _SHEET_FLAGS.items()))


def given_answers() -> list[SheetAnswer]:
    return list(click.get_current_context().meta.get(_ANSWERS, ()))


def game_options(*keys: str, several: bool = False) -> Decorator:
    """`--game`, and a flag for each of these settings. Pass what they collect to `chosen`."""
    name, more = ("games", "Give several to compare them.") if several else ("game", "`cutcard games` lists them.")
    help_, games = f"A saved game, in place of the one in use. {more}", completing("games")
    options = [click.option("--game", name, metavar="NAME", multiple=several, help=help_, shell_complete=games)]
    for key, flag, about in flags_for(keys):
        systems = completing("systems") if key == "system" else None
        options.append(click.option(flag, key, default=None, shell_complete=systems, **about))
    return together(*options, *([sheet_flags()] if set(SHEET_KEYS) & set(keys) else []))


def chosen(flags: Mapping[str, Any]) -> Choices:
    """The flags that were given. Any sheet among them is read, and its doubts are settled."""
    given = {
        key: "; ".join(value) if isinstance(value, tuple) else value
        for key, value in flags.items()
        if value not in (None, ())
    }
    if given.keys() & SHEET_KEYS:
        from trainer.cli.sheets import with_sheets_read  # Kept out of start-up.

        return with_sheets_read(given, given_answers())
    return given
