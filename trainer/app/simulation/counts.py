"""How often each count comes up in a simulation, and what it is worth."""

import math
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
    rows = simulation.by_count
    so_far = list(accumulate(row.frequency.value for row in rows))

    def count_at(share: float) -> int:
        return next(row.deciding for row, below in zip(rows, so_far, strict=True) if below >= share * so_far[-1])

    low, high = count_at(_LOW_TAIL), count_at(1 - _HIGH_TAIL)
    # Rather than widen every row, give up a few more counts at the ends.
    width = max(math.ceil((high - low + 1) / most - 0.75), 1)
    low, high = low // width, high // width
    while high - low >= most:
        low, high = (low + 1, high) if (high - low) % 2 else (low, high - 1)
    pools: dict[int, list[int]] = {}
    for row in rows:
        pools.setdefault(min(max(row.deciding // width, low), high), []).append(row.deciding)

    def merged(counts: list[int]) -> list[float]:
        return list(map(math.fsum, zip(*(simulation.chunks_by_count[count] for count in counts), strict=True)))

    def label(place: int) -> str:
        first, last = format_count(place * width), format_count((place + 1) * width - 1)
        if low < high and place in (low, high):
            return f"≤ {last}" if place == low else f"≥ {first}"
        return first if width == 1 else f"{first}…{last}"

    pooled = replace(simulation, chunks_by_count={place: merged(counts) for place, counts in pools.items()})
    return {label(row.deciding): row for row in pooled.by_count}
