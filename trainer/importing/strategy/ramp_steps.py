"""One step of a ramp as people write it: its counts, its bet and its boxes."""

import re
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.ramps import check_boxes
from trainer.errors import InputError, quoted
from trainer.text.spellings import CURRENCY_SIGNS, counted, parse_money, parse_number, parse_whole, tidy

_WHOLE = r"([+-]?[0-9]{1,4})(?:\.0+)?(?:e\+0+)?"
_COUNTS = {
    "range": rf"{_WHOLE}(?:\s+to\s+|\.\.|-){_WHOLE}",
    "up to": rf"(?:<=|=<|≤|up to)\s*{_WHOLE}|{_WHOLE}\s*(?:-|(?:or|and|&) (?:less|lower|below|under))",
    "under": rf"(?:<|below|under|less than)\s*{_WHOLE}",
    "over": rf"(?:>|above|over|more than)\s*{_WHOLE}",
    "from": rf"(?:>=|=>|≥)?\s*{_WHOLE}\s*(?:\+|(?:or|and|&) (?:more|higher|above|over|up))?",
}
_COUNT_LABEL = r"^(?:[tr]c|(?:true |running )?count)\s*"
_SIT_OUT = r"sit out|wong out|wong|out|leave|no bet|none"
_BET = rf"[{CURRENCY_SIGNS}]?\s*[0-9][0-9.,]*\s*(?:[{CURRENCY_SIGNS}]|u|units?)?|{_SIT_OUT}"
BOX_WORD = r"(?:hands?|spots?|box(?:es)?)"
# The ways to write a bet with its boxes. `4x2` fits both, and is read by the first, as in a ramp's shorthand.
_BOXES_FIRST = rf"([0-9])\s*(?:[x×*]|{BOX_WORD}\s*(?:of|at|[x×@])?)\s*({_BET})"
_BOXES_LAST = rf"({_BET})\s*(?:[x×*]\s*([0-9])(?:\s*{BOX_WORD})?|(?:on\s+|\s)([0-9])\s*{BOX_WORD})"


class Step(NamedTuple):
    """`low` and `high` bound its counts where the sheet does. `kind` is "money", "units", or "" if nothing says."""

    line: int
    low: int | None
    high: int | None
    amount: Fraction
    kind: str
    boxes: int = 1
    currency: str = ""

    @property
    def named(self) -> int:
        """The first count that the step names."""
        return next(count for count in (self.low, self.high) if count is not None)


def counts_of(text: str) -> tuple[int | None, int | None] | None:
    """The lowest and highest count that a cell names, each None where it is left open."""
    word = re.sub(_COUNT_LABEL, "", tidy(text))
    for form, pattern in _COUNTS.items():
        if found := re.fullmatch(pattern, word):
            numbers = sorted(int(number) for number in found.groups() if number)
            low, high = numbers[0], numbers[-1]
            forms = {"range": (low, high), "up to": (None, high), "under": (None, high - 1), "over": (low + 1, None)}
            return forms.get(form, (low, None))
    return None


def read_step(line: int, count: str, bet: str, heading: str, boxes_cell: str = "") -> Step:
    boxes, word = tidy(boxes_cell) or "1", tidy(bet)
    if found := re.fullmatch(_BOXES_FIRST, word):
        boxes, word = found[1], found[2]
    elif found := re.fullmatch(_BOXES_LAST, word):
        boxes, word = found[2] or found[3], found[1]
    if not (counts := counts_of(count)):
        raise InputError(f"{quoted(count)} is not a whole count; write it like 2, <=0 or 5+")
    if not re.fullmatch(_BET, word):
        raise InputError(f"{quoted(bet)} is not a bet; write it like $50, or 2 units")
    if re.fullmatch(_SIT_OUT, word):
        return Step(line, *counts, Fraction(0), "")
    kind = _kind(word) or _kind(tidy(heading))
    figures = re.sub(r"\s*u(?:nits?)?$", "", word)
    if not (amount := parse_money(figures) if kind == "money" else parse_number(figures)):
        return Step(line, *counts, amount, kind)
    check_boxes(played := parse_whole(boxes))
    if boxes_cell and parse_whole(boxes_cell) != played:
        raise InputError(f"{quoted(bet)} is for {counted(played, 'hand')}, but the row says {boxes_cell}")
    return Step(line, *counts, amount, kind, played, "".join(set(word) & set(CURRENCY_SIGNS)))


def _kind(text: str) -> str:
    in_money, in_units = any(sign in text for sign in CURRENCY_SIGNS), re.search(r"units?\b|[0-9 ]u$", text)
    return "" if bool(in_money) == bool(in_units) else "money" if in_money else "units"


def starts_with_count(text: str) -> bool:
    rest = re.sub(_COUNT_LABEL, "", text)
    is_title = re.match(r"[0-9]+[ -]?(?:d|decks?)\b", rest)
    return bool(re.match(r"(?:[<>=≤≥+$€£\s-]|up to|below|under|less than|above|over)*[0-9]", rest)) and not is_title


def is_bet(text: str) -> bool:
    return bool(re.fullmatch(f"{_BOXES_FIRST}|{_BOXES_LAST}|{_BET}", tidy(text)))


def steps_on_line(line: int, text: str, heading: str) -> list[Step]:
    """A count and then a bet, or several steps such as `0:$10 2:$50`."""
    column, steps = re.search(BOX_WORD, heading), []  # Under `TC Hands Bet`, the line `3 2 $50` is `3 2x$50`.
    if column and column.end() == len(heading):
        text = re.sub(rf"\s({_BET})\s+([0-9])$", r" \2x\1", text)
    elif column:
        text = re.sub(rf"\s([0-9])\s+({_BET})$", r" \1x\2", text)
    for part in re.split(r"[\s,;]+(?=[<>=≤≥]*[+-]?[0-9]+\+?\s*:)", text) if text.count(":") > 1 else [text]:
        found = re.fullmatch(rf"(.+?)(?:[\s:,;|=]|->|→|bet)+({_BOXES_FIRST}|{_BOXES_LAST}|{_BET})", part)
        if not found:
            raise InputError(f"{quoted(part)} is not a step of a ramp; write a count and a bet, as in 2 $50")
        steps.append(read_step(line, found[1], found[2], heading))
    return steps
