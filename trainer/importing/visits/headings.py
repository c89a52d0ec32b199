"""The role that a column's heading suggests. A heading is known only if every word of it is."""

import re
from typing import NamedTuple

from trainer.importing.account import IGNORE
from trainer.importing.visits.times import DateOrder
from trainer.text.currencies import currencies_written
from trainer.text.spellings import fold, tidy

DATE, CASINO, GAME, NOTE, CURRENCY = "date", "casino", "game", "note", "currency"
TIMES = HOURS, MINUTES, START, END, BREAK = "hours", "minutes", "start", "end", "break"
RESULT, WON, LOST, OUTCOME, BUY_IN, CASH_OUT = "result", "won", "lost", "outcome", "buy-in", "cash-out"
MONEY = (RESULT, WON, LOST, BUY_IN, CASH_OUT)
COSTS = EXPENSES, TIPS = "expenses", "tips"
AMOUNTS = (*MONEY, *COSTS)
ROLES = (DATE, CASINO, GAME, *TIMES, RESULT, WON, LOST, OUTCOME, BUY_IN, CASH_OUT, CURRENCY, NOTE, *COSTS)
# Cutcard's own export has these, which keep each visit's expectation as it was.
EXPECTED, SD, KURTOSIS = "expected", "sd", "kurtosis"

_HEADINGS = {
    DATE: ("date", "session date", "visit date", "date played", "day", "when", "start date"),
    CASINO: ("casino", "location", "venue", "place", "property", "casino name", "where", "establishment"),
    GAME: ("game",),
    HOURS: ("hours", "hours played", "hrs", "total hours", "duration", "length", "time played", "play time", "time"),
    MINUTES: ("minutes", "minutes played", "mins"),
    START: ("start time", "start", "time in", "started", "from", "arrived"),
    END: ("end time", "end", "end date", "time out", "ended", "finish", "stop", "to", "left"),
    BREAK: ("break", "breaks", "break time"),
    RESULT: (
        "result", "net result", "net", "profit", "total profit", "net profit", "profit/loss", "win/loss", "won/lost",
        "w/l", "p/l", "p&l", "pnl", "+/-", "net win", "net win/loss", "profit or loss",
        "actual", "amount",
    ),
    WON: ("won", "win", "winnings", "amount won"),
    LOST: ("lost", "loss", "losses", "amount lost"),
    OUTCOME: ("outcome",),
    BUY_IN: (
        "buy-in", "total buy-in", "bought in", "cash in", "starting balance", "starting bankroll", "in", "rebuy",
        "rebuys", "add-on",
    ),
    CASH_OUT: ("cash-out", "cashed out", "ending balance", "ending bankroll", "out"),
    EXPENSES: ("expenses", "expense", "total expenses", "costs", "travel expenses", "travel costs"),
    TIPS: ("tips", "tip", "tokes", "dealer tips"),
    CURRENCY: ("currency",),
    NOTE: ("note", "notes", "comment", "comments"),
    # These describe a visit, and are no part of its hours or its result.
    IGNORE: (
        "id", "profile", "table", "table number", "decks", "penetration", "rules", "min bet", "max bet", "average bet",
        "spread", "hands", "rounds", "players", "seats", "address", "year", "month", "week", "ev",
        EXPECTED, SD, KURTOSIS,
    ),
}  # fmt: skip
_ROLE_OF = {fold(heading): role for role, headings in _HEADINGS.items() for heading in headings}
_IN_MINUTES = re.compile(r"\b(?:in )?min(?:ute)?s?\b")
_IN_HOURS = re.compile(r"\b(?:in )?(?:h(?:ou)?rs?|h|h?h:mm(?::ss)?)\b")
_DATE_LAYOUT = re.compile(r"\b[dmy]{1,4}[-/.][dmy]{1,4}[-/.][dmy]{1,4}\b")
_SIGN = re.compile(r"(?:\b[Ii]n )?(\b[A-Z]{0,2}\$|[$€£¥]|\b[A-Z]{3}\b|\b(?:usd|eur|gbp|[Ee]uros?|[Dd]ollars)\b)")


class Heading(NamedTuple):
    """With what it says of its values: their currency's sign, whether they are minutes or hours, a date's order."""

    role: str | None
    sign: str = ""
    unit: str = ""
    order: DateOrder | None = None
    is_year_first: bool = False


def read_heading(text: str) -> Heading:
    text = text[:100]
    if role := _role_of(text):
        return Heading(role)
    sign = next((found for found in _SIGN.finditer(text) if currencies_written(found[1])), None)
    words = tidy(text.replace(sign[0], "") if sign else text)
    if layout := _DATE_LAYOUT.search(words):
        order = {"d": DateOrder.DAY_FIRST, "m": DateOrder.MONTH_FIRST}.get(layout[0][0])
        return Heading(_role_of(words.replace(layout[0], "")), order=order, is_year_first=order is None)
    for unit, pattern in ((MINUTES, _IN_MINUTES), (HOURS, _IN_HOURS)):
        if pattern.search(words) and (role := _role_of(pattern.sub("", words))) in (HOURS, BREAK, START, END):
            return Heading(unit if role == HOURS else role, unit=unit)
    role = _role_of(words.replace("+/-", "")) or _role_of(words)
    if not role and (named := _role_of(words.partition("(")[0])) in (CASINO, NOTE, IGNORE):
        role = named
    return Heading(role, sign[1] if sign else "")


def _role_of(words: str) -> str | None:
    return _ROLE_OF.get(fold(re.sub(r"[()\[\]#*:.,]", " ", words)))
