"""Charts as people keep them. The whole charts are laid out afresh from the reference chart, which is Hoppe's."""

import csv
from pathlib import Path

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.app.sheets.previews import preview_chart
from trainer.app.sheets.questions import Upload
from trainer.app.sheets.using import drill_differences
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell
from trainer.errors import FileError
from trainer.game.chart_review import compare_chart
from trainer.game.solutions import load_solution
from trainer.game.systems import all_systems
from trainer.importing.account import Account
from trainer.importing.sheets import Sheet
from trainer.importing.strategy.charts import read_chart
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings, settings_path

UPS = "23456789TA"
HEAD = "Hand,2,3,4,5,6,7,8,9,10,A\n"
# A chart for a dealer who stands on soft 17, which is wrong in three of these cells where the dealer hits it.
BOOK = HEAD + "15,S,S,S,S,S,H,H,H,Sr,H\n11,D,D,D,D,D,D,D,D,D,H\nA8,S,S,S,S,S,S,S,S,S,S\n99,P,P,P,P,P,S,P,P,S,S\n"


def reference(rules):
    with (Path(__file__).parents[1] / "blackjack/analysis/reference/charts.csv").open() as file:
        return {Cell(row["row"], row["up"]): row["action"] for row in csv.DictReader(file) if row["rules"] == rules}


def read(text, rules="6D H17 DAS"):
    return read_chart(Account(Sheet(text)), load_solution(Rules.parse(rules)), all_systems()[0])


def lines(chart, kind, label, entry=str, ups=UPS):
    rows = dict.fromkeys(cell.row for cell in chart if cell.row[0] == kind)
    return [[label(row[1:]), *(entry(chart[Cell(row, up)]) for up in ups)] for row in rows]


def in_three_blocks(chart):
    """With the same bare numbers under Hard and Soft, and Y or N for a pair."""
    head = [*"23456789", "10", "A"]
    pair = {"P": "Y", "Rh": "Rh", "Rs": "Rs"}
    return [
        ["My chart"], [], ["Hard totals"], ["", *head], *lines(chart, "H", str), [],
        ["Soft totals"], ["", *head], *lines(chart, "S", str), [],
        ["Pairs", *head], *lines(chart, "P", str, lambda code: pair.get(code, "N")),
    ]  # fmt: skip


def in_words(chart):
    head = [
        "Player",
        "Two",
        "Three",
        "Four",
        "Five",
        "Six",
        "Seven",
        "Eight",
        "Nine",
        "Ten",
        "Jack",
        "Queen",
        "King",
        "Ace",
    ]
    words = {"H": "Hit", "S": "Stand", "P": "Split", "Dh": "Double/Hit", "Ds": "Double, else stand"}
    labels = {"H": str, "S": lambda total: f"A-{int(total) - 11}", "P": lambda rank: f"{rank}-{rank}"}
    rows = [
        lines(chart, kind, label, lambda code: words.get(code, code), "23456789TTTTA") for kind, label in labels.items()
    ]
    return [head, *reversed([row for part in rows for row in part])]


def in_the_other_layout(chart):
    labels = {"H": "h{}".format, "S": "a{}".format, "P": "s{}".format}
    entry = lambda code: code.lower().replace("r", "u")  # noqa: E731
    return [
        ["#", *"A23456789T"],
        *(row for kind, label in labels.items() for row in lines(chart, kind, label, entry, "A23456789T")),
    ]


def with_two_cards(chart):
    labels = {"H": "Hard {}".format, "S": lambda total: f"A,{int(total) - 11}", "P": lambda rank: f"{rank},{rank}"}
    return [list(UPS), *(row for kind, label in labels.items() for row in lines(chart, kind, label))]


@pytest.mark.parametrize("rules", ["6D H17 DAS", "1D H17 DAS LS"])
@pytest.mark.parametrize(
    ("layout", "separator", "line_end"),
    [
        (in_three_blocks, ",", "\r\n"),
        (in_three_blocks, "\t", "\n"),
        (in_three_blocks, "  ", "\n"),
        (in_words, ";", "\r"),
        (in_the_other_layout, " ", "\n"),
        (with_two_cards, "\t", "\n"),
        (with_two_cards, "   ", "\n"),
        (with_two_cards, " | ", "\n"),
    ],
)
def test_a_whole_chart_in_any_layout(rules, layout, separator, line_end):
    chart = reference(rules)
    assert read(line_end.join(map(separator.join, layout(chart))), rules) == chart


