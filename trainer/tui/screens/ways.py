"""What the user's bankroll can do. One key adopts a way."""

from functools import partial

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from trainer.app.course.ways import WaysView, adopt_way, bankroll_ways
from trainer.app.user import describe_game
from trainer.display.plan import draw_way
from trainer.tui.screens.working import WorkingScreen

_MOST_WAYS = 5


class WaysScreen(WorkingScreen):
    TITLE = "Your bankroll"
    GUIDE = """\
1-5  adopt that way
O    change your bankroll, or your table, in the settings

✓ marks a way that your bankroll can carry, with room for
a good player's mistakes. The game that you leave is kept
under "Your games"."""
    BINDINGS = [
        Binding("1", "adopt(0)", "Adopt", key_display=f"1-{_MOST_WAYS}"),
        *(Binding(str(place + 1), f"adopt({place})", show=False) for place in range(1, _MOST_WAYS)),
        Binding("o,O", "app.go('settings')", "Settings"),
    ]

    _view: WaysView | None = None

    def compose_body(self) -> ComposeResult:
        yield from (VerticalScroll(Static(id="ways"), classes="page"), Static(id="status"))

    def on_screen_resume(self) -> None:
        self.sub_title, self._view = describe_game(), None
        self.work("Simulating other tables and bets", bankroll_ways, self._show)

    def _show(self, view: WaysView) -> None:
        self._view, self.title = view, view.heading
        ways = (draw_way(number, way, self.look) for number, way in enumerate(view.ways, start=1))
        self.write("ways", Text("\n").join([Text(view.words), *ways, Text(view.footnote, self.look.muted)]))

    def action_adopt(self, place: int) -> None:
        if self._view and not self.is_working and place < len(self._view.ways):
            self.work("Saving", partial(adopt_way, self._view.ways[place].name), self._leave_with)

    def _leave_with(self, news: str) -> None:
        self.app.notify(news, markup=False)
        self.app.leave()
