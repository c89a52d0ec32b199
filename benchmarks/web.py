"""The page's first load, its flashes and its taps, in Chromium at a phone's size against a real `cutcard web`.

python -m benchmarks.web [TAPS]
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from functools import partial

from tests.web.browser import chromium, visiting
from tests.web.lessons import SEED, answer_key, shelve
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import change_settings, load_settings

PACE, DECKS = 0.1, 6
# From the finger's lifting until the end of the frame that paints the next cue.
TIME_TAPS = """() => {
    const isTiming = "waits" in window;
    window.waits = [];
    if (isTiming) return;
    let tapped = null;
    addEventListener("pointerup", (event) => {
        tapped = event.target.closest(".plays") ? event.timeStamp : null;
    }, true);
    new MutationObserver(([{ target }]) => {
        if (tapped === null || !target.dataset.painted) return;
        const [since, afterPaint] = [tapped, new MessageChannel()];
        const hasVerdict = Boolean(target.querySelector(".verdict .sign")?.checkVisibility());
        afterPaint.port1.onmessage = () => waits.push({ ms: performance.now() - since, hasVerdict });
        afterPaint.port2.postMessage(null);
        tapped = null;
    }).observe(document.body, { subtree: true, attributeFilter: ["data-painted"] });
}"""


async def first_load(visitor):
    requests, frames = [], []
    visitor.page.on("requestfinished", lambda request: requests.append(request))
    visitor.page.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    await visitor.open()
    await visitor.see("Today's practice")
    await visitor.page.wait_for_load_state("networkidle")
    sizes = [await request.sizes() for request in requests]
    total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    total += sum(len(text.encode()) for text in frames)
    print(f"First load, to the home screen: {total / 1000:.0f} KB in {len(requests)} requests")


async def flashes(visitor):
    cards = 52 * DECKS
    keys = {"rules": f"{DECKS}D", "penetration": "100%", "burn": 0, "cards_per_question": cards, "questions": 1}
    path = shelve(drill="running-count", pace=f"{PACE}s", **keys)
    dealt = find_lesson("short").start(load_settings(), SEED).next_question().cards
    await visitor.begin(path)
    await visitor.watch_flashes()
    await visitor.next_question()
    painted = await visitor.flashes_painted()
    in_order = [card for flash in painted for card in flash["cards"]] == list(map(str, dealt))
    times = [flash["seconds"] - painted[0]["seconds"] for flash in painted]
    worst = max(abs(at - place * PACE) for place, at in enumerate(times))
    print(
        f"{len(dealt)} cards at {1 / PACE:.0f} a second: {len(painted) - 1} painted, "
        f"{'in order' if in_order else 'NOT IN ORDER'}, in {times[-1]:.3f} s "
        f"({times[-1] / (len(dealt) * PACE) - 1:+.2%}); the furthest from its time was {worst * 1000:.0f} ms off"
    )


async def drill_taps(visitor, taps):
    """Every fifth is wrong, since a miss has an explanation to work out and to draw."""
    await visitor.begin(shelve(drill="basic-strategy", questions=taps))
    await visitor.page.evaluate(TIME_TAPS)
    for number, right in enumerate(answer_key()):
        await visitor.next_question()
        await visitor.answer(right if number % 5 else "stand" if right == "hit" else "hit")
    await visitor.next_question()
    waits = await visitor.page.evaluate("waits")
    assert all(wait["hasVerdict"] for wait in waits)
    report("A tap to its verdict, in a drill", waits)


async def table_taps(visitor, taps):
    """A player who takes a card at every other turn, and so is often wrong and coached."""
    await visitor.begin(shelve(drill="table", seats=7, pace="0.05s", help="coached", up_to="basic-strategy", shoes=100))
    await visitor.page.evaluate(TIME_TAPS)
    while taps:
        ask = await visitor.next_question()
        taps -= ask["topic"] == "play"
        await visitor.answer(ask["choices"][taps % 2]["answer"])
    await visitor.next_question()
    report("A tap to its verdict or its card, at seven seats", await visitor.page.evaluate("waits"))


def report(what, waits):
    times = [wait["ms"] for wait in waits]
    p99 = statistics.quantiles(times, n=100, method="inclusive")[98]
    print(f"{what}, {len(times)} taps: median {statistics.median(times):.0f} ms, p99 {p99:.0f} ms")


async def measure(link, taps):
    steps = first_load, flashes, partial(drill_taps, taps=taps), partial(table_taps, taps=taps // 4)
    async with chromium() as browser:
        for step in steps:
            async with visiting(browser, link, "upright") as visitor:
                await step(visitor)


@contextmanager
def serving():
    """Gives its link."""
    command = [sys.executable, "-m", "trainer", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def main(taps=200):
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        change_settings(welcomed=True)
        with serving() as link:
            asyncio.run(measure(link, int(taps)))


if __name__ == "__main__":
    main(*sys.argv[1:])
