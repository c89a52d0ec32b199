"""The app: the ways between its screens, and the terminal's signals."""

import asyncio
import gc
import math
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from trainer.app import CutcardWarning
from trainer.app.play.starts import Start
from trainer.tui.ending import resume_only_after_suspend
from trainer.tui.screens.base import BaseScreen, Dialog
from trainer.tui.shell import Shell
from trainer.tui.timing import now

_SCREENS = {
    "home": "home:HomeScreen",
    "scores": "scores.screen:ScoresScreen",
    "chart": "chart:ChartScreen",
    "report": "report:ReportScreen",
    "simulator": "sim:SimScreen",
    "plan": "plan:PlanScreen",
    "ways": "ways:WaysScreen",
    "games": "games:GamesScreen",
    "trip": "trip:TripScreen",
    "ledger": "ledger:LedgerScreen",
    "settings": "settings:SettingsScreen",
    "glossary": "glossary:GlossaryScreen",
    "welcome": "welcome:WelcomeScreen",
    "assumed": "welcome:AssumedScreen",
}
_TWICE_SECONDS = 3
_SETTLED = 0.5  # Seconds after starting by which the first screen is up.


def _import_ahead() -> None:
    """Loaded while the user reads the home screen, since each would add over 0.1 s to its first opening."""
    for screen in ("session", "scores.screen"):
        import_module(f"trainer.tui.screens.{screen}")


def _resume_collecting() -> None:
    """A search of every object for garbage drops two frames, so it passes over start-up's and comes seldom."""
    if not gc.isenabled():
        gc.freeze()
        gc.set_threshold(700, 4, 200)
        gc.enable()


class CutcardApp(Shell):
    """Screens are imported as they are opened, which keeps start-up short."""

    TITLE = "Cutcard"
    CSS_PATH = "cutcard.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("question_mark,f1", "help", "Help", key_display="?"),
        Binding("ctrl+q", "quit", "Quit", priority=True),
        Binding("ctrl+c", "interrupt", show=False, priority=True),
        Binding("ctrl+z", "suspend_process", show=False, priority=True),
    ]

    def __init__(self, opening: "Callable[[CutcardApp], None] | None" = None) -> None:
        super().__init__()
        self.animation_level = "none"
        self._opening = opening
        self._events: asyncio.AbstractEventLoop | None = None
        self._interrupted_at = -math.inf

    def screen_for(self, where: str | Start) -> Screen[Any]:
        if isinstance(where, str):
            screen: Screen[Any] = resolve_name(f"trainer.tui.screens.{_SCREENS[where]}")()
            return screen
        from trainer.app.play.live import LiveSession
        from trainer.tui.screens.session import SessionScreen

        return SessionScreen(LiveSession(where))

    def on_mount(self) -> None:
        self._events = asyncio.get_running_loop()
        if not self.is_headless:
            resume_only_after_suspend()
        # Textual throws away whatever is drawn while it is still mounting the app.
        self.call_later(self._open)

    def _open(self) -> None:
        if self._opening:
            self._opening(self)
        else:
            self.push_screen(self.screen_for("home" if self.is_welcomed else "welcome"))
            if self.is_welcomed and not self.is_headless:
                self.set_timer(_SETTLED, lambda: self.run_worker(_import_ahead, thread=True))
        self.cover_if_too_small()
        self.set_timer(_SETTLED, _resume_collecting)

    def exit_from_outside(self, status: int) -> None:
        """For a signal's handler, which may run in the middle of anything."""
        if self._events and not self._events.is_closed():
            self._events.call_soon_threadsafe(lambda: self.exit(return_code=status))

    def tell_warning(self, words: str, category: type[Warning]) -> None:
        if issubclass(category, CutcardWarning):
            self.notify(words, severity="warning", markup=False)

    def action_interrupt(self) -> None:
        if now() - self._interrupted_at < _TWICE_SECONDS:
            self.exit()
        else:
            self._interrupted_at = now()
            self.notify("Ctrl+C again quits.", timeout=_TWICE_SECONDS)

    def on_resize(self) -> None:
        self.call_later(self.cover_if_too_small)

    def action_help(self) -> None:
        if isinstance(self.screen, BaseScreen | Dialog):
            self.screen.open_help()
