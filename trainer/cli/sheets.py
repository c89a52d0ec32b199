"""A chart, an index list or a ramp that a command is given: settling its doubts, and showing it before it is used."""

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
from rich.console import Console, RenderableType

from trainer.blackjack.game import Game, Progress
from trainer.blackjack.strategy.cache import load_solution
from trainer.blackjack.strategy.index_files import index_shelf, index_yaml
from trainer.cli.doubts import can_ask, choose, choose_option, settled
from trainer.cli.output import look, progress_bar
from trainer.cli.sheet_flags import given_answers
from trainer.display.imports import describe_import, draw_account, draw_reading
from trainer.files.document import read_limited
from trainer.files.folders import cache_folder
from trainer.files.shelf import read_once
from trainer.files.writing import write_text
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
from trainer.settings import Settings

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
