"""Listening, and handing each request that is admitted to a file or to the switchboard."""

import asyncio
import errno
import gc
import os
import signal
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from aiohttp import web

from trainer.app import InputError
from trainer.app.page import page_calls
from trainer.web.files import own_files
from trainer.web.guards import HEADERS, LONGEST_MESSAGE, Door
from trainer.web.sockets import Switchboard
from trainer.web.tokens import lasting_token, passing_token

LOOPBACK = "127.0.0.1"
USUAL_PORT = 21021  # Bookmarks and a browser's choices go by port, so it is the same each day where it can be.


def _application(door: Door) -> web.Application:
    files, switchboard = own_files(), Switchboard()

    async def handle(request: web.Request) -> web.StreamResponse:
        door.check_site(request)
        if request.path == "/proof":
            return web.Response(text=door.proof(request.query.get("of", "")))
        path = door.admit(request)
        if request.method not in ("GET", "HEAD"):
            raise web.HTTPMethodNotAllowed(request.method, ["GET", "HEAD"])
        if path == "socket":
            return await switchboard.serve(request)
        if path not in files:
            raise web.HTTPNotFound
        return web.FileResponse(files[path].path, headers={"Content-Type": files[path].content_type})

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    application = web.Application(client_max_size=LONGEST_MESSAGE)
    application.router.add_route("*", "/{path:.*}", handle)
    application.on_response_prepare.append(add_headers)
    application.on_shutdown.append(lambda _: switchboard.close())
    return application


@asynccontextmanager
async def listening(port: int | None, lan: Sequence[str] = ()) -> AsyncIterator[list[str]]:
    """Gives the link on loopback, and then one for each address in `lan`. Each holds a token.

    With no `port`, it takes the usual one or else any that is free.
    """
    door = Door()
    runner = web.AppRunner(_application(door), access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await _listen(runner, LOOPBACK, USUAL_PORT if port is None else port)
        except InputError:
            if port is not None:
                raise
            await _listen(runner, LOOPBACK, 0)
        taken = runner.addresses[0][1]
        for address in {*lan} - {LOOPBACK}:
            await _listen(runner, address, taken)
        own, phones = lasting_token(taken), passing_token()
        door.tokens = [own, phones] if lan else [own]
        door.hosts = {f"{host}:{taken}" for host in (LOOPBACK, "localhost", *lan)}
        yield [f"http://{LOOPBACK}:{taken}/{own}/", *(f"http://{address}:{taken}/{phones}/" for address in lan)]
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, address: str, port: int) -> None:
    try:
        await web.TCPSite(runner, address, port).start()
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0).lower()
        raise InputError(f"cannot listen on port {port} of {address}: {cause}; --port 0 takes a free one") from None


async def serve(port: int | None, lan: Sequence[str], announce: Callable[[list[str]], None]) -> None:
    """Until a signal comes. A session that is in play is then left, as if by the user."""
    stopped, loop = asyncio.Event(), asyncio.get_running_loop()
    # Windows has no such handlers. There Ctrl+C cancels this task, which closes the server just as well.
    with suppress(NotImplementedError, AttributeError):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, stopped.set)
    async with listening(port, lan) as links:
        announce(links)
        page_calls()  # It imports the whole app, which is better done while the browser opens than in its first call.
        gc.freeze()  # Or a search of all that was imported holds up some verdict by a tenth of a second.
        await stopped.wait()
