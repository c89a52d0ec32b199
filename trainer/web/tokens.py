"""The secret in the page's address."""

import hmac
import html
import secrets
from contextlib import AbstractContextManager

from trainer.app.files.private_files import page_key, private_page

_TOKEN_LENGTH = 32  # Hexadecimal digits.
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
    return signed(page_key(), str(port))[:_TOKEN_LENGTH]


def passing_token() -> str:
    """For a link that crosses a network unencrypted, and so should not outlast this run."""
    return secrets.token_urlsafe(16)


def forwarding_page(link: str) -> AbstractContextManager[str]:
    """The address of a private file that leads to the link, since any user can read a browser's command line."""
    return private_page(_FORWARDING_PAGE.format(link=html.escape(link)))
