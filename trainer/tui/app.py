"""The app: the ways between its screens, and the terminal's signals."""

import asyncio
import gc
import math
from collections.abc import Callable
from importlib import import_module
from pkgutil import resolve_name
from typing import Any

from textual import events
from textual.binding import Binding
from textual.screen import Screen

from trainer.app import CutcardWarning
from trainer.app.starts import Start
from trainer.tui.ending import resume_only_after_suspend
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.help import HelpScreen
from trainer.tui.shell import Place, Shell
from trainer.tui.timing import now
from trainer.tui.too_small import TooSmallScreen

_SCREENS = {
    Place.HOME: "home:HomeScreen",
    Place.SCORES: "scores:ScoresScreen",
    Place.CHART: "chart:ChartScreen",
    Place.REPORT: "report:ReportScreen",
    Place.SIMULATOR: "sim:SimScreen",
    Place.PLAN: "plan:PlanScreen",
    Place.GAMES: "games:GamesScreen",
    Place.TRIP: "trip:TripScreen",
    Place.LEDGER: "ledger:LedgerScreen",
    Place.SETTINGS: "settings:SettingsScreen",
    Place.ASSUMED: "welcome:WelcomeScreen",
}
_TWICE_SECONDS = 3
_SETTLED = 0.5  # Seconds after starting by which the first screen is up.


def _import_ahead() -> None:
    """Loaded while the user reads the home screen, since each would add over 0.1 s to its first opening."""
    for screen in ("session", "scores"):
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

    def screen_for(self, place: Place) -> Screen[Any]:
        make: Callable[..., Screen[Any]] = resolve_name(f"trainer.tui.screens.{_SCREENS[place]}")
        return make(settling=True) if place is Place.ASSUMED else make()

    def screen_to_play(self, start: Start) -> Screen[Any]:
        from trainer.app.live import LiveSession
        from trainer.tui.screens.session import SessionScreen

        return SessionScreen(LiveSession(start))

    def open_summary(self, session_id: int) -> None:
        from trainer.app.summary import stored_summary
        from trainer.tui.screens.summary import SummaryScreen

        with self.complaining():
            self.push_screen(SummaryScreen(stored_summary(session_id)))

    def on_mount(self) -> None:
        self._events = asyncio.get_running_loop()
        if not self.is_headless:
            resume_only_after_suspend()
        # Textual throws away whatever is drawn while it is still mounting the app.
        self.call_later(self._open)

    def _open(self) -> None:
        if self._opening:
            self._opening(self)
        elif self.is_welcomed:
            self.push_screen(self.screen_for(Place.HOME))
            if not self.is_headless:
                self.set_timer(_SETTLED, lambda: self.run_worker(_import_ahead, thread=True))
        else:
            from trainer.tui.screens.welcome import WelcomeScreen

            self.push_screen(WelcomeScreen())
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

    def on_resize(self, _: events.Resize) -> None:
        self.call_later(self.cover_if_too_small)

    def action_help(self) -> None:
        if isinstance(self.screen, BaseScreen):
            self.screen.open_help()
        elif not isinstance(self.screen, HelpScreen | TooSmallScreen):
            self.push_screen(HelpScreen(getattr(self.screen, "GUIDE", "")))
