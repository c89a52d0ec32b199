"""What only the phone app does: working with no network, keeping its data, and taking updates."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager

import pytest

from tests.driving import cutcard_json
from tests.history.recording import record
from tests.web.browser import SIZES
from tests.web.device import DeviceVisitor, hosting, on_device

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def host(site, tmp_path):
    with hosting(shutil.copytree(site, tmp_path / "www" / "some-path")) as server:
        server.folder = tmp_path / "www" / "some-path"
        yield server


@asynccontextmanager
async def phone(browser, host):
    """Gives a function that opens another tab on it."""
    width, height = SIZES["upright"]
    async with await browser.new_context(viewport={"width": width, "height": height}, has_touch=True) as context:

        async def open_tab(path="", **how):
            visitor = await DeviceVisitor.of(await context.new_page(), host.link, **how)
            await visitor.open(path)
            return visitor

        open_tab.context = context
        yield open_tab


async def answer_one(visitor):
    await visitor.begin("drill/card-tags")
    await visitor.next_question()
    await visitor.answer(0)
    await visitor.next_cue()


async def test_the_first_screen_waits_for_nothing_and_after_one_visit_no_network_is_needed(browser, host):
    async with phone(browser, host) as open_tab:
        may_arrive = asyncio.Event()

        async def hold_back(route):
            await may_arrive.wait()
            await route.continue_()

        await open_tab.context.route("**/*.wasm", hold_back)
        visitor = await open_tab()
        await visitor.see("Ask me")
        await visitor.page.get_by_role("progressbar", name="Downloading").wait_for()
        may_arrive.set()
        await visitor.call("save_setup", answers={"way": "skip"}, leaving=True)
        await visitor.page.close()
        await open_tab.context.unroute_all()
        shutil.rmtree(host.folder)
        await open_tab.context.set_offline(True)
        visitor = await open_tab()
        await visitor.see("Today's practice")
        await answer_one(visitor)
        await visitor.open("chart")
        await visitor.see("The house edge is 0.")
        assert visitor.faults == []


async def test_the_site_holds_nothing_of_whoever_built_it_and_keeps_a_strict_policy(browser, host):
    page = (host.folder / "index.html").read_text()
    policy = re.search('"Content-Security-Policy" content="(.*?)"', page)[1]
    assert "default-src 'none'" in policy and not re.search(r"unsafe|http|\*|data:", policy)
    home = json.loads(re.search('id="site">(.*)</script>', page)[1])["firstAnswers"]["home"]["answer"]["result"]
    assert (home["welcomed"], home["share_done"], home["other_games"]) == (False, 0, [])
    async with on_device(browser, host.link, mirrors=False) as visitor:
        await visitor.open()
        await visitor.call("is_welcomed")
        with pytest.raises(Exception, match="Failed to fetch"):  # Another origin, on the test's own server.
            await visitor.page.workers[0].evaluate(
                f"fetch('{host.link.replace('127.0.0.1', 'localhost')}', {{mode: 'no-cors'}})"
            )
        visitor.faults.clear()


async def test_an_answer_survives_a_killed_tab_and_only_one_tab_has_the_data(browser, host):
    async with phone(browser, host) as open_tab:
        first = await open_tab("tools")
        await answer_one(first)
        second = await open_tab("progress")
        await second.press("Use it here")
        await first.see("has gone on in another tab")
        await second.see("1 answer in 1 session")
        await answer_one(second)
        crashing = asyncio.ensure_future((await open_tab.context.new_cdp_session(second.page)).send("Page.crash"))
        third = await open_tab("progress")
        await third.see("2 answers in 2 sessions")
        crashing.cancel()


async def test_a_tab_that_missed_being_told_still_cannot_write(browser, host):
    async with phone(browser, host) as open_tab:
        await open_tab.context.add_init_script("navigator.locks.request = async (...given) => given.at(-1)();")
        first = await open_tab("tools")
        await first.call("set_goal", goal="basic")
        second = await open_tab("tools")
        assert (await second.call("home"))["goal"] == "basic"
        writing = asyncio.ensure_future(first.call("set_goal", goal="count"))
        await first.see("has gone on in another tab")
        writing.cancel()
        assert (await (await open_tab("tools")).call("home"))["goal"] == "basic"


async def test_full_storage_is_told_and_nothing_is_lost_once_there_is_room(browser, host):
    async with phone(browser, host) as open_tab:
        visitor = await open_tab("tools")
        await visitor.call("is_welcomed")
        # Chromium reads a quota only now and then, so the store's own writes are made to fail as they would.
        worker = visitor.page.workers[0]
        await worker.evaluate("""() => {
            self.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function () {
                this.transaction.abort();
                throw new DOMException("", "QuotaExceededError");
            };
        }""")
        await answer_one(visitor)
        await visitor.see("storage is full")
        await worker.evaluate("() => { IDBObjectStore.prototype.put = put; }")
        await answer_one(visitor)
        await visitor.page.get_by_text("storage is full").wait_for(state="hidden")
        await visitor.page.close()
        await (await open_tab("progress")).see("2 answers in 2 sessions")


async def test_storage_that_is_refused_is_told(browser, host):
    async with phone(browser, host) as open_tab:
        visitor = await open_tab("tools")
        await visitor.call("is_welcomed")
        path = "cutcard /some-path/"
        await visitor.page.goto(f"{host.link}{next(host.folder.glob('cutcard-*')).name}/icon.svg")
        # It then cannot be opened, as after a newer release.
        await visitor.page.evaluate(f"new Promise((done) => indexedDB.open('{path}', 99).onsuccess = done)")
        await visitor.open("tools")
        await visitor.see("nothing is being saved")


def next_release(folder, *, is_whole):
    """The same files under another name, with a mark in the front page."""
    script = folder / "service-worker.js"
    signature, release, rest = script.read_text().split("\n", 2)
    release = json.loads(release.removeprefix("const RELEASE = ").removesuffix(";"))
    release |= {"name": f"next {is_whole}", "page": release["page"].replace("<title>Cutcard", "<title>Newer")}
    if not is_whole:
        release["files"]["missing.js"] = ["0" * 64, 1, ""]
    else:
        release["files"].pop("missing.js", None)
    later = script.stat().st_mtime + 60  # The host tells files apart only by the second.
    script.write_text(f"{signature}\nconst RELEASE = {json.dumps(release)};\n{rest}")
    os.utime(script, (later, later))


UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
    while (installing.state === "installing") await new Promise((wake) => setTimeout(wake, 20));
    return installing.state;
}"""


