"""Reading the visits in a sheet: all of them or, with a fault or a doubt, none."""

from datetime import date
from typing import NamedTuple

from trainer.errors import FileError, InputError
from trainer.importing.account import Account
from trainer.importing.sheets import Limits, Row, Sheet, Table
from trainer.importing.visits import headings as h
from trainer.importing.visits import leftovers, lines, suspicions, totals
from trainer.importing.visits.columns import ask_for_what_is_missing, give_roles
from trainer.importing.visits.rows import Read, RowReader
from trainer.importing.visits.times import is_date
from trainer.importing.visits.visit import checked_visit
from trainer.importing.visits.writing import Writing, read_writing
from trainer.text.spellings import fold

# Room for an export of 50,000 visits, each with the longest note.
LIMITS = Limits(bytes=64 * 1024 * 1024, lines=200_000, line_length=4000)

_MOST_COLUMNS = 100
_NEEDED = "a date; hours, or start and end times; and a result, or a buy-in and a cash-out"


class SheetOfVisits(NamedTuple):
    """A visit's `game` is as its row names it, unless its line is among the `exported`, which have an expectation."""

    read: list[Read]
    exported: set[int]
    writing: Writing


def read_visits(account: Account, today: date) -> SheetOfVisits:
    sheet = account.sheet
    table = _find_table(sheet)
    rows, others = _part_rows(account, table)
    give_roles(account)
    ask_for_what_is_missing(account)
    sheet.check()
    titled = next(filter(None, (lines.currency_in(row.text) for row in table.titles)), "")
    reader = RowReader(account, read_writing(account, rows, table.separator, titled))
    sheet.check()
    read: list[Read] = []
    try:
        for row in rows:
            with sheet.reading(row.line):
                read.append(Read(row, checked_visit(reader.visit(row), today)))
        sheet.check()
    except FileError:
        # What seems to be missing or at odds may be in a column that is not known, so that is asked about first.
        leftovers.judge_leftovers(account, [])
        sheet.check()
        raise
    exported = {row.line for row in rows if reader.is_exported(row)}
    suspicions.question_guesses(account, read)
    sheet.check()
    leftovers.judge_leftovers(account, read)
    sheet.check()
    totals.check_totals(reader, read, others)
    if written_by_hand := [each for each in read if each.row.line not in exported]:
        if table.separator == ",":
            suspicions.question_split_amounts(account, rows)
        totals.question_hidden_totals(account, read)
        for question in (suspicions.question_signs, suspicions.question_notes, suspicions.question_lengths):
            question(account, written_by_hand)
    may_head_losses = leftovers.is_only_an_amount(account) and not leftovers.shows_losses(account, read)

    def could_matter(row: Row) -> bool:
        # A line above some of the visits may say anything of them, in any language.
        is_above_a_visit = bool(read) and row.line < read[-1].row.line
        heads_a_block = is_above_a_visit and (may_head_losses or table.header.line < row.line)
        is_a_second_header = row.line > table.header.line and len(row.filled) > 2
        names_a_currency = lines.currency_in(row.text) not in ("", titled)
        is_unknown = heads_a_block and not lines.names_a_period(row)
        return is_unknown or is_a_second_header or names_a_currency or lines.could_matter(row)

    account.close([*table.titles, *others], could_matter)
    return SheetOfVisits(read, exported, reader.writing)


def _is_header(row: Row) -> bool:
    roles = {h.read_heading(cell).role for cell in row.cells[:_MOST_COLUMNS]}
    has_figures = roles & {h.HOURS, h.MINUTES, h.END, *h.MONEY}
    return bool(roles & {h.DATE, h.START} and has_figures) and not any(map(is_date, row.cells))


def _find_table(sheet: Sheet) -> Table:
    """Where no heading is known, the header is the line above the first dated row, and the user gives the roles."""
    if table := sheet.table(_is_header):
        return table
    table = sheet.table(lambda row: len(row.filled) > 2 and any(map(is_date, row.cells)))
    if not table:
        raise sheet.fault(1, f"no visits were found. A sheet needs {_NEEDED}")
    titles, first = table.titles, table.header
    header = titles.pop() if titles and len(titles[-1].filled) > 2 else Row(first.line, [""] * len(first.cells))
    return Table(titles, header, [first, *table.rows], table.separator)


def _part_rows(account: Account, table: Table) -> tuple[list[Row], list[Row]]:
    """The rows that are visits, and the others. The columns are opened on the first."""
    sheet, header = account.sheet, table.header
    if any(len(row.cells) > _MOST_COLUMNS and any(row.cells[_MOST_COLUMNS:]) for row in (header, *table.rows)):
        raise sheet.fault(header.line, f"this has more than the limit of {_MOST_COLUMNS} columns")
    headings = [h.read_heading(cell).role for cell in header.cells]
    dated = [place for place, role in enumerate(headings) if role in (h.DATE, h.START)]
    notes = [place for place, role in enumerate(headings) if role == h.NOTE]
    if len(dated) > 1 and fold(header.cell(dated[0])) in (fold(header.cell(place)) for place in dated[1:]):
        raise sheet.fault(header.line, "these seem to be two tables side by side; import each by itself")

    def filled(row: Row) -> dict[int, str]:
        return {place: fold(cell) for place, cell in enumerate(row.cells) if cell}

    sd = header.cells.index(h.SD) if h.SD in header.cells else None
    rows, others = [], []
    for row in table.rows:
        is_dated = any(char.isdigit() for place in dated for char in row.cell(place)) or any(map(is_date, row.cells))
        is_total = not row.cell(sd) and lines.is_labelled_total(row, notes)
        if filled(row) == filled(header):
            account.pass_over(row, "the header again")
        elif is_dated and len(row.filled) > 1 and (not is_total or sheet.answers.keeps_by_number(row.line)):
            rows.append(row._replace(cells=row.cells[:_MOST_COLUMNS]))
        elif _is_header(row):
            raise sheet.fault(row.line, "this is a second header, with other columns; import each table by itself")
        else:
            others.append(row)
    account.open_columns(header._replace(cells=header.cells[:_MOST_COLUMNS]), rows, h.ROLES)
    account.read(*rows)
    beyond = [column for column in account.columns if column.place >= len(header.cells) and not column.is_chosen]
    for row in rows:
        with sheet.reading(row.line):
            if table.separator in ", " and any(row.cell(column.place) for column in beyond):
                raise InputError("this row has more cells than the header; put quotes around any that holds a comma")
    sheet.check()
    return rows, others
