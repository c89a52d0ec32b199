"""Results kept on disk. Any of them can be worked out again, so no fault here is an error."""

import hashlib
import json
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from trainer.storage.folders import cache_folder
from trainer.storage.writing import write_atomically

Document = TypeVar("Document")


def cached_document(name: str, compute: Callable[[], Document], key: str = "") -> Document:
    """A JSON document: from disk if it is whole there and was made for this `key`, or else computed and saved."""
    if (kept := recall_document(name, key)) is not None:
        return cast(Document, kept)
    keep_document(name, document := compute(), key)
    return document


def keep_document(name: str, document: object, key: str = "") -> None:
    body = json.dumps(document, separators=(",", ":")).encode()
    with suppress(OSError):
        write_atomically(cache_folder() / f"{name}.cache", _checksum(name, key, body) + b"\n" + body)


def recall_document(name: str, key: str = "") -> Any:
    """The document that `cached_document` would read from disk, or None."""
    with suppress(OSError):
        stored, _, body = (cache_folder() / f"{name}.cache").read_bytes().partition(b"\n")
        if stored == _checksum(name, key, body):
            return json.loads(body)
    return None


def prune_cache(family: str, in_use: str, most_bytes: int) -> None:
    """Of the documents whose names begin with `family`, keep those that were last in use."""
    with suppress(OSError):
        (cache_folder() / f"{in_use}.cache").touch()
        kept = [(path.stat(), path) for path in cache_folder().glob(f"{family}*.cache")]
        for status, path in sorted(kept, key=lambda each: each[0].st_mtime, reverse=True):
            if (most_bytes := most_bytes - status.st_size) < 0 and path.stem != in_use:
                path.unlink()


def _checksum(name: str, key: str, body: bytes) -> bytes:
    # A file from another table or machine is as bad as a damaged one.
    return hashlib.sha256(f"{name} {key} {sys.byteorder} ".encode() + body).hexdigest().encode()
