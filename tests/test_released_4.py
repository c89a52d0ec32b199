"""What history format 4 and its settings stored must open whole. The files under released/ are never edited."""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from tests.driving import cutcard, cutcard_json
from trainer.history.database import open_history
from trainer.history.deletions import deleted_uids
from trainer.readiness.rehearsals import pass_stands
from trainer.settings.saving import load_settings


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(Path(__file__).parent / "released/4", home, dirs_exist_ok=True)


def test_a_pass_at_the_rehearsal_stands_for_its_thirty_days():
    with open_history() as database:
        stands = [pass_stands(database, load_settings(), datetime(2027, 1, day, 12).timestamp()) for day in (18, 19)]
        assert (stands, len(deleted_uids(database))) == ([True, False], 1)
    assert [each["passed"] for each in cutcard_json("scores")] == [True, False, False]


def test_the_ledger_keeps_its_currency_roles_deletions_and_undo(tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    ledger = cutcard_json("ledger")
    assert ([visit["result"] for visit in ledger["visits"]], ledger["currency"]) == ([380, 150, -900], "EUR")
    (tmp_path / "visits.csv").write_text("Date,Casino,Hours,Won,Tips\n2026-12-03,Quay,1,60,10\n")
    assert cutcard_json("ledger", "import", tmp_path / "visits.csv")["deleted"] == 1
    cutcard("ledger", "undo")
    assert cutcard_json("ledger")["actual"] == 380 + 100 - 900
