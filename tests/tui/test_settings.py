"""The keys of set-up and of the Settings screen."""

import pytest

from tests.driving import running, see
from trainer.app.settings.worth import Worth
from trainer.settings.assumptions import assumed, unknown_rules
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.tui.app import CutcardApp


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr("trainer.tui.screens.welcome.READING_SECONDS", 0)
    monkeypatch.setattr(
        "trainer.app.settings.worth.game_worth", lambda settings, _: Worth(settings.describe(), None, [])
    )


def started(opening=None):
    return running(CutcardApp(opening))


async def answer(pilot, words, *keys):
    await see(pilot.app, words)
    await pilot.press(*keys, "enter")


async def enter(pilot, words, text):
    await see(pilot.app, words)
    pilot.app.focused.value = text
    await pilot.press("enter")


async def test_the_first_start_takes_a_table_says_what_it_is_worth_and_offers_the_placement_test():
    async with started() as pilot:
        await answer(pilot, "Welcome to Cutcard", "down")
        await enter(pilot, "Your rules", "6d h17 dass")
        await enter(pilot, "unknown rule 'DASS'", "6d h17 das ls 75%")
        await answer(pilot, "1 of 4: What do you want")
        await answer(pilot, "2 of 4", "down")
        await see(pilot.app, "3 of 4")
        await pilot.press("left")
        await answer(pilot, "2 of 4")
        await answer(pilot, "3 of 4", "end")
        await enter(pilot, "Type it", "$12")
        await answer(pilot, "4 of 4", "down")
        assert "Assumed: 4 seats." in await see(pilot.app, "6D H17 DAS LS · 75% dealt · Hi-Lo")
        await pilot.press("down", "enter")
        await see(pilot.app, "Press Enter to start")
    own = load_settings()
    assert (own.welcomed, own.bet, own.bankroll, assumed(own)) == (True, 12, 500, ["seats"])


async def test_a_double_tap_or_a_held_key_answers_no_unseen_question_and_esc_leaves(monkeypatch):
    monkeypatch.setattr("trainer.tui.screens.welcome.READING_SECONDS", 60)
    async with started() as pilot:
        await answer(pilot, "Welcome")
        await answer(pilot, "1 of 13", "enter", "enter")
        await see(pilot.app, "1 of 13")
        await pilot.press("escape")
        await see(pilot.app, "Assumed: 6D H17 DAS, 67% dealt, 4 seats, a $25 unit, no bankroll.  a Settle")
        await pilot.click("#assumed", offset=(72, 0))
        await see(pilot.app, "Confirm or change what is assumed")


async def test_enter_settles_what_is_assumed_and_esc_on_the_last_screen_saves_nothing():
    given = {"rules": "6D H17 DAS", "penetration": "75%", "bet": 10, "seats": 2}
    before = change_settings(**given, welcomed=True, unconfirmed_bankroll=50_000)
    async with started() as pilot:
        for keys, last in (["a"], "escape"), (["o", "ctrl+t"], "enter"):
            for key in keys:
                await see(pilot.app, "Assumed: no bankroll.")
                await pilot.press(key)
            await answer(pilot, "1 of 1: How much money")
            await see(pilot.app, "Save and go back")
            assert load_settings().stated() == before.stated()
            await pilot.press(last)
        assert "Assumed" not in await see(pilot.app, "Today")
    assert load_settings().bankroll == 50_000


async def test_settings_are_checked_and_asked_about_before_they_are_saved():
    change_settings(welcomed=True)
    async with started() as pilot:
        await pilot.press("o")
        await enter(pilot, "75% (assumed)", "h17 s17")
        assert "H17 and S17 contradict each other" in await see(pilot.app, "Not saved")
        pilot.app.screen.query_one("#back_count").value = "2:0"
        await enter(pilot, "Lessons use these", "h17 dd")
        await see(pilot.app, "double after split → no double after split")
        await pilot.press("n")
        await see(pilot.app, "2 decks")
        assert load_settings().rules is None
        await pilot.press("escape")
        await see(pilot.app, "Back-count: no → 2:0")
        await pilot.press("y")
        await see(pilot.app, "2D H17 NDAS · 50% dealt · Hi-Lo")
    assert (load_settings().back_count, load_settings().ramp) == ((2, 0), None)


async def test_a_menu_fills_in_the_shorthand_and_only_what_was_edited_is_saved():
    async with started(lambda app: app.action_go("settings")) as pilot:
        await see(pilot.app, "Penetration")
        await pilot.press("up", "up")
        await see(pilot.app, "ask the dealer")
        await pilot.press("enter", "up", "enter")
        await see(pilot.app, "6D H17 DAS LS")
        settings_path().write_text("# mine\nbet: 15  # was 25\n")
        await pilot.press("escape")
    assert settings_path().read_text().startswith("# mine\nbet: 15  # was 25\n")
    assert {"natural_pays", "surrender"} & set(unknown_rules(load_settings())) == {"natural_pays"}
