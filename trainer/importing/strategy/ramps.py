"""Ramps as people keep them: two columns or two rows of counts and bets, in units or in money."""

import math
import re
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import product, zip_longest
from typing import NamedTuple

from trainer.blackjack.counting.ramps import Ramp, check_step, is_shorthand
from trainer.blackjack.counting.systems import COUNT_HEADINGS, System
from trainer.blackjack.engine.rules import Rules
from trainer.errors import InputError
from trainer.importing.account import Account
from trainer.importing.sheets import Row, Sheet, Table, find_columns
from trainer.importing.strategy import ramp_steps
from trainer.importing.strategy.hands import TOO_MANY_CELLS
from trainer.importing.strategy.ramp_steps import BOX_WORD, Step, counts_of, is_bet, read_step, starts_with_count
from trainer.importing.strategy.remarks import Remarks, unmarked
from trainer.importing.strategy.roles import Layout, assign_roles, find_table, is_data
from trainer.importing.strategy.vocabulary import RAMP
from trainer.importing.strategy.wording import Purpose, why_it_matters
from trainer.text.spellings import format_count, format_money, format_number, tidy

_ON_EACH = list(map(" ".join, product(("bet", "$"), ("per", "each"), ("hand", "spot", "box"))))
_HEADINGS = {
    "count": COUNT_HEADINGS,
    "bet": ("bet", "bets", "bet size", "bet amount", "bet $", "$ bet", "wager", "stake", "amount", *"$€£", *_ON_EACH),
    "units": ("units", "unit", "bet units", "betting units"),
    "hands": ("hands", "spots", "boxes", "number of hands"),
    "total": ("total", "total bet", "total wager", "total action"),
}
_BETS = ("bet", "units", "total")
_LAYOUT = Layout(_HEADINGS, [["count"], _BETS], {"count": counts_of, "bet": is_bet}, {})
_BET_WORD = r"(?:bets?|units?|wager|stake|amount|[$€£])(?: size| units?)?"
_OUT_OF_ORDER = rf"^\W*{_BET_WORD}\W+(?:true |running )?(?:count|[tr]c)\b"
# With no sign and no heading, a smallest bet of this size is as likely to be money as units.
_LEAST_MONEY = 5


class WrittenRamp(NamedTuple):
    """`unit` is what one unit came to, if the bets were in money."""

    ramp: Ramp
    unit: Fraction | None = None

    def spelt(self) -> str:
        """As a setting takes it. A first step that bets the same as the second says nothing, and is left out."""
        ramp, counts = self.ramp, [count for count, _ in self.ramp.steps]
        while len(counts) > 1 and ramp.spell(counts[0]) == ramp.spell(counts[1]):
            del counts[0]
        if not self.unit:
            return " ".join(f"{count}:{ramp.spell(count)}" for count in counts)
        bets = {count: format_number(ramp.units(count) * self.unit) for count in counts}
        return "\n".join(f"{count}:{ramp.boxes(count)}x${bet}" for count, bet in bets.items())


def find_ramp_table(sheet: Sheet) -> Table | None:
    return find_table(sheet, _is_header, _could_be_header)


