"""A plan to a trip, day by day."""

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.app.course.plan import Schedule
from trainer.display.look import Look


def draw_schedule(schedule: Schedule, look: Look) -> RenderableType:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, style=look.muted)
    for stretch in schedule.stretches:
        grid.add_row(stretch.when, Text(stretch.words))
    skipped = Text.assemble(("\nSkip for now: ", "bold"), f"{schedule.skipped}.")
    advice = Text.assemble(look.verdict(schedule.fits), f" {schedule.advice}\n")
    return Group(advice, grid, *([skipped] if schedule.skipped else []))
