"""Money as people keep it in a ledger: `240`, `-$360`, `($360)`, `1.234,50 €`. Babel reads the figures."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from trainer.errors import InputError, quoted
from trainer.text.currencies import currencies_written
from trainer.text.spellings import currency_in_use, tidy

MOST_MONEY = 10**9
POINT, COMMA = ".", ","

_WRITTEN = re.compile(r"([-+( ]*)([^-+()\d\s.,]*)([-+( ]*)([\d.,' ]*(?:e-\d\d)?)([-) ]*)([^-+()\d\s]*)([-) ]*)")
_LONGEST = 60


class Written(NamedTuple):
    """What an amount comes to with each decimal mark that it could have, and its currency's sign as written."""

    amounts: dict[str, Fraction]
    sign: str

    @property
    def unclear_mark(self) -> str:
        """The mark in `1.250` or `1,250`, which could be either decimal or thousands. Otherwise blank."""
        return min(self.amounts, key=lambda mark: abs(self.amounts[mark])) if len({*self.amounts.values()}) > 1 else ""

    def amount(self, decimal_mark: str = "") -> Fraction:
        """To the cent. Unless the decimal mark is given, an unclear one parts thousands."""
        amount = self.amounts[decimal_mark] if decimal_mark in self.amounts else max(self.amounts.values(), key=abs)
        return Fraction(round(amount * 100), 100)


@cache
def _locales() -> list[tuple[str, Any]]:
    """Each decimal mark, with the ways to group digits beside it. India groups them in twos."""
    from babel import Locale  # Kept out of start-up.

    return [(POINT, Locale.parse("en_US")), (POINT, Locale.parse("en_IN")), (COMMA, Locale.parse("de_DE"))]


def _readings(figures: str) -> dict[str, Fraction]:
    from babel.numbers import NumberFormatError, parse_decimal

    amounts: dict[str, Fraction] = {}
    for mark, locale in _locales():
        with suppress(NumberFormatError, ArithmeticError):
            grouped = re.sub("[ ']", COMMA if mark == POINT else POINT, figures)
            amounts[mark] = amounts.get(mark) or Fraction(parse_decimal(grouped, locale, strict=True))
    return amounts


@lru_cache(maxsize=4096)
def read_money(text: str) -> Written | None:
    """None for text that is not an amount."""
    word = re.sub(r"(?<=\d)[.,]-$", "", tidy(text).replace("’", "'"))  # `300,-` is 300 and no cents.
    word = "0" if word in ("even", "break even") else word
    if len(word) > _LONGEST or not (parts := _WRITTEN.fullmatch(word)):
        return None
    marks, sign = "".join(parts.group(1, 3, 5, 7)).replace(" ", ""), parts[2] or parts[6]
    if (parts[2] and parts[6] and parts[2] != "$") or (sign and not currencies_written(parts[6] or sign)):
        return None
    if not parts[4].strip():
        return Written({POINT: Fraction(0), COMMA: Fraction(0)}, sign) if marks == "-" else None  # Accountants' zero.
    if marks not in ("", "+", "-", "()") or not (amounts := _readings(parts[4].strip())):
        return None
    signed = {mark: -amount if marks in ("-", "()") else amount for mark, amount in amounts.items()}
    return Written(signed, parts[6] or sign)


def parse_result(text: str, decimal_mark: str = "") -> Fraction:
    """A win or a loss."""
    if not (written := read_money(text)):
        raise InputError(f"{quoted(text)} is not an amount of money; write it like 240, -$360 or ($360)")
    if abs(amount := written.amount(decimal_mark)) > MOST_MONEY:
        raise InputError(f"{quoted(text)} is over the limit of {MOST_MONEY:,}")
    return amount


def parse_own_result(text: str) -> Fraction:
    """One that is typed by itself, which must not be in another currency than the user's."""
    amount, written = parse_result(text), read_money(text)
    if written and written.sign and currency_in_use() not in currencies_written(written.sign):
        raise InputError(
            f"{quoted(text)} is not in {currency_in_use()}, and nothing is converted; "
            "`cutcard settings currency CODE` changes the currency of the whole ledger"
        )
    return amount


def parse_own_cost(text: str) -> Fraction:
    """Blank is nothing."""
    if (amount := parse_own_result(text) if text.strip() else Fraction(0)) < 0:
        raise InputError(f"{quoted(text)} is less than nothing; write what you paid, with no minus")
    return amount


def unclear_amount(texts: Iterable[str], likely_mark: str) -> str:
    """An amount such as `1.250` whose mark is decimal elsewhere in these texts, or else is likely to be. Or blank."""
    unclear: dict[str, str] = {}
    decimal: set[str] = set()
    for text in texts:
        if (written := read_money(text)) and written.unclear_mark:
            unclear.setdefault(written.unclear_mark, text)
        elif written and len(written.amounts) == 1:
            decimal.update(written.amounts)
    return next((text for mark, text in unclear.items() if mark in (decimal or {likely_mark})), "")
