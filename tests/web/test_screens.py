"""The screens around a session, each reached as a user reaches it."""

from datetime import date, timedelta

import pytest

from tests.driving import cutcard_json
from tests.scripted_player import Habits, practise, sit
from tests.web.browser import check_fit
from tests.web.lessons import answer_key, as_sent, last_answers, shelve
from trainer.blackjack.strategy.chart import Cell
from trainer.settings.saving import load_settings

pytestmark = pytest.mark.asyncio(loop_scope="session")
at_both_sizes = pytest.mark.parametrize("size", ["desktop", "upright"])


@pytest.mark.both_ways
@at_both_sizes
async def test_today_is_played_left_and_found_under_progress(visit, size):
    async with visit(size) as visitor:
        await visitor.open()
        await visitor.see("Today's practice")
        await (visitor.press("Start 10 min") if visitor.is_phone else visitor.key("t"))
        ask = await visitor.next_question()
        await visitor.answer(ask["choices"][0]["answer"] if ask["choices"] else 99)
        await visitor.next_cue()
        await visitor.press("Leave")
        await visitor.see("Right, with aids")
        await check_fit(visitor)
        await visitor.tap(visitor.page.get_by_role("link", name="Progress"))
        await visitor.see("1 answer in 1 session")
        await check_fit(visitor)
    assert [(each["lesson"], each["asked"]) for each in cutcard_json("scores")] == [("hand-totals", 1)]


@pytest.mark.both_ways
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


async def test_a_lesson_in_today_does_not_open_under_the_clock_of_the_last(visit, home):
    (home / "lessons").mkdir(exist_ok=True)
    first = "title: First\ndrill: card-values\nquestions: 1\nstage: rules\norder: 1\npriority: first\n"
    (home / "lessons/hand-totals.yaml").write_text(first)
    async with visit() as visitor:
        await visitor.begin("today")
        assert (await visitor.next_cue())["title"] == "First"
        await visitor.go_on("test")
        await visitor.next_question()
        await visitor.until(".status-bar .time:not(:empty)")
        await visitor.answer(0)
        while (await visitor.next_cue())["type"] != "Page":
            await visitor.go_on()
        assert await visitor.page.locator(".status-bar .time").inner_text() == ""


async def test_a_learners_table_has_switches(visit):
    path = shelve(drill="table", help="free", seats=1, pace="0.05s", up_to="basic-strategy", stack="Th 9c 6d 7s")
    async with visit() as visitor:
        await visitor.begin(path)
        await visitor.next_question()
        await visitor.see("Right play: hit")
        await visitor.key("a")
        await visitor.page.get_by_role("button", name="Advice off", pressed=False).wait_for()


@pytest.mark.both_ways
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


@pytest.mark.both_ways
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


@pytest.mark.both_ways
async def test_the_report_names_the_leak_and_starts_its_drill(visit, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    practise(Habits(always_insure=1))
    async with visit("upright") as visitor:
        await visitor.open("report")
        await visitor.page.get_by_role("heading", name="Not yet").wait_for(timeout=300_000)  # It may have to compile.
        await visitor.see("100% of offers")
        await check_fit(visitor)
        assert "Not yet." in await visitor.save("Save it to print", "utf-8")
        await visitor.press("Drill: Insurance")
        assert "Insurance" in (await visitor.next_cue())["title"]


@pytest.mark.both_ways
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


@pytest.mark.both_ways
async def test_a_users_text_stays_text(visit):
    text = "<img src=x onerror=alert(1)><b>bold</b>"
    item = {"ask": f"{text}?", "right": f"{text} yes", "wrong": [f"{text} no"], "why": f"{text} because"}
    path = shelve(drill="quiz", title=text, description=text, teach=text, items=[item])
    async with visit() as visitor:

        async def see_as_text(words):
            await visitor.see(words)
            assert await visitor.page.locator("img[src=x]").count() == 0

        await visitor.open()
        await visitor.tap(visitor.page.get_by_role("heading", name="More lessons"))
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
