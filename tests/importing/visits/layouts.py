"""Known visits, written as a person might keep them. Nothing here knows how the importer reads."""

import csv
import io
import random
from datetime import date, datetime, timedelta
from itertools import accumulate
from typing import NamedTuple

from openpyxl import Workbook

CASINOS = ("Riverside", "Café Royal", "'t Hof", "Old Mill, upstairs", "Total Rewards Hall")
DAY_LAYOUTS = ("%Y-%m-%d", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%b %d, %Y", "%a %d/%m/%y", "%d-%b-%y")


class Known(NamedTuple):
    day: date
    casino: str
    minutes: int
    result: int


class Written(NamedTuple):
    """`is_plain` is whether every heading is a usual one, and nothing but words and honest totals was added."""

    content: bytes
    visits: list[Known]
    is_plain: bool


def write_sheet(seed):
    return _Writer(random.Random(seed)).write()


class _Writer:
    def __init__(self, dice):
        self.dice, self.is_plain, self.columns = dice, True, []
        self.is_european = dice.random() < 0.25
        self.style = dice.choice(("plain", "signed", "accounts", "code"))
        day, self.visits = date(2026, 3, dice.randint(13, 25)), []
        for _ in range(dice.randint(1, 9)):
            result = dice.choice((1, -1)) * dice.randrange(25, 2500, 5)
            self.visits.append(Known(day, dice.choice(CASINOS), dice.randrange(30, 420, 15), result))
            day += timedelta(dice.choice((0, 1, 3, 9)))
        self.results = [visit.result for visit in self.visits]

    def word(self):
        """One that is in no list."""
        return "".join(self.dice.choice("bdgkmprvz") + self.dice.choice("aeiou") for _ in range(3)).capitalize()

    def heading(self, *usual):
        if self.dice.random() < 0.04:
            return self.strange()
        return self.dice.choice((str, str.upper, str.lower))(self.dice.choice(usual))

    def strange(self):
        self.is_plain = False
        return self.word()

    def figure(self, text):
        return text.translate(str.maketrans(",.", ".,")) if self.is_european else text

    def money(self, amount):
        grouped = self.figure(f"{abs(amount):,.2f}")
        marked = f"{grouped} €" if self.is_european else f"${grouped}"
        return {
            "plain": str(amount),
            "signed": f"{'-' if amount < 0 else '+'}{marked}",
            "accounts": f"({marked})" if amount < 0 else marked,
            "code": f"{amount} {'EUR' if self.is_european else 'USD'}",
        }[self.style]

    def add(self, heading, values, spell=str, is_summed=False):
        self.columns.append((heading, list(values), spell, is_summed))

    def add_money(self, heading, amounts, blank_zero=False):
        self.add(heading, amounts, lambda amount: "" if blank_zero and not amount else self.money(amount), True)

    def add_hours(self, heading, minutes, is_summed=True):
        spell = self.dice.choice(
            (
                lambda m: self.figure(f"{m / 60:g}"),
                lambda m: f"{m // 60}:{m % 60:02}",
                lambda m: f"{m // 60}h {m % 60}m",
            )
        )
        self.add(heading, minutes, spell, is_summed)

    def add_time(self):
        dice, minutes = self.dice, [visit.minutes for visit in self.visits]
        way = dice.choice(("hours", "hours", "minutes", "both", "clock", "clock"))
        if way == "hours":
            self.add_hours(self.heading("Hours", "Duration", "Hours played"), minutes)
        elif way == "minutes":
            self.add(self.heading("Minutes", "Duration (min)"), minutes, is_summed=True)
        elif way == "both":
            self.add(self.heading("Hours"), [each // 60 for each in minutes])
            self.add(self.heading("Minutes"), [each % 60 for each in minutes])
        else:
            breaks = [dice.choice((0, 20, 45)) if dice.random() < 0.5 else 0 for _ in minutes]
            starts = [datetime(2026, 1, 1, dice.randrange(24), dice.choice((0, 30))) for _ in minutes]
            ends = [start + timedelta(minutes=a + b) for start, a, b in zip(starts, minutes, breaks, strict=True)]
            layout = dice.choice(("%H:%M", "%I:%M %p"))
            self.add(self.heading("Start", "Time in"), starts, lambda time: time.strftime(layout))
            self.add(self.heading("End", "Time out"), ends, lambda time: time.strftime(layout))
            if any(breaks):
                self.add(dice.choice((self.strange, lambda: "Break (minutes)"))(), breaks, lambda m: str(m or ""))

    def add_result(self):
        dice, results = self.dice, self.results
        way = dice.choice(("net", "net", "two", "outcome", "chips", "costs", "running", "units"))
        if way == "net":
            self.add_money(self.heading("Result", "Net", "Profit/Loss", "Win/Loss"), results)
        elif way == "two":
            both, blank = [dice.choice((0, 0, 100)) for _ in results], dice.random() < 0.5
            self.add_money(
                self.heading("Won", "Winnings"), [max(r, 0) + b for r, b in zip(results, both, strict=True)], blank
            )
            lost = dice.choice((self.strange, lambda: self.heading("Lost", "Losses")))()
            self.add_money(lost, [max(-r, 0) + b for r, b in zip(results, both, strict=True)], blank)
        elif way == "outcome":
            words = dice.choice((("Win", "Loss"), ("W", "L"), ("", "x"), (self.word(), self.word())))
            self.is_plain &= words[1] in ("Loss", "L")
            heading = dice.choice((self.strange, lambda: self.heading("Outcome", "W/L", "Result")))()
            self.add(heading, [words[each < 0] for each in results])
            self.add(self.heading("Amount"), map(abs, results), self.money)
        elif way == "chips":
            rebuys = [dice.choice((0, 500, 1000)) for _ in results]
            self.add_money(self.heading("Buy-in", "Cash in"), [2500] * len(results))
            self.add_money(dice.choice((self.strange, lambda: "Rebuy"))(), rebuys, blank_zero=True)
            self.add_money(self.heading("Cash-out"), [2500 + b + r for b, r in zip(rebuys, results, strict=True)])
        elif way == "costs":
            costs = [dice.choice((0, 20, 150)) for _ in results]
            self.add_money(self.heading("Result", "Winnings"), map(sum, zip(results, costs, strict=True)))
            self.add_money(self.strange(), costs, blank_zero=True)
        elif way == "running":
            self.add_money(self.strange(), results)
            self.add(self.heading("Net", "Total profit"), accumulate(results), self.money)
        else:
            self.add(
                dice.choice(("Result (units)", "Net, in units", "Result x25")),
                results,
                lambda r: self.figure(f"{r / 25:g}"),
            )
            self.add_money(self.strange(), results)

    def add_other_columns(self):
        dice, count = self.dice, len(self.visits)
        if dice.random() < 0.3:
            self.add(
                self.heading("Notes"),
                [dice.choice(("", "tired, lost count", 'a "hot" shoe', "up 200 early")) for _ in range(count)],
            )
        if dice.random() < 0.2:
            self.is_plain &= min(self.results) < 0
            self.add(self.word(), [self.word() for _ in range(count)])
        if dice.random() < 0.2:
            self.add(dice.choice(("Running total", "Cumulative")), accumulate(self.results), self.money)
        if dice.random() < 0.1:
            self.add("Bankroll", [20_000 + each for each in accumulate(self.results)], self.money)
            self.is_plain &= count > 1
        if dice.random() < 0.1:
            self.add(self.strange(), [dice.randrange(900) for _ in range(count)])

    def total(self, label, places, day=""):
        cells = [
            spell(sum(values[place] for place in places)) if is_summed else ""
            for _, values, spell, is_summed in self.columns
        ]
        cells[0], cells[1] = (day, label) if day else (label, "")
        return cells

    def rows(self):
        dice, count = self.dice, len(self.visits)
        label = dice.choice((self.word, lambda: "Daily total"))() if dice.random() < 0.15 else ""
        self.is_plain &= label in ("", "Daily total")
        for place, visit in enumerate(self.visits):
            yield (cells := [spell(values[place]) for _, values, spell, _ in self.columns])
            if label and (place + 1 == count or self.visits[place + 1].day != visit.day):
                yield self.total(label, [each for each in range(count) if self.visits[each].day == visit.day], cells[0])
            if dice.random() < 0.05:
                yield []
            if dice.random() < 0.03:
                yield [heading for heading, *_ in self.columns]
        if dice.random() < 0.3:
            yield self.total(dice.choice((self.strange, lambda: "Total"))(), range(count))
        if dice.random() < 0.08:  # A visit that was jotted down below the table.
            self.visits.append(Known(date(2026, 9, 20), "", 120, -350))
            self.is_plain = False
            yield [dice.choice(("Also 20 Sep: 2h, -350", f"{self.word()} 350", "2026-09-20 lost $350"))]

    def write(self):
        dice, layout = self.dice, self.dice.choice(DAY_LAYOUTS)
        self.add(self.heading("Date", "Day"), [visit.day for visit in self.visits], lambda day: day.strftime(layout))
        self.add(self.heading("Casino", "Venue"), [visit.casino for visit in self.visits])
        self.add_time()
        self.add_result()
        self.add_other_columns()
        order = dice.sample(range(len(self.columns)), len(self.columns)) if dice.random() < 0.3 else None
        rows = [[heading for heading, *_ in self.columns], *self.rows()]
        rows = [[row[place] for place in order] if order and len(row) > 1 else row for row in rows]
        titles = dice.choice(([], [], [["Blackjack 2026"], []], [[self.word()], ["Exported 2026-10-01"]]))
        return Written(self.saved(titles + rows), self.visits, self.is_plain)

    def saved(self, rows):
        if self.dice.random() < 0.08:
            workbook, file = Workbook(), io.BytesIO()
            for row in rows:
                workbook.active.append([int(cell) if cell.lstrip("-").isdigit() else cell for cell in row])
            workbook.save(file)
            return file.getvalue()
        text, ending = io.StringIO(), self.dice.choice(("\n", "\r\n"))
        separator = self.dice.choice(";\t" if self.is_european else ",,\t;")
        csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
        return text.getvalue().encode(self.dice.choice(("utf-8", "utf-8-sig", "utf-16", "cp1252")))
