"""The part of a workbook that is to be read as a sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from trainer.errors import quoted
from trainer.importing.doubts import ALL, WORKSHEET, Answers, Doubt, Option, UnsettledError, keep_line, skip_line
from trainer.text.spellings import parse_name


class Marks(NamedTuple):
    """What a row's looks may say, and its text does not."""

    is_struck: bool
    colours: str


class Worksheet(NamedTuple):
    text: str
    marks: Mapping[int, Marks]  # By line.


def chosen_worksheet(worksheets: Mapping[str, Worksheet], name: str, answers: Answers) -> Worksheet:
    """`name` is the workbook's. Raises UnsettledError until the user has said which rows are meant."""
    worksheet = _choose(worksheets, name, answers)
    struck = (line for line, marks in worksheet.marks.items() if marks.is_struck)
    if line := next((line for line in struck if not (answers.skips(line) or answers.keeps(line))), None):
        words = " ".join(worksheet.text.split("\n")[line - 1].split())
        options = skip_line(line), keep_line(line, "Read it all the same")
        raise UnsettledError(name, [Doubt(line, f"some or all of {quoted(words)} is struck through", options)])
    return worksheet


def _choose(worksheets: Mapping[str, Worksheet], name: str, answers: Answers) -> Worksheet:
    chosen = answers.chosen(WORKSHEET)
    chosen = chosen and parse_name(chosen, [*worksheets, ALL], "worksheet")
    if chosen and chosen in worksheets:
        return worksheets[chosen]
    if len(worksheets) < 2:
        return next(iter(worksheets.values()), Worksheet("", {}))
    if chosen:
        return _joined(worksheets)
    each = [Option(f"Only {quoted(title)}", WORKSHEET, title) for title in worksheets]
    options = Option("Read them all", WORKSHEET, ALL), *each
    raise UnsettledError(name, [Doubt(1, f"the workbook has {len(worksheets)} worksheets", options)])


def _joined(worksheets: Mapping[str, Worksheet]) -> Worksheet:
    """Each worksheet's name becomes its title, as Soft may be above a block of a chart."""
    lines: list[str] = []
    marks: dict[int, Marks] = {}
    for title, worksheet in worksheets.items():
        lines.append(title)
        marks |= {len(lines) + line: each for line, each in worksheet.marks.items()}
        lines += worksheet.text.split("\n")
    return Worksheet("\n".join(lines), marks)
