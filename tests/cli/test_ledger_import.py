import io

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.settings.saving import change_settings, load_settings

BEFORE = "Date,Casino,Hours,Net\n2026-05-01,Mill,2,400\n2026-05-02,Mill,4,-70\n2026-05-09,Quay,1,20\n"
AFTER = "Date,Casino,Hours,Net,Notes\n2026-05-01,Mill,2,400,\n2026-05-02,Mill,4,-700,mended\n2026-05-09,Quay,3,20,\n"
WITH_FEES = "Date,Hours,Won,Fees\n2026-05-01,2,400,30\n"


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)


@pytest.fixture
def sheet(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "visits.csv").write_text(text, encoding=encoding)
        return tmp_path / "visits.csv"

    return write


def kept():
    ledger = cutcard_json("ledger")
    return len(ledger["visits"]), ledger["hours"], ledger["actual"]


def test_a_dry_run_shows_what_was_understood_and_stores_nothing(sheet):
    flags = "--dry-run", "--column", "fees=lost"
    found = cutcard_json("ledger", "import", sheet(WITH_FEES), *flags)
    assert (len(found["visits"]), found["hours"], found["actual"], found["new"]) == (1, 2, 370, 1)
    assert found["columns"] == {"Date": "date", "Hours": "hours", "Won": "won", "Fees": "lost"}
    assert "1 new, 0 changed, 0 already here" in cutcard("ledger", "import", sheet(WITH_FEES), *flags).out
    assert kept() == (0, 0, 0) and "--column Fees=ignore" in refusal("ledger", "import", sheet(WITH_FEES))


def test_a_role_is_remembered_for_its_header_alone(sheet):
    cutcard("ledger", "import", sheet(WITH_FEES), "--column", "Fees=lost")
    assert "as you chose before" in cutcard("ledger", "import", sheet(WITH_FEES + "2026-05-02,1,50,5\n")).out
    assert kept() == (2, 3, 415)
    assert "'Fees'" in refusal("ledger", "import", sheet("Date,Hours,Net,Fees\n2026-06-01,2,400,30\n"))


def test_a_terminal_is_asked_and_can_change_a_role_or_decline(sheet, monkeypatch):
    monkeypatch.setattr("trainer.cli.sheets.can_ask", lambda: True)
    monkeypatch.setattr("trainer.cli.ledger.can_ask", lambda: True)
    ignore, change, fees, lost, yes, no = "1", "2", "4", "11", "y", "no"
    for replies, right in (([ignore, no], (0, 0, 0)), ([ignore, change, fees, lost, yes], (1, 2, 370))):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(replies) + "\n"))
        assert "In all 1 visit, 2 hours: +$400" in cutcard("ledger", "import", sheet(WITH_FEES)).out
        assert kept() == right


def test_a_corrected_sheet_updates_its_visits_at_their_own_game_and_can_be_undone(sheet):
    cutcard("ledger", "import", sheet(BEFORE))
    before = cutcard_json("ledger")["visits"]
    change_settings(bet="100")
    assert "--changed update or --changed add" in refusal("ledger", "import", sheet(AFTER))
    cutcard("ledger", "import", sheet(AFTER), "--changed", "update")
    assert kept() == (3, 9, -280)
    assert cutcard_json("ledger")["visits"][2]["expected"] == pytest.approx(3 * before[2]["expected"], abs=0.02)
    assert "Took back the last import" in cutcard("ledger", "undo").out
    assert cutcard_json("ledger")["visits"] == before
    cutcard("ledger", "import", sheet(AFTER), "--changed", "add")
    assert kept() == (5, 14, -330)


@pytest.mark.parametrize(("old", "new"), [("05-09", "05-08"), ("Quay", "Quayside"), ("Quay,1", "The Quay,1.5")])
def test_a_mended_date_or_casino_is_a_correction_too(sheet, old, new):
    cutcard("ledger", "import", sheet(BEFORE))
    assert "could correct visit 3" in refusal("ledger", "import", sheet(BEFORE.replace(old, new)))


