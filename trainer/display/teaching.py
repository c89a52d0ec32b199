"""Drawing the pictures that teach. Each grows to use a wide page."""

import textwrap
from collections.abc import Sequence

from rich.text import Text

from trainer.app.play.cues import Bars, ChartRules, ExampleHands, Rows, Switches, TagGroups, Tray
from trainer.display.cards import Size, draw_cards, draw_tray
from trainer.display.charts import code_style
from trainer.display.look import FELT, ON_FELT, ON_FELT_GOLD, Look
from trainer.display.pictures import Picture, beside, stacked

SWITCH_KEYS = {"totals": "T", "count": "C", "advice": "A"}
_CELL_WIDTH = 3
_LEAST_RULE_WIDTH = 24
_LONGEST_BAR, _TALLEST = 36, 28
_MOST_LARGE_ROWS = 11


def draw_chart_rules(block: ChartRules, width: int, look: Look, *, is_tall: bool) -> Text:
    """Each rule goes beside its row, or under it on a narrow page."""
    is_large = is_tall and len(block.rules) <= _MOST_LARGE_ROWS
    label, cell = max(len("dealer"), *(len(rule.hands) for rule in block.rules)) + 1, _CELL_WIDTH + 2 * is_large
    margin = label + cell * len(block.upcards) + 1

    def row(words: str, codes: Sequence[str], *, is_blank: bool = False) -> Text:
        cells = ((("" if is_blank else code).center(cell), code_style(code)) for code in codes)
        return Text.assemble((words.ljust(label), "bold"), *cells)

    lines = [Text("dealer".ljust(label) + "".join(up.center(cell) for up in block.upcards), look.muted)]
    for rule in block.rules:
        if width - margin < _LEAST_RULE_WIDTH:
            lines += [row(rule.hands, rule.codes), Text(rule.words)]
            continue
        first, *rest = textwrap.wrap(rule.words, width - margin)
        blank = row("", rule.codes, is_blank=True)
        lines += [blank] if is_large else []
        lines.append(Text.assemble(row(rule.hands, rule.codes), " ", first))
        lines += [Text.assemble(blank, " ", words) for words in rest or ([""] if is_large else [])]
    return Text("\n").join(lines)


def _on_felt(picture: Picture) -> Text:
    """Pale cards and trays would be lost on a light page."""
    padded = picture.placed(picture.width + 2, picture.height)
    return Text("\n").join(Text.assemble(line, style=f"on {FELT}") for line in padded.lines)


def draw_tag_groups(block: TagGroups, width: int, look: Look, *, is_tall: bool) -> Text:
    label = max(len(group.label) for group in block.groups)
    named = [(Picture.of([each.label.rjust(label)], f"bold {ON_FELT_GOLD}"), each.cards) for each in block.groups]
    for size in (Size.LARGE, Size.MEDIUM) if is_tall else ():
        rows = [beside([name, draw_cards(cards, size, look)], gap=2) for name, cards in named]
        if (widest := max(row.width for row in rows)) + 2 <= width and sum(row.height for row in rows) <= _TALLEST:
            lines = [line for row in rows for line in row.placed(widest, row.height, across=0).lines]
            return Text("\n").join([Text(f"{block.system} tags", "bold"), _on_felt(Picture(lines))])
    groups = [Text.assemble((f"{each.label} ", f"bold {look.accent}"), look.chips(each.cards)) for each in block.groups]
    line = Text("   ").join([Text(block.system, "bold"), *groups])
    return line if line.cell_len <= width else Text("\n").join([Text(f"{block.system} tags", "bold"), *groups])


def draw_example_hands(block: ExampleHands, width: int, look: Look, *, is_tall: bool) -> Text:
    for size in (Size.LARGE, Size.MEDIUM) if is_tall else (Size.MEDIUM,):
        hands = [
            stacked([draw_cards(each.cards, size, look), Picture.of([each.label], ON_FELT)]) for each in block.groups
        ]
        for picture in (beside(hands, gap=3), *([stacked(hands, gap=1)] if is_tall else [])):
            if picture.width + 2 <= width:
                return _on_felt(picture)
    return Text("\n").join(Text.assemble(look.chips(group.cards), f"  {group.label}") for group in block.groups)


def draw_marked_tray(tray: Tray, *, is_tall: bool) -> Text:
    marks = tray.capacity // (tray.marked_every or tray.capacity)
    return _on_felt(draw_tray(tray, 25 if is_tall else 1 + max(marks, 6)))


def draw_bars(block: Bars, width: int, look: Look) -> Text:
    """Gains go to the right of the line, and losses to its left."""
    label, words = (max(len(getattr(bar, part)) for bar in block.bars) for part in ("label", "words"))
    lowest, highest = min(0, *(bar.value for bar in block.bars)), max(0, *(bar.value for bar in block.bars))
    scale = min(width - label - words - 6, _LONGEST_BAR) / ((highest - lowest) or 1)
    left, right = round(-lowest * scale), round(highest * scale)
    lines = [Text(block.title, "bold")]
    for bar in block.bars:
        length = round(abs(bar.value) * scale)
        loss, gain = ("▆" * length, "") if bar.value < 0 else ("", "▆" * length)
        drawn = (loss.rjust(left), look.wrong), ("│", look.muted), (gain.ljust(right), look.right)
        lines.append(Text.assemble(f"{bar.label:>{label}} ", *drawn, f" {bar.words:>{words}}"))
    return Text("\n").join(lines)


def draw_rows(block: Rows, look: Look) -> Text:
    rows = [block.headings, *block.rows] if block.headings else block.rows
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [Text("   ".join(map(str.ljust, row, widths)).rstrip()) for row in rows]
    if block.headings:
        lines[0].style = look.muted
    return Text("\n").join([Text(block.title, "bold"), *lines])


def draw_switches(block: Switches, look: Look) -> Text:
    drawn = []
    for switch in block.switches:
        key = SWITCH_KEYS[switch.name], f"bold reverse {look.accent}"
        state = f" {switch.name} {'on' if switch.is_on else 'off'}", look.muted
        words = (f" {switch.words}", "bold") if switch.words else state
        drawn.append(Text.assemble(key, words, meta={"switch": switch.name}))
    return Text("  ").join(drawn)
