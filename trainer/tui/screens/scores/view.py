"""What every view of the dashboard has."""

from typing import ClassVar, cast

from textual.containers import Vertical

from trainer.app.scores.filtering import Wanted
from trainer.display.look import Look
from trainer.tui.shell import Shell


class View(Vertical):
    EMPTY: ClassVar[str]  # What will be here, and how to get it.

    DEFAULT_CSS = """
    View { height: 1fr; }
    View > .note { height: auto; padding: 0 1; }
    View > Listing { height: 1fr; }
    """

    @property
    def cutcard(self) -> Shell:
        return cast(Shell, self.app)

    @property
    def look(self) -> Look:
        return self.cutcard.look

    def load(self, wanted: Wanted) -> bool:
        """Read what is to be shown. False if there is nothing."""
        raise NotImplementedError
