"""The ledger of real visits."""

import sys
from contextlib import redirect_stdout
from datetime import date
from fractions import Fraction
from pathlib import Path
from typing import Any

import click

from trainer.cli.doubts import answers_from, can_ask, choose, choose_option, settled, sheet_options
from trainer.cli.options import WHOLE, Spelt, chosen_settings, game_option, json_option
from trainer.cli.output import console, grid, look, progress_bar, show, show_json, warn
from trainer.display import ledger as shown
from trainer.display.accounts import COLUMN_HEADINGS, column_cells
from trainer.errors import InputError
from trainer.history import exports
from trainer.history.ledger import Visit, checked_visit
from trainer.importing.account import Account
from trainer.importing.doubts import Answers, Option
from trainer.importing.visits.money import parse_own_result
from trainer.importing.visits.reader import LIMITS
from trainer.importing.visits.times import DateOrder, parse_visit_day
from trainer.importing.visits.writing import WAYS_TO_READ
from trainer.ledger import results
from trainer.ledger.imports import ADD, UPDATE, Import, open_sheet, plan_import
from trainer.ledger.results import Expectation, Ledger
from trainer.settings.saving import load_settings
from trainer.storage.reading import read_limited
from trainer.text.hours import parse_hours
from trainer.text.spellings import counted, currency_in_use, format_money, json_number, printing_in

_REPLIES = ("Yes", "Change a column's role", "No")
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
    load_settings()  # For their currency.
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
        show_json(
            {"visits": list(map(exports.visit_row, kept.visits)), **totals, "currency": currency_in_use(), **judged}
        )
    elif kept.visits:
        plot = shown.ledger_plot(kept, look()).draw(min(console().width, 100), _PLOT_HEIGHT, look())
        if (earlier := len(kept.visits) - shown.MOST_LISTED) > 0:
            show(f"{counted(earlier, 'earlier visit')} not listed; --csv prints them all.")
        show(grid(shown.HEADINGS, map(shown.visit_cells, kept.visits[-shown.MOST_LISTED :])), "", plot.text(), "")
        show(shown.describe_totals(kept), kept.judgement())
    else:
        show(f"{shown.EMPTY} Add one with `cutcard ledger add`, or a spreadsheet with `cutcard ledger import`.")


def _expectation(game: str | None) -> Expectation:
    settings = chosen_settings({"game": game})
    with progress_bar("Working out what the game is worth") as progress:
        return Expectation.of(settings, progress)


@ledger.command()
@click.option("--hours", required=True, type=Spelt("hours", parse_hours), help="Played: 2.5 or 2:30.")
@click.option("--result", required=True, type=Spelt("money", parse_own_result), help="Won, or with a minus lost.")
@click.option("--date", "day", default="today", type=Spelt("date", parse_visit_day), help="Left out, today.")
@click.option("--casino", default="", help="Where you played.")
@game_option
@click.option("--note", default="", help="Anything to remember.")
def add(hours: float, result: Fraction, day: date, casino: str, game: str | None, note: str) -> None:
    """Add one visit."""
    visit = checked_visit(Visit(day, hours, result, casino, note), date.today())
    expectation = _expectation(game)
    number, expected = results.record_visit(visit, expectation), round(expectation.win * hours)
    show(
        f"Added visit {number}: {format_money(result, signed=True)} on {day}, against an expected "
        f"{format_money(expected, signed=True)} at {expectation.describe()}"
    )


@ledger.command("import")
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--dry-run", is_flag=True, help="Show what was understood, and store nothing.")
@sheet_options
@click.option("--keep-line", metavar="N|all", multiple=True, help="A line that is questioned is right as it stands.")
@click.option("--changed", type=click.Choice([UPDATE, ADD]), help="For a row that differs from an imported visit.")
@click.option("--dates", type=click.Choice(list(map(str, DateOrder))), help="How to read a date such as 03/04/2026.")
@click.option(
    "--read-as", type=click.Choice(WAYS_TO_READ), metavar="WAY", multiple=True, help="How to read 1.250, 7:30 or 2.30."
)
@click.option("--game-for", metavar="NAME=GAME", multiple=True, help="The saved game that a name in the sheet means.")
@game_option
@json_option
def import_(file: Path, dry_run: bool, game: str | None, as_json: bool, **flags: str | tuple[str, ...] | None) -> None:
    """Import the visits in a CSV or .xlsx file.

    In a terminal it shows what it understood, and asks first. Elsewhere, whatever is unclear is refused, with the flag
    that settles it.
    """
    settings, answers = chosen_settings({"game": game}), answers_from(flags)
    content = read_limited(file, LIMITS.bytes)

    def plan(answers: Answers) -> Import:
        with progress_bar("Working out what the game is worth") as progress:
            planned = plan_import(open_sheet(content, str(file), answers), settings, date.today(), progress)
        if not dry_run:
            planned.ask_about_changes()
        return planned

    while True:
        planned, answers = settled(plan, answers)
        is_asked = can_ask() and not dry_run and not planned.changes_nothing
        if is_asked or not as_json:
            _show_import(planned, with_plan=dry_run or is_asked, to_stderr=as_json)
        if not is_asked or (reply := choose("Import it?", _REPLIES)) == 0:
            break
        if reply == _REPLIES.index("No"):
            warn("Nothing was stored.")
            return
        answers = answers.plus(_choose_role(planned.account))
    done = planned if dry_run else planned.store()
    if as_json:
        show_json(_import_document(done))
    elif not dry_run:
        show(*done.describe(is_stored=True))


def _show_import(planned: Import, *, with_plan: bool, to_stderr: bool) -> None:
    with redirect_stdout(sys.stderr if to_stderr else sys.stdout):
        show(grid(COLUMN_HEADINGS, map(column_cells, planned.account.columns)), "", *shown.draw_import(planned, look()))
        if with_plan:
            show(*planned.describe(is_stored=False))


def _choose_role(account: Account) -> Option:
    column = account.columns[choose("Which column?", [each.name for each in account.columns])]
    return choose_option(f"What does {column.name} hold?", account.options_for(column, ()))


def _import_document(planned: Import) -> dict[str, Any]:
    sheet, columns = planned.of_sheet, {column.name: column.role for column in planned.account.columns}
    with printing_in(planned.currency):
        visits, currency = list(map(exports.visit_row, sheet.visits)), currency_in_use()
    counts = dict(zip(("new", "changed", "already_here", "deleted"), planned.matched.counts, strict=True))
    totals = {"hours": sheet.hours, "actual": json_number(sheet.actual), "currency": currency}
    return {"visits": visits, **totals, "columns": columns, **counts}


@ledger.command()
def undo() -> None:
    """Take back the last import, addition or deletion."""
    show(f"Took back {results.describe_undo(results.undo())}.")


@ledger.command()
@click.argument("visit_id", metavar="ID", type=WHOLE)
def delete(visit_id: int) -> None:
    """Delete one visit."""
    visit = results.remove_visit(visit_id)
    hours, result = results.describe_hours(visit.hours), format_money(visit.result, signed=True)
    show(f"Deleted visit {visit_id}: {visit.day}, {hours}, {result}. `cutcard ledger undo` takes that back.")
