"""Lines that are not visits: titles, notes and totals. A total must agree with the visits that it adds up."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from trainer.errors import InputError, quoted
from trainer.files.currencies import currencies_written
from trainer.files.spellings import tidy
from trainer.history.ledger import Visit
from trainer.importing.account import Account
from trainer.importing.doubts import keep_line
from trainer.importing.sheets import Row
from trainer.importing.visits.money import read_money
from trainer.importing.visits.rows import RowReader
from trainer.importing.visits.times import is_date

OTHER_GAMES = r"poker|slots?|craps|roulette|baccarat|keno|sports?|bingo"
_PERIODS = r"sub|grand|daily|day|week(?:ly)?|month(?:ly)?|trip|year(?:ly)?|session|running|for|the|of|net|\d+"
_TOTAL = re.compile(rf"(?:(?:{_PERIODS})\W*)*(?:totals?|sum|overall|ytd)(?:\W+(?:{_PERIODS}))*\W*|.* (?:sub)?totals?:?")
_SUMMARY = re.compile(r"\b(?:average|avg|mean|median|best|worst|per (?:hour|visit|session)|hourly|win rate)\b")
_CHANGES_THE_MEANING = re.compile(
    r"\b(?:units?|thousands?|hundreds?|tens|cents|minutes|chips|positive|negative|minus|red|cumulative|running|void"
    rf"|cancell?ed|planned|practice|multipl\w+|{OTHER_GAMES})\b|000s?\b|[x×] ?\d"
)
_DATES_AND_TIMES = re.compile(r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}:\d\d(?::\d\d)?|(?<![-+$€£])\b(?:19|20)\d\d\b")
_IN_A_CURRENCY = re.compile(r"(?:\bin |\bcurrency\W*|\()(\S+?)\)?\.?(?:\s|$)", re.IGNORECASE)
_MANY_VISITS = 1000  # Among more than this, one equals the sum of its neighbours by chance.


class Read(NamedTuple):
    row: Row
    visit: Visit


def is_labelled_total(row: Row) -> bool:
    return any(len(cell) < 40 and _TOTAL.fullmatch(tidy(cell)) for cell in row.cells)


def currency_in(row: Row) -> str:
    """The sign in a title such as `All amounts in EUR`. A code must be in capitals, since `all` and `try` are codes."""
    signs = (found[1] for found in _IN_A_CURRENCY.finditer(row.text))
    return next((sign for sign in signs if currencies_written(sign) and (len(sign) != 3 or sign.isupper())), "")


def could_matter(row: Row) -> bool:
    """Whether a line that is no visit holds a figure, or words that would change how the visits are read."""
    words = tidy(row.text)
    is_of_losses = re.search(r"\blos[ste]", words) and not re.search(r"\b(?:w[io]n|profit)", words)
    if is_of_losses or _CHANGES_THE_MEANING.search(words):
        return True
    if any(cell.isupper() and currencies_written(cell) for cell in re.findall(r"\w+", row.text)) and not currency_in(
        row
    ):
        return True
    figures = [cell for cell in row.cells if read_money(cell) and not re.fullmatch(r"(?:19|20)\d\d|-", cell)]
    return bool(
        figures or re.search(r"[-+$€£(]\d|\d\W?[$€£]|\d{3}|\d ?h(?:ours?|rs?)?\b", _DATES_AND_TIMES.sub("", words))
    )


class _Sums:
    """The sums of the visits between any two places at which a total could start or stop."""

    def __init__(self, visits: Sequence[Visit], breaks: Sequence[int]) -> None:
        self._results = list(accumulate((visit.result for visit in visits), initial=Fraction(0)))
        self._hours = list(accumulate((visit.hours for visit in visits), initial=0.0))
        self._breaks_by_result = defaultdict(list)
        for place in {0, len(visits), *breaks}:
            self._breaks_by_result[round(self._results[place])].append(place)

    def between(self, start: int, stop: int) -> tuple[Fraction, float]:
        start, stop = sorted((start, stop))
        return self._results[stop] - self._results[start], self._hours[stop] - self._hours[start]

    def agree(self, start: int, stop: int, result: Fraction, hours: float | None) -> bool:
        summed, summed_hours = self.between(start, stop)
        return abs(summed - result) < 1 and (hours is None or abs(summed_hours - hours) < 0.11 + summed_hours / 200)

    def has_run(self, place: int, result: Fraction, hours: float | None) -> bool:
        """Whether all the visits, or those just before or just after this place, come to so much."""
        ends = (round(self._results[place] + way * result) + off for way in (1, -1) for off in (-1, 0, 1))
        others = (other for end in ends for other in self._breaks_by_result.get(end, ()))
        is_of_all = self.agree(0, len(self._hours) - 1, result, hours)
        return is_of_all or any(self.agree(other, place, result, hours) for other in others)


def check_totals(reader: RowReader, read: Sequence[Read], others: Sequence[Row]) -> None:
    """Account for those of `others` that hold figures in the visits' columns."""
    account, lines = reader.account, [each.row.line for each in read]
    places = {row.line: bisect(lines, row.line) for row in others}
    sums = _Sums([each.visit for each in read], list(places.values()))
    day_starts = _day_starts(read)
    for row in others:
        place, is_labelled = places[row.line], is_labelled_total(row)
        result, hours = reader.total_result(row), None
        with suppress(InputError):
            hours = reader.stated_hours(row)
        is_dated = any(map(is_date, row.cells))
        if not is_dated and _SUMMARY.search(tidy(row.text)):
            account.pass_over(row, "a summary")
        elif result is None:
            if is_labelled:
                account.pass_over(row, "a total")
        elif (is_labelled or len(read) > 1) and _is_a_sum(sums, place, day_starts, result, hours, is_labelled):
            account.pass_over(row, "a total that agrees")
        elif is_labelled:
            summed, summed_hours = sums.between(0, len(read))
            cause = (
                f"the total {quoted(row.text)} does not agree with the visits, "
                f"which come to {float(summed):+,.2f} in {summed_hours:,.2f} hours"
            )
            account.ask_about_line(row, cause, *[keep_line(row.line, "It is a visit")] * is_dated)
        else:
            account.ask_about_line(row, f"{quoted(row.text)} has a result but no date, and is not a total")


