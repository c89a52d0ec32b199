"""One row's hours and result. Where a row gives either in two ways, they must agree."""

import re
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from trainer.errors import InputError, quoted
from trainer.importing.account import IGNORE, Account
from trainer.importing.doubts import Option, keep_line
from trainer.importing.sheets import Row
from trainer.importing.visits import headings as h
from trainer.importing.visits import times
from trainer.importing.visits.columns import OUTCOMES
from trainer.importing.visits.money import parse_result
from trainer.importing.visits.visit import Visit
from trainer.importing.visits.writing import READ_AS, TWELVE_HOUR, TWENTY_FOUR_HOUR, Writing
from trainer.text.cells import without_apostrophe
from trainer.text.hours import checked_hours, parse_length
from trainer.text.spellings import format_number, parse_number, tidy

_ROUNDED_HOURS = 0.26  # People round a visit to the quarter or the half hour.
_ROUNDED_MONEY = 1


class Read(NamedTuple):
    row: Row
    visit: Visit


class RowReader:
    def __init__(self, account: Account, writing: Writing) -> None:
        self.account, self.writing = account, writing
        self._columns = {role: account.having(role) for role in (*h.ROLES, h.EXPECTED, h.SD, h.KURTOSIS)}

    def _cells(self, row: Row, role: str) -> list[str]:
        return [cell for column in self._columns[role] if (cell := row.cell(column.place))]

    def text(self, row: Row, role: str) -> str:
        return " ".join(self._cells(row, role))

    def visit(self, row: Row) -> Visit:
        """Its `game` is as the row names it. Only a row of Cutcard's own export has an expectation."""
        day = self._day(self.text(row, h.DATE) or self.text(row, h.START))
        casino, note, game = (without_apostrophe(self.text(row, role)) for role in (h.CASINO, h.NOTE, h.GAME))
        hours, result = checked_hours(self.hours(row, day)), self.result(row)
        expenses, tips = (self._sum(row, role) or Fraction(0) for role in h.COSTS)
        visit = Visit(day, hours, result, casino, note, game, expenses=expenses, tips=tips)
        if not self.is_exported(row):
            return visit
        expected, sd = (parse_result(self.text(row, role), self.writing.decimal_mark) for role in (h.EXPECTED, h.SD))
        kurtosis = abs(float(parse_number(text))) if (text := self.text(row, h.KURTOSIS)) else None
        return replace(visit, expected=float(expected), sd=abs(float(sd)), kurtosis=kurtosis)

    def _day(self, text: str) -> date:
        has_short_year = self.writing.is_year_first and re.match(r"\d\d\D", text)
        return times.parse_date(f"20{text}" if has_short_year else text, self.writing.order)

    def is_exported(self, row: Row) -> bool:
        return all(self.text(row, role) for role in (h.SD, h.EXPECTED, h.GAME))

    def hours(self, row: Row, day: date) -> float:
        stated, span = self.stated_hours(row), self._span(row, day)
        pause = parse_length(text, self.writing.break_is_minutes) if (text := self.text(row, h.BREAK)) else 0
        if stated is None:
            if span is None:
                raise InputError("the hours are missing")
            return span - pause
        if span is None:
            if pause and not self._columns[h.BREAK][0].is_chosen:
                cause = "could be part of the hours, and be taken off them, or could have been left out already"
                self.account.ask_about(self._columns[h.BREAK][0], cause, (h.BREAK, IGNORE))
            return stated - pause
        if pause and abs(stated - span) < abs(stated - (span - pause)):
            stated -= pause
        if abs(stated - (span - pause)) > _ROUNDED_HOURS:
            cause = f"the hours are {stated:.3g}, but the start and the end give {span - pause:.3g}"
            self._disagree(row, cause, (h.HOURS, h.MINUTES), (h.END,))
        return stated

    def stated_hours(self, row: Row) -> float | None:
        in_hours, in_minutes = self.text(row, h.HOURS), self.text(row, h.MINUTES)
        if self.writing.point_parts_minutes:
            in_hours = in_hours.replace(".", ":").replace(",", ":")
        hours = parse_length(in_hours) if in_hours else None
        minutes = parse_length(in_minutes, bare_is_minutes=True) if in_minutes else None
        if hours is None or minutes is None:
            return minutes if hours is None else hours
        if hours.is_integer() and minutes < 1:
            return hours + minutes
        if abs(hours - minutes) > 0.06:
            raise InputError(f"{quoted(in_hours)} hours and {quoted(in_minutes)} minutes neither agree nor add up")
        return minutes

    def _span(self, row: Row, day: date) -> float | None:
        texts = [" ".join(sorted(self._cells(row, role), key=times.is_date, reverse=True)) for role in (h.START, h.END)]
        if times.is_date(texts[1]) and not times.read_clock(texts[1]):  # Days alone give no hours.
            return None
        if texts[1] and not times.read_clock(texts[0]) and times.read_clock(dated := self.text(row, h.DATE)):
            texts[0] = dated
        if not all(texts):
            return None
        start, end = map(times.read_clock, texts)
        if not (start and end):
            raise InputError(f"{quoted(texts[1 if start else 0])} is not a time of day; write it like 21:30 or 9:30 PM")
        hours = (end.hour - start.hour) % 24  # An end that is earlier than the start is on the next day.
        if times.is_date(texts[1]):
            hours = (self._day(texts[1]) - day).days * 24 + end.hour - start.hour
            hours += 24 * (-24 < hours < 0)
        if not 12 < hours < 24 or (start.is_sure and end.is_sure) or self.writing.clock == TWENTY_FOUR_HOUR:
            return hours
        stated = self.stated_hours(row)
        if self.writing.clock != TWELVE_HOUR and stated is None:
            shorter, longer = (f"{format_number(round(each, 2))} hours" for each in (hours - 12, hours))
            options = Option(shorter, READ_AS, TWELVE_HOUR), Option(longer, READ_AS, TWENTY_FOUR_HOUR)
            self.account.sheet.ask(row.line, f"{texts[0]} to {texts[1]} could be {shorter} or {longer}", *options)
        return hours if stated and stated > 12 else hours - 12

    def _money(self, row: Row) -> list[Fraction | None]:
        """The stated result, the wins less the losses, the buy-ins and the cash-out, where the row gives them."""
        stated, won, lost, buy_in, cash_out = (self._sum(row, role) for role in h.MONEY)
        return [stated, None if won is lost is None else (won or Fraction(0)) - (lost or 0), buy_in, cash_out]

    def _sum(self, row: Row, role: str) -> Fraction | None:
        amounts = [parse_result(cell, self.writing.decimal_mark) for cell in self._cells(row, role)]
        return (
            sum(map(abs, amounts) if role in (h.LOST, h.BUY_IN, *h.COSTS) else amounts, Fraction(0))
            if amounts
            else None
        )

    def total_result(self, row: Row) -> Fraction | None:
        """What a row of totals says was won, if it says. Its outcome is not read, since a sum has its own sign."""
        try:
            stated, net, buy_in, cash_out = self._money(row)
        except InputError:
            return None
        by_chips = None if buy_in is None or cash_out is None else cash_out - buy_in
        return next((each for each in (stated, net) if each is not None), by_chips)

    def result(self, row: Row) -> Fraction:
        stated, net, buy_in, cash_out = self._money(row)
        ways: list[tuple[Fraction, tuple[str, ...]]] = []
        if stated is not None:
            ways.append((self._signed(row, stated), (h.RESULT,)))
        if net is not None:
            ways.append((net if self._columns[h.LOST] else self._signed(row, net), (h.WON, h.LOST)))
        if buy_in is not None and cash_out is not None:
            if cash_out < 0:
                raise InputError(f"the cash-out is {quoted(self.text(row, h.CASH_OUT))}, which is less than nothing")
            ways.append((cash_out - buy_in, (h.CASH_OUT, h.BUY_IN)))
        if not ways:
            raise InputError("the result is missing")
        (result, roles), *others = ways
        if (outcome := self._outcome(row)) is not None and outcome != (result > 0) - (result < 0) and result:
            raise InputError(f"the outcome is {quoted(self.text(row, h.OUTCOME))}, but the result is {_plain(result)}")
        for other, its_roles in others:
            if abs(other - result) >= _ROUNDED_MONEY:
                first, second = (self._names(each) for each in (roles, its_roles))
                cause = f"the result is {_plain(result)} by {first}, but {_plain(other)} by {second}"
                self._disagree(row, cause, roles, its_roles)
        return result

    def _outcome(self, row: Row) -> int | None:
        if (text := self.text(row, h.OUTCOME)) and tidy(text) not in OUTCOMES:
            raise InputError(f"{quoted(text)} is not an outcome; write win, loss or even")
        return OUTCOMES.get(tidy(text))

    def _signed(self, row: Row, amount: Fraction) -> Fraction:
        if (outcome := self._outcome(row)) is None and self._columns[h.OUTCOME] and amount > 0:
            raise InputError("the outcome is missing, so this could be a win or a loss")
        return -abs(amount) if outcome == -1 else amount

    def _names(self, roles: tuple[str, ...]) -> str:
        return " and ".join(quoted(column.name) for column in self.account.having(*roles))

    def _disagree(self, row: Row, cause: str, taken: tuple[str, ...], other: tuple[str, ...]) -> None:
        if self.account.sheet.answers.keeps(row.line):
            return
        ignoring = [
            column.as_option(IGNORE, f"Ignore {column.name} in every row")
            for roles in (other, taken)
            for column in next((self._columns[role] for role in roles if self._columns[role]), [])[:1]
        ]
        self.account.sheet.ask(row.line, cause, keep_line(row.line, f"Go by {self._names(taken)} here"), *ignoring)


def _plain(amount: Fraction) -> str:
    return f"{float(amount):+,.2f}".removesuffix(".00")
