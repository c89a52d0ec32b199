"""Files on their way from the page or to it. They travel in parts, so that no message is large."""

from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from typing import Literal

from pydantic import NonNegativeInt

from trainer.app.calls import page_call
from trainer.app.handles import held, let_go
from trainer.app.sheets.questions import Upload
from trainer.errors import InputError
from trainer.importing.visits.reader import LIMITS
from trainer.text.document import MAX_BYTES

_PART_BYTES = 256 * 1024
_LARGEST = {"sheet": MAX_BYTES, "visits": LIMITS.bytes, "backup": 1024**3}


@held
@dataclass(frozen=True)
class Arriving:
    name: str
    size: int
    part_bytes: int = _PART_BYTES
    _content: bytearray = field(default_factory=bytearray)


@held
@dataclass(frozen=True)
class Download:
    name: str
    _content: bytes
    part_bytes: int = _PART_BYTES

    @property
    def size(self) -> int:
        return len(self._content)


@page_call()
def begin_upload(name: str, size: NonNegativeInt, holds: Literal["sheet", "visits", "backup"]) -> Arriving:
    """The name is only for messages."""
    if size > _LARGEST[holds]:
        raise InputError(f"the file is larger than the limit of {_LARGEST[holds] // 1024:,} KB")
    return Arriving(name[-100:], size)


@page_call()
def upload_part(arriving: Arriving, at: NonNegativeInt, part: str) -> None:
    """In base 64. A part that is sent again takes its own place."""
    try:
        content = b64decode(part, validate=True)
    except ValueError:
        content = b""
    if not content or at > len(arriving._content) or at + len(content) > arriving.size:
        raise InputError("the file did not arrive whole; try again")
    arriving._content[at : at + len(content)] = content


@page_call()
def end_upload(arriving: Arriving) -> Upload:
    if len(arriving._content) != arriving.size:
        raise InputError("the file did not arrive whole; try again")
    let_go(arriving)
    return Upload(arriving.name, bytes(arriving._content))


@page_call()
def download_part(download: Download, at: NonNegativeInt) -> str:
    if at + _PART_BYTES >= download.size:
        let_go(download)
    return b64encode(download._content[at : at + _PART_BYTES]).decode()
