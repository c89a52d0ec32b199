"""The layout of a chart in a sheet: upcards across the top, hands down the side, in one block or several.

What the cells hold, plays or indices, is left to the caller.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, ROWS, SOFT_ROWS, UPCARDS, Cell, parse_row
from trainer.blackjack.strategy.entries import find_entry
from trainer.errors import InputError, quoted
from trainer.files.spellings import tidy
from trainer.importing.sheets import SPACES, Row, Sheet, Table

HARD, SOFT, PAIRS, SURRENDER = "hard", "soft", "pairs", "surrender"

_SECTIONS = {
    HARD: "hard",
    SOFT: "soft",
    PAIRS: "pairs?|splits?|splitting",
    SURRENDER: "(?:late |early )?surrenders?",
}
_UPCARDS = {rank.lower(): rank for rank in UPCARDS} | dict.fromkeys(("10", "j", "q", "k", "x"), "T")
_UPCARDS |= dict.fromkeys(("1", "11"), "A")
_CARD = "10|[2-9tjqkax]"
# Rows that charts print although no hand in them has a choice.
_NO_CHOICE = r"(?:hard|h)?[23]|(?:soft|s|a)21|a[,-]?(?:10|t)|bj|blackjack"


class Square(NamedTuple):
    """One cell of the chart as the sheet has it. `section` is the block's title, or "" if it has none."""

    line: int
    cell: Cell
    text: str
    section: str


class SheetGrid(NamedTuple):
    squares: list[Square]
    passed_over: list[Row]


class _Block(NamedTuple):
    """Where a row's label starts, and the upcard of each column after it."""

    label: int
    upcards: dict[int, str]


def find_upcard(text: str) -> str | None:
    word = re.sub(r"^(?:dealer|vs?\.?) ?|\.0$", "", with_rank_letters(text))
    return "T" if re.fullmatch(r"(?:10|t)[/,-](?:[jqk][/,-]?)+", word) else _UPCARDS.get(word)


def parse_hand(text: str) -> str:
    """The row for `16`, `A,7`, `X,X` or `8s`. Two cards of a hard total are refused, since a row covers them all."""
    word = "".join(text.split()).replace("'", "")
    row = parse_row(re.sub(f"^({_CARD})s$", r"p\1", re.sub("(?<![b-wyz])x", "t", word)))
    if row in HARD_ROWS and not re.fullmatch(f"(?:hard|h)?0?{row[1:]}", word):
        raise InputError(f"{quoted(text)} names two cards, but Cutcard plays every hard {row[1:]} alike")
    return row


def find_section(title: str) -> str:
    """The part of a chart that a title such as `Soft totals` names, or "" if it names none or several."""
    words = tidy(title).strip("#*: ")
    named = [name for name, pattern in _SECTIONS.items() if re.search(rf"\b(?:{pattern})\b", words)]
    is_title = len(named) == 1 and re.match(f"(?:player'?s? )?(?:{_SECTIONS[named[0]]})", words)
    return named[0] if is_title and not re.search("[0-9]", words) else ""


def has_grid(sheet: Sheet) -> bool:
    return sheet.table(_is_header) is not None


def read_grid(sheet: Sheet) -> SheetGrid:
    table = sheet.table(_is_header)
    if not table:
        raise sheet.fault(1, "no row of upcards was found; a chart has 2 to 10 and A across its top")
    reader = _GridReader(sheet, table)
    sheet.check()
    if not reader.squares:
        raise sheet.fault(table.header.line, "no rows of hands were found under these upcards")
    return SheetGrid(reader.squares, reader.passed_over)


def _is_header(row: Row) -> bool:
    return len(row.cells) >= len(UPCARDS) and set(map(find_upcard, row.cells)) >= set(UPCARDS)


def _blocks(header: Row) -> list[_Block]:
    """Blocks may stand side by side, each with its own labels."""
    blocks: list[_Block] = []
    run: dict[int, str] = {}
    for column, text in enumerate([*header.cells, ""]):
        if up := find_upcard(text):
            run[column] = up
        elif run:
            blocks.append(_Block(max(blocks[-1].upcards) + 1 if blocks else 0, run))
            run = {}
    return blocks


