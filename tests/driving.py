"""Driving the product as a user does: the command line, and the app through Textual's pilot."""

import asyncio
import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from textual.pilot import Pilot

from trainer.cli import main
from trainer.tui.timing import REPEAT_GAP


class Ran(NamedTuple):
    status: int
    out: str
    err: str


def cutcard(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["cutcard", *map(str, arguments)]),
        patch("gc.disable"),  # Opening the screens would stop the collector for every later test.
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            main()
        except SystemExit as exit_:
            return Ran(exit_.code or 0, out.getvalue(), err.getvalue())


def cutcard_json(*arguments):
    ran = cutcard(*arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def refusal(*arguments):
    """The message for bad input, which must come with status 2 and nothing on stdout."""
    ran = cutcard(*arguments)
    assert (ran.status, ran.out) == (2, "")
    return ran.err


def screen_text(app):
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def see(app, words, seconds=30):
    """Wait for some words, and then long enough that the next key is no type-ahead or auto-repeat."""
    for _ in range(int(seconds / 0.02)):
        if words in screen_text(app):
            await asyncio.sleep(REPEAT_GAP + 0.02)
            await Pilot(app).pause(0)  # On a busy machine the rest of the screen may not be drawn yet.
            return screen_text(app)
        await asyncio.sleep(0.02)
    raise AssertionError(f"{words!r} never appeared on:\n{screen_text(app)}")
