"""Index lists as people keep them: a table with a header, a line for each play, or a grid like a chart's."""

import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from trainer.blackjack.counting.systems import COUNT_HEADINGS, System, find_system
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import HARD_ROWS, Cell
from trainer.blackjack.strategy.entries import find_entry
from trainer.blackjack.strategy.indices import MAX_INDICES, Index, IndexSet, parse_fit
from trainer.blackjack.strategy.solution import Solution
from trainer.blackjack.strategy.thresholds import THRESHOLD, Side, Threshold, parse_sided
from trainer.errors import InputError, quoted
from trainer.files.spellings import format_count, format_number, parse_number, tidy
from trainer.importing.sheets import SPACES, Row, Sheet, Table, find_columns
from trainer.importing.strategy.grids import (
    HARD,
    PAIRS,
    SOFT,
    SURRENDER,
    find_section,
    find_upcard,
    has_grid,
    parse_hand,
    read_grid,
)
from trainer.importing.strategy.index_plays import WrittenIndex, as_index, insurance_index

_HEADINGS = {
    "hand": ("hand", "player hand", "player's hand", "your hand", "player", "row", "cell", "situation", "total"),
    "up": ("dealer", "dealer upcard", "dealer's upcard", "dealer card", "dealer shows", "upcard", "up", "vs", "v"),
    "index": ("index", "index number", "indices", "indexes", "threshold", *COUNT_HEADINGS),
    "play": ("play", "action", "deviation", "decision", "index play"),
    "above": ("at or above", "above"),
    "below": ("below", "otherwise", "else"),
    "gain": ("gain",),
    "system": ("system",),
    "rules": ("rules",),
}
_INSURANCE = r"(?:take |buy )?(?:insurance|insure|ins)\b"
_AGAINST = r"\s*(?:against|versus|vs\.?|v\.?)\s*"
_CARD = "10|[2-9tjqkax]"
_TOTAL = r"(?:hard|soft|h|s)? ?[0-9]{1,2}"
_TWO_CARDS = rf"(?:pair of|pair|p) ?(?:{_CARD})'?s?|(?:{_CARD})'?s|(?:{_CARD}) ?[,-]? ?(?:{_CARD})"
_UPCARD = r"(?:dealer )?(?:an? )?(1[01]?|[2-9tjqkax])(?![0-9a-z])"
_FILLER = r"\b(?:true count|running count|count|tc|rc|index|at|a|an|of|is|if|when|on|down|otherwise|else|instead)\b"
_BULLET = r"^(?:[*•]|-\s|[0-9]{1,3}[.)]\s)\s*"
_FAB_4 = r"(?:the )?fab(?:ulous)? ?(?:4|four)(?: surrenders?)?"
# A line with any of these in it was meant as an index, so it is never passed over as a title.
_LIKE_AN_INDEX = rf"[+<>≤≥] ?[0-9]|\s-[0-9]|[0-9ta]{_AGAINST}[0-9tax]|^ins|^[0-9]+[\s,;|]+[0-9tax]+[\s,;|]"


class WrittenIndices(NamedTuple):
    """`notes` say how anything doubtful was taken. A sheet seldom names its system, and is then read for the game's."""

    indices: IndexSet
    notes: list[str]
    names_system: bool = True


def has_index_header(sheet: Sheet) -> bool:
    return sheet.table(_is_header) is not None


def read_index_sheet(sheet: Sheet, solution: Solution, system: System) -> WrittenIndices:
    """Where the sheet names only one play, the other is the best of the rest in this solution's chart."""
    reader = _ListReader(sheet, solution, system)
    table = sheet.table(_is_header)
    if table and table.separator != SPACES:
        reader.read_table(table)
    elif has_grid(sheet):
        reader.read_grid()
    else:
        reader.read_lines()
    sheet.check()
    return reader.result()


def _basics(rules: Rules) -> str:
    """The rules that indices depend on most. A list that is kept is then known not to fit a very different game."""
    unusual = [
        rules.token(field) for field in ("hole_card", "surrender") if rules.token(field) in ("ENHC", "ES", "ES10")
    ]
    return " ".join([rules.token("decks"), rules.token("hit_soft_17"), *unusual])


def _is_header(row: Row) -> bool:
    columns = find_columns(row, _HEADINGS)
    return "index" in columns and bool({"hand", "play"} & set(columns))


