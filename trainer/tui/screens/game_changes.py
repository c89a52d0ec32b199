"""Asking before a form changes more of the game than was typed into it."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.binding import Binding

from trainer.setup.game_changes import HEADING, GameChanges
from trainer.tui.screens.scores.dialogs import ConfirmScreen


class _ChangesScreen(ConfirmScreen):
    DEFAULT_CSS = "_ChangesScreen .dialog { overflow-y: auto; }"
    AUTO_FOCUS = ""  # Focus on a button would scroll the first lines of a long list away.
    BINDINGS = [Binding("down", "roll(1)", show=False), Binding("up", "roll(-1)", show=False)]

    def action_roll(self, lines: int) -> None:
        self.query_one(".dialog").scroll_relative(y=lines, animate=False)


def agree_to(changes: GameChanges, app: App[Any], save: Callable[[], object]) -> None:
    """To decline is to go back to the form."""

    def answer(agreed: bool | None) -> None:
        if agreed:
            save()

    if changes.goes_further:
        app.push_screen(_ChangesScreen("Change it", f"{HEADING}. Y saves it, and N goes back.\n\n{changes}"), answer)
    else:
        save()
