"""Values as people type them. Each parser takes text, and returns a value or raises InputError."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction
from functools import lru_cache
from typing import TypeVar

from trainer.errors import InputError, quoted, suggestion
from trainer.text.currencies import USUAL_CURRENCY, currencies_written, currency_sign

Name = TypeVar("Name", bound=str)

CURRENCY_SIGNS = "$€£"
_currency = USUAL_CURRENCY
_for_now = ContextVar("currency", default="")

_UNSIGNED = r"(?:[0-9]{1,12}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})"
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}([.,])[0-9]{3}")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:([ _',.])[0-9]{3})(?:\1[0-9]{3}){0,3}")
_PRINTED_SIGN = re.compile(r"(?:[A-Z]{0,2}[$£¥\u20a0-\u20c0]|\b(?P<code>[A-Z]{3,4}) )(?=[0-9])")
_SECONDS_IN = {
    **dict.fromkeys(("ms", "msec", "millisecond", "milliseconds"), Fraction(1, 1000)),
    **dict.fromkeys(("s", "sec", "secs", "second", "seconds"), Fraction(1)),
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), Fraction(60)),
    **dict.fromkeys(("h", "hr", "hour", "hours"), Fraction(3600)),
}
_YES, _NO = ("yes", "y", "on", "true", "1"), ("no", "n", "off", "false", "0")
_DASHES = str.maketrans("−–—‐", "----")


def tidy(text: str) -> str:
    """Fold what word processors and other keyboards produce: wide digits, hard spaces, dashes."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip().lower()


@lru_cache(maxsize=2048)
def fold(name: str) -> str:
    """A name less its case, spaces, hyphens and underscores: Hi-Lo, hi_lo and HiLo are one."""
    return re.sub(r"[\s_-]+", "", tidy(name))


def parse_name(text: str, names: Iterable[Name], what: str) -> Name:
    names = list(names)
    for name in names:
        if fold(name) == fold(text):
            return name
    raise InputError(f"unknown {what} {quoted(text)}{suggestion(text, names)}")


def parse_number(text: str) -> Fraction:
    """A decimal with a point or a comma. Zero has no sign."""
    word = tidy(text)
    if not re.fullmatch(rf"[+-]?{_UNSIGNED}", word):
        raise InputError(f"{quoted(text)} is not a number")
    return Fraction(word.replace(",", "."))


def parse_amount(text: str) -> Fraction:
    """A number that may be large, so that a separator may group thousands."""
    word = tidy(text)
    if _THOUSANDS.fullmatch(word):
        plain, decimal = re.sub("[.,]", "", word), format_number(parse_number(word))
        if _THOUSANDS.fullmatch(decimal):
            decimal += "0"
        raise InputError(f"{quoted(text)} could mean {plain} or {decimal}; write one of those")
    return parse_number(re.sub("[ _',.]", "", word) if _GROUPED.fullmatch(word) else word)


def parse_whole(text: str) -> int:
    """A whole number, also as `1e6`."""
    digits, _, power = tidy(text).partition("e")
    scaled = re.fullmatch(rf"{_UNSIGNED}e\+?[0-9]{{1,2}}", tidy(text))
    number = parse_number(digits) * 10 ** int(power) if scaled else parse_amount(text)
    if number.denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number")
    return int(number)


def use_currency(code: str) -> None:
    """From now on every amount is printed in this currency. Loading the settings calls it."""
    global _currency
    _currency = code


@contextmanager
def printing_in(code: str) -> Iterator[None]:
    """For money that is not yet the user's. A blank code changes nothing."""
    token = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(token)


def currency_in_use() -> str:
    return _for_now.get() or _currency


def money_sign() -> str:
    """What goes before every amount."""
    return currency_sign(currency_in_use())


def in_currency(text: str) -> str:
    """Text that was written or stored earlier, with the present sign before each of its amounts."""

    def sign_for(found: re.Match[str]) -> str:
        return money_sign() if not found["code"] or currencies_written(found["code"]) else found[0]

    return _PRINTED_SIGN.sub(sign_for, text)


