"""Options that several commands share. Their values are spelt as in lesson files."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from trainer.app import InputError
from trainer.app.options import SHEET_KEYS, complete_name, flags_for
from trainer.app.spelling import parse_whole
from trainer.app.user import Choices
from trainer.cli.sheet_flags import sheet_flags

Command = TypeVar("Command", bound=Callable[..., Any])

force_option = click.option("--force", is_flag=True, help="Replace the file even if Cutcard did not write it.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON document.")


class Spelt(click.ParamType):  # type: ignore[type-arg]
    """An option read by one of Cutcard's own parsers."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except InputError as error:
            self.fail(str(error), param, ctx)


WHOLE = Spelt("n", parse_whole)
seed_option = click.option("--seed", type=WHOLE, help="Fixes the cards, so that a run can be repeated.")


def completing(kind: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    return lambda _context, _parameter, start: complete_name(kind, start)


def _game_option(name: str, more_help: str, multiple: bool) -> Callable[[Command], Command]:
    help_ = f"A saved game, in place of the one in use. {more_help}"
    return click.option(
        "--game", name, metavar="NAME", multiple=multiple, help=help_, shell_complete=completing("games")
    )


game_option: Callable[[Any], Any] = _game_option("game", "`cutcard games` lists them.", multiple=False)


def setting_options(*keys: str) -> Callable[[Command], Command]:
    """A flag for each of these settings. Pass what they collect to `chosen`."""

    def decorate(command: Command) -> Command:
        for flag in reversed(flags_for(keys)):
            command = click.option(
                flag.name,
                flag.key,
                default=None,
                metavar=flag.metavar,
                help=flag.help,
                multiple=flag.repeats,
                shell_complete=completing("systems") if flag.key == "system" else None,
            )(command)
        return sheet_flags()(command) if set(SHEET_KEYS) & set(keys) else command

    return decorate


def game_options(*keys: str, several_games: bool = False) -> Callable[[Command], Command]:
    """`--game`, and a flag for each of these settings."""
    game = _game_option("games", "Give several to compare them.", multiple=True) if several_games else game_option
    return lambda command: game(setting_options(*keys)(command))


def chosen(flags: Mapping[str, Any]) -> Choices:
    """The flags that were given. Any sheet among them is read, and its doubts are settled."""
    given = {
        key: "; ".join(value) if isinstance(value, tuple) else value
        for key, value in flags.items()
        if value not in (None, ())
    }
    if given.keys() & SHEET_KEYS:
        from trainer.cli.sheets import with_sheets_read  # Kept out of start-up.

        return with_sheets_read(given)
    return given
