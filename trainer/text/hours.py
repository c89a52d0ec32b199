"""A length of play, as people write it."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from trainer.errors import InputError, quoted
from trainer.text.spellings import counted, format_number, parse_duration, parse_number, tidy

MOST_HOURS = 5000


def parse_length(text: str, bare_is_minutes: bool = False) -> float:
    if (hours := read_length(text, bare_is_minutes)) is None or hours < 0:
        raise InputError(f"{quoted(text)} is not a length of time; write it like 2.5, 2h 30m or 150m")
    return hours


def parse_hours(text: str) -> float:
    return checked_hours(parse_length(text))


def checked_hours(hours: float) -> float:
    if not 0 < round(hours, 3) <= MOST_HOURS:
        raise InputError(f"give more than 0 hours and at most {MOST_HOURS:,}, not {hours:g}")
    return hours


@lru_cache(maxsize=4096)
def read_length(text: str, bare_is_minutes: bool = False) -> float | None:
    """Hours, from `2.5`, `2:30` or `2h 30m`."""
    word = tidy(text).replace("hrs", "h")
    if clock := re.fullmatch(r"([0-9]{1,4})\s?[:h]\s?([0-5][0-9])(?::([0-5][0-9]))?", word):
        if bare_is_minutes and ":" in word and not clock[3]:  # Hours and minutes, or minutes and seconds.
            return None
        return int(clock[1]) + int(clock[2]) / 60
    with suppress(InputError):
        if re.fullmatch(r"[0-9]\.[0-9]{1,17}e[+-][0-9]{2}", word):  # As a narrow column is saved.
            word = f"{float(word):f}"
        if re.search("[a-z]", word):
            return parse_duration(word) / 3600
        return float(parse_number(word)) / (60 if bare_is_minutes else 1)
    return None


def about_minutes(minutes: float) -> str:
    """Rounded up, and no finer than it is known."""
    if minutes > 600:
        return counted(math.ceil(minutes / 60), "hour")
    if minutes > 90:
        return f"{format_number(Fraction(math.ceil(minutes / 30), 2))} hours"
    return counted(math.ceil(minutes) if minutes < 10 else 5 * math.ceil(minutes / 5), "minute")