class _GridReader:
    def __init__(self, sheet: Sheet, table: Table) -> None:
        self.squares: list[Square] = []
        self.passed_over: list[Row] = []
        self._separator = table.separator
        # One layout calls soft 13 `a13` and a pair of eights `s8`. Ours calls soft 13 `S13`, and ace-eight `A8`.
        self._a_is_soft = any(re.fullmatch("a1[2-9]|a20", tidy(row.cell(0))) for row in table.rows)
        self._blocks: list[_Block] = []
        self._sections: dict[int, str] = {}
        self._title: Row | None = None
        for row in [*table.titles, table.header, *table.rows]:
            with sheet.reading(row):
                self._read(row)

    def _read(self, row: Row) -> None:
        if _is_header(row):
            self._start_blocks(row)
        elif not self._blocks:
            if sum(bool(find_entry(text)) for text in row.cells) >= len(UPCARDS):
                raise InputError("this row of plays has no upcards above it")
            self._title = row
        else:
            for number, block in enumerate(self._blocks):
                self._read_block(row, number, block)

    def _start_blocks(self, header: Row) -> None:
        self._blocks = _blocks(header)
        if self._separator == SPACES and len(self._blocks) > 1:
            raise InputError("with only spaces between the cells, put the blocks of the chart one under another")
        for number, block in enumerate(self._blocks):
            corner = " ".join(header.cells[block.label : min(block.upcards)])
            above = self._title.cells[block.label : max(block.upcards) + 1] if self._title else []
            titles = [corner, " ".join(above), next(filter(None, above), "")]
            self._sections[number] = next(filter(None, map(find_section, titles)), "")
        self._title = None

    def _read_block(self, row: Row, number: int, block: _Block) -> None:
        first, last = min(block.upcards), max(block.upcards)
        shift = self._shift(row, block)
        labels = [text for text in row.cells[block.label : max(first + shift, 1)] if text]
        texts = {column: row.cell(column + shift) for column in block.upcards}
        if _is_legend(row):
            return
        if not _holds_a_hand(labels, list(texts.values())):
            if title := " ".join(row.cells[block.label : last + 1]).strip():
                self._title = row
                if section := find_section(title):
                    self._sections[number] = section
                else:
                    self.passed_over.append(row)
            return
        if first + shift < 1 or self._is_uneven(row, labels, first + shift, last + shift):
            raise InputError(f"this row does not have one entry for each of the {len(texts)} upcards")
        if _is_stray_entry(row.cell(last + shift + 1)) and len(self._blocks) == 1:
            raise InputError(f"this row has more entries than the {len(texts)} upcards")
        if len(labels) > 1 and (section := find_section(labels[0])):
            self._sections[number], labels = section, labels[1:]
        section, self._title = self._sections[number], None
        for name in self._rows_named(",".join(labels) if self._separator == "," else " ".join(labels), section):
            self.squares += (Square(row.line, Cell(name, block.upcards[n]), texts[n], section) for n in texts)

    def _is_uneven(self, row: Row, labels: list[str], first: int, last: int) -> bool:
        """Whether an entry is missing or extra, so that others may stand under the wrong upcard."""
        if self._separator == SPACES:
            return any(map(_is_stray_entry, labels[1:]))
        # A row that has blanks may well end in some, which copying drops.
        return len(row.cells) <= last and all(row.cells[first:])

    def _shift(self, row: Row, block: _Block) -> int:
        """How far right of its header a row's entries stand, because its label took more cells than the corner."""
        first = min(block.upcards)
        if self._separator == SPACES:
            return len([text for text in row.cells if text]) - 1 - max(block.upcards)
        if not first:
            return 1
        # Without quotes, the comma in A,7 parts two cells.
        is_two_cards = re.fullmatch(f"(?:{_CARD}),(?:{_CARD})", tidy(f"{row.cell(first - 1)},{row.cell(first)}"))
        return int(self._separator == "," and bool(is_two_cards) and len(row.cells) > max(block.upcards) + 1)

    def _rows_named(self, label: str, section: str) -> Iterator[str]:
        """The rows that one label stands for: `16`, `A,7`, `13-16`, `17+`, `2,2/3,3`."""
        word = re.sub(r"\s+", "", with_rank_letters(label, plural="s")).removesuffix(".0")
        two = f"(?:{_CARD}),?(?:{_CARD})"
        if both := re.fullmatch(f"({two})(?:/|&|and|or|,)({two})", word):
            yield from (self._row(part, section, label) for part in both.groups())
        elif end := re.fullmatch(r"(?:>=|≥)(.+)|(.+?)(?:\+|(?:or|and|&)(?:more|higher|over|above|up))", word):
            yield from _onward(self._row(end[1] or end[2], section, label))
        elif end := re.fullmatch(r"(?:<=|≤)(.+)|(.+?)(?:-|(?:or|and|&)(?:less|lower|under|below))", word):
            yield from reversed(list(_onward(self._row(end[1] or end[2], section, label), step=-1)))
        elif ends := _range_ends(word):
            low, high = (self._row(end, section, label) for end in ends)
            rows = list(_onward(low))
            if high not in rows and ends[1] != "21" and not re.fullmatch(_NO_CHOICE, ends[1]):
                raise InputError(f"{quoted(label)} is not a range of hands, from the lower to the higher")
            yield from rows[: rows.index(high) + 1] if high in rows else rows
        else:
            yield from filter(None, [self._row(word, section, label)])

    def _row(self, word: str, section: str, label: str) -> str:
        """Returns "" for a row that holds no choice."""
        if section == PAIRS and (rank := find_upcard(word.removesuffix("s").removesuffix("'"))):
            return f"P{rank}"
        if re.fullmatch(_NO_CHOICE, word) or (section == SOFT and word == "21"):
            return ""
        if section == SOFT and word.isdigit():
            word = f"s{word}"
        elif self._a_is_soft:
            word = _from_other_layout(word, label)
        elif re.fullmatch(r"s(?:[2-9ta]|1[01])", word):
            raise InputError(f"{quoted(label)} could be a pair or a soft hand; write it like 8,8 or A,8")
        if not word:
            raise InputError("this row of entries has no hand in front of it")
        row = parse_hand(word)
        if section == PAIRS and row not in PAIR_ROWS:
            raise InputError(f"{quoted(label)} is among the pairs, but is not one; write a pair like 8,8")
        return row


