"""Every skill at a glance, and plots of the chosen one."""

from collections.abc import Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.app.scores.filtering import Wanted
from trainer.app.scores.progress import TREND_HEADINGS, days_practised, skill_plots, skill_trends
from trainer.app.scores.sessions import sessions
from trainer.display.output import draw_phrase
from trainer.display.pictures import Picture, beside
from trainer.display.plots import draw_plot
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.listing import Listing


class ProgressView(View):
    EMPTY = "Your accuracy and speed in each skill will be plotted here.\n\nT starts Today's practice."
    DEFAULT_CSS = """
    ProgressView > Listing { height: auto; }
    ProgressView > Canvas { margin: 0 1; max-height: 32; }
    """

    _wanted: Wanted
    _skills: Sequence[str] = ()
    _plotted = ""

    def compose(self) -> ComposeResult:
        yield from (Static(classes="note"), Listing(TREND_HEADINGS), Canvas())

    def load(self, wanted: Wanted) -> bool:
        trends, days, latest = skill_trends(wanted), days_practised(wanted), sessions(wanted, most=1)
        self._wanted, self._skills, self._plotted = wanted, list(trends), ""
        if not (trends and days and latest):
            return False
        totals = days.totals if wanted else f"{days.totals} · {days.streaks}"
        self.query_one(Static).update(Text.assemble(totals, (f"\nLast: {latest[0].brief}", self.look.muted)))
        self.query_one(Listing).fill([draw_phrase(cell, self.look) for cell in trend] for trend in trends.values())
        self._plot()
        return True

    def on_data_table_row_highlighted(self) -> None:
        if self._skills:
            with self.app.complaining():
                self._plot()

    def _plot(self) -> None:
        skill = self._skills[min(self.query_one(Listing).cursor_row, len(self._skills) - 1)]
        if skill == self._plotted:
            return
        self._plotted, plots = skill, skill_plots(skill, self._wanted, most_points=(self.app.size.width - 4) // 2)

        def draw(width: int, height: int) -> Picture:
            drawn = (draw_plot(plot, (width - 2) // 2, height - (height > 9), self.look) for plot in plots)
            return beside(drawn, gap=2).placed(width, height, down=1)

        self.query_one(Canvas).show(draw)