def test_our_own_printed_chart_reads_back():
    chart = reference("6D H17 DAS")
    assert read(cutcard("chart").out).items() >= chart.items()


@pytest.mark.parametrize(
    ("label", "rows"),
    [
        ("17+", "H17 H18 H19 H20 H21"),
        ("6 or less", "H4 H5 H6"),
        ("13-15", "H13 H14 H15"),
        ("soft 13-14", "S13 S14"),
        ("A2-A3", "S13 S14"),
        ("A8-A10", "S19 S20"),
        ("A,7", "S18"),
        ('"2,2/3,3"', "P2 P3"),
        ("10s", "PT"),
    ],
)
def test_a_label_may_stand_for_several_rows(label, rows):
    assert {cell.row for cell in read(f"{HEAD}{label}{',S' * 10}")} == set(rows.split())


def test_entries_in_other_spellings():
    chart = read(
        f"{HEAD}17,us,s,s,s,s,s,s,s,Sr,SU\n16,s,s,s,s,s,h,h,uh,R/H,sr\n88,y,y,y,y,y,sp,sp,p,p,up\nA8,d{',s' * 9}",
        "6D H17 DAS LS",
    )
    cells = ("H17 v 2", "H17 v T", "H16 v 9", "H16 v T", "H16 v A", "P8 v 7", "P8 v A", "S19 v 2")
    assert [chart[Cell.parse(cell)] for cell in cells] == ["Rs", "Rs", "Rh", "Rh", "Rh", "P", "Rp", "Ds"]


def test_plays_that_depend_on_the_rules():
    text = f"{HEAD}16,S,S,S,S,S,H,H,Rh,Rh,Rh\n44,H,H,H,Ph,Y/N,H,H,H,H,H"
    cells = [Cell("H16", "T"), Cell("P4", "5"), Cell("P4", "6")]
    assert [read(text, "6D H17 DAS")[cell] for cell in cells] == ["H", "P", "P"]
    assert [read(text, "6D H17 LS")[cell] for cell in cells] == ["Rh", "H", "H"]


def test_a_block_of_surrenders_lies_over_the_hard_totals():
    text = f"{HEAD}16,S,S,S,S,S,H,H,H,S,H\nSurrender{HEAD[4:]}16,,,,,,,,,SUR,SUR\n15,,,,,,,,,SUR,"
    chart = read(text, "6D H17 DAS LS")
    cells = ("H16 v 9", "H16 v T", "H16 v A", "H15 v T", "H15 v A", "H15 v 2")
    assert [chart[Cell.parse(cell)] for cell in cells] == ["H", "Rs", "Rh", "Rh", "H", "S"]


def test_blocks_side_by_side():
    ups = HEAD[4:-1]
    chart = read(f"Hard{ups},,Soft{ups}\n18{',S' * 10},,18{',H' * 10}\n19{',S' * 10}")
    assert (chart[Cell("H18", "2")], chart[Cell("S18", "2")], len(chart)) == ("S", "H", 30)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{HEAD}s8{',P' * 10}", ":2: 's8' could be a pair or a soft hand"),
        (f"{HEAD}a13{',H' * 10}\na7{',H' * 10}", ":3: 'a7' could be read two ways"),
        (f"{HEAD}16{',S' * 10}\n{HEAD}16{',H' * 10}", ":4: hard 16 is also on line 2"),
        (f"{HEAD}AA{',S' * 10}", ":2: S could mean stand or split"),
        (f"{HEAD}16,S,S,S,S,S,H,H,H,X,H", ":2: hard 16 against 10: unknown chart entry 'X'"),
        (f"{HEAD}16{',P' * 10}", "not a pair"),
        (f"{HEAD}16{',Y' * 10}", "only whether to split"),
        (f'{HEAD}"10,6"{",S" * 10}', "names two cards"),
        (f"{HEAD}sixteen{',S' * 10}", ":2: 'sixteen' is not a chart row"),
        (f"{HEAD}16{',S' * 11}", "more entries than the 10 upcards"),
        (f"{HEAD}16,S,S,S,S,H,H,H,H,H", ":2: this row does not have one entry for each"),
        (f"{HEAD.replace(',', ' ')}16 S S S S H H H H H", ":2: this row does not have one entry for each"),
        (f"{HEAD[:-2]}J,A\n16,S,S,S,S,S,H,H,H,S,H,H", "plays 10, J, Q and K alike"),
        (f'{HEAD}"16{",S" * 10}\n15{",S" * 10}', ":2: a quotation mark"),
        ("16,S,S,S,S,S,H,H,H,H,H", "no row of upcards"),
        (HEAD, "no rows of hands"),
        (f"{HEAD}\x1b[31m16", ":2: control characters"),
        ("\n" * 6000 + "x", "limit of 5,000 lines"),
        ("x" * 2000, "limit of 1,000 characters"),
    ],
    ids=range(19),
)
def test_a_chart_in_doubt_names_its_line(text, cause):
    with pytest.raises(FileError, match=cause):
        read(text)


