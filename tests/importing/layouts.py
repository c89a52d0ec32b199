"""Known charts, indices and ramps, written in many layouts with lines and columns that the readers do not know.

A `Written` sheet is `harmless` if all that was added to it changes nothing. Otherwise `meant` is what it now means, or
None if Cutcard has no way to hold that, so that only a refusal is right.
"""

import csv
import io
from typing import NamedTuple

from openpyxl import Workbook

UPS = "23456789TA"
NAMES = ["Marta", "Okafor", "Lindqvist", "Dee", "Yusuf"]
HARMLESS_LINES = [
    "{name}'s {noun}", "My {noun}", "Source: {name}", "Prepared by {name}", "Updated 2026-03-14", "Page 1 of 1",
    "6 decks, H17, DAS", "Good luck!", "Printed on 3 March 2026", "https://example.org/cards", "© 2025 {name}",
    "Keep in wallet", "4-8 decks", "Dealer hits soft 17", "Laminate this", "Lakeside {noun}", "Version 2",
]  # fmt: skip
CHANGING_LINES = [
    "For single deck", "Dealer stands on soft 17", "Spanish 21", "Flip the red ones", "Ignore the last row",
    "Nur für ein Kartendeck", "Only when the pit boss is away", "Shift everything one to the left", "These are wrong",
    "Swap the first two", "No hole card", "Reversed {noun}", "Not for weekends", "Pontoon {noun}", "×2", "S17",
]  # fmt: skip
COUNTING_LINES = [
    "Divide by the half decks left", "Per quarter deck", "Zen count", "Running count", "Uston APC {noun}", "KO",
    "Add one to each", "Subtract 1 late in the shoe", "Mentor {noun}", "Counts are doubled", "Ace-adjusted", "2D",
]  # fmt: skip
HARMLESS_COLUMNS = [
    ("Notes", ["", "easy", "", "important"]), ("Source", NAMES), ("Frequency", ["3.1%", "12.0%"]), ("Spare", [""]),
    ("Date", ["2026-01-05"]), ("Rank", ["1", "2", "3"]), ("Comment", ["", "", "memorised"]), ("Mood", ["calm"]),
]  # fmt: skip
CHANGING_COLUMNS = [
    ("Notes", ["", "never with heat"]), ("Decks", ["1", "2"]), ("Use it?", ["no", "yes"]), ("Adjust", ["+1", "-1"]),
    ("", ["x2", ""]), ("Comment", ["soft", ""]), ("Except", ["soft", "pairs"]), ("Faktor", ["2", "3"]),
    ("Notes", ["S17", ""]), ("Scale", ["50%", "100%"]),
]  # fmt: skip
MARKS = ["*", "¹", "²", "†", "**", "[1]", " (a)"]


class Written(NamedTuple):
    content: bytes
    meant: object
    harmless: bool


class Draft:
    """`rows[header]` is the header, if there is one, and `values` are the places of the cells that hold the data."""

    def __init__(self, random, noun, rows, meant, values, *, has_columns=False, is_text=False):
        self.random, self.noun, self.rows, self.meant, self.values = random, noun, rows, meant, values
        self.has_columns, self.is_text, self.harmless = has_columns, is_text, True
        self.lines = []

    def _words(self, choices):
        return self.random.choice(choices).format(name=self.random.choice(NAMES), noun=self.noun)

    def _add_column(self, choices):
        heading, values = self.random.choice(choices)
        place = self.random.randint(0, len(self.rows[0]))
        for number, row in enumerate(self.rows):
            row.insert(place, values[(number - 1) % len(values)] if number else heading)

    def _add_beside(self, words):
        row = self.rows[self.random.choice(self.values)[0]]
        row += [f"# {words}"] if self.is_text else ["", words]

    def add_harmless(self):
        for _ in range(self.random.randint(0, 2)):
            self.lines.append(self._words(HARMLESS_LINES))
        if self.has_columns and self.random.random() < 0.5:
            self._add_column(HARMLESS_COLUMNS)

    def add_change(self, lines, headings=()):
        self.meant, self.harmless = None, False
        way = self.random.choice(["line", "line", "mark", "column" if self.has_columns else "beside", "heading"])
        if way == "mark":
            row, place = self.random.choice(self.values)
            self.rows[row][place] += self.random.choice(MARKS)
        elif way == "column":
            self._add_column(CHANGING_COLUMNS)
        elif way == "beside":
            self._add_beside(self._words(lines))
        elif way == "heading" and self.has_columns and headings:
            self.rows[0][self.values[0][1]] += f" ({self.random.choice(headings)})"
        else:
            self.lines.append(self._words(lines))

    def written(self):
        random, rows = self.random, list(self.rows)
        for words in self.lines:
            rows.insert(random.choice([0, 0, len(rows), len(rows), random.randint(0, len(rows))]), [words])
        if random.random() < 0.3:
            rows.insert(random.randint(0, len(rows)), [])
        return Written(self._encoded(rows), self.meant, self.harmless)

    def _encoded(self, rows):
        random = self.random
        if self.is_text:
            return "\n".join(map(" ".join, rows)).encode()
        if random.random() < 0.1:
            book, content = Workbook(), io.BytesIO()
            for row in rows:
                book.active.append([int(text) if text.isascii() and text.isdigit() else text or None for text in row])
            book.save(content)
            return content.getvalue()
        width, text = max(map(len, rows)) if random.random() < 0.5 else 0, io.StringIO()
        writer = csv.writer(text, delimiter=random.choice(",;\t"), lineterminator=random.choice(["\n", "\r\n"]))
        writer.writerows(row + [""] * (width - len(row)) for row in rows)
        return text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16"]))


