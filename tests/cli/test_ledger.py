import csv
import io
import re
import shutil
from pathlib import Path

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from trainer.settings.saving import change_settings

SHEET = "Date,Casino,Hours,Net\n2026-03-01,Riverside,2,240\n2026-03-08,=1+1,3,($390)\n2026-03-08,=1+1,3,($390)\n"


@pytest.fixture(autouse=True)
def few_rounds(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 2_000_000)


@pytest.fixture
def sheet(tmp_path):
    (tmp_path / "visits.csv").write_text(SHEET)
    return tmp_path / "visits.csv"


def test_a_visit_keeps_the_expectation_of_the_game_as_it_was():
    change_settings(rounds_per_hour=100)
    cutcard("ledger", "add", "--hours", "4", "--result", "-240", "--casino", "[/]")
    change_settings(bet="50")
    cutcard("ledger", "add", "--hours", "4", "--result", "$100", "--date", "yesterday")
    ledger = cutcard_json("ledger")
    later, first = ledger["visits"]
    # A separate simulator gives an SD of 3.139 units a round.
    assert first["sd"] == pytest.approx(3.139 * 25 * 400**0.5, rel=0.02)
    assert (later["sd"], later["expected"]) == pytest.approx((2 * first["sd"], 2 * first["expected"]), abs=0.02)
    assert (ledger["hours"], ledger["actual"]) == (8, -140)
    assert "[/]" in (shown := cutcard("ledger").out) and "ordinary luck" in shown
    assert "Deleted visit 1" in cutcard("ledger", "delete", 1).out and "no visit 1" in refusal("ledger", "delete", 1)


def test_one_hour_far_from_expectation_is_not_judged_by_a_bell_curve():
    """By a separate simulator, about 1 hour in 83 ends over 3.3 SD away. A bell curve says 1 in 1,034."""
    change_settings(rounds_per_hour=100)
    cutcard("ledger", "add", "--hours", 1, "--result", round(22.45 + 3.3 * 784.75))
    odds = re.search(r"about one time in (\d+)", " ".join(cutcard("ledger").out.split()))
    assert int(odds[1]) == pytest.approx(83, rel=0.25)


def test_a_flat_bettors_hour_is_bell_shaped():
    change_settings(rounds_per_hour=100, ramp="0:1", indices="none")
    cutcard("ledger", "add", "--hours", 1, "--result", -1200)
    assert "less than one time in 1,000" in " ".join(cutcard("ledger").out.split())


def test_importing_twice_adds_nothing_and_a_bad_sheet_changes_nothing(sheet):
    assert "Added 3 visits; 0 already" in cutcard("ledger", "import", sheet).out
    assert "Added 0 visits; 3 already" in cutcard("ledger", "import", sheet).out
    sheet.write_text("Date,Hours,Net\n2026-04-01,2,5\n03/04/2026,2,5\n")
    assert "--dates day-first" in refusal("ledger", "import", sheet)
    assert cutcard_json("ledger")["actual"] == -540


def test_an_export_keeps_text_as_text_and_reads_back_whole(sheet, monkeypatch):
    cutcard("ledger", "import", sheet)
    before, exported = cutcard_json("ledger"), cutcard("ledger", "--csv").out
    row = list(csv.DictReader(io.StringIO(exported)))[1]
    assert (row["casino"], row["result"], row["profile"]) == ("'=1+1", "-390", "default")
    sheet.write_text(exported, encoding="utf-8")
    monkeypatch.setenv("CUTCARD_PROFILE", "other")
    change_settings(bet="100")
    cutcard("ledger", "import", sheet)
    assert [each | {"profile": "default"} for each in cutcard_json("ledger")["visits"]] == before["visits"]


def test_a_released_history_gains_a_ledger_that_backups_carry(sheet, home, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).parents[1] / "released/1/history.db", home)
    cutcard("ledger", "import", sheet)
    cutcard("backup", tmp_path / "backup.db")
    for profile, commands in (("restored", ["restore"]), ("merged", ["import", "import"])):
        monkeypatch.setenv("CUTCARD_PROFILE", profile)
        for command in commands:
            cutcard(command, tmp_path / "backup.db")
        assert (len(cutcard_json("ledger")["visits"]), len(cutcard_json("scores"))) == (3, 2)
