"""What every screen may ask of the app. Screens import this, and only `app.py` imports the screens."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from trainer.app.appearance import appearance
from trainer.app.program import open_screens
from trainer.app.starts import Start
from trainer.app.user import current_settings, hold_settings, notice_edits
from trainer.display.look import Look
from trainer.errors import CutcardError
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings
from trainer.tui.themes import THEMES
from trainer.tui.timing import now
from trainer.tui.too_small import TooSmallScreen, is_too_small

if TYPE_CHECKING:
    from trainer.practice.catalogue.catalogue import LessonFile
    from trainer.practice.lessons.sessions import Session

Plan = Callable[[], "Session"]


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

    def screen_to_play(self, session: "Session", again: Plan) -> Screen[Any]:
        raise NotImplementedError

    def use(self, settings: Settings) -> None:
        hold_settings(settings)
        self.notice_edits()

    @property
    def settings(self) -> Settings:
        return current_settings()

    def notice_edits(self) -> None:
        """Take up what a screen, a command or an editor has changed in the settings."""
        with self.complaining():
            notice_edits()
        self.look, self.theme = Look.chosen(), THEMES[appearance().theme].name

    def change_settings(self, **values: Any) -> None:
        """If they cannot be saved, they still hold until the program ends."""
        if not values:
            return
        self.use(self.settings.changed(**values))
        try:
            self.use(change_settings(**values))
        except CutcardError as error:
            self.complain(error)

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
        from trainer.coach.today import plan_today

        self.start_session(lambda: plan_today(self.settings))

    def start(self, start: Start, *, replace: bool = False) -> None:
        from trainer.app.planning import plan_session

        self.start_session(lambda: plan_session(start)[0], replace=replace)

    def open_summary(self, session_id: int) -> None:
        from trainer.runner.summary import summarise_stored
        from trainer.tui.screens.summary import SummaryScreen

        with self.complaining():
            self.push_screen(SummaryScreen(summarise_stored(session_id)))

    def start_named(self, lesson_id: str, *, replace: bool = False) -> None:
        from trainer.coach.offers import open_lesson
        from trainer.practice.catalogue.catalogue import find_lesson

        self.start_session(lambda: open_lesson(find_lesson(lesson_id), self.settings), replace=replace)

    def start_lesson(self, entry: "LessonFile", seed: int | None = None, *, learn: bool = False) -> None:
        """The user has said which mode they want, so only going again makes an offer."""
        from trainer.coach.offers import open_lesson
        from trainer.practice.lessons.cues import Mode

        self.start_session(
            lambda: entry.start(self.settings, seed, Mode.LEARN if learn else Mode.TEST),
            again=lambda: open_lesson(entry, self.settings),
        )

    def start_session(self, plan: Plan, *, again: Plan | None = None, replace: bool = False) -> None:
        """Play whatever `plan` puts together. To go again is to plan afresh, unless `again` says otherwise."""
        self.notice_edits()
        try:
            screen = self.screen_to_play(plan(), again or plan)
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
