"""The plan to a trip: a date and minutes a day, and what to master on each day."""

from datetime import date

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Static

from trainer.coach.course import Standing, read_course
from trainer.coach.plan import make_plan
from trainer.display.plan import draw_plan
from trainer.errors import InputError
from trainer.text.dates import parse_coming_day
from trainer.tui.screens.base import BaseScreen
from trainer.tui.widgets.key_bar import KeyBar
from trainer.tui.widgets.title_bar import TitleBar

_NO_TRIP = "Type the day of your trip, such as 2027-03-14 or 4 weeks, to see what there is time to learn."


class PlanScreen(BaseScreen):
    GUIDE = """\
Tab    move between the date and the minutes
↑ ↓    scroll the plan
Enter  save it; Today and Next then follow the plan
Esc    go back without saving

Save an empty date to drop the plan. It is made afresh
each day from what you have still to pass."""
    AUTO_FOCUS = "#trip"
    DEFAULT_CSS = """
    PlanScreen Horizontal { height: 1; margin: 1 2 0 2; }
    PlanScreen Label { margin-right: 1; }
    PlanScreen #trip { width: 22; margin-right: 4; }
    PlanScreen #minutes { width: 8; }
    """
    BINDINGS = [
        Binding("enter", "save", "Save", priority=True),
        Binding("down,pagedown", "read_on(1)", show=False),
        Binding("up,pageup", "read_on(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._course: list[Standing] = []

    def compose(self) -> ComposeResult:
        settings = self.cutcard.settings
        self._course = read_course(settings, at_once=True)[0]
        yield TitleBar("Plan for a trip", settings.game().describe())
        with Horizontal():
            yield Label("Day of the trip")
            yield Input(str(settings.trip or ""), "4 weeks", compact=True, id="trip", max_length=30)
            yield Label("Minutes a day")
            yield Input(str(settings.daily_minutes), compact=True, id="minutes", max_length=4)
        yield VerticalScroll(Static(id="plan"), classes="page", can_focus=False)
        yield KeyBar()

    def on_mount(self) -> None:
        self.on_input_changed()

    def _show_plan(self) -> dict[str, object]:
        """Returns the settings as typed. Raises InputError."""
        trip, minutes = (field.value.strip() for field in self.query(Input))
        changes: dict[str, object] = {"trip": parse_coming_day(trip) if trip else None, "daily_minutes": minutes}
        settings = self.cutcard.settings.changed(**changes)
        plan = settings.trip and make_plan(self._course, settings, settings.trip, date.today())
        self.query_one("#plan", Static).update(draw_plan(plan, self.look) if plan else Text(_NO_TRIP))
        return changes

    def on_input_changed(self) -> None:
        try:
            self._show_plan()
        except InputError as error:
            self.query_one("#plan", Static).update(self.look.verdict(False, str(error)))

    def action_save(self) -> None:
        try:
            typed, own = self._show_plan(), self.cutcard.settings
            after = own.changed(**typed)
            # A field that was left alone must not undo another program's change.
            edited = {name: typed[name] for name in typed if getattr(after, name) != getattr(own, name)}
            self.cutcard.change_settings(**edited)
        except InputError:
            self.on_input_changed()
        else:
            self.cutcard.leave()

    def action_read_on(self, direction: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=4 * direction, immediate=True)
