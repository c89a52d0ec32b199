"""The open tabs: each one's messages are read, its calls made off the event loop, and the answers sent back."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import ValidationError

from trainer.app import AbandonedError
from trainer.app.calls import Access, Caller
from trainer.app.documents import Document
from trainer.app.page import Message, access_of, answer_to
from trainer.app.play.room import Room
from trainer.web.guards import LONGEST_MESSAGE, MOST_CALLS_WAITING, MOST_SOCKETS, Allowance

_PROGRESS_SECONDS, _HEARTBEAT_SECONDS = 0.15, 20


class _Tab:
    def __init__(self, name: str, socket: web.WebSocketResponse) -> None:
        self.name, self.socket = name, socket
        self.awaited: set[int] = set()  # The ids of the calls whose answers it still wants.

    async def send(self, document: Document) -> None:
        with suppress(ConnectionError):  # It will ask again when it is back.
            await self.socket.send_json(document)


class Switchboard:
    def __init__(self) -> None:
        self.room = Room()
        # Play has one thread to itself, so that its calls keep their order and never wait behind a simulation.
        self._play_thread, self._other_threads = ThreadPoolExecutor(1), ThreadPoolExecutor(3)
        self._tabs: set[_Tab] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._changes: dict[tuple[str, str], asyncio.Future[Document | None]] = {}  # The latest, by tab and message.

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        if len(self._tabs) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable(text=f"Cutcard is open in {MOST_SOCKETS} tabs already.")
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, heartbeat=_HEARTBEAT_SECONDS, compress=False)
        await socket.prepare(request)
        tab = _Tab(request.query.get("tab", ""), socket)
        self._tabs.add(tab)
        try:
            await self._listen(tab)
        finally:
            self._tabs.remove(tab)
            tab.awaited.clear()
        return socket

    async def close(self) -> None:
        for tab in list(self._tabs):
            tab.awaited.clear()
            await tab.socket.close(code=WSCloseCode.GOING_AWAY)
        await asyncio.get_running_loop().run_in_executor(self._play_thread, self.room.close)
        for threads in (self._play_thread, self._other_threads):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _listen(self, tab: _Tab) -> None:
        allowance = Allowance()
        async for received in tab.socket:
            if not allowance.take() or len(tab.awaited) >= MOST_CALLS_WAITING:
                await tab.socket.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many messages")
                return
            try:
                message = Message.model_validate_json(received.data if received.type is WSMsgType.TEXT else "")
            except ValidationError:
                await tab.socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"that is not a call")
                return
            if message.call == "ping":
                await tab.send({"id": message.id, "result": None})
            elif message.call == "abandon":
                tab.awaited.discard(message.id)
            else:
                tab.awaited.add(message.id)
                task = asyncio.create_task(self._answer(tab, message))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _answer(self, tab: _Tab, message: Message) -> None:
        loop, holder, told_at = asyncio.get_running_loop(), self.room.tab, time.monotonic()

        def tell_progress(share: float) -> None:
            nonlocal told_at
            if message.id not in tab.awaited:
                raise AbandonedError
            if time.monotonic() - told_at > _PROGRESS_SECONDS:
                told_at = time.monotonic()
                asyncio.run_coroutine_threadsafe(tab.send({"id": message.id, "progress": share}), loop)

        access, asked = access_of(message.call), (tab.name, message.model_dump_json())
        threads = self._play_thread if access is Access.PLAYS else self._other_threads
        try:
            earlier = self._changes.get(asked)
            if not (answer := earlier and await earlier):
                answering = loop.run_in_executor(
                    threads, answer_to, message, self.room, Caller(tab.name, tell_progress)
                )
                if access is Access.CHANGES:
                    self._changes = dict([*self._changes.items()][-MOST_CALLS_WAITING:]) | {asked: answering}
                answer = await answering
        finally:
            tab.awaited.discard(message.id)
        if answer:
            await tab.send(answer)
        if self.room.tab != holder:
            for other in [each for each in self._tabs if each.name != self.room.tab]:
                await other.send({"event": "elsewhere"})
