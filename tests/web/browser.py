"""Driving the page in Chromium, as a user does. The tests, the benchmark and the pictures share it."""

import asyncio
import json
import os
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
_PATIENCE_SECONDS = int(os.environ.get("CUTCARD_PATIENCE", 90))  # Shorten it while mending a test.
_HABIT_SECONDS = 0.62  # It takes no Enter that follows, by habit, a number that needed none.
# A resize observer runs after all of a frame's scripts, so it sees just what that frame paints.
_WATCH_FLASHES = """() => {
    const painted = (window.flashesPainted = []);
    let last = null;
    const observer = new ResizeObserver(() => {
        const flash = document.querySelector(".flash");
        const cards = [...(flash?.querySelectorAll(".card") ?? [])].map((card) => card.dataset.card);
        if (flash !== last) painted.push({ cards, seconds: performance.now() / 1000 });
        last = flash;
        observer.disconnect();
    });
    const look = () => requestAnimationFrame(() => {
        observer.observe(document.documentElement);
        if (window.flashesPainted === painted) look();
    });
    look();
}"""
_UNTIL_THERE = """async (selector) => {
    while (!document.querySelector(selector)) await new Promise((wake) => setTimeout(wake, 10));
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch_arguments():
    return [*_KEEP_TO_THIS_MACHINE, f"--disable-features={_FEATURES_OFF}"]


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=launch_arguments())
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
    async with await new_device(browser, size, **options) as page:
        visitor = Visitor(page, link, size)
        yield visitor
        assert visitor.faults == []


class Visitor:
    """One tab. On a phone it taps, and on a desktop it types. `update` is the latest that the page was sent.

    `faults` are the errors that the page has reported, and whatever it has asked another site for.
    """

    def __init__(self, page, link, size="desktop"):
        self.page, self.link, self.is_phone = page, link, size != "desktop"
        self.update, self.faults = None, []
        self._answered, self._news = None, asyncio.Event()
        self._takes_enter_at = 0
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        # The phone app stops a call by revoking a blob, which the browser then says that it could not load.
        own, blobs = urljoin(link, "/"), f"blob:{urljoin(link, '/')}"
        is_fault = lambda line: line.type == "error" and not line.location["url"].startswith(blobs)  # noqa: E731
        page.on("console", lambda line: is_fault(line) and self.faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith((own, blobs)) or self.faults.append(asked.url))
        page.on("websocket", lambda socket: socket.on("framereceived", self._hear))

    def _hear(self, text):
        result = json.loads(text).get("result")
        if isinstance(result, dict) and "cue" in result:
            self.update = result
            self._news.set()

    async def open(self, path=""):
        self.update = self._answered = None
        await self.page.goto(f"{self.link}#/{path}")

    async def sync(self):
        """Call it before looking at what is stored. The phone app's is not in CUTCARD_HOME until then."""

    async def see(self, words):
        # Given plain words, Playwright ignores case, and takes "Not saved." for "Saved.".
        pattern = re.compile(r"\s+".join(map(re.escape, words.split())))
        await self.page.get_by_text(pattern).locator("visible=true").first.wait_for()

    async def until(self, selector):
        """Playwright's own wait soon looks only twice a second."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            await self.page.evaluate(_UNTIL_THERE, selector)

    async def start_gesture(self):
        """The next press then follows a look, and is no part of the last one."""
        # The page takes the same press within half a second for a double one, unless another came between.
        await self.page.keyboard.press("Shift")
        await self.until("html:not([data-unseen])")

    async def tap(self, element):
        await element.wait_for()
        await self.start_gesture()
        await (element.tap() if self.is_phone else element.click())

    async def press(self, name):
        await self.tap(self.page.get_by_role("button", name=name, exact=True).first)

    async def save(self, name, encoding=None):
        """The file that a button hands over."""
        async with self.page.expect_download() as coming:
            await self.press(name)
        content = (await (await coming.value).path()).read_bytes()
        return content.decode(encoding) if encoding else content

    async def pick(self, label, name, content):
        await self.page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": content})

    async def stroke(self, *touches):
        """Each touch is the places of its fingers as they go down, and as they lift."""
        screen = await self.page.context.new_cdp_session(self.page)
        now = time.time()  # One stamp for them all, so that a slow machine does not part two taps.
        for down, up in touches:
            for kind, fingers in ("touchStart", down), ("touchMove", up), ("touchEnd", []):
                points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
                await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": now})

    async def key(self, name):
        if name == "Enter":
            await asyncio.sleep(self._takes_enter_at - time.monotonic())
        await self.start_gesture()
        await self.page.keyboard.press(name)

    async def turn_cards(self, times):
        for _ in range(times):
            await self.start_gesture()
            await (self.page.touchscreen.tap(150, 200) if self.is_phone else self.page.keyboard.press("n"))

    async def next_cue(self):
        """The next cue that waits for the user, once it is painted. None when the session is over."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not self.update or self.update["id"] == self._answered or not _waits(self.update["cue"]):
                self._news.clear()
                await self._news.wait()
        if self.update["cue"]:
            await self.until(f'[data-painted="{self.update["id"]}"]')
        return self.update["cue"]

    async def next_ask(self):
        """Past cues that go on by themselves, any of which may be gone before it is seen."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while self.update["id"] == self._answered or self.update["cue"]["type"] != "Ask":
                await asyncio.sleep(0.02)
        return await self.next_cue()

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
        await self.until("[data-painted]")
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
        """Ends the watch. Each has its `cards`, which a bare felt lacks, and the `seconds` at which it came."""
        return await self.page.evaluate("() => { const all = flashesPainted; flashesPainted = null; return all; }")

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
                if ask["form"] == "number":
                    self._takes_enter_at = time.monotonic() + _HABIT_SECONDS
        else:
            for key in [*str(given), "Enter"]:
                on_pad = self.page.locator(f'[data-key="{"minus" if key == "-" else key}"]')
                await (self.tap(on_pad) if self.is_phone else self.key(key))


def _waits(cue):
    if cue is None or cue["type"] in ("Page", "Ask"):
        return True
    return cue["flashes"][0]["seconds"] is None if cue["type"] == "Flashes" else cue["seconds"] is None


_UNLABELLED = """() => [...document.querySelectorAll("button, a, input, select, textarea")]
    .filter((each) => !(each.textContent.trim() || each.ariaLabel || each.labels?.length))
    .map((each) => each.outerHTML)"""


async def check_fit(visitor):
    """Nothing runs off the side, and every control has a name."""
    assert await visitor.page.evaluate("document.documentElement.scrollWidth") == visitor.page.viewport_size["width"]
    assert await visitor.page.evaluate(_UNLABELLED) == []
