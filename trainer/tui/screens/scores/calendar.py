"""The days practised, and the streak."""

from calendar import Calendar
from datetime import date

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.progress import DaysPractised, days_practised
from trainer.display.pictures import Picture, beside, stacked
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas

_MONTH_WIDTH, _MONTH_HEIGHT, _GAP = 21, 8, 4


def _month_number(day: date) -> int:
    return 12 * day.year + day.month - 1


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
        self._days, self._month = days, _month_number(days.until)
        key = ("• marks a day of practice, by your own clock at the time.", self.look.muted)
        streaks = (days.streaks, f"bold {self.look.accent}")
        self.query_one(Static).update(Text.assemble(streaks, f" · {days.totals}\n", key))
        self.query_one(Canvas).show(self._draw)
        return True

    def _draw(self, width: int, height: int) -> Picture:
        """As many months as fit, up to a year."""
        across = min(max((width + _GAP) // (_MONTH_WIDTH + _GAP), 1), 4)
        down = min(max((height + 1) // (_MONTH_HEIGHT + 1), 1), 3)
        first = max(self._month - across * down + 1, _month_number(date.min))
        months = [self._draw_month(number) for number in range(first, self._month + 1)]
        rows = (beside(months[start : start + across], gap=_GAP) for start in range(0, len(months), across))
        return stacked(rows, gap=1).placed(width, height)

    def _draw_month(self, number: int) -> Picture:
        first, practised, look = date(number // 12, number % 12 + 1, 1), self._days.answers, self.look
        lines = [Text(f"{first:%B %Y}".center(_MONTH_WIDTH), "bold"), Text("Mo Tu We Th Fr Sa Su ", look.muted)]
        for week in Calendar().monthdayscalendar(first.year, first.month):
            lines.append(Text())
            for day in (first.replace(day=n) if n else None for n in week):
                style = f"bold reverse {look.right}" if day in practised else look.muted
                words = f"{day.day:2}{'•' if day in practised else ' '}" if day else "   "
                lines[-1].append(words, f"{style} underline" if day == self._days.today else style)
        return Picture(lines).placed(_MONTH_WIDTH, _MONTH_HEIGHT, down=0)

    def action_turn(self, by: int) -> None:
        first, last = min(self._days.answers), max(*self._days.answers, self._days.until)
        self._month = min(max(self._month + by, _month_number(first)), _month_number(last))
        self.query_one(Canvas).redraw()

    def on_mouse_scroll_up(self) -> None:
        self.action_turn(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_turn(1)