class _ListReader:
    def __init__(self, sheet: Sheet, solution: Solution, system: System) -> None:
        self._sheet, self._solution, self._system = sheet, solution, system
        self._plays: dict[tuple[Cell, frozenset[Play]], tuple[Index, int]] = {}
        self._insurance: Threshold | None = None
        self._section = ""
        self._named: dict[str, str] = {}  # The system and the rules, where the sheet has columns for them.
        self._notes: list[str] = []

    def result(self) -> WrittenIndices:
        if not (self._plays or self._insurance):
            raise self._sheet.fault(1, "no indices were found; write one to a line, such as 16 v 10: stand at 0")
        plays = [index for index, _ in self._plays.values()]
        has_gains = all(index.gain is not None for index in plays)
        indices = IndexSet.model_construct(
            name=Path(self._sheet.name).stem[:100] or "Your list",
            source=f"Your own list, {Path(self._sheet.name).name[:100]}.",
            system=self._named.get("system", self._system.id),
            rules=self._named.get("rules", _basics(self._solution.rules)),
            automatic=False,
            ranked=has_gains,
            insurance=self._insurance,
            plays=tuple(sorted(plays, key=lambda index: -(index.gain or 0)) if has_gains else plays),
        )
        return WrittenIndices(indices, self._notes, "system" in self._named)

    def read_table(self, table: Table) -> None:
        columns = self._sheet.columns(table.header, _HEADINGS)
        if "hand" not in columns:  # Such a list heads its hands "Play".
            columns["hand"] = columns.pop("play")
        with self._sheet.reading(table.header):
            self._system.check_count_heading(table.header.cell(columns["index"]))
        for row in table.titles[-1:]:
            self._take_title(row, noted=False)
        for row in table.rows:
            with self._sheet.reading(row):
                if len(list(filter(None, row.cells))) == 1 and not re.search(_LIKE_AN_INDEX, tidy(row.text)):
                    self._take_title(row)
                elif not _is_header(row):
                    self._read_row(_rejoined(row, table, columns["hand"]), columns)

    def _read_row(self, row: Row, columns: dict[str, int]) -> None:
        given = {name: tidy(row.cell(columns.get(name))) for name in _HEADINGS}
        # A column that is not known by its heading may still say "soft", or on which side of the index a play is.
        others = [tidy(text) for place, text in enumerate(row.cells) if place not in columns.values()]
        section = next(filter(None, (find_section(text) for text in others if len(text.split()) == 1)), self._section)
        side = next((text for text in others if re.fullmatch(THRESHOLD, f"{text} 0") and text not in "+-"), "")
        for name, parse in (("system", lambda text: find_system(text).id), ("rules", parse_fit)):
            if given[name] and self._named.setdefault(name, value := parse(given[name].lstrip("'"))) != value:
                raise InputError(f"this row is for {value}, but an earlier one is for {self._named[name]}")
        threshold, said = parse_sided(f"{side} {given['index']}".strip())
        if given["above"]:
            listed = WrittenIndex(threshold, Side.ABOVE, [given["above"], given["below"]], section)
        else:
            listed = WrittenIndex(threshold, said, [given["play"], given["below"]], section)
        if re.match(_INSURANCE, given["hand"]) or re.fullmatch(_INSURANCE, given["play"]):
            self._add(row, None, listed)
            return
        hand, *up = re.split(_AGAINST, with_rank_letters(given["hand"], plural="s"), maxsplit=1)
        gain = parse_number(given["gain"]) if re.fullmatch("[0-9]*[.,]?[0-9]+", given["gain"]) else None
        self._add(row, _cell(hand, up[0] if up else given["up"], section), listed, gain)

    def read_grid(self) -> None:
        """A number in a cell is its index. A play's letter or a blank is no index."""
        for square in read_grid(self._sheet).squares:
            word = tidy(square.text)
            if word not in ("", "-", "y", "n", "y/n") and not find_entry(word):
                with self._sheet.reading(row := Row(square.line, [])):
                    section = square.section or (HARD if square.cell.row in HARD_ROWS else "")
                    self._add(row, square.cell, WrittenIndex(*parse_sided(word), [], section))

    def read_lines(self) -> None:
        for row in self._sheet.lines():
            text = re.sub(_BULLET, "", with_rank_letters(row.text, plural="s").replace('"', ""))
            with self._sheet.reading(row):
                text = text.partition("#")[0].strip(" \t,;|.")
                if found := re.match(rf"{_INSURANCE}(?:(?:{_AGAINST}|[\s,;|]+){_UPCARD}(?<=a))?", text):
                    self._add(row, None, self._listed(text[found.end() :]))
                elif readings := list(_readings(text, self._section)):
                    self._add(row, *self._only_reading(readings))
                elif re.search(_LIKE_AN_INDEX, text) or (self._plays and self._is_no_title(text)):
                    raise InputError(f"{quoted(row.text)} is not an index; write it like 16 v 10: stand at 0")
                else:
                    self._take_title(row)

    @staticmethod
    def _is_no_title(text: str) -> bool:
        return bool(re.search("[0-9]", re.sub(f"{_FAB_4}|illustrious 18|i18|[hs]17", "", text)))

    def _only_reading(self, readings: list[tuple[str, str, str]]) -> tuple[Cell, WrittenIndex]:
        """`10,10,5,5` is a pair against 5, and `10,10,4` a hard 10 against a ten: only one way leaves one index."""
        for hand, up, rest in readings[:-1]:
            with suppress(InputError):
                return _cell(hand, up, self._section), self._listed(rest)
        hand, up, rest = readings[-1]
        return _cell(hand, up, self._section), self._listed(rest)

    def _listed(self, rest: str) -> WrittenIndex:
        """What follows the hand on a line: one index, and the plays named."""
        if re.match(r"-[0-9]", rest) or re.search(r"(?<![0-9])-\s+[1-9]", rest):
            raise InputError("the dash could be a minus sign or only a dash; write the index like +1 or -1")
        by_running = re.search(r"\b(?:rc|running count)\b", rest)
        text = re.sub(r"\b(?:true count|running count|count|tc|rc)\b", " ", rest)
        found = list(re.finditer(THRESHOLD, text))
        if len(found) != 1:
            raise InputError(f"this line needs one index after its hand and upcard, and has {len(found) or 'none'}")
        threshold, side = parse_sided(found[0][0])
        if by_running and self._system.is_balanced and found[0]["number"].strip("+-") == "0":
            threshold = Threshold(0, threshold.sign or ("+" if threshold.count else "-"))
        else:
            self._system.check_count_heading(rest)
        words = re.sub(_FILLER, " ", f"{text[: found[0].start()]} {text[found[0].end() :]}")
        return WrittenIndex(threshold, side, re.findall(r"[^\s,;:|=@().>→-]+", words), self._section)

    def _take_title(self, row: Row, *, noted: bool = True) -> None:
        title = tidy(row.text).strip("#*:,;| ")
        self._section = SURRENDER if re.fullmatch(_FAB_4, title) else find_section(title)
        if noted and not self._section:
            self._notes.append(f"Line {row.line} was passed over: {quoted(row.text)}.")

    def _add(self, row: Row, cell: Cell | None, listed: WrittenIndex, gain: Fraction | None = None) -> None:
        if (written := listed.threshold.written) is not None:
            self._notes.append(
                f"Line {row.line}: counts are whole, so {format_number(written)} is first met at "
                f"{format_count(listed.threshold.count)}."
            )
        if cell is None:
            insurance = insurance_index(listed)
            if self._insurance not in (None, insurance):
                raise InputError("insurance is given two indices; keep the one for your game")
            self._insurance = insurance
            return
        index = as_index(cell, listed, self._solution).model_copy(update={"gain": gain})
        first, line = self._plays.setdefault(index.choice, (index, row.line))
        if (first.index, first.plays) != (index.index, index.plays):
            raise InputError(f"{cell.describe()} also has an index on line {line}; name the play that each is for")
        if len(self._plays) > MAX_INDICES:
            raise InputError(f"more than the limit of {MAX_INDICES:,} indices")


