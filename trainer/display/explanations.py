"""Drawing the blocks of an explanation."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate

from rich.text import Text

from trainer.display.charts import draw_row
from trainer.display.look import Look
from trainer.engine.plays import Play
from trainer.engine.seats import format_money
from trainer.files.spellings import format_count
from trainer.practice.questions import Result
from trainer.practice.scenes import Block, ChartRow, PlayValues, TaggedCards

_LABEL_WIDTH = 6
_HALF_BAR = 12


def draw_verdict(result: Result, look: Look) -> Text:
    """One line: right or wrong, and the answer."""
    if result.grade.correct:
        return look.verdict(True, result.grade.note or f"Right: {result.expected_text}")
    given = "Out of time." if result.given is None else f"You said {result.given_text}."
    return look.verdict(False, f"{given} The answer is {result.expected_text}.")


def draw_blocks(blocks: Iterable[Block], width: int, look: Look) -> Text:
    return Text("\n").join(_draw_block(block, width, look) for block in blocks)


def _draw_block(block: Block, width: int, look: Look) -> Text:
    match block:
        case TaggedCards():
            return _draw_tagged(block, width, look)
        case ChartRow():
            return draw_row(block.cell, block.codes, look)
        case PlayValues():
            return draw_values(block.values, block.bet, look, block.right, block.given)
    return Text(block)


def _draw_tagged(block: TaggedCards, width: int, look: Look) -> Text:
    tags = list(map(format_count, block.tags))
    counts = list(map(format_count, accumulate(block.tags, initial=block.start)))
    step = max(3, *map(len, tags + counts), *map(len, block.marks.values())) + 1
    across = max((width - _LABEL_WIDTH) // step - 1, 1)
    lines = []
    for first in range(0, len(block.cards), across):
        places = range(first, min(first + across, len(block.cards)))
        margin = _LABEL_WIDTH + step
        lines += [
            Text(" " * (margin + 1)) + Text(" ").join(look.chip(block.cards[n], step - 1) for n in places),
            Text("tag".ljust(margin) + "".join(tags[n].rjust(step) for n in places), look.muted),
            Text.assemble(
                ("count".ljust(_LABEL_WIDTH) + counts[first].rjust(step), look.muted),
                ("".join(counts[n + 1].rjust(step) for n in places), "bold"),
            ),
        ]
        if any(n in block.marks for n in places):
            marks = "".join(block.marks.get(n, "").rjust(step) for n in places)
            lines.append(Text(" " * margin + marks, f"bold {look.wrong}"))
    return Text("\n").join(lines)


def draw_values(
    values: Mapping[Play, float], bet: Fraction, look: Look, right: Play | None, given: Play | None = None
) -> Text:
    """A bar for each play, losses to the left of the line and gains to the right."""
    longest = max(0.5, *map(abs, values.values()))
    lines = []
    for play, value in sorted(values.items(), key=lambda item: -item[1]):
        halves = max(round(abs(value) / longest * _HALF_BAR * 2), 1)
        loss = ("▐" * (halves % 2) + "█" * (halves // 2)) * (value < 0)
        gain = ("█" * (halves // 2) + "▌" * (halves % 2)) * (value > 0)
        colour = look.right if play == right else look.wrong if play == given else look.muted
        remark = "✓" if play == right else "✗ your play" if play == given else ""
        lines.append(
            Text.assemble(
                play.capitalize().ljust(10),
                (f"{loss:>{_HALF_BAR}}│{gain:<{_HALF_BAR}}", colour),
                f"{value:+7.3f} bets{format_money(value * float(bet), signed=True):>10}",
                (f"  {remark}", f"bold {colour}"),
            )
        )
    return Text("\n").join(lines)
