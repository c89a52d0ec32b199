"""Looking at the ledger: the visits, and their results against expectation."""

import math
from typing import Any, NamedTuple, TextIO

from trainer.app.calls import page_call
from trainer.app.output import Part, Tone, Words
from trainer.app.plots import Ink, Plot, Point, money_plot
from trainer.app.user import current_settings
from trainer.history import exports
from trainer.importing.visits.visit import Visit
from trainer.ledger.results import ORDINARY, Ledger
from trainer.text.spellings import counted, currency_in_use, format_money, format_number, json_number

VISIT_HEADINGS = (">Id", "Date", "Casino", ">Hours", ">Result", ">Expected", "Note")
NO_VISITS = "No visits yet."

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
    findings: list[Part]  # Every front end draws them under the plot, so a new table or line needs no change there.


def _read() -> Ledger:
    current_settings()  # For their currency.
    return Ledger.read()


@page_call()
def view_ledger() -> LedgerView | None:
    """None while there are no visits."""
    if not (ledger := _read()).visits:
        return None
    listed = [
        ListedVisit(each.id, each.casino, visit_cells(each), f"Delete the visit of {each.day}, {spell_result(each)}?")
        for each in ledger.visits[-_MOST_LISTED:]
    ]
    unlisted = len(ledger.visits) - len(listed)
    earlier = f"{counted(unlisted, 'earlier visit')} not listed; --csv prints them all." if unlisted else ""
    return LedgerView(listed, earlier, _plot(ledger), [Words(_totals(ledger), Tone.STRONG), ledger.judgement()])


def ledger_document() -> dict[str, Any]:
    ledger = _read()
    totals = {"hours": ledger.hours, "actual": json_number(ledger.actual), "expected": ledger.expected, "sd": ledger.sd}
    judged = {"is_ordinary": abs(ledger.gap) <= ORDINARY, "hours_to_tell": ledger.hours_to_tell}
    return {"visits": list(map(exports.visit_row, ledger.visits)), **totals, "currency": currency_in_use(), **judged}


def write_ledger_csv(stream: TextIO) -> None:
    exports.write_csv(stream, exports.VISIT_FIELDS, map(exports.visit_row, _read().visits))


def spell_result(visit: Visit) -> str:
    return format_money(visit.result, signed=True)


def spell_rounded(amount: float) -> str:
    return format_money(round(amount), signed=True)


def visit_cells(visit: Visit) -> list[str]:
    figures = format_number(round(visit.hours, 2)), spell_result(visit), spell_rounded(visit.expected)
    return [str(visit.id), str(visit.day), visit.casino[:20], *figures, visit.note[:60]]


def _totals(ledger: Ledger) -> str:
    hours, actual = format_number(round(ledger.hours, 1)), spell_rounded(float(ledger.actual))
    return (
        f"{counted(len(ledger.visits), 'visit')}, {hours} hour{'s' * (hours != '1')}: {actual}"
        f", against an expected {spell_rounded(ledger.expected)} ± {format_money(round(ledger.sd))}."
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
