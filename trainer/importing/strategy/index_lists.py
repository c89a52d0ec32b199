"""Index lists as people keep them: a table with a header, a line for each play, or a grid like a chart's."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from trainer.blackjack.counting.systems import COUNT_HEADINGS, System
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.blackjack.strategy.indices import MAX_INDICES, Index, IndexSet, parse_fit
from trainer.blackjack.strategy.solution import Solution
from trainer.blackjack.strategy.thresholds import THRESHOLD, Side, Threshold, parse_sided
from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import skip_line
from trainer.importing.sheets import Row, Sheet, Table, find_columns
from trainer.importing.strategy import index_plays
from trainer.importing.strategy.charts import codes_of
from trainer.importing.strategy.grids import Square, check_bare_totals, find_grid, read_grid
from trainer.importing.strategy.hands import AGAINST, HEADINGS, is_bare_total, rejoined
from trainer.importing.strategy.index_plays import INSURANCE, WrittenIndex, cell_of, read_line
from trainer.importing.strategy.remarks import Remarks, Sections, unmarked
from trainer.importing.strategy.roles import Layout, assign_roles, find_table, is_data
from trainer.importing.strategy.vocabulary import HARD, INDICES, PAIRS, SOFT
from trainer.importing.strategy.wording import Purpose, find_section, read_title
from trainer.text.spellings import fold, format_count, format_number, parse_name, parse_number, tidy

_HEADINGS = {
    **HEADINGS,
    "index": ("index", "index number", "indices", "indexes", "threshold", *COUNT_HEADINGS),
    "play": ("play", "action", "deviation", "decision", "index play"),
    "above": ("at or above", "above"),
    "below": ("below", "otherwise", "else"),
    "gain": ("gain",),
    "system": ("system",),
    "rules": ("rules",),
}
_LAYOUT = Layout(
    _HEADINGS,
    needed=[["hand"], ["index"]],
    could_be={"index": lambda text: re.fullmatch(THRESHOLD, tidy(text))},
    by_values={"type": find_section, "side": lambda text: text not in "+-" and re.fullmatch(THRESHOLD, f"{text} 0")},
)
_OUT_OF_ORDER = r"\W*(?:dealer|upcard|up|index)\b.{0,20}\b(?:hand|player)\b"
# A line with any of these in it was meant as an index, so it is mended rather than left out.
_LIKE_AN_INDEX = rf"^\W*(?:ins|\w{{1,5}}{AGAINST}[0-9tax]|[0-9]+[\s,;|]+[0-9tax]+[\s,;|])"


class WrittenIndices(NamedTuple):
    """`notes` say how anything doubtful was taken. A sheet seldom names its system, and is then read for the game's."""

    indices: IndexSet
    notes: list[str]
    names_system: bool


class _Entry(NamedTuple):
    """Insurance has no cell."""

    line: int
    cell: Cell | None
    listed: WrittenIndex
    gain: Fraction | None = None


def read_index_sheet(account: Account, solution: Solution, system: System, systems: Sequence[System]) -> WrittenIndices:
    """Where the sheet names only one play, the other is the best of the rest in this solution's chart."""

    def could_be_header(row: Row) -> bool:
        return "hand" in find_columns(row.cells, _HEADINGS) and len(row.filled) > 1

    reader = _ListReader(Remarks(account, Purpose(INDICES, systems, solution.rules, system)), solution, system)
    if grid := find_grid(account.sheet):
        reader.read_grid(grid)
    elif table := find_table(account.sheet, is_index_header, could_be_header):
        reader.read_table(table)
    else:
        reader.read_lines()
    return reader.result()


def is_index_header(row: Row) -> bool:
    columns = find_columns(row.cells, _HEADINGS)
    return "index" in columns and bool({"hand", "play"} & set(columns))


