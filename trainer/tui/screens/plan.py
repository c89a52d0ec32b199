"""The plan to a trip: a date and minutes a day, and what to master on each day."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Input, Label, Static

from trainer.app import CutcardError, InputError
from trainer.app.course.plan import plan, save_plan, saved_plan
from trainer.display.plan import draw_schedule
from trainer.tui.screens.base import BaseScreen

_NO_TRIP = "Type the day of your trip, such as 2027-03-14 or 4 weeks, to see what there is time to learn."


class PlanScreen(BaseScreen):
    TITLE = "Plan for a trip"
    GUIDE = """\
Tab    move between the date and the minutes
↑ ↓    scroll the plan
Enter  save it; Today then follows the plan
Esc    go back without saving

Save an empty date to drop the plan. It is made afresh
each day, from what is left and from your own pace."""
    DEFAULT_CSS = """
    PlanScreen Horizontal { height: 1; margin: 1 2 0 2; }
    PlanScreen Label { margin-right: 1; }
    PlanScreen #trip { width: 22; margin-right: 4; }
    PlanScreen #minutes { width: 8; }
    """
    BINDINGS = [
        Binding("enter", "save", "Save", priority=True),
        Binding("down,pagedown", "scroll_by('.page', 4)", show=False),
        Binding("up,pageup", "scroll_by('.page', -4)", show=False),
    ]

    def compose_body(self) -> ComposeResult:
        self._saved = saved_plan()
        self.sub_title = self._saved.game
        with Horizontal():
            yield Label("Day of the trip")
            yield Input(self._saved.trip, "4 weeks", compact=True, id="trip", max_length=30)
            yield Label("Minutes a day")
            yield Input(self._saved.minutes, compact=True, id="minutes", max_length=4)
        yield VerticalScroll(Static(id="plan"), classes="page", can_focus=False)

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        self.run_worker(self._replan(), exclusive=True)

    async def _replan(self) -> None:
        """The first may have to simulate the user's bets."""
        trip, minutes = (field.value for field in self.query(Input))
        try:
            schedule = await self.in_thread(partial(plan, trip, minutes))
            self.write("plan", draw_schedule(schedule, self.look) if schedule else Text(_NO_TRIP))
        except CutcardError as error:
            self.write("plan", self.look.verdict(False, str(error)))

    async def action_save(self) -> None:
        typed = [field.value.strip() for field in self.query(Input)]
        trip, minutes = (None if text == saved else text for text, saved in zip(typed, self._saved, strict=False))
        try:
            news = await self.in_thread(partial(save_plan, trip, minutes))
        except InputError:
            return
        except CutcardError as error:
            self.app.complain(error)
        else:
            if news:
                self.app.notify(news, markup=False)
        self.app.leave()
