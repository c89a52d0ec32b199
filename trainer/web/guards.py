"""Who may be served, and how much they may send."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

from trainer.web.tokens import signed

LONGEST_MESSAGE = 512 * 1024  # Bytes. A file comes in parts.
MESSAGES_A_SECOND, LONGEST_BURST = 200, 600
MOST_SOCKETS = 16
MOST_CALLS_WAITING = 64  # On one socket.

PAGE_POLICY = {
    "default-src": "'none'",
    **dict.fromkeys(("script-src", "style-src", "img-src", "media-src", "connect-src"), "'self'"),
    **dict.fromkeys(("base-uri", "form-action", "frame-ancestors"), "'none'"),
    # With no policy allowed, no string can be turned into markup.
    "require-trusted-types-for": "'script'",
    "trusted-types": "'none'",
}
HEADERS = {
    "Content-Security-Policy": "; ".join(f"{name} {value}" for name, value in PAGE_POLICY.items()),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


_NO_TOKEN_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>Cutcard</title>
<h1>Cutcard needs its whole address</h1>
<p>The address ends in a secret, which keeps other people out of your practice.
This one lacks it, or has an old one.</p>
<p>Look in the terminal where you ran <code>cutcard web</code>, and open the address that it printed.
You can bookmark that one.</p>
<p>On a phone, scan the code from <code>cutcard web --lan</code> again. It changes at each start.</p>
<p>If you did not start this Cutcard, run <code>cutcard web</code> to get your own.</p>
</html>
"""


@dataclass
class Door:
    """`hosts` are this server's own names, each with its port. `tokens` begin with the one for this machine.

    A token is the first part of every path. A cookie would also be sent to the machine's other ports.
    """

    tokens: list[str] = field(default_factory=list)
    hosts: set[str] = field(default_factory=set)

    def check_site(self, request: web.Request) -> None:
        """Raises an HTTP error for a request that another site may have made."""
        # Any other name may be a stranger's site that has been pointed at this machine.
        host = request.headers.get("Host", "").lower()
        if host not in self.hosts and f"{host}:80" not in self.hosts:
            raise web.HTTPForbidden(text="Cutcard answers only at the address that it printed.")
        # A browser names the site that opens a socket, and any site may try.
        origin = request.headers.get("Origin")
        if origin != f"http://{host}" and (origin is not None or "Upgrade" in request.headers):
            raise web.HTTPForbidden(text="Cutcard answers only its own page.")

    def admit(self, request: web.Request) -> str:
        """The path that is asked for, less the token. Raises an HTTP error if it has none."""
        given, slash, rest = request.path.removeprefix("/").partition("/")
        if not any(secrets.compare_digest(given.encode(errors="replace"), each.encode()) for each in self.tokens):
            raise web.HTTPForbidden(text=_NO_TOKEN_PAGE, content_type="text/html")
        if not slash:
            raise web.HTTPFound(f"/{given}/")
        return rest

    def proof(self, challenge: str) -> str:
        """Shows a waiting page that this server knows its token already, before the page sends it."""
        return " ".join(signed(token, challenge) for token in self.tokens)


class Allowance:
    """Messages that one socket may still send. It refills at a steady rate."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._left, self._counted_at = clock, float(LONGEST_BURST), clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._left + (now - self._counted_at) * MESSAGES_A_SECOND, LONGEST_BURST) - 1
        self._counted_at = now
        return self._left >= 0
