"""What every screen may ask of the app. Screens import this, and only `app.py` imports the screens."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import Any

from textual.app import App
from textual.screen import Screen

from trainer.app import CutcardError
from trainer.app.appearance import appearance
from trainer.app.program import open_screens
from trainer.app.starts import PlayToday, Start
from trainer.app.user import notice_edits
from trainer.display.look import Look
from trainer.tui.themes import THEMES
from trainer.tui.timing import now
from trainer.tui.too_small import TooSmallScreen, is_too_small


class Place(StrEnum):
    """The screens that open with nothing to be told."""

    HOME = "home"
    SCORES = "scores"
    CHART = "chart"
    REPORT = "report"
    SIMULATOR = "simulator"
    PLAN = "plan"
    GAMES = "games"
    TRIP = "trip"
    LEDGER = "ledger"
    SETTINGS = "settings"
    ASSUMED = "assumed"


class Shell(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.first_paint: float | None = None  # The time of the first frame since this was cleared.
        for theme in THEMES.values():
            self.register_theme(theme)
        self.is_welcomed = open_screens()
        self.notice_edits()

    def screen_for(self, place: Place) -> Screen[Any]:
        raise NotImplementedError

    def screen_to_play(self, start: Start) -> Screen[Any]:
        raise NotImplementedError

    def open_summary(self, session_id: int) -> None:
        raise NotImplementedError

    def notice_edits(self) -> None:
        """Take up what a screen, a command or an editor has changed in the settings."""
        with self.complaining():
            notice_edits()
        self.look, self.theme = Look.chosen(), THEMES[appearance().theme].name

    def cover_if_too_small(self) -> None:
        covered = isinstance(self.screen, TooSmallScreen)
        if is_too_small(self.size) and not covered and len(self.screen_stack) > 1:
            self.push_screen(TooSmallScreen())
        elif covered and not is_too_small(self.size):
            self.pop_screen()

    def post_display_hook(self) -> None:
        self.first_paint = self.first_paint or now()

    def complain(self, error: CutcardError) -> None:
        self.notify(str(error), title=error.title, severity="error", timeout=12, markup=False)

    @contextmanager
    def complaining(self) -> Iterator[None]:
        """An error that the app raises ends the block, and is shown."""
        try:
            yield
        except CutcardError as error:
            self.complain(error)

    def leave(self) -> None:
        """Go back, or out when there is nothing to go back to."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()

    def action_go(self, place: str) -> None:
        self.notice_edits()
        self.push_screen(self.screen_for(Place(place)))

    def action_today(self) -> None:
        self.start(PlayToday())

    def start(self, start: Start, *, replace: bool = False) -> None:
        self.notice_edits()
        try:
            screen = self.screen_to_play(start)
        except CutcardError as error:
            if len(self.screen_stack) > 1:
                self.complain(error)
            else:
                self.exit(return_code=2, message=f"cutcard: {error}")
            return
        if replace:
            self.switch_screen(screen)
        else:
            self.push_screen(screen)
