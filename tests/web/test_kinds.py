"""Each kind is played through in Chromium, by keys on a desktop or by taps on a phone."""

import pytest

from tests.web.lessons import SHORT, last_answers, rehearse, shelve, stored_sessions

pytestmark = pytest.mark.asyncio(loop_scope="session")

# tests/app plays each kind at more length. Here one question shows that it can be drawn and answered.
BRIEF = {kind: keys | {"questions": 1} if "questions" in keys else keys for kind, keys in SHORT.items()}
# Its answers are listed numbers, which keys and taps give differently, and its second answer is a right one.
ON_BOTH = "card-values"
OTHERS = [kind for kind in SHORT if kind != ON_BOTH]


@pytest.mark.both_ways
@pytest.mark.parametrize(("size", "kinds"), [("desktop", OTHERS[::2]), ("upright", OTHERS[1::2])])
async def test_a_session_is_stored_just_as_one_with_no_page(visit, size, kinds):
    async with visit(size) as visitor:
        for kind in ON_BOTH, *kinds:
            path = shelve(drill=kind, **(SHORT if kind == ON_BOTH else BRIEF)[kind])
            script = rehearse()
            await visitor.begin(path)
            for prompt, given in script:
                assert (await visitor.next_question())["prompt"] == prompt
                await visitor.answer(given)
            assert await visitor.next_question() is None
            await visitor.see("Misses")
            await visitor.sync()
            rehearsed, played = stored_sessions()[-2:]
            assert played == rehearsed, kind
            assert played["finished"] and played["correct"] < played["asked"], kind


@pytest.mark.both_ways
async def test_held_back_cards_are_typed_and_a_slip_can_be_mended(visit):
    async with visit("sideways") as visitor:
        await visitor.begin(shelve(drill="countdown", real_deck="yes", questions=1, withhold=3))
        await visitor.next_question()
        await visitor.answer(-1)
        await visitor.next_question()
        await visitor.answer("5 K banana")
        again = await visitor.next_question()
        await visitor.see(again["note"])
        assert await visitor.page.get_by_role("textbox").input_value() == "5 K banana"
        await visitor.answer("5 K 2")
        assert await visitor.next_question() is None
    assert [(each["given"], each["correct"]) for each in last_answers()] == [(-1, True)]
