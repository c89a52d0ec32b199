"""One gesture gives one answer. The page's clock is stopped here, and moves only when a test says so."""

import pytest
import pytest_asyncio

from tests.web.lessons import cards_to_count, last_answers, shelve
from trainer.settings.saving import change_settings

pytestmark = pytest.mark.asyncio(loop_scope="session")

A_WHILE = 2000  # Milliseconds.


async def stop_clock(visitor):
    await visitor.page.clock.pause_at(await visitor.page.evaluate("Date.now() / 1000 + 60"))


async def tap(visitor, place, after):
    """At a place on the screen or the middle of a selector's element, so many milliseconds on. Returns the place."""
    await visitor.page.clock.run_for(after)
    if isinstance(place, str):
        box = await visitor.page.locator(place).first.bounding_box()
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    await visitor.page.touchscreen.tap(*place)
    return place


async def key_at(visitor, place):
    return await visitor.page.evaluate("([x, y]) => document.elementFromPoint(x, y).dataset.key", place)


async def typed(visitor):
    return await visitor.page.locator(".typed").inner_text()


@pytest_asyncio.fixture(loop_scope="session")
async def phone(visit):
    async with visit("upright", has_false_clock=True) as visitor:
        yield visitor
        await visitor.page.keyboard.up("Enter")
        await visitor.page.clock.resume()


async def test_a_double_tap_in_set_up_is_one_answer_and_a_quick_tap_elsewhere_is_another(phone):
    change_settings(welcomed=False)
    await phone.open()
    await phone.press("Ask me: it takes about a minute")
    await phone.press("Count cards")
    await phone.see("2 of 13")
    await stop_clock(phone)
    await tap(phone, ".choice >> nth=1", A_WHILE)
    await phone.see("3 of 13")
    await tap(phone, "text=Yes: they go back in", 100)  # It cannot have been read.
    await tap(phone, "text=No: they pile up", 200)
    await phone.see("4 of 13")
    place = await tap(phone, ".choice >> nth=1", A_WHILE)
    await phone.see("5 of 13")
    await tap(phone, place, 400)
    await tap(phone, "text=← Back", A_WHILE)
    await phone.see("4 of 13")


async def test_a_double_tap_on_the_boxes_types_nothing_and_eleven_can_be_typed_at_once(phone):
    change_settings(ramp="0:2x1")
    await phone.begin(shelve(drill="betting", questions=2))
    await phone.next_question()
    await stop_clock(phone)
    button = await phone.page.get_by_role("button", name="Two boxes").bounding_box()
    place = await tap(phone, (button["x"] + 20, button["y"] + button["height"] / 2), A_WHILE)
    await phone.page.locator(".dock .verdict").wait_for()
    await phone.page.clock.run_for(400)
    await phone.see("Your bet per box?")
    assert await key_at(phone, place) in "0."
    await tap(phone, place, 50)
    assert await typed(phone) == ""
    await tap(phone, await tap(phone, '[data-key="1"]', 200), 60)
    assert await typed(phone) == "11"


async def test_each_touch_turns_one_card_and_tapping_on_past_the_last_types_nothing(phone):
    await phone.begin(shelve(drill="running-count", pace="key", cards_per_question=3, questions=1))
    await phone.next_cue()
    await stop_clock(phone)
    await phone.page.clock.run_for(A_WHILE)
    screen = await phone.page.context.new_cdp_session(phone.page)
    for fingers in (1, 2, 0):
        points = [{"x": 100 * (finger + 1), "y": 200, "id": finger} for finger in range(fingers)]
        await screen.send(
            "Input.dispatchTouchEvent", {"type": "touchStart" if fingers else "touchEnd", "touchPoints": points}
        )
        await phone.page.clock.run_for(100)
    assert await phone.page.locator(".flash .card").get_attribute("data-card") == cards_to_count()[1]
    place = await tap(phone, ".dock .button", 100)
    await tap(phone, place, 120)
    await phone.page.locator(".pad").wait_for()
    place = place[0] - 20, place[1]
    assert await key_at(phone, place) == "0"
    for _ in range(2):
        await tap(phone, place, 350)
    assert await typed(phone) == ""


async def test_a_key_that_is_pressed_twice_or_held_answers_nothing_after_it(phone):
    await phone.begin(shelve(drill="basic-strategy", cells=["H17 v 2"], questions=2))
    await phone.next_question()
    await stop_clock(phone)
    keyboard, clock = phone.page.keyboard, phone.page.clock
    await clock.run_for(A_WHILE)
    await keyboard.press("s")
    await phone.page.locator(".dock .verdict").wait_for()
    await clock.run_for(400)
    await phone.page.locator(".controls:not([inert]) .plays").wait_for()
    await clock.run_for(50)
    await keyboard.press("s")
    await clock.run_for(A_WHILE)
    await keyboard.press("h")
    await phone.see("You said")
    await clock.run_for(A_WHILE)
    await keyboard.down("Enter")
    await phone.see("Misses")
    await clock.run_for(A_WHILE)
    await keyboard.down("Enter")  # A repeat, which would start the lesson again.
    assert phone.page.url.endswith("#/summary")
    assert [each["given"] for each in last_answers()] == ["stand", "hit"]
