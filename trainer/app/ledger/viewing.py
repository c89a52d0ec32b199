"""Looking at the ledger: the visits, and their results against expectation."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, TextIO

from trainer.app.calls import page_call
from trainer.app.output import Part, Table, Tone, Words
from trainer.app.plots import Ink, Plot, Point, money_plot
from trainer.app.user import current_settings
from trainer.bankroll.scenario import Scenario
from trainer.history import exports
from trainer.importing.visits.visit import Visit
from trainer.ledger.results import ORDINARY, Ledger, describe_costs, table_of
from trainer.settings.model import PREVIOUS
from trainer.settings.saved_games import list_games
from trainer.text.spellings import counted, currency_in_use, format_money, format_number, json_number

VISIT_HEADINGS = (">Id", "Date", "Casino", ">Hours", ">Result", ">Expected", "Note")
NO_VISITS = "No visits yet."

_MOSTLY_LUCK = "Net is after expenses and tips. ± is the usual swing, and luck often goes twice as far."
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
    # Every front end draws these two, so a new line or table needs no change there.
    findings: list[Part]
    breakdown: list[Part]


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
    findings: list[Part] = [Words(_totals(ledger), Tone.STRONG), ledger.judgement()]
    if costs := describe_costs(ledger.expenses, ledger.tips):
        findings.insert(1, Words(f"After {costs}: {spell_rounded(float(ledger.net))}.", Tone.STRONG))
    tables = (part for heading, groups in _groups(ledger).items() for part in (_table(heading, groups), ""))
    return LedgerView(listed, earlier, _plot(ledger), findings, [*tables, Words(_MOSTLY_LUCK, Tone.MUTED)])


def _groups(ledger: Ledger) -> dict[str, dict[str, Ledger]]:
    """A game goes by the name of any saved game that has its rules, its cut and its system."""
    names: dict[str, list[str]] = {}
    for saved in list_games(current_settings()):
        if saved.settings and saved.name != PREVIOUS:
            names.setdefault(Scenario.of(saved.settings).describe_table(), []).append(saved.name)
    by_game = ledger.by(lambda visit: " or ".join(names.get(table_of(visit), [table_of(visit)])))
    return {"casino": ledger.by(lambda visit: visit.casino), "game": by_game}


def _table(heading: str, groups: Mapping[str, Ledger]) -> Table:
    rows = [
        [
            name or "(not given)", format_number(round(each.hours, 1)), spell_rounded(float(each.actual)),
            f"{spell_rounded(each.expected)} ± {round(each.sd):,}", spell_rounded(float(each.net)),
        ]
        for name, each in list(groups.items())[:_MOST_LISTED]
    ]  # fmt: skip
    return Table((heading.capitalize(), ">Hours", ">Result", ">Expected", ">Net"), rows)


def _totals_document(ledger: Ledger) -> dict[str, Any]:
    money = {name: json_number(getattr(ledger, name)) for name in ("actual", "expenses", "tips", "net")}
    return {"hours": ledger.hours, **money, "expected": ledger.expected, "sd": ledger.sd}


def ledger_document() -> dict[str, Any]:
    ledger = _read()
    totals = _totals_document(ledger) | {
        f"by_{key}": [
            {key: name, "visits": len(each.visits), **_totals_document(each)} for name, each in groups.items()
        ]
        for key, groups in _groups(ledger).items()
    }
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
    note = "; ".join(filter(None, [describe_costs(*visit.costs), visit.note[:60]]))
    return [str(visit.id), str(visit.day), visit.casino[:20], *figures, note]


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
