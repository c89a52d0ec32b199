"""Cells that the user plays their own way, to follow a book's chart."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, Cell, describe_row
from trainer.blackjack.strategy.entries import parse_entry
from trainer.blackjack.strategy.indices import CellField
from trainer.errors import InputError, quoted
from trainer.text.models import fault_at, spelt
from trainer.text.spellings import fold


def _from_text(overrides: Any) -> Any:
    """On one line, as a flag or a form has them: `11 v A: hit, A,7 v 2: stand`, or `none`."""
    if not isinstance(overrides, str):
        return overrides
    text = overrides.strip().removeprefix("{").removesuffix("}").replace('"', "")
    entries: dict[str, str] = {}
    rest = "" if fold(text) == "none" else text
    while rest := rest.strip(" ,;\n"):
        if not (found := re.match(r"([^:=]{1,40})[:=]([^,;\n]+)", rest)):
            raise InputError(f"{quoted(rest)} is not an override; write it like H11 v A: hit, S18 v 2: stand")
        if entries.setdefault(found[1].strip(), found[2].strip()) != found[2].strip():
            raise InputError(f"{quoted(found[1].strip())} is overridden twice")
        rest = rest[found.end() :]
    return entries


def format_overrides(overrides: Mapping[Cell, str]) -> str:
    """On one line, which reads back as the same overrides."""
    return ", ".join(f"{cell}: {code}" for cell, code in overrides.items()) or "none"


def _check_once(overrides: Any) -> Any:
    seen = set()
    for key in overrides if isinstance(overrides, dict) else ():
        try:
            cell = key if isinstance(key, Cell) else Cell.parse(key)
        except InputError:
            continue  # The key's own validator reports it.
        if cell.row in HARD_ROWS and re.match(r"(10|[2-9tjqk])[, -]*(10|[2-9tjqk])(?![0-9])", str(key).lower()):
            raise fault_at(key, f"an override covers every {describe_row(cell.row)}, not two cards; write {cell}")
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
    dict[CellField, Annotated[str, spelt(parse_entry)]],
    BeforeValidator(_check_once),
    BeforeValidator(_from_text),
    AfterValidator(_check_splits),
]
