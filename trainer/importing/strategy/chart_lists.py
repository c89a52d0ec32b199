"""A chart written a cell to a line: a hand, an upcard and a play."""

import re

from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.importing.sheets import Row, Sheet, Table, find_columns
from trainer.importing.strategy.grids import Square, check_bare_totals
from trainer.importing.strategy.hands import HEADINGS, find_upcard, hand_and_upcard, is_bare_total, rejoined, rows_named
from trainer.importing.strategy.remarks import Remarks, Sections
from trainer.importing.strategy.roles import Layout, assign_roles, is_data
from trainer.importing.strategy.vocabulary import FIGURES
from trainer.importing.strategy.wording import find_section
from trainer.text.spellings import tidy

_HEADINGS = {**HEADINGS, "play": ("play", "action", "decision", "move", "strategy", "best play")}
_LAYOUT = Layout(
    _HEADINGS, [["hand"], ["dealer"], ["play"]], {"play": find_entry, "dealer": find_upcard}, {"type": find_section}
)


def find_chart_list(sheet: Sheet) -> Table | None:
    return sheet.table(_is_header)


def _is_header(row: Row) -> bool:
    return set(HEADINGS) <= set(find_columns(row.cells, _HEADINGS)) and len(row.filled) > 2


def has_counts(table: Table) -> bool:
    """Whether a column besides the hand and the upcard holds numbers, which would make it a list of indices."""
    known = find_columns(table.header.cells, _HEADINGS)
    rows = [row for row in table.rows if len(row.cells) == len(table.header.cells)]
    return any(
        not re.fullmatch(f"{FIGURES}|notes?|", tidy(heading))
        and any(re.fullmatch(r"[^a-z0-9]*[0-9]{1,3}(?:[.,][0-9]+)?[+-]?", tidy(row.cell(place))) for row in rows)
        for place, heading in enumerate(table.header.cells)
        if place not in (known["hand"], known["dealer"])
    )


def read_chart_list(remarks: Remarks, table: Table) -> list[Square]:
    sheet, sections, rows = remarks.sheet, Sections(remarks), []
    for row in remarks.less_headers(table, _is_header):
        with sheet.reading(row.line):
            if row.line > table.header.line and is_data(row, remarks):
                whole = rejoined(remarks.data(row), table, find_columns(table.header.cells, _HEADINGS)["hand"])
                rows.append((whole, sections.of_next_row()))
            else:
                sections.title(row)
    places = assign_roles(remarks, table.header, [row for row, _ in rows], _LAYOUT)
    squares, bare = [], []
    for row, title in rows:
        with sheet.reading(row.line):
            section = find_section(row.cell(places.get("type"))) or title
            hand, up = hand_and_upcard(row.cell(places["hand"]), row.cell(places["dealer"]))
            play = row.cell(places["play"])
            found = [Square(row.line, Cell(name, up), play, section) for name in rows_named(hand, section)]
            squares += found
            bare += found if not section and is_bare_total(hand) else []
    check_bare_totals(sheet, 1, bare)
    return squares
