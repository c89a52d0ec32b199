"""The files that keep the page's address from the machine's other users."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.errors import StorageError
from trainer.storage.folders import profile_folder
from trainer.storage.writing import replacing

_KEY_LENGTH = 64  # Hexadecimal digits.


def page_key() -> str:
    """A secret that is the same at each start."""
    path = profile_folder() / "web-key"
    with suppress(OSError, UnicodeError):
        # A key that others could read is no secret.
        is_private = os.name == "nt" or not path.stat().st_mode & 0o077
        if is_private and len(key := path.read_text(encoding="ascii")) == _KEY_LENGTH:
            return key
    key = secrets.token_hex(_KEY_LENGTH // 2)
    with suppress(StorageError):  # Then the address lasts only for this run.
        _write_privately(path, key)
    return key


@contextmanager
def private_page(html: str) -> Iterator[str]:
    """The address of a file that holds this page for as long as the context lasts."""
    path = profile_folder().absolute() / f"open-cutcard-{os.getpid()}.html"
    _write_privately(path, html)
    try:
        yield path.as_uri()
    finally:
        with suppress(OSError):
            path.unlink()


def _write_privately(path: Path, text: str) -> None:
    try:
        with replacing(path) as draft:
            # Made afresh, since whoever opened it before a chmod could still read it.
            draft.unlink()
            draft.touch(0o600, exist_ok=False)
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None
