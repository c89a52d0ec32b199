"""Solving in a thread while the screen stays alive."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from trainer.table import Progress

T = TypeVar("T")
_TICK = 0.1


class _AbandonedError(Exception):
    """Raised inside the work, to end it once nobody is waiting."""


async def with_progress(work: Callable[[Progress], T], show: Progress) -> T:
    """The work's result. If it takes more than a moment, `show` is told how far it is, on the screen's thread."""
    done, wanted = 0.0, True

    def progress(share: float) -> None:
        nonlocal done
        if not wanted:
            raise _AbandonedError
        done = share

    task = asyncio.ensure_future(asyncio.to_thread(work, progress))
    try:
        while not (await asyncio.wait([task], timeout=_TICK))[0]:
            show(done)
        return task.result()
    finally:
        wanted = False
        task.cancel()
