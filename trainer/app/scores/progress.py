"""Every skill at a glance, each one over time, and the days practised."""

import math
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import Annotated, NamedTuple

from pydantic import Field

from trainer.app.calls import Access, page_call
from trainer.app.output import Output, Table, Tone, Words
from trainer.app.plots import Ink, Plot, Point, ticks
from trainer.app.scores.filtering import Wanted, read_filter
from trainer.app.scores.sessions import sessions
from trainer.app.scores.wording import likely, percent, seconds
from trainer.errors import InputError, StorageError
from trainer.history.database import History, open_history
from trainer.history.filters import Filter
from trainer.history.trends import Tally, Trend, latest_marks, practice_days, skill_days, skill_trend, streaks
from trainer.practice.kinds.registry import skills
from trainer.text.spellings import counted, format_duration

TREND_HEADINGS = ("Skill", ">Lately", ">Right", ">Likely", ">Speed", "Sessions", "Trend")
_FEWEST_DAYS = 4  # With fewer, the plots go by session.
_BARS = "▁▂▃▄▅▆"  # Taller ones would run into the row above.
_SPARKS = 8
_DIRECTIONS = {"rising": ("↑", Tone.GOOD), "falling": ("↓", Tone.WARNING), "steady": ("→", Tone.PLAIN)}


class SkillTrend(NamedTuple):
    """A row under the `TREND_HEADINGS`."""

    name: str
    lately: str
    accuracy: Words
    likely: str
    speed: str
    sessions: Words
    direction: Words


class DaysPractised(NamedTuple):
    totals: str
    streaks: str
    sessions: int
    answers: dict[date, int]  # Oldest first.
    today: date
    until: date  # The last day to show.


@page_call()
def days_practised(wanted: Wanted) -> DaysPractised | None:
    only, today = read_filter(wanted), date.today()
    with open_history() as history:
        if not (days := practice_days(history, only)):
            return None
    runs, answers, sat = streaks(days, today), {day.day: day.asked for day in days}, sum(day.sessions for day in days)
    totals = f"{counted(sum(answers.values()), 'answer')} in {counted(sat, 'session')} on {counted(len(days), 'day')}"
    streak = f"Streak {counted(runs.current, 'day')}, longest {runs.longest}"
    return DaysPractised(totals, streak, sat, answers, today, min(only.until or today, today))


@page_call(Access.ALWAYS)
def days_in_a_row() -> int:
    with suppress(StorageError), open_history() as history:  # Home lists it among its problems.
        return streaks(practice_days(history), date.today()).current
    return 0


@page_call()
def skill_trends(wanted: Wanted) -> dict[str, SkillTrend]:
    """By skill, for those that have been practised."""
    only = read_filter(wanted)
    with open_history() as history:
        return {skill: _row(trend) for skill in skills() if (trend := skill_trend(history, skill, only))}


def _row(trend: Trend) -> SkillTrend:
    lately = trend.lately
    # A bar is empty at half right, which leaves its height for the range where people practise.
    bars = (_BARS[int(max(2 * tally.accuracy - 1, 0) * (len(_BARS) - 1))] for tally in trend.sessions[-_SPARKS:])
    sign, tone = _DIRECTIONS.get(trend.direction, ("·", Tone.MUTED))
    was = f" from {percent(trend.before.accuracy)}" if trend.direction in ("rising", "falling") else ""
    return SkillTrend(
        skills()[trend.skill].name,
        f"{lately.correct}/{lately.asked}",
        Words(percent(lately.accuracy), Tone.STRONG),
        likely(lately.correct, lately.asked),
        seconds(lately.speed),
        Words("".join(bars), Tone.GOOD),
        Words(f"{sign} {trend.direction}{was}", tone),
    )


@page_call()
def skill_plots(skill: str, wanted: Wanted, most_points: Annotated[int, Field(ge=1, le=1000)]) -> tuple[Plot, Plot]:
    """Its accuracy and its speed. Neighbouring days are summed where they would crowd the plots."""
    only = read_filter(wanted)
    with open_history() as history:
        (series, ends), marks = _series(history, skill, only), latest_marks(history, skill, only)
    runs = (list(run) for _, run in groupby(series, lambda each: round(each[0] * most_points)))
    tallies = [(sum(at for at, _ in run) / len(run), Tally.of([tally for _, tally in run])) for run in runs]
    mark, slowest = float(marks.accuracy), marks.speed
    lowest = min(mark, *(tally.accuracy for _, tally in tallies))
    longest = max(slowest or 0, *(tally.speed for _, tally in tallies))
    accuracy = Plot(
        [(f"{skills()[skill].name}: accuracy", Ink.STRONG), (f" ╌ pass {mark:.0%}", Ink.DASHES)],
        [Point(at, tally.accuracy, *tally.interval) for at, tally in tallies],
        *ticks("{:.0%}".format, max(math.floor(lowest * 10 - 0.5) / 10, 0), 1, mark),
        ends,
    )
    speed = Plot(
        [("Seconds to answer", Ink.STRONG), (f" ╌ pass {format_duration(slowest)}" if slowest else "", Ink.DASHES)],
        [Point(at, tally.speed) for at, tally in tallies],
        *ticks("{:.3g}s".format, 0, math.floor(1.1 * longest) + 1, slowest),
        ends,
    )
    return accuracy, speed


def _series(history: History, skill: str, only: Filter) -> tuple[list[tuple[float, Tally]], tuple[str, str]]:
    """A skill's tallies, each at a place from 0 to 1, and the names of the two ends."""
    if not (skill in skills() and (trend := skill_trend(history, skill, only))):
        raise InputError("that skill has no answers to plot")
    if len(days := skill_days(history, skill, only)) < _FEWEST_DAYS:
        back = len(trend.sessions) - 1
        ends = (f"{back} back", "last session") if back else ("one session so far",) * 2
        return [(number / max(back, 1), tally) for number, tally in enumerate(trend.sessions)], ends
    first, last = min(days), max(days)
    pattern = "%d %b" if first.year == last.year else "%d %b %Y"
    tallies = [((day - first) / (last - first), tally) for day, tally in days.items()]
    return tallies, (first.strftime(pattern), last.strftime(pattern))


def overview(wanted: Wanted, limit: int) -> Output:
    """The trends, and so many of the latest sessions."""
    only = read_filter(wanted).describe()
    if not (days := days_practised(wanted)):
        return Output([f"No session matches {only}." if only else "No scores yet. `cutcard today` starts a session."])
    listed = [
        (str(each.id), each.started, each.lesson, each.right, each.likely, each.speed, each.outcome)
        for each in sessions(wanted, most=limit)
    ]
    trends = Table(TREND_HEADINGS, list(skill_trends(wanted).values()))
    latest = Table((">Id", "Started", "Lesson", ">Right", ">Likely", ">Speed", "Result"), listed)
    more = [f"{days.sessions - limit:,} earlier not shown; --limit lists more."] if days.sessions > limit else []
    key = "Likely is where the true accuracy lies (95%). `cutcard scores ID` opens one."
    return Output([f"{days.totals}. {only or days.streaks}.\n", trends, "", latest, "", *more, key])
