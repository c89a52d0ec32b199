"""Finding the sheet that some typed text names, and reading one that is for a single command."""

import hashlib
import os
from pathlib import Path
from typing import NamedTuple

from trainer.app.output import Part
from trainer.app.sheets.accounts import describe_account, read_sheet
from trainer.app.sheets.questions import PASTED, SheetAnswers, Stopped, Upload
from trainer.app.user import Choices, kept_indices, settings_for
from trainer.blackjack.strategy.indices import AUTO
from trainer.errors import InputError
from trainer.game.index_files import index_shelf, index_yaml, parse_index_name
from trainer.game.solutions import load_solution
from trainer.game.systems import all_systems
from trainer.importing.account import Account
from trainer.importing.strategy.index_lists import read_index_sheet
from trainer.importing.strategy.ramps import read_ramp
from trainer.progress import Progress
from trainer.storage.folders import cache_folder
from trainer.storage.reading import read_limited
from trainer.storage.shelf import read_once
from trainer.storage.writing import write_text
from trainer.text.document import is_yaml

_SHEET_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx")


class SheetChoice(NamedTuple):
    """The `value` to put among the choices, and how the sheet was taken."""

    value: str
    account: list[Part]


def open_sheet(path: Path) -> Upload:
    """The path `-` is standard input."""
    return Upload(str(path), read_once(read_limited, path))


def pasted_sheet(text: str) -> Upload:
    """The file that the text names, or else the text itself. A file dropped on a terminal comes in quotes."""
    name = text.strip().strip("'\"")
    for path in map(os.path.expanduser, (name, name.replace("\\ ", " "))):
        if os.path.isfile(path):  # noqa: PTH113  It never raises.
            return open_sheet(Path(path))
    if "\n" not in name and Path(name[-200:]).suffix.lower() in (*_SHEET_ENDINGS, ".yaml", ".json"):
        raise InputError(f"there is no file {name[-200:]}")
    return Upload(PASTED, text)


def ramp_sheet(text: str) -> Upload | None:
    """The file that the text names, or the text if it is pasted lines. None if it is a ramp on one line."""
    if _is_file(text):
        return open_sheet(Path(text).expanduser())
    if Path(text[-200:]).suffix.lower() in _SHEET_ENDINGS:
        raise InputError(f"there is no file {text}")
    return Upload(PASTED, text) if "\n" in text.strip() else None


def index_sheet(text: str) -> Upload | None:
    """The sheet that the text names, by its path or as a list on the user's shelf."""
    path = Path(file) if (file := index_file(text)) else index_shelf().get(parse_index_name(text))
    return open_sheet(path) if path and not is_yaml(path, read_once(read_limited, path)) else None


def index_file(text: str) -> str:
    """The full path of the file that the text names, or "" if it names a set."""
    try:
        if parse_index_name(text) and not (Path(text).suffix and _is_file(text)):
            return ""
    except InputError:
        if not _is_file(text):
            raise
    return text if text == "-" else str(Path(text).expanduser().absolute())


def _is_file(text: str) -> bool:
    return text == "-" or os.path.exists(os.path.expanduser(text))  # noqa: PTH110, PTH111  These never raise.


def choose_ramp(upload: Upload, choices: Choices, answers: SheetAnswers, _: Progress | None) -> SheetChoice | Stopped:
    """The ramp as a setting spells it."""
    game = settings_for({name: choices[name] for name in ("game", "rules", "system") if name in choices}).game()

    def read(account: Account) -> SheetChoice:
        written = read_ramp(account, game.rules, game.system, all_systems()[0])
        return SheetChoice(written.spelt(), describe_account(account))

    return read_sheet(upload, answers, read)


def choose_index_list(
    upload: Upload, choices: Choices, answers: SheetAnswers, progress: Progress | None
) -> SheetChoice | Stopped:
    """A list that the game can open with nobody to ask. One that needed answers is copied, as it was read."""
    game = settings_for({**choices, "indices": AUTO}).game()

    def read(account: Account) -> SheetChoice:
        written = read_index_sheet(account, load_solution(game.rules, progress), game.system, all_systems()[0])
        if not account.was_answered:
            return SheetChoice(choices["indices"], describe_account(account))
        text = index_yaml(written.indices)
        folder = cache_folder() / "lists" / hashlib.sha256(text.encode()).hexdigest()[:16]
        write_text(copy := folder / f"{Path(upload.name).stem}.yaml", text, force=True)
        return SheetChoice(str(copy.absolute()), describe_account(account))

    return read_sheet(upload, answers, read)


def index_setting(text: str) -> str | None:
    """The value of the setting `indices` for a set's name, or for a set's own file."""
    return kept_indices(settings_for({"indices": index_file(text) or text})).indices