class _ListReader:
    def __init__(self, remarks: Remarks, solution: Solution, system: System) -> None:
        self._remarks, self._sheet, self._solution, self._system = remarks, remarks.sheet, solution, system
        self._sections = Sections(remarks)
        self._entries: list[_Entry] = []
        self._bare: list[Square] = []
        self._plays: dict[tuple[Cell, frozenset[Play]], tuple[Index, int]] = {}
        self._insurance: Threshold | None = None
        self._named: dict[str, str] = {}  # The system and the rules, where the sheet has columns for them.
        self._notes: list[str] = []

    def result(self) -> WrittenIndices:
        if not (self._entries or self._sheet.problems):
            raise self._sheet.fault(1, "no indices were found; write one to a line, such as 16 v 10: stand at 0")
        check_bare_totals(self._sheet, 1, self._bare)
        self._remarks.close()  # First, since a block for other rules would be refused for giving its cells twice.
        for entry in self._entries:
            with self._sheet.reading(entry.line):
                self._add(entry)
        self._sheet.check()
        plays = [index for index, _ in self._plays.values()]
        has_gains = all(index.gain is not None for index in plays)
        # The rules that indices depend on most. A list that is kept is then known not to fit a very different game.
        decks, soft_17, *others = map(self._solution.rules.token, ("decks", "hit_soft_17", "hole_card", "surrender"))
        basics = [decks, soft_17, *(token for token in others if token in ("ENHC", "ES", "ES10"))]
        indices = IndexSet.model_construct(
            name=Path(self._sheet.name).stem[:100] or "Your list",
            source=f"Your own list, {Path(self._sheet.name).name[:100]}.",
            system=self._named.get("system", self._system.id),
            rules=self._named.get("rules", " ".join(basics)),
            automatic=False,
            ranked=has_gains,
            insurance=self._insurance,
            plays=tuple(sorted(plays, key=lambda index: -(index.gain or 0)) if has_gains else plays),
        )
        return WrittenIndices(indices, self._notes, "system" in self._named)

    def read_table(self, table: Table) -> None:
        layout, rows = _LAYOUT, []
        if "hand" not in find_columns(table.header.cells, _HEADINGS):  # Such a list heads its hands "Play".
            layout = layout._replace(headings={**_HEADINGS, "hand": _HEADINGS["play"], "play": ()})
        known = find_columns(table.header.cells, layout.headings)
        for row in self._remarks.less_headers(table, is_index_header):
            with self._sheet.reading(row.line):
                if row.line > table.header.line and self._is_table_row(row, known.get("index")):
                    whole = rejoined(self._remarks.data(row), table, known.get("hand"))
                    rows.append((whole, self._sections.of_next_row()))
                else:
                    self._read_line(row)
        places = assign_roles(self._remarks, table.header, [row for row, _ in rows], layout)
        with self._sheet.reading(table.header.line):
            self._system.check_count_heading(table.header.cell(places["index"]))
        for row, section in rows:
            with self._sheet.reading(row.line):
                self._read_row(row, places, section)
        self._entries.sort(key=lambda entry: entry.line)

    def _is_table_row(self, row: Row, index: int | None) -> bool:
        """Insurance is often added as a line of its own, with its index in no particular column."""
        is_apart = re.match(INSURANCE, tidy(row.text)) and index is not None and not row.cell(index)
        return not is_apart and is_data(row, self._remarks)

    def _read_row(self, row: Row, places: dict[str, int], section: str) -> None:
        given = {name: tidy(row.cell(places.get(name))) for name in (*_HEADINGS, *_LAYOUT.by_values)}
        section = find_section(given["type"]) or section
        for name, parse in (("system", self._system_id), ("rules", parse_fit)):
            if given[name] and self._named.setdefault(name, value := parse(given[name].lstrip("'"))) != value:
                raise InputError(f"this row is for {value}, but an earlier one is for {self._named[name]}")
        threshold, said = parse_sided(f"{given['side']} {given['index']}".strip())
        if given["above"]:
            listed = WrittenIndex(threshold, Side.ABOVE, [given["above"], given["below"]], section)
        elif given["below"] and not given["play"]:
            if said is Side.BELOW:
                raise InputError("this row names only the play below its index; name the other too")
            listed = WrittenIndex(threshold, Side.BELOW, [given["below"]], section)
        else:
            listed = WrittenIndex(threshold, said, [given["play"], given["below"]], section)
        if given["above"] and (said is Side.BELOW or given["play"] not in ("", given["above"])):
            cause = "the index or the play disagrees with the play at or above"
            self._remarks.doubt(row.line, cause, "At or above is right")
        if re.match(INSURANCE, given["hand"]) or re.fullmatch(INSURANCE, given["play"]):
            when = re.sub(INSURANCE, "", f"{given['hand']} {given['dealer']}")
            self._remarks.aside(row, re.sub(r"\b(?:any|all|ace|11?|n/a)\b", "", when).strip())
            self._entries.append(_Entry(row.line, None, listed))
            return
        if re.search("[a-z]{2}", given["gain"]):
            self._remarks.aside(row, row.cell(places["gain"]))
        gain = parse_number(given["gain"]) if re.fullmatch("[0-9]*[.,]?[0-9]+", given["gain"]) else None
        self._keep(given["hand"], _Entry(row.line, cell_of(given["hand"], given["dealer"], section), listed, gain))

    def _system_id(self, name: str) -> str:
        systems = self._remarks.purpose.systems
        named = [each.id for each in systems if fold(each.name) == fold(name)]
        ids = [each.id for each in systems]
        return named[0] if named and fold(name) not in map(fold, ids) else parse_name(name, ids, "counting system")

    def read_grid(self, grid: Table) -> None:
        """A number in a cell is its index. A blank is none, and neither is the letter of the chart's own play."""

        def take_insurance(row: Row) -> bool:
            """Any other index outside a grid is asked about, since the grid's titles may or may not be meant for it."""
            return bool(re.search(INSURANCE, tidy(row.text))) and self._take_line(row)

        for square in read_grid(self._remarks, grid, take_insurance):
            line, cell, text, section = square
            word, best, code = tidy(text), self._solution.chart.codes.get(cell), None
            if word in ("y", "n", "y/n") or find_entry(word):
                with suppress(InputError):
                    code = codes_of(Sheet(text), [square], self._solution).get(cell)
                if code != best:
                    cause = f"{cell.describe()} is {quoted(text)} here, but {best} in your chart"
                    self._remarks.doubt(line, cause, "Take only the indices from this line")
            elif word not in ("", "-"):
                with self._sheet.reading(line):
                    listed = WrittenIndex(*parse_sided(word), [], section or (HARD if cell.row in HARD_ROWS else ""))
                    self._entries.append(_Entry(line, cell, listed))

    def read_lines(self) -> None:
        for row in self._sheet.lines():
            with self._sheet.reading(row.line):
                if re.match(_OUT_OF_ORDER, tidy(row.text)):
                    raise InputError("a line is read as the hand and then the upcard; for another order, use CSV")
                self._read_line(row)

    def _read_line(self, row: Row) -> None:
        if self._take_line(row):
            return
        text = tidy(row.text)
        is_meant = re.search(_LIKE_AN_INDEX, text) and re.search("[0-9]", text) and not text.startswith(("#", "*"))
        if is_meant and read_title(row.text, self._remarks.purpose).cause:
            self._remarks.account.read(row)
            read_line(row.text.partition("#")[0], "", self._system)  # It raises the exact fault, if it has one.
            raise InputError(f"{quoted(row.text)} is not an index; write it like 16 v 10: stand at 0")
        self._sections.title(row)

    def _take_line(self, row: Row) -> bool:
        """Read a line of text if it is an index."""
        text, _, comment = unmarked(row.text).partition("#")
        try:
            found = read_line(text, self._sections.current, self._system)
        except InputError:
            return False
        if not found:
            return False
        self._remarks.data(row._replace(cells=[row.text]), is_in_a_section=found[1] is not None)
        self._remarks.aside(row, comment.strip())
        hand, cell, listed = read_line(text, self._sections.of_next_row(), self._system) or found
        self._keep(hand, _Entry(row.line, cell, listed))
        return True

    def _keep(self, hand: str, entry: _Entry) -> None:
        self._entries.append(entry)
        section = entry.listed.section
        if not (entry.cell and is_bare_total(hand)):
            return
        if not section:
            self._bare.append(Square(entry.line, entry.cell, str(entry.listed.threshold), ""))
        elif entry.cell.row not in {SOFT: SOFT_ROWS, PAIRS: PAIR_ROWS}.get(section, HARD_ROWS):
            cause = f"{quoted(hand)} is under the title {section}, but can only be read as a hard total"
            self._remarks.doubt(entry.line, cause, "It is a hard total", [skip_line(entry.line)])

    def _add(self, entry: _Entry) -> None:
        line, cell, listed, gain = entry
        if (written := listed.threshold.written) is not None:
            met = format_count(listed.threshold.count)
            self._notes.append(f"Line {line}: counts are whole, so {format_number(written)} is first met at {met}.")
        if cell is None:
            insurance = index_plays.insurance_index(listed)
            if self._insurance not in (None, insurance):
                raise InputError("insurance is given two indices; keep the one for your game")
            self._insurance = insurance
            return
        index = index_plays.as_index(cell, listed, self._solution).model_copy(update={"gain": gain})
        first, where = self._plays.setdefault(index.choice, (index, line))
        if (first.index, first.plays) != (index.index, index.plays):
            raise InputError(f"{cell.describe()} also has an index on line {where}; name the play that each is for")
        if len(self._plays) > MAX_INDICES:
            raise InputError(f"more than the limit of {MAX_INDICES:,} indices")
