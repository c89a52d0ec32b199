"""The layout of a chart in a sheet: upcards across the top, hands down the side, in one block or several.

What the cells hold, plays or indices, is left to the caller.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.strategy.chart import HARD_ROWS, UPCARDS, Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import Option
from trainer.importing.sheets import SPACES, Row, Sheet, Table
from trainer.importing.strategy.hands import CARD, find_upcard, is_bare_total, rows_named
from trainer.importing.strategy.remarks import BLOCK, BLOCKS, Remarks
from trainer.importing.strategy.vocabulary import CHART
from trainer.importing.strategy.wording import Purpose, find_section, read_title, starts_with_legend
from trainer.text.spellings import tidy

TakeLine = Callable[[Row], bool]


class Square(NamedTuple):
    """One cell of the chart as the sheet has it. `section` is the block's title, or "" if it has none."""

    line: int
    cell: Cell
    text: str
    section: str


class _Block(NamedTuple):
    """Where a row's label starts, and the upcard of each column after it."""

    label: int
    upcards: dict[int, str]


def find_grid(sheet: Sheet) -> Table | None:
    return sheet.table(_is_header)


def check_bare_totals(sheet: Sheet, line: int, squares: Sequence[Square]) -> None:
    """Bare numbers under no title are hard totals, unless they are played oddly or the file's name differs."""
    named = re.search(r"(?<![a-z])(?:soft|pairs?|splits?|surrenders?)(?![a-z])", tidy(Path(sheet.name).stem))
    if odd := next(filter(_is_odd_as_hard, squares), None):
        reason = f"{quoted(odd.text)} is odd for {odd.cell.describe()}"
    elif squares and named:
        reason = f"the file's name says {named[0]}"
    else:
        return
    options = (Option(label, BLOCK, f"{line}={name}") for name, label in BLOCKS.items())
    sheet.ask(line, f"no title says that these rows are hard totals, and {reason}", *options)


def _is_odd_as_hard(square: Square) -> bool:
    """Whether it would be usual for a soft hand, and no chart gives it to a hard one."""
    if square.cell.row not in HARD_ROWS:
        return False
    total, play = int(square.cell.row[1:]), (find_entry(square.text) or " ")[0]
    always_stands = total > 17 or (total == 17 and square.cell.up != "A")
    is_index = bool(re.search("[0-9]", square.text)) and (total > 17 or square.cell.up in "23456")
    return (play == "D" and not 8 <= total <= 12) or (always_stands and (play == "H" or is_index))


def grid_has_numbers(sheet: Sheet, grid: Table, systems: Sequence[System]) -> bool:
    """Whether a number stands under an upcard, as in a grid of indices."""
    reader = _GridReader(Remarks(Account(Sheet(sheet.text, sheet.name, sheet.answers)), Purpose(CHART, systems)), grid)
    return any(re.search("[0-9]", square.text) for square in reader.squares)


