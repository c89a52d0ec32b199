"""The phone app beside `cutcard web`, in Chromium at a phone's size: python -m benchmarks.phone [PART ...]

The parts are start, play, table, simulator, bets, history, slowed and kills. Chromium's own throttle passes over
workers, so "slowed" stops all of the browser's processes for three milliseconds in four, and times a loop in each.
"""

import asyncio
import gzip
import os
import random
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from multiprocessing import Process
from pathlib import Path

from playwright.async_api import Error, async_playwright

from benchmarks.history import grow, record_lessons
from benchmarks.web import drill_taps, flashes, report, serving, table_taps
from tests.web.browser import SIZES, Visitor, find_chromium, launch_arguments
from tests.web.device import CALL, DeviceVisitor, hosting
from tests.web.lessons import shelve
from trainer.settings.saving import change_settings
from trainer.web.site.building import write_site

TAPS, STARTS, KILLS, ANSWERS, ROUNDS = 150, 3, 50, 100_000, "5e7"
LOOP = "() => { const t = performance.now(); let x = 1; for (let i = 0; i < 5e7; i++) x = (x * 3 + i) | 0; return performance.now() - t + x * 0; }"  # noqa: E501
STEP_BETS = """async (taps) => {
    const waits = [];
    for (let tap = 0; tap < taps; tap++) {
        const [buttons, since] = [document.querySelectorAll('[aria-label^="More at"]'), performance.now()];
        buttons[tap % buttons.length].click();
        const figures = document.querySelector(".live");
        await new Promise((done) => new MutationObserver(done).observe(figures, { childList: true }));
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        waits.push(performance.now() - since);
    }
    return waits;
}"""


@asynccontextmanager
async def phone(profile, link, *, mirrors=True):
    """A browser whose storage outlives it. Gives its visitor, whose `group` is the browser's process group."""
    width, height = SIZES["upright"]
    async with async_playwright() as playwright:
        context = await playwright.chromium.launch_persistent_context(
            profile, executable_path=find_chromium(), args=launch_arguments(),
            viewport={"width": width, "height": height}, has_touch=True, is_mobile=True,
        )  # fmt: skip
        page = context.pages[0]
        page.set_default_timeout(90_000)
        is_site = "/site/" in link
        visitor = await DeviceVisitor.of(page, link, mirrors=mirrors) if is_site else Visitor(page, link, "upright")
        processes = await (await context.browser.new_browser_cdp_session()).send("SystemInfo.getProcessInfo")
        visitor.group = os.getpgid(next(each["id"] for each in processes["processInfo"] if each["type"] == "browser"))
        assert visitor.group != os.getpgrp()
        yield visitor
        with suppress(Error):
            await context.close()


def hold_back(group):
    while True:
        os.killpg(group, signal.SIGSTOP)
        time.sleep(0.003)
        os.killpg(group, signal.SIGCONT)
        time.sleep(0.001)


@contextmanager
def slowing(group):
    (brake := Process(target=hold_back, args=[group])).start()
    try:
        yield
    finally:
        brake.kill()
        brake.join()
        os.killpg(group, signal.SIGCONT)


async def first_visit(visitor):
    started = time.perf_counter()
    await Visitor.open(visitor)
    await visitor.until("main :is(button, a)")
    drawn = time.perf_counter() - started
    if isinstance(visitor, DeviceVisitor):
        await visitor.call("is_welcomed")
    print(f"First visit: the first screen in {drawn:.2f} s, and Python in {time.perf_counter() - started:.1f} s")


async def later_starts(visitor):
    """From opening the address, through Today's button and its first page, to a question."""
    homes, questions = [], []
    for _ in range(STARTS + 1):
        await visitor.page.goto("about:blank")
        started = time.perf_counter()
        await visitor.open()
        await visitor.until(".banner .main")
        homes.append(time.perf_counter() - started)
        await visitor.tap(visitor.page.locator(".banner .main").first)
        await visitor.next_question()
        questions.append(time.perf_counter() - started)
    home, question = statistics.median(homes[1:]), statistics.median(questions[1:])
    print(f"A later start: home in {home:.2f} s, a question in {question:.2f} s (at most {max(questions[1:]):.2f})")


async def between_sessions(visitor):
    await visitor.open("tools")
    await visitor.page.evaluate(CALL, ["close", {}])
    return visitor


async def play(visitor):
    await flashes(visitor)
    await drill_taps(await between_sessions(visitor), TAPS)


