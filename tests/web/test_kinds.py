"""Each kind is played through in Chromium, by keys on a desktop and by taps on a phone."""

import pytest

from tests.web.lessons import last_answers, rehearse, shelve, stored_sessions
from trainer.practice.kinds.registry import KINDS

pytestmark = pytest.mark.asyncio(loop_scope="session")

SHORT = {
    "hand-reading": {"questions": 2},
    "basic-strategy": {"questions": 2},
    "card-values": {"questions": 2},
    "running-count": {"questions": 2, "pace": "0.1s", "cards_per_question": 3},
    "countdown": {"questions": 1, "cards_per_flash": 4},
    "deck-estimation": {"questions": 2},
    "true-count": {"questions": 2, "show": "tray"},
    "betting": {"questions": 2},
    "deviations": {"questions": 2},
    "table": {"rounds": 1, "seats": 2, "pace": "0.05s", "check_every": 1, "help": "silent"},
    "two-tables": {"questions": 1, "pace": "0.1s", "cards_per_question": 4},
    "quiz": {"questions": 2},
}


async def test_no_kind_is_left_out():
    assert set(SHORT) == {kind.lesson.kind for kind in KINDS}


@pytest.mark.parametrize("size", ["desktop", "upright"])
@pytest.mark.parametrize("kind", SHORT)
async def test_a_session_is_stored_just_as_one_with_no_page(visit, kind, size):
    path = shelve(drill=kind, **SHORT[kind])
    script = rehearse()
    async with visit(size) as visitor:
        await visitor.begin(path)
        for prompt, given in script:
            assert (await visitor.next_question())["prompt"] == prompt
            await visitor.answer(given)
        assert await visitor.next_question() is None
        await visitor.see("Misses")
    rehearsed, played = stored_sessions()
    assert played == rehearsed
    assert played["finished"] and played["correct"] < played["asked"]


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
