"""The ledger of real visits."""

import sys
from datetime import date
from fractions import Fraction
from pathlib import Path

import click

from trainer.cli.options import WHOLE, Spelt, chosen_settings, game_option, json_option
from trainer.cli.output import console, grid, look, progress_bar, show, show_json
from trainer.coach.ledger import results
from trainer.coach.ledger.results import Expectation, Ledger
from trainer.coach.ledger.sheets import read_visits
from trainer.coach.ledger.spellings import DateOrder, UnclearDatesError, parse_hours, parse_result, parse_visit_day
from trainer.display import ledger as shown
from trainer.errors import InputError
from trainer.files.spellings import format_money, json_number
from trainer.history import exports
from trainer.history.ledger import Visit
from trainer.importing.sheets import Sheet

_PLOT_HEIGHT = 14


@click.group(invoke_without_command=True)
@click.option("--csv", "as_csv", is_flag=True, help="Print the visits as CSV, which `ledger import` reads back.")
@json_option
@click.pass_context
def ledger(context: click.Context, as_csv: bool, as_json: bool) -> None:
    """Keep your real visits, and set them against expectation.

    \b
    Examples:
      cutcard ledger add --hours 3 --result -240
      cutcard ledger import visits.csv
      cutcard ledger
    """
    if context.invoked_subcommand:
        return
    if as_csv and as_json:
        raise InputError("choose --csv or --json, not both")
    kept = Ledger.read()
    if as_csv:
        exports.write_csv(sys.stdout, exports.VISIT_FIELDS, map(exports.visit_row, kept.visits))
    elif as_json:
        totals = {"hours": kept.hours, "actual": json_number(kept.actual), "expected": kept.expected, "sd": kept.sd}
        judged = {"is_ordinary": abs(kept.gap) <= results.ORDINARY, "hours_to_tell": kept.hours_to_tell}
        show_json({"visits": list(map(exports.visit_row, kept.visits)), **totals, **judged})
    elif kept.visits:
        plot = shown.ledger_plot(kept, look()).draw(min(console().width, 100), _PLOT_HEIGHT, look())
        show(grid(shown.HEADINGS, map(shown.visit_cells, kept.visits)), "", plot.text(), "")
        show(shown.describe_totals(kept), kept.judgement())
    else:
        show(f"{shown.EMPTY} Add one with `cutcard ledger add`, or a spreadsheet with `cutcard ledger import`.")


def _expectation(game: str | None) -> Expectation:
    settings = chosen_settings({"game": game})
    with progress_bar("Working out what the game is worth") as progress:
        return Expectation.of(settings, progress)


@ledger.command()
@click.option("--hours", required=True, type=Spelt("hours", parse_hours), help="Played: 2.5 or 2:30.")
@click.option("--result", required=True, type=Spelt("money", parse_result), help="Won, or with a minus lost.")
@click.option("--date", "day", default="today", type=Spelt("date", parse_visit_day), help="Left out, today.")
@click.option("--casino", default="", help="Where you played.")
@game_option
@click.option("--note", default="", help="Anything to remember.")
def add(hours: float, result: Fraction, day: date, casino: str, game: str | None, note: str) -> None:
    """Add one visit."""
    visit = results.checked_visit(Visit(day, hours, result, casino, note), date.today())
    expectation = _expectation(game)
    number, expected = results.record_visit(visit, expectation), round(expectation.win * hours)
    show(
        f"Added visit {number}: {format_money(result, signed=True)} on {day}, against an expected "
        f"{format_money(expected, signed=True)} at {expectation.describe()}"
    )


@ledger.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dates", type=click.Choice(list(map(str, DateOrder))), help="How to read a date such as 03/04/2026.")
@game_option
def import_(file: Path, dates: str | None, game: str | None) -> None:
    """Add the visits in a CSV file that are not here yet."""
    try:
        found = read_visits(Sheet.read(file), DateOrder(dates) if dates else None, date.today())
    except UnclearDatesError as unclear:
        if not (sys.stdin and sys.stdin.isatty()):
            raise
        is_day_first = click.confirm(unclear.question, default=None)
        order = DateOrder.DAY_FIRST if is_day_first else DateOrder.MONTH_FIRST
        found = read_visits(Sheet.read(file), order, date.today())
    expectation = _expectation(game)
    show(found.describe_import(results.record_missing(found.visits, expectation), expectation.describe()))


@ledger.command()
@click.argument("visit_id", metavar="ID", type=WHOLE)
def delete(visit_id: int) -> None:
    """Delete one visit."""
    visit = results.remove_visit(visit_id)
    hours, result = f"{visit.hours:g} hours", format_money(visit.result, signed=True)
    show(f"Deleted visit {visit_id}: {visit.day}, {hours}, {result}.")
