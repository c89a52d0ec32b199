"""`cutcard web` itself."""

import queue
import signal
import socket
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener, url2pathname

import pytest

from tests.driving import cutcard, refusal
from trainer.errors import InputError
from trainer.web import lan
from trainer.web.server import LOOPBACK, listening


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_it_prints_a_loopback_address_and_stops_on_ctrl_c():
    command = [sys.executable, "-m", "trainer", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            link = server.stdout.readline().strip()
            assert urlsplit(link).hostname == LOOPBACK
            assert b"<title>Cutcard" in build_opener(ProxyHandler({})).open(link).read()
            server.send_signal(signal.SIGINT)
            out, err = server.communicate(timeout=60)
        finally:
            server.kill()
    assert (server.returncode, out, err) == (
        0,
        "",
        "Cutcard is open there. Keep that address to yourself. Ctrl+C stops it.\n",
    )


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
def test_the_browser_is_given_a_private_file_and_never_the_token(monkeypatch):
    opened = queue.Queue()

    async def serve_until_opened(port, addresses, announce):
        async with listening(port, addresses) as links:
            announce(links)
            address = opened.get(timeout=60)
            file = Path(url2pathname(urlsplit(address).path))
            assert address.startswith("file:") and urlsplit(links[0]).path.strip("/") not in address
            assert file.stat().st_mode & 0o777 == 0o600 and f"url={links[0]}" in file.read_text()
            opened.put(file)

    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("trainer.web.server.serve", serve_until_opened)
    assert cutcard("web", "--port", 0).status == 0
    assert not opened.get_nowait().exists()


def test_a_port_that_is_in_use_is_refused():
    with socket.create_server((LOOPBACK, 0)) as taken:
        assert "it is in use" in refusal("web", "--no-open", "--port", taken.getsockname()[1])


async def test_it_takes_a_free_port_when_its_usual_one_is_in_use(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        monkeypatch.setattr("trainer.web.server.USUAL_PORT", usual := taken.getsockname()[1])
        async with listening(None) as (link,):
            assert urlsplit(link).port != usual


def test_a_phone_is_given_a_code_and_a_warning(monkeypatch):
    async def serve_no_longer(port, addresses, announce):
        async with listening(port, addresses) as links:
            announce(links)

    monkeypatch.setattr("trainer.web.lan.lan_addresses", lambda: [LOOPBACK])
    monkeypatch.setattr("trainer.web.server.serve", serve_no_longer)
    ran = cutcard("web", "--lan", "--no-open", "--port", 0)
    link = ran.out.split()[1]
    assert urlsplit(link).path != "/"
    assert lan.qr_code(link).strip() in ran.err
    assert "not encrypted" in ran.err


def test_only_private_addresses_are_offered_to_a_phone(monkeypatch):
    def own(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])

    own(LOOPBACK, "172.17.0.1", "203.0.113.9", ("fe80::1", 0, 2), "192.168.1.20")
    assert lan.lan_addresses() == ["192.168.1.20", "172.17.0.1"]
    own(LOOPBACK, "203.0.113.9")
    with pytest.raises(InputError, match="no private network"):
        lan.lan_addresses()


def test_no_other_command_loads_the_server():
    program = "import sys; from tests.driving import cutcard; cutcard('--help'); print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