def test_a_sheet_that_has_lost_its_casinos_doubles_nothing_and_erases_none(sheet):
    cutcard("ledger", "import", sheet(BEFORE))
    text = "Date,Hours,Net\n2026-05-01,2,400\n2026-05-02,4,-70\n2026-05-09,1,25\n"
    assert "updated 1; 2 already here" in cutcard("ledger", "import", sheet(text), "--changed", "update").out
    assert [visit["casino"] for visit in cutcard_json("ledger")["visits"]] == ["Mill", "Mill", "Quay"]


def test_a_visit_that_two_histories_corrected_differently_is_not_doubled(sheet, tmp_path, monkeypatch):
    for profile, result in (("a", "-75"), ("b", "-80")):
        monkeypatch.setenv("CUTCARD_PROFILE", profile)
        cutcard("ledger", "import", sheet(BEFORE))
        cutcard("ledger", "import", sheet(BEFORE.replace("-70", result)), "--changed", "update")
        cutcard("backup", tmp_path / f"{profile}.db")
    assert "the other history has as -$75" in cutcard("import", tmp_path / "a.db").out
    assert kept() == (3, 7, 340)


def test_a_sheet_never_corrects_a_visit_that_was_typed(sheet):
    cutcard("ledger", "add", "--date", "2026-05-09", "--casino", "Quay", "--hours", 5, "--result", 10)
    cutcard("ledger", "import", sheet(BEFORE), "--changed", "update")
    assert kept() == (4, 12, 360)


def test_undo_goes_back_one_change_at_a_time(sheet):
    cutcard("ledger", "import", sheet(BEFORE))
    cutcard("ledger", "add", "--hours", 1, "--result", 5)
    cutcard("ledger", "delete", 1)
    cutcard("ledger", "import", sheet(BEFORE))  # It changes nothing, so there is nothing of it to take back.
    for right in ((4, 8, 355), (3, 7, 350), (0, 0, 0)):
        cutcard("ledger", "undo")
        assert kept() == right
    assert "to take back" in refusal("ledger", "undo")
    assert "Added 3 visits" in cutcard("ledger", "import", sheet(BEFORE)).out


def test_a_deleted_visit_stays_deleted_until_its_line_is_asked_for(sheet, tmp_path):
    cutcard("ledger", "import", sheet(BEFORE))
    cutcard("backup", tmp_path / "old.db")
    cutcard("ledger", "delete", 1)
    assert "Left out 1 visit that you deleted" in cutcard("ledger", "import", sheet(BEFORE)).out
    assert cutcard("import", tmp_path / "old.db").status == 0 and kept() == (2, 5, -50)
    cutcard("ledger", "import", sheet(BEFORE), "--keep-line", 2)
    assert kept() == (3, 7, 350)


def test_two_histories_merge_both_ways_with_a_correction_and_nothing_doubled(sheet, tmp_path, monkeypatch):
    cutcard("ledger", "import", sheet(BEFORE))
    cutcard("backup", tmp_path / "old.db")
    cutcard("ledger", "import", sheet(AFTER), "--changed", "update")
    cutcard("backup", tmp_path / "new.db")
    for profile, backups in (("default", ["old"]), ("a", ["old", "new", "new", "old"]), ("b", ["new", "old"])):
        monkeypatch.setenv("CUTCARD_PROFILE", profile)
        for backup in backups:
            assert cutcard("import", tmp_path / f"{backup}.db").status == 0
        assert kept() == (3, 9, -280)


def test_each_visit_expects_what_its_saved_game_wins(sheet):
    cutcard("games", "save", "Small")
    change_settings(bet="100")
    cutcard("games", "save", "Big")
    text = "Date,Game,Hours,Net\n2026-05-01,small,2,40\n2026-05-02,Big,2,-70\n2026-05-03,Poker,1,900\n"
    assert "no saved game is called 'Poker'" in refusal("ledger", "import", sheet(text))
    cutcard("ledger", "import", sheet(text), "--game-for", "Poker=skip")
    small, big = cutcard_json("ledger")["visits"]
    assert big["sd"] == pytest.approx(4 * small["sd"], rel=0.001)


def test_a_result_beyond_any_luck_is_questioned(sheet):
    assert "beyond any luck" in refusal("ledger", "import", sheet("Date,Hours,Net\n2026-05-01,2,-400000\n"))


