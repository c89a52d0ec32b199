"""What the page plays. Nobody listens, so each clip that it starts is known by its length."""

import wave

import pytest

from tests.driving import cutcard_json
from tests.web.lessons import SEED, shelve
from trainer.practice.audio.vocabulary import HOW_TO_SWIPE, RANK_WORDS, file_name
from trainer.practice.audio.words import count_words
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


@pytest.mark.both_ways
@pytest.mark.long
async def test_an_eyes_free_drill_is_done_from_start_to_end_by_ear_and_by_swipes(visit):
    path = shelve(drill="running-count", spoken="yes", pace="0.1s", cards_per_question=2, questions=2)
    first, second = cutcard_json("worksheet", "short", "--seed", SEED)["questions"]
    middle, tap = [(200, 400)], ([(200, 700)], [(200, 700)])
    up, down, right = ((middle, [place]) for place in ((200, 250), (200, 550), (350, 400)))
    async with visit("upright") as visitor:
        await visitor.begin(path)
        await visitor.page.evaluate(f"() => {{{LISTEN}}}")
        await visitor.watch_flashes()
        await visitor.see("Turn your volume up")
        await visitor.take_first_offer()
        steps = [up if second["answer"] > 0 else down] * abs(second["answer"])
        for strokes in [right, up], steps:
            await visitor.next_ask()  # A miss goes on by itself.
            visitor.has_answered()
            await visitor.start_gesture()
            for stroke in strokes:
                said = await visitor.page.evaluate("played.length")
                await visitor.stroke(stroke)
                await visitor.page.wait_for_function(f"() => played.length > {said}")
            await visitor.stroke(tap, tap)
        await visitor.see("Misses")
        heard = await visitor.page.evaluate("played.map((each) => each.buffer.duration)")
        assert not any(flash["cards"] for flash in await visitor.flashes_painted())
    cards = [[RANK_WORDS[card[0]] for card in each["cards"]] for each in (first, second)]
    sign = 1 if second["answer"] > 0 else -1
    counted = [word for step in range(1, len(steps) + 1) for word in count_words(sign * step)] or ["zero"]
    words = [
        *HOW_TO_SWIPE, "shuffle", "start at", "zero", *cards[0], "running count", "plus", "five", "plus", "six",
        "wrong", "answer", *count_words(first["answer"]), *cards[1], "running count", *counted, "correct",
        "the end", "one", "out of", "two", "not passed",
    ]  # fmt: skip
    assert heard == pytest.approx(list(map(seconds_of, words)), abs=0.001)
