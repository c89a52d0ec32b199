"""What history format 1 and its settings stored must open whole. The files under released/ are never edited."""

import shutil
from pathlib import Path

import pytest

from tests.driving import cutcard_json, see
from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.display.scenes import draw_scene
from trainer.history.database import open_history
from trainer.history.queries import session_results, stored_scorecard
from trainer.history.sessions import find_session
from trainer.history.trends import latest_marks
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.settings.saving import load_settings
from trainer.tui.app import CutcardApp
from trainer.tui.screens.replay import ReplayScreen

RELEASED = Path(__file__).parent / "released"


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASED / "1", home, dirs_exist_ok=True)


def test_every_stored_answer_is_shown_and_explained_again():
    assert [(s["asked"], s["correct"], s["finished"]) for s in cutcard_json("scores")] == [
        (23, 17, True),
        (23, 10, True),
    ]
    with open_history() as database:
        results = session_results(database, 1) + session_results(database, 2)
    assert len({result.question.kind for result in results}) == 24
    for result in results:
        assert draw_scene(result.question.scene(result.game), 80, 18, Look()).fits(80, 18)
        assert draw_blocks(result.explain(), 78, Look()).plain


async def test_a_stored_table_session_replays():
    async with (app := CutcardApp(lambda app: app.push_screen(ReplayScreen(2)))).run_test() as pilot:
        await see(app, "Replay · Test")
        await pilot.press("end")
        await see(app, "Shoe 1 · round 5")


def test_settings():
    assert load_settings().model_dump(mode="json").items() >= {
        "rules": "2D H17 DAS LS 6:5", "penetration": "2/3", "burn": 2, "system": "zen", "rounding": "truncate",
        "resolution": "quarter", "indices": "none", "ramp": "0:1 2:4", "bet": 12.5, "limits": "10-500",
        "overrides": {"H11 v A": "H"}, "bankroll": 5000, "rounds_per_hour": 80, "daily_minutes": 15,
        "start_at": "true-count", "theme": "light", "suits": "letters",
    }.items()  # fmt: skip


def test_lessons():
    catalogue = load_catalogue()
    assert (catalogue.problems, sum(entry.id.startswith("every-key") for entry in catalogue.entries)) == ([], 11)


def test_stored_records_with_fields_from_a_later_release_are_read():
    def read():
        with open_history() as database:
            cards = [stored_scorecard(database, find_session(database, number)) for number in (1, 2)]
            return cards, latest_marks(database, "basic-strategy"), cutcard_json("today", "--seed", 1)

    before = read()
    with open_history() as database:
        database.execute("UPDATE tables SET json = json_set(json, '$.tips', 5, '$.system.colour', 'red')")
        database.execute("UPDATE answers SET shown = json_set(shown, '$.aid', 'chart')")
        database.execute("UPDATE sessions SET verdict = json_set(verdict, '$.x', 1), marks = json_set(marks, '$.x', 1)")
    assert read() == before
