"""What every view of the dashboard has."""

from typing import ClassVar

from textual.containers import Vertical

from trainer.app.scores.filtering import Wanted
from trainer.tui.shell import InShell


class View(Vertical, InShell):
    EMPTY: ClassVar[str]  # What will be here, and how to get it.

    DEFAULT_CSS = """
    View > .note { height: auto; padding: 0 1; }
    View > Listing { height: 1fr; }
    """

    def load(self, wanted: Wanted) -> bool:
        """Read what is to be shown. False if there is nothing."""
        raise NotImplementedError
