"""The cells of a sheet: a CSV file, a workbook, or text pasted from a spreadsheet or a page.

The separator is never guessed from statistics. The caller says what its header looks like, and the sheet is read with
the separator that shows one.
"""

import csv
import io
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from trainer.errors import FileError, InputError, Problem, quoted
from trainer.importing.doubts import NO_ANSWERS, Answers, Doubt, Option, UnsettledError
from trainer.text.document import MAX_BYTES, has_control_characters
from trainer.text.spellings import fold

SPACES = " "

_SEPARATORS = ("\t", ";", ",", "|", SPACES)
_MOST_PROBLEMS = 10
_MOST_ROWS_ABOVE_A_HEADER = 1000
_UNCLOSED = "a quotation mark opens here and is never closed"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # How such files begin.


class Limits(NamedTuple):
    bytes: int = MAX_BYTES
    lines: int = 5000
    line_length: int = 1000


USUAL_LIMITS = Limits()


class Row(NamedTuple):
    """A quoted cell may hold line ends, so that a row has `more_lines` after its first."""

    line: int
    cells: list[str]
    more_lines: int = 0

    def cell(self, column: int | None) -> str:
        """Blank where the row is too short, or the sheet has no such column."""
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def text(self) -> str:
        return " ".join(self.filled)


class Table(NamedTuple):
    """A sheet's rows that are not empty, parted at its first header."""

    titles: list[Row]
    header: Row
    rows: list[Row]
    separator: str


@dataclass
class Sheet:
    """One reading of a text: the name that messages give it, the user's answers, and the faults and doubts so far.

    Lines that the answers leave out are never handed to a reader.
    """

    text: str
    name: str = "pasted text"
    answers: Answers = NO_ANSWERS
    limits: Limits = USUAL_LIMITS
    colours: Mapping[int, str] = field(default_factory=dict)  # By line. Only a workbook has any.
    problems: list[Problem] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def __post_init__(self) -> None:
        most_bytes, most_lines, longest = self.limits
        if len(self.text) > most_bytes:
            raise self.fault(1, f"this is longer than the limit of {most_bytes // 1024:,} KB")
        self.text = io.StringIO(self.text.removeprefix("\ufeff"), newline=None).read().replace("\xa0", " ")
        lines = self.text.rstrip().split("\n", most_lines)
        if len(lines) > most_lines:
            raise self.fault(most_lines + 1, f"this has more than the limit of {most_lines:,} lines")
        for number, line in enumerate(lines, start=1):
            if has_control_characters(line):
                raise self.fault(number, f"control characters in {quoted(line)}; save it as plain text or CSV")
            if len(line) > longest:
                raise self.fault(number, f"the line is longer than the limit of {longest:,} characters")
        if not self.text.strip():
            raise self.fault(1, "there is nothing in it")

    @classmethod
    def decode(
        cls, content: bytes | str, name: str, answers: Answers = NO_ANSWERS, limits: Limits = USUAL_LIMITS
    ) -> "Sheet":
        from bs4 import UnicodeDammit  # Kept out of start-up.

        if isinstance(content, str):
            return cls(content, name, answers, limits)
        if content.startswith(_OLD_EXCEL):
            raise FileError([Problem(name, 1, "this is an old or a locked workbook; save it as .xlsx or CSV")])
        if content.startswith(_ZIP):
            from trainer.importing.workbooks import read_workbook  # Brings in openpyxl.

            worksheet = read_workbook(content, name, answers, limits.bytes)
            return cls(worksheet.text, name, answers, limits, worksheet.colours)
        # In this order. Detectors that go by statistics take a short UTF-8 sheet with a € in it for Windows-1252.
        text = UnicodeDammit(content, user_encodings=[json.detect_encoding(content), "cp1252"]).unicode_markup
        return cls(text or "", name, answers, limits)

    def lines(self) -> list[Row]:
        """Each line that holds a word or a number, as one cell. This is for a list that has no header."""
        rows = (Row(number, [line.strip()]) for number, line in enumerate(self.text.split("\n"), start=1))
        return list(filter(self._is_to_be_read, rows))

    def table(self, is_header: Callable[[Row], bool]) -> Table | None:
        """None if no separator shows a header."""
        for separator in _SEPARATORS:
            rows = self.rows(separator)
            titles, header = _up_to_a_header(rows, is_header)
            if header:
                return Table(titles, header, self._checked_quotes(list(rows), header, separator), separator)
        return None

    def _checked_quotes(self, rows: list[Row], header: Row, separator: str) -> list[Row]:
        """A stray quotation mark would hide the rows after it in one cell."""
        lines, as_in_a_row = self.text.split("\n"), max(min(len(header.cells) - 1, 3), 1)
        for row in (header, *rows):
            inner = lines[row.line : row.line + row.more_lines]
            hides_rows = any(line.partition('"')[0].count(separator) >= as_in_a_row for line in inner)
            is_open = inner and "".join([lines[row.line - 1], *inner]).count('"') % 2
            if is_open or (hides_rows and separator != SPACES and any(map(str.isdigit, "".join(inner)))):
                raise self.fault(row.line, _UNCLOSED)
        return rows

    def rows(self, separator: str) -> Iterator[Row]:
        text = self.text.replace("\t", SPACES) if separator == SPACES else self.text
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        line = 1
        try:
            for cells in reader:
                row = Row(line, [" ".join(cell.split()) for cell in cells], reader.line_num - line)
                if self._is_to_be_read(row):
                    yield row
                line = reader.line_num + 1
        except csv.Error:
            raise self.fault(line, _UNCLOSED) from None

    def _is_to_be_read(self, row: Row) -> bool:
        return any(map(str.isalnum, row.text)) and not self.answers.skips(row.line)

    def fault(self, line: int, cause: str) -> FileError:
        return FileError([Problem(self.name, line, cause)])

    @contextmanager
    def reading(self, line: int) -> Iterator[None]:
        """Note an error on this line and go on, so that `check` can report many at once."""
        try:
            yield
        except FileError:
            raise
        except InputError as error:
            self.problems.append(Problem(self.name, line, str(error)))
            if len(self.problems) >= _MOST_PROBLEMS:
                self.check()

    def ask(self, line: int, cause: str, *options: Option) -> None:
        """Note a doubt and go on. `check` raises it."""
        if len(self.doubts) < _MOST_PROBLEMS:
            self.doubts.append(Doubt(line, cause, options))

    def check(self) -> None:
        """Faults come before doubts, since no answer would mend them."""
        problems, doubts, self.problems, self.doubts = self.problems, self.doubts, [], []
        if problems:
            raise FileError(problems)
        if doubts:
            raise UnsettledError(self.name, doubts)


def _up_to_a_header(rows: Iterator[Row], is_header: Callable[[Row], bool]) -> tuple[list[Row], Row | None]:
    titles: list[Row] = []
    with suppress(FileError):  # Under the wrong separator, a quotation mark may well seem unclosed.
        for row in islice(rows, _MOST_ROWS_ABOVE_A_HEADER):
            if is_header(row):
                return titles, row
            titles.append(row)
    return titles, None


def find_columns(cells: Sequence[str], headings: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """The place in a header of each column that it has. `headings` gives each column's names, the best first.

    Case, spacing and a note in brackets make no difference to a name.
    """
    names, columns = [fold(text.partition("(")[0].strip("#*:. ")) for text in cells], {}
    for column, known in headings.items():
        if found := next((name for name in map(fold, known) if name in names), None):
            columns[column] = names.index(found)
    return columns
