"""The table under a thumb."""

import pytest

from tests.web.lessons import SPLITS, last_answers, shelve
from trainer.settings.saving import change_settings

pytestmark = pytest.mark.asyncio(loop_scope="session")

THUMB = 44  # Pixels.
# For each card that is face up: how tall its rank is drawn, and whether anything lies over that.
RANKS = """async () => {
    const { INDEX } = await import("./art/cards.js");
    return [...document.querySelectorAll(".dealt .card:not([data-card=''])")].map((card) => {
        const face = card.querySelector("use");
        const index = INDEX[face.href.baseVal.split("-").at(-1)];
        const at = (y) => new DOMPoint(index.x, y).matrixTransform(face.getScreenCTM());
        const [top, middle, foot] = [0, 0.5, 1].map((share) => at(index.top + share * index.rank));
        const piled = document.elementsFromPoint(middle.x, middle.y);
        const over = piled.find((each) => each.matches(".card, .total, .dock"));
        return { card: card.dataset.card, tall: Math.hypot(foot.x - top.x, foot.y - top.y), isClear: over === card };
    });
}"""
UNTIL_PAINTED = "() => new Promise((wake) => requestAnimationFrame(() => requestAnimationFrame(wake)))"
SMALLEST_BUTTON = """() => Math.min(...[...document.querySelectorAll(".dock button")]
    .filter((each) => each.checkVisibility()).flatMap((each) => [each.offsetWidth, each.offsetHeight]))"""


async def test_seven_seats_with_splits_can_be_read_upright_and_sideways(visit):
    async with visit("upright") as visitor:
        await visitor.begin(shelve(**SPLITS | {"pace": "0.05s"}))
        for given in (25, "split", "double", "split", "hit"):
            await visitor.next_question()
            assert await visitor.page.evaluate(SMALLEST_BUTTON) >= THUMB
            await visitor.answer(given)
        felt = (await visitor.next_question())["view"]
        assert await visitor.page.evaluate("document.getAnimations().length") == 0
        hands = [hand for box in felt["boxes"].values() for hand in box["hands"]]
        face_up = sorted(card for hand in hands for card in hand["cards"] if card)
        assert len(hands) == 11
        for width, height in (844, 390), (390, 844):
            await visitor.page.set_viewport_size({"width": width, "height": height})
            await visitor.page.evaluate(UNTIL_PAINTED)
            ranks = await visitor.page.evaluate(RANKS)
            assert sorted(each["card"] for each in ranks) == face_up
            assert [each for each in ranks if each["tall"] < 10 or not each["isClear"]] == []
            assert await visitor.page.evaluate(SMALLEST_BUTTON) >= THUMB


@pytest.mark.both_ways
async def test_hand_signals_play_a_hand(visit):
    signals = [
        ("hit", [([(200, 300)], [(200, 300)])] * 2),
        ("hit", [([(200, 250)], [(205, 350)])]),
        ("stand", [([(100, 300)], [(260, 310)])]),
        ("double", [([(200, 400)], [(195, 280)])]),
        ("split", [([(160, 300), (240, 300)], [(160, 300), (240, 300)])]),
    ]
    async with visit("upright") as visitor:
        await visitor.begin(shelve(drill="basic-strategy", cells=["8,8 v 6"], questions=len(signals)))
        for _, touches in signals:
            await visitor.next_question()
            visitor.has_answered()
            await visitor.start_gesture()
            await visitor.stroke(*touches)
        assert await visitor.next_question() is None
    assert [each["given"] for each in last_answers()] == [play for play, _ in signals]


async def test_the_pad_has_a_minus_and_mends_what_cannot_be_read(visit):
    async with visit("sideways") as visitor:
        await visitor.begin(shelve(drill="true-count", questions=1))
        await visitor.next_question()
        assert await visitor.page.evaluate(SMALLEST_BUTTON) >= THUMB
        for label in ("Minus", "Enter"):
            await visitor.press(label)
        await visitor.page.get_by_role("img", name="Wrong").wait_for()
        await visitor.next_question()
        for label in ("4", "7", "Backspace", "Point", "5", "Enter"):
            await visitor.press(label)
        await visitor.see("You said -4.5")


async def test_the_large_index_is_kept_by_the_device(visit):
    async with visit("upright") as visitor:
        await visitor.open("settings")
        await visitor.page.get_by_label("Corner index").select_option("large")
        await visitor.page.reload()
        await visitor.begin(shelve(drill="card-values"))
        await visitor.next_question()
        assert (await visitor.page.locator(".stage .card use").get_attribute("href")).endswith("-large")
        await visitor.open("settings")
        await visitor.page.get_by_label("Corner index").select_option("auto")  # For the tab's next test.


async def test_a_bet_is_typed_and_shown_in_the_currency(visit_afresh):
    change_settings(currency="CHF")
    async with visit_afresh("upright") as visitor:
        await visitor.begin(shelve(drill="table", seats=1, pace="0.05s", stack="Th 7s 6d Tc"))
        await visitor.next_question()
        await visitor.press("Add CHF 25")
        assert await visitor.page.locator(".typed").inner_text() == "CHF 25"
        await visitor.press("Bet")
        await visitor.see("Your play?")
        shown = await visitor.page.locator("main").text_content()
        assert "CHF 25" in shown and "$" not in shown
