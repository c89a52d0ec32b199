"""What every view of the dashboard has."""

import sqlite3
from typing import TYPE_CHECKING, ClassVar, cast

from rich.text import Text
from textual.containers import Vertical

from trainer.display.look import Look
from trainer.errors import CutcardError
from trainer.history.filters import Filter

if TYPE_CHECKING:
    from trainer.tui.app import CutcardApp


class View(Vertical):
    EMPTY: ClassVar[str]  # What will be here, and how to get it.

    DEFAULT_CSS = """
    View { height: 1fr; }
    View > .note { height: auto; padding: 0 1; }
    View > Listing { height: 1fr; }
    """

    @property
    def cutcard(self) -> "CutcardApp":
        return cast("CutcardApp", self.app)

    @property
    def look(self) -> Look:
        return self.cutcard.look

    def load(self, database: sqlite3.Connection, only: Filter) -> bool:
        """Read what is to be shown. False if there is nothing."""
        raise NotImplementedError

    def open_session(self, session_id: int) -> None:
        from trainer.tui.screens.summary import SummaryScreen

        try:
            self.app.push_screen(SummaryScreen.from_history(session_id))
        except CutcardError as error:
            self.cutcard.complain(error)


def clipped(words: str, width: int) -> str:
    text = Text(words)
    text.truncate(width, overflow="ellipsis")
    return text.plain
