"""Counting accuracy under each condition, as bars that show how sure each figure is."""

from rich.text import Text

from trainer.app.scores.counting import Accuracy, CountingRecord
from trainer.display.look import Look
from trainer.display.pictures import Picture, beside

_WORDS_WIDTH, _GAP = 28, 3


def _draw_heading(title: str, bar: int, look: Look) -> Text:
    return Text.assemble((title.ljust(bar + 9)[: bar + 9], "bold"), (f"{'right':>6}{'likely':>8}{'of':>5}", look.muted))


def _draw_bin(label: str, accuracy: Accuracy | None, bar: int, look: Look) -> Text:
    if not accuracy:
        return Text(f"{label:<10}none yet", look.muted)
    sure, possible = (round(end * bar) for end in accuracy.interval)
    return Text.assemble(
        f"{label:<10}",
        ("━" * sure, look.right),
        ("╍" * (possible - sure), look.accent),
        " " * (bar - possible),
        (f"{accuracy.right:>5}", "bold"),
        (f"{accuracy.likely:>8}{accuracy.asked:>5}", look.muted),
    )


def draw_breakdowns(record: CountingRecord, look: Look, width: int, height: int) -> Picture:
    bar = min(max((width - _GAP) // 2 - _WORDS_WIDTH, 8), 40)
    pace, sign, depth, minutes = (
        [_draw_heading(title, bar, look), *(_draw_bin(*each, bar, look) for each in bins)]
        for title, bins in record.conditions.items()
    )
    left, right = Picture([*pace, Text(), *sign]), Picture([*minutes, Text(), *depth])
    return beside([left, right], gap=_GAP, down=0).placed(width, height)
