"""What every screen has: its bars, its help page, and slow work on a thread. And the frame of every dialog."""

import asyncio
from collections.abc import Callable
from typing import ClassVar, TypeVar

from rich.text import Text
from textual.app import ComposeResult
from textual.await_complete import AwaitComplete
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widget import Widget
from textual.widgets import Static
from textual.worker import Worker, WorkerCancelled, WorkerFailed

from trainer.app import AbandonedError, Progress
from trainer.tui.shell import InShell
from trainer.tui.timing import now
from trainer.tui.widgets.bars import KeyBar, TitleBar

T = TypeVar("T")
_PROGRESS_SECONDS = 0.1
_EVERYWHERE = (
    "Anywhere, Esc goes back, ? shows this page, Ctrl+Z suspends, and Ctrl+Q or Ctrl+C twice quits. "
    "The mouse works too."
)


class Dialog(ModalScreen[T | None], InShell):
    """A box with `title` over it and `sub_title` under it. Closing it with None cancels it."""

    FRAME: ClassVar[type[Widget]] = Vertical
    BINDINGS = [Binding("escape", "dismiss")]

    def compose(self) -> ComposeResult:
        frame = self.FRAME(*self.compose_body(), classes="dialog")
        frame.border_title, frame.border_subtitle = self.title, self.sub_title
        yield frame

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def open(self, then: Callable[[T], object]) -> None:
        """`then` is given the answer, unless the user cancels. An error that it raises is shown."""

        def close(answer: T | None) -> None:
            if answer is not None:
                with self.app.complaining():
                    then(answer)

        self.app.push_screen(self, close)

    def dismiss(self, result: T | None = None) -> AwaitComplete:
        """Textual would let the second Enter of a double tap close the screen below."""
        return super().dismiss(result) if self.is_active else AwaitComplete()

    def open_help(self) -> None:
        self.app.push_screen(HelpScreen(""))


class HelpScreen(Dialog[None]):
    """The keys of the screen underneath, and those that work everywhere."""

    FRAME = VerticalScroll
    DEFAULT_CSS = "HelpScreen Static { padding: 1 0; }"
    BINDINGS = [Binding("question_mark,enter", "dismiss"), Binding("g,G", "glossary")]

    def __init__(self, guide: str, title: str = "Help", *, has_glossary: bool = True) -> None:
        super().__init__()
        self.title, self.sub_title = title, "G glossary · Esc closes" if has_glossary else "Esc closes"
        self._guide, self._has_glossary = guide, has_glossary

    def compose_body(self) -> ComposeResult:
        glossary = "G here opens the glossary." if self._has_glossary else "The glossary is shut until this is over."
        yield Static(Text(f"{self._guide}\n\n{glossary} {_EVERYWHERE}".strip()))

    def open_help(self) -> None:
        """It is open already."""

    def action_glossary(self) -> None:
        if self._has_glossary:
            self.app.switch_screen(self.app.screen_for("glossary"))

    def on_click(self) -> None:
        self.dismiss()


class BaseScreen(Screen[None], InShell):
    """Its `title` and `sub_title` are at the top, unless TITLE is None, and its keys at the foot."""

    TITLE: ClassVar[str | None] = ""
    GUIDE = ""  # This screen's part of the help page.
    BINDINGS = [Binding("escape", "leave", "Back")]

    def compose(self) -> ComposeResult:
        if self.TITLE is not None:
            yield TitleBar()
        yield from self.compose_body()
        yield KeyBar()

    def compose_body(self) -> ComposeResult:
        raise NotImplementedError

    def action_leave(self) -> None:
        self.app.leave()

    def open_help(self) -> None:
        self.app.push_screen(HelpScreen(self.GUIDE))

    async def in_thread(self, job: Callable[[Progress], T], show: Progress | None = None) -> T:
        """The job's result. If it takes more than a moment, `show` is told how far it is, on the screen's thread.

        The job never touches the screen. It is stopped at its next report once the screen or the caller is gone.
        If the screen has been left by the time that the job ends, the caller is cancelled.
        """
        shown_at = now()

        def tell(share: float) -> None:
            if show and self.is_in_use and worker.is_running and not worker.is_cancelled:
                show(share)

        def progress(share: float) -> None:
            nonlocal shown_at
            if worker.is_cancelled:
                raise AbandonedError
            if show and now() - shown_at > _PROGRESS_SECONDS:
                shown_at = now()
                self.call_later(tell, share)

        worker: Worker[T] = self.run_worker(lambda: job(progress), group="threads", thread=True, exit_on_error=False)
        try:
            return await worker.wait()
        except WorkerFailed as failure:
            raise failure.error from None
        except WorkerCancelled:
            raise asyncio.CancelledError from None
        finally:
            worker.cancel()
            if not self.is_in_use:
                raise asyncio.CancelledError

    @property
    def is_in_use(self) -> bool:
        """False from the moment that the screen is left, though its messages and workers go on a little longer."""
        return self.is_attached and self in self.app.screen_stack
