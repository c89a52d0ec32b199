"""Text that a spreadsheet would run or convert, which an export guards with a leading apostrophe."""

import re

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
# What a spreadsheet would turn into a number, a time, a date or a truth value: 007, 3:2, 6/5, 1e5, Dec 25, 5 PM, true.
# No group may capture: inside a possessive repeat, that crashes the `re` of some releases of Python 3.11.
_MONTH = (
    "january|february|march|april|may|june|july|august|september|october|november|december"
    "|jan|feb|mar|apr|jun|jul|aug|sept|sep|oct|nov|dec"
)
_VALUE = re.compile(rf"(?=.*\d)(?:(?:{_MONTH})(?![a-z])|[ap]m?\b|[\d\s.,:/%$€£()et+-])*+|true|false", re.IGNORECASE)


def needs_apostrophe(text: str, is_named_by_users: bool) -> bool:
    text = text.lstrip("'")  # So that the text `'=1` is not read back as `=1`.
    return bool(_FORMULA.match(text) or (is_named_by_users and _VALUE.fullmatch(text)))


def without_apostrophe(cell: str) -> str:
    """A name as it was before it was exported. `'t Hof` keeps its own."""
    return cell[1:] if cell.startswith("'") and needs_apostrophe(cell, is_named_by_users=True) else cell
