"""How often each count comes up and what it is worth, as bars beside their figures."""

import math

from rich.text import Text

from trainer.app.simulation.counts import count_table
from trainer.app.simulation.running import Simulated
from trainer.display.look import Look
from trainer.display.pictures import Picture

_THICKEST = 2  # Lines to a bar, where there is room.
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(cells: float) -> str:
    whole, eighths = divmod(round(cells * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()


def _leftward_bar(cells: float) -> str:
    whole, half = divmod(round(cells * 2), 2)
    return "▐" * half + "█" * whole


def draw_count_plots(simulated: Simulated, width: int, height: int, look: Look) -> Picture:
    """A heading and a row for each count. Advantage runs left of its axis for the house, and right for the player."""
    headings, figures, shares, edges = count_table(simulated, max(height - 1, 3))
    widths = [max(map(len, column)) for column in zip(headings, *figures, strict=True)]
    room = max(width - sum(widths) - 10, 6)
    share_room, edge_room = room * 2 // 5, room - room * 2 // 5
    worst, best = max(-min(edges), 0), max(max(edges), 0)
    edge_scale = (edge_room - 1) / (worst + best or 1)
    share_scale = share_room / max(shares)
    left = math.ceil(worst * edge_scale)

    def line(cells: tuple[str, ...], share: Text, edge: Text) -> Text:
        count, bet, frequency, advantage = (cell.rjust(size) for cell, size in zip(cells, widths, strict=True))
        share.truncate(share_room, pad=True)
        return Text.assemble(f"{count}  {bet}  {frequency} ", share, f"  {advantage} ", edge)

    lines = [Text.assemble((line(headings, Text(), Text()).plain, look.muted))]
    thickness = min(max((height - 1) // len(figures), 1), _THICKEST)
    for cells, frequency, edge in zip(figures, shares, edges, strict=True):
        against = _leftward_bar(max(-edge, 0) * edge_scale).rjust(left)
        bars = Text.assemble((against, look.wrong), ("│", look.muted), (bar(max(edge, 0) * edge_scale), look.right))
        share = Text.assemble((bar(frequency * share_scale), look.muted))
        lines += [line(cells, share, bars), *[line(("",) * len(cells), share, bars)] * (thickness - 1)]
    return Picture(lines)
