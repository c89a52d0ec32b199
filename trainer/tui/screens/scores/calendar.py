"""The days practised, and the streak."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.progress import DaysPractised, days_practised
from trainer.display.calendars import draw_months, month_number
from trainer.display.pictures import Picture
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas


class _Months(Canvas, can_focus=True):
    pass


class CalendarView(View):
    EMPTY = "The days on which you practise will be marked here.\n\nT starts a streak."
    BINDINGS = [Binding("left,up", "turn(-1)", "Earlier"), Binding("right,down", "turn(1)", "Later")]

    _days: DaysPractised
    _month = 0  # The number of the last one shown.

    def compose(self) -> ComposeResult:
        yield from (Static(classes="note"), _Months())

    def load(self, wanted: Wanted) -> bool:
        if not (days := days_practised(wanted)):
            return False
        self._days, self._month = days, month_number(days.until)
        key = ("• marks a day of practice, by your own clock at the time.", self.look.muted)
        streaks = (days.streaks, f"bold {self.look.accent}")
        self.query_one(Static).update(Text.assemble(streaks, f" · {days.totals}\n", key))
        self.query_one(Canvas).show(self._draw)
        return True

    def _draw(self, width: int, height: int) -> Picture:
        return draw_months(self._month, self._days.answers, self._days.today, self.look, width, height)

    def action_turn(self, by: int) -> None:
        first, last = min(self._days.answers), max(*self._days.answers, self._days.until)
        self._month = min(max(self._month + by, month_number(first)), month_number(last))
        self.query_one(Canvas).redraw()

    def on_mouse_scroll_up(self) -> None:
        self.action_turn(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_turn(1)
