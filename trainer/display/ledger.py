"""The ledger: its totals, its visits, and actual against expected."""

import math
from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from trainer.display.accounts import describe_lines_passed_over
from trainer.display.look import Look
from trainer.display.plots import Plot, Point, money_plot
from trainer.display.tables import grid
from trainer.history.ledger import Visit
from trainer.ledger.imports import Import
from trainer.ledger.results import ORDINARY, Ledger, describe_hours, describe_visit
from trainer.text.spellings import counted, format_money, format_number, printing_in

HEADINGS = (">Id", "Date", "Casino", ">Hours", ">Result", ">Expected", "Note")
EMPTY = "No visits yet."
MOST_LISTED = 500  # The latest. `ledger --csv` has them all.
_FIRST_ROWS = 5
_STEPS = 40  # Along the band, whose edges curve.


def describe_totals(ledger: Ledger) -> str:
    actual, expected = (format_money(round(each), signed=True) for each in (ledger.actual, ledger.expected))
    visits, hours, sd = counted(len(ledger.visits), "visit"), format_number(round(ledger.hours, 1)), round(ledger.sd)
    length = "1 hour" if hours == "1" else f"{hours} hours"
    return f"{visits}, {length}: {actual}, against an expected {expected} ± {format_money(sd)}."


def draw_import(planned: Import, look: Look) -> Iterator[RenderableType]:
    """What was understood of a sheet, but for its columns."""
    matched, sheet = planned.matched, planned.of_sheet
    fates = {each.row.line: "already here" for each in matched.known} | {
        each.row.line: "deleted" for each in matched.deleted
    }
    fates |= {new.row.line: f"changes {old.id}" for old, new in matched.changed}
    first = sorted(planned.rows, key=lambda each: each.row.line in fates)[:_FIRST_ROWS]
    with printing_in(planned.currency):
        cells = [
            [Text(str(row.line)), *visit_cells(visit)[1:5], Text(fates.get(row.line, "new"))] for row, visit in first
        ]
        actual = format_money(sheet.actual, signed=True)
        total = f"{counted(len(sheet.visits), 'visit')}, {describe_hours(sheet.hours)}: {actual}"
        changes = [
            f"Visit {old.id} was {describe_visit(old)}, and line {new.row.line} has {describe_visit(new.visit)}."
            for old, new in matched.changed[:_FIRST_ROWS]
        ]
    yield grid((">Line", *HEADINGS[1:5], ""), cells)
    yield Text(f"In all {total}.", f"bold {look.accent}")
    yield from map(Text, (*describe_lines_passed_over(planned.account), *changes))


def visit_cells(visit: Visit) -> list[Text]:
    result, expected = format_money(visit.result, signed=True), format_money(round(visit.expected), signed=True)
    hours = format_number(round(visit.hours, 2))
    return list(map(Text, (str(visit.id), str(visit.day), visit.casino[:20], hours, result, expected, visit.note[:60])))


def ledger_plot(ledger: Ledger, look: Look) -> Plot:
    actual, band, total = [Point(0, 0)], [Point(0, 0, 0, 0)], ledger.hours
    hours = expected = variance = 0.0
    for visit in ledger.visits:
        steps = math.ceil(_STEPS * visit.hours / total)
        for _ in range(steps):
            hours, expected = hours + visit.hours / steps, expected + visit.expected / steps
            variance += visit.sd**2 / steps
            reach = ORDINARY * math.sqrt(variance)
            band.append(Point(hours / total, expected, expected - reach, expected + reach))
        actual.append(Point(hours / total, actual[-1].value + float(visit.result)))
    title = Text.assemble(
        ("Your results", f"bold {look.right}"), ", ", ("expectation", look.accent), " and, shaded, ordinary luck"
    )
    return money_plot(title, actual, band, total)
