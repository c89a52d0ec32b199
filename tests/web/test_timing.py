"""Time in the page, and whatever interrupts it. Only bounds are asserted, and they hold on any slow machine."""

import asyncio
import time

import pytest

from tests.web.lessons import cards_to_count, last_answers, shelve

pytestmark = pytest.mark.asyncio(loop_scope="session")

# A headless browser never hides a tab, so the page is told that it has.
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def test_every_card_is_painted_in_order_and_none_is_hurried(visit):
    path = shelve(drill="running-count", pace="0.1s", cards_per_question=12, questions=1)
    async with visit() as visitor:
        await visitor.begin(path)
        await visitor.watch_flashes()
        await visitor.next_question()
        *flashes, bare = await visitor.flashes_painted()
    assert [card for flash in flashes for card in flash["cards"]] == cards_to_count()
    assert bare["cards"] == []


async def test_a_question_runs_out_of_time_by_itself(visit):
    async with visit() as visitor:
        await visitor.begin(shelve(drill="true-count", questions=1, answer_time="0.5s"))
        await visitor.page.get_by_role("img", name="Wrong").wait_for()
    assert [(each["given"], each["seconds"]) for each in last_answers()] == [(None, 0.5)]


async def test_a_hidden_tab_hides_the_cards_takes_no_answer_and_stops_the_clock(visit):
    async with visit() as visitor:
        await visitor.open(shelve(drill="basic-strategy", questions=1))
        await visitor.next_cue()
        started = time.monotonic()
        await visitor.go_on("test")
        await visitor.next_question()
        await asyncio.sleep(0.3)
        await visitor.page.evaluate(SET_HIDDEN, True)
        await asyncio.sleep(paused := time.monotonic() - started)  # As long as all that came before.
        await visitor.page.evaluate(SET_HIDDEN, False)
        await visitor.page.keyboard.press("h")
        assert await visitor.page.locator(".card:visible").count() == 0
        await visitor.key("Space")
        await visitor.answer("stand")
        await visitor.next_cue()
        in_view = time.monotonic() - started - paused
    (answer,) = last_answers()
    assert answer["given"] == "stand"
    assert 0.3 <= answer["seconds"] < in_view


@pytest.mark.parametrize("away", ["hidden", "reloaded"])
async def test_the_stopwatch_for_real_cards_runs_on_while_the_page_is_away(visit, away):
    async with visit() as visitor:
        await visitor.begin(shelve(drill="countdown", real_deck="yes", withhold=1, questions=1))
        await visitor.next_cue()
        await visitor.go_on()
        await visitor.next_cue()
        started = time.monotonic()
        await (visitor.page.evaluate(SET_HIDDEN, True) if away == "hidden" else visitor.page.reload())
        await asyncio.sleep(0.5)
        await (visitor.page.evaluate(SET_HIDDEN, False) if away == "hidden" else visitor.press("Go on"))
        await visitor.until("[data-painted]")
        counted = time.monotonic() - started
        await visitor.next_question()
        await visitor.answer("1")
        await visitor.next_question()
        await visitor.answer("K")
        await visitor.next_cue()
    assert last_answers()[0]["seconds"] >= counted


async def test_a_key_that_is_held_down_answers_once(visit):
    async with visit() as visitor:
        await visitor.begin(shelve(drill="basic-strategy", cells=["H17 v 2"], questions=2))
        await visitor.next_question()
        visitor.has_answered()
        await visitor.start_gesture()
        await visitor.page.keyboard.down("s")
        await visitor.next_question()
        await visitor.start_gesture()
        await visitor.page.keyboard.down("s")
        await visitor.page.keyboard.up("s")
        await visitor.answer("hit")
        await visitor.next_cue()
    assert [each["given"] for each in last_answers()] == ["stand", "hit"]


async def test_a_reload_shows_no_card_twice(visit):
    path = shelve(drill="running-count", pace="key", cards_per_question=4, questions=1)
    async with visit() as visitor:
        await visitor.begin(path)
        await visitor.next_cue()
        await visitor.turn_cards(1)
        await visitor.page.reload()
        await visitor.press("Go on")
        await visitor.next_cue()
        assert await visitor.page.locator(".flash .card").get_attribute("data-card") == cards_to_count()[2]
        visitor.has_answered()
        await visitor.turn_cards(2)
        await visitor.next_question()
        await visitor.answer(40)
        await visitor.next_cue()
        await visitor.page.reload()
        await visitor.press("Go on")
        await visitor.see("You said +40")
    assert [each["given"] for each in last_answers()] == [40]


async def test_an_answer_outlives_a_dropped_connection_and_counts_once(visit_afresh):
    fatal = []  # The next message that holds this is lost, and its socket with it.

    def relay(socket):
        server = socket.connect_to_server()

        def passing_to(other):
            async def hear(text):
                if fatal and fatal[0] in text:
                    fatal.clear()
                    await socket.close()
                else:
                    other.send(text)

            return hear

        socket.on_message(passing_to(server))
        server.on_message(passing_to(socket))

    async with visit_afresh() as visitor:
        await visitor.page.route_web_socket("**/socket*", relay)
        await visitor.begin(shelve(drill="true-count", questions=3))
        for given, lost in (40, '"typed"'), (41, '"Verdict"'):
            await visitor.next_question()
            fatal.append(lost)
            await visitor.answer(given)
            await visitor.until(".covered .aside .verdict")
            await visitor.press("Go on")
            await visitor.see(f"You said +{given}")
            assert not fatal
    assert [each["given"] for each in last_answers()] == [40, 41]


async def test_only_one_tab_plays_and_the_other_can_take_the_session_back(visit):
    async with visit() as first, visit("upright") as second:
        await first.begin(shelve(drill="true-count", questions=2))
        await first.next_question()
        await second.open("play")
        await first.see("being played in another tab")
        await first.page.keyboard.type("39\n")
        await second.press("Go on")
        await second.next_question()
        await second.answer(40)
        await second.see("You said +40")
        await first.press("Play here")
        await first.see("You said +40")
        await second.see("being played in another tab")
    assert [each["given"] for each in last_answers()] == [40]
