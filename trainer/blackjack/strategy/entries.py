"""A chart's entries as books, sites and spreadsheets spell them."""

import re

from trainer.blackjack.strategy.chart import CODES
from trainer.errors import InputError, quoted, suggestion
from trainer.text.spellings import tidy

_PLAYS = {
    "H": "hit|h",
    "S": "stand|stay|st|s",
    "P": "split|spl|sp|p",
    "D": "double ?down|double|dbl|db|dd|d",
    "R": "surrender|surr|sur|sr|su|u|r",
}
_ANY_PLAY = "|".join(_PLAYS.values())
_ELSE = r"(?: if (?:allowed|possible))?[ ,/_-]*(?:(?:or else|or|else|otherwise) )?"


def find_entry(text: str) -> str | None:
    """A play's letter, with the small letter of any play to fall back on: `Sr/H` is Rh, and `double` a bare D."""
    word = tidy(text)[:60].strip("*. ")
    found = re.fullmatch(f"({_ANY_PLAY})", word) or re.fullmatch(f"({_ANY_PLAY}){_ELSE}({_ANY_PLAY})", word)
    return "".join(map(_letter, found.groups())).capitalize() if found else None


def parse_entry(text: str) -> str:
    """One of `CODES`, or a bare D or R, which keeps the chart's own fallback."""
    entry = find_entry(text)
    if entry in ("Ph", "Ps", "Pd"):
        raise InputError(f"{quoted(text)} splits only with double after split; write the one play for your rules")
    if entry is None or entry not in (*CODES, "D", "R"):
        hint = suggestion(text, ("hit", "stand", "double", "split", "surrender"))
        raise InputError(f"unknown chart entry {quoted(text)}{hint if 'mean' in hint else '; use ' + ' '.join(CODES)}")
    return entry


def _letter(word: str) -> str:
    return next(letter for letter, spellings in _PLAYS.items() if re.fullmatch(spellings, word))
