"""The screens around a session, each reached as a user reaches it."""

from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from tests.driving import cutcard, cutcard_json
from tests.scripted_player import Habits, practise, sit
from tests.web.lessons import answer_key, as_sent, last_answers, shelve
from trainer.blackjack.strategy.chart import Cell
from trainer.settings.assumptions import assumed
from trainer.settings.saving import change_settings, load_settings

pytestmark = pytest.mark.asyncio(loop_scope="session")
at_both_sizes = pytest.mark.parametrize("size", ["desktop", "upright"])

UNLABELLED = """() => [...document.querySelectorAll("button, a, input, select")]
    .filter((each) => !(each.textContent.trim() || each.ariaLabel || each.labels?.length))
    .map((each) => each.outerHTML)"""


async def check_fit(visitor):
    """Nothing runs off the side, and every control has a name."""
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == visitor.page.viewport_size["width"]
    assert await visitor.page.evaluate(UNLABELLED) == []


async def answer(visitor, words, label):
    await visitor.see(words)
    await visitor.press(label)


@at_both_sizes
async def test_the_first_questions_set_the_table_and_lead_to_the_course(visit, size, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)
    change_settings(welcomed=False)
    labels = [
        "Six", "No: they pile up until a shuffle", "Three quarters: 1.5 decks left", "Two", "I don't know",
        "Hits: takes another card", "Yes", "Any two cards", "Yes", "Yes", "$10",
    ]  # fmt: skip
    async with visit(size) as visitor:
        await visitor.open()
        await visitor.press("Ask me: it takes about a minute")
        for number, label in enumerate(labels, start=1):
            await answer(visitor, f"{number} of 12", label)
        await visitor.see("12 of 12")
        await visitor.page.get_by_role("textbox").fill("lots")
        await answer(visitor, "12 of 12", "Use this")
        await visitor.page.get_by_role("img", name="Wrong").wait_for()
        await visitor.press("I don't know")
        await answer(visitor, "At 6 to 5, perfect play", "Start the course")
        await visitor.see("Assumed: blackjack pays 6:5, no bankroll.")
        await check_fit(visitor)
        await visitor.press("Settle")
        await answer(visitor, "1 of 2", "3 to 2: $15 for a $10 bet")
        await answer(visitor, "2 of 2", "$25,000")
        await answer(visitor, "Your game:", "Save and go back")
        await visitor.tap(visitor.page.get_by_role("link", name="Next lesson"))
        assert (await visitor.next_cue())["modes"][0] == "learn"
    settings = load_settings()
    assert (settings.describe(), settings.seats, settings.bet) == ("6D H17 DAS LS · 75% dealt · Hi-Lo", 3, 10)
    assert assumed(settings) == []


async def test_leaving_set_up_half_way_saves_no_answer(visit):
    change_settings(welcomed=False)
    async with visit() as visitor:
        await visitor.open()
        await visitor.press("Ask me: it takes about a minute")
        await answer(visitor, "1 of 12", "One")
        await answer(visitor, "2 of 12", "Yes: they go back in")
        await visitor.see("3 of 11")
        await visitor.key("Escape")
        await visitor.see("Assumed: 6D H17 DAS, 67% dealt, 4 seats")
    assert (load_settings().rules, load_settings().shuffling_machine) == (None, False)


@at_both_sizes
async def test_today_is_played_left_and_found_under_progress(visit, size):
    async with visit(size) as visitor:
        await visitor.open()
        await visitor.see("Today's practice")
        await (visitor.press("Start 10 minutes") if visitor.is_phone else visitor.key("t"))
        ask = await visitor.next_question()
        await visitor.answer(ask["choices"][0]["answer"] if ask["choices"] else 99)
        await visitor.next_cue()
        await visitor.press("Leave")
        await visitor.see("Right, with aids")
        await check_fit(visitor)
        await visitor.tap(visitor.page.get_by_role("link", name="Progress"))
        await visitor.see("1 answer in 1 session")
        await check_fit(visitor)
    assert [(each["lesson"], each["asked"]) for each in cutcard_json("scores")] == [("today", 1)]


async def test_learning_has_an_aid_and_no_clock_and_is_followed_by_the_test(visit):
    path = shelve(drill="card-values", questions=1, answer_time="5s")
    async with visit() as visitor:
        await visitor.begin(path, "learn")
        assert (await visitor.next_question())["allowed"] is None
        await visitor.see("Hi-Lo tags")
        await visitor.answer(as_sent(answer_key()[0]))
        assert await visitor.next_question() is None
        await visitor.see("Learning done")
        visitor.update = None
        await visitor.press("Take the test")
        assert (await visitor.next_cue())["modes"][0] == "test"


async def test_a_learners_table_has_switches(visit):
    path = shelve(drill="table", help="free", seats=1, pace="0.05s", up_to="basic-strategy", stack="Th 9c 6d 7s")
    async with visit() as visitor:
        await visitor.begin(path)
        await visitor.next_question()
        await visitor.see("Right play: hit")
        await visitor.key("a")
        await visitor.page.get_by_role("button", name="Advice off", pressed=False).wait_for()


