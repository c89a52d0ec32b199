"""A chart, an index list or a ramp that a command is given: settling its doubts, and showing it before it is used."""

import hashlib
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
from rich.console import Console, RenderableType

from trainer.app.user import Choices, settings_for
from trainer.blackjack.strategy.indices import AUTO
from trainer.cli.doubts import can_ask, choose, choose_option, settled
from trainer.cli.output import look, progress_bar
from trainer.cli.sheet_flags import given_answers
from trainer.display.imports import describe_import, draw_account, draw_reading
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.game.index_files import index_shelf, index_yaml, keep_index_set, load_index_set, parse_index_name
from trainer.game.solutions import load_solution
from trainer.importing.account import Account
from trainer.importing.doubts import Answers
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.imports import (
    ImportedRamp,
    Reading,
    ReviewedIndices,
    import_indices,
    import_ramp,
    open_account,
)
from trainer.importing.strategy.index_lists import read_index_sheet
from trainer.importing.strategy.ramps import read_ramp
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.storage.folders import cache_folder
from trainer.storage.reading import read_limited
from trainer.storage.shelf import read_once
from trainer.storage.writing import write_text
from trainer.text.document import is_yaml

T = TypeVar("T")


def read_settled(
    source: Path | str, read: Callable[[Account, Progress], T], answers: Answers | None = None
) -> tuple[T, Account]:
    """`source` is a file, or the text itself."""

    def attempt(answers: Answers) -> tuple[T, Account]:
        if isinstance(source, Path):
            account = open_account(Sheet.decode(read_once(read_limited, source), str(source), answers))
        else:
            account = open_account(Sheet(source, answers=answers))
        with progress_bar("Reading") as progress:  # It is gone before any question is put.
            return read(account, progress), account

    return settled(attempt, answers or given_answers())[0]


def accepted(source: Path | str, read: Callable[[Account, Progress], Reading], game: Game) -> Reading:
    """Show what was understood. At a terminal, the user then accepts it, changes a column's role, or stops."""
    answers = None
    while True:
        reading, account = read_settled(source, read, answers)
        _tell(f"Read as {describe_import(reading.found)}.", *draw_reading(reading, game, look()))
        if not can_ask():
            return reading
        choices = ["Use it", "Stop, and change nothing", *(["Change a column's role"] if account.columns else [])]
        if (choice := choose("\nNothing is saved yet.", choices)) == 0:
            return reading
        if choice == 1:
            raise click.exceptions.Exit(1)
        column = account.columns[choose("Which column?", [each.name for each in account.columns])]
        answers = account.sheet.answers.plus(choose_option("What does it hold?", account.options_for(column)))


def accepted_setting(source: Path | str, name: str, settings: Settings) -> tuple[str, Callable[[], None]]:
    """The value of the setting `ramp` or `indices`, and what to call once it is saved."""
    game = settings.game()
    reading = accepted(source, partial(import_ramp if name == "ramp" else import_indices, settings), game)
    if isinstance(found := reading.found, ImportedRamp):
        return found.spelt, reading.remember_roles
    assert isinstance(found, ReviewedIndices)
    on_shelf = next((id_ for id_, path in index_shelf().items() if path == source), None)
    if on_shelf and reading.account and not reading.account.was_answered:
        return on_shelf, reading.remember_roles  # The list itself is used, so that editing it takes effect.
    return found.keep_for(game), reading.remember_roles


def _tell(*things: RenderableType) -> None:
    """On stderr, which leaves the command's own output as scripts expect it."""
    console = Console(stderr=True, markup=False, emoji=False, highlight=False)
    for thing in things:
        console.print(thing)


def settled_ramp(source: Path | str, game: Game) -> str:
    """For `--ramp`: the ramp as a setting spells it."""
    written, account = read_settled(source, lambda account, _: read_ramp(account, game.rules, game.system))
    _tell(*draw_account(account, look()))
    return written.spelt()


def settled_indices(path: Path, game: Game) -> str:
    """For `--indices`: a file that the game can open with nobody to ask."""
    written, account = read_settled(
        path, lambda account, progress: read_index_sheet(account, load_solution(game.rules, progress), game.system)
    )
    _tell(*draw_account(account, look()))
    if not account.was_answered:
        return str(path)
    text = index_yaml(written.indices)
    copy = cache_folder() / "lists" / hashlib.sha256(text.encode()).hexdigest()[:16] / f"{path.stem}.yaml"
    write_text(copy, text, force=True)
    return str(copy.absolute())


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
        return text if name == "ramp" else kept_indices(
            settings_for(with_sheets_read({name: text}))
        ).indices, lambda: None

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


def with_sheets_read(given: Choices) -> Choices:
    """The choices with a ramp's sheet spelt out, and an index file given by its full path."""
    read = dict(given)
    index_sheet = _index_sheet(given.get("indices", AUTO))
    ramp_sheet = _ramp_sheet(given["ramp"]) if "ramp" in given else None
    if ramp_sheet and index_sheet and given_answers().given:
        raise InputError(
            "a flag that names a line or a column is for one sheet; save the other with `cutcard settings`"
        )
    if ramp_sheet:
        table = {name: given[name] for name in ("game", "rules", "system") if name in given}
        read["ramp"] = settled_ramp(ramp_sheet, settings_for(table).game())
    if index_file := _index_file(given.get("indices", AUTO)):
        read["indices"] = index_file
    if index_sheet:
        settled = settled_indices(index_sheet, settings_for(read | {"indices": AUTO}).game())
        if settled != str(index_sheet):
            read["indices"] = settled
    return read