def test_an_empty_ledger_takes_its_sheets_currency_and_then_keeps_to_it(sheet):
    euros = "Date;Casino;Hours;Net\n21.05.2026;Café Noir;1,5;-420 €\n"
    assert "-€420" in cutcard("ledger", "import", sheet(euros, "cp1252"), "--dry-run").out
    assert load_settings().currency is None
    assert "now EUR" in cutcard("ledger", "import", sheet(euros, "cp1252")).out
    assert "-€420" in (shown := cutcard("ledger").out) and "Café Noir" in shown and "$" not in shown
    assert "in $, but the ledger's is in EUR" in refusal("ledger", "import", sheet("Date,Hours,Net\n2026-05-01,2,$5\n"))
    assert "not in EUR" in refusal("ledger", "add", "--hours", 1, "--result", "£5")
    cutcard("ledger", "undo")
    assert load_settings().currency is None


def test_ledgers_in_two_currencies_are_never_merged(sheet, tmp_path, monkeypatch):
    change_settings(currency="czk")
    cutcard("ledger", "import", sheet(BEFORE))
    cutcard("backup", tmp_path / "crowns.db")
    monkeypatch.setenv("CUTCARD_PROFILE", "other")
    cutcard("ledger", "add", "--hours", 1, "--result", 5)
    assert "are in CZK, and your money is in USD" in refusal("import", tmp_path / "crowns.db")
    cutcard("ledger", "undo")
    assert "now CZK" in cutcard("import", tmp_path / "crowns.db").out and "+CZK 350" in cutcard("ledger").out


def test_a_restore_remembers_the_deletion_of_a_visit_that_its_backup_lacks(sheet, tmp_path):
    cutcard("backup", tmp_path / "empty.db")
    cutcard("ledger", "import", sheet(BEFORE))
    cutcard("ledger", "delete", 1)
    cutcard("restore", tmp_path / "empty.db")
    cutcard("ledger", "import", sheet(BEFORE))
    assert kept() == (2, 5, -50)


def test_an_export_of_any_size_and_any_names_adds_nothing_twice(sheet, monkeypatch):
    for casino, note in (("'t Hof", "250"), ("'=1", 'a, "b";'), ("Total", "Daily total"), ("007", "'")):
        cutcard("ledger", "add", "--hours", 40, "--result", -5, "--casino", casino, "--note", note)
    rows = (f"2025-{1 + n % 12}-{1 + n % 28},Mill {n},2:20,{n % 97 - 50},{'z' * 120}\n" for n in range(1100))
    cutcard("ledger", "import", sheet("Date,Casino,Hours,Net,Notes\n" + "".join(rows)))
    before, exported = cutcard_json("ledger")["visits"], sheet(cutcard("ledger", "--csv").out)
    assert exported.stat().st_size > 256 * 1024
    assert "Added 0 visits; 1,104 already here" in cutcard("ledger", "import", exported).out
    monkeypatch.setenv("CUTCARD_PROFILE", "other")
    cutcard("ledger", "import", exported)
    same = {"id": 0, "profile": ""}
    assert [each | same for each in cutcard_json("ledger")["visits"]] == [each | same for each in before]


def test_corrections_of_costs_and_their_undoing_cross_between_two_homes(sheet, tmp_path):
    def update(profile, expenses):
        text = f"Date,Hours,Result,Expenses\n2026-05-01,2,400,{expenses}\n"
        cutcard("--profile", profile, "ledger", "import", sheet(text), "--changed", "update")

    def merge(source, target):
        cutcard("--profile", source, "backup", tmp_path / "moved.db")
        said = cutcard("--profile", target, "import", tmp_path / "moved.db").out
        (tmp_path / "moved.db").unlink()
        return cutcard_json("--profile", target, "ledger")["expenses"], "Kept your own" in said

    for expenses in 100, 150:
        update("desk", expenses)
        assert merge("desk", "phone") == (expenses, False)
    cutcard("--profile", "desk", "ledger", "undo")
    assert merge("phone", "desk") == merge("desk", "phone") == merge("phone", "desk") == (100, False)
    update("desk", 1)
    update("phone", 2)
    assert (merge("phone", "desk"), merge("desk", "phone")) == ((1, True), (2, True))