def _rejoined(row: Row, table: Table, hand: int) -> Row:
    """Without quotes, the comma in 10,10 parts two cells. Any other cell too many would shift the columns."""
    extra = len(row.cells) - len(table.header.cells)
    two = f"{row.cell(hand)},{row.cell(hand + 1)}"
    if extra == 1 and table.separator == "," and re.fullmatch(rf"({_CARD}),\1.*|a,(?:{_CARD}).*", tidy(two)):
        if not row.cells[-1] and row.cell(hand) == "10":
            raise InputError('this could be a pair of tens or a hard 10; put quotes around a pair, as in "10,10"')
        return Row(row.line, [*row.cells[:hand], two, *row.cells[hand + 2 :]])
    if any(row.cells[len(table.header.cells) :]):
        raise InputError("this row has more cells than the header; put quotes around a cell with a comma in it")
    return row


def _readings(text: str, section: str) -> Iterator[tuple[str, str, str]]:
    """Each way to take a line as a hand, an upcard and the rest. A play may come first, as in `stand 16 v 10`."""
    first, _, after = text.partition(" ")
    play, text = (
        (first, re.sub("^(?:down )?(?:on )?", "", after)) if len(first) > 2 and find_entry(first) else ("", text)
    )
    lone = "|[ta]" if section == PAIRS else ""
    if found := re.fullmatch(rf"({_TWO_CARDS}|{_TOTAL}{lone})[,;\t]?{_AGAINST}{_UPCARD}(.*)", text):
        yield found[1], found[2], f"{found[3]} {play}"
        return
    for hand in (_TWO_CARDS, _TOTAL + lone):
        if found := re.fullmatch(rf"({hand})\s*[,;|\s]\s*{_UPCARD}([,;|:\s].*)", text):
            yield found[1], found[2], f"{found[3]} {play}"


def _cell(hand: str, up: str, section: str) -> Cell:
    word = "".join(hand.split()).removesuffix(".0")
    if not (upcard := find_upcard(re.sub("^an? (?=.)", "", up.strip()))):
        raise InputError(f"{quoted(up)} is not an upcard" if up else "this row has no upcard; write it like 16 v 10")
    if section == PAIRS and (rank := find_upcard(word)):
        return Cell(f"P{rank}", upcard)
    if section == SOFT and word.isdigit() and int(word) > 12:
        word = f"s{word}"
    return Cell(parse_hand(word), upcard)
