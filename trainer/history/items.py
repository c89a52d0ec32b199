"""How each thing being learnt, such as a chart cell, has gone from day to day."""

import sqlite3
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from typing import NamedTuple

from trainer.game.game import Game
from trainer.history.filters import EVERYTHING, Filter
from trainer.history.queries import id_list, stored_games
from trainer.practice.kinds.registry import lesson_class

RECENT_DAYS = 10  # Of practice with an item. Reading no further back keeps a long history as quick as a short one.


class Practice(NamedTuple):
    """One item's answers on one day, or summed over several up to that day."""

    day: date
    asked: int
    correct: int
    right_seconds: float  # Summed over the right answers.
    cost: float = 0.0  # In bets, summed over the misses that have a price.
    priced: int = 0

    @property
    def missed(self) -> int:
        return self.asked - self.correct

    @property
    def speed(self) -> float | None:
        return self.right_seconds / self.correct if self.correct else None


def summed(days: Iterable[Practice]) -> Practice:
    dates, *figures = zip(*days, strict=True)
    return Practice(max(dates), *map(sum, figures))


def like_games(database: sqlite3.Connection, skill: str, game: Game) -> list[int]:
    """The stored games in which this skill has the same answers as in `game`."""
    fields = lesson_class(skill).depends_on
    wanted = game.variant(fields)
    return [id_ for id_, stored in stored_games(database).items() if stored.variant(fields) == wanted]


class Asked(NamedTuple):
    """The items and the stored games that a filter lets through."""

    items: list[str]
    game_ids: set[int]


def list_if_few(database: sqlite3.Connection, skill: str, only: Filter) -> Asked | None:
    """Searching for what a filter leaves out reads every answer, so a narrow filter lists what it lets through."""
    if not only.picks_sessions or _answers_in(database, skill, only) > _answers_in(database, skill, EVERYTHING) / 2:
        return None
    # The plus sends SQLite to the answers by session, and not by skill.
    query = (
        "SELECT DISTINCT item, table_id FROM answers WHERE +skill = :skill"
        f" AND session IN (SELECT session FROM tallies WHERE skill = :skill AND {only.on_rows('tallies')})"
    )
    rows = database.execute(query, only.values | {"skill": skill}).fetchall()
    return Asked(sorted({item for item, _ in rows if item}), {game_id for _, game_id in rows})


def practised_games(
    database: sqlite3.Connection, skill: str, first: Game, own: Game, only: Filter, known: Asked | None
) -> list[tuple[Game, list[int]]]:
    """The games in which a skill has been asked, grouped so that games with the same answers count as one.

    Each group is one game and the ids of all its members. The group that holds `first` comes first. The group that
    holds the user's `own` game is represented by it.
    """
    fields = lesson_class(skill).depends_on
    groups: dict[str, tuple[Game, list[int]]] = {repr(own.variant(fields)): (own, [])}
    for id_, game in stored_games(database).items():
        groups.setdefault(repr(game.variant(fields)), (game, []))[1].append(id_)
    keys = list(groups)
    start = keys.index(wanted) if (wanted := repr(first.variant(fields))) in keys else 0
    in_order = [groups[key] for key in keys[start:] + keys[:start]]
    if known is not None:
        return [(game, ids) for game, ids in in_order if known.game_ids.intersection(ids)]
    if not _answers_in(database, skill, only):
        return []
    asked = f"SELECT 1 FROM answers WHERE skill = :skill AND {only.on_rows('answers')} AND table_id IN"
    values = only.values | {"skill": skill}
    return [each for each in in_order if database.execute(f"{asked} ({id_list(each[1])}) LIMIT 1", values).fetchone()]


def item_days(
    database: sqlite3.Connection,
    skill: str,
    game_ids: Collection[int],
    only: Filter = EVERYTHING,
    limit: int = RECENT_DAYS,
    known: Asked | None = None,
) -> dict[str, list[Practice]]:
    """Each item's latest days of practice, oldest first."""
    query = (
        "SELECT day, count(*), sum(correct), total(seconds * correct), total(cost), count(nullif(cost, 0)) FROM answers"
        f" WHERE skill = :skill AND item = :item AND table_id IN ({id_list(game_ids)}) AND {only.on_rows('answers')}"
        " GROUP BY day ORDER BY day DESC LIMIT :limit"
    )
    found = {}
    items = _items(database, skill) if known is None else known.items
    for item in items if game_ids else ():
        if rows := database.execute(query, only.values | {"skill": skill, "item": item, "limit": limit}).fetchall():
            found[item] = [Practice(date.fromisoformat(day), *sums) for day, *sums in reversed(rows)]
    return found


def _items(database: sqlite3.Connection, skill: str) -> Iterator[str]:
    """By hopping along the index, where DISTINCT would read all of it."""
    query, item = "SELECT min(item) FROM answers WHERE skill = ? AND item > ?", ""
    while item := database.execute(query, [skill, item]).fetchone()[0]:
        yield item


def _answers_in(database: sqlite3.Connection, skill: str, only: Filter) -> float:
    query = f"SELECT total(asked) FROM tallies WHERE skill = :skill AND {only.on_rows('tallies')}"
    return float(database.execute(query, only.values | {"skill": skill}).fetchone()[0])
