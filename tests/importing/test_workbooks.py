import io
import zipfile
from datetime import date, time, timedelta

import pytest
from openpyxl import Workbook, load_workbook
from openpyxl.styles import Font, PatternFill

from trainer.errors import FileError
from trainer.importing.account import Account
from trainer.importing.doubts import Answers, UnsettledError
from trainer.importing.sheets import Sheet
from trainer.importing.visits.reader import read_visits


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


def diary(results, **styles):
    """With the styles on its second visit's result."""
    rows = [[date(2026, 3, day), 2, result] for day, result in enumerate(results, start=1)]
    book, file = load_workbook(io.BytesIO(workbook(Log=[["Date", "Hours", "Result"], *rows]))), io.BytesIO()
    for name, style in styles.items():
        setattr(book["Log"]["C3"], name, style)
    book.save(file)
    return file.getvalue()


def total(content, *answers):
    sheet = Sheet.decode(content, "log", Answers(answers))
    return sum(visit.result for _, visit in read_visits(Account(sheet), date(2026, 12, 1)).read)


@pytest.mark.parametrize(
    ("number_format", "expected"),
    [
        ("-0", -200), ('"-"#,##0', -200), (r"\(#,##0\)", -200), ('[Red]\\-"$"#,##0.00', -200), ("$(0)", -200),
        ("#,##0_);[Red](#,##0)", 400), ("[$$-409]#,##0;-#,##0", 400), ("+0;-0", 400),
        ('_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', 400), ("_-* #,##0_-;-* #,##0_-", 400),
    ],
)  # fmt: skip
def test_a_number_has_the_sign_that_it_is_shown_with(number_format, expected):
    assert total(diary([100, 300], number_format=number_format)) == expected


@pytest.mark.parametrize("styles", [{"font": Font(color="FF0000")}, {"fill": PatternFill("solid", "FFC7CE")}])
def test_colours_are_asked_about_where_nothing_else_marks_a_loss(styles):
    with pytest.raises(UnsettledError, match="differ in colour"):
        total(diary([100, 300], **styles))
    assert total(diary([100, 300], **styles), ("column", "Result=result")) == 400
    assert total(diary([100, -300], **styles)) == -200


def test_a_row_that_is_struck_through_is_asked_about():
    content = diary([-100, 300], font=Font(strike=True))
    with pytest.raises(UnsettledError, match=r"log:3: .*2026-03-02 2 300.* is struck through"):
        total(content)
    assert (total(content, ("skip-line", "3")), total(content, ("keep-line", "3"))) == (-100, 200)


def test_a_struck_row_keeps_its_place_when_worksheets_are_joined():
    book, file = load_workbook(io.BytesIO(workbook(Hard=[["a"], [], ["b"]], Soft=[["c"], ["d"]]))), io.BytesIO()
    book["Soft"]["A2"].font = Font(strike=True)
    book.save(file)
    sheet = Sheet.decode(file.getvalue(), "book", Answers((("worksheet", "all"), ("skip-line", "7"))))
    assert [row.text for row in sheet.lines()] == ["Hard", "a", "b", "Soft", "c"]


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
