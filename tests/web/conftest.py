import os
from contextlib import asynccontextmanager
from functools import partial

import pytest
import pytest_asyncio

from tests.web.browser import Visitor, chromium, find_chromium, new_device, visiting
from trainer.settings.saving import change_settings
from trainer.web.server import listening

NEEDS_BROWSER = "CUTCARD_NEEDS_BROWSER"


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    """One for each worker, since starting it takes longer than most tests."""
    if not find_chromium():
        give_up = pytest.fail if os.environ.get(NEEDS_BROWSER) else pytest.skip
        give_up("the browser's tests need Chromium or Chrome on PATH")
    async with chromium() as started:
        yield started


@pytest_asyncio.fixture(loop_scope="session")
async def link(home, monkeypatch):
    monkeypatch.setattr("trainer.practice.lessons.drills.ANNOUNCEMENT_SECONDS", 0.4)
    change_settings(welcomed=True)
    async with listening(0) as (address,):
        yield address


@pytest.fixture(scope="session")
def shared_devices():
    return {}


@pytest.fixture
def visit(browser, link, shared_devices):
    """On a device that other tests use too, since a new one takes as long as a test. It draws no motion."""

    @asynccontextmanager
    async def on_shared_device(size="desktop"):
        if size not in shared_devices:
            shared_devices[size] = await new_device(browser, size, reduced_motion="reduce")
        async with Visitor(shared_devices[size], link, size) as visitor:
            yield visitor

    return on_shared_device


@pytest.fixture
def visit_afresh(browser, link):
    """For a test that leaves a mark on its device."""
    return partial(visiting, browser, link)
