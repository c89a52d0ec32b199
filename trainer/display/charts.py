"""Strategy charts in the terminal. The letters say everything, so they read without colour."""

from collections.abc import Callable, Mapping

from rich.style import Style
from rich.text import Text

from trainer.app.lookups.chart import SECTIONS, UPCARD_NAMES, ChartLine
from trainer.app.play.cues import ChartRow
from trainer.display.look import BLACK, PLAY_COLOURS, Look
from trainer.display.pictures import Picture

CELL_WIDTH = 4
_LABEL_WIDTH = 8


def code_style(code: str) -> str:
    return f"{BLACK} on {PLAY_COLOURS[code[0]]}"


def draw_code(code: str, *, marked: bool = False, flagged: bool = False) -> Text:
    """`marked` is the cell being pointed at, and `flagged` one that differs from something."""
    style = code_style(code)
    if marked:
        return Text.assemble((f"[{code}]".ljust(CELL_WIDTH), f"bold reverse {style}"))
    if flagged:
        return Text.assemble((f" {code}*".ljust(CELL_WIDTH), f"{style} bold underline"))
    return Text.assemble((f" {code}".ljust(CELL_WIDTH), style))


def _heading(title: str, look: Look) -> Text:
    upcards = "".join(f" {up}".ljust(CELL_WIDTH) for up in UPCARD_NAMES)
    return Text.assemble((title.ljust(_LABEL_WIDTH), "bold"), (upcards, look.muted))


def draw_chart_row(row: ChartRow, look: Look) -> Text:
    """With its cell marked, and that entry spelt out."""
    cells = (draw_code(code, marked=place == row.column) for place, code in enumerate(row.codes))
    meaning = f"  {row.meaning}", look.muted
    return Text.assemble(_heading("", look), "\n", row.hands.ljust(_LABEL_WIDTH), *cells, meaning)


def draw_sections(draw_cell: Callable[[str], Text], look: Look) -> list[Picture]:
    """The hard totals, the soft totals and the pairs. Each cell carries its name as metadata, for the mouse."""

    def draw_line(line: ChartLine) -> Text:
        drawn = Text(line.hands.ljust(_LABEL_WIDTH))
        for cell in line.cells:
            text = draw_cell(cell)
            text.stylize(Style(meta={"cell": cell}))
            drawn.append(text)
        return drawn

    return [Picture([_heading(title, look), *map(draw_line, rows)]) for title, rows in SECTIONS]


def draw_legend(legend: Mapping[str, str]) -> list[Text]:
    return [draw_code(code) + Text(f" {words}") for code, words in legend.items()]
