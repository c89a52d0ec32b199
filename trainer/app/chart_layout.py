"""How every strategy chart is laid out. A cell goes by its name, such as `H16 v T`."""

from typing import NamedTuple

from trainer.blackjack.strategy.chart import HARD_ROWS, PAIR_ROWS, SOFT_ROWS, UPCARDS, Cell, describe_rank, describe_row


class ChartLine(NamedTuple):
    hands: str
    cells: tuple[str, ...]


class ChartSection(NamedTuple):
    title: str
    rows: tuple[ChartLine, ...]


def _line(row: str) -> ChartLine:
    return ChartLine(describe_row(row), tuple(str(Cell(row, up)) for up in UPCARDS))


SECTION_ROWS = {"Hard": HARD_ROWS, "Soft": SOFT_ROWS, "Pairs": PAIR_ROWS}
SECTIONS = tuple(ChartSection(title, tuple(map(_line, rows))) for title, rows in SECTION_ROWS.items())
LINES = tuple(line for section in SECTIONS for line in section.rows)
UPCARD_NAMES = tuple(map(describe_rank, UPCARDS))


def place_of(cell: str) -> tuple[int, int]:
    """Its place among the `LINES`, and its column."""
    return next((row, line.cells.index(cell)) for row, line in enumerate(LINES) if cell in line.cells)
