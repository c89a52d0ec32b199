"""What every screen has."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual.binding import Binding
from textual.screen import Screen

from trainer.display.look import Look

if TYPE_CHECKING:
    from trainer.tui.app import CutcardApp


class BaseScreen(Screen[None]):
    GUIDE: ClassVar[str] = ""  # This screen's part of the help page.
    BINDINGS = [Binding("escape", "leave", "Back")]

    @property
    def cutcard(self) -> "CutcardApp":
        return cast("CutcardApp", self.app)

    @property
    def look(self) -> Look:
        return self.cutcard.look

    def action_leave(self) -> None:
        self.cutcard.leave()
