"""Whom the server refuses. Every request here goes to the test's own server, on loopback."""

import asyncio
import re
import sys
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import pytest
from aiohttp import ClientSession, WSCloseCode, WSServerHandshakeError
from yarl import URL

from tests.web.lessons import shelve
from tests.web.tab import RefusedError, open_tab
from trainer.web.files import STATIC, own_files
from trainer.web.guards import LONGEST_BURST, LONGEST_MESSAGE, MESSAGES_A_SECOND, MOST_SOCKETS, Allowance
from trainer.web.server import LOOPBACK, listening

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def fetch(address, method="GET", **headers):
    async with ClientSession() as client:
        exactly = URL(address, encoded=True)
        async with client.request(method, exactly, headers=headers, allow_redirects=False) as response:
            await response.read()
            return response


async def handshake(address, origin):
    """The status with which a socket is opened or refused."""
    try:
        async with ClientSession() as client, client.ws_connect(address, origin=origin):
            return 101
    except WSServerHandshakeError as error:
        return error.status


async def closing_code(tab):
    async with asyncio.timeout(60):
        async for _ in tab.socket:
            pass
    return tab.socket.close_code


async def test_it_answers_only_to_its_own_names(link):
    port = URL(link).port
    hosts = {f"localhost:{port}": 200, f"rebound.example:{port}": 403, "localhost:1": 403, "localhost": 403}
    assert {host: (await fetch(link, Host=host)).status for host in hosts} == hosts


async def test_only_its_own_page_may_open_a_socket(link):
    own = str(URL(link).origin())
    origins = {own: 101, "http://other.example": 403, f"{own}0": 403, "null": 403, None: 403}
    assert {origin: await handshake(f"{link}socket", origin) for origin in origins} == origins
    assert (await fetch(link, Origin="http://other.example")).status == 403


async def test_every_request_and_socket_needs_the_token_of_its_own_port(link):
    async with listening(0) as (another,):
        origin, token = str(URL(link).origin()), URL(link).parts[1]
        assert len(token) >= 22
        for path in ("", "main.js", "clips/ace.wav"):
            response = await fetch(link + path)
            assert response.status == 200 and "Set-Cookie" not in response.headers
            for wrong in ("", "x" * len(token) + "/", token[:-1] + "/", "%C3%A9%FF/", URL(another).parts[1] + "/"):
                assert (await fetch(f"{origin}/{wrong}{path}")).status == 403
        assert await handshake(f"{link}socket", origin) == 101
        assert await handshake(f"{origin}/socket", origin) == 403
        assert (await fetch(link.rstrip("/"))).headers["Location"] == f"/{token}/"


async def test_someone_with_no_token_is_told_what_to_do_and_not_the_token(link):
    async with ClientSession() as client, client.get(URL(link).origin()) as response:
        page = await response.text()
    assert "cutcard web" in page and URL(link).parts[1] not in page


async def test_a_bookmark_outlives_a_restart_and_a_phones_link_does_not():
    async with listening(0, lan=[LOOPBACK]) as (bookmark, phones):
        assert (await fetch(phones)).status == 200
    async with listening(URL(bookmark).port, lan=[LOOPBACK]):
        assert [(await fetch(each)).status for each in (bookmark, phones)] == [200, 403]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
@pytest.mark.parametrize("spoil", [Path.unlink, lambda key: key.chmod(0o644), lambda key: key.write_text("")])
async def test_a_key_that_is_gone_damaged_or_open_to_others_is_replaced_by_a_private_one(home, spoil):
    async with listening(0) as (old,):
        spoil(home / "web-key")
    async with listening(URL(old).port) as (new,):
        assert [(await fetch(each)).status for each in (old, new)] == [403, 200]
    assert (home / "web-key").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "path", ["../server.py", "..%2Fserver.py", "%2E%2E/server.py", "clips/../voice.py", "/etc/hostname", "art/", "%00"]
)
async def test_it_serves_no_file_but_its_own(link, path):
    assert (await fetch(link + path)).status == 404


async def test_it_takes_no_upload(link):
    assert (await fetch(link, "POST")).status == 405


