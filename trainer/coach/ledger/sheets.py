"""Reading visits from the user's own spreadsheet."""

from dataclasses import dataclass
from datetime import date
from fractions import Fraction

from trainer.coach.ledger import spellings
from trainer.coach.ledger.results import checked_visit
from trainer.coach.ledger.spellings import DateOrder, UnclearDatesError, parse_result
from trainer.errors import InputError, quoted
from trainer.files.spellings import counted, fold, parse_number
from trainer.history.ledger import Visit
from trainer.importing.sheets import Row, Sheet, find_columns

_HEADINGS = {
    "date": ("date", "session date", "visit date", "date played", "day", "when", "start date"),
    "casino": ("casino", "location", "venue", "place", "property", "casino name", "where"),
    "hours": ("hours", "hours played", "hrs", "total hours", "duration", "length", "time played", "play time", "time"),
    "minutes": ("minutes", "minutes played", "mins"),
    "start": ("start time", "start", "time in", "started", "from", "arrived"),
    "end": ("end time", "end", "time out", "ended", "finish", "stop", "to", "left"),
    "result": (
        "result", "net result", "net", "profit", "total profit", "net profit", "profit/loss", "win/loss", "won/lost",
        "w/l", "p/l", "p&l", "pnl", "+/-", "net win", "winnings", "actual", "amount",
    ),
    "won": ("won", "win"),
    "lost": ("lost", "loss"),
    "buy-in": ("buy-in", "total buy-in", "bought in", "cash in", "starting balance", "starting bankroll", "in"),
    "cash-out": ("cash-out", "cashed out", "ending balance", "ending bankroll", "out"),
    "note": ("note", "notes", "comment", "comments"),
    # Cutcard's own export has these, which keep each visit's expectation as it was.
    "game": ("game",),
    "expected": ("expected",),
    "sd": ("sd",),
    "kurtosis": ("kurtosis",),
}  # fmt: skip
_TOTALS = ("total", "totals", "sum", "grandtotal", "subtotal", "average")
_NO_HEADER = (
    "no header was found. It needs a date; hours, or start and end times; and a result, or a buy-in and a cash-out"
)


@dataclass(frozen=True)
class SheetOfVisits:
    """A visit whose `game` is blank has no expectation yet. `read` and `unread` are the sheet's own headings."""

    visits: list[Visit]
    read: list[str]
    unread: list[str]

    def describe_import(self, added: int, expectation: str) -> str:
        words = [f"Added {counted(added, 'visit')}; {len(self.visits) - added:,} already here."]
        words.append(f"Read {', '.join(self.read)}" + (f", but not {', '.join(self.unread)}." if self.unread else "."))
        if added and not all(visit.game for visit in self.visits):
            words.append(f"The expectation is for {expectation}")
        return " ".join(words)


def _is_header(row: Row) -> bool:
    columns = find_columns(row, _HEADINGS).keys()
    has_time = {"hours", "minutes"} & columns or {"start", "end"} <= columns
    has_money = {"result", "won"} & columns or {"buy-in", "cash-out"} <= columns
    return bool({"date", "start"} & columns and has_time and has_money)


def _columns_to_read(sheet: Sheet, header: Row) -> dict[str, int]:
    columns = sheet.columns(header, _HEADINGS)
    unused = [] if {"game", "expected", "sd"} <= columns.keys() else ["game", "expected", "sd", "kurtosis"]
    if "hours" in columns and "min" in header.cell(columns["hours"]).lower():
        columns["minutes"] = columns.pop("hours")
    if {"start", "end"} <= columns.keys() and fold(header.cell(columns.get("hours"))) == "time":
        unused.append("hours")
    return {name: place for name, place in columns.items() if name not in unused}


def read_visits(sheet: Sheet, order: DateOrder | None, today: date) -> SheetOfVisits:
    """All of them or, with FileError or UnclearDatesError, none."""
    if not (table := sheet.table(_is_header)):
        raise sheet.fault(1, _NO_HEADER)
    columns = _columns_to_read(sheet, table.header)
    dates = columns.get("date", columns.get("start"))
    rows = [row for row in table.rows if not (_is_total(row, dates) or row.cells == table.header.cells)]
    try:
        order = order or spellings.date_order(row.cell(dates) for row in rows)
    except UnclearDatesError:
        raise
    except InputError as error:
        raise sheet.fault(table.header.line, str(error)) from None
    visits, currencies = [], {""}
    for row in rows:
        with sheet.reading(row):
            if any(row.cells[len(table.header.cells) :]):
                raise InputError("this row has more cells than the header; put quotes around any that holds a comma")
            cells = {name: row.cell(place) for name, place in columns.items()}
            currencies |= {spellings.currency_of(cells.get(name, "")) for name in ("result", "buy-in", "cash-out")}
            if len(currencies) > 2:
                raise InputError(f"the money is in {' and '.join(sorted(currencies - {''}))}; use one currency")
            visits.append(checked_visit(_visit(cells, spellings.parse_date(row.cell(dates), order)), today))
    sheet.check()
    headings = [(place in columns.values(), heading) for place, heading in enumerate(table.header.cells) if heading]
    read, unread = ([heading for is_read, heading in headings if is_read is wanted] for wanted in (True, False))
    return SheetOfVisits(visits, read, unread)


def _is_total(row: Row, dates: int | None) -> bool:
    is_dated = any(map(str.isdigit, row.cell(dates)))
    return not is_dated and any(fold(cell.strip(":")) in _TOTALS for cell in row.cells)


def _visit(cells: dict[str, str], day: date) -> Visit:
    # An export puts an apostrophe before text that a spreadsheet would run.
    casino, note, game = (cells.get(name, "").removeprefix("'") for name in ("casino", "note", "game"))
    expected, sd = (float(parse_result(cells[name])) if game else 0.0 for name in ("expected", "sd"))
    kurtosis = abs(float(parse_number(cells["kurtosis"]))) if game and cells.get("kurtosis") else None
    return Visit(day, _hours(cells), _result(cells), casino, note, game, expected, abs(sd), kurtosis)


def _hours(cells: dict[str, str]) -> float:
    if cells.get("hours") and cells.get("minutes"):
        raise InputError("both hours and minutes are given; keep one of those columns")
    if cells.get("hours") or cells.get("minutes"):
        return spellings.parse_hours(cells.get("hours") or cells["minutes"], bare_is_minutes=not cells.get("hours"))
    if cells.get("start") and cells.get("end"):
        return spellings.hours_between(cells["start"], cells["end"])
    raise InputError("the hours are missing")


def _result(cells: dict[str, str]) -> Fraction:
    by_chips = None
    if cells.get("buy-in") and cells.get("cash-out"):
        by_chips = parse_result(cells["cash-out"]) - abs(parse_result(cells["buy-in"]))
    if cells.get("result"):
        result = parse_result(cells["result"])
        if result and by_chips == -result:
            raise InputError(f"the result is {quoted(cells['result'])}, but the buy-in and cash-out say the opposite")
        return result
    if cells.get("won") or cells.get("lost"):
        return parse_result(cells.get("won") or "0") - abs(parse_result(cells.get("lost") or "0"))
    if by_chips is None:
        raise InputError("the result is missing")
    return by_chips
