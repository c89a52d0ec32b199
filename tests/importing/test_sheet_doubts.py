"""What stops a chart, an index list or a ramp, what settles it, and what the user sees before it is stored."""

import io
import sys
from unittest.mock import patch

import pytest
from openpyxl import Workbook

from tests.driving import cutcard, cutcard_json, refusal
from tests.games import game_of
from trainer.errors import CutcardWarning, InputError
from trainer.settings.saving import load_settings, settings_path
from trainer.storage.folders import history_path

HEAD = "Hand,2,3,4,5,6,7,8,9,10,A\n"
CHART = f"{HEAD}16,S,S,S,S,S,H,H,H,H,H"
SOFT = "17,H,D,D,D,D,H,H,H,H,H\n18,Ds,Ds,Ds,Ds,Ds,S,S,H,H,H\n"
INDICES = "Hand,Dealer,Index\n12,2,3"
RAMP = "TC,Bet\n<=1,$10\n2,$50"
TWO_GAMES = "TC,Strip,Downtown\n<=1,$10,$10\n2,$40,$20\n3+,$80,$60\n"


@pytest.fixture(autouse=True)
def unpriced(monkeypatch):
    """Pricing a list of indices is slow, and has its own test."""
    monkeypatch.setattr("trainer.game.index_review.review_indices", lambda *_: [])


@pytest.fixture
def sheet(tmp_path):
    def write(text, name="mine.csv"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


def at_a_terminal(typed, *arguments):
    keys = io.StringIO(typed)
    with patch("sys.stdin", keys), patch.object(keys, "isatty", lambda: True):
        return cutcard(*arguments)


@pytest.mark.parametrize(
    ("text", "cause", "flag"),
    [
        (f"{CHART}\nStand with three cards", ":3: 'Stand with three cards' was not understood", "--skip-line 3"),
        (f"{CHART},,not with heat", ":2: 'not with heat'", "--keep-line 2"),
        (f"{CHART}*", ":2: 'H*' has a mark", "--keep-line 2"),
        (f"{CHART}\nS = split", ":3: 'S = split'", "--skip-line 3"),
        (f"{CHART}\nSoft totals", ":3: 'Soft totals' has no rows under it", "--skip-line 3"),
        (f"H17\n{CHART}\nS17,,,,,,,,,,\n{HEAD}16{',S' * 10}", ":4: 'S17' is for S17", "--skip-line 4-6"),
        (f"Total{HEAD[4:]}{SOFT}", "'H' is odd for hard 17 against 2", "--block 1=hard"),
        (f"{HEAD}12,3,2,S,H,S,,,,,", "hard 12 against 5 is 'H' here, but S in your chart", "--keep-line 2"),
        (f"{HEAD}12,3,2,,,,,,,,\n16 v 9 +4", ":3: '16 v 9 +4' was not understood", "--skip-line 3"),
        (f"{HEAD}15,,,,,,,,,0,\nSurrender\nInsurance +3", "has no rows under it", "--skip-line 3"),
        (f"Zen\n{INDICES}", "is for Zen, but your game counts with Hi-Lo", "--skip-line 1"),
        (f"Mentor indices\n{INDICES}", "could change an index", "--skip-line 1"),
        (f"Per half deck\n{INDICES}", "speaks of half decks", "--skip-line 1"),
        (f"{INDICES}¹", "'3¹' has a mark", "--keep-line 2"),
        ("12 v 2 +3 # in pitch games", "is for 1 to 2 decks", "--keep-line 1"),
        ("Hand,Dealer,Index (x2)\n12,2,3", "the column 'Index (x2)'", "--column 'Index (x2)=index'"),
        ("Hand,Dealer,Index,Decks\n12,2,3,1", "the column 'Decks'", "--column Decks=ignore"),
        ("Hand,Dealer,Index,Gain\n12,2,3,pitch only", "'pitch only'", "--keep-line 2"),
        ("Hand,Dealer,H17,S17\n11,A,-1,1", "could be in the column 'H17' or 'S17'", "--column H17=index"),
        (f"{RAMP}\nLeave at -2", "could change a bet", "--skip-line 4"),
        (f"{RAMP}²", "has a mark", "--keep-line 3"),
        ("TC,Bet\n0,$10\n2,€50", "this bet is in €", "--keep-line 3"),
        ("TC,Bet,Hands,Total\n0,$10,1,$10\n2,$50,2,$50", "the total 50 is not 2 × 50", "--keep-line 3"),
        ("TC,Units,Bet\n0,1,$10\n2,4,$50", "4 units and $50 disagree", "--keep-line 3"),
        ("TC,0,1,2\nBet,$10,$20,$30\nBoxen,1,1,2", "the column 'Boxen'", "--column Boxen=ignore"),
    ],
    ids=range(25),
)
def test_a_script_is_refused_with_the_flag_that_settles_it(sheet, text, cause, flag):
    message = refusal("check", path := sheet(text))
    assert cause in message and f"add {flag}" in message
    name, _, value = flag.partition(" ")
    assert cutcard("check", path, name, value.strip("'")).status == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Bet TC\n1 0\n2 2", "the count and then the bet"),
        ("Dealer Hand Index\n7 9 3", "the hand and then the upcard"),
        ("Hand,Dealer,Index\n12 v 2,3,3", "two upcards"),
        ("Hand,Dealer,Index\n12,2,3\nDealer,Hand,Index\n7,9,3", "differs from the one on line 1"),
        ("Player,Dealer,Play\n16,10,H\n16,10,S", "also on line 2"),
        ("TC,Bet,Hands\n0,$10,1\n2,2x$50,1", "is for 2 hands, but the row says 1"),
    ],
)
def test_a_sheet_that_disagrees_with_itself_is_refused(sheet, text, cause):
    assert cause in refusal("check", sheet(text))