async def table(visitor):
    await table_taps(visitor, TAPS // 4)


async def simulator(visitor):
    """Two lengths of run are timed, and one is taken from the other, so that only the dealing is left."""
    await visitor.open("tools")
    usual = (await visitor.call("usual_request"))["handle"]

    async def in_browser(rounds, seed):
        asked = await visitor.call("edited_request", request=usual, texts={"rounds": rounds, "seed": seed}, edits={})
        await visitor.call("simulate", request=asked["handle"])

    async def on_desktop(rounds, seed):
        command = [sys.executable, "-m", "trainer", "sim", "--threads", "1", "--rounds", rounds, "--seed", seed]
        subprocess.run(command, check=True, capture_output=True)

    seconds = {(run, rounds): [] for run in (in_browser, on_desktop) for rounds in ("1e7", ROUNDS)}
    for seed in "123":
        for (run, rounds), taken in seconds.items():
            started = time.perf_counter()
            await run(rounds, seed)
            taken.append(time.perf_counter() - started)
    here, there = (
        (float(ROUNDS) - 1e7) / (min(seconds[run, ROUNDS]) - min(seconds[run, "1e7"])) / 1e6
        for run in (in_browser, on_desktop)
    )
    print(f"The simulator: {here:.1f} million rounds a second, against the desktop's {there:.1f}: {here / there:.2f}")
    await visitor.open("simulator")
    await visitor.until('.busy [role="progressbar"]:not([aria-valuenow="0"])')
    await visitor.press("Stop")
    started = time.perf_counter()
    await visitor.call("is_welcomed")
    print(f"It showed progress, and was free {time.perf_counter() - started:.2f} s after Stop")


async def bets(visitor):
    """From a tap on a bet to the frame with the new figures."""
    await visitor.open("bets")
    await visitor.until(".live dl")
    waits = await visitor.page.evaluate(STEP_BETS, TAPS)
    report("A change in the bet table", [{"ms": ms} for ms in waits])


async def history(visitor):
    grow(record_lessons(), ANSWERS)
    started = time.perf_counter()
    await visitor.open("tools")
    await visitor.take_home()
    print(f"With {ANSWERS:,} answers, imported twice over in {time.perf_counter() - started:.0f} s:")
    await later_starts(visitor)
    await drill_taps(await between_sessions(visitor), TAPS)


async def slowed(visitor):
    await visitor.open("tools")
    await visitor.until("main a")
    threads = {"page": visitor.page}
    if isinstance(visitor, DeviceVisitor):
        await visitor.call("is_welcomed")
        threads["worker"] = visitor.page.workers[0]
    usual = {name: min([await thread.evaluate(LOOP) for _ in range(3)]) for name, thread in threads.items()}
    with slowing(visitor.group):
        for name, thread in threads.items():
            print(f"Slowed: a loop in the {name} takes {await thread.evaluate(LOOP) / usual[name]:.1f} times as long")
        await later_starts(visitor)
        await flashes(await between_sessions(visitor))
        await drill_taps(await between_sessions(visitor), TAPS // 2)


async def kills(profile, link):
    """The whole browser is killed, at a random moment of answering, and the next one counts what is stored."""
    chance, path = random.Random(1), shelve(drill="basic-strategy", questions=1000)
    stored = shown = lost = total = 0

    async def answer_on(visitor):
        nonlocal shown
        while True:
            await visitor.answer((await visitor.next_question())["choices"][0]["answer"])
            while visitor.update["id"] == visitor._answered:
                await asyncio.sleep(0.001)
            shown += 1  # The page has been sent its feedback, whether or not it is painted yet.

    for kill in range(KILLS + 1):
        async with phone(profile, link, mirrors=not kill) as visitor:
            await visitor.open("tools")
            now = await visitor.answers_stored()
            lost, total, stored, shown = lost + max(stored + shown - now, 0), total + shown, now, 0
            if kill < KILLS:
                await visitor.begin(path)
                answering = asyncio.create_task(answer_on(visitor))
                await asyncio.sleep(chance.uniform(0.3, 1.5))
                os.killpg(visitor.group, signal.SIGKILL)
                answering.cancel()
    print(f"{KILLS} kills: {total} answers had their feedback, {stored} are stored, and {lost} were lost")


async def start(visitor):
    await first_visit(visitor)
    await later_starts(visitor)


PARTS = {part.__name__: part for part in (start, play, table, simulator, bets, history, slowed, kills)}


async def measure(part, site_link):
    for name in ("The phone app", "cutcard web")[: 1 if part in (simulator, history, kills) else 2]:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as profile:
            os.environ["CUTCARD_HOME"] = home
            change_settings(welcomed=True)
            if part is kills:
                await kills(profile, site_link)
                continue
            with serving() as web_link:
                async with phone(profile, web_link if name == "cutcard web" else site_link) as visitor:
                    await part(visitor)


def main(names):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CUTCARD_HOME"] = folder
        write_site(site := Path(folder, "www", "site"), force=False)
        files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
        compressed = sum(min(len(each), len(gzip.compress(each))) for each in files)
        print(f"The site: {sum(map(len, files)) / 1e6:.1f} MB, and {compressed / 1e6:.1f} MB with gzip")
        with hosting(site) as host:
            for name in names or PARTS:
                asyncio.run(measure(PARTS[name], host.link))


if __name__ == "__main__":
    main(sys.argv[1:])
