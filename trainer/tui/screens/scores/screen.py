"""The dashboard's frame: its tabs and its filter. Only the view that is showing reads the history."""

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from trainer.app import CutcardError
from trainer.app.scores.filtering import Wanted, describe_filter
from trainer.display.pictures import Picture
from trainer.tui.screens.base import BaseScreen
from trainer.tui.screens.scores.calendar import CalendarView
from trainer.tui.screens.scores.counting import CountingView
from trainer.tui.screens.scores.heat_map import ChartView
from trainer.tui.screens.scores.progress import ProgressView
from trainer.tui.screens.scores.sessions import BestsView, SessionsView
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas

VIEWS = {
    "Progress": ProgressView,
    "Sessions": SessionsView,
    "Chart": ChartView,
    "Counting": CountingView,
    "Bests": BestsView,
    "Calendar": CalendarView,
}


class ScoresScreen(BaseScreen):
    TITLE = "Scores"
    GUIDE = """\
1-6, Tab  choose a view
F         filter by lesson, kind, system and dates
T         start Today's practice

Progress  ↑ ↓ choose the skill that is plotted
Sessions  Enter opens one's answers; X deletes it
Chart     Enter drills the cell; M changes the measure;
          R shows other rules that you have played
Calendar  ← → move through the months

"Likely" is where your true accuracy lies (95%): 20 out
of 20 is 84-100%. It is shaded in the plot of accuracy.
"Lately" is your last 100 answers or so. A trend is named
only when chance would hardly give it."""
    DEFAULT_CSS = """
    ScoresScreen #tabs { height: 1; padding: 0 1; background: $surface; }
    ScoresScreen #empty { height: 1fr; padding: 0 8; content-align: center middle; text-align: center; }
    """
    BINDINGS = [
        Binding("tab", "step(1)", show=False, priority=True),
        Binding("shift+tab", "step(-1)", show=False, priority=True),
        *(Binding(str(number + 1), f"view({number})", show=False) for number in range(len(VIEWS))),
        Binding("f,F", "filter", "Filter"),
        Binding("t,T", "app.today", "Today"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._wanted: Wanted = {}
        self._showing = 0
        self._views: dict[int, View] = {0: ProgressView()}

    def compose_body(self) -> ComposeResult:
        yield Canvas(self._draw_tabs, id="tabs")
        yield self._views[0]
        yield Static(id="empty")

    def _draw_tabs(self, _width: int, _height: int) -> Picture:
        tabs = Text()
        for number, name in enumerate(VIEWS):
            style = f"bold reverse {self.look.accent}" if number == self._showing else ""
            tabs.append(f" {number + 1} {name} ", Style.parse(style) + Style(meta={"@click": f"screen.view({number})"}))
        return Picture([tabs])

    def on_screen_resume(self) -> None:
        """A drill, a new filter or a deletion may have changed what there is to show."""
        self._load()

    def _load(self) -> None:
        view, message, only = self._views[self._showing], None, ""
        try:
            only = describe_filter(self._wanted)
            if not view.load(self._wanted):
                unmatched = "Nothing here matches the filter. F changes it.\n\n" if only else ""
                message = Text.assemble((unmatched, "bold"), view.EMPTY)
        except CutcardError as error:
            message = self.look.verdict(False, f"Scores cannot be shown: {error}")
        for each in self._views.values():
            each.display = each is view and not message
        empty = self.query_one("#empty", Static)
        empty.update(message or "")
        empty.display = bool(message)
        self.sub_title = only and f"Only {only}"
        self.query_one("#tabs", Canvas).redraw()
        self.set_focus(None if message else next((each for each in view.query("*") if each.can_focus), None))

    async def action_view(self, number: int) -> None:
        if number not in self._views:
            self._views[number] = list(VIEWS.values())[number]()
            await self.mount(self._views[number], before="#empty")
        self._showing = number
        self._load()

    async def action_step(self, by: int) -> None:
        await self.action_view((self._showing + by) % len(VIEWS))

    def action_filter(self) -> None:
        from trainer.tui.screens.scores.filtering import FilterScreen

        FilterScreen(self._wanted).open(self._narrow_to)

    def _narrow_to(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._load()

    def on_sessions_view_deleted(self) -> None:
        self._load()
