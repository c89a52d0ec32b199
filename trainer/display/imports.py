"""What was understood of the user's own chart, index list or ramp, for screens and commands alike."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from trainer.app.lookups.chart import SECTIONS
from trainer.app.output import Part
from trainer.app.sheets.previews import OwnChart
from trainer.display.charts import draw_code, draw_sections
from trainer.display.look import Look
from trainer.display.output import draw_part
from trainer.display.pictures import Picture


def draw_preview(parts: Sequence[Part], chart: OwnChart | None, look: Look) -> list[RenderableType]:
    return [*(draw_part(part, look) for part in parts), *(_draw_chart(chart, look) if chart else ())]


def _draw_chart(chart: OwnChart, look: Look) -> Iterator[Text]:
    """Only the rows that it gives."""

    def draw_cell(cell: str) -> Text:
        code = chart.codes.get(cell)
        return draw_code(code, flagged=cell in chart.differing) if code else Text(" ·  ", look.muted)

    for section, picture in zip(SECTIONS, draw_sections(draw_cell, look), strict=True):
        heading, *lines = picture.lines
        if kept := [line for line, row in zip(lines, section.rows, strict=True) if chart.codes.keys() & row.cells]:
            yield Picture([heading, *kept]).text()
