"""A plan to a trip, day by day, and the ways that a bankroll allows."""

from typing import TYPE_CHECKING

from rich.console import Group, RenderableType
from rich.table import Table as Grid
from rich.text import Text

from trainer.app.course.plan import Schedule
from trainer.display.look import Look

if TYPE_CHECKING:
    from trainer.app.course.ways import WayLine


def draw_schedule(schedule: Schedule, look: Look) -> RenderableType:
    grid = Grid.grid(padding=(0, 2))
    grid.add_column(no_wrap=True, style=look.muted)
    for stretch in schedule.stretches:
        grid.add_row(stretch.when, Text(stretch.words))
    skipped = Text.assemble(("\nSkip for now: ", "bold"), f"{schedule.skipped}.")
    advice = Text.assemble(look.verdict(schedule.fits), f" {schedule.advice}\n")
    if schedule.on_saving:
        advice.append(f"{schedule.on_saving}\n", f"bold {look.accent}")
    return Group(advice, grid, *([skipped] if schedule.skipped else []))


def draw_way(number: int, way: "WayLine", look: Look) -> Text:
    sign = look.verdict(way.can_be_adopted)
    lines = (f"\n    {words}" for words in (way.bets, way.figures) if words)
    return Text.assemble((f"{number} ", f"bold {look.accent}"), sign, " ", (way.title, "bold"), *lines)
