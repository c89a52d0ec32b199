"""Options that several commands share. Their values are spelt as in lesson files."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import click

from trainer.blackjack.game import Game, GameChoices
from trainer.blackjack.linked_choices import spell_out
from trainer.blackjack.strategy.index_files import AUTO, index_shelf, keep_index_set, load_index_set, parse_index_name
from trainer.cli.sheet_flags import given_answers, sheet_flags
from trainer.errors import InputError
from trainer.files.document import is_yaml, read_limited
from trainer.files.models import from_values
from trainer.files.shelf import read_once, shelf
from trainer.files.spellings import fold, parse_whole
from trainer.saved_games import with_choices, with_game
from trainer.settings import Settings, load_settings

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


def chosen_settings(flags: Mapping[str, Any]) -> Settings:
    """The user's settings, or those of `--game`, with the flags that were given laid over them. Nothing is saved."""
    given = {name: value for name, value in flags.items() if value not in (None, ())}
    settings = with_game(load_settings(), given.pop("game")) if "game" in given else load_settings()
    if others := {name: given.pop(name) for name in list(given) if name not in GameChoices.model_fields}:
        settings = settings.changed(**others)
    if fold(given.get("wong_out", "")) in ("no", "off", "never"):
        settings = settings.changed(wong_out=None)
        del given["wong_out"]
    if "never" in given:
        given["never"] = "; ".join(given["never"])
    index_file = _index_file(given.get("indices", AUTO))
    index_sheet = _index_sheet(given.get("indices", AUTO))
    ramp_sheet = _ramp_sheet(given["ramp"]) if "ramp" in given else None
    if ramp_sheet and index_sheet and given_answers().given:
        raise InputError(
            "a flag that names a line or a column is for one sheet; save the other with `cutcard settings`"
        )
    if ramp_sheet:
        from trainer.cli.sheets import settled_ramp  # Kept out of start-up.

        table = {name: given[name] for name in ("rules", "system") if name in given}
        given["ramp"] = settled_ramp(ramp_sheet, settings.changed(**table).game())
    below = settings.game()
    choices = from_values(
        GameChoices, spell_out(given | ({"indices": None} if index_file else {}), below.rules, below.system)
    )
    if index_sheet:
        from trainer.cli.sheets import settled_indices

        settled = settled_indices(index_sheet, with_choices(settings, choices).game())
        index_file = settled if settled != str(index_sheet) else index_file
    settings = with_choices(settings, choices.model_copy(update={"indices": index_file}) if index_file else choices)
    settings.game().check_wong_out()
    if choices.ace_side_count and (reason := settings.game().system.refuses_side_count()):
        raise InputError(reason)
    return settings


def chosen_game(flags: Mapping[str, Any]) -> Game:
    return chosen_settings(flags).game()


def _is_file(text: str) -> bool:
    return text == "-" or os.path.exists(os.path.expanduser(text))  # noqa: PTH110, PTH111  These never raise.


def _ramp_sheet(text: str) -> Path | str | None:
    """The file that the text names, or the text if it is pasted lines. None if it is a ramp on one line."""
    if _is_file(text):
        return Path(text).expanduser()
    if Path(text[-200:]).suffix.lower() in (".csv", ".tsv", ".txt", ".xlsx"):
        raise InputError(f"there is no file {text}")
    return text if "\n" in text.strip() else None


def _index_sheet(text: str) -> Path | None:
    """The sheet that the text names, by its path or as a list on the user's shelf."""
    path = Path(file) if (file := _index_file(text)) else index_shelf().get(parse_index_name(text))
    return path if path and not is_yaml(path, read_once(read_limited, path)) else None


def sheet_setting(settings: Settings, name: str, text: str) -> tuple[str | None, Callable[[], None]]:
    """The value for `settings ramp` or `settings indices`, and what to call once it is saved."""
    source = _ramp_sheet(text) if name == "ramp" else _index_sheet(text)
    if not source:
        return text if name == "ramp" else kept_indices(chosen_settings({name: text})).indices, lambda: None
    from trainer.cli.sheets import accepted_setting  # Kept out of start-up.

    return accepted_setting(source, name, settings)


def _index_file(text: str) -> str:
    """The full path of the file that the text names, or "" if it names a set."""
    try:
        if parse_index_name(text) and not (Path(text).suffix and _is_file(text)):
            return ""
    except InputError:
        if not _is_file(text):
            raise
    return text if text == "-" else str(Path(text).expanduser().absolute())


def kept_indices(settings: Settings) -> Settings:
    """Before settings are saved, a file given to `--indices` is copied to the user's shelf, where backups carry it."""
    name = settings.indices or AUTO
    if name != "-" and not Path(name).is_absolute():
        return settings
    game = settings.game()
    game.index_choice()  # This refuses a set for another system.
    indices, _ = load_index_set(Path(name), game.rules, game.system)
    return settings.model_copy(update={"indices": keep_index_set(indices, Path(name).stem)})
