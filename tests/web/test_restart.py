"""An open page while Cutcard is stopped. The other server on its port is the test's own."""

import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from yarl import URL

from tests.web.browser import new_device
from trainer.settings.saving import change_settings
from trainer.web.server import LOOPBACK, listening

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_waiting_page_gives_its_token_to_no_other_server_and_goes_on_when_cutcard_is_back(browser):
    change_settings(welcomed=True)
    heard = asyncio.Queue()

    async def listen(request):
        heard.put_nowait(f"{request.path_qs} {request.headers}")
        return web.Response(text="00" * 32)

    async with await new_device(browser, "desktop") as page:
        async with listening(0) as (link,):
            await page.goto(link)
            await page.get_by_text("Today's practice").wait_for()
            await page.wait_for_load_state("networkidle")
        async with RawTestServer(listen, host=LOOPBACK, port=URL(link).port), asyncio.timeout(60):
            requests = [await heard.get(), await heard.get()]
        assert URL(link).parts[1] not in str(requests)
        async with listening(URL(link).port):
            await page.get_by_role("link", name="Settings", exact=True).click()
            await page.get_by_role("heading", name="Your game").wait_for()
