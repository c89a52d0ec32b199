"""What every screen has: the app's shell, and slow work on a thread."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from textual import on
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen
from textual.worker import Worker, WorkerCancelled, WorkerFailed, get_current_worker

from trainer.app import AbandonedError, Progress
from trainer.display.look import Look
from trainer.tui.screens.help import HelpScreen
from trainer.tui.shell import Shell
from trainer.tui.timing import now

T = TypeVar("T")
_PROGRESS_SECONDS = 0.1


@dataclass
class Progressed(Message):
    worker: Worker[Any]
    show: Progress
    share: float


class BaseScreen(Screen[None]):
    GUIDE = ""  # This screen's part of the help page.
    BINDINGS = [Binding("escape", "leave", "Back")]

    @property
    def cutcard(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def look(self) -> Look:
        return self.cutcard.look

    def action_leave(self) -> None:
        self.cutcard.leave()

    def open_help(self) -> None:
        self.app.push_screen(HelpScreen(self.GUIDE))

    async def in_thread(self, job: Callable[[Progress], T], show: Progress | None = None) -> T:
        """The job's result. If it takes more than a moment, `show` is told how far it is, on the screen's thread.

        The job never touches the screen. It is stopped at its next report once the screen or the caller is gone.
        """

        def run() -> T:
            worker, shown_at = get_current_worker(), now()

            def progress(share: float) -> None:
                nonlocal shown_at
                if worker.is_cancelled:
                    raise AbandonedError
                if show and now() - shown_at > _PROGRESS_SECONDS:
                    shown_at = now()
                    self.post_message(Progressed(worker, show, share))

            return job(progress)

        worker = self.run_worker(run, group="threads", thread=True, exit_on_error=False)
        try:
            return await worker.wait()
        except WorkerFailed as failure:
            raise failure.error from None
        except WorkerCancelled:
            raise asyncio.CancelledError from None
        finally:
            worker.cancel()

    @on(Progressed)
    def _show_progress(self, message: Progressed) -> None:
        message.stop()
        if self.is_in_use and message.worker.is_running and not message.worker.is_cancelled:
            message.show(message.share)

    @property
    def is_in_use(self) -> bool:
        """False from the moment that the screen is left, though its messages and workers go on a little longer."""
        return self.is_attached and self in self.app.screen_stack
