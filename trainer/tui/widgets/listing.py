"""A table with a cursor on one row."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.widgets import DataTable


class Listing(DataTable[Text]):
    """Rows of plain text. A heading that starts with > has its column set to the right."""

    def __init__(self, headings: Sequence[str] = ()) -> None:
        super().__init__(cursor_type="row", cursor_foreground_priority="renderable")
        self.headings = headings

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """With no rows, Textual's keys would still tell of a row that was highlighted or chosen."""
        return bool(self.row_count)

    def _aligned(self, cells: Iterable[Text]) -> list[Text]:
        aligned = list(cells)
        for heading, cell in zip(self.headings, aligned, strict=True):
            cell.justify = "right" if heading.startswith(">") else "left"
        return aligned

    def fill(self, rows: Iterable[Iterable[Text]]) -> None:
        """Replace the rows, keeping the cursor's place."""
        row = self.cursor_row
        self.clear(columns=True).add_columns(*self._aligned(Text(each.lstrip(">")) for each in self.headings))
        self.extend(rows)
        self.move_cursor(row=row)

    def extend(self, rows: Iterable[Iterable[Text]]) -> None:
        for row in map(self._aligned, rows):
            # Textual measures columns only once idle, and goes on showing cells that it cut short before then.
            for column, cell in zip(self.columns.values(), row, strict=True):
                column.content_width = max(column.content_width, cell.cell_len)
            self.add_row(*row)
