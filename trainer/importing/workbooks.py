"""An .xlsx workbook as the text that its cells would be in a tab-separated file, and the marks that text loses."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple

from openpyxl import load_workbook

from trainer.errors import FileError, InputError, Problem, quoted
from trainer.importing.doubts import ALL, WORKSHEET, Answers, Doubt, Option, UnsettledError, keep_line, skip_line
from trainer.text.spellings import parse_name

_EXCELS_ROWS = 1_048_576
_MOST_COLUMNS = 1000
# The currency that a number is shown in: `"€"#,##0`, `[$€-407]`, `[$CHF]` or a bare sign.
_SHOWN_CURRENCY = re.compile(r'\[\$([^\]-]+)|"\s*([A-Z]{3}|[A-Z]{0,2}\$|[€£¥₹₩₱]|Kč|zł|kr\.?)\s*"|(?<!\[)([$€£¥₹₩₱])')
# `[$$-80A]` shows a bare $, and only the locale's number says whose it is.
_DOLLARS = {"1009": "CAD", "C0C": "CAD", "C09": "AUD", "1409": "NZD", "1004": "SGD", "80A": "MXN"}
_SHOWN_AS_A_LOSS = re.compile(r"[-−(][^#0;]*[#0]")  # As `-0` and `(#,##0)` show a number above zero.
_NOT_SHOWN = re.compile(r"\[[^\]]*\]|[_*].")  # In a number format: colours, locales and padding.


class Worksheet(NamedTuple):
    """`colours` and `struck` are what a row's looks may say, and its text does not. A row's number is its line's."""

    text: str
    colours: dict[int, str]
    struck: list[int]


def read_workbook(content: bytes, name: str, answers: Answers, most_bytes: int) -> Worksheet:
    """The part that is to be read as a sheet. Raises UnsettledError until the user has said which rows are meant."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and charts, which are not read.
            worksheets = _read(content, most_bytes)
        chosen = answers.chosen(WORKSHEET)
        chosen = chosen and parse_name(chosen, [*worksheets, ALL], "worksheet")
    except InputError as error:
        raise FileError([Problem(name, 1, str(error))]) from None
    except Exception:  # openpyxl has no error of its own for a damaged part.
        cause = "this is damaged, or is not an .xlsx workbook; save it as .xlsx or CSV"
        raise FileError([Problem(name, 1, cause)]) from None
    if chosen and chosen in worksheets:
        worksheet = worksheets[chosen]
    elif len(worksheets) < 2:
        worksheet = next(iter(worksheets.values()), Worksheet("", {}, []))
    elif chosen:
        worksheet = _joined(worksheets)
    else:
        each = [Option(f"Only {quoted(title)}", WORKSHEET, title) for title in worksheets]
        options = Option("Read them all", WORKSHEET, ALL), *each
        raise UnsettledError(name, [Doubt(1, f"the workbook has {len(worksheets)} worksheets", options)])
    if line := next((line for line in worksheet.struck if not (answers.skips(line) or answers.keeps(line))), None):
        words = " ".join(worksheet.text.split("\n")[line - 1].split())
        options = skip_line(line), keep_line(line, "Read it all the same")
        raise UnsettledError(name, [Doubt(line, f"some or all of {quoted(words)} is struck through", options)])
    return worksheet


def _joined(worksheets: dict[str, Worksheet]) -> Worksheet:
    """Each worksheet's name becomes its title, as Soft may be above a block of a chart."""
    lines, colours, struck = [], {}, []
    for title, worksheet in worksheets.items():
        lines.append(title)
        colours.update({len(lines) + line: each for line, each in worksheet.colours.items()})
        struck += [len(lines) + line for line in worksheet.struck]
        lines += worksheet.text.split("\n")
    return Worksheet("\n".join(lines), colours, struck)


def _read(content: bytes, most_bytes: int) -> dict[str, Worksheet]:
    """Each worksheet that is not empty, by name."""
    too_large = InputError(f"unpacked, this is larger than the limit of {most_bytes // 1024:,} KB")
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > most_bytes:
            raise too_large
    # A formula's result is in one view of a workbook, and the fact that it is a formula in the other.
    written, results = (load_workbook(io.BytesIO(content), read_only=True, data_only=each) for each in (False, True))
    worksheets, room = {}, most_bytes
    for worksheet in written.worksheets:
        text, colours, struck = io.StringIO(), {}, []
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        for line, row in enumerate(_rows(worksheet, results[worksheet.title]), start=1):
            cells = [" ".join(_text_of(cell).split()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if filled := [cell for cell, words in zip(row, cells, strict=False) if words]:
                colours[line] = _colours_of(filled)
            if any(cell.font.strike for cell in filled):
                struck.append(line)
            if (room := room - writer.writerow(cells) + (not cells)) < 0:  # One shared string can fill every cell.
                raise too_large
        if text.getvalue().strip():
            worksheets[worksheet.title] = Worksheet(text.getvalue().rstrip("\n"), colours, struck)
    return worksheets


def _colours_of(cells: Sequence[Any]) -> str:
    """Colours are only ever compared, so a theme's colour need not be looked up."""
    colours = (colour for cell in cells for colour in (cell.font.color, getattr(cell.fill, "fgColor", None)) if colour)
    return " ".join(sorted({f"{colour.value}" for colour in colours}))


def _rows(written: Any, results: Any) -> Iterator[Sequence[Any]]:
    written.reset_dimensions()  # Some programs state too few.
    results.reset_dimensions()
    rows_of_results = enumerate(results.rows)  # Read only as far as there are formulas.
    for number, row in enumerate(written.rows):
        if number >= _EXCELS_ROWS or len(row) > _MOST_COLUMNS:
            raise InputError(f"this has more than the limit of {_EXCELS_ROWS:,} rows or {_MOST_COLUMNS:,} columns")
        if any(cell.data_type == "f" for cell in row):
            worked_out = next(cells for place, cells in rows_of_results if place == number)
            row = tuple(map(_result_of, row, worked_out))
        yield row


def _result_of(written: Any, result: Any) -> Any:
    if written.data_type == "f" and result.value is None and result.data_type != "str":
        raise InputError(f"the formula in {written.coordinate} has no result yet; open the workbook and save it")
    return result


def _text_of(cell: Any) -> str:
    value = cell.value
    if isinstance(value, datetime):
        has_clock = value.time() != time() or "h" in cell.number_format.lower()
        return f"{value + timedelta(seconds=0.5):%Y-%m-%d %H:%M:%S}" if has_clock else f"{value:%Y-%m-%d}"
    if isinstance(value, time):
        value = timedelta(hours=value.hour, minutes=value.minute, seconds=value.second, microseconds=value.microsecond)
    if isinstance(value, timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours:02}:{minutes:02}"
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format)
    return "" if value is None else str(value)


def _number(value: float, number_format: str) -> str:
    if value > 0 and _SHOWN_AS_A_LOSS.match(_NOT_SHOWN.sub("", number_format).lstrip('\\"$€£ ')):
        value = -value
    is_share = number_format.endswith("%")
    figures = f"{value * 100 if is_share else value:.8f}".rstrip("0").rstrip(".")
    if re.search(r"\.[0-9]{3}$", figures):
        figures += "0"  # So that it cannot be taken for thousands.
    for locale, code in _DOLLARS.items():
        number_format = number_format.replace(f"[$$-{locale}]", f"[${code}]")
    if shown := _SHOWN_CURRENCY.search(number_format):
        sign = next(filter(None, shown.groups()))
        return f"{sign}{figures}" if len(sign) == 1 else f"{figures} {sign}"
    return figures + "%" * is_share
