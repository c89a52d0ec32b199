"""Counting accuracy under each condition, as bars that show how sure each figure is."""

from collections.abc import Sequence

from rich.text import Text

from trainer.display.look import Look
from trainer.display.pictures import Picture, beside
from trainer.display.progress import likely, percent
from trainer.history.checkpoints import BREAKDOWNS, Breakdown, Checkpoint

_WORDS_WIDTH, _GAP = 28, 3


def _draw_breakdown(breakdown: Breakdown, checkpoints: Sequence[Checkpoint], bar: int, look: Look) -> list[Text]:
    heading = f"{breakdown.title:<{bar + 9}}"[: bar + 9]
    lines = [Text.assemble((heading, "bold"), (f"{'right':>6}{'likely':>8}{'of':>5}", look.muted))]
    for label, tally in breakdown.tally(checkpoints).items():
        if not tally.asked:
            lines.append(Text(f"{label:<10}none yet", look.muted))
            continue
        sure, possible = (round(end * bar) for end in tally.interval)
        lines.append(
            Text.assemble(
                f"{label:<10}",
                ("━" * sure, look.right),
                ("╍" * (possible - sure), look.accent),
                " " * (bar - possible),
                (f"{percent(tally.accuracy):>5}", "bold"),
                (f"{likely(tally):>8}{tally.asked:>5}", look.muted),
            )
        )
    return lines


def draw_breakdowns(checkpoints: Sequence[Checkpoint], look: Look, width: int, height: int) -> Picture:
    bar = min(max((width - _GAP) // 2 - _WORDS_WIDTH, 8), 40)
    pace, sign, depth, minutes = (_draw_breakdown(each, checkpoints, bar, look) for each in BREAKDOWNS)
    left, right = Picture([*pace, Text(), *sign]), Picture([*minutes, Text(), *depth])
    return beside([left, right], gap=_GAP, down=0).placed(width, height)


def weakest_condition(checkpoints: Sequence[Checkpoint]) -> str:
    """The widest gap between two bins whose intervals do not overlap."""
    found = []
    for breakdown in BREAKDOWNS:
        bins = [(label, tally) for label, tally in breakdown.tally(checkpoints).items() if tally.asked]
        for worse, low in bins:
            found += [
                (
                    high.interval[0] - low.interval[1],
                    f"{breakdown.title} matters most: {percent(low.accuracy)} right at {worse}, "
                    f"against {percent(high.accuracy)} at {better}.",
                )
                for better, high in bins
                if high.interval[0] > low.interval[1]
            ]
    return max(found)[1] if found else "No condition stands out from the others by more than chance."
