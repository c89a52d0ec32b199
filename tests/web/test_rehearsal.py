"""The rehearsal is neither left by accident nor helped from another screen."""

import pytest

from tests.web.lessons import stored_sessions
from tests.web.tab import RefusedError, open_tab

pytestmark = pytest.mark.asyncio(loop_scope="session")

CUT_OFF = """() => [...document.querySelectorAll(".status-bar :is(.gauges, .title b)")]
    .filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent)"""


@pytest.fixture(autouse=True)
def quick_dealer_and_patient_questions(monkeypatch):
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal.card_pace", lambda *_: 0.01)
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal.fresh_seed", lambda: 1)
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal._ANSWER_SECONDS", 600)
    monkeypatch.setattr("trainer.runner.leaving._LONGEST_LOOK", 600)


async def test_nothing_else_starts_and_no_key_is_given_until_it_is_left(link):
    async with open_tab(link) as tab, open_tab(link, "second") as other:
        bet = await tab.go_to_question(await tab.begin("rehearsal"))
        play = await tab.go_to_question(await tab.answer_anyhow(bet))
        for call in "start_today", "start_again", "chart", "glossary", "report", "settings_form":
            with pytest.raises(RefusedError, match="Dress rehearsal is still open"):
                await other.call(call)
        assert await tab.call("join") == play
        doubt = await tab.call("leave", cue=play["id"], seconds=3)
        assert (await tab.call("leave", cue=doubt["id"], seconds=2))["spent"]["seconds"] == 5
        await other.call("close")
        assert await other.call("glossary")


async def test_the_page_asks_before_it_is_left(visit):
    async with visit("upright") as visitor:
        await visitor.begin("drill/rehearsal")
        await visitor.next_question()
        await visitor.answer(25)
        await visitor.next_question()
        await visitor.see("left")
        assert await visitor.page.evaluate(CUT_OFF) == []

        await visitor.key("Escape")
        await visitor.see("Leaving fails the rehearsal")
        assert await visitor.page.get_by_text("Leave?").count() == 1
        assert await visitor.page.evaluate(CUT_OFF) == []
        await visitor.key("Escape")
        await visitor.see("Your play?")
        assert visitor.update["spent"]["seconds"] > 0 and ["Breaks", "0/3"] in visitor.update["status"]["figures"]

        await visitor.open("chart")
        await visitor.see("allows no help")
        await visitor.open("today")
        await visitor.press("No, go back to it")
        await visitor.see("Paused where you left it")
        await visitor.open("today")
        await visitor.press("Yes, leave")
        assert (await visitor.next_cue())["is_first"]
    assert [each["finished"] for each in stored_sessions()] == [False]
