"""The page's tools, under a thumb. What each of them works out is tested with the app."""

import pytest

from tests.driving import cutcard, cutcard_json
from tests.history.recording import record
from tests.web.browser import check_fit
from trainer.settings.saving import change_settings, load_settings

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_ways, pytest.mark.long]


async def test_a_game_is_simulated_and_stopped_and_its_suggested_ramp_adopted(visit):
    change_settings(bankroll=30_000)
    async with visit("upright") as visitor:
        page = visitor.page
        await visitor.open("simulator")
        await visitor.see("Win an hour")
        await visitor.press("Change the game")
        await page.get_by_label("Rounds", exact=True).fill("lots")
        await visitor.press("Simulate")
        await visitor.see("Rounds: ")
        await page.get_by_label("Rounds", exact=True).fill("1e11")
        await visitor.press("Simulate")
        await visitor.press("Stop")
        await visitor.press("Change the game")
        await page.get_by_label("Rounds", exact=True).fill("2e6")
        await page.get_by_label("Seats").fill("2")
        await visitor.press("Simulate")
        there = cutcard_json("sim", "--rounds", "2e6", "--seats", 2)
        await visitor.see(f"{there['ev_per_hour'] * 25:.2f}".lstrip("-") + " ±")
        await visitor.press("Suggest a ramp")
        await page.get_by_label("Spread").fill("7")
        await visitor.press("Find a ramp")
        await visitor.see("Suggested ramp")
        await check_fit(visitor)
        await visitor.press("Adopt these bets")
        await visitor.see("Your ramp is now")
    assert max(units for _, units in load_settings().ramp.steps) <= 7 and load_settings().seats == 1


async def test_three_taps_add_a_visit_and_a_sheet_is_asked_about(visit):
    sheet = "Date,Hours,Result\n03/04/2026,2,-50\n05/06/2026,3,75\n"
    async with visit("upright") as visitor:
        await visitor.open("ledger")
        await visitor.press("2 hours")
        await visitor.page.keyboard.type("240\n")  # Enter cannot say whether it was won.
        await visitor.press("Lost")
        await visitor.see("Added visit 1.")
        await visitor.pick("Import a sheet", "visits.csv", sheet.encode())
        await visitor.tap(visitor.page.locator("dialog .options button").first)
        await visitor.press("Store these visits")
        await visitor.see("3 visits, 7 hours: -$215")
        await check_fit(visitor)
        await visitor.press("Undo")
        await visitor.press("Take it back")
        await visitor.see("1 visit, 2 hours: -$240")
        assert ",2.0,-240," in await visitor.save("Export", "utf-8-sig")
    assert [(each["hours"], each["result"]) for each in cutcard_json("ledger")["visits"]] == [(2, -240)]


async def test_a_game_is_made_and_given_a_pasted_ramp_and_fewer_indices(visit):
    async with visit("upright") as visitor:
        page = visitor.page
        await visitor.open("games")
        await visitor.press("A new game")
        await page.get_by_label("Name").fill("Río <b>")
        await page.get_by_label("Betting unit").fill("10")
        await visitor.press("Save")
        await visitor.tap(page.get_by_role("button", name="Río <b>"))
        await visitor.press("Bring a sheet")
        await page.get_by_label("Pasted sheet").fill("TC\tUnits\n1\t1\n2\t3\n4\t6")
        await visitor.press("Read it")
        await visitor.press("Use it")
        await visitor.tap(page.get_by_role("button", name="Río <b>"))
        await visitor.press("Indices")
        await visitor.tap(page.get_by_label("Never split tens"))
        await visitor.see("never splitting tens")
        await check_fit(visitor)
        assert "$60" in await visitor.save("Cards to print", "utf-8")
    (game,) = cutcard_json("games")
    assert (game["name"], game["ramp"], game["never"], game["in_use"]) == (
        "Río <b>",
        "1:1 2:3 4:6",
        "split tens",
        False,
    )


async def test_a_backup_merges_both_ways_with_nothing_doubled(visit, tmp_path, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("CUTCARD_HOME", str(computer := tmp_path / "computer"))
        record("card-values", ago=3)
        change_settings(bet=15)
        assert cutcard("backup", tmp_path / "computer.db").status == 0
    record("true-count")
    async with visit("upright") as visitor:
        await visitor.open("data")
        await visitor.pick("Import a backup", "notes.txt", b"no backup")
        await visitor.press("Only the history")
        await visitor.see("Notes.txt is damaged, or is not a Cutcard history")
        for way, words in ("Only the history", "Added 1 session"), ("Its settings too", "Added 0 sessions"):
            await visitor.pick("Import a backup", "computer.db", (tmp_path / "computer.db").read_bytes())
            await visitor.press(way)
            await visitor.see(words)
        (tmp_path / "phone.db").write_bytes(await visitor.save("Back up"))
        assert len((await visitor.save("Answers, CSV", "utf-8-sig")).splitlines()) == 21
    assert load_settings().bet == 15
    monkeypatch.setenv("CUTCARD_HOME", str(computer))
    assert "Added 1 session; 1 already here" in cutcard("import", tmp_path / "phone.db").out


async def test_a_visit_that_was_cut_short_is_offered_again(visit, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**10)
    async with visit("upright") as visitor:
        await visitor.open("ledger")
        await visitor.press("2 hours")
        await visitor.page.keyboard.type("-240")
        await visitor.press("Lost")
        await visitor.page.reload()
        await visitor.see("before this visit was saved")
        assert await visitor.page.get_by_label("Amount").input_value() == "-240"


async def test_a_bet_is_stepped_and_adopted_and_cover_is_tried(visit, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.cover_prices._ROUNDS", 20_000)
    async with visit("upright") as visitor:
        await visitor.open("tools")
        await visitor.see("Bet table")
        await check_fit(visitor)
        await visitor.open("bets")
        await visitor.press("More at +2")
        await visitor.press("The bet at +2, $75")
        await visitor.page.get_by_label("Units").fill("2x2")
        await visitor.press("Try it")
        await visitor.see("2 × $50")
        await visitor.until(".live dl")
        await check_fit(visitor)
        await visitor.press("Adopt these bets")
        await visitor.see("Your ramp is now 1:1 2:2x2 3:4")
        await visitor.open("cover")
        await visitor.tap(visitor.page.locator(".lessons button").last)
        await visitor.see("With cover: ")
        await check_fit(visitor)
