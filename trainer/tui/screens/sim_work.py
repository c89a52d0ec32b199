"""What the screens that simulate share: slow work on a thread, with a progress bar and a prompt cancel."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

from rich.text import Text
from textual.widgets import Static

from trainer.coach.readiness.study import Cancelled
from trainer.errors import CutcardError
from trainer.simulation import SimulationCancelledError
from trainer.table import Progress
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.canvas import meter

T = TypeVar("T")

_BAR_WIDTH = 30
_TICK = 0.1
# With no progress for this many ticks, the wait is for the compiler or the solver.
_PATIENCE = 15


class WorkingScreen(BaseScreen):
    """A subclass composes a `Static` with the id `status`."""

    DEFAULT_CSS = "WorkingScreen #status { height: auto; padding: 0 2; }"

    def __init__(self) -> None:
        super().__init__()
        self._stop = threading.Event()
        self._stop.set()

    @property
    def is_working(self) -> bool:
        return not self._stop.is_set()

    def say(self, words: Text | str) -> None:
        self.query_one("#status", Static).update(Text.assemble(words))

    def work(self, label: str, job: Callable[[Progress, Cancelled], T], then: Callable[[T], None]) -> None:
        """Start `job`, in place of any other, and hand its result to `then` unless it is stopped or fails."""
        self._stop.set()
        stop = self._stop = threading.Event()
        done = 0.0

        def progress(share: float) -> None:
            nonlocal done
            if stop.is_set():
                raise SimulationCancelledError("the simulation was cancelled")
            done = share

        def attempt() -> T | CutcardError:
            try:
                return job(progress, stop.is_set)
            except CutcardError as error:
                return error

        async def watch() -> None:
            task, ticks = asyncio.ensure_future(asyncio.to_thread(attempt)), 0
            while not (await asyncio.wait([task], timeout=_TICK))[0] and not stop.is_set():
                ticks += 1
                words = "Preparing; slow only the first time" if ticks > _PATIENCE and not done else label
                bar = meter(done, _BAR_WIDTH, self.look.accent, self.look.muted)
                self.say(Text.assemble(bar, f" {done:4.0%}  {words}…"))
            if stop.is_set():
                return
            self.stop_work()
            if isinstance(result := task.result(), CutcardError):
                self.say(self.look.verdict(False, f"{result.title}.") + Text(f" {result}"))
            else:
                then(result)

        self.say(f"{label}…")
        self.refresh_bindings()
        self.run_worker(watch(), exclusive=True)

    def stop_work(self) -> None:
        self._stop.set()
        self.say("")
        self.refresh_bindings()

    def on_unmount(self) -> None:
        self._stop.set()