def test_a_difference_is_priced_per_100_hands():
    # Eric Farmer's analyzer: in one deck, A,8 against 6 doubles for 0.466519928282 and stands for 0.446964656370.
    solution = load_solution(Rules.parse("1D H17 NDAS"))
    compared = compare_chart(read_chart(Account(Sheet(f"{HEAD}A8{',S' * 10}")), solution, []), solution)
    dealt = 2 * 4 * 4 * 4 / (52 * 51 * 50)
    assert compared.differences == [
        (Cell("S19", "6"), "S", "Ds", pytest.approx(100 * dealt * (0.466519928282 - 0.446964656370)))
    ]


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book.csv").write_text(BOOK, encoding="utf-16")
    return tmp_path / "book.csv"


def test_against_lists_each_cell_that_differs(book):
    differences = cutcard_json("chart", "--against", book, "--rules", "6D H17 DAS LS")["differences"]
    assert {(each["row"], each["up"], each["yours"], each["best"]) for each in differences} == {
        ("H11", "A", "H", "Dh"),
        ("H15", "A", "H", "Rh"),
        ("S19", "6", "S", "Ds"),
    }
    assert cutcard_json("chart", "--against", book, "--rules", "6D S17 DAS LS")["differences"] == []
    assert "40 cells read" in cutcard("check", book).out
    assert not settings_path().exists()


def test_the_differences_become_overrides(book):
    assert "your game's rules are" in refusal("chart", "--against", book, "--rules", "2D", "--adopt")
    cutcard("settings", "overrides", "12 v 3: stand, 9,9 v 7: split")
    assert cutcard("chart", "--against", book, "--adopt").status == 0
    assert load_settings().model_dump(mode="json")["overrides"] == {"H12 v 3": "S", "H11 v A": "H", "S19 v 6": "S"}


def test_a_pair_that_is_right_does_not_follow_a_total_that_is_wrong():
    solution = load_solution(Rules.parse("6D H17 DAS"))
    text = f"{HEAD}10,D,D,D,D,D,D,D,H,H,H\n55,D,D,D,D,D,D,D,D,H,H"
    chart = solution.chart.overridden(
        compare_chart(read_chart(Account(Sheet(text)), solution, []), solution).overrides({})
    )
    assert (chart.code("H10", "9"), chart.code("P5", "9")) == ("H", "Dh")


def test_the_differences_become_a_drill_of_the_best_plays():
    lesson = drill_differences(preview_chart(Upload("book", BOOK), {}, ())).entry
    session = lesson.start(Settings().changed(overrides={"H11 v A": "hit"}), 1)
    session.prepare()
    asked = {(question.item, question.answer) for question in iter(session.next_question, None)}
    assert asked == {("H11 v A", "double"), ("S19 v 6", "double")}


@pytest.mark.parametrize(("entry", "code"), [("Sr", "Rh"), ("uh", "Rh"), ("us", "Rs"), ("D/S", "Ds")])
def test_an_override_takes_the_same_spellings(entry, code):
    assert Settings().changed(overrides={"16 v 8": entry}).game().chart().code("H16", "8") == code
