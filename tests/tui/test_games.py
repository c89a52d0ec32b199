import pytest

from tests.driving import running, screen_text, see
from trainer.settings.model import Settings
from trainer.settings.saved_games import game_in_use, save_game
from trainer.settings.saving import change_settings, load_settings
from trainer.tui.app import CutcardApp
from trainer.tui.screens import sim
from trainer.tui.screens.games import GamesScreen


def opened(screen=GamesScreen):
    return running(CutcardApp(lambda app: app.push_screen(screen())))


async def test_games_are_saved_made_switched_edited_and_deleted():
    async with opened() as pilot:
        await see(app := pilot.app, "(not saved)")
        await pilot.press("s")
        app.screen.query_one("Input").value = "[/]Shoe"
        await pilot.press("enter")
        await see(app, "[/]Shoe  ")
        await pilot.press("n")
        await see(app, "Enter saves it")
        for name, text in {"name": "Eight", "seats": "4", "rules": "8 decks, s17,ds", "penetration": "2 cut"}.items():
            app.screen.query_one(f"#{name}").value = text
        await pilot.press("enter")
        await see(app, "Illustrious 18 and Fab 4 (S17)")
        assert game_in_use(load_settings()) == "[/]Shoe"
        await pilot.press("enter")
        assert (str(load_settings().rules), load_settings().seats) == ("8D S17 DAS", 4)
        await pilot.press("e")
        await see(app, "Edit this game")
        app.screen.query_one("#rules").value = "eight decks, dealer hits soft 17"
        await pilot.press("enter")
        await see(app, "double after split → no double after split")
        assert str(load_settings().rules) == "8D S17 DAS"
        await pilot.press("y")
        await see(app, "8D H17 NDAS")
        await pilot.press("up", "d")
        await see(app, "Delete the saved game [/]Shoe?")
        await pilot.press("y")
        await pilot.pause()
    assert list(load_settings().games) == ["Eight"]


@pytest.mark.parametrize("screen", [GamesScreen, sim.SimScreen])
async def test_games_are_compared(monkeypatch, screen):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 100_000)
    change_settings(bankroll=50_000)
    save_game("Short pay", Settings().changed(rules="6D H17 DAS 6:5", ramp="0:1"))
    async with opened(screen) as pilot:
        await see(pilot.app, "Illustrious 18", 90)
        await pilot.press("c")
        await see(pilot.app, "At equal risk", 90)
        assert "Short pay" in next(
            line for line in screen_text(pilot.app).splitlines()[::-1] if line.rstrip().endswith("loses")
        )
