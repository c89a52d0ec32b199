"""Driving the page in Chromium, as a user does. The tests, the benchmark and the pictures share it."""

import asyncio
import json
import math
import re
import shutil
import time
from contextlib import asynccontextmanager
from urllib.parse import urljoin

from playwright.async_api import async_playwright

SIZES = {"desktop": (1440, 900), "upright": (390, 844), "sideways": (844, 390)}
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
_KEEP_TO_THIS_MACHINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# The first two would load the address bar's own pages for every window, which costs more than ours do. The rest are
# from Playwright's list, which this one replaces.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,LensOverlay,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch"
)
_PATIENCE_SECONDS = 90
_RUN_ON_SECONDS = 0.51  # Any sooner, and the page takes the same press for the second half of a double one.
_SAME_PLACE_PIXELS = 45
_HABIT_SECONDS = 0.62  # It takes no Enter that follows, by habit, a number that needed none.
# A resize observer runs after all of a frame's scripts, so it sees just what that frame paints.
_WATCH_FLASHES = """() => {
    window.flashesPainted = [];
    let last = null;
    const observer = new ResizeObserver(() => {
        const flash = document.querySelector(".flash");
        const cards = [...(flash?.querySelectorAll(".card") ?? [])].map((card) => card.dataset.card);
        if (flash !== last) flashesPainted.push({ cards, seconds: performance.now() / 1000 });
        last = flash;
        observer.disconnect();
    });
    const look = () => requestAnimationFrame(() => { observer.observe(document.documentElement); look(); });
    look();
}"""
_UNTIL_SEEN = """async () => {
    while (document.documentElement.hasAttribute("data-unseen")) await new Promise((wake) => setTimeout(wake, 20));
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        arguments = [*_KEEP_TO_THIS_MACHINE, f"--disable-features={_FEATURES_OFF}"]
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=arguments)
        yield browser
        await browser.close()


async def new_device(browser, size, **options):
    """Returns its one tab."""
    width, height = SIZES[size]
    is_phone = size != "desktop"
    page = await browser.new_page(
        viewport={"width": width, "height": height}, has_touch=is_phone, is_mobile=is_phone, **options
    )
    page.set_default_timeout(_PATIENCE_SECONDS * 1000)
    return page


@asynccontextmanager
async def visiting(browser, link, size="desktop", **options):
    """A visitor with a device of their own."""
    async with await new_device(browser, size, **options) as page, Visitor(page, link, size) as visitor:
        yield visitor


class Visitor:
    """One tab. On a phone it taps, and on a desktop it types. `update` is the latest that the page was sent.

    Within `async with`, the page must report no error, and ask no other site for anything.
    """

    def __init__(self, page, link, size="desktop"):
        self.page, self.link, self.is_phone = page, link, size != "desktop"
        self.update, self.faults = None, []
        self._answered, self._news = None, asyncio.Event()
        self._pressed, self._pressed_at = None, 0
        self._listeners = {
            "pageerror": lambda error: self.faults.append(error.stack),
            "console": lambda line: line.type == "error" and self.faults.append(line.text),
            "request": lambda request: request.url.startswith(urljoin(link, "/")) or self.faults.append(request.url),
            "websocket": lambda socket: socket.on("framereceived", self._hear),
        }

    async def __aenter__(self):
        for event, listener in self._listeners.items():
            self.page.on(event, listener)
        return self

    async def __aexit__(self, *_):
        for event, listener in self._listeners.items():
            self.page.remove_listener(event, listener)
        await self.page.goto("about:blank")
        assert self.faults == []

    def _hear(self, text):
        result = json.loads(text).get("result")
        if isinstance(result, dict) and "cue" in result:
            self.update = result
            self._news.set()

    async def open(self, path=""):
        self.update = None
        await self.page.goto(f"{self.link}#/{path}")

    async def see(self, words):
        # Given plain words, Playwright ignores case, and takes "Not saved." for "Saved.".
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())))
        await self.page.get_by_text(pattern).locator("visible=true").first.wait_for()

    async def _look(self):
        """Until what is on the screen can have been seen."""
        await self.page.evaluate(_UNTIL_SEEN)

    @asynccontextmanager
    async def gesture(self, source=None):
        """For presses that follow a look, and are no part of the last one. `source` is their key or their place."""
        if _may_repeat(self._pressed, source):
            await asyncio.sleep(self._pressed_at + _RUN_ON_SECONDS - time.monotonic())
        await self._look()
        yield
        self._pressed, self._pressed_at = source, time.monotonic()

    async def tap(self, element):
        box = await element.bounding_box()
        is_in_view = box and 0 <= box["y"] < self.page.viewport_size["height"] - box["height"]
        async with self.gesture((box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) if is_in_view else None):
            await (element.tap() if self.is_phone else element.click())

    async def press(self, name):
        await self.tap(self.page.get_by_role("button", name=name, exact=True).first)

    async def key(self, name):
        async with self.gesture(name):
            await self.page.keyboard.press(name)

    async def turn_cards(self, times):
        async with self.gesture():
            for _ in range(times):
                await self._look()
                await (self.page.touchscreen.tap(150, 200) if self.is_phone else self.page.keyboard.press("n"))

    async def next_cue(self):
        """The next cue that waits for the user, once it is painted. None when the session is over."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not self.update or self.update["id"] == self._answered or not _waits(self.update["cue"]):
                self._news.clear()
                await self._news.wait()
        if self.update["cue"]:
            await self.page.wait_for_selector(f'[data-painted="{self.update["id"]}"]')
        return self.update["cue"]

    async def go_on(self, mode=None):
        """Past a page, an announcement, an explanation, or cards that are turned by hand."""
        cue, self._answered = self.update["cue"], self.update["id"]
        if cue["type"] == "Flashes":
            await self.turn_cards(len(cue["flashes"]))
        elif self.is_phone:
            await self.tap(self.page.locator(".dock .button").nth(cue["modes"].index(mode) if mode else 0))
        else:
            await self.key(mode[0] if mode else "Enter")

    async def take_first_offer(self):
        """Where the page asks something of its own, before it follows the cue."""
        await self.page.wait_for_selector("[data-painted]")
        await self.tap(self.page.locator(".dock .button").first)

    async def begin(self, path, mode="test"):
        await self.open(path)
        page = await self.next_cue()
        await self.go_on(mode if page["modes"] else None)

    async def next_question(self):
        while (cue := await self.next_cue()) and cue["type"] != "Ask":
            await self.go_on()
        return cue

    def has_answered(self):
        self._answered = self.update["id"]

    async def watch_flashes(self):
        await self.page.evaluate(_WATCH_FLASHES)

    async def flashes_painted(self):
        """The `cards` of each, and the `seconds` at which it came. An entry with no cards is a bare felt."""
        return await self.page.evaluate("flashesPainted")

    async def answer(self, given):
        """`given` is a choice's answer, or else the text to type."""
        ask = self.update["cue"]
        self.has_answered()
        if ask["form"] == "text":
            await self.page.get_by_role("textbox").fill(given)
            await self.key("Enter")
        elif ask["choices"]:
            place = [choice["answer"] for choice in ask["choices"]].index(given)
            if self.is_phone:
                await self.tap(self.page.locator(".worded button, .dock .button").nth(place))
            else:
                for key in self.update["keys"][place][:1] or str(given):
                    await self.key(key)
                await asyncio.sleep(_HABIT_SECONDS if ask["form"] == "number" else 0)
        else:
            for key in [*str(given), "Enter"]:
                on_pad = self.page.locator(f'[data-key="{"minus" if key == "-" else key}"]')
                await (self.tap(on_pad) if self.is_phone else self.key(key))


def _may_repeat(last, source):
    if isinstance(last, tuple) and isinstance(source, tuple):
        return math.dist(last, source) < _SAME_PLACE_PIXELS
    return last == source or None in (last, source)


def _waits(cue):
    if cue is None or cue["type"] in ("Page", "Ask"):
        return True
    return cue["flashes"][0]["seconds"] is None if cue["type"] == "Flashes" else cue["seconds"] is None


_UNLABELLED = """() => [...document.querySelectorAll("button, a, input, select")]
    .filter((each) => !(each.textContent.trim() || each.ariaLabel || each.labels?.length))
    .map((each) => each.outerHTML)"""


async def check_fit(visitor):
    """Nothing runs off the side, and every control has a name."""
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == visitor.page.viewport_size["width"]
    assert await visitor.page.evaluate(_UNLABELLED) == []
