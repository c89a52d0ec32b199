"""Options that several commands share. Their values are spelt as in lesson files."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import click

from trainer.app.user import Choices, settings_for
from trainer.cli.sheet_flags import sheet_flags
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings
from trainer.storage.shelf import shelf
from trainer.text.spellings import parse_whole

Command = TypeVar("Command", bound=Callable[..., Any])

PROFESSIONAL_KEYS = ("ace_side_count", "wong_out", "wong_minutes", "dealing", "shuffling_machine")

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
    return lambda _context, _parameter, start: [name for name in shelf(kind) if name.startswith(start)]


def _complete_game(_context: click.Context, _parameter: click.Parameter, start: str) -> list[str]:
    return [name for name in load_settings().games if name.lower().startswith(start.lower())]


def _describe(name: str) -> str:
    return Settings.model_fields[name].description or ""


_GAME_HELP = "A saved game, in place of the one in use. `cutcard games` lists them."
game_option = click.option("--game", metavar="NAME", help=_GAME_HELP, shell_complete=_complete_game)
_games_option = click.option(
    "--game",
    "games",
    metavar="NAME",
    multiple=True,
    help="A saved game, in place of the one in use. Give several to compare them.",
    shell_complete=_complete_game,
)
seats_option = click.option("--seats", metavar="N", help="Players at the table, 1 to 7; you sit last.")
_INDEX_OPTIONS = (
    click.option(
        "--indices", metavar="NAME|FILE", help="The index set: auto, computed, none, a set's name, or a file."
    ),
    click.option("--top", "top_indices", metavar="N", help=_describe("top_indices")),
    click.option("--never", metavar="PLAY", multiple=True, help=_describe("never")),
    click.option("--risk-averse/--no-risk-averse", default=None, help=_describe("risk_averse")),
)
_OWN_OPTIONS = {
    "ace_side_count": click.option(
        "--ace-side-count/--no-ace-side-count", default=None, help=_describe("ace_side_count")
    ),
    "shuffling_machine": click.option(
        "--shuffling-machine/--no-shuffling-machine", default=None, help=_describe("shuffling_machine")
    ),
    "wong_out": click.option("--wong-out", metavar="COUNT|no", help=_describe("wong_out")),
    "wong_minutes": click.option("--wong-minutes", metavar="N", help=_describe("wong_minutes")),
}


def game_options(*names: str, several_games: bool = False) -> Callable[[Command], Command]:
    """`--game`, and flags named after the game's keys. Pass what they collect to `chosen_game`."""

    def decorate(command: Command) -> Command:
        for name in reversed(names):
            complete = completing("systems") if name == "system" else None
            help_ = _describe(name) + (" It may also be pasted columns, or a file." if name == "ramp" else "")
            plain = _OWN_OPTIONS.get(name) or click.option(f"--{name}", help=help_, shell_complete=complete)
            for option in reversed(_INDEX_OPTIONS if name == "indices" else [plain]):
                command = option(command)
        if {"ramp", "indices"} & set(names):
            command = sheet_flags()(command)
        return (_games_option if several_games else game_option)(command)

    return decorate


def chosen(flags: Mapping[str, Any]) -> Choices:
    """The flags that were given. Any sheet among them is read, and its doubts are settled."""
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    if "never" in given:
        given["never"] = "; ".join(given["never"])
    if "ramp" in given or "indices" in given:
        from trainer.cli.sheets import with_sheets_read  # Kept out of start-up.

        return with_sheets_read(given)
    return given


def chosen_settings(flags: Mapping[str, Any]) -> Settings:
    return settings_for(chosen(flags))


def chosen_game(flags: Mapping[str, Any]) -> Game:
    return chosen_settings(flags).game()