async def test_an_update_arrives_whole_and_never_in_a_session(browser, host, welcomed):
    async with phone(browser, host) as open_tab:
        visitor = await open_tab("tools", mirrors=True)
        await answer_one(visitor)
        for is_whole, state in (False, "redundant"), (True, "installed"):
            next_release(host.folder, is_whole=is_whole)
            assert await visitor.page.evaluate(UPDATE) == state
        await visitor.next_question()
        await visitor.press("Leave")
        await visitor.until(".outcome")
        assert await visitor.page.title() == "Cutcard"
        await visitor.open()
        await visitor.press("Start it")
        await visitor.page.wait_for_function("() => document.title === 'Newer'")
        await visitor.open("progress")
        await visitor.see("1 answer in 1 session")


# As store.js keeps a file.
PLANT = """async ([name, path, content]) => {
    const database = await new Promise((done) => indexedDB.open(name).onsuccess = (event) => done(event.target.result));
    const transaction = database.transaction(["files", "blocks"], "readwrite");
    transaction.objectStore("files").put({ path, size: content.length, mtime: 0, ctime: 0 });
    for (let number = 0; number * 16384 < content.length; number++) {
        const bytes = Uint8Array.from(content.slice(number * 16384, (number + 1) * 16384));
        transaction.objectStore("blocks").put({ path, number, bytes });
    }
    await new Promise((done) => transaction.oncomplete = done);
}"""


async def test_an_older_history_on_the_device_is_migrated(browser, host, home, request):
    old = request.config.rootpath / "tests" / "released" / "2" / "backup.db"
    shutil.copyfile(old, home / "history.db")
    async with phone(browser, host) as open_tab:
        visitor = await open_tab("tools")
        await visitor.call("is_welcomed")
        await visitor.page.goto(f"{host.link}{next(host.folder.glob('cutcard-*')).name}/icon.svg")
        await visitor.page.evaluate(PLANT, ["cutcard /some-path/", "/data/history.db", list(old.read_bytes())])
        await visitor.open("tools")
        assert len(await visitor.call("sessions", wanted={}, most=999)) == len(cutcard_json("scores")) > 0


async def test_home_asks_for_a_backup_when_there_is_much_to_lose(browser, host, welcomed):
    for seed in range(2):
        record("card-values", keys={"questions": "800"}, seed=seed)
    async with on_device(browser, host.link) as visitor:
        await visitor.open()
        await visitor.see("1,600 answers in no backup")
        await visitor.save("Back up")
        assert await visitor.call("backup_reminder") == ""
