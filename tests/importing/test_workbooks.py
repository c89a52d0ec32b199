import io
import zipfile
from datetime import date, time, timedelta

import pytest
from openpyxl import Workbook

from trainer.errors import FileError
from trainer.importing.doubts import Answers, UnsettledError
from trainer.importing.sheets import Sheet


def workbook(formats=(), **worksheets):
    book, file = Workbook(), io.BytesIO()
    for title, rows in worksheets.items():
        worksheet = book.create_sheet(title)
        for row in rows:
            worksheet.append(row)
        for cell, number_format in formats:
            worksheet[cell].number_format = number_format
    book.save(file)
    return file.getvalue()


def rewritten(content, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_cells_read_as_they_are_shown():
    row = [date(2026, 3, 4), time(21, 30), timedelta(hours=26, minutes=5), 310.125, -90, 0.75, "two\nlines"]
    content = workbook([("E2", "#,##0.00 [$€-407]"), ("F2", "0%")], Log=[[], row])
    assert Sheet.decode(content, "log").text == "\n2026-03-04\t21:30\t26:05\t310.1250\t€-90\t75%\ttwo lines"


def test_a_formula_gives_its_result_and_one_with_none_is_refused():
    content = workbook(Log=[[2, "=A1*3"]])
    with pytest.raises(FileError, match="the formula in B1 has no result"):
        Sheet.decode(content, "log")
    worked_out = rewritten(rewritten(content, b"<v />", b"<v>6</v>"), b"<v></v>", b"<v>6</v>")
    assert Sheet.decode(worked_out, "log").text == "2\t6"


def test_a_second_worksheet_is_asked_about():
    content = workbook(Hard=[[1]], Soft=[[2]])
    with pytest.raises(UnsettledError, match="--worksheet all, --worksheet Hard or --worksheet Soft"):
        Sheet.decode(content, "book")
    texts = [Sheet.decode(content, "book", Answers((("worksheet", each),))).text for each in ("soft", "all")]
    assert texts == ["2", "Hard\n1\nSoft\n2"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (
            rewritten(workbook(Log=[["x"]]), b"</sheetData>", b" " * 300_000 + b"</sheetData>"),
            "unpacked, this is larger",
        ),
        (workbook(Log=[["x"]])[:900], "damaged"),
        (b"\xd0\xcf\x11\xe0 and so on", "save it as .xlsx or CSV"),
    ],
    ids=["large", "cut short", "old"],
)
def test_what_cannot_be_read_says_why(content, words):
    with pytest.raises(FileError, match=words):
        Sheet.decode(content, "book")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_short_sheet_keeps_its_accents_and_its_euros(encoding):
    text = "2026-03-21\t't Hof\t8\t-443 €\n2026-03-21\tCafé Royal\t7\t482 €"
    assert Sheet.decode(text.encode(encoding), "log").text == text
