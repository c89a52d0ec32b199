"""Every skill at a glance, and plots of the chosen one."""

import math
from datetime import date

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.coach.dashboard import Series, read_overview, read_series
from trainer.display import progress
from trainer.display.pictures import Picture, beside
from trainer.display.plots import Plot, Point
from trainer.errors import CutcardError
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.trends import Trend, streaks
from trainer.text.spellings import format_duration
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.listing import Listing


class ProgressView(View):
    EMPTY = "Your accuracy and speed in each skill will be plotted here.\n\nT starts Today's practice."
    DEFAULT_CSS = """
    ProgressView > Listing { height: auto; }
    ProgressView > Canvas { margin: 0 1; max-height: 32; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._only = EVERYTHING
        self._trends: list[Trend] = []
        self._plotted: Trend | None = None

    def compose(self) -> ComposeResult:
        yield from (Static(classes="note"), Listing(progress.TREND_HEADINGS), Canvas())

    def load(self, only: Filter) -> bool:
        self._only = only
        self._trends, days, last = read_overview(only)
        if not (self._trends and last):
            return False
        runs = "" if only else f" · {progress.describe_streaks(streaks(days, date.today()))}"
        latest = f"Last: {last.title}, {last.started:%a %d %b}, {last.correct}/{last.out_of}, {last.outcome}"
        self.query_one(Static).update(
            Text.assemble(progress.describe_totals(days), runs, "\n", (latest, self.look.muted))
        )
        self.query_one(Listing).fill(progress.trend_row(trend, self.look) for trend in self._trends)
        self._plot()
        return True

    @property
    def _chosen(self) -> Trend:
        return self._trends[min(self.query_one(Listing).cursor_row, len(self._trends) - 1)]

    def on_data_table_row_highlighted(self) -> None:
        if self._trends and self._chosen is not self._plotted:
            try:
                self._plot()
            except CutcardError as error:
                self.cutcard.complain(error)

    def _plot(self) -> None:
        self._plotted = self._chosen
        series = read_series(self._chosen, self._only)
        self.query_one(Canvas).show(lambda width, height: self._draw(series, width, height))

    def _draw(self, series: Series, width: int, height: int) -> Picture:
        look, each = self.look, (width - 2) // 2
        tallies = series.pooled(each)
        mark, slowest = float(series.marks.accuracy), series.marks.speed
        lowest = min(mark, *(tally.accuracy for _, tally in tallies))
        accuracy = Plot(
            Text.assemble((f"{series.name}: accuracy", "bold"), (f" ╌ pass {mark:.0%}", look.accent)),
            [Point(at, tally.accuracy, *tally.interval) for at, tally in tallies],
            max(math.floor(lowest * 10 - 0.5) / 10, 0), 1, mark, "{:.0%}".format, series.ends,
        )  # fmt: skip
        speed = Plot(
            Text.assemble(
                ("Seconds to answer", "bold"), (f" ╌ pass {format_duration(slowest)}" if slowest else "", look.accent)
            ),
            [Point(at, tally.speed) for at, tally in tallies],
            0, math.floor(1.1 * max(slowest or 0, *(tally.speed for _, tally in tallies))) + 1, slowest,
            lambda seconds: f"{seconds:.3g}s", series.ends,
        )  # fmt: skip
        plots = (plot.draw(each, height - (height > 9), look) for plot in (accuracy, speed))
        return beside(plots, gap=2).placed(width, height, down=1)
