import pytest
from textual import events

from tests.driving import screen_text, see
from trainer.bankroll.simulator import is_available
from trainer.settings.model import Settings
from trainer.settings.saved_games import game_in_use, save_game
from trainer.settings.saving import change_settings, load_settings, settings_path
from trainer.tui.app import CutcardApp
from trainer.tui.screens import sim
from trainer.tui.screens.chart import ChartScreen
from trainer.tui.screens.games import GamesScreen

needs_numba = pytest.mark.skipif(not is_available(), reason="needs the sim extra")
CHART = "\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA\r11\tD\tD\tD\tD\tD\tD\tD\tD\tD\tH"


def opened(screen=GamesScreen):
    return CutcardApp(lambda app: app.push_screen(screen())).run_test(size=(80, 24))


async def paste(pilot, text, key="p"):
    await pilot.press(key)
    await see(pilot.app, "Paste a chart")
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()
    await pilot.press("ctrl+s")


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


async def test_a_pasted_ramp_is_shown_and_then_goes_to_the_game_under_the_cursor():
    save_game("Shoe")
    async with opened() as pilot:
        await paste(pilot, "TC\tBet\n0\t10\n2\t50")
        await see(app := pilot.app, "Line 2: these bets could be money or units")
        await pilot.press("escape")
        await paste(pilot, "TC\tBet\n0\t$10\n2\t$50")
        await see(app, "The ramp 0:1 2:5 × $10")
        assert load_settings().ramp is None
        await pilot.press("enter")
        await see(app, "+2 or more: $50")
    assert (game_in_use(load_settings()), load_settings().bet) == ("Shoe", 10)


async def test_a_pasted_sheet_is_asked_about_and_its_roles_are_changed_and_remembered():
    text = "TC,[/]Strip,Downtown\n<=1,$10,$10\n2,$40,$20\nLeave at -2"
    async with opened() as pilot:
        await paste(pilot, text)
        await see(app := pilot.app, "Downtown: $10 · $20")
        await pilot.press("down", "enter")
        await see(app, "leave this line out")
        await pilot.press("down", "enter")
        assert "Passed over line 4" in await see(app, "The ramp 1:1 2:4 × $10")
        await pilot.press("c")
        await see(app, "Which column")
        await pilot.press("down", "down", "down", "enter")
        await see(app, "What does 'Downtown' hold?")
        await pilot.press("down", "down", "down", "enter")
        await see(app, "The ramp 1:1 2:2 × $10")
        assert load_settings().ramp is None
        await pilot.press("enter")
        await see(app, "+2 or more: $20")
        await paste(pilot, text.rpartition("\n")[0])
        await see(app, "bet (as you chose before)")


async def test_a_pasted_chart_becomes_a_drill_or_overrides():
    async with opened(ChartScreen) as pilot:
        await paste(pilot, CHART, key="y")
        app = pilot.app
        assert "hard 11 against A" in await see(app, "1 differs")
        await pilot.press("d")
        await see(app, "Where your chart differs")
        await pilot.press("escape")
        await see(app, "1 differs")
        assert not load_settings().overrides
        await pilot.press("o")
        await see(app, "Basic strategy")
        await pilot.press("right", *["up"] * 5)
        await see(app, "Hit (your override)")


async def test_a_file_of_indices_is_checked_and_kept(tmp_path, home):
    (tmp_path / "my list.txt").write_text("12 v 2: hit at 3+\n")
    async with opened() as pilot:
        await paste(pilot, f"'{tmp_path / 'my list.txt'}' ")
        await see(pilot.app, "Hard 12 against 2 is backwards")
        await pilot.press("enter")
        await see(pilot.app, "Your games")
    assert load_settings().indices == "my-list" and (home / "indices/my-list.yaml").exists()


async def test_indices_are_chosen_and_exported(tmp_path):
    async with opened() as pilot:
        await pilot.press("i")
        await see(app := pilot.app, "18 of 18 ticked")
        await pilot.press("n")
        await see(app, "16 of 18 ticked")
        await pilot.press("down", "space")
        await see(app, "15 of 18 ticked")
        await pilot.press("t", "3", "enter")
        await see(app, "3 of 18 ticked")
        await pilot.press("s")
        assert "red-7" not in await see(app, "published for Hi-Lo")
        before = settings_path().read_text()
        app.screen.dismiss("red-7")
        await see(app, "is for red-7, not hi-lo")
        assert settings_path().read_text() == before
        await pilot.press("x")
        await see(app, "Save as")
        app.screen.query_one("Input").value = str(tmp_path / "mine.csv")
        await pilot.press("enter")
        await pilot.pause()
    assert [line.split(",")[0] for line in (tmp_path / "mine.csv").read_text().splitlines()[1:]] == [
        "insurance",
        "hard 15",
        "hard 10",
    ]
    assert (str(load_settings().never), load_settings().top_indices) == ("split tens, H16 v T", 3)


@needs_numba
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
