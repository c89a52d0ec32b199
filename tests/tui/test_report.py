import time

import pytest

from tests.driving import running, see
from tests.readiness.standing import give_table
from tests.scripted_player import Habits, practise, sit
from trainer.settings.saving import change_settings
from trainer.tui.app import CutcardApp
from trainer.tui.screens import report


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    give_table()
    return CutcardApp(lambda app: app.push_screen(report.ReportScreen()))


async def test_with_too_little_data_a_key_starts_the_drill_and_the_list_is_kept_up(app):
    async with running(app) as pilot:
        assert "No verdict yet" in await see(app, "3 ? Running count")
        await pilot.press("3")
        await see(app, "Press Enter")
        assert app.screen.live.session.lesson_id == "casino-pace"
        sit("running-count", questions=30)
        await pilot.press("escape")
        await see(app, "3 ? Deck estimates")
        await pilot.press("pagedown", "pagedown")
        await see(app, "✓ Running count")


async def test_a_key_settles_what_is_assumed(app):
    change_settings(bankroll=None)
    async with running(app) as pilot:
        await see(app, "1 ? Your table")
        await pilot.press("1")
        await see(app, "1 of 1: How much money could you afford to lose")


async def test_the_whole_report_fits_and_the_largest_leak_is_one_key_from_its_drill(app, tmp_path, few_trips):
    practise(Habits(always_insure=1))
    async with running(app) as pilot:
        assert "Not yet" in await see(app, "1 ✗ Insurance", 90)
        await pilot.press("tab")
        text = await see(app, "At equal risk")
        for words in ("Perfect", "Risk of ruin", "1 Insurance", "100% of offers", " 7 ", "Practice flatters"):
            assert words in text
        await pilot.press("p")
        await see(app, "Save as")
        app.screen.query_one("Input").value = str(tmp_path / "ready.html")
        await pilot.press("enter", "1")
        await see(app, "Press Enter")
        assert app.screen.live.session.lesson_id == "insurance"
    page = (tmp_path / "ready.html").read_text(encoding="utf-8")
    assert "100% of offers" in page
    assert "20 hours, as you play today" in page


async def test_the_empty_list_takes_no_keys_while_the_report_is_dealt(app, monkeypatch):
    def deal_for_ever(progress):
        while True:
            progress(0.1)
            time.sleep(0.01)

    monkeypatch.setattr(report.reading, "report", deal_for_ever)
    async with running(app) as pilot:
        await see(app, "Dealing")
        await pilot.press("up", "down", "pageup", "enter", "1")
        assert "Dealing" in await see(app, "Am I ready?")
