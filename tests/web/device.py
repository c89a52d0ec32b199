"""The phone app under test: built once, served as any static host would, and driven as the page is."""

import base64
import tempfile
import threading
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.web.browser import Visitor, new_device
from trainer.history import backups
from trainer.storage.folders import data_folder

# The page's own code is used, by the address that it was loaded from.
_MODULE = "(name) => import(new URL(name, document.querySelector('script[src]').src))"
CALL = f"async ([name, args]) => (await ({_MODULE})('connection.js')).call(name, args)"
_OVERHEAR = """
window.Worker = class extends Worker {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => data.answer?.includes('"cue": ') && overheard(data.answer));
    }
};
"""


class _Host(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


@contextmanager
def hosting(folder):
    """Gives the server, whose `link` is to a path below its root, and whose `asked` lists the requests so far."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=folder.parent)) as server:
        server.asked, server.link = [], f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


def _own_files():
    return {each: each.read_bytes() for each in data_folder().rglob("*.yaml")}


class DeviceVisitor(Visitor):
    """With `mirrors`, it takes what is in CUTCARD_HOME, and `sync` brings that up to date from the device."""

    @classmethod
    async def of(cls, page, link, size="upright", *, mirrors=False):
        visitor = cls(page, link, size)
        visitor._mirrors, visitor._files_taken = mirrors, None
        await page.expose_function("overheard", visitor._hear)
        await page.add_init_script(_OVERHEAR)
        return visitor

    async def call(self, name, /, **arguments):
        return await self.page.evaluate(CALL, [name, arguments])

    async def open(self, path=""):
        files = _own_files()
        if self._mirrors and files != self._files_taken:
            self._files_taken = files
            await super().open("tools")
            await self.take_home()
        await super().open(path)

    async def take_home(self):
        with tempfile.TemporaryDirectory() as folder:
            backups.back_up(path := Path(folder, "home.db"), lists_damage=False)
            content = path.read_bytes()
        arriving = await self.call("begin_upload", name="home.db", size=len(content), holds="backup")
        for at in range(0, len(content), size := arriving["part_bytes"]):
            part = base64.b64encode(content[at : at + size]).decode()
            await self.call("upload_part", arriving=arriving["handle"], at=at, part=part)
        upload = await self.call("end_upload", arriving=arriving["handle"])
        return await self.call("import_backup", upload=upload["handle"], takes_files=True)

    async def sync(self):
        download = await self.call("make_backup")
        starts = range(0, download["size"], download["part_bytes"])
        parts = [await self.call("download_part", download=download["handle"], at=at) for at in starts]
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "device.db")).write_bytes(b"".join(map(base64.b64decode, parts)))
            backups.merge(path)
            backups.take_files_of(path)
        self._files_taken = _own_files()

    async def answers_stored(self):
        sessions = await self.call("sessions", wanted={}, most=10_000)
        return sum([len((await self.call("summary", session=each["id"]))["answers"]) for each in sessions])


@asynccontextmanager
async def on_device(browser, link, size="upright", *, mirrors=True, **options):
    async with await new_device(browser, size, **options) as page:
        visitor = await DeviceVisitor.of(page, link, size, mirrors=mirrors)
        yield visitor
        assert visitor.faults == []
        if mirrors:
            await visitor.open("tools")
            await visitor.call("close")
            await visitor.sync()
