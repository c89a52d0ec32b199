"""The user's own chart, read from a grid, or from a list with a hand, an upcard and a play on each line."""

import re
from collections.abc import Sequence
from itertools import groupby

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.plays import LETTERS, PLAY_BY_LETTER, Play
from trainer.blackjack.strategy.chart import CODES, PAIR_ROWS, PAIR_TOTALS, ROWS, UPCARDS, Cell, describe_row
from trainer.blackjack.strategy.entries import find_entry, parse_entry
from trainer.blackjack.strategy.solution import Solution
from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.sheets import Row, Sheet, Table, find_columns
from trainer.importing.strategy.grids import Square, check_bare_totals, find_grid, read_grid
from trainer.importing.strategy.hands import HEADINGS, find_upcard, hand_and_upcard, is_bare_total, rejoined, rows_named
from trainer.importing.strategy.remarks import Remarks, Sections
from trainer.importing.strategy.roles import Layout, assign_roles, is_data
from trainer.importing.strategy.vocabulary import CHART, FIGURES, SURRENDER
from trainer.importing.strategy.wording import Purpose, find_section
from trainer.text.spellings import tidy

_YES, _NO = ("y", "yes"), ("n", "no")
_BLANK = ("", "-")
_UNSPLIT = "N"  # A pair that plays as its total.
_HEADINGS = {**HEADINGS, "play": ("play", "action", "decision", "move", "strategy", "best play")}
_LAYOUT = Layout(
    _HEADINGS, [["hand"], ["dealer"], ["play"]], {"play": find_entry, "dealer": find_upcard}, {"type": find_section}
)


def read_chart(account: Account, solution: Solution, systems: Sequence[System]) -> dict[Cell, str]:
    """The cells that the sheet gives, as the rules let them be played."""
    sheet, remarks = account.sheet, Remarks(account, Purpose(CHART, systems, solution.rules))
    if grid := find_grid(sheet):
        squares = read_grid(remarks, grid)
    elif table := sheet.table(is_chart_header):
        squares = _read_list(remarks, table)
    else:
        raise sheet.fault(1, "no row of upcards was found; a chart has 2 to 10 and A across its top")
    remarks.close()  # First, since a block for other rules would be refused for giving its cells twice.
    squares = [each._replace(text=remarks.legend.get(find_entry(each.text) or "", each.text)) for each in squares]
    if not (codes := codes_of(sheet, squares, solution)):
        raise sheet.fault(squares[0].line if squares else 1, "the rows of this chart are empty")
    return codes


def codes_of(sheet: Sheet, squares: list[Square], solution: Solution) -> dict[Cell, str]:
    plays = _read_squares(sheet, [each for each in squares if each.section != SURRENDER], solution)
    surrenders = _read_squares(sheet, [each for each in squares if each.section == SURRENDER], solution)
    aces = [square for square in squares if square.cell.row == "PA"]
    # Nobody stands on aces, so a chart that seems to must be using S for split.
    if sum(tidy(square.text) == "s" for square in aces) > len(UPCARDS) // 2:
        raise sheet.fault(aces[0].line, "S could mean stand or split in this chart; write P for split")
    sheet.check()
    return _as_played(plays, surrenders, solution)


def _read_squares(sheet: Sheet, squares: list[Square], solution: Solution) -> dict[Cell, str]:
    entries: dict[Cell, tuple[str, int]] = {}
    for line, on_line in groupby(squares, lambda square: square.line):
        with sheet.reading(line):
            for square in on_line:
                cell = square.cell
                try:
                    entry = _entry(square, solution)
                except InputError as error:
                    raise InputError(f"{cell.describe()}: {error}") from None
                first, where = entries.setdefault(cell, (entry, line))
                if first != entry and where == line:
                    raise InputError(f"{cell.describe()} has two entries, but a chart plays 10, J, Q and K alike")
                if first != entry:
                    remedy = "if one of them is a soft hand or a pair, title its block Soft or Pairs"
                    raise InputError(f"{describe_row(cell.row)} is also on line {where}, with other plays; {remedy}")
    return {cell: entry for cell, (entry, _) in entries.items() if entry}


def _entry(square: Square, solution: Solution) -> str:
    """Returns "" for a cell that the sheet leaves out."""
    word, is_pair = tidy(square.text), square.cell.row in PAIR_ROWS
    if square.section == SURRENDER:
        return "R" if word in _YES else "N" if word in _NO + _BLANK else parse_entry(word)
    if word in _BLANK:
        return ""
    if word in (*_YES, *_NO, "y/n"):
        if not is_pair:
            raise InputError(f"{quoted(square.text)} answers only whether to split a pair, or to surrender")
        return "P" if word in _YES or (word == "y/n" and solution.rules.double_after_split) else _UNSPLIT
    entry = find_entry(word)
    if is_pair and entry in ("Ph", "Ps", "Pd"):
        return "P" if solution.rules.double_after_split else entry[1].upper()
    entry = parse_entry(square.text)
    if "p" in entry.lower() and not is_pair:
        raise InputError("it is not a pair, so it cannot be split; write a pair like 8,8")
    return entry


def _as_played(plays: dict[Cell, str], surrenders: dict[Cell, str], solution: Solution) -> dict[Cell, str]:
    """Each cell's full code. Totals come before pairs, since a pair that is not split plays as its total."""
    codes: dict[Cell, str] = {}
    unsurrendered: dict[Cell, str] = {}
    for cell in (Cell(row, up) for row in ROWS for up in UPCARDS):
        total = Cell(PAIR_TOTALS[cell.row], cell.up) if cell.row in PAIR_ROWS else cell
        entry, surrender = plays.get(cell), surrenders.get(cell)
        if entry is None and surrender is None:
            continue
        own = solution.chart.codes[cell]
        if entry == _UNSPLIT:
            entry = (codes if surrender is None else unsurrendered).get(total)
            entry = entry or (solution.chart.code(total.row, cell.up) if "p" in own.lower() else own)
        if entry is None:  # Only the block of surrenders has this row.
            entry = surrender if surrender and surrender not in ("R", "N") else own
            entry = entry[1].upper() if entry in CODES and entry.startswith("R") else entry
        code = unsurrendered[cell] = solution.chart.overridden({cell: entry}).codes[cell]
        if surrender and surrender.startswith("R"):
            code = f"R{code[-1].lower()}"
        # Less the plays that the rules do not offer: with no surrender, Rh is H.
        legal = solution.cell_values(cell)
        if cell.row == "H21":
            code = LETTERS[Play.STAND]
        if len(code) == 2 and PLAY_BY_LETTER[code[0]] not in legal:
            code = code[1].upper()
        codes[cell] = codes.get(total, own) if "p" in code.lower() and Play.SPLIT not in legal else code
    return codes


def is_chart_header(row: Row) -> bool:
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


def _read_list(remarks: Remarks, table: Table) -> list[Square]:
    sheet, sections, rows = remarks.sheet, Sections(remarks), []
    for row in remarks.less_headers(table, is_chart_header):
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
