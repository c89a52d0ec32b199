"""The secret in the page's address, and the private files that keep it from the machine's other users."""

import hmac
import html
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from trainer.errors import StorageError
from trainer.storage.folders import profile_folder
from trainer.storage.writing import replacing

_KEY_LENGTH, _TOKEN_LENGTH = 64, 32  # Hexadecimal digits.
_FORWARDING_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="dark light">
<meta http-equiv="refresh" content="0;url={link}">
<title>Opening Cutcard</title>
<p><a href="{link}">Open Cutcard</a></p>
</html>
"""


def signed(key: str, text: str) -> str:
    return hmac.new(key.encode(), text.encode(errors="replace"), "sha256").hexdigest()


def lasting_token(port: int) -> str:
    """The same at each start, so that a bookmark works. Whatever takes a port later learns no other port's token."""
    return signed(_key(), str(port))[:_TOKEN_LENGTH]


def passing_token() -> str:
    """For a link that crosses a network unencrypted, and so should not outlast this run."""
    return secrets.token_urlsafe(16)


def _key() -> str:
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
def forwarding_page(link: str) -> Iterator[str]:
    """The address of a private file that leads to the link, since any user can read a browser's command line."""
    path = profile_folder().absolute() / f"open-cutcard-{os.getpid()}.html"
    _write_privately(path, _FORWARDING_PAGE.format(link=html.escape(link)))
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
