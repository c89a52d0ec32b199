"""Dates, lengths and times of day as people keep them in a ledger. dateutil reads the dates."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.errors import InputError, quoted
from trainer.text.dates import parse_past_day
from trainer.text.spellings import tidy

_CLOCK = re.compile(r"([0-9]{1,2})(?:[:.h]([0-5][0-9]))?(?::[0-5][0-9](?:\.[0-9]+)?)?\s*(?:([ap])\.?\s?m?\.?)?")
_TIME_AFTER_A_DATE = re.compile(
    r"(?:[\s,]+(?:at )?|(?<=\d)t)(\d{1,2}(?::\d\d[\d:.]*(?:\s*[ap]\.?m\.?)?|\s*[ap]m))(?:z|[+-][\d:]+)?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]?\s*")
_IN_NUMBERS = re.compile(r"([0-9]{1,2})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{4}|[0-9]{2})\.?")
_DAY_NUMBER = re.compile(r"[3-6][0-9]{4}(?:\.[0-9]+)?")  # A spreadsheet's own count of days.
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


def _day_of(text: str) -> str:
    return _WEEKDAY.sub("", _TIME_AFTER_A_DATE.sub("", tidy(text)))


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """The order that the dates show. None if it matters and they do not."""
    pairs = {text: (int(found[1]), int(found[2])) for text in texts if (found := _IN_NUMBERS.fullmatch(_day_of(text)))}
    day_first = [text for text, (first, second) in pairs.items() if first > 12 >= second]
    month_first = [text for text, (first, second) in pairs.items() if second > 12 >= first]
    if day_first and month_first:
        raise InputError(f"{quoted(day_first[0])} has the day first, but {quoted(month_first[0])} has the month first")
    if not (day_first or month_first) and any(map(is_unclear, pairs)):
        return None
    return DateOrder.DAY_FIRST if day_first else DateOrder.MONTH_FIRST


def is_unclear(text: str) -> bool:
    """Whether it is one day with the day first, and another with the month first."""
    return len({read_date(text, order) for order in DateOrder} - {None}) == 2


@lru_cache(maxsize=4096)
def read_date(text: str, order: DateOrder) -> date | None:
    from dateutil import parser  # Kept out of start-up.

    word = _day_of(text)
    if _DAY_NUMBER.fullmatch(word):
        return _SPREADSHEET_EPOCH + timedelta(int(float(word)))
    # dateutil would fill in a missing part from today, and read a time or an amount as a date.
    has_three_parts = len(re.findall(r"[a-z]{3,}|\d+", word)) == 3 or re.fullmatch(r"\d{8}", word)
    if len(word) > 40 or ":" in word or not has_three_parts:
        return None
    in_numbers, day_first = _IN_NUMBERS.fullmatch(word), order is DateOrder.DAY_FIRST
    with suppress(ValueError, OverflowError):
        with suppress(ValueError):
            return date.fromisoformat(word)
        day, again = (
            parser.parse(word, dayfirst=day_first and bool(in_numbers), default=default, ignoretz=True).date()
            for default in (datetime(1904, 1, 1), datetime(1908, 3, 2))
        )
        # It also tries the other order unasked.
        if day == again and (not in_numbers or int(in_numbers[2 if day_first else 1]) == day.month):
            return day if not in_numbers or day.year % 100 == int(in_numbers[3]) % 100 else None
    return None


def is_date(text: str) -> bool:
    """In either order. A bare number is not taken for one."""
    return not _DAY_NUMBER.fullmatch(text) and any(read_date(text, order) for order in DateOrder)


def parse_date(text: str, order: DateOrder) -> date:
    if day := read_date(text, order):
        return day
    in_order = f" with the {order.replace('-', ' ')}" if is_date(text) else ""
    raise InputError(f"{quoted(text)} is not a date{in_order}; write it like 2026-03-14")


def parse_visit_day(text: str) -> date:
    """One date by itself: as in a sheet, or `today`, `yesterday` or `3d` ago."""
    with suppress(InputError):
        return parse_past_day(text)
    if not (order := date_order([text])):
        raise InputError(f"in {quoted(text)} the day and the month cannot be told apart; write it like 2026-03-14")
    return parse_date(text, order)


class Clock(NamedTuple):
    """A time of day, in hours. One such as 7:30, with no AM or PM and no leading zero, is not `is_sure`."""

    hour: float
    is_sure: bool


def read_clock(text: str) -> Clock | None:
    """The time may follow a date."""
    with_date = _TIME_AFTER_A_DATE.search(tidy(text)) if is_date(text) else None
    word = with_date[1] if with_date else {"noon": "12pm", "midnight": "12am"}.get(tidy(text), tidy(text))
    match = _CLOCK.fullmatch(re.sub(r"^([0-9]{1,2})([0-5][0-9])$", r"\1:\2", word))
    if not match or int(match[1]) > (12 if match[3] else 24):
        return None
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return Clock(hour + int(match[2] or 0) / 60, bool(match[3]) or hour > 12 or match[1].startswith("0"))