def parse_money(text: str) -> Fraction:
    own = money_sign().strip()
    figures = re.sub(f"(?i)^{re.escape(own)}|{re.escape(own)}$", "", text.strip()).strip(CURRENCY_SIGNS)
    # Beside these signs, and as Cutcard itself prints money, a comma groups thousands.
    if "$" in text or "£" in text or text.strip().startswith(own):
        figures = re.sub(r",(?=[0-9]{3}\b)", "", figures)
    amount = parse_amount(figures)
    if (amount * 100).denominator != 1:
        raise InputError(f"{quoted(text)} is not a whole number of cents")
    return amount


def parse_share(text: str) -> Fraction:
    """A part of a whole: `75%`, `0.75` or `4.5/6`."""
    word = tidy(text)
    if not (match := re.fullmatch(rf"({_UNSIGNED})\s*(?:(%)|/\s*({_UNSIGNED}))?", word)):
        raise InputError(f"{quoted(text)} is not a share; write it like 75%, 0.75 or 4.5/6")
    whole = 100 if match[2] else parse_number(match[3] or "1")
    part = parse_number(match[1])
    if part > whole or not whole:
        hint = f"; for a percentage write {word}%" if word == match[1] and part <= 100 else ""
        raise InputError(f"{quoted(text)} is more than the whole{hint}")
    return part / whole


def parse_duration(text: str) -> float:
    """Seconds, from `90`, `90s`, `1:30`, `500 ms`, `2m` or `1m 30s`."""
    word = tidy(text)
    if clock := re.fullmatch(r"(?:([0-9]{1,2}):)?([0-9]{1,4}):([0-5][0-9](?:[.,][0-9]{1,3})?)", word):
        return float(int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + parse_number(clock[3]))
    if re.fullmatch(_UNSIGNED, word):
        word += "s"
    term = rf"({_UNSIGNED})\s*([a-z]+)\s*"
    if len(word) < 60 and re.fullmatch(f"(?:{term})+", word):
        terms = re.findall(term, word)
        if all(unit in _SECONDS_IN for _, unit in terms):
            # Only milliseconds run to thousands, so only there is 1,500 in doubt.
            lengths = ((number, _SECONDS_IN[unit]) for number, unit in terms)
            return float(sum((parse_amount if each < 1 else parse_number)(number) * each for number, each in lengths))
    raise InputError(f"{quoted(text)} is not a duration; write it like 90s, 1:30, 600ms or 2m")


def parse_flag(text: str) -> bool:
    if tidy(text) not in _YES + _NO:
        raise InputError(f"{quoted(text)} is neither yes nor no")
    return tidy(text) in _YES


def split_range(text: str) -> tuple[str, str]:
    """The ends of `10-20`, `10 to 20` or `-8..-2`. A lone value is both."""
    ends = re.fullmatch(r"(.+?)\s*(?:\.\.+|to|-)\s*(.+)", tidy(text)[:80])
    return (ends[1], ends[2]) if ends else (text, text)


def format_number(number: Fraction | float) -> str:
    """Up to three decimals, and no more than are needed."""
    return f"{round(float(number), 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def format_count(count: Fraction | float) -> str:
    """A count with its sign: +3, -1.5, 0."""
    text = format_number(count)
    return text if text == "0" or count < 0 else f"+{text}"


def format_money(amount: Fraction | float, *, signed: bool = False) -> str:
    cents = abs(round(Fraction(amount) * 100))
    sign = "" if not cents else "-" if amount < 0 else "+" if signed else ""
    return f"{sign}{money_sign()}{cents // 100:,}" + (f".{cents % 100:02}" if cents % 100 else "")


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 round`, `1,200 rounds`."""
    return f"{number:,} {noun if number == 1 else plural or f'{noun}s'}"


def format_share(share: Fraction) -> str:
    """Text that reads back as exactly this share."""
    percent = share * 100
    return f"{format_number(percent)}%" if (percent * 100).denominator == 1 else str(share)


def format_duration(seconds: float) -> str:
    return f"{format_number(round(seconds, 2))}s" if seconds < 60 else format_clock(seconds)


def format_clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def json_number(number: Fraction) -> int | float:
    return int(number) if number.denominator == 1 else float(number)
