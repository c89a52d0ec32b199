"""What the page plays. Nobody listens, so each clip that it starts is known by its length."""

import wave

import pytest

from tests.driving import cutcard_json
from tests.web.lessons import SEED, shelve
from trainer.practice.audio.vocabulary import RANK_WORDS, file_name
from trainer.web.files import own_files

pytestmark = pytest.mark.asyncio(loop_scope="session")

LISTEN = """
window.played = [];
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
    played.push(this);
    // Only a voice that calls a number has its pitch changed.
    queueMicrotask(() => this.playbackRate.value !== 1 && (document.body.dataset.called = ""));
    return start.call(this, when);
};
AudioBufferSourceNode.prototype.stop = function (when) {
    this.isStopped = true;
    return stop.call(this, when);
};
"""


def seconds_of(word):
    with wave.open(str(own_files()[f"clips/{file_name(word)}"].path)) as clip:
        return clip.getnframes() / clip.getframerate()


async def test_there_is_no_sound_until_the_noise_is_turned_on(visit_afresh):
    fetched = []
    async with visit_afresh() as visitor:
        visitor.page.on("request", lambda request: fetched.append(request.url))
        await visitor.page.add_init_script(LISTEN + "Math.random = () => 0;")  # The first number is called soon.
        await visitor.begin(shelve(drill="true-count"))
        await visitor.next_question()
        assert [url for url in fetched if "clips" in url] == []
        await visitor.press("Casino noise")
        await visitor.page.wait_for_selector("[data-called]", state="attached")
        await visitor.press("Pause")
        assert await visitor.page.evaluate("played.filter((each) => each.loop).map((each) => each.isStopped)") == [1, 1]


async def test_an_eyes_free_drill_speaks_its_cards_and_shows_none(visit):
    path = shelve(drill="running-count", spoken="yes", pace="0.1s", cards_per_question=3, questions=1)
    (question,) = cutcard_json("worksheet", "short", "--seed", SEED)["questions"]
    async with visit("upright") as visitor:
        await visitor.begin(path)
        await visitor.page.evaluate(f"() => {{{LISTEN}}}")
        await visitor.watch_flashes()
        await visitor.see("Turn your volume up")
        await visitor.take_first_offer()
        await visitor.next_question()
        heard = await visitor.page.evaluate("played.map((each) => each.buffer.duration)")
        assert [flash["cards"] for flash in await visitor.flashes_painted()] == [[]] * 4
    words = ["shuffle", "start at", "zero", *(RANK_WORDS[card[0]] for card in question["cards"]), "running count"]
    assert heard == pytest.approx(list(map(seconds_of, words)), abs=0.001)
