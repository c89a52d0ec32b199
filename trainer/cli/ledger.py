"""The ledger of real visits."""

import sys
from functools import partial
from pathlib import Path

import click

from trainer.app.ledger import changing, viewing
from trainer.app.ledger.importing import FLAG_VALUES, import_document, open_visits, preview_visits, store_visits
from trainer.app.output import Table
from trainer.app.settings.forms import FieldError
from trainer.app.sheets.questions import COLUMN_HEADINGS
from trainer.cli.options import (
    PATH,
    WHOLE,
    answer_flag,
    check_one_format,
    chosen,
    game_options,
    given_answers,
    json_option,
)
from trainer.cli.output import console, look, progress_bar, show, show_json, show_parts, warn
from trainer.cli.sheets import can_ask, choose, choose_role, settled
from trainer.display.plots import draw_plot

_REPLIES = ("Yes", "Change a column's role", "No")
_VALUES = {flag: click.Choice(values) for flag, values in FLAG_VALUES.items()}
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
    check_one_format(as_csv, as_json)
    if as_csv:
        viewing.write_ledger_csv(sys.stdout)
    elif as_json:
        show_json(viewing.ledger_document())
    elif view := viewing.view_ledger():
        show_parts(
            *filter(None, [view.earlier]), Table(viewing.VISIT_HEADINGS, [each.cells for each in view.visits]), ""
        )
        plot = draw_plot(view.plot, min(console().width, 100), _PLOT_HEIGHT, look())
        show(plot.text(), "")
        show_parts(*view.breakdown, "", *view.findings)
    else:
        show(f"{viewing.NO_VISITS} Add one with `cutcard ledger add`, or a spreadsheet with `cutcard ledger import`.")


@ledger.command()
@click.option("--hours", required=True, metavar="HOURS", help="Played: 2.5 or 2:30.")
@click.option("--result", required=True, metavar="MONEY", help="Won, or with a minus lost.")
@click.option("--date", default="today", metavar="DATE", help="Left out, today.")
@click.option("--casino", default="", help="Where you played.")
@click.option("--expenses", default="", metavar="MONEY", help="Travel, rooms and food.")
@click.option("--tips", default="", metavar="MONEY", help="Given to dealers and staff. Leave them out of the result.")
@game_options()
@click.option("--note", default="", help="Anything to remember.")
def add(game: str | None, **typed: str) -> None:
    """Add one visit."""
    try:
        with progress_bar(changing.VALUING) as progress:
            news = changing.add_visit(changing.TypedVisit(**typed), chosen({"game": game}), progress)
    except FieldError as error:
        raise click.BadParameter(str(error), param_hint=f"'--{error.key}'") from None
    show(news.full)


@ledger.command("import")
@click.argument("file", type=PATH)
@click.option("--dry-run", is_flag=True, help="Show what was understood, and store nothing.")
@answer_flag("column", "HEADING=ROLE", "What a column of the sheet holds.")
@answer_flag("skip-line", "N", "Leave a line of the sheet out.")
@answer_flag("worksheet", "NAME|all", "Which worksheet of a workbook to read.")
@answer_flag("keep-line", "N|all", "A line that is questioned is right as it stands.")
@answer_flag("changed", None, "For a row that differs from an imported visit.", type=_VALUES["changed"])
@answer_flag("dates", None, "How to read a date such as 03/04/2026.", type=_VALUES["dates"])
@answer_flag("read-as", "WAY", "How to read 1.250, 7:30 or 2.30.", type=_VALUES["read-as"])
@answer_flag("game-for", "NAME=GAME", "The saved game that a name in the sheet means.")
@game_options()
@json_option
def import_(file: Path, dry_run: bool, game: str | None, as_json: bool) -> None:
    """Import the visits in a CSV or .xlsx file.

    In a terminal it shows what it understood, and asks first. Elsewhere, whatever is unclear is refused, with the flag
    that settles it.
    """
    read, answers = partial(preview_visits, open_visits(file), chosen({"game": game}), dry_run=dry_run), given_answers()
    while True:
        preview = settled(read, answers, changing.VALUING)
        is_asked = can_ask() and not dry_run and not preview.changes_nothing
        if is_asked or not as_json:
            columns = Table(COLUMN_HEADINGS, [each.cells for each in preview.columns])
            outcome = preview.outcome if dry_run or is_asked else ()
            show_parts(columns, "", *preview.understood, *outcome, stderr=as_json)
        if not is_asked or (reply := choose("Import it?", _REPLIES)) == 0:
            break
        if reply == _REPLIES.index("No"):
            warn("Nothing was stored.")
            return
        answers.append(choose_role(preview.columns))
    done = preview if dry_run else store_visits(preview)
    if as_json:
        show_json(import_document(done))
    elif not dry_run:
        show(*done.outcome)


@ledger.command()
def undo() -> None:
    """Take back the last import, addition or deletion."""
    show(changing.undo_change())


@ledger.command()
@click.argument("visit_id", metavar="ID", type=WHOLE)
def delete(visit_id: int) -> None:
    """Delete one visit."""
    show(f"{changing.delete_visit(visit_id).full} `cutcard ledger undo` takes that back.")
