"""Cells that the user plays their own way, to follow a book's chart."""

from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from trainer.errors import InputError
from trainer.files.models import fault_at, spelt
from trainer.files.spellings import fold, parse_name
from trainer.strategy.chart import CODES, PAIR_ROWS, Cell
from trainer.strategy.indices import CellField

_WORDS = {"hit": "H", "stand": "S", "split": "P", "double": "Dh", "d": "Dh", "surrender": "Rh", "r": "Rh"}


def _parse_code(text: str) -> str:
    return _WORDS.get(fold(text)) or parse_name(text, CODES, "chart entry")


def _check_once(overrides: Any) -> Any:
    seen = set()
    for key in overrides if isinstance(overrides, dict) else ():
        try:
            cell = key if isinstance(key, Cell) else Cell.parse(key)
        except InputError:
            continue  # The key's own validator reports it.
        if cell in seen:
            raise fault_at(key, f"{cell.describe()} is overridden twice")
        seen.add(cell)
    return overrides


def _check_splits(overrides: dict[Cell, str]) -> dict[Cell, str]:
    for cell, code in overrides.items():
        if "P" in code.upper() and cell.row not in PAIR_ROWS:
            raise InputError(f"{cell.describe()} is not a pair, so it cannot be split")
    return overrides


Overrides = Annotated[
    dict[CellField, Annotated[str, spelt(_parse_code)]],
    BeforeValidator(_check_once),
    AfterValidator(_check_splits),
]