def read_ramp(
    account: Account,
    rules: Rules | None,
    system: System | None,
    systems: Sequence[System],
    unit: Fraction | None = None,
) -> WrittenRamp:
    """Money is divided by `unit` or, without one, by the smallest bet. `system` must read the count that is named."""
    sheet, remarks = account.sheet, Remarks(account, Purpose(RAMP, systems, rules, system))
    if is_shorthand(sheet.text) and not re.search("[¹²³⁰⁴-⁹]", sheet.text) and not sheet.answers.given:
        return WrittenRamp(Ramp.parse(sheet.text))
    table = sheet.table(_is_row_of_counts)
    if table and not any(map(_is_row_of_counts, table.rows[:1])) and table.rows:  # Each line may be like `TC 2 4`.
        steps = _by_rows(remarks, table)
    elif table := find_ramp_table(sheet):
        steps = _by_columns(remarks, table)
    else:
        steps = _by_lines(remarks)
    bets = [step for step in steps if step.amount]
    if not (bets or sheet.problems):
        raise sheet.fault(1, "no bets were found; give a count and a bet on each line, such as 2 $50")
    signed = [step for step in bets if step.currency]
    if other := next((step for step in signed if step.currency != signed[0].currency), None):
        cause = f"this bet is in {other.currency}, and the first is in {signed[0].currency}"
        remarks.doubt(other.line, cause, "They are all in one currency")
    remarks.close()  # First, since a block for another game would be refused for giving its counts twice.
    if not _is_in_money(sheet, bets):
        unit = None
    elif not unit:
        # The smallest bet if it divides the others exactly, to a hundredth. For $15, $25 and $50 it takes $5.
        unit = min(step.amount for step in bets)
        if any((step.amount / unit * 100).denominator != 1 for step in bets):
            unit = Fraction(math.gcd(*(int(step.amount * 100) for step in bets)), 100)
    units, starts = {}, _starts(sheet, steps)
    for count, step in starts.items():
        units[count] = step.amount / (unit or 1)
        with sheet.reading(step.line):
            if unit and (units[count] * 100).denominator != 1:
                raise InputError(f"{format_money(step.amount)} is no exact number of {format_money(unit)} units")
            check_step(count, units[count])
    sheet.check()
    two_box_steps = frozenset(count for count, step in starts.items() if step.boxes > 1)
    return WrittenRamp(Ramp(tuple(units.items()), two_box_steps), unit)


def _is_header(row: Row) -> bool:
    columns = find_columns(row.cells, _HEADINGS)
    return "count" in columns and bool(set(_BETS) & set(columns))


def _could_be_header(row: Row) -> bool:
    cells = row.filled
    is_named = bool({"count", *_BETS} & set(find_columns(row.cells, _HEADINGS)))
    return is_named and len(cells) > 1 and not any(counts_of(text) or is_bet(text) for text in cells)


def _is_row_of_counts(row: Row) -> bool:
    cells = row.filled
    return len(cells) > 2 and "count" in find_columns(cells[:1], _HEADINGS) and all(map(counts_of, cells[1:3]))


def _by_rows(remarks: Remarks, table: Table) -> list[Step]:
    """Counts across one row, with their bets in a row below. It is turned into columns."""
    start = next(place for place, text in enumerate(table.header.cells) if text)
    lines = [remarks.data(table.header)]
    for row in [*table.titles, *table.rows]:
        figures = sum(bool(re.search("[0-9]", text)) for text in row.cells[start + 1 :])
        is_named = find_columns([row.cell(start)], _HEADINGS) and any(row.cells[start + 1 :])
        if row.line > table.header.line and not any(row.cells[:start]) and (figures > 1 or is_named):
            lines.append(remarks.data(row))
        else:
            remarks.title(row)
    header, *rows = zip_longest(*(row.cells[start:] for row in lines), fillvalue="")
    steps = [Row(lines[:2][-1].line, list(row)) for row in rows if any(row)]
    return _read_table(remarks, Row(table.header.line, list(header)), steps)


def _read_table(remarks: Remarks, header: Row, rows: list[Row]) -> list[Step]:
    places, steps = assign_roles(remarks, header, rows, _LAYOUT), []
    given = [role for role in _BETS if role in places]
    headings = {role: "units" if role == "units" else header.cell(places[role]) for role in given}
    if "units" in given:  # Beside a column of units, a column of bets can only be money.
        headings["bet"] = "$"
    with remarks.sheet.reading(header.line):
        _check_count(header.cell(places["count"]), remarks)
    worths: list[set[Fraction]] = []
    for row in rows:
        with remarks.sheet.reading(row.line):
            count, hands = row.cell(places["count"]), row.cell(places.get("hands"))
            written = {
                role: read_step(row.line, count, row.cell(places[role]), headings[role], hands)
                for role in given
                if role == given[0] or row.cell(places[role]) not in ("", "-")
            }
            step, total = written[given[0]], written.get("total")
            if total and "bet" not in written and (total is step or total.kind == "money"):
                names_boxes = re.search(f"[x×*]|{BOX_WORD}", tidy(row.cell(places["total"])))
                step = total if names_boxes else total._replace(amount=total.amount / total.boxes)
            _check_sums(remarks, step, written, worths)
            steps.append(step)
    return steps


