"""Days as people type them."""

import re
from datetime import date, timedelta
from typing import Annotated

from trainer.errors import InputError, quoted
from trainer.text.models import spelt
from trainer.text.spellings import fold

_DAYS_IN = {"d": 1, "day": 1, "days": 1, "w": 7, "week": 7, "weeks": 7}


def _written_day(text: str, examples: str = "2027-03-14") -> date:
    if not (parts := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip())):
        raise InputError(f"{quoted(text)} is not a date; write it like {examples}")
    try:
        return date(*map(int, parts.groups()))
    except ValueError:
        raise InputError(f"{quoted(text)} is not a day of the calendar") from None


def parse_past_day(text: str, today: date | None = None) -> date:
    today, word = today or date.today(), fold(text)
    if word in ("today", "yesterday"):
        return today - timedelta(word == "yesterday")
    if (ago := re.fullmatch(r"([0-9]{1,4})([a-z]+?)(?:ago)?", word)) and ago[2] in _DAYS_IN:
        return today - timedelta(int(ago[1]) * _DAYS_IN[ago[2]])
    return _written_day(text, "2026-03-14, today, yesterday, 30d or 2w")


def parse_coming_day(text: str, today: date | None = None) -> date:
    today, word = today or date.today(), fold(text)
    if word in ("today", "tomorrow"):
        return today + timedelta(word == "tomorrow")
    if (ahead := re.fullmatch(r"(?:in)?([0-9]{1,4})([a-z]+)", word)) and ahead[2] in _DAYS_IN:
        return today + timedelta(int(ahead[1]) * _DAYS_IN[ahead[2]])
    return _written_day(text, "2027-03-14, tomorrow, 30d or 3 weeks")


# A saved day cannot be `tomorrow`, which would never come.
Day = Annotated[date, spelt(_written_day, date.isoformat, keep=date)]
