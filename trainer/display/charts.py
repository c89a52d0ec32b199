"""Strategy charts in the terminal. The letters say everything, so they read without colour."""

from collections.abc import Callable, Sequence

from rich.style import Style
from rich.text import Text

from trainer.app import chart_layout
from trainer.blackjack.strategy.chart import (
    CODES,
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UPCARDS,
    Cell,
    Chart,
    describe_rank,
    describe_row,
)
from trainer.display.look import BLACK, PLAY_COLOURS, Look
from trainer.display.pictures import Picture

SECTIONS = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Pairs": PAIR_ROWS}
CELL_WIDTH = 4
_LABEL_WIDTH = 8


def code_style(code: str) -> str:
    return f"{BLACK} on {PLAY_COLOURS[code[0]]}"


def draw_code(code: str, *, marked: bool = False, flagged: bool = False) -> Text:
    """`marked` is the cell being pointed at, and `flagged` one that differs from something."""
    flag = "*" if flagged else ""
    if marked:
        return Text.assemble((f"[{code}]".ljust(CELL_WIDTH), f"bold reverse {code_style(code)}"))
    return Text.assemble(
        (f" {code}{flag}".ljust(CELL_WIDTH), f"{code_style(code)} bold underline" if flagged else code_style(code))
    )


def _heading(title: str, look: Look) -> Text:
    upcards = "".join(f" {describe_rank(up)}".ljust(CELL_WIDTH) for up in UPCARDS)
    return Text.assemble((title.ljust(_LABEL_WIDTH), "bold"), (upcards, look.muted))


def draw_row(cell: Cell, codes: Sequence[str], look: Look) -> Text:
    """One row, with the cell marked and its entry spelt out."""
    cells = (draw_code(code, marked=up == cell.up) for up, code in zip(UPCARDS, codes, strict=True))
    meaning = f"  {CODES[codes[UPCARDS.index(cell.up)]]}"
    return Text.assemble(
        _heading("", look), "\n", describe_row(cell.row).ljust(_LABEL_WIDTH), *cells, (meaning, look.muted)
    )


def draw_section(title: str, draw_cell: Callable[[Cell], Text], look: Look) -> Picture:
    """One part of a chart. Each cell carries its name as metadata, for the mouse."""
    lines = [_heading(title, look)]
    for row in SECTIONS[title]:
        line = Text(describe_row(row).ljust(_LABEL_WIDTH))
        for up in UPCARDS:
            drawn = draw_cell(Cell(row, up))
            drawn.stylize(Style(meta={"row": row, "up": up}))
            line.append(drawn)
        lines.append(line)
    return Picture(lines)


def draw_legend(charts: Sequence[Chart]) -> list[Text]:
    used = {code for chart in charts for code in chart.codes.values()}
    return [draw_code(code) + Text(f" {words}") for code, words in CODES.items() if code in used]


def draw_sections(draw_cell: Callable[[str], Text], look: Look) -> list[Picture]:
    """The hard totals, the soft totals and the pairs. Each cell carries its name as metadata, for the mouse."""

    def draw_line(line: chart_layout.ChartLine) -> Text:
        drawn = Text(line.hands.ljust(_LABEL_WIDTH))
        for cell in line.cells:
            text = draw_cell(cell)
            text.stylize(Style(meta={"cell": cell}))
            drawn.append(text)
        return drawn

    return [Picture([_heading(title, look), *map(draw_line, rows)]) for title, rows in chart_layout.SECTIONS]
