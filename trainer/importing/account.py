"""The account of a sheet: what became of each of its lines and columns. Every reader keeps one, and closes it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from trainer.errors import FileError, InputError, quoted, suggestion
from trainer.importing.doubts import COLUMN, Option, keep_line, skip_line
from trainer.importing.sheets import Row, Sheet
from trainer.text.spellings import fold, parse_name

IGNORE = "ignore"


@dataclass
class Column:
    """`name` is its heading or, where that is blank or repeated, `#3` for the third column.

    `role` is None while it is in doubt. `remark` says why it has that role, where the heading does not.
    """

    place: int
    heading: str
    name: str
    cells: list[str]
    role: str | None = None
    remark: str = ""
    is_chosen: bool = False  # By the user, now or before.

    @property
    def values(self) -> list[str]:
        return list(filter(None, self.cells))

    def give(self, role: str | None, remark: str = "") -> None:
        self.role, self.remark = role, remark

    def as_option(self, role: str | None, label: str = "") -> Option:
        return Option(label or f"{self.name} is the {role}", COLUMN, f"{self.name}={role}")


@dataclass
class Account:
    """It is filled in as the sheet is read, so a front end can show the columns of a sheet that was refused."""

    sheet: Sheet
    recall: Callable[[str], Mapping[str, str]] = lambda _key: {}  # The `choices` that were last made under a `key`.
    roles: Sequence[str] = ()
    columns: list[Column] = field(default_factory=list)
    passed_over: dict[int, str] = field(default_factory=dict)  # By line, with the reason.
    header_line: int = 1
    _read: set[int] = field(default_factory=set)

    def open_columns(self, header: Row, rows: Sequence[Row], roles: Sequence[str]) -> list[Column]:
        """Each column that has a heading or a value. Those that the user gave one of `roles` have it already."""
        self.roles, self.header_line = (*roles, IGNORE), header.line
        self.read(header)
        times, self.columns = Counter(map(fold, header.cells)), []
        for place in range(max(len(row.cells) for row in (header, *rows))):
            heading, cells = header.cell(place), [row.cell(place) for row in rows]
            if heading or any(cells):
                name = heading if fold(heading) and times[fold(heading)] == 1 else f"#{place + 1}"
                self.columns.append(Column(place, heading, name, cells))
        remembered = self.recall(self.key)
        for column in self.columns:
            if (before := remembered.get(fold(column.name))) in self.roles:
                column.role, column.remark, column.is_chosen = before, "as you chose before", True
        for name, role in self.sheet.answers.pairs(COLUMN):
            named = [each for each in self.columns if fold(name) in (fold(each.name), f"#{each.place + 1}")]
            if not named:
                names = [each.name for each in self.columns]
                raise InputError(f"no column is called {quoted(name)}{suggestion(name, names)}")
            column = named[0]
            column.role, column.remark, column.is_chosen = parse_name(role, self.roles, "role"), "as you chose", True
        return self.columns

    @property
    def key(self) -> str:
        """The same for every sheet with this header."""
        return "\t".join(f"{column.place}:{fold(column.heading)}" for column in self.columns)

    @property
    def choices(self) -> dict[str, str]:
        """What to remember under `key`."""
        return {fold(column.name): column.role for column in self.columns if column.is_chosen and column.role}

    @property
    def was_answered(self) -> bool:
        """Whether the reading rests on anything that the user said, now or before."""
        return bool(self.sheet.answers.given or self.choices)

    def having(self, *roles: str | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def options_for(self, column: Column, likeliest: Sequence[str] = (IGNORE,)) -> list[Option]:
        return [column.as_option(role, role) for role in dict.fromkeys((*likeliest, *self.roles))]

    def ask(self, cause: str, *options: Option) -> None:
        """About the columns, or the whole sheet."""
        self.sheet.ask(self.header_line, cause, *options)

    def fault(self, cause: str) -> FileError:
        return self.sheet.fault(self.header_line, cause)

    def ask_about(self, column: Column, cause: str, likeliest: Sequence[str] = (IGNORE,)) -> None:
        """`cause` follows the column's name."""
        column.give(None)
        self.ask(f"the column {quoted(column.name)} {cause}", *self.options_for(column, likeliest))

    def read(self, *rows: Row) -> None:
        self._read.update(line for row in rows for line in range(row.line, row.line + row.more_lines + 1))

    def pass_over(self, row: Row, reason: str) -> None:
        """For a line that is plainly harmless. `reason` is such as `a title`."""
        self.read(row)
        self.passed_over[row.line] = reason

    def ask_about_line(self, row: Row, cause: str, *options: Option) -> None:
        """Leaving the line out is always among the options."""
        self.read(row)
        self.sheet.ask(row.line, cause, *options, skip_line(row.line))

    def question_line(self, row: Row, cause: str, *options: Option, label: str = "It is right as it stands") -> None:
        """For a line that was read, unless the user has said that it is right. `label` is for saying so."""
        if not self.sheet.answers.keeps(row.line):
            self.ask_about_line(row, cause, keep_line(row.line, label), *options)

    def close(self, rows: Iterable[Row], could_matter: Callable[[Row], bool]) -> None:
        """Ask about every column with no role, and each of `rows` that was not read and could matter. Then check."""
        for column in [] if self.sheet.doubts else self.having(None):
            self.ask_about(column, "was not understood")
        for row in rows:
            if row.line in self._read:
                continue
            if could_matter(row):
                self.ask_about_line(row, f"{quoted(row.text)} was not understood, and could matter")
            else:
                self.pass_over(row, "a title or a note")
        self.sheet.check()
