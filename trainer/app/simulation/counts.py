"""How often each count comes up in a simulation, and what it is worth."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from pydantic import PositiveInt

from trainer.app.calls import page_call
from trainer.app.figures import plus_minus
from trainer.app.simulation.running import Simulated
from trainer.blackjack.simulation.results import CountRow, Simulation
from trainer.text.spellings import format_count

# The shares of rounds pooled at the two ends. High counts are where the money is, so fewer of them are.
_LOW_TAIL, _HIGH_TAIL = 0.02, 0.005


class CountTable(NamedTuple):
    """`shares` and `advantages` are the last two columns as numbers, for drawing bars."""

    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    shares: list[float]
    advantages: list[float]


@page_call()
def count_table(simulated: Simulated, most: PositiveInt) -> CountTable:
    game, pools = simulated._outcome.scenario.game, pooled_counts(simulated._outcome.simulation, most)
    count_name = "True count" if game.system.is_balanced and not game.ace_side_count else "Count"
    return CountTable(
        (count_name, "Bet", "Share of rounds", "Your advantage"),
        [
            (label, f"{row.average_bet:.1f}", plus_minus(row.frequency, ".2%"), plus_minus(row.advantage, "+.2%"))
            for label, row in pools.items()
        ],
        [row.frequency.value for row in pools.values()],
        [row.advantage.value for row in pools.values()],
    )


def pooled_counts(simulation: Simulation, most: int) -> dict[str, CountRow]:
    """At most `most` labelled rows, by rising count, that between them hold every round."""
    low, high = counts_between(simulation, _LOW_TAIL, 1 - _HIGH_TAIL)
    # Rather than widen every row, give up a few more counts at the ends.
    width = max(math.ceil((high - low + 1) / most - 0.75), 1)
    low, high = low // width, high // width
    while high - low >= most:
        low, high = (low + 1, high) if (high - low) % 2 else (low, high - 1)

    def label(place: int) -> str:
        first, last = format_count(place * width), format_count((place + 1) * width - 1)
        if low < high and place in (low, high):
            return f"≤ {last}" if place == low else f"≥ {first}"
        return first if width == 1 else f"{first}…{last}"

    rows = pooled(simulation, lambda count: min(max(count // width, low), high))
    return {label(place): row for place, row in rows.items()}


def counts_between(simulation: Simulation, low_share: float, high_share: float) -> tuple[int, int]:
    """The counts that these two shares of the rounds are at or below."""
    rows = simulation.by_count
    so_far = list(accumulate(row.frequency.value for row in rows))
    low, high = (rows[bisect_left(so_far, share * so_far[-1])].deciding for share in (low_share, high_share))
    return low, high


def pooled(simulation: Simulation, place_of: Callable[[int], int]) -> dict[int, CountRow]:
    """By rising place, a row for all the counts that share it."""
    pools: dict[int, list[Sequence[float]]] = {}
    for count, sums in simulation.chunks_by_count.items():
        pools.setdefault(place_of(count), []).append(sums)
    merged = {place: list(map(math.fsum, zip(*pool, strict=True))) for place, pool in pools.items()}
    return {row.deciding: row for row in replace(simulation, chunks_by_count=merged).by_count}
