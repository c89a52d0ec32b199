import os
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest
import pytest_asyncio

from tests.web.browser import SIZES, Visitor, chromium, find_chromium, new_device, visiting
from tests.web.device import hosting, on_device
from trainer.app.play.room import Room
from trainer.settings.saving import change_settings
from trainer.web.server import listening

NEEDS_BROWSER, SITE = "CUTCARD_NEEDS_BROWSER", "CUTCARD_SITE"
# These run only in .ci/run, which builds the phone app.
collect_ignore = [] if os.environ.get(SITE) else ["phone"]
# An address that cannot be read leaves the last screen, and opens none that calls Cutcard. The call that follows is
# answered only after whatever the session still had to say.
PUT_AWAY = """async () => {
    const [{ go }, { call }] = await Promise.all([import("./navigation.js"), import("./connection.js")]);
    go("chart/%");
    await call("playing", {});
    for (const toast of document.querySelectorAll(".toast")) toast.click();
}"""


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    """One for each worker, since starting it takes longer than most tests."""
    if not find_chromium():
        give_up = pytest.fail if os.environ.get(NEEDS_BROWSER) else pytest.skip
        give_up("the browser's tests need Chromium or Chrome on PATH")
    async with chromium() as started:
        yield started


@pytest.fixture
def welcomed(home, monkeypatch):
    monkeypatch.setattr("trainer.practice.lessons.drills.ANNOUNCEMENT_SECONDS", 0.2)
    change_settings(welcomed=True)


@pytest_asyncio.fixture(loop_scope="session")
async def link(welcomed):
    async with listening(0) as (address,):
        yield address


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def shared_server(tmp_path_factory):
    """Its link and its room. It outlives each test, so that a page need be loaded only once."""
    async with AsyncExitStack() as stack:
        with (
            patch.dict(os.environ, CUTCARD_HOME=str(tmp_path_factory.mktemp("key"))),
            patch("trainer.web.sockets.Room", return_value=(room := Room())),
        ):
            (address,) = await stack.enter_async_context(listening(0))
        yield address, room


@pytest.fixture(scope="session")
def shared_visitors():
    return {}


@pytest.fixture(scope="session")
def site():
    """The folder of the phone app, which .ci/run builds."""
    if not os.environ.get(SITE):
        pytest.skip(f"the phone app's tests need {SITE} to name a folder that `cutcard site` wrote")
    return Path(os.environ[SITE])


@pytest.fixture
def visit(request, browser, welcomed, shared_server, shared_visitors):
    """In a tab that other tests use too, since a new one takes as long as a test. It draws no motion.

    Where there is a phone app to test, it is that on a new device instead.
    """
    if os.environ.get(SITE):
        with hosting(request.getfixturevalue("site")) as host:
            yield lambda size="desktop": on_device(browser, host.link, size, reduced_motion="reduce")
        return
    address, room = shared_server

    @asynccontextmanager
    async def in_shared_tab(size="desktop", has_false_clock=False):
        device = size == "desktop", has_false_clock
        if visitor := shared_visitors.pop(device, None):  # It is put back only if this test passes.
            await visitor.page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        else:
            visitor = Visitor(await new_device(browser, size, reduced_motion="reduce"), address, size)
            if has_false_clock:
                await visitor.page.clock.install()
        try:
            yield visitor
            await visitor.page.evaluate(PUT_AWAY)
            assert visitor.faults == []
        except BaseException:
            await visitor.page.close()
            raise
        shared_visitors[device] = visitor

    yield in_shared_tab
    room.close()
    room.__init__()


@pytest.fixture
def visit_afresh(browser, link):
    """For a test that leaves a mark on its device."""
    return partial(visiting, browser, link)