def _is_a_sum(
    sums: _Sums, place: int, day_starts: Sequence[int], result: Fraction, hours: float | None, is_labelled: bool
) -> bool:
    if not is_labelled:  # One that only repeats the row above may be a second visit on that day.
        return sums.agree(0, len(day_starts), result, hours)
    is_of_a_day = place > 0 and sums.agree(day_starts[place - 1], place, result, hours)
    return is_of_a_day or sums.has_run(place, result, hours)


def _day_starts(read: Sequence[Read]) -> list[int]:
    """For each visit, the place of the first in its run of visits on one day."""
    starts: list[int] = []
    day: date | None = None
    for place, (_, visit) in enumerate(read):
        starts.append(starts[-1] if visit.day == day else place)
        day = visit.day
    return starts


def question_hidden_totals(account: Account, read: Sequence[Read]) -> None:
    """A dated row that equals the sum of those above it may be their total, under a label in any language."""
    sums, day_starts, suspects = _Sums([each.visit for each in read], ()), _day_starts(read), set()
    for place, (_, visit) in enumerate(read):
        for start in {0, day_starts[place - 1]} if place else ():
            is_a_copy = place - start == 1 and (visit.casino, visit.note) == (
                read[start].visit.casino,
                read[start].visit.note,
            )
            is_another_day = place - start == 1 and visit.day != read[start].visit.day
            if (
                visit.result
                and not (is_a_copy or is_another_day)
                and sums.agree(start, place, visit.result, visit.hours)
            ):
                suspects.add(place)
    casinos = {each.visit.casino for place, each in enumerate(read) if place not in suspects}
    for row, visit in (read[place] for place in sorted(suspects)):
        if not account.sheet.answers.keeps(row.line) and (len(read) <= _MANY_VISITS or visit.casino not in casinos):
            cause = f"{quoted(row.text)} equals the sum of the rows above it, so it could be their total"
            account.ask_about_line(row, cause, keep_line(row.line, "It is a visit"))