def _table(random, noun, columns, meant, value):
    """`columns` has each heading's cells, and `value` is the heading of those that hold the data."""
    headings = random.sample(list(columns), len(columns))
    rows = [headings, *map(list, zip(*(columns[each] for each in headings), strict=True))]
    values = [(number, headings.index(value)) for number in range(1, len(rows))]
    return Draft(random, noun, rows, meant, values, has_columns=True)


def _finished(draft, lines, headings=()):
    if draft.harmless and draft.random.random() < 0.45:
        draft.add_change(lines, headings)
    draft.add_harmless()
    return draft.written()


def _up(random, up):
    return random.choice(["10", "T"]) if up == "T" else up


def _hand(random, row):
    kind, total = row[0], row[1:]
    if kind == "P":
        return random.choice([f"{total},{total}", f"{total}-{total}", f"pair of {total}s"])
    return random.choice([total, f"hard {total}"] if kind == "H" else [f"A,{int(total) - 11}", f"soft {total}"])


def write_chart(random, best):
    """`best` has each cell's code, by its row and upcard. A few are changed, so that the best chart is no guide."""
    names = [f"H{n}" for n in range(9, 18)] + [f"S{n}" for n in range(13, 20)] + [f"P{n}" for n in "26789"]
    names = sorted(random.sample(names, random.randint(3, 8)), key=names.index)
    meant = {(row, up): best[row, up] for row in names for up in UPS}
    meant |= {cell: random.choice("HS") for cell in random.sample(list(meant), 2) if cell[0] != "H17"}
    words = random.choice([{}, {"H": "Hit", "S": "Stand", "P": "Split", "Dh": "D/H", "Ds": "D/S"}])
    spelt = {cell: words.get(code, code) for cell, code in meant.items()}
    layout = random.choice(["one block", "titled blocks", "list", "untitled soft", "two games"])
    if layout == "list":
        meant = dict(random.sample(list(meant.items()), 8))
        columns = {
            "Player": [_hand(random, row) for row, _ in meant],
            "Dealer": [_up(random, up) for _, up in meant],
            "Action": [spelt[cell] for cell in meant],
        }
        return _finished(_table(random, "chart", columns, meant, "Action"), CHANGING_LINES, ["S17", "with 3+ cards"])
    ups = random.choice([UPS, "A23456789T"])
    header = [random.choice(["Hand", "", "Player"]), *(_up(random, up) for up in ups)]

    def line(label, row, entries=spelt):
        return [label, *(entries[row, up] for up in ups)]

    rows, harmless = [header, *(line(_hand(random, row), row) for row in names)], True
    if layout == "titled blocks":
        rows = []
        for kind, title in (("H", "Hard totals"), ("S", "Soft totals"), ("P", "Pairs")):
            if part := [line(row[1:], row) for row in names if row[0] == kind]:
                rows += [[title], list(header), *part]
    elif layout == "untitled soft":
        soft = random.sample(["S13", "S15", "S17", "S18", "S19"], 2)
        meant, harmless = {(row, up): best[row, up] for row in soft for up in UPS}, False
        rows = [header, *(line(row[1:], row, meant) for row in soft)]
    elif layout == "two games":
        rows += [[random.choice(["S17", "Double deck", "European"])], list(header), ["8", *"H" * 10]]
        meant, harmless = None, False
    values = [(number, random.randint(1, 10)) for number, row in enumerate(rows) if row != header and len(row) > 1]
    draft = Draft(random, "chart", rows, meant, values)
    draft.harmless = harmless
    return _finished(draft, [*CHANGING_LINES, "Stand on 16 with three cards", "S = split", "H = stand"])


_INDEX_PLAYS = {
    ("H12", "2"): "stand", ("H12", "3"): "stand", ("H13", "2"): "stand", ("H16", "T"): "stand", ("H9", "7"): "double",
    ("H10", "A"): "double", ("H8", "6"): "double", ("S19", "5"): "double", ("PT", "5"): "split", ("PT", "6"): "split",
}  # fmt: skip


