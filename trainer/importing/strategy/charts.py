"""The user's own chart, read from a sheet."""

from collections.abc import Mapping, Sequence

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.plays import LETTERS, PLAY_BY_LETTER, Play
from trainer.blackjack.strategy.chart import CODES, PAIR_ROWS, PAIR_TOTALS, ROWS, UPCARDS, Cell, describe_row
from trainer.blackjack.strategy.entries import find_entry, parse_entry
from trainer.blackjack.strategy.solution import Solution
from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.chart_lists import find_chart_list, read_chart_list
from trainer.importing.strategy.grids import Square, has_grid, read_grid
from trainer.importing.strategy.remarks import Remarks
from trainer.importing.strategy.vocabulary import CHART
from trainer.importing.strategy.wording import SURRENDER, Purpose
from trainer.text.spellings import tidy

_YES, _NO = ("y", "yes"), ("n", "no")
_BLANK = ("", "-")
_UNSPLIT = "N"  # A pair that plays as its total.


def read_chart(account: Account, solution: Solution, systems: Sequence[System]) -> dict[Cell, str]:
    """The cells that the sheet gives, as the rules let them be played."""
    sheet, remarks = account.sheet, Remarks(account, Purpose(CHART, systems, solution.rules))
    table = None if has_grid(sheet) else find_chart_list(sheet)
    squares = read_chart_list(remarks, table) if table else read_grid(remarks)
    remarks.close()  # First, since a block for other rules would be refused for giving its cells twice.
    codes = codes_of(remarks, squares, solution)
    if not codes:
        raise sheet.fault(squares[0].line if squares else 1, "the rows of this chart are empty")
    return codes


def codes_of(remarks: Remarks, squares: list[Square], solution: Solution) -> dict[Cell, str]:
    sheet, legend = remarks.sheet, remarks.legend
    squares = [each._replace(text=legend.get(find_entry(each.text) or "", each.text)) for each in squares]
    plays = _read_squares(sheet, [each for each in squares if each.section != SURRENDER], solution)
    surrenders = _read_squares(sheet, [each for each in squares if each.section == SURRENDER], solution)
    _check_s_is_stand(sheet, squares)
    sheet.check()
    return _as_played(plays, surrenders, solution)


def _read_squares(sheet: Sheet, squares: list[Square], solution: Solution) -> dict[Cell, str]:
    entries: dict[Cell, tuple[str, Square]] = {}
    faulty_line = 0
    for square in squares:
        if square.line == faulty_line:
            continue
        with sheet.reading(square.line):
            faulty_line = square.line
            try:
                entry = _entry(square, solution)
            except InputError as error:
                raise InputError(f"{square.cell.describe()}: {error}") from None
            first, where = entries.setdefault(square.cell, (entry, square))
            if first != entry:
                raise InputError(_why_twice(where, square))
            faulty_line = 0
    return {cell: entry for cell, (entry, _) in entries.items() if entry}


def _why_twice(first: Square, second: Square) -> str:
    if first.line == second.line:
        return f"{second.cell.describe()} has two entries, but a chart plays 10, J, Q and K alike"
    return (
        f"{describe_row(second.cell.row)} is also on line {first.line}, with other plays; "
        "if one of them is a soft hand or a pair, title its block Soft or Pairs"
    )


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


def _check_s_is_stand(sheet: Sheet, squares: list[Square]) -> None:
    """Nobody stands on aces, so a chart that seems to must be using S for split."""
    aces = [square for square in squares if square.cell.row == "PA"]
    if sum(tidy(square.text) == "s" for square in aces) > len(UPCARDS) // 2:
        raise sheet.fault(aces[0].line, "S could mean stand or split in this chart; write P for split")


def _as_played(plays: dict[Cell, str], surrenders: dict[Cell, str], solution: Solution) -> dict[Cell, str]:
    """Each cell's full code. Totals come before pairs, since a pair that is not split plays as its total."""
    codes: dict[Cell, str] = {}
    unsurrendered: dict[Cell, str] = {}
    for cell in (Cell(row, up) for row in ROWS for up in UPCARDS):
        total = Cell(PAIR_TOTALS[cell.row], cell.up) if cell.row in PAIR_ROWS else cell
        entry, surrender = plays.get(cell), surrenders.get(cell)
        if entry is None and surrender is None:
            continue
        if entry == _UNSPLIT:
            entry = codes.get(total, _unsplit(cell, solution)) if surrender is None else unsurrendered.get(total)
            entry = entry or _unsplit(cell, solution)
        if entry is None:  # Only the block of surrenders has this row.
            entry = surrender if surrender not in ("R", "N", None) else solution.chart.codes[cell]
            entry = _without_surrender(entry or "")
        code = unsurrendered[cell] = solution.chart.overridden({cell: entry}).codes[cell]
        if surrender and surrender.startswith("R"):
            code = f"R{code[-1].lower()}"
        codes[cell] = _playable(code, cell, total, codes, solution)
    return codes


def _unsplit(cell: Cell, solution: Solution) -> str:
    own = solution.chart.codes[cell]
    return solution.chart.code(PAIR_TOTALS[cell.row], cell.up) if "p" in own.lower() else own


def _without_surrender(code: str) -> str:
    return code[1].upper() if code in CODES and code.startswith("R") else code


def _playable(code: str, cell: Cell, total: Cell, codes: Mapping[Cell, str], solution: Solution) -> str:
    """A code less the plays that the rules do not offer: with no surrender, Rh is H."""
    legal = solution.cell_values(cell)
    if cell.row == "H21":
        return LETTERS[Play.STAND]
    if len(code) == 2 and PLAY_BY_LETTER[code[0]] not in legal:
        code = code[1].upper()
    if "p" in code.lower() and Play.SPLIT not in legal:
        return codes.get(total, solution.chart.codes[cell])
    return code