@at_both_sizes
async def test_the_chart_is_the_commands_and_a_cell_can_be_drilled(visit, size):
    async with visit(size) as visitor:
        await visitor.open("chart")
        await visitor.see("Basic strategy")
        await check_fit(visitor)
        row = visitor.page.get_by_role("row").filter(has=visitor.page.get_by_role("rowheader", name="soft 18"))
        assert await row.get_by_role("button").all_inner_texts() == [*cutcard_json("chart")["chart"]["S18"].values()]
        await visitor.tap(row.get_by_role("button").last)
        await visitor.press("Drill this cell")
        assert (await visitor.next_cue())["title"] == Cell.parse("S18 v A").heading()


@at_both_sizes
async def test_a_table_is_replayed_to_its_error(visit, size):
    sit("table", Habits(miss_double=1), rounds=1, seats=1, help="silent", stack="6h 6c 5d Ts 9c 4d Kd")
    async with visit(size) as visitor:
        await visitor.open("summary/1")
        await visitor.press("Replay")
        await visitor.press("Next error")
        await visitor.see("Error 1 of 1")
        await check_fit(visitor)
        names = await visitor.page.locator(".dealt .card").evaluate_all("(all) => all.map((card) => card.ariaLabel)")
        assert sorted(names) == ["5 of diamonds", "6 of clubs", "6 of hearts", "a card face down"]
        await visitor.press("Explain")
        await visitor.page.get_by_role("dialog").get_by_text("The answer is double").wait_for()


async def test_the_report_names_the_leak_and_starts_its_drill(visit, monkeypatch):
    pytest.importorskip("numba")
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    practise(Habits(always_insure=1))
    async with visit("upright") as visitor:
        await visitor.open("report")
        await visitor.page.get_by_role("heading", name="Not yet").wait_for(timeout=300_000)  # It may have to compile.
        await visitor.see("100% of offers")
        await check_fit(visitor)
        await visitor.press("Drill: Insurance")
        assert "Insurance" in (await visitor.next_cue())["title"]


async def test_settings_are_checked_saved_and_taken_from_a_saved_game(visit):
    assert cutcard("games", "save", "Downtown", "--rules", "2D H17").status == 0
    async with visit("upright") as visitor:
        await visitor.open("settings")
        await visitor.page.get_by_label("Penetration").fill("250%")
        await visitor.press("Save")
        await visitor.see("Not saved")
        await visitor.page.get_by_label("Penetration").fill("80%")
        await visitor.press("Save")
        await visitor.see("Saved.")
        await check_fit(visitor)
        assert "80% dealt" in load_settings().game().describe()
        await visitor.press("Use Downtown")
        await expect(visitor.page.get_by_label("Rules")).to_have_value("2D H17 NDAS", timeout=60_000)
    assert load_settings().game().rules.decks == 2


async def test_every_rule_that_a_sentence_changes_is_shown_before_it_is_saved(visit):
    change_settings(rules="6D H17 DAS")
    async with visit("upright") as visitor:
        await visitor.open("settings")
        await visitor.page.get_by_label("Rules").fill("two decks, dealer stands on soft 17")
        await visitor.see("double after split → no double after split")
        await check_fit(visitor)
        for way in "Keep it as it is", "Change it":
            assert str(load_settings().rules) == "6D H17 DAS"
            await visitor.press("Save")
            await visitor.press(way)
        await visitor.see("Saved.")
    assert str(load_settings().rules) == "2D S17 NDAS"


async def test_a_trip_is_planned_and_a_word_looked_up(visit):
    async with visit() as visitor:
        await visitor.open("glossary")
        await visitor.page.get_by_role("searchbox").fill("no such word")
        await visitor.see("No word matches")
        await visitor.open("plan")
        await visitor.page.get_by_label("Day of the trip").fill(trip := str(date.today() + timedelta(2)))
        await visitor.see("It does not fit")
        await visitor.press("Save")
        await visitor.see("Your plan for")
    assert str(load_settings().trip) == trip


async def test_a_users_text_stays_text(visit):
    text = "<img src=x onerror=alert(1)><b>bold</b>"
    item = {"ask": f"{text}?", "right": f"{text} yes", "wrong": [f"{text} no"], "why": f"{text} because"}
    path = shelve(drill="quiz", title=text, description=text, teach=text, items=[item])
    async with visit() as visitor:

        async def see_as_text(words):
            await visitor.see(words)
            assert await visitor.page.locator("img[src=x]").count() == 0

        await visitor.open()
        await see_as_text(text)
        await visitor.begin(path)
        ask = await visitor.next_question()
        await see_as_text(item["ask"])
        await visitor.answer(ask["view"]["options"].index(item["wrong"][0]) + 1)
        await see_as_text(item["why"])
        assert await visitor.next_question() is None
        await see_as_text("Misses")
        with pytest.raises(Exception, match="TrustedHTML"):
            await visitor.page.evaluate("document.body.innerHTML = '<b>markup</b>'")
        visitor.faults = [fault for fault in visitor.faults if "TrustedHTML" not in fault]
    assert [each["correct"] for each in last_answers()] == [False]
