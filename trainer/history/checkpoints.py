"""Running-count checkpoints, sorted by the conditions in which they were asked."""

import sqlite3
from bisect import bisect
from collections.abc import Callable, Sequence
from typing import NamedTuple

from trainer.history.filters import EVERYTHING, UNAIDED, Filter
from trainer.history.queries import stored_games
from trainer.history.trends import Tally

KINDS = ("running-count", "table-count")
LATEST = 2000


class Checkpoint(NamedTuple):
    correct: bool
    pace: float | None  # Seconds a card.
    running_count: float
    depth: float | None  # The share of the shoe dealt.
    minutes: float  # Into its session.


class Breakdown(NamedTuple):
    """Bins of one condition. Each edge is the lowest value of the bin after it."""

    title: str
    value: Callable[[Checkpoint], float | None]
    edges: tuple[float, ...]
    labels: tuple[str, ...]

    def tally(self, checkpoints: Sequence[Checkpoint]) -> dict[str, Tally]:
        bins: list[list[bool]] = [[] for _ in self.labels]
        for checkpoint in checkpoints:
            if (value := self.value(checkpoint)) is not None:
                bins[bisect(self.edges, value)].append(checkpoint.correct)
        return {label: Tally(len(each), sum(each)) for label, each in zip(self.labels, bins, strict=True)}


BREAKDOWNS = (
    # Rounded, since a pace is measured and a lesson's 1s comes out a hair either side.
    Breakdown(
        "Seconds a card",
        lambda each: each.pace and round(each.pace, 1),
        (0.5, 0.7, 1, 1.5),
        ("under 0.5", "0.5-0.6", "0.7-0.9", "1.0-1.4", "1.5 up"),
    ),
    Breakdown(
        "Sign of the count",
        lambda each: (each.running_count > 0) - (each.running_count < 0),
        (0, 1),
        ("negative", "zero", "positive"),
    ),
    Breakdown("Depth in the shoe", lambda each: each.depth, (0.25, 0.5, 0.75), ("0-25%", "25-50%", "50-75%", "75% on")),
    Breakdown("Minutes in", lambda each: each.minutes, (2, 5, 10, 20), ("0-2", "2-5", "5-10", "10-20", "20 on")),
)


def latest_checkpoints(database: sqlite3.Connection, only: Filter = EVERYTHING) -> list[Checkpoint]:
    """From drills and from the table. A count that was asked out of its place in a shoe has no depth."""
    cards = {id_: game.cards for id_, game in stored_games(database).items()}
    # The index then hops from one of the lesson's sessions to the next, and does not try every count ever asked.
    when = "position IN (SELECT position FROM sessions WHERE lesson = :lesson)" if only.lesson else "1"
    query = (
        "SELECT position, correct, pace, expected, elapsed, table_id,"
        " CASE WHEN NOT json_valid(shown) THEN NULL WHEN json_extract(shown, '$.out_of_place') THEN NULL"
        " ELSE json_extract(shown, '$.dealt') END"
        f" FROM answers WHERE kind = :asked AND {when} AND {UNAIDED} AND {only.on_rows('answers')}"
        f" ORDER BY position DESC, session DESC, number DESC LIMIT {LATEST}"
    )
    rows = [row for kind in KINDS for row in database.execute(query, only.values | {"asked": kind})]
    rows.sort(key=lambda row: -row[0])
    return [
        Checkpoint(bool(correct), pace, count, None if dealt is None else dealt / cards[game], elapsed / 60)
        for _, correct, pace, count, elapsed, game, dealt in rows[:LATEST]
        if game in cards
    ]
