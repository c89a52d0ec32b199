"""What history format 2 and its settings stored must open whole. The files under released/ are never edited."""

import shutil
from pathlib import Path

import pytest

from tests.driving import cutcard, cutcard_json
from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.history.database import open_history
from trainer.history.queries import session_results
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.runner.summary import read_replay
from trainer.settings.saved_games import with_game
from trainer.settings.saving import load_settings

RELEASED = Path(__file__).parent / "released"


@pytest.fixture(params=["folder", "backup"])
def released(request, home):
    if request.param == "folder":
        shutil.copytree(RELEASED / "2", home, dirs_exist_ok=True)
    else:
        assert cutcard("restore", shutil.copy(RELEASED / "2/backup.db", home.parent)).status == 0


def test_answers_replays_and_visits(released):
    sessions = cutcard_json("scores")
    assert [(each["correct"], each["asked"]) for each in sessions[:3]] == [(1, 4), (1, 4), (19, 61)]
    with open_history() as database:
        results = [result for each in sessions for result in session_results(database, each["id"])]
    assert (len(results), len({result.question.kind for result in results})) == (82, 17)
    assert all(draw_blocks(result.explain(), 78, Look()).plain for result in results)
    assert read_replay(6)[1]
    (visit,) = cutcard_json("ledger")["visits"]
    assert visit.items() >= {"date": "2026-12-01", "result": -240.5, "expected": 120.51, "note": "=tired"}.items()


def test_settings_games_and_own_files(released):
    settings, catalogue = load_settings(), load_catalogue()
    assert settings.model_dump(mode="json").items() >= {
        "top_indices": 6, "never": "split tens", "risk_averse": True, "ramp": "0:1 2:2x2 4:2x4", "ace_side_count": True,
        "wong_out": -3, "wong_minutes": 6, "dealing": "face-up", "seats": 3, "trip": "2027-03-14",
    }.items()  # fmt: skip
    assert [(game["name"], game["in_use"]) for game in cutcard_json("games")] == [("Shoe", False), ("Pitch", True)]
    assert len(with_game(settings, "Shoe").game().index_choice().indices.plays) == 2
    assert (catalogue.problems, sum(entry.id.startswith("own-") for entry in catalogue.entries)) == ([], 7)
    assert cutcard_json("count", "7", "--system", "mine", "--rules", "2D")["running_count"] == -4
