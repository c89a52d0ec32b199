"""Set-up and Settings on the page."""

import pytest
from playwright.async_api import expect

from tests.driving import cutcard
from tests.web.browser import check_fit
from trainer.app.settings.editing import settings_form
from trainer.app.settings.worth import Worth
from trainer.settings.assumptions import assumed
from trainer.settings.saving import change_settings, load_settings

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def answer(visitor, words, label):
    await visitor.see(words)
    await visitor.press(label)


async def test_the_first_questions_set_the_table_and_lead_to_the_course(visit, monkeypatch):
    monkeypatch.setattr(
        "trainer.app.settings.worth.game_worth", lambda settings, _: Worth(settings.describe(), None, [])
    )
    change_settings(welcomed=False)
    async with visit("upright") as visitor:
        await visitor.open()
        await visitor.press("I know the shorthand for my rules")
        await visitor.page.get_by_role("textbox").fill("6D H17 DAS LS")
        await visitor.press("Use this")
        await answer(visitor, "1 of 6", "Count cards")
        await answer(visitor, "2 of 6", "No: they pile up until a shuffle")
        await answer(visitor, "3 of 6", "Three quarters: 1.5 decks left")
        await answer(visitor, "4 of 6", "Two")
        await answer(visitor, "5 of 6", "$10")
        await visitor.see("6 of 6")
        await visitor.page.get_by_role("textbox").fill("lots")
        await visitor.press("Use this")
        await visitor.page.get_by_role("img", name="Wrong").wait_for()
        await check_fit(visitor)
        await visitor.press("I don't know")
        await answer(visitor, "6D H17 DAS LS · 75% dealt · Hi-Lo", "Start the course")
        await answer(visitor, "Assumed: no bankroll.", "Settle")
        await visitor.see("1 of 1")
        await visitor.key("Escape")
        await answer(visitor, "Assumed: no bankroll.", "Settle")
        await answer(visitor, "1 of 1", "$25,000")
        await answer(visitor, "Your game:", "Save and go back")
        await visitor.see("Goal: Count cards")
    assert (load_settings().seats, load_settings().bet, assumed(load_settings())) == (3, 10, [])


@pytest.mark.both_ways
async def test_every_setting_is_there_and_changes_are_checked_and_shown_before_they_are_saved(visit):
    change_settings(rules="6D H17 DAS")
    assert cutcard("games", "save", "Downtown", "--rules", "8D S17").status == 0
    async with visit("upright") as visitor:
        page = visitor.page
        rules = page.get_by_role("textbox", name="Rules")
        await visitor.open("settings")
        await rules.fill("banana")
        await visitor.press("Save")
        await visitor.see("Not saved")
        assert set(await page.locator("form label b").all_text_contents()) == {f.label for f in settings_form().fields}
        await expect(page.get_by_label("Back-count")).to_be_hidden()
        for fold in await page.locator("summary").all():
            await visitor.tap(fold)
        await page.get_by_label("Back-count").fill("2:0")
        await rules.fill("two decks, dealer stands on soft 17")
        await visitor.see("double after split → no double after split")
        await expect(page.get_by_role("combobox", name="Decks")).to_have_value("2D")
        await page.get_by_role("combobox", name="Surrender").select_option("LS")
        await expect(rules).to_have_value("2D S17 NDAS LS")
        await check_fit(visitor)
        for way in "Keep it as it is", "Change it":
            assert str(load_settings().rules) == "6D H17 DAS"
            await visitor.press("Save")
            await visitor.press(way)
        await visitor.see("Saved.")
        await visitor.sync()
        assert (str(load_settings().rules), load_settings().back_count) == ("2D S17 NDAS LS", (2, 0))
        await visitor.press("Use Downtown")
        await expect(rules).to_have_value("8D S17 NDAS")
    assert load_settings().game().rules.decks == 8
