import asyncio

import pytest
from rich.color import Color, ColorSystem

from tests.driving import see
from trainer.settings.assumptions import assumed, unknown_rules
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.tui.app import CutcardApp
from trainer.tui.screens.welcome import READING_SECONDS
from trainer.tui.themes import THEMES


def returning_user():
    change_settings(welcomed=True)
    return CutcardApp(load_settings())


async def answer(pilot, words, *keys):
    await see(pilot.app, words)
    await asyncio.sleep(READING_SECONDS)
    await pilot.press(*keys, "enter")


@pytest.fixture
def worth_at_once(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)


async def test_the_first_start_asks_once_and_leaving_half_way_saves_no_table():
    async with (app := CutcardApp(load_settings())).run_test(size=(80, 24)) as pilot:
        await answer(pilot, "Welcome to Cutcard")
        await answer(pilot, "1 of 12", "down")
        await see(app, "2 of 12")
        await pilot.press("escape")
        await see(app, "Next: Adding up a hand")
    async with (app := CutcardApp(load_settings())).run_test(size=(80, 24)):
        await see(app, "Assumed: 6D H17 DAS, 67% dealt, 4 seats, a $25 unit, no bankroll.  a Settle")


async def test_setting_up_again_shows_what_it_would_replace_and_esc_replaces_nothing(worth_at_once):
    before = change_settings(rules="6D H17 DAS", welcomed=False)
    async with (app := CutcardApp(before)).run_test(size=(80, 24)) as pilot:
        await answer(pilot, "Welcome", "down")
        await answer(pilot, "Your rules", *"8d h17 das 75%")
        for number in (1, 2, 3):
            await answer(pilot, f"{number} of 3")
        await see(app, "6 decks → 8 decks")
        await pilot.press("escape")
        await see(app, "Today")
    assert load_settings().stated() == before.stated() | {"welcomed": True}


async def test_a_double_tap_or_a_held_key_answers_no_unseen_question(monkeypatch):
    monkeypatch.setattr("trainer.tui.screens.welcome.READING_SECONDS", 60)
    async with (app := CutcardApp(load_settings())).run_test(size=(80, 24)) as pilot:
        await answer(pilot, "Welcome")
        await answer(pilot, "1 of 12", "enter", "enter")
        await see(app, "1 of 12")


async def test_the_first_start_takes_a_table_and_offers_the_placement_test(worth_at_once):
    async with (app := CutcardApp(load_settings())).run_test(size=(80, 24)) as pilot:
        await answer(pilot, "Welcome", "down")
        await answer(pilot, "Your rules", *"6d h17 dass")
        await answer(pilot, "unknown rule 'DASS'", "backspace", *" ls 75%")
        for number in (1, 2, 3):
            await answer(pilot, f"{number} of 3")
        await answer(pilot, "Assumed: 4 seats; a $25 unit.", "down")
        await see(app, "Press Enter to start")
    assert load_settings().describe() == "6D H17 DAS LS · 75% dealt · Hi-Lo"


async def test_the_first_start_asks_in_plain_words_and_says_what_the_game_is_worth(worth_at_once):
    async with (app := CutcardApp(load_settings())).run_test(size=(80, 24)) as pilot:
        await answer(pilot, "Welcome")
        await answer(pilot, "1 of 12", "down")
        await see(app, "2 of 12")
        await pilot.press("left")
        for number, place in enumerate([4, 1, 2, 3, 2, 1, 1, 1, 1, 2], start=1):
            await answer(pilot, f"{number} of 12", *["down"] * place)
        await answer(pilot, "11 of 12", "end")
        await answer(pilot, "Type it", *"$12")
        await answer(pilot, "12 of 12", "down", "down")
        await answer(pilot, "cannot be beaten")
        assert "Assumed" not in await see(app, "Next: Adding up a hand")
    settings = load_settings()
    assert settings.describe() == "6D H17 DAS 6:5 · 67% dealt · Hi-Lo"
    assert (settings.seats, settings.bet, settings.bankroll) == (3, 12, 2000)


