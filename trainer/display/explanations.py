"""Drawing pages, and the blocks that pages and explanations are made of."""

from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from trainer.app.play import cues
from trainer.app.spelling import counted, format_count, format_money
from trainer.display import teaching
from trainer.display.charts import draw_chart_row
from trainer.display.look import Look
from trainer.display.pictures import Picture, beside

WIDEST_PROSE = 96
_TWO_COLUMNS, _DRAWINGS_WIDTH, _GUTTER = 140, 90, 4
_TALL_PAGE = 36
_LABEL_WIDTH = 6
_HALF_BAR = 12


def draw_page(page: cues.Page, width: int, look: Look, height: int = 0) -> Text:
    """On a wide page the pictures stand beside the words, and on a tall one they are drawn larger."""
    heading = Text(page.title, f"bold {look.accent}")
    if page.terms:
        heading = Text.assemble(heading, "\n", (" · ".join(page.terms), look.muted))
    news = [Text(page.news, f"bold {look.right}" if page.news.startswith("✓") else "bold")] if page.news else []
    opening = [*news, heading, *(Text(f"! {notice}", f"bold {look.wrong}") for notice in page.notices)]
    drawings, is_tall = [block for block in page.blocks if isinstance(block, cues.Drawing)], height >= _TALL_PAGE
    if width < _TWO_COLUMNS or not drawings:
        width = min(width, WIDEST_PROSE)
        return Text("\n\n").join([*opening, *(_draw_block(block, width, look, is_tall) for block in page.blocks)])
    across = min(width - _DRAWINGS_WIDTH - _GUTTER, WIDEST_PROSE)
    words = [_draw_block(block, across, look) for block in page.blocks if not isinstance(block, cues.Drawing)]
    pictures = [_draw_block(block, _DRAWINGS_WIDTH, look, is_tall) for block in drawings]
    columns = _column([*opening, *words], across), _column(pictures, _DRAWINGS_WIDTH)
    return beside(columns, gap=_GUTTER, down=0).text()


def _column(texts: Iterable[Text], width: int) -> Picture:
    lines = Text("\n\n").join(texts).wrap(Console(), width)
    return Picture(list(lines)).placed(width, len(lines), across=0)


def draw_blocks(blocks: Iterable[cues.Block], width: int, look: Look) -> Text:
    return Text("\n").join(_draw_block(block, width, look) for block in blocks)


def _draw_block(block: cues.Block, width: int, look: Look, is_tall: bool = False) -> Text:
    match block:
        case cues.TaggedCards():
            return _draw_tagged(block, width, look)
        case cues.Fact():
            return Text(block.words, look.right)
        case cues.Agenda():
            return Text("\n").join(_draw_item(number, item, look) for number, item in enumerate(block.items, start=1))
        case cues.ChartRow():
            return draw_chart_row(block, look)
        case cues.PlayValues():
            return _draw_values(block, look)
        case cues.ChartRules():
            return teaching.draw_chart_rules(block, width, look, is_tall=is_tall)
        case cues.TagGroups():
            return teaching.draw_tag_groups(block, width, look, is_tall=is_tall)
        case cues.ExampleHands():
            return teaching.draw_example_hands(block, width, look, is_tall=is_tall)
        case cues.Tray():
            return teaching.draw_marked_tray(block, is_tall=is_tall)
        case cues.Steps():
            steps = (Text.assemble((f"  {n}. ", look.muted), step) for n, step in enumerate(block.steps, start=1))
            return Text("\n").join([Text(block.title, "bold"), *steps])
        case cues.Bars():
            return teaching.draw_bars(block, width, look)
        case cues.Rows():
            return teaching.draw_rows(block, look)
        case cues.Switches():
            return teaching.draw_switches(block, look)
    return Text(block)


def _draw_item(number: int, item: cues.AgendaItem, look: Look) -> Text:
    reason = f"\n   {item.reason}" if item.reason else ""
    length = f"  {counted(item.questions, item.asks)}" if item.questions else ""
    return Text.assemble((f"{number}. {item.title}", "bold"), (length, look.muted), reason)


def _draw_tagged(block: cues.TaggedCards, width: int, look: Look) -> Text:
    tags = list(map(format_count, block.tags))
    counts = list(map(format_count, block.counts))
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


def _draw_values(block: cues.PlayValues, look: Look) -> Text:
    """A bar for each play, losses to the left of the line and gains to the right."""
    values, bet, right, given = block.values, block.bet, block.right, block.given
    longest = max(0.5, *map(abs, values.values()))
    lines = []
    for play, value in sorted(values.items(), key=lambda item: -item[1]):
        halves = max(round(abs(value) / longest * _HALF_BAR * 2), 1)
        loss = "▐" * (halves % 2) + "█" * (halves // 2) if value < 0 else ""
        gain = "█" * (halves // 2) + "▌" * (halves % 2) if value > 0 else ""
        colour = look.right if play == right else look.wrong if play == given else look.muted
        remark = "✓" if play == right else "✗ your play" if play == given else ""
        bar = f"{loss:>{_HALF_BAR}}│{gain:<{_HALF_BAR}}", colour
        worth = f"{value:+7.3f} bets{format_money(value * float(bet), signed=True):>10}"
        lines.append(Text.assemble(play.capitalize().ljust(10), bar, worth, (f"  {remark}", f"bold {colour}")))
    return Text("\n").join(lines)
