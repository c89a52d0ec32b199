"""A smoke test in Firefox, which Playwright cannot drive as Debian builds it. So this speaks WebDriver BiDi."""

import asyncio
import itertools
import json
import re
import shutil
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession

from tests.driving import cutcard_json
from tests.web.device import CALL, hosting

pytestmark = pytest.mark.asyncio(loop_scope="session")

SEE = """async (words) => {
    while (!document.body.innerText.includes(words)) await new Promise((wake) => setTimeout(wake, 50));
}"""
# Firefox itself would otherwise ask its makers' servers for settings and updates.
KEEP_TO_THIS_MACHINE = 'user_pref("network.proxy.type", 0);\nuser_pref("network.dns.disabled", true);\n'


@asynccontextmanager
async def firefox(profile):
    """Gives a function that opens an address, and one that runs a script with an argument."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "this needs Firefox on PATH"
    (profile / "user.js").write_text(KEEP_TO_THIS_MACHINE)
    flags = "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile
    process = await asyncio.create_subprocess_exec(program, *flags, stderr=asyncio.subprocess.PIPE)
    try:
        while not (found := re.search(r"ws://\S+", (await process.stderr.readline()).decode())):
            assert not process.stderr.at_eof()
        async with ClientSession() as client, client.ws_connect(f"{found[0]}/session") as socket:
            ids = itertools.count(1)

            async def send(method, **parameters):
                await socket.send_json({"id": (own := next(ids)), "method": method, "params": parameters})
                while (answer := await socket.receive_json(timeout=90)).get("id") != own:
                    pass
                return answer["result"]

            async def run(function, argument):
                expression = (
                    f"Promise.resolve(({function})({json.dumps(argument)})).then((it) => JSON.stringify(it ?? null))"
                )
                done = await send("script.evaluate", expression=expression, target={"context": tab}, awaitPromise=True)
                assert done["type"] == "success", done
                return json.loads(done["result"]["value"])

            await send("session.new", capabilities={})
            tab = (await send("browsingContext.getTree"))["contexts"][0]["context"]
            yield (lambda url: send("browsingContext.navigate", context=tab, url=url, wait="complete")), run
    finally:
        process.kill()
        await process.wait()


async def test_it_installs_saves_an_answer_simulates_and_starts_again_with_no_host(site, tmp_path):
    (profile := tmp_path / "profile").mkdir()
    async with firefox(profile) as (go, run):

        async def call(name, **arguments):
            return await run(CALL, [name, arguments])

        with hosting(site) as host:
            await go(host.link)
            await run(SEE, "Ask me")
            update = await call("start_lesson", lesson="hard-totals", mode="test")
            for _ in range(2):
                update = await call("reply", cue=update["id"], seconds=1, choice=0)
        await go("about:blank")
        await go(f"{host.link}#/progress")
        await run(SEE, "1 answer in 1 session")
        usual = (await call("usual_request"))["handle"]
        request = await call("edited_request", request=usual, texts={"rounds": "1e6"}, edits={})
        win = (await call("simulate", request=request["handle"]))["per_round"][0][1]["text"]
    assert win.startswith(f"{cutcard_json('sim', '--rounds', '1e6')['ev_per_round']:+.4f}")