async def test_a_refusal_carries_the_content_policy_too(link):
    for response in (await fetch(link), await fetch(f"{link}nothing"), await fetch(link, Host="other.example")):
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|http|\*|data:", policy)


async def test_the_page_names_no_other_site_and_is_under_a_megabyte_whole():
    files = {each.path for each in own_files().values() if each.path.is_relative_to(STATIC)}
    named = {site for path in files for site in re.findall(r"https?://[^/\s\"]+", path.read_text(encoding="utf-8"))}
    assert named == {"http://www.w3.org"}  # SVG's namespace, which is never fetched.
    assert sum(path.stat().st_size for path in files) < 1_000_000


async def test_a_long_message_closes_its_socket(link):
    async with open_tab(link) as tab:
        await tab.socket.send_json({"id": 1, "call": "glossary", "arguments": {"words": "x" * LONGEST_MESSAGE}})
        assert await closing_code(tab) == WSCloseCode.MESSAGE_TOO_BIG


@pytest.mark.parametrize("text", ["", "[]", "[" * 4000, '{"id": "1", "call": "ping"}', '{"id": 1}'], ids=range(5))
async def test_what_is_no_call_closes_its_socket(link, text):
    async with open_tab(link) as tab:
        await tab.socket.send_str(text)
        assert await closing_code(tab) == WSCloseCode.UNSUPPORTED_DATA


async def test_a_flood_closes_its_socket_and_no_other(link, monkeypatch):
    monkeypatch.setattr("trainer.web.sockets.Allowance", lambda: Allowance(clock=lambda: 0))
    async with open_tab(link) as flooding, open_tab(link, "second") as quiet:
        with suppress(ConnectionError):
            for number in range(LONGEST_BURST + 1):
                await flooding.socket.send_json({"id": number, "call": "abandon"})
        assert await closing_code(flooding) == WSCloseCode.POLICY_VIOLATION
        assert (await quiet.call("appearance"))["theme"] == "dark"


async def test_an_allowance_refills_but_only_up_to_one_burst():
    now = 0
    allowance = Allowance(lambda: now)
    assert all(allowance.take() for _ in range(LONGEST_BURST))
    now = 1
    assert all(allowance.take() for _ in range(MESSAGES_A_SECOND))
    now = 3600
    assert sum(allowance.take() for _ in range(2 * LONGEST_BURST)) == LONGEST_BURST


async def test_only_so_many_tabs_may_be_open(link):
    async with AsyncExitStack() as tabs:
        for number in range(MOST_SOCKETS):
            await tabs.enter_async_context(open_tab(link, str(number)))
        assert await handshake(f"{link}socket", str(URL(link).origin())) == 503


async def test_a_bad_call_is_refused_in_words_and_names_no_path(link, home, caplog):
    shelve(drill="card-values")
    own_file = str(home / "lessons" / "short.yaml")
    async with open_tab(link) as tab:
        for name, arguments, words in [
            ("start", {}, "no call named"),
            ("start_lesson", {}, "required"),
            ("start_lesson", {"lesson": 7}, "valid string"),
            ("start_lesson", {"lesson": own_file}, "no lesson is called"),
            ("start_lesson", {"lesson": "short", "seed": "many"}, "many"),
            ("start_cell", {"cell": "H99 v 2"}, "not a chart row"),
            ("reply", {"cue": "", "seconds": -1}, "greater than"),
            ("reply", {"cue": "", "seconds": 1}, "session ended"),
            ("summary", {"session": 10**30}, "session"),
            ("frame", {"session": 1, "place": 0}, "session"),
            ("save_form", {"edits": {"indices": own_file}}, "unknown index set"),
            ("save_form", {"edits": {"system": own_file}}, "unknown counting system"),
            ("save_form", {"edits": {"rules": "banana"}}, "unknown rule"),
            ("setup_step", {"answers": {"rules": "banana"}}, "unknown rule"),
            ("use_saved_game", {"name": "nowhere"}, "no saved game"),
            ("plan", {"trip": "never"}, "never"),
        ]:
            with pytest.raises(RefusedError, match=words):
                await tab.call(name, **arguments)
    assert caplog.text == ""
