"""Telling what has changed in a game, and asking before a form changes more than was typed into it."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.binding import Binding

from trainer.app.game_changes import GameChanges
from trainer.tui.screens.scores.dialogs import ConfirmScreen

_READING_SECONDS = 12


class _ChangesScreen(ConfirmScreen):
    DEFAULT_CSS = "_ChangesScreen .dialog { overflow-y: auto; }"
    AUTO_FOCUS = ""  # Focus on a button would scroll the first lines of a long list away.
    BINDINGS = [Binding("down", "roll(1)", show=False), Binding("up", "roll(-1)", show=False)]

    def action_roll(self, lines: int) -> None:
        self.query_one(".dialog").scroll_relative(y=lines, animate=False)


def tell(changes: GameChanges, app: App[Any]) -> None:
    if changes.lines:
        app.notify(str(changes), title=changes.heading, timeout=_READING_SECONDS, markup=False)


def agree_to(changes: GameChanges, app: App[Any], save: Callable[[], object]) -> None:
    """To decline is to go back to the form."""

    def answer(agreed: bool | None) -> None:
        if agreed:
            save()

    if changes.goes_further:
        question = f"{changes.heading}. Y saves it, and N goes back.\n\n{changes}"
        app.push_screen(_ChangesScreen("Change it", question), answer)
    else:
        save()
