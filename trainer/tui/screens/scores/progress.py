"""Every skill at a glance, and plots of the chosen one."""

import math
import sqlite3
from collections.abc import Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from trainer.coach.skills import SKILLS, skill_name
from trainer.display import progress
from trainer.display.pictures import Picture, beside
from trainer.display.plots import Plot, Point
from trainer.errors import CutcardError
from trainer.files.spellings import format_duration
from trainer.history.database import open_history
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.sessions import list_sessions
from trainer.history.trends import Tally, Trend, latest_marks, practice_days, skill_days, skill_trend, streaks
from trainer.practice.marks import Marks
from trainer.tui.screens.scores.view import View
from trainer.tui.widgets.canvas import Canvas
from trainer.tui.widgets.listing import Listing

FEWEST_DAYS = 4  # With fewer, the plots go by session.


class _Series(NamedTuple):
    """Tallies by their place from 0 to 1."""

    name: str
    tallies: Sequence[tuple[float, Tally]]
    ends: tuple[str, str]
    marks: Marks

    def pooled(self, most: int) -> list[tuple[float, Tally]]:
        """Neighbours are summed where they would crowd the plot."""
        runs = (list(run) for _, run in groupby(self.tallies, lambda each: round(each[0] * most)))
        return [(sum(at for at, _ in run) / len(run), Tally.of([tally for _, tally in run])) for run in runs]


def _series(database: sqlite3.Connection, trend: Trend, only: Filter) -> _Series:
    days, marks = skill_days(database, trend.skill, only), latest_marks(database, trend.skill, only)
    name = skill_name(trend.skill)
    if len(days) < FEWEST_DAYS:
        count = len(trend.sessions)
        ends = (f"{count - 1} back", "last session") if count > 1 else ("one session so far",) * 2
        return _Series(name, [(n / max(count - 1, 1), tally) for n, tally in enumerate(trend.sessions)], ends, marks)
    first, last = min(days), max(days)
    pattern = "%d %b" if first.year == last.year else "%d %b %Y"
    tallies = [((day - first) / (last - first), tally) for day, tally in days.items()]
    return _Series(name, tallies, (first.strftime(pattern), last.strftime(pattern)), marks)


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

    def load(self, database: sqlite3.Connection, only: Filter) -> bool:
        self._only, self._trends = only, [trend for skill in SKILLS if (trend := skill_trend(database, skill, only))]
        if not self._trends:
            return False
        days, last = practice_days(database, only), next(list_sessions(database, only, most=1))
        runs = "" if only else f" · {progress.describe_streaks(streaks(days, date.today()))}"
        latest = f"Last: {last.title}, {last.started:%a %d %b}, {last.correct}/{last.asked}, {last.outcome}"
        self.query_one(Static).update(
            Text.assemble(progress.describe_totals(days), runs, "\n", (latest, self.look.muted))
        )
        self.query_one(Listing).fill(progress.trend_row(trend, self.look) for trend in self._trends)
        self._plot(database)
        return True

    @property
    def _chosen(self) -> Trend:
        return self._trends[min(self.query_one(Listing).cursor_row, len(self._trends) - 1)]

    def on_data_table_row_highlighted(self) -> None:
        if self._trends and self._chosen is not self._plotted:
            try:
                with open_history() as database:
                    self._plot(database)
            except CutcardError as error:
                self.cutcard.complain(error)

    def _plot(self, database: sqlite3.Connection) -> None:
        self._plotted = self._chosen
        series = _series(database, self._chosen, self._only)
        self.query_one(Canvas).show(lambda width, height: self._draw(series, width, height))

    def _draw(self, series: _Series, width: int, height: int) -> Picture:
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
        shade = self.app.current_theme.panel or "default"
        plots = (plot.draw(each, height - (height > 9), look, shade) for plot in (accuracy, speed))
        return beside(plots, gap=2).placed(width, height, down=1)
