"""The ledger of real visits, set against expectation."""

import math
from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple, TextIO

from trainer.app.forms import read_field
from trainer.app.plots import Ink, Plot, Point, money_plot
from trainer.app.user import Choices, current_settings, settings_for
from trainer.history import exports
from trainer.history import ledger as stored
from trainer.history.database import open_history
from trainer.importing.visits.money import parse_own_result
from trainer.importing.visits.times import parse_visit_day
from trainer.importing.visits.visit import Visit, checked_visit
from trainer.ledger.results import ORDINARY, Expectation, Ledger, describe_hours, describe_visit
from trainer.progress import Progress
from trainer.settings.saving import change_settings
from trainer.text.hours import parse_hours
from trainer.text.spellings import counted, currency_in_use, format_money, format_number, json_number

VISIT_HEADINGS = (">Id", "Date", "Casino", ">Hours", ">Result", ">Expected", "Note")
NO_VISITS = "No visits yet."
VALUING = "Working out what the game is worth"

_MOST_LISTED = 500  # The latest. The CSV has them all.
_STEPS = 40  # Along the band, whose edges curve.


class ListedVisit(NamedTuple):
    id: int
    casino: str
    cells: list[str]  # Under VISIT_HEADINGS.
    ask_to_delete: str


class LedgerView(NamedTuple):
    """`visits` come oldest first. `earlier` tells of any that are too old to be listed."""

    visits: list[ListedVisit]
    earlier: str
    plot: Plot
    totals: str
    judgement: str


class TypedVisit(NamedTuple):
    hours: str
    result: str
    casino: str = ""
    date: str = ""
    note: str = ""


class LedgerNews(NamedTuple):
    """`brief` is for a screen that lists the visits anyway."""

    brief: str
    full: str


def _read() -> Ledger:
    current_settings()  # For their currency.
    return Ledger.read()


def view_ledger() -> LedgerView | None:
    """None while there are no visits."""
    if not (ledger := _read()).visits:
        return None
    listed = [
        ListedVisit(each.id, each.casino, visit_cells(each), f"Delete the visit of {each.day}, {_result(each)}?")
        for each in ledger.visits[-_MOST_LISTED:]
    ]
    unlisted = len(ledger.visits) - len(listed)
    earlier = f"{counted(unlisted, 'earlier visit')} not listed; --csv prints them all." if unlisted else ""
    return LedgerView(listed, earlier, _plot(ledger), _totals(ledger), ledger.judgement())


def ledger_document() -> dict[str, Any]:
    ledger = _read()
    totals = {"hours": ledger.hours, "actual": json_number(ledger.actual), "expected": ledger.expected, "sd": ledger.sd}
    judged = {"is_ordinary": abs(ledger.gap) <= ORDINARY, "hours_to_tell": ledger.hours_to_tell}
    return {"visits": list(map(exports.visit_row, ledger.visits)), **totals, "currency": currency_in_use(), **judged}


def write_ledger_csv(stream: TextIO) -> None:
    exports.write_csv(stream, exports.VISIT_FIELDS, map(exports.visit_row, _read().visits))


def add_visit(typed: TypedVisit, choices: Choices, progress: Progress | None = None) -> LedgerNews:
    visit, expectation = check_visit(typed), Expectation.of(settings_for(choices), progress)
    if progress:
        progress(1.0)  # The last chance to stop.
    with open_history() as database:
        number = stored.add_visit(database, visit := expectation.given_to(visit))
    return LedgerNews(
        f"Added visit {number}. {expectation.notes}".rstrip(),
        f"Added visit {number}: {_result(visit)} on {visit.day}, against an expected "
        f"{_rounded(visit.expected)} at {expectation.describe()}",
    )


def check_visit(typed: TypedVisit) -> Visit:
    current_settings()  # For their currency.
    day = read_field("date", typed.date or "today", parse_visit_day)
    hours, result = read_field("hours", typed.hours, parse_hours), read_field("result", typed.result, parse_own_result)
    return checked_visit(Visit(day, hours, result, typed.casino, typed.note), date.today())


def delete_visit(visit_id: int) -> LedgerNews:
    current_settings()  # For their currency.
    with open_history() as database:
        visit = stored.delete_visit(database, visit_id)
    deleted = f"Deleted visit {visit_id}"
    return LedgerNews(f"{deleted}.", f"{deleted}: {visit.day}, {describe_hours(visit.hours)}, {_result(visit)}.")


def ask_to_undo() -> str:
    with open_history() as database:
        return f"Take back {_describe_undo(stored.last_change(database))}?"


def undo_change() -> str:
    current_settings()  # For their currency.
    with open_history() as database:
        undone = stored.undo_change(database)
    if undone.set_currency:
        change_settings(currency=None)
    return f"Took back {_describe_undo(undone)}."


def _describe_undo(undone: stored.Undone) -> str:
    def listed(visits: Sequence[Visit]) -> str:
        return describe_visit(visits[0]) if len(visits) == 1 else counted(len(visits), "visit")

    moved = {"removing": undone.taken_out, "restoring": undone.put_back}
    effects = [f"{verb} {listed(visits)}" for verb, visits in moved.items() if visits]
    return f"the last {undone.kind}" + f", {' and '.join(effects)}" * bool(effects)


def _result(visit: Visit) -> str:
    return format_money(visit.result, signed=True)


def _rounded(amount: float) -> str:
    return format_money(round(amount), signed=True)


def visit_cells(visit: Visit) -> list[str]:
    figures = format_number(round(visit.hours, 2)), _result(visit), _rounded(visit.expected)
    return [str(visit.id), str(visit.day), visit.casino[:20], *figures, visit.note[:60]]


def _totals(ledger: Ledger) -> str:
    hours = format_number(round(ledger.hours, 1))
    return (
        f"{counted(len(ledger.visits), 'visit')}, {hours} hour{'s' * (hours != '1')}: {_rounded(float(ledger.actual))}"
        f", against an expected {_rounded(ledger.expected)} ± {format_money(round(ledger.sd))}."
    )


def _plot(ledger: Ledger) -> Plot:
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
    key = [("Your results", Ink.LINE), (", ", Ink.PLAIN), ("expectation", Ink.DASHES)]
    return money_plot([*key, (" and, shaded, ordinary luck", Ink.PLAIN)], actual, band, total)