@pytest.mark.parametrize("keys", [["a"], ["o", "ctrl+t"]])
async def test_one_key_settles_what_is_assumed(keys, worth_at_once):
    change_settings(rules="6D H17 DAS", penetration="75%", bet=10, cautious=True, unconfirmed_bankroll=50_000)
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        for key in keys:
            await see(app, "Assumed: 4 seats, no bankroll.")
            await pilot.press(key)
        await answer(pilot, "1 of 2: How many others")
        await answer(pilot, "2 of 2: How much money")
        await answer(pilot, "Save and go back")
        assert "Assumed" not in await see(app, "Today")
    assert (assumed(load_settings()), load_settings().seats, load_settings().bankroll) == ([], 4, 50_000)


async def test_esc_on_the_last_screen_of_settling_saves_nothing(worth_at_once):
    before = change_settings(rules="6D H17 DAS", penetration="75%", bet=10, cautious=True, welcomed=True)
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Assumed: 4 seats")
        await pilot.press("a")
        await answer(pilot, "1 of 2: How many others")
        await answer(pilot, "2 of 2: How much money")
        await see(app, "Save and go back")
        await pilot.press("escape")
        await see(app, "Assumed: 4 seats")
    assert load_settings().stated() == before.stated()


async def test_typing_the_assumed_value_in_settings_gives_it():
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Today")
        await pilot.press("o")
        await see(app, "75% (assumed)")
        await pilot.press("down", *"75%", "escape")
        await see(app, "Today")
    assert assumed(load_settings()) == ["rules", "seats", "bet", "bankroll"]


async def test_settings_has_menus_for_rules_and_takes_overrides():
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Today")
        await pilot.press("o")
        await see(app, "Penetration")
        await pilot.press("up", "up")
        await see(app, "ask the dealer")
        await pilot.press("enter", "up", "enter")
        await see(app, "6D H17 DAS LS")
        app.screen.query_one("#overrides").focus()
        await pilot.press(*"11 v A: hit", "enter")
        await see(app, "Today")
    assert load_settings().game().chart().code("H11", "A") == "H"
    assert {"natural_pays", "surrender"} & set(unknown_rules(load_settings())) == {"natural_pays"}


async def test_settings_are_checked_saved_and_used():
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Today")
        await pilot.press("o")
        await see(app, "Penetration")
        await pilot.press(*"h17 s17", "escape")
        assert "H17 and S17 contradict each other" in await see(app, "Not saved")
        assert load_settings().rules is None
        await pilot.press(*["backspace"] * 3, *"dd", "down", *"60%", "down", "down", "enter", "down", "enter", "escape")
        await see(app, "double after split → no double after split")
        await pilot.press("n")
        await see(app, "Penetration")
        assert load_settings().rules is None
        await pilot.press("escape")
        await see(app, "This changes your game")
        await pilot.press("y")
        await see(app, "2D H17 NDAS · 60% dealt · Hi-Opt I")
    assert (load_settings().system, load_settings().ramp) == ("hi-opt-1", None)


async def test_leaving_settings_keeps_what_was_changed_outside_meanwhile():
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Today")
        await pilot.press("o")
        await see(app, "Penetration")
        edited = "# mine\nbet: 15  # was 25\n"
        settings_path().write_text(edited)
        await pilot.press("escape")
        await see(app, "Today")
        assert (settings_path().read_text(), app.settings.bet) == (edited, 15)


@pytest.mark.parametrize("keys", [["q"], ["ctrl+c", "ctrl+c"]])
async def test_quitting_from_home(keys):
    async with (app := returning_user()).run_test(size=(80, 24)) as pilot:
        await see(app, "Today")
        await pilot.press(*keys)
    assert app._exit and app.return_code == 0


@pytest.mark.parametrize("name", THEMES)
def test_in_256_colours_panels_are_distinct_greys(name):
    theme = THEMES[name]
    shades = [
        Color.parse(each).downgrade(ColorSystem.EIGHT_BIT) for each in (theme.background, theme.surface, theme.panel)
    ]
    assert len({shade.number for shade in shades}) == 3 and all(shade.number >= 231 for shade in shades)