def write_indices(random):
    """What is meant is each cell's index with its play at high counts, and under None the index for insurance."""
    cells = random.sample(list(_INDEX_PLAYS), random.randint(2, 7))
    meant = {cell: (random.randint(-3, 6), _INDEX_PLAYS[cell]) for cell in cells}
    form = random.choice(["{}", "{:+}", ">= {}"])
    spelt = {cell: form.format(count) for cell, (count, _) in meant.items()}
    layout = random.choice(["table", "table", "situations", "lines", "grid"])
    hands, plays = [_hand(random, row) for row, _ in cells], [_INDEX_PLAYS[cell] for cell in cells]
    against = [
        f"{hand} {random.choice(['v', 'vs'])} {_up(random, up)}" for hand, (_, up) in zip(hands, cells, strict=True)
    ]
    if layout == "lines":
        rows = [[f"{words}: {_INDEX_PLAYS[cell]} at", spelt[cell]] for words, cell in zip(against, cells, strict=True)]
        draft = Draft(random, "indices", rows, meant, [(number, 1) for number in range(len(rows))], is_text=True)
    elif layout == "grid":
        names = list(dict.fromkeys(row for row, _ in cells))
        rows = [["Hand", *UPS], *([_hand(random, row), *(spelt.get((row, up), "") for up in UPS)] for row in names)]
        draft = Draft(random, "indices", rows, meant, [(names.index(row) + 1, UPS.index(up) + 1) for row, up in cells])
    else:
        index = random.choice(["Index", "TC", "True count"])
        named = {"Situation": against} if layout == "situations" else {"Hand": hands, "Upcard": [up for _, up in cells]}
        draft = _table(random, "indices", {**named, index: list(spelt.values()), "Action": plays}, meant, index)
    if random.random() < 0.6:
        meant[None] = (count := random.randint(1, 4), "insure")
        form = random.choice(["Insurance +{}", "Take insurance at {} or more", "INSURANCE OR EVEN MONEY: TAKE AT {}+"])
        draft.lines.append(form.format(count))
    lines = [*CHANGING_LINES, *COUNTING_LINES, "Never insure", "Take even money at +5", "16 v 9 is +4 in pitch games"]
    return _finished(draft, lines, ["half decks", "RC", "S17", "x2", "Zen"])


def write_ramp(random):
    """What is meant is the boxes and the money on each, at every count from -1 to 6."""
    unit, first = random.choice([10, 25, 50]), random.randint(0, 1)
    counts = list(range(first, first + random.randint(3, 5)))
    bets = [unit * units for units in [1, *sorted(random.sample(range(2, 13), len(counts) - 1))]]
    two_from = random.choice([3, 9])
    boxes = [1 + (count >= two_from) for count in counts]
    places = {count: min(max(count - first, 0), len(counts) - 1) for count in range(-1, 7)}
    meant = {count: (boxes[place], bets[place]) for count, place in places.items()}
    spelt = [random.choice([f"<={first}", f"{first} or less"]), *map(str, counts[1:-1]), f"{counts[-1]}+"]
    money, totals = [f"${bet}" for bet in bets], [f"${bet * times}" for bet, times in zip(bets, boxes, strict=True)]
    layout = random.choice(["table", "table", "total only", "wrong total", "across", "lines", "two games"])
    count, bet = random.choice(["TC", "True count", "Count"]), random.choice(["Bet", "Wager", "Bet per hand"])
    columns = {count: spelt, bet: money, "Hands": list(map(str, boxes))}
    if layout == "lines":
        rows = [
            [f"{each}:", f"2 x {size}" if times > 1 else size]
            for each, size, times in zip(spelt, money, boxes, strict=True)
        ]
        draft = Draft(random, "ramp", rows, meant, [(number, 1) for number in range(len(rows))], is_text=True)
    elif layout == "across":
        rows = [[heading, *cells] for heading, cells in columns.items()]
        draft = Draft(random, "ramp", rows, meant, [(1, place + 1) for place in range(len(counts))])
    elif layout == "total only":
        draft = _table(random, "ramp", {count: spelt, "Spots": columns["Hands"], "Total": totals}, meant, "Total")
    else:
        extra = random.choice([{}, {"Total": totals}, {"Units": [str(each // unit) for each in bets]}])
        if layout == "wrong total":
            extra = {"Total": [*totals[:-1], f"${bets[-1] * 3}"]}
        elif layout == "two games":
            extra = {random.choice(["Pitch", "Weekend", "Second hand", "With heat"]): money[:1] + money[:-1]}
        draft = _table(random, "ramp", columns | extra, meant, bet)
        if layout != "table":
            draft.meant, draft.harmless = None, False
    lines = [
        *CHANGING_LINES,
        *COUNTING_LINES,
        "Two hands from +3",
        "Leave at -2",
        "Halve after a loss",
        "Bets in euros",
    ]
    return _finished(draft, lines, ["split over both hands", "hundreds", "x2", "green chips"])