def _holds_a_hand(labels: list[str], texts: list[str]) -> bool:
    """Whether a row is meant as a row of the chart, rather than a title or a note."""
    short = sum(0 < len(text) <= 4 or bool(find_entry(text)) for text in texts)
    entries = sum(bool(find_entry(text) or re.fullmatch(r"[ynYN]|[-+<>=]*[0-9.]+[-+]?", text)) for text in texts)
    label = with_rank_letters(" ".join(labels))
    names_a_hand = re.fullmatch(
        rf"(?:hard|soft|[hsp])? ?(?:[0-9]{{1,2}}|[at][, -]?(?:{_CARD})|{_CARD})(?:[,-].{{1,4}})?", label
    )
    return bool(names_a_hand) or (entries > len(texts) // 2 and short > len(texts) * 3 // 4)


def _is_legend(row: Row) -> bool:
    """Whether a row explains the letters, as in `H hit  S stand`."""
    letter, word, *_ = [*re.findall("[A-Za-z]+", row.text), "", ""]
    starts_with_it = row.text.startswith(letter) and len(letter) <= 2 < len(word)
    entry, meaning = find_entry(letter), find_entry(word)
    return bool(starts_with_it and entry and meaning and entry[0] == meaning[0])


def _is_stray_entry(text: str) -> bool:
    return len(text) <= 4 and bool(find_entry(text))


def _range_ends(word: str) -> tuple[str, str] | None:
    """`5-8` and `A2-A3` are ranges, but `8-8` and `A-7` are two cards."""
    ends = re.fullmatch(r"(.+?)(?:-|to|\.\.)(.+)", word)
    if not ends or ends[1] == ends[2] or "a" in ends.groups():
        return None
    kind = re.match("hard|soft|[hs](?=[0-9])|", ends[1])
    return ends[1], f"{kind[0]}{ends[2]}" if kind and ends[2].isdigit() else ends[2]


def _onward(row: str, step: int = 1) -> Iterator[str]:
    """A row and those after it in its part of the chart. A hard 2 or 3, which has no row, starts at the first."""
    part = next(rows for rows in (HARD_ROWS, SOFT_ROWS, PAIR_ROWS) if (row or ROWS[0]) in rows)[::step]
    yield from part[part.index(row or ROWS[0]) :]


def _from_other_layout(word: str, label: str) -> str:
    if re.fullmatch("a1[2-9]|a20", word):
        return f"s{word[1:]}"
    if word.startswith("s") and (rank := find_upcard(word[1:])):
        return f"p{rank.lower()}"
    if re.fullmatch("a[2-9]|s[0-9]+", word):
        raise InputError(f"{quoted(label)} could be read two ways, since this chart also names soft hands like a13")
    return word
