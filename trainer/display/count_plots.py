"""How often each count comes up and what it is worth, as bars beside their figures."""

import math
from dataclasses import replace
from itertools import accumulate

from rich.text import Text

from trainer.bankroll.scenario import Outcome
from trainer.blackjack.simulation.results import CountRow, Simulation, Sums
from trainer.display.look import Look
from trainer.display.pictures import Picture
from trainer.display.simulation import plus_minus
from trainer.text.spellings import format_count

# The shares of rounds pooled at the two ends. High counts are where the money is, so fewer of them are.
_LOW_TAIL, _HIGH_TAIL = 0.02, 0.005
_THICKEST = 2  # Lines to a bar, where there is room.
_EIGHTHS = " ▏▎▍▌▋▊▉"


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

    def merged(counts: list[int]) -> list[Sums]:
        chunks = zip(*(simulation.chunks_by_count[count] for count in counts), strict=True)
        return [Sums.of(Sums(*sums) for sums in chunk) for chunk in chunks]

    def label(place: int) -> str:
        first, last = format_count(place * width), format_count((place + 1) * width - 1)
        if low < high and place in (low, high):
            return f"≤ {last}" if place == low else f"≥ {first}"
        return first if width == 1 else f"{first}…{last}"

    pooled = replace(simulation, chunks_by_count={place: merged(counts) for place, counts in pools.items()})
    return {label(row.deciding): row for row in pooled.by_count}


def bar(cells: float) -> str:
    whole, eighths = divmod(round(cells * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()


def _leftward_bar(cells: float) -> str:
    whole, half = divmod(round(cells * 2), 2)
    return "▐" * half + "█" * whole


def draw_count_plots(outcome: Outcome, width: int, height: int, look: Look) -> Picture:
    """A heading and a row for each count. Advantage runs left of its axis for the house, and right for the player."""
    rows = pooled_counts(outcome.simulation, max(height - 1, 3))
    game = outcome.scenario.game
    count_name = "True count" if game.system.is_balanced and not game.ace_side_count else "Count"
    headings = count_name, "Bet", "Share of rounds", "Your advantage"
    figures = [
        (label, f"{row.average_bet:.1f}", plus_minus(row.frequency, ".2%"), plus_minus(row.advantage, "+.2%"))
        for label, row in rows.items()
    ]
    widths = [max(map(len, column)) for column in zip(headings, *figures, strict=True)]
    room = max(width - sum(widths) - 10, 6)
    share_room, edge_room = room * 2 // 5, room - room * 2 // 5
    edges = [row.advantage.value for row in rows.values()]
    worst, best = max(-min(edges), 0), max(max(edges), 0)
    edge_scale = (edge_room - 1) / (worst + best or 1)
    share_scale = share_room / max(row.frequency.value for row in rows.values())
    left = math.ceil(worst * edge_scale)

    def line(cells: tuple[str, ...], share: Text, edge: Text) -> Text:
        count, bet, frequency, advantage = (cell.rjust(size) for cell, size in zip(cells, widths, strict=True))
        share.truncate(share_room, pad=True)
        return Text.assemble(f"{count}  {bet}  {frequency} ", share, f"  {advantage} ", edge)

    lines = [Text.assemble((line(headings, Text(), Text()).plain, look.muted))]
    thickness = min(max((height - 1) // len(rows), 1), _THICKEST)
    for cells, row, edge in zip(figures, rows.values(), edges, strict=True):
        against = _leftward_bar(max(-edge, 0) * edge_scale).rjust(left)
        bars = Text.assemble((against, look.wrong), ("│", look.muted), (bar(max(edge, 0) * edge_scale), look.right))
        share = Text.assemble((bar(row.frequency.value * share_scale), look.muted))
        lines += [line(cells, share, bars), *[line(("",) * len(cells), share, bars)] * (thickness - 1)]
    return Picture(lines)