def test_insurance_is_read_wherever_it_stands(sheet):
    grid = f"{HEAD}12,3+,2+,,,,,,,,"
    for text in (f"{grid}\n\nInsurance or even money: take at 2+", f"{grid},,Insurance +2", f"Insure at 2\n{grid}"):
        (checked,) = cutcard_json("check", sheet(text))
        assert checked["insurance"] == 2
        assert [(each["cell"], each["index"]) for each in checked["plays"]] == [("H12 v 2", 3), ("H12 v 3", 2)]


def test_a_play_that_is_given_only_as_the_one_below(sheet):
    (checked,) = cutcard_json("check", sheet("Hand,Dealer,Index,Below\n13,2,-1,hit"))
    assert [(each["index"], each["at_or_above"], each["below"]) for each in checked["plays"]] == [(-1, "stand", "hit")]


def test_untitled_soft_totals_are_asked_about(sheet):
    checked = cutcard_json("chart", "--against", sheet(HEAD + SOFT), "--block", "1=soft")
    assert (checked["cells_read"], checked["differences"]) == (20, [])
    assert "the file's name says soft" in refusal("check", sheet(f"{HEAD}20{',S' * 10}", "soft_hands.csv"))


def test_a_chart_of_a_cell_to_a_line(sheet):
    (checked,) = cutcard_json("check", sheet("Dealer,Player,Move\n4,A:6,D\n10,9:9,P\n7,15,H"))
    assert (checked["cells_read"], [each["row"] for each in checked["differences"]]) == (3, ["P9"])


def test_a_legend_gives_a_bare_letter_its_fallback(sheet):
    text = f"{HEAD}A7,Ds,D,Ds,Ds,Ds,S,S,H,H,H"
    assert cutcard_json("check", sheet(text))[0]["differences"] == []
    (differs,) = cutcard_json("check", sheet(f"{text}\nD = double if allowed, otherwise hit"))[0]["differences"]
    assert (differs["up"], differs["yours"]) == ("3", "Dh")


@pytest.mark.parametrize(
    "text",
    [
        "Count,Spots,Bet per spot\n<=1,1,$10\n2,1,$20\n3+,2,$40",
        "TC,Bet,Hands,Total\n<=1,$10,1,$10\n2,$20,1,$20\n3+,$40,2,$80",
        "TC,Units,Hands,Total\n<=1,1,1,$10\n2,2,1,$20\n3+,4,2,$80",
        "TC,Edge,Bet\n<=0,-0.5%,$10\n1,0%,$10\n2,0.5%,$20\n3+,1%,2x$40",
    ],
)
def test_a_ramp_with_more_columns(sheet, text):
    (checked,) = cutcard_json("check", sheet(text))
    assert (checked["ramp"], checked["bet"]) == ("1:1 2:2 3:2x4", 10)


def test_a_code_fence_and_a_count_in_exponent_form(sheet):
    assert cutcard_json("check", sheet("```csv\nTC,Bet\n1,$10\n4E+00,$50\n```"))[0]["ramp"] == "1:1 4:5"


