"""How a sheet writes its dates, decimals, times and currency. Each is settled once, for the whole sheet."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import Option
from trainer.importing.sheets import Row
from trainer.importing.visits import headings as h
from trainer.importing.visits import times
from trainer.importing.visits.money import COMMA, POINT, read_money, unclear_amount
from trainer.importing.visits.times import DateOrder
from trainer.text.currencies import currencies_written
from trainer.text.hours import read_length
from trainer.text.spellings import parse_name

DATES, READ_AS = "dates", "read-as"
DECIMAL_POINT, DECIMAL_COMMA = "decimal-point", "decimal-comma"
TWELVE_HOUR, TWENTY_FOUR_HOUR = "12-hour", "24-hour"
DECIMAL_HOURS, HOURS_AND_MINUTES = "decimal-hours", "hours-and-minutes"
WAYS_TO_READ = (DECIMAL_POINT, DECIMAL_COMMA, TWELVE_HOUR, TWENTY_FOUR_HOUR, DECIMAL_HOURS, HOURS_AND_MINUTES)

_LONGEST_BREAK_HOURS, _SHORTEST_BREAK_MINUTES = 3, 5


class Writing(NamedTuple):
    """`currencies` are all those that the sheet's signs could mean, and none if it has no signs."""

    order: DateOrder
    is_year_first: bool
    decimal_mark: str
    clock: str
    point_parts_minutes: bool
    break_is_minutes: bool
    currencies: frozenset[str]
    sign: str


def read_writing(account: Account, rows: Sequence[Row], separator: str, titled: str) -> Writing:
    """`titled` is the currency's sign that a title gives, if any."""
    currencies, sign = _currency(account, rows, titled)
    likely_mark = COMMA if separator == ";" or currencies == {"EUR"} else POINT
    is_year_first = any(h.read_heading(column.heading).is_year_first for column in account.having(h.DATE, h.START))
    order, mark = DateOrder.DAY_FIRST if is_year_first else _date_order(account), _decimal_mark(account, likely_mark)
    clock, parts_minutes = _chosen(account, TWELVE_HOUR, TWENTY_FOUR_HOUR), _point_parts_minutes(account)
    return Writing(order, is_year_first, mark, clock, parts_minutes, _break_is_minutes(account), currencies, sign)


def _chosen(account: Account, *ways: str) -> str:
    given = [value for flag, value in account.sheet.answers.given if flag == READ_AS and value in ways]
    return given[-1] if given else ""


def _values(account: Account, *roles: str) -> list[str]:
    return list(dict.fromkeys(text for column in account.having(*roles) for text in column.values))


def _date_order(account: Account) -> DateOrder:
    if chosen := account.sheet.answers.chosen(DATES):
        return parse_name(chosen, DateOrder, "order of dates")
    dates = _values(account, h.DATE, h.START, h.END)
    headed = (h.read_heading(column.heading).order for column in account.having(h.DATE, h.START))
    try:
        order = times.date_order(dates) or next(filter(None, headed), None)
    except InputError as error:
        raise account.fault(str(error)) from None
    if not order:
        example = next(filter(times.is_unclear, dates))
        options = [Option(f"{times.parse_date(example, each):%d %B %Y}", DATES, each) for each in DateOrder]
        cause = f"{quoted(example)} could be {options[0].label} or {options[1].label}, and no other date tells which"
        account.ask(cause, *options)
    return order or DateOrder.DAY_FIRST


def _decimal_mark(account: Account, likely: str) -> str:
    """Blank where three digits after a mark can only be thousands."""
    if chosen := _chosen(account, DECIMAL_POINT, DECIMAL_COMMA):
        return POINT if chosen == DECIMAL_POINT else COMMA
    # Money seldom has three decimals, so a comma before three digits is doubted only beside a decimal comma.
    example = unclear_amount(_values(account, *h.AMOUNTS), POINT if likely == POINT else "")
    if written := read_money(example):
        ways = {POINT: DECIMAL_POINT, COMMA: DECIMAL_COMMA}
        options = [Option(f"{float(written.amounts[mark]):g}", READ_AS, way) for mark, way in ways.items()]
        account.ask(f"{quoted(example)} could mean {options[0].label} or {options[1].label}", *options)
    return ""


def _point_parts_minutes(account: Account) -> bool:
    """Hours such as 2.30 and 1.45, among which is no 2.5 or 1.75, may be hours and minutes."""
    if chosen := _chosen(account, DECIMAL_HOURS, HOURS_AND_MINUTES):
        return chosen == HOURS_AND_MINUTES
    fractions = [text for text in _values(account, h.HOURS) if re.search(r"[.,](?!0*$)", text)]
    is_exported, unusual = account.having(h.SD), [text for text in fractions if text[-2:] not in ("25", "50")]
    if unusual and not is_exported and all(re.fullmatch(r"\d+[.,][0-5][05]", text) for text in fractions):
        hours, minutes = re.split("[.,]", unusual[0])
        as_minutes = Option(f"{hours} hours and {minutes} minutes", READ_AS, HOURS_AND_MINUTES)
        as_decimal = Option(f"{hours} hours and {minutes} hundredths", READ_AS, DECIMAL_HOURS)
        account.ask(f"{quoted(unusual[0])} could be {as_minutes.label}, or a decimal", as_minutes, as_decimal)
    return False


def _break_is_minutes(account: Account) -> bool:
    for column in account.having(h.BREAK):
        if unit := h.read_heading(column.heading).unit:
            return unit == h.MINUTES and not any(":" in text for text in column.values)
        bare = [hours for text in column.values if not re.search("[:a-z]", text) and (hours := read_length(text))]
        if bare and min(bare) >= _SHORTEST_BREAK_MINUTES:
            return True
        if bare and max(bare) > _LONGEST_BREAK_HOURS:
            cause = f"{quoted(column.name)} could be in hours or minutes; add (minutes) or (hours) to its heading"
            raise account.fault(cause)
    return False


def _currency(account: Account, rows: Sequence[Row], titled: str) -> tuple[frozenset[str], str]:
    """Beside HK$ or MXN in other amounts, a bare $ is another currency."""
    in_cells = {written.sign for text in _values(account, *h.AMOUNTS) if (written := read_money(text))} - {""}
    is_dollar_us = "$" in in_cells and len(in_cells) > 1
    headed = (h.read_heading(column.heading).sign for column in account.having(*h.AMOUNTS))
    signs = [(account.header_line, sign) for sign in (titled, *headed)]
    for column in account.having(h.CURRENCY, *h.AMOUNTS):
        for row, cell in zip(rows, column.cells, strict=True):
            if column.role == h.CURRENCY:
                signs.append((row.line, cell))
            elif written := read_money(cell):
                signs.append((row.line, written.sign))
    possible: frozenset[str] = frozenset()
    plainest = ""
    for line, sign in signs:
        if not sign:
            continue
        if not (codes := currencies_written("USD" if sign == "$" and is_dollar_us else sign)):
            raise account.sheet.fault(line, f"{quoted(sign)} is not a currency; write a code such as USD or EUR")
        if possible and not possible & codes:
            why = "a ledger has one currency, and nothing is converted"
            raise account.sheet.fault(line, f"the money is in {plainest} and {sign.upper()}; {why}")
        if not possible or not possible <= codes:
            possible, plainest = (possible or codes) & codes, sign.upper()
    return possible, plainest
