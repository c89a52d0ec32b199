"""Currencies, by their ISO codes. Babel is imported only for one that is not the US dollar, to keep start-up short."""

from functools import cache

from trainer.errors import InputError, quoted

USUAL_CURRENCY = "USD"

# Signs that several countries share, or that Babel's English data lacks, by a word in the currency's name.
_NAMED = {
    "$": ("Dollar", "Peso"), "dollars": ("Dollar",), "us$": ("US Dollar",), "c$": ("Canadian",), "au$": ("Australian",),
    "s$": ("Singapore",), "euro": ("Euro",), "euros": ("Euro",), "pounds": ("Pound",), "¥": ("Yen", "Yuan"),
    "kr": ("Krona", "Krone", "Króna"), "kč": ("Czech",), "zł": ("Zloty",), "yen": ("Yen",),
    "pesos": ("Peso",), "francs": ("Franc",),
}  # fmt: skip


@cache
def _codes_by_sign() -> dict[str, frozenset[str]]:
    from babel import Locale, numbers

    english = Locale("en")
    codes = {code for land in english.territories for code in numbers.get_territory_currencies(str(land))}
    codes |= {"BGN", "HRK"}
    symbols = english.currency_symbols
    signs = {sign.lower(): frozenset([code]) for code in codes for sign in (code, symbols.get(code, code))}
    for sign, words in _NAMED.items():
        signs[sign] = frozenset(code for code in codes for word in words if word in english.currencies.get(code, ""))
    return signs


def currencies_written(sign: str) -> frozenset[str]:
    """Each currency that a sign or a code could stand for: one for `€`, many for `$`, and none for any other word."""
    return _codes_by_sign().get(sign.lower().rstrip("."), frozenset())


def parse_currency(text: str) -> str:
    if text.strip().upper() in (USUAL_CURRENCY, "$"):
        return USUAL_CURRENCY
    if len(codes := currencies_written(text.strip())) != 1:
        raise InputError(f"{quoted(text)} is not a currency's code; write one such as USD, EUR or CAD")
    return min(codes)


@cache
def currency_sign(code: str) -> str:
    """What goes before an amount: `€`, `CA$`, or the code and a space."""
    if code == USUAL_CURRENCY:
        return "$"
    from babel import numbers

    sign = numbers.get_currency_symbol(code, "en")
    return f"{code} " if sign[-1].isalpha() else sign
