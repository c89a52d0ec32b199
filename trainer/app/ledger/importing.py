"""Importing a sheet of visits into the ledger."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from trainer.app.calls import Access, page_call
from trainer.app.handles import held
from trainer.app.ledger.viewing import VISIT_HEADINGS, visit_cells
from trainer.app.output import Part, Table, Tone, Words
from trainer.app.sheets.accounts import columns_of, describe_lines_passed_over, read_sheet
from trainer.app.sheets.questions import SheetAnswers, SheetColumn, Stopped, Upload
from trainer.app.user import Choices, settings_for
from trainer.history.exports import visit_row
from trainer.importing.account import Account
from trainer.importing.visits.reader import LIMITS
from trainer.importing.visits.times import DateOrder
from trainer.importing.visits.writing import DATES, READ_AS, WAYS_TO_READ
from trainer.ledger.imports import ADD, CHANGED, UPDATE, Import, plan_import
from trainer.ledger.results import describe_costs, describe_hours, describe_visit
from trainer.progress import Progress
from trainer.storage.reading import read_limited
from trainer.text.spellings import counted, currency_in_use, format_money, json_number, printing_in

# The answers that some of the flags take.
FLAG_VALUES = {CHANGED: (UPDATE, ADD), DATES: tuple(map(str, DateOrder)), READ_AS: WAYS_TO_READ}

_FIRST_ROWS = 5


@held
@dataclass(frozen=True)
class VisitImport:
    """`outcome` says what storing it would do or, once it is stored, has done. The counts come first."""

    columns: list[SheetColumn]
    understood: list[Part]
    outcome: list[str]
    changes_nothing: bool
    _import: Import


def open_visits(path: Path) -> Upload:
    return Upload(str(path), read_limited(path, LIMITS.bytes))


@page_call()
def preview_visits(
    upload: Upload, choices: Choices, answers: SheetAnswers, progress: Progress | None = None, *, dry_run: bool = False
) -> VisitImport | Stopped:
    """`choices` give the game of each row that names none. A dry run is not asked whether rows correct visits."""
    settings = settings_for(choices)

    def read(account: Account) -> VisitImport:
        planned = plan_import(account, settings, date.today(), progress)
        if not dry_run:
            planned.ask_about_changes()
        return _described(planned, is_stored=False)

    return read_sheet(upload, answers, read, LIMITS, first_roles=())


@page_call(Access.CHANGES)
def store_visits(preview: VisitImport) -> VisitImport:
    return _described(preview._import.store(), is_stored=True)


def import_document(visits: VisitImport) -> dict[str, Any]:
    planned, sheet = visits._import, visits._import.of_sheet
    with printing_in(planned.currency):
        rows, currency = list(map(visit_row, sheet.visits)), currency_in_use()
    counts = dict(zip(("new", "changed", "already_here", "deleted"), planned.matched.counts, strict=True))
    totals = {"hours": sheet.hours, "actual": json_number(sheet.actual), "currency": currency}
    return {"visits": rows, **totals, "columns": {each.name: each.role for each in visits.columns}, **counts}


def _described(planned: Import, *, is_stored: bool) -> VisitImport:
    with printing_in(planned.currency):
        understood = list(_understood(planned))
    outcome, changes_nothing = list(_outcome(planned, is_stored)), not (planned.matched.new or planned.matched.changed)
    return VisitImport(columns_of(planned.account, ()), understood, outcome, changes_nothing, planned)


def _understood(planned: Import) -> Iterator[Part]:
    matched, sheet = planned.matched, planned.of_sheet
    fates = {each.row.line: "already here" for each in matched.known}
    fates |= {each.row.line: "deleted" for each in matched.deleted}
    fates |= {new.row.line: f"changes {old.id}" for old, new in matched.changed}
    first = sorted(planned.rows, key=lambda each: each.row.line in fates)[:_FIRST_ROWS]
    rows = [[str(row.line), *visit_cells(visit)[1:5], fates.get(row.line, "new")] for row, visit in first]
    yield Table((">Line", *VISIT_HEADINGS[1:5], ""), rows)
    actual = format_money(sheet.actual, signed=True)
    yield Words(f"In all {counted(len(sheet.visits), 'visit')}, {describe_hours(sheet.hours)}: {actual}.", Tone.CHIEF)
    if costs := describe_costs(sheet.expenses, sheet.tips):
        yield f"The sheet also has {costs}."
    yield from describe_lines_passed_over(planned.account)
    for old, new in matched.changed[:_FIRST_ROWS]:
        yield f"Visit {old.id} was {describe_visit(old)}, and line {new.row.line} has {describe_visit(new.visit)}."


def _outcome(planned: Import, is_stored: bool) -> Iterator[str]:
    new, changed, known, deleted = planned.matched.counts
    if is_stored:
        yield f"Added {counted(new, 'visit')}{f' and updated {changed:,}' if changed else ''}; {known:,} already here."
    else:
        yield f"{new:,} new, {changed:,} changed, {known:,} already here."
    if deleted:
        line = planned.matched.deleted[0].row.line
        yield f"Left out {counted(deleted, 'visit')} that you deleted. `--keep-line {line}` adds line {line} again."
    if planned.currency:
        yield f"Your currency {'is now' if is_stored else 'will be'} {planned.currency}, as in the sheet."
    if new:
        for name, expectation in planned.expectations.items():
            yield f"The expectation{f' at {name}' if name else ''} is for {expectation.describe()}"
