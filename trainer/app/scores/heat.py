"""The user's own play in each cell of the strategy chart."""

from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from trainer.app.calls import page_call
from trainer.app.play.starts import PlayCell
from trainer.app.scores.filtering import Wanted, read_filter
from trainer.app.scores.wording import likely, seconds
from trainer.app.user import current_settings
from trainer.blackjack.strategy.chart import CODES, Cell
from trainer.coach.schedule import memory
from trainer.coach.selection import chart_items, describe_spot
from trainer.errors import StorageError
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.database import open_history
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.items import RECENT_DAYS, Practice, item_days, list_if_few, practised_games, summed
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.text.spellings import counted, format_money

_SPOTS_LISTED = 3


class Measure(NamedTuple):
    """`grades` name its ranges, from fine to worst. Each cell that was seen has a figure and its grade's number."""

    name: str
    unit: str
    grades: list[str]
    cells: dict[str, tuple[str, int]]


@dataclass(frozen=True)
class HeatMap:
    scope: str
    measures: list[Measure]
    spots: list[tuple[str, str]]  # The costliest weak spots.
    has_other_rules: bool
    _games: list[Game]  # Its own comes first.
    _days: dict[str, list[Practice]]
    _is_filtered: bool


def heat_map(wanted: Wanted, shown: HeatMap | None = None, *, other_rules: bool = False) -> HeatMap | None:
    """At the game that is `shown` already, or at the next one that was practised. At first it is the user's own."""
    only, own = read_filter(wanted), current_settings().game()
    games, days = chart_practice(only, shown._games[int(other_rules)] if shown else own, own)
    if not games:
        return None
    seen, bet = {cell: summed(each) for cell, each in days.items()}, float(games[0].bet)
    missed = {cell: 100 * each.missed / each.asked for cell, each in seen.items()}
    speeds = {cell: each.speed for cell, each in seen.items()}
    lost = {cell: each.cost * bet for cell, each in seen.items()}
    measures = [
        _measure("Miss rate", "% missed", (0, 10, 30), missed),
        _measure("Slowness", "seconds when right", (2, 3, 5), speeds, decimals=True),
        _measure("Money lost", "money lost to misses", (0, bet / 5, bet), lost),
    ]
    items = chart_items(load_solution(games[0].rules), days, date.today(), seconds=1)
    weak = sorted((item for item in items if item.is_weak), key=lambda item: -item.loss)[:_SPOTS_LISTED]
    scope = f"{games[0].rules}\nEach cell's last {RECENT_DAYS} days"
    return HeatMap(scope, measures, list(map(describe_spot, weak)), len(games) > 1, games, days, bool(only))


def _measure(
    name: str, unit: str, edges: tuple[float, ...], values: Mapping[str, float | None], decimals: bool = False
) -> Measure:
    """`edges` are the tops of the grades. A cell with no value was never right."""
    tops = list(map(short_figure, edges))
    cells = {
        cell: ("✗", len(edges)) if value is None else (short_figure(value, decimals), bisect_left(edges, value))
        for cell, value in values.items()
    }
    return Measure(name, unit, [*(top if top == "0" else f"≤{top}" for top in tops), f">{tops[-1]}"], cells)


def short_figure(value: float, decimals: bool = False) -> str:
    """In three columns. What is above nought never shows as nought."""
    for size, letter in ((1e6, "M"), (1e3, "k")):
        if value >= 0.0995 * size and value >= 999.5:
            return f"{value / size:.0f}{letter}" if value >= size / 2 else f"{value / size:.1f}{letter}"[1:]
    if decimals and value < 9.95:
        return f"{value:.1f}"
    return "<1" if 0 < value < 1 else f"{value:.0f}"


def cell_record(heat: HeatMap, name: str) -> tuple[str, str, list[str]]:
    """A cell's heading, its play, and four lines on how it has gone."""
    game, cell, today = heat._games[0], Cell.parse(name), date.today()
    lines = ["Not seen yet.", "", "", ""]
    if days := heat._days.get(name):
        seen, wait = summed(days), (memory(days, BasicStrategyLesson.skill.slow, today).due - today).days
        lines = [
            f"{seen.correct}/{seen.asked} right, likely {likely(seen.correct, seen.asked)}",
            "Never right yet" if seen.speed is None else f"{seconds(seen.speed)} when right",
            f"{format_money(seen.cost * float(game.bet))} lost at {format_money(game.bet)}",
            # A filter hides some of the answers that the schedule goes by.
            "" if heat._is_filtered else f"Review in {counted(wait, 'day')}" if wait > 0 else "Due for review",
        ]
    return cell.heading(), CODES[game.chart().codes[cell]].capitalize(), lines


def cell_drill(heat: HeatMap, name: str) -> PlayCell:
    return PlayCell(name, heat._games[0])


@page_call()
def cells_practised() -> dict[str, tuple[int, str]]:
    """By cell, at the game in use: the misses lately, and a sentence. A history that cannot be read has none."""
    game, found = current_settings().game(), {}
    with suppress(StorageError):
        games, days = chart_practice(EVERYTHING, game, game)
        found = {cell: summed(each) for cell, each in days.items() if games[0] is game}
    words = "Lately you have had {0.correct} of {0.asked} right, which is likely {1}."
    return {cell: (seen.missed, words.format(seen, likely(seen.correct, seen.asked))) for cell, seen in found.items()}


def chart_practice(only: Filter, first: Game, own: Game) -> tuple[list[Game], dict[str, list[Practice]]]:
    """The games whose charts were practised, from `first` if it was, and each cell's days at the first of them."""
    with open_history() as history:
        skill = BasicStrategyLesson.kind
        known = list_if_few(history, skill, only)
        groups = practised_games(history, skill, first, own, only, known)
        days = item_days(history, skill, groups[0][1], only, known=known) if groups else {}
    return [game for game, _ in groups], days
