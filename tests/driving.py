"""Driving the product as a user does: the command line, and the app through Textual's pilot."""

import asyncio
import io
import json
import sys
from contextlib import asynccontextmanager, redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from trainer.cli import main
from trainer.tui import timing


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


async def settle(app):
    """Wait until the app has nothing left to do but wait, however busy the machine is, and draw its next frame."""
    for _ in range(2):
        await asyncio.sleep(0)
        while asyncio.get_running_loop()._ready:
            await asyncio.sleep(0)
        app.screen._on_timer_update()


@asynccontextmanager
async def running(app):
    """Gives the pilot of an app at 80x24. Between keys it settles, where Textual's own would sleep.

    It never holds a key down, so no press is taken for a repeat.
    """
    with patch("textual.app.wait_for_idle", lambda _: settle(app)), patch.object(timing, "REPEAT_GAP", 0):
        async with app.run_test(size=(80, 24)) as pilot:
            yield pilot
            # End as the program does, once its messages have stopped. `run_test` alone takes the screens away
            # first, and a key that is still on its way then finds none.
            if not app._exit:
                app.exit()
            await app._task


async def see(app, words, seconds=30):
    """Wait for some words, and then until the next key would be no type-ahead or auto-repeat."""
    for _ in range(int(seconds / 0.02)):
        await settle(app)
        if words in screen_text(app):
            if hasattr(app.screen, "keyboard"):
                await asyncio.sleep(timing.REPEAT_GAP + 0.02)
            if hasattr(app.screen, "_tick"):  # A session's status line follows only at its next tick.
                app.screen._tick()
            await settle(app)
            return screen_text(app)
        await asyncio.sleep(0.02)
    raise AssertionError(f"{words!r} never appeared on:\n{screen_text(app)}")
