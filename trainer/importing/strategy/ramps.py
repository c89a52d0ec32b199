"""Ramps as people keep them: two columns or two rows of counts and bets, in units or in money."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.ramps import Ramp, check_boxes, check_step, is_shorthand
from trainer.blackjack.counting.systems import COUNT_HEADINGS, System
from trainer.errors import InputError, quoted
from trainer.files.spellings import (
    CURRENCY_SIGNS,
    format_count,
    format_money,
    parse_money,
    parse_number,
    parse_whole,
    tidy,
)
from trainer.importing.sheets import SPACES, Row, Sheet, Table, find_columns

_HEADINGS = {
    "count": COUNT_HEADINGS,
    "bet": ("bet", "bets", "bet size", "bet amount", "bet $", "$ bet", "wager", "stake", "amount", "$", "€", "£"),
    "units": ("units", "unit", "bet units", "betting units"),
    "boxes": ("hands", "spots", "boxes"),
}
# With no sign and no heading, a smallest bet of this size is as likely to be money as units.
_LEAST_MONEY = 5

_WHOLE = r"([+-]?[0-9]{1,4})(?:\.0+)?"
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
_BOX_WORD = r"(?:hands?|spots?|box(?:es)?)"
# The ways to write a bet with its boxes. `4x2` fits both, and is read by the first, as in a ramp's shorthand.
_BOXES_FIRST = rf"([0-9])\s*(?:[x×*]|{_BOX_WORD}\s*(?:of|at|[x×@])?)\s*({_BET})"
_BOXES_LAST = rf"({_BET})\s*(?:[x×*]\s*([0-9])(?:\s*{_BOX_WORD})?|(?:on\s+|\s)([0-9])\s*{_BOX_WORD})"


class _Step(NamedTuple):
    """`low` and `high` bound its counts where the sheet does. `kind` is "money", "units", or "" if nothing says."""

    line: int
    low: int | None
    high: int | None
    amount: Fraction
    kind: str
    boxes: int = 1

    @property
    def named(self) -> int:
        """The first count that the step names."""
        return next(count for count in (self.low, self.high) if count is not None)


class WrittenRamp(NamedTuple):
    """`unit` is what one unit came to, if the bets were in money."""

    ramp: Ramp
    unit: Fraction | None = None


def has_ramp_header(sheet: Sheet) -> bool:
    return sheet.table(_is_header) is not None


def read_ramp(sheet: Sheet, system: System | None = None, unit: Fraction | None = None) -> WrittenRamp:
    """Money is divided by `unit` or, without one, by the smallest bet. `system` must read the count that is named."""
    if is_shorthand(sheet.text):
        return WrittenRamp(Ramp.parse(sheet.text))
    table = sheet.table(_is_header)
    steps = _by_columns(sheet, table, system) if table else _by_rows(sheet, system) or _by_lines(sheet, system)
    sheet.check()
    bets = [step for step in steps if step.amount]
    if not bets:
        raise sheet.fault(1, "no bets were found; give a count and a bet on each line, such as 2 $50")
    if not _is_in_money(sheet, bets):
        unit = None
    elif not unit:
        unit = _natural_unit([step.amount for step in bets])
    units, starts = {}, _starts(sheet, steps)
    for count, step in starts.items():
        units[count] = step.amount / (unit or 1)
        with sheet.reading(Row(step.line, [])):
            if unit and (units[count] * 100).denominator != 1:
                raise InputError(f"{format_money(step.amount)} is no exact number of {format_money(unit)} units")
            check_step(count, units[count])
    sheet.check()
    two_box_steps = frozenset(count for count, step in starts.items() if step.boxes > 1)
    return WrittenRamp(Ramp(tuple(units.items()), two_box_steps), unit)


def _is_header(row: Row) -> bool:
    columns = find_columns(row, _HEADINGS)
    return "count" in columns and ("bet" in columns or "units" in columns)


def _by_columns(sheet: Sheet, table: Table, system: System | None) -> list[_Step]:
    if table.separator == SPACES:  # A cell may hold spaces too, as in `0 or less`.
        return _by_lines(sheet, system, table.header.line)
    columns, steps = sheet.columns(table.header, _HEADINGS), []
    bets = columns.get("bet", columns.get("units"))
    # Beside a column of units, a column of bets can only be money.
    heading = "$" if "bet" in columns and "units" in columns else table.header.cell(bets)
    with sheet.reading(table.header):
        _check_count(table.header.cell(columns["count"]), system)
    for row in table.rows:
        with sheet.reading(row):
            if any(row.cells[len(table.header.cells) :]):
                raise InputError("this row has more cells than the header; put quotes around a bet with a comma in it")
            if row.cell(columns["count"]) or row.cell(bets):
                boxes = row.cell(columns.get("boxes"))
                steps.append(_step(row.line, row.cell(columns["count"]), row.cell(bets), heading, boxes))
    return steps


def _by_rows(sheet: Sheet, system: System | None) -> list[_Step]:
    """Counts across one row, with their bets in the row below."""
    table = sheet.table(lambda row: find_columns(row, _HEADINGS) == {"count": 0} and all(map(_counts, row.cells[1:3])))
    if not table or len(table.header.text.split()) < 3:
        return []
    named = [(row, find_columns(Row(row.line, row.cells[:1]), _HEADINGS)) for row in table.rows]
    bets = next((row for name in ("bet", "units") for row, columns in named if name in columns), None)
    if not bets:
        return []
    boxes = next((row for row, columns in named if "boxes" in columns), Row(bets.line, []))
    steps = []
    with sheet.reading(bets):
        _check_count(table.header.cell(0), system)
        for place in range(1, max(len(table.header.cells), len(bets.cells))):
            if (count := table.header.cell(place)) or bets.cell(place):
                steps.append(_step(bets.line, count, bets.cell(place), bets.cell(0), boxes.cell(place)))
    return steps


def _by_lines(sheet: Sheet, system: System | None, header_line: int = 0) -> list[_Step]:
    """A count and then a bet on each line, or several steps such as `0:$10 2:$50` on one."""
    heading = ""
    steps: list[_Step] = []
    for row in sheet.lines():
        text = tidy(row.text).replace('"', "").strip(" \t,;|")
        with sheet.reading(row):
            if row.line <= header_line or not (steps or _starts_with_count(text)):
                # A title with figures in it, such as a bankroll, says nothing of the columns.
                if row.line == header_line or not re.search("[0-9]", text):
                    heading = text
                    _check_count(text, system)
                continue
            _check_count(text, system)
            text = _with_boxes_named(text, heading)
            for part in re.split(r"[\s,;]+(?=[<>=≤≥]*[+-]?[0-9]+\+?\s*:)", text) if text.count(":") > 1 else [text]:
                found = re.fullmatch(rf"(.+?)(?:[\s:,;|=]|->|→|bet)+({_BOXES_FIRST}|{_BOXES_LAST}|{_BET})", part)
                if not found:
                    raise InputError(f"{quoted(part)} is not a step of a ramp; write a count and a bet, as in 2 $50")
                steps.append(_step(row.line, found[1], found[2], heading))
    return steps


def _with_boxes_named(line: str, heading: str) -> str:
    """Under a heading such as `TC Hands Bet`, the line `3 2 $50` as `3 2x$50`."""
    if not (column := re.search(_BOX_WORD, heading)):
        return line
    if column.end() == len(heading):
        return re.sub(rf"\s({_BET})\s+([0-9])$", r" \2x\1", line)
    return re.sub(rf"\s([0-9])\s+({_BET})$", r" \1x\2", line)


def _starts_with_count(text: str) -> bool:
    """Any line before the first such is a title."""
    rest = re.sub(_COUNT_LABEL, "", text)
    is_title = re.match(r"[0-9]+[ -]?(?:d|decks?)\b", rest)
    return bool(re.match(r"(?:[<>=≤≥+$€£\s-]|up to|below|under|less than|above|over)*[0-9]", rest)) and not is_title


def _check_count(heading: str, system: System | None) -> None:
    if system:
        system.check_count_heading(heading)


def _counts(text: str) -> tuple[int | None, int | None] | None:
    """The lowest and highest count that a cell names, each None where it is left open."""
    word = re.sub(_COUNT_LABEL, "", tidy(text))
    for form, pattern in _COUNTS.items():
        if found := re.fullmatch(pattern, word):
            numbers = sorted(int(number) for number in found.groups() if number)
            low, high = numbers[0], numbers[-1]
            forms = {"range": (low, high), "up to": (None, high), "under": (None, high - 1), "over": (low + 1, None)}
            return forms.get(form, (low, None))
    return None


def _boxes_and_bet(bet: str, boxes: str) -> tuple[str, str]:
    """`boxes` is the cell that gives them, where the sheet has one."""
    if found := re.fullmatch(_BOXES_FIRST, bet):
        return found[1], found[2]
    if found := re.fullmatch(_BOXES_LAST, bet):
        return found[2] or found[3], found[1]
    return boxes or "1", bet


def _step(line: int, count: str, bet: str, heading: str, boxes_cell: str = "") -> _Step:
    boxes, word = _boxes_and_bet(tidy(bet), tidy(boxes_cell))
    if not (counts := _counts(count)):
        raise InputError(f"{quoted(count)} is not a whole count; write it like 2, <=0 or 5+")
    if not re.fullmatch(_BET, word):
        raise InputError(f"{quoted(bet)} is not a bet; write it like $50, or 2 units")
    if re.fullmatch(_SIT_OUT, word):
        return _Step(line, *counts, Fraction(0), "")
    kind = _kind(word) or _kind(tidy(heading))
    figures = re.sub(r"\s*u(?:nits?)?$", "", word)
    if not (amount := parse_money(figures) if kind == "money" else parse_number(figures)):
        return _Step(line, *counts, amount, kind)
    check_boxes(played := parse_whole(boxes))
    return _Step(line, *counts, amount, kind, played)


def _kind(text: str) -> str:
    in_money, in_units = any(sign in text for sign in CURRENCY_SIGNS), re.search(r"units?\b|[0-9 ]u$", text)
    return "" if bool(in_money) == bool(in_units) else "money" if in_money else "units"


def _is_in_money(sheet: Sheet, bets: list[_Step]) -> bool:
    for step in bets:
        if (step.kind == "money") != (bets[0].kind == "money"):
            raise sheet.fault(step.line, "some bets have a currency sign and some do not; write them all one way")
    least = min(bets, key=lambda step: step.amount)
    if least.amount >= _LEAST_MONEY and not any(step.kind for step in bets):
        cause = "these bets could be money or units; give each a currency sign, or head their column Units"
        raise sheet.fault(least.line, cause)
    return bets[0].kind == "money"


def _natural_unit(bets: list[Fraction]) -> Fraction:
    """The smallest bet if it divides the others exactly, to a hundredth. For $15, $25 and $50 it takes $5."""
    if all((bet / min(bets) * 100).denominator == 1 for bet in bets):
        return min(bets)
    return Fraction(math.gcd(*(int(bet * 100) for bet in bets)), 100)


def _starts(sheet: Sheet, steps: list[_Step]) -> dict[int, _Step]:
    """The steps by the count at which each begins, rising. Two may not overlap, nor leave a count out between them."""
    starts: dict[int, _Step] = {}
    covered, is_closed = None, False  # The highest count so far, and whether its step says that it ends there.
    for step in sorted(steps, key=lambda step: (step.named, step.low is not None)):
        # `<=2` begins where the step below it ends.
        start = step.named if step.low is not None or covered is None else covered + 1
        if covered is not None and step.named <= covered:
            raise sheet.fault(step.line, f"the count {format_count(step.named)} is given two bets")
        if covered is not None and is_closed and start > covered + 1:
            raise sheet.fault(step.line, f"no bet is given for the count {format_count(covered + 1)}")
        starts[start] = step
        covered, is_closed = (start, False) if step.high is None else (step.high, True)
    return starts
