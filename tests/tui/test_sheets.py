"""The keys of the ledger, and of the screens that take a sheet or choose indices."""

from textual import events

from tests.driving import running, screen_text, see
from trainer.app.ledger.viewing import view_ledger
from trainer.settings.saved_games import game_in_use, save_game
from trainer.settings.saving import change_settings, load_settings
from trainer.tui.app import CutcardApp
from trainer.tui.screens.chart import ChartScreen
from trainer.tui.screens.games import GamesScreen

CHART = "\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA\r11\tD\tD\tD\tD\tD\tD\tD\tD\tD\tH"


def opened(screen):
    return running(CutcardApp(lambda app: app.push_screen(screen())))


async def paste(pilot, text, key="p"):
    await pilot.press(key)
    await see(pilot.app, "Paste a chart")
    pilot.app.post_message(events.Paste(text))
    await pilot.pause()
    await pilot.press("ctrl+s")


async def test_visits_are_imported_taken_back_and_added(tmp_path, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    (tmp_path / "visits.csv").write_text("Date,Hours,Won,Fees\n2026-05-01,2,400,30\n")
    change_settings(welcomed=True)
    async with running(app := CutcardApp()) as pilot:
        await see(app, "Today")
        await pilot.press("l")
        await see(app, "No visits yet")
        await pilot.press("i")
        await see(app, "The path of")
        app.screen.query_one("Input").value = str(tmp_path / "visits.csv")
        await pilot.press("enter")
        await see(app, "Which is it?")
        await pilot.press("enter")  # Nothing is marked yet.
        assert "Which is it?" in screen_text(app)
        await pilot.press("down", "enter")
        await see(app, "In all 1 visit, 2 hours: +$400", 60)
        assert view_ledger() is None
        await pilot.press("s")
        await see(app, "Added 1 visit")
        await pilot.press("u")
        await see(app, "Take back the last import")
        await pilot.press("y")
        await see(app, "No visits yet")
        await pilot.press("a", "3", "enter", *"-9", "enter")
        await see(app, "1 visit, 3 hours: -$9", 60)


async def test_a_pasted_sheet_is_asked_about_and_goes_to_the_game_under_the_cursor():
    save_game("Shoe")
    async with opened(GamesScreen) as pilot:
        await paste(pilot, "TC\tBet\n0\t10\n2\t50")
        await see(app := pilot.app, "Line 2: these bets could be money or units")
        app.screen.query_one("TextArea").text = "TC,[/]Strip,Downtown\n<=1,$10,$10\n2,$40,$20\nLeave at -2"
        await pilot.press("ctrl+s")
        await see(app, "Downtown: $10 · $20")
        await pilot.press("down", "enter")
        await see(app, "leave this line out")
        await pilot.press("down", "enter")
        assert "Passed over line 4" in await see(app, "The ramp 1:1 2:4 × $10")
        await pilot.press("c")
        await see(app, "Which column")
        await pilot.press("end", "enter")
        await see(app, "What does Downtown hold?")
        await pilot.press("down", "down", "down", "enter")
        await see(app, "The ramp 1:1 2:2 × $10")
        assert load_settings().ramp is None
        await pilot.press("enter")
        await see(app, "+2 or more: $20")
    assert (game_in_use(load_settings()), load_settings().bet) == ("Shoe", 10)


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


async def test_indices_are_chosen_and_exported(tmp_path, home):
    (home / "indices").mkdir()
    (home / "indices/faulty.txt").write_text("My list")
    async with opened(GamesScreen) as pilot:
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
        await pilot.press("end", "enter")
        await see(app, "no indices were found")
        await pilot.press("x")
        await see(app, "Save as")
        app.screen.query_one("Input").value = str(tmp_path / "mine.csv")
        await pilot.press("enter")
        await pilot.pause()
    hands = [line.split(",")[0] for line in (tmp_path / "mine.csv").read_text().splitlines()[1:]]
    assert hands == ["insurance", "hard 15", "hard 10"]
    assert (str(load_settings().never), load_settings().top_indices) == ("split tens, H16 v T", 3)
