"""What each view of the scores shows, read from the history."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from trainer.coach.habits import counting_habit
from trainer.game.game import Game
from trainer.history.checkpoints import Checkpoint, latest_checkpoints
from trainer.history.database import open_history
from trainer.history.filters import Filter
from trainer.history.items import Practice, item_days, list_if_few, practised_games
from trainer.history.sessions import StoredSession, list_sessions, session_values
from trainer.history.trends import (
    Best,
    Day,
    Tally,
    Trend,
    latest_marks,
    personal_bests,
    practice_days,
    skill_days,
    skill_trend,
)
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.registry import skills
from trainer.practice.lessons.marks import Marks

FEWEST_DAYS = 4  # With fewer, the plots go by session.


class Overview(NamedTuple):
    trends: list[Trend]
    days: list[Day]
    last: StoredSession | None


class Series(NamedTuple):
    """A skill's tallies, each at a place from 0 to 1 between the two `ends`."""

    name: str
    tallies: Sequence[tuple[float, Tally]]
    ends: tuple[str, str]
    marks: Marks

    def pooled(self, most: int) -> list[tuple[float, Tally]]:
        """Neighbours are summed where they would crowd the plot."""
        runs = (list(run) for _, run in groupby(self.tallies, lambda each: round(each[0] * most)))
        return [(sum(at for at, _ in run) / len(run), Tally.of([tally for _, tally in run])) for run in runs]


def read_overview(only: Filter) -> Overview:
    with open_history() as database:
        trends = [trend for skill in skills() if (trend := skill_trend(database, skill, only))]
        return Overview(trends, practice_days(database, only), next(list_sessions(database, only, most=1), None))


def read_series(trend: Trend, only: Filter) -> Series:
    with open_history() as database:
        days, marks = skill_days(database, trend.skill, only), latest_marks(database, trend.skill, only)
    name = skills()[trend.skill].name
    if len(days) < FEWEST_DAYS:
        count = len(trend.sessions)
        ends = (f"{count - 1} back", "last session") if count > 1 else ("one session so far",) * 2
        return Series(name, [(n / max(count - 1, 1), tally) for n, tally in enumerate(trend.sessions)], ends, marks)
    first, last = min(days), max(days)
    pattern = "%d %b" if first.year == last.year else "%d %b %Y"
    tallies = [((day - first) / (last - first), tally) for day, tally in days.items()]
    return Series(name, tallies, (first.strftime(pattern), last.strftime(pattern)), marks)


def read_sessions(only: Filter, *, skip: int = 0, most: int) -> list[StoredSession]:
    with open_history() as database:
        return list(list_sessions(database, only, skip=skip, most=most))


def read_bests(only: Filter) -> list[Best]:
    with open_history() as database:
        return personal_bests(database, only)


def read_days(only: Filter) -> list[Day]:
    with open_history() as database:
        return practice_days(database, only)


def read_counting(only: Filter, system_id: str) -> tuple[list[Checkpoint], str]:
    """The latest checkpoints, and any habit that shows in them."""
    with open_history() as database:
        checkpoints = latest_checkpoints(database, only)
        return checkpoints, counting_habit(database, only.system or system_id) if checkpoints else ""


def read_chart_practice(only: Filter, first: Game, own: Game) -> tuple[list[Game], dict[str, list[Practice]]]:
    """The games whose charts were practised, from `first` if it was, and each cell's days at the first of them."""
    with open_history() as database:
        skill = BasicStrategyLesson.kind
        known = list_if_few(database, skill, only)
        groups = practised_games(database, skill, first, own, only, known)
        days = item_days(database, skill, groups[0][1], only, known=known) if groups else {}
    return [game for game, _ in groups], days


def read_filter_choices() -> tuple[list[str], list[str]]:
    """The lessons and the systems that some session has."""
    with open_history() as database:
        return session_values(database, "lesson"), session_values(database, "system")