def test_a_role_is_remembered_only_once_the_sheet_is_used(sheet):
    path = sheet(TWO_GAMES)
    assert cutcard_json("check", path, "--column", "Strip=bet")[0]["ramp"] == "1:1 2:4 3:8"
    assert not history_path().exists() and "'Strip' or 'Downtown'" in refusal("settings", "ramp", path)
    ran = cutcard("settings", "ramp", path, "--column", "downtown=bet")
    assert "ramp: 1:1 2:2 3:6" in ran.out and "Changes the unit from $25 to $10" in ran.err
    next_week = sheet(TWO_GAMES.replace("$60", "$70"))
    assert cutcard_json("check", next_week)[0]["ramp"] == "1:1 2:2 3:7"
    assert cutcard_json("check", next_week, "--column", "Strip=bet")[0]["ramp"] == "1:1 2:4 3:8"


def test_a_terminal_is_asked_and_may_change_a_role_or_stop(sheet):
    path = sheet(TWO_GAMES)
    stopped = at_a_terminal("1\n2\n", "settings", "ramp", path)
    assert "Nothing is saved yet" in stopped.err and not settings_path().exists() and not history_path().exists()
    # Strip, then: change a role, of the third column, to the bet, and use it.
    assert at_a_terminal("1\n3\n3\n3\n1\n", "settings", "ramp", path).status == 0
    assert str(load_settings().ramp) == "1:1 2:2 3:6"


def test_the_flags_reach_a_sheet_that_another_flag_names(sheet):
    ramp, indices = sheet(TWO_GAMES), sheet("Hand,Dealer,H17,S17\n11,A,-1,1", "list.csv")
    assert "--column H17=index" in refusal("indices", "--indices", indices)
    assert cutcard_json("indices", "--indices", indices, "--column", "S17=index")["indices"][0]["index"] == 1
    assert cutcard_json("games", "save", "A", "--ramp", ramp, "--column", "Strip=bet")[0]["ramp"] == "1:1 2:4 3:8"
    assert "for one sheet" in refusal("games", "save", "A", "--ramp", ramp, "--indices", indices, "--skip-line", "2")
    assert "for one sheet" in refusal("check", ramp, indices, "--skip-line", "2")


def test_a_setting_takes_a_sheet_on_standard_input(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(RAMP.encode())))
    assert cutcard("settings", "ramp", "-").status == 0
    assert str(load_settings().ramp) == "1:1 2:5"


def test_saving_indices_says_what_changes(sheet):
    ran = cutcard("settings", "indices", sheet("My list\nInsurance +2\n12 v 2 +3\n16 v 8 stand +7"))
    for words in ("Passed over line 1", "insurance from +3 to +2", "Adds: H16 v 8 stand", "Drops: H16 v T stand"):
        assert words in " ".join(ran.err.split())
    assert load_settings().indices == "mine"


def test_a_workbook_works_wherever_a_sheet_does(tmp_path):
    for name, text in {"chart": CHART[:-1] + "S", "indices": INDICES, "ramp": RAMP}.items():
        book = Workbook()
        for line in text.splitlines():
            book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split(",")])
        book.save(tmp_path / f"{name}.xlsx")
    assert cutcard("chart", "--against", tmp_path / "chart.xlsx", "--adopt").status == 0
    assert cutcard_json("settings", "ramp", tmp_path / "ramp.xlsx")["ramp"] == "1:1 2:5"
    assert cutcard_json("indices", "--indices", tmp_path / "indices.xlsx")["indices"][0]["index"] == 3
    assert load_settings().model_dump(mode="json")["overrides"] == {"H16 v A": "S"}


def test_a_stored_ramp_opens_with_a_warning_though_a_typed_one_is_refused():
    text = "Tuesday nights only\nTC,Bet,Tip\n0,$10,$1\n2,$50,$5"
    with pytest.raises(InputError, match=r"'Tip' was not understood.*cutcard settings ramp FILE"):
        game_of(ramp=text)
    settings_path().write_text("ramp: |\n  " + text.replace("\n", "\n  "))
    with pytest.warns(CutcardWarning, match="may have misread"):
        assert (str(load_settings().ramp), load_settings().bet) == ("0:1 2:5", 10)
    assert ": read with warnings, " in cutcard("check", settings_path()).out


def test_a_list_on_the_shelf_opens_with_a_notice_but_is_not_newly_chosen(home):
    (home / "indices").mkdir()
    (home / "indices/old.txt").write_text("Add one late in the shoe\n12 v 2 +3")
    assert "--skip-line 1" in refusal("settings", "indices", "old")
    settings_path().write_text("indices: old\n")
    listed = cutcard_json("indices")
    assert listed["indices"][0]["index"] == 3 and "may have misread" in listed["notice"]
