"""What history format 6 stored must open whole. The files under released/ are never edited."""

import shutil
from pathlib import Path

from tests.driving import cutcard, cutcard_json


def test_expenses_tips_and_cover(home):
    shutil.copytree(Path(__file__).parent / "released/6", home, dirs_exist_ok=True)
    assert cutcard_json("settings")["cover"] == "no-raise-after-loss hold-after-push"
    assert [(each["lesson"], each["passed"]) for each in cutcard_json("scores")] == [("cover", True)]
    assert cutcard_json("ledger")["net"] == 234.5
    cutcard("ledger", "undo")
    assert [(each["expenses"], each["tips"]) for each in cutcard_json("ledger")["visits"]] == [(45.5, 20), (0, 5)]