def read_grid(remarks: Remarks, grid: Table, take_line: TakeLine = lambda _row: False) -> list[Square]:
    """`take_line` is offered all that is outside the grid, and says whether it has read it."""
    sheet, reader = remarks.sheet, _GridReader(remarks, grid, take_line)
    for line, squares in reader.bare.items():
        check_bare_totals(sheet, line, squares)
    if not (reader.squares or sheet.problems):
        raise sheet.fault(grid.header.line, "no rows of hands were found under these upcards")
    return reader.squares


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
    def __init__(self, remarks: Remarks, table: Table, take_line: TakeLine = lambda _row: False) -> None:
        self.squares: list[Square] = []
        self.bare: dict[int, list[Square]] = {}  # Those of bare totals under no title, by their header's line.
        self._remarks, self._take_line, self._separator = remarks, take_line, table.separator
        # One layout calls soft 13 `a13` and a pair of eights `s8`. Ours calls soft 13 `S13`, and ace-eight `A8`.
        self._a_is_soft = any(re.fullmatch("a1[2-9]|a20", tidy(row.cell(0))) for row in table.rows)
        self._header = table.header
        self._blocks: list[_Block] = []
        self._sections: dict[int, str] = {}
        self._titles: list[Row] = []  # Since the last row of hands.
        for row in [*table.titles, table.header, *table.rows]:
            with remarks.sheet.reading(row.line):
                self._read(row)

    def _read(self, row: Row) -> None:
        holds_hands = any(_holds_a_hand(*self._parts(row, block)) for block in self._blocks)
        if _is_header(row):
            self._start_blocks(row)
        elif holds_hands and not starts_with_legend(row.text):
            self._read_hands(self._remarks.data(row))
        elif not self._blocks and sum(bool(find_entry(text)) for text in row.cells) >= len(UPCARDS):
            raise InputError("this row of plays has no upcards above it")
        elif not self._take_line(row):
            self._remarks.title(row)
            self._titles.append(row)
            self._take_sections(row)

    def _take_sections(self, title: Row) -> None:
        for number, block in enumerate(self._blocks):
            text = title.text if len(self._blocks) == 1 else " ".join(title.cells[block.label : max(block.upcards) + 1])
            self._sections[number] = read_title(text, self._remarks.purpose).section or self._sections[number]

    def _start_blocks(self, header: Row) -> None:
        self._header, self._blocks = header, _blocks(header)
        self._remarks.account.read(header)
        if self._separator == SPACES and len(self._blocks) > 1:
            raise InputError("with only spaces between the cells, put the blocks of the chart one under another")
        self._sections = dict.fromkeys(range(len(self._blocks)), self._remarks.chosen_block(header.line))
        for title in self._titles:
            self._take_sections(title)
        self._titles = []
        for number, block in enumerate(self._blocks):
            corner = " ".join(header.cells[block.label : min(block.upcards)]).replace("\\", " ").strip()
            self._sections[number] = self._remarks.label(header, corner) or self._sections[number]
        self._read_beside(header, header.cells[max(self._blocks[-1].upcards) + 1 :])

    def _read_beside(self, row: Row, cells: list[str]) -> None:
        beside = Row(row.line, cells)
        if beside.text and not self._take_line(beside):
            self._remarks.aside(row, beside.text)

    def _parts(self, row: Row, block: _Block) -> tuple[list[str], list[str]]:
        """A row's labels in this block, and its entry under each upcard."""
        shift = self._shift(row, block)
        labels = [text for text in row.cells[block.label : max(min(block.upcards) + shift, 1)] if text]
        return labels, [row.cell(column + shift) for column in block.upcards]

    def _read_hands(self, row: Row) -> None:
        self._titles = []
        for number, block in enumerate(self._blocks):
            if _holds_a_hand(*self._parts(row, block)):
                self._read_block(row, number, block)
            elif title := " ".join(row.cells[block.label : max(block.upcards) + 1]).strip():
                self._sections[number] = self._remarks.label(row, title) or self._sections[number]
        last = self._blocks[-1]
        beside = row.cells[max(last.upcards) + self._shift(row, last) + 1 :]
        if beside and _is_stray_entry(beside[0]) and len(self._blocks) == 1:
            raise InputError(f"this row has more entries than the {len(last.upcards)} upcards")
        self._read_beside(row, beside)

    def _read_block(self, row: Row, number: int, block: _Block) -> None:
        shift, (labels, texts) = self._shift(row, block), self._parts(row, block)
        first, last = min(block.upcards) + shift, max(block.upcards) + shift
        if first < 1 or self._is_uneven(row, labels, first, last):
            raise InputError(f"this row does not have one entry for each of the {len(texts)} upcards")
        if len(labels) > 1 and (section := find_section(labels[0])):
            self._sections[number], labels = section, labels[1:]
        section, label = self._sections[number], ("," if self._separator == "," else " ").join(labels)
        squares = [
            Square(row.line, Cell(name, up), text, section)
            for name in rows_named(label, section, a_is_soft=self._a_is_soft)
            for up, text in zip(block.upcards.values(), texts, strict=True)
        ]
        self.squares += squares
        if not section and is_bare_total(label):
            self.bare.setdefault(self._header.line, []).extend(squares)

    def _is_uneven(self, row: Row, labels: list[str], first: int, last: int) -> bool:
        """Whether an entry is missing or extra, so that others may stand under the wrong upcard."""
        if self._separator == SPACES:
            return any(map(_is_stray_entry, labels[1:]))
        # A row that has blanks may well end in some, which copying drops. So may a row of indices.
        if row.cells[first:] and all(re.search("[0-9]", text) for text in row.cells[first:]):
            return False
        return len(row.cells) <= last and all(row.cells[first:])

    def _shift(self, row: Row, block: _Block) -> int:
        """How far right of its header a row's entries stand, because its label took more cells than the corner."""
        first = min(block.upcards)
        if self._separator == SPACES:
            return len(row.filled) - 1 - max(block.upcards)
        if not first:
            return 1
        # Without quotes, the comma in A,7 parts two cells.
        is_two_cards = re.fullmatch(f"(?:{CARD}),(?:{CARD})", tidy(f"{row.cell(first - 1)},{row.cell(first)}"))
        return int(self._separator == "," and bool(is_two_cards) and len(row.cells) > max(block.upcards) + 1)


def _holds_a_hand(labels: list[str], texts: list[str]) -> bool:
    """Whether a row is meant as a row of the chart, rather than a title or a note."""
    short = sum(0 < len(text) <= 4 or bool(find_entry(text)) for text in texts)
    entries = sum(bool(find_entry(text) or re.fullmatch(r"[ynYN]|[-+<>=]*[0-9.]+[-+]?", text)) for text in texts)
    label = with_rank_letters(" ".join(labels))
    if not any(texts) and re.fullmatch(r"[hs] ?17|.*decks?", label):  # These are rules, though they look like hands.
        return False
    names_a_hand = re.fullmatch(
        rf"(?:hard|soft|pair of|[hsp])? ?(?:[0-9]{{1,2}}|[at][, -]?(?:{CARD})|{CARD})(?:[,:-].{{1,4}}|'?s|\+)?", label
    )
    return bool(names_a_hand) or (entries > len(texts) // 2 and short > len(texts) * 3 // 4)


def _is_stray_entry(text: str) -> bool:
    return len(text) <= 4 and bool(find_entry(text))
