"""Lines that are not visits: whether one is a total, a plain title, or something that could change the visits."""

import re
from collections.abc import Collection

from trainer.importing.sheets import Row
from trainer.importing.visits.money import read_money
from trainer.text.currencies import currencies_written
from trainer.text.spellings import tidy

OTHER_GAMES = r"poker|hold.?em|omaha|slots?|craps|roulette|baccarat|keno|sports?|bingo"
_MONTH = r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)(?:r?uary|ch|il|[ety]|ust|t?ember|ober)?"
_PERIODS = rf"sub|grand|daily|day|week(?:ly)?|month(?:ly)?|trip|year(?:ly)?|session|running|for|the|of|net|{_MONTH}|\d+"
_TOTAL = re.compile(rf"(?:(?:{_PERIODS})\W*)*+(?:totals?|sum|overall|ytd)(?:\W+(?:{_PERIODS}))*\W*")
_NAMED_TOTAL = re.compile(r".* (?:sub)?totals?:?|totals? (?:hours|result|won|lost|profit)\b.*")
_SUMMARY = re.compile(
    r"(?:average|avg|mean|median|best|worst|hourly|win rate|per)(?: (?:per )?(?:hour|visit|session|rate))?\W*"
)
_PERIOD_TITLE = re.compile(rf"(?:(?:{_MONTH}|week|trip|q[1-4]|\d+)\W*)+")
_CHANGES_THE_MEANING = re.compile(
    r"\b(?:units?|thousands?|hundreds?|tens|cents|minutes|chips|positive|negative|minus|red|cumulative|running|void"
    rf"|cancell?ed|planned|practice|multipl\w+|{OTHER_GAMES})\b|000s?\b|[x×] ?\d"
)
_DATES_AND_TIMES = re.compile(r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}:\d\d(?::\d\d)?|(?<![-+$€£])\b(?:19|20)\d\d\b")
_IN_A_CURRENCY = re.compile(r"(?:\bin |\bcurrency\W*|\()(\S+?)\)?\.?(?:\s|$)", re.IGNORECASE)
_LONGEST_LABEL = 40


def is_labelled_total(row: Row, notes: Collection[int]) -> bool:
    """`notes` are the places of the columns of notes, where "practised soft totals" is no label."""
    labels = ((place, tidy(cell)) for place, cell in enumerate(row.cells) if 0 < len(cell) < _LONGEST_LABEL)
    return any(_TOTAL.fullmatch(text) or (at not in notes and _NAMED_TOTAL.fullmatch(text)) for at, text in labels)


def is_summary(row: Row) -> bool:
    """Its first cell says so, and nothing more."""
    return any(_SUMMARY.fullmatch(tidy(cell)) for cell in row.filled[:1])


def names_a_period(row: Row) -> bool:
    return len(row.text) < _LONGEST_LABEL and bool(_PERIOD_TITLE.fullmatch(tidy(row.text)))


def is_currency(word: str) -> bool:
    """A code must be in capitals, since `all` and `try` are codes."""
    return bool(currencies_written(word)) and (len(word) != 3 or word.isupper() or word.lower() == "yen")


def currency_in(text: str) -> str:
    """The sign in words such as `All amounts in EUR`."""
    return next(filter(is_currency, (found[1] for found in _IN_A_CURRENCY.finditer(text))), "")


def figures_in(row: Row) -> list[str]:
    """Each cell that is an amount, and each number among words, but for dates and years."""
    texts = (
        [cell] if read_money(cell) else re.findall(r"-?\d[\d,.]*\d|-?\d", _DATES_AND_TIMES.sub("", cell))
        for cell in row.cells
    )
    return [text for each in texts for text in each if not re.fullmatch(r"(?:19|20)\d\d|-", text)]


def could_matter(row: Row) -> bool:
    """Whether a line holds a figure, or words that would change how the visits are read."""
    words = tidy(row.text)
    is_of_losses = re.search(r"\blos[ste]", words) and not re.search(r"\b(?:w[io]n|profit)", words)
    has_a_code = any(word.isupper() and is_currency(word) for word in re.findall(r"\w+", row.text))
    if is_of_losses or _CHANGES_THE_MEANING.search(words) or (has_a_code and not currency_in(row.text)):
        return True
    has_an_amount = re.search(r"[-+$€£(]\d|\d\W?[$€£]|\d{3}|\d ?h(?:ours?|rs?)?\b", _DATES_AND_TIMES.sub("", words))
    return bool(has_an_amount or set(figures_in(row)) & set(row.cells))
