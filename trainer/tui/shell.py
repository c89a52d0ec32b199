"""What every screen may ask of the app. Screens import this, and never `app.py`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rich.console import RenderableType
from textual import getters
from textual.app import App, ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from trainer.app import CutcardError
from trainer.app.play.starts import PlayToday, Start
from trainer.app.program import open_screens
from trainer.app.user import appearance, notice_edits
from trainer.display.look import Look
from trainer.tui.themes import THEMES
from trainer.tui.timing import now

_LEAST_WIDTH, _LEAST_HEIGHT = 80, 24


class _TooSmallScreen(Screen[None]):
    """Covers the app, and so pauses any drill, while the window is too small to show it."""

    DEFAULT_CSS = "_TooSmallScreen Static { height: 1fr; content-align: center middle; text-align: center; }"

    def compose(self) -> ComposeResult:
        yield Static(f"The window is too small.\nCutcard needs {_LEAST_WIDTH}x{_LEAST_HEIGHT}.\nCtrl+Q quits.")


class Shell(App[None]):
    def __init__(self) -> None:
        super().__init__()
        self.first_paint: float | None = None  # The time of the first frame since this was cleared.
        for theme in THEMES.values():
            self.register_theme(theme)
        self.is_welcomed = open_screens()
        self.notice_edits()

    def screen_for(self, where: str | Start) -> Screen[Any]:
        """The screen of that name, or one that plays that session."""
        raise NotImplementedError

    def notice_edits(self) -> None:
        """Take up what a screen, a command or an editor has changed in the settings."""
        with self.complaining():
            notice_edits()
        self.look, self.theme = Look.chosen(), THEMES[appearance().theme].name

    def cover_if_too_small(self) -> None:
        is_covered = isinstance(self.screen, _TooSmallScreen)
        is_too_small = self.size.width < _LEAST_WIDTH or self.size.height < _LEAST_HEIGHT
        if is_too_small and not is_covered and len(self.screen_stack) > 1:
            self.push_screen(_TooSmallScreen())
        elif is_covered and not is_too_small:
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

    async def run_action(self, *args: Any, **kwargs: Any) -> bool:
        """Whatever a key does is done `complaining`."""
        with self.complaining():
            return await super().run_action(*args, **kwargs)
        return True

    def leave(self) -> None:
        """Go back, or out when there is nothing to go back to."""
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.exit()

    def action_go(self, place: str) -> None:
        self.notice_edits()
        self.push_screen(self.screen_for(place))

    def action_today(self) -> None:
        self.start(PlayToday())

    def start(self, start: Start, *, replace: bool = False) -> None:
        self.notice_edits()
        try:
            screen = self.screen_for(start)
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


class InShell(Widget):
    """A screen or a widget that knows the app."""

    app = getters.app(Shell)

    @property
    def look(self) -> Look:
        return self.app.look

    def write(self, name: str, content: RenderableType) -> None:
        """Fill in the `Static` that has this id."""
        self.query_one(f"#{name}", Static).update(content)

    def action_scroll_by(self, selector: str, lines: int) -> None:
        self.query_one(selector).scroll_relative(y=lines, animate=False, immediate=True)