def _by_columns(remarks: Remarks, table: Table) -> list[Step]:
    rows, place = [], find_columns(table.header.cells, _HEADINGS).get("count")
    for row in remarks.less_headers(table, _is_header):
        count = row.cell(place)
        # A figure where the count belongs, with a cell besides, is a step even if it is not well written.
        is_step = starts_with_count(tidy(count)) and len(count.split()) < 3 and row.text != count
        is_step = is_step or (is_data(row, remarks) and any(map(counts_of, map(unmarked, row.cells))))
        with remarks.sheet.reading(row.line):
            if is_step and row.line > table.header.line:
                rows.append(remarks.data(row))
                if any(row.cells[len(table.header.cells) :]):
                    raise InputError(TOO_MANY_CELLS.format("a bet"))
            else:
                remarks.title(row)
    return _read_table(remarks, table.header, rows)


def _check_sums(remarks: Remarks, step: Step, written: dict[str, Step], worths: list[set[Fraction]]) -> None:
    """A total is the bet times the hands, and a unit is worth the same in every row. `worths` has each row's."""
    total, units, each = written.get("total"), written.get("units"), step.amount
    doubt = partial(remarks.doubt, step.line, label=f"The bet on each hand is {format_number(each)}")
    if total and total.amount != each * step.boxes:
        doubt(f"the total {format_number(total.amount)} is not {step.boxes} × {format_number(each)}")
    if units and units is not step:
        # The units may be those of one hand, or of the round.
        worth = {each * times / units.amount for times in (1, step.boxes)} if units.amount else set()
        if bool(each) != bool(units.amount) or (worth and worths and not worth & worths[0]):
            doubt(f"{format_number(units.amount)} units and {format_money(each)} disagree with the rows above")
        worths += [worth] if worth else []


def _by_lines(remarks: Remarks) -> list[Step]:
    heading = ""
    steps: list[Step] = []
    for row in remarks.sheet.lines():
        text = tidy(unmarked(row.text)).replace('"', "").strip(" \t,;|")
        with remarks.sheet.reading(row.line):
            if starts_with_count(text) and (is_bet(text.split()[-1]) or why_it_matters(row.text, remarks.purpose)):
                remarks.data(row)
                _check_count(text, remarks)
                steps += ramp_steps.steps_on_line(row.line, text, heading)
            elif not steps and _is_header(Row(row.line, text.split())):
                heading = text
                remarks.account.read(row)
                remarks.aside(row, re.sub(rf"\b{BOX_WORD}\b|[$€£]", "", text))
                if re.search(_OUT_OF_ORDER, text):
                    raise InputError("a line is read as the count and then the bet; for another order, use CSV")
                _check_count(text, remarks)
            else:
                remarks.title(row)
                # A title with figures in it, such as a bankroll, says nothing of the columns.
                heading = heading if steps or heading.startswith(COUNT_HEADINGS) or re.search("[0-9]", text) else text
    return steps


def _check_count(heading: str, remarks: Remarks) -> None:
    if remarks.purpose.system:
        remarks.purpose.system.check_count_heading(heading)


def _is_in_money(sheet: Sheet, bets: list[Step]) -> bool:
    for step in bets:
        if (step.kind == "money") != (bets[0].kind == "money"):
            raise sheet.fault(step.line, "some bets have a currency sign and some do not; write them all one way")
    least = min(bets, key=lambda step: step.amount)
    if least.amount >= _LEAST_MONEY and not any(step.kind for step in bets):
        cause = "these bets could be money or units; give each a currency sign, or head their column Units"
        raise sheet.fault(least.line, cause)
    return bets[0].kind == "money"


def _starts(sheet: Sheet, steps: list[Step]) -> dict[int, Step]:
    """The steps by the count at which each begins, rising. Two may not overlap, nor leave a count out between them."""
    starts: dict[int, Step] = {}
    covered, is_closed = None, False  # The highest count so far, and whether its step says that it ends there.
    for step in sorted(steps, key=lambda step: (step.named, step.low is not None)):
        # `<=2` begins where the step below it ends.
        start = step.named if step.low is not None or covered is None else covered + 1
        if covered is not None and step.named <= covered:
            raise sheet.fault(step.line, f"the count {format_count(step.named)} is given two bets")
        if covered is not None and is_closed and start > covered + 1:
            raise sheet.fault(step.line, f"no bet is given for the count {format_count(covered + 1)}")
        starts[start] = step
        covered, is_closed = (start, False) if step.high is None else (step.high, True)
    return starts
