"""What the screens that simulate share: one job at a time, with a progress bar."""

from collections.abc import Callable
from typing import TypeVar

from rich.text import Text
from textual.worker import Worker

from trainer.app import CutcardError, Progress
from trainer.tui.screens.base import BaseScreen
from trainer.tui.timing import now
from trainer.tui.widgets.canvas import meter

T = TypeVar("T")

_BAR_WIDTH = 30
_PATIENCE = 1.5  # With no progress for this many seconds, the wait is for the compiler or the solver.


class WorkingScreen(BaseScreen):
    """A subclass composes a `Static` with the id `status`."""

    DEFAULT_CSS = "WorkingScreen #status { height: auto; padding: 0 2; }"

    _job: Worker[None] | None = None

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def say(self, words: Text | str) -> None:
        self.write("status", Text.assemble(words))

    def work(self, label: str, job: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        """Start `job`, in place of any other, and hand its result to `then` unless it is stopped or fails."""
        started = now()

        def show(done: float) -> None:
            words = "Preparing; slow only the first time" if now() - started > _PATIENCE and not done else label
            bar = meter(done, _BAR_WIDTH, self.look.accent, self.look.muted)
            self.say(Text.assemble(bar, f" {done:4.0%}  {words}…"))

        async def see_through() -> None:
            try:
                result = await self.in_thread(job, show)
            except CutcardError as error:
                self._end_work(
                    self.look.verdict(False, f"{error.title}.") + Text(f" {str(error)[:1].upper()}{str(error)[1:]}")
                )
            else:
                self._end_work()
                then(result)

        self.say(f"{label}…")
        self._job = self.run_worker(see_through, exclusive=True)
        self.refresh_bindings()

    def stop_work(self) -> None:
        if self._job:
            self._job.cancel()
        self._end_work()

    def _end_work(self, words: Text | str = "") -> None:
        self._job = None
        self.say(words)
        self.refresh_bindings()
