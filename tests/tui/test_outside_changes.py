"""Another program changes the settings while a screen is open."""

from tests.driving import running, see
from trainer.app.play.starts import PlayLesson
from trainer.app.user import current_settings
from trainer.settings.saving import change_settings, load_settings
from trainer.tui.app import CutcardApp


def opened(place):
    return running(CutcardApp(lambda app: app.action_go(place)))


async def test_the_plan_saves_only_what_was_edited():
    async with opened("plan") as pilot:
        await see(pilot.app, "Minutes a day")
        change_settings(daily_minutes=30)
        pilot.app.screen.query_one("#trip").value = "4 weeks"
        await pilot.press("enter")
    assert load_settings().trip and load_settings().daily_minutes == 30


async def test_settings_that_did_not_exist_when_the_app_opened_are_noticed():
    async with opened("ledger") as pilot:
        change_settings(rules="2D")
        pilot.app.notice_edits()
        assert current_settings().game().rules.decks == 2


async def test_a_lesson_follows_a_game_that_was_changed_since_the_last_screen_opened():
    change_settings(rules="6D")
    async with opened("ledger") as pilot:
        change_settings(rules="2D")
        pilot.app.start(PlayLesson("running-count-basics"))
        await see(pilot.app, "Press Enter")
        assert current_settings().game().rules.decks == 2
