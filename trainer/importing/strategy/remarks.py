"""All that a sheet holds besides its plays, indices or bets: titles, notes, and marks on cells."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

from trainer.errors import InputError, quoted
from trainer.importing.account import Account
from trainer.importing.doubts import SKIP_LINE, Option, keep_line, skip_line
from trainer.importing.sheets import Row, Table
from trainer.importing.strategy.vocabulary import HARD, PAIRS, SOFT, SURRENDER, TITLE_NOUN
from trainer.importing.strategy.wording import Purpose, legend_of, names_a_game, read_title, why_it_matters
from trainer.text.spellings import parse_name, tidy

BLOCK = "block"  # The flag that says what the untitled rows under a line are.
BLOCKS = {HARD: "Hard totals", SOFT: "Soft totals", PAIRS: "Pairs", SURRENDER: "Surrenders"}
# Raised figures must be found before the text is tidied, which would turn the index 4¹ into 41.
_MARK = r"[¹²³⁰⁴-⁹ᵃ-ᶻ①-⑨†‡§^]+|\[[0-9a-z]\]|\([a-z]\)$|(?<![0-9 ])\*+|(?<=[0-9 ])\*+(?! ?[$€£]?[0-9])"
_MOST_CAUSES_ON_A_LINE, _MOST_LINES_IN_DOUBT = 3, 50


def _unstyled(text: str) -> str:
    """Less the stars of bold type or a bullet."""
    return re.sub(r"\*\*([^*]+)\*\*|^\* (?=\w)", r"\1", text)


def unmarked(text: str) -> str:
    return re.sub(_MARK, "", _unstyled(text)).strip()


class Remarks:
    """A reader hands over each row as `data` or as a `title`, and any cell that it has no use for as an `aside`.

    Doubts wait for `close`, since only then is it known which rows stand under a title.
    """

    def __init__(self, account: Account, purpose: Purpose) -> None:
        self.account, self.sheet, self.purpose = account, account.sheet, purpose
        self.legend: dict[str, str] = {}
        self._doubts: dict[int, tuple[list[str], list[Option]]] = {}
        self._why_it_matters = cache(partial(why_it_matters, purpose=purpose))  # A column may repeat one note.
        self._data: list[int] = []
        self._game_titles: list[int] = []
        self._caption: Row | None = None  # A section's title that no row has followed yet.

    def data(self, row: Row, *, is_in_a_section: bool = True) -> Row:
        """The row less any marks, each of which may point to a footnote."""
        self.account.read(row)
        self._data.append(row.line)
        if is_in_a_section:
            self._caption = None
        if marked := next((text for text in row.cells if re.search(_MARK, _unstyled(text))), ""):
            cause = f"{quoted(marked)} has a mark, which may stand for an exception"
            self.doubt(row.line, cause, "Read it without the mark")
        return row._replace(cells=list(map(unmarked, row.cells)))

    def title(self, row: Row) -> str:
        """Account for a line that holds no data, and give the section that it names."""
        if len(self._doubts) > _MOST_LINES_IN_DOUBT:  # Judging is slow, and the sheet is refused already.
            self.account.read(row)
            return ""
        section, cause = read_title(row.text, self.purpose)
        self.legend |= legend_of(row.text)
        if names_a_game(row.text, self.purpose):
            self._game_titles.append(row.line)
        if section:
            self.account.read(row)
            self._caption = row if section != HARD and not cause else None
        else:
            self.account.pass_over(row, "as you chose" if cause else "a title or a note")
        if cause and not self.sheet.answers.keeps(row.line):
            as_title = [keep_line(row.line, f"It is only a title: {BLOCKS[section]}")] if section else []
            left_out = skip_line(row.line)._replace(label="It changes nothing here: leave this line out")
            self._note(row.line, f"{quoted(row.text)} {cause}", [*as_title, left_out])
        return section

    def less_headers(self, table: Table, is_header: Callable[[Row], bool]) -> Iterator[Row]:
        """A table's titles and rows, less any repeat of its header."""
        first = table.header
        for row in [*table.titles, *table.rows]:
            if not (is_header(row) or row.cells == first.cells):
                yield row
                continue
            self.account.read(row)
            with self.sheet.reading(row.line):
                if tidy(row.text) != tidy(first.text):
                    cause = f"this header differs from the one on line {first.line}"
                    raise InputError(f"{cause}; keep one table in a sheet")

    def label(self, row: Row, text: str) -> str:
        """As `title`, for one that shares its line with a header or with data."""
        section, cause = read_title(text, self.purpose) if text else ("", "")
        if text and names_a_game(text, self.purpose):
            self._game_titles.append(row.line)
        if cause:
            self.doubt(row.line, f"{quoted(text)} {cause}")
        return section

    def aside(self, row: Row, text: str, *others: Option) -> None:
        self.legend |= legend_of(text)
        if text and len(self._doubts) <= _MOST_LINES_IN_DOUBT and (cause := self._why_it_matters(text)):
            self.doubt(row.line, f"{quoted(text)} {cause}", others=others)

    def doubt(self, line: int, cause: str, label: str = "", others: Sequence[Option] = ()) -> None:
        """For a line that is read, unless the user objects."""
        if not self.sheet.answers.keeps(line):
            kept = keep_line(line, label or "It changes nothing here: read the rest of the line")
            self._note(line, cause, [kept, *others])

    def _note(self, line: int, cause: str, options: list[Option]) -> None:
        """One answer settles a line, so its question names all that is in doubt there."""
        causes, _ = self._doubts.setdefault(line, ([], options))
        if cause not in causes and len(causes) < _MOST_CAUSES_ON_A_LINE:
            causes.append(cause)

    def chosen_block(self, line: int) -> str:
        chosen = dict(self.sheet.answers.pairs(BLOCK)).get(str(line))
        return parse_name(chosen, BLOCKS, "block") if chosen else ""

    def close(self) -> None:
        if row := self._caption:
            cause = f"{quoted(row.text)} has no rows under it; if it names those above, move it above them"
            self._note(row.line, cause, [skip_line(row.line)])
        titles = sorted({*self._game_titles, *(line for line in self._doubts if line not in self._data)})
        for line, (causes, options) in sorted(self._doubts.items()):
            block = self._block_under(line, titles) if line in titles else []
            self.sheet.ask(line, ", and ".join(causes), *block, *options)
        for number, text in enumerate(self.sheet.text.split("\n"), start=1):
            if self.sheet.answers.skips(number) and any(map(str.isalnum, text)):
                self.account.passed_over[number] = "as you chose"
        self.account.close(self.sheet.lines(), lambda _row: True)

    def _block_under(self, line: int, titles: list[int]) -> list[Option]:
        """The answer that leaves out a title with its rows, where the sheet has other rows to read."""
        first = next((each for each in self._data if each > line), None)
        end = next((each for each in titles if first and each > first), None)
        under = [each for each in self._data if line < each and (end is None or each < end)]
        if not 0 < len(under) < len(self._data):
            return []
        return [Option(f"Leave out lines {line} to {under[-1]}", SKIP_LINE, f"{line}-{under[-1]}")]


class Sections:
    """The section that each row of a list is in, going down the sheet."""

    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks
        self._untitled = self.current = remarks.chosen_block(1)
        self._has_rows = False
        self._break: Row | None = None

    def title(self, row: Row) -> None:
        if section := self._remarks.title(row):
            self.current, self._has_rows, self._break = section, False, None
        elif re.search(r"illustrious|\bi18\b", tidy(row.text)) and self._has_rows:
            self.current, self._break = self._untitled, None
        elif self._has_rows and self.current != self._untitled and re.search(TITLE_NOUN, tidy(row.text)):
            self._break = row

    def of_next_row(self) -> str:
        if row := self._break:
            going_on = skip_line(row.line)._replace(label=f"The rows under it are still: {BLOCKS[self.current]}")
            cause = f"{quoted(row.text)} may end the {BLOCKS[self.current].lower()} above it"
            self._remarks.doubt(row.line, cause, "It ends them", [going_on])
            self.current, self._break = self._untitled, None
        self._has_rows = True
        return self.current
