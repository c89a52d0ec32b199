"""The role of each column in a table of plays, indices or bets. One that has none is harmless, or is asked about."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from trainer.errors import either, quoted
from trainer.importing.account import IGNORE, Account, Column
from trainer.importing.doubts import COLUMN, Option
from trainer.importing.sheets import SPACES, Row, Sheet, Table, find_columns
from trainer.importing.strategy.remarks import Remarks
from trainer.importing.strategy.vocabulary import FIGURES
from trainer.importing.strategy.wording import names_a_game, read_title, why_it_matters
from trainer.text.spellings import CURRENCY_SIGNS, fold, tidy

NOTE = "note"
_NOTE_HEADINGS = r"notes?|comments?|remarks?|why|reason"
_CREDIT_HEADINGS = r"source|author|date|updated"
# Headings that say only what sort of thing is below. Under `Except` or `Not for`, soft would mean the opposite.
_PLAIN = re.compile(r"(?:hand )?(?:type|kind|category|section|group)|when|if|side|sign|condition|direction|")
_PART_OF_A_BET = r"hand|box|spot|side|total|max|cap|extra|second|2nd"


class Layout(NamedTuple):
    """`headings` has each role's known names. A column with any other name has a role of `by_values` if all its values
    pass that test. Each of `needed` is a role, then those that will do in its place; `could_be` finds its candidates.
    """

    headings: Mapping[str, Sequence[str]]
    needed: Sequence[Sequence[str]]
    could_be: Mapping[str, Callable[[str], object]]
    by_values: Mapping[str, Callable[[str], object]]


def find_table(sheet: Sheet, is_header: Callable[[Row], bool], could_be: Callable[[Row], bool]) -> Table | None:
    """A header that lacks a known name for one of its columns will do, if there is no better."""
    table = sheet.table(is_header) or sheet.table(could_be)
    return table if table and table.separator != SPACES else None  # A cell may hold spaces too, as in `0 or less`.


def is_data(row: Row, remarks: Remarks) -> bool:
    """Whether a line under a header is meant as one of its rows."""
    cells = list(map(tidy, row.filled))
    if len(cells) < 2 or (len(cells[0].split()) > 4 and len(cells) < 3):
        return False
    if all(len(text) <= 3 for text in cells) or re.fullmatch(r"[^a-z0-9]*[0-9]{1,3}[^a-z0-9]*", cells[0]):
        return True
    return (len(cells) > 2 or any(map(str.isdigit, row.text))) and bool(read_title(row.text, remarks.purpose).cause)


def assign_roles(remarks: Remarks, header: Row, rows: Sequence[Row], layout: Layout) -> dict[str, int]:
    """The place of each role. It returns only once no column is in doubt."""
    account = remarks.account
    columns = account.open_columns(header, rows, [*dict.fromkeys((*layout.headings, *layout.by_values)), NOTE])
    # A role is one column's, so giving it to a second takes it from the first.
    order = {fold(name): number for number, (name, _) in enumerate(remarks.sheet.answers.pairs(COLUMN))}
    for role in set(account.roles) - {NOTE, IGNORE}:
        having = account.having(role)
        having.sort(key=lambda each: max(order.get(fold(each.name), -1), order.get(f"#{each.place + 1}", -1)))
        for column in having[:-1]:
            column.give(IGNORE, f"another column is the {role}")
    for role in layout.headings:
        _give_by_heading(remarks, role, layout)
    for column in columns:
        if column.role is None and not find_columns([column.heading], layout.headings):
            _give_by_values(column, remarks, layout)
    for roles in layout.needed:
        _find_needed(remarks, roles, layout)
    if (unknown := account.having(None)) and not remarks.sheet.doubts:
        account.ask_about(unknown[0], f"was not understood; it holds {quoted(' · '.join(unknown[0].values[:3]))}")
    remarks.sheet.check()
    for column in account.having(NOTE):
        whole = column.as_option(IGNORE, "Leave out the whole column")
        for row, text in zip(rows, column.cells, strict=True):
            is_credit = text and re.fullmatch(_CREDIT_HEADINGS, tidy(column.heading))
            remarks.aside(row, f"{column.heading}: {text}" if is_credit else text, whole)
    return {column.role: column.place for column in columns if column.role and column.role not in (NOTE, IGNORE)}


def _ask_which(account: Account, columns: Sequence[Column], role: str, *others: Option) -> None:
    cause = f"the {role} for your game could be in the column {either(quoted(each.name) for each in columns)}"
    options = (each.as_option(role, f"{each.name}: {' · '.join(each.values[:4])}"[:60]) for each in columns)
    account.ask(cause, *options, *others)


def _give_by_heading(remarks: Remarks, role: str, layout: Layout) -> None:
    account, names = remarks.account, {role: layout.headings[role]}
    headed = [each for each in account.columns if each.role is None and find_columns([each.heading], names)]
    if account.having(role):
        for column in headed:
            column.give(IGNORE, f"another column is the {role}")
    elif len(headed) > 1:
        options = []
        if len({fold(each.heading.partition("(")[0]) for each in headed}) > 1:
            best = find_columns([each.heading for each in headed], names)[role]
            other = headed[best - 1]
            options.append(other.as_option(IGNORE, f"Leave out {quoted(other.name)}"))
        _ask_which(account, headed, role, *options)
    elif headed:
        name, _, bracket = headed[0].heading.partition("(")
        is_marked = name.strip().endswith("*") and not name.startswith("**")
        if cause := "has a mark" if is_marked else bracket and why_it_matters(bracket, remarks.purpose):
            account.ask_about(headed[0], cause, [role])
        else:
            headed[0].give(role)


def _give_by_values(column: Column, remarks: Remarks, layout: Layout) -> None:
    heading, values = tidy(column.heading), list(map(tidy, column.values))
    numbering = [list(map(str, range(start, start + len(values)))) for start in (0, 1)]
    if not values and not (heading and why_it_matters(column.heading, remarks.purpose) and len(heading.split()) > 2):
        column.give(IGNORE, "empty")
        return
    for role, fits in layout.by_values.items():
        if values and all(map(fits, values)) and not remarks.account.having(role) and _PLAIN.fullmatch(heading):
            column.give(role, "by its values")
            return
    if re.fullmatch(FIGURES, re.sub(r" ?\(?[%$]\)?$", "", heading)) and not re.search("[a-z]", "".join(values)):
        column.give(IGNORE, "figures that decide nothing")
    elif heading in ("", "no", "no.") and not column.place and len(values) > 2 and values in numbering:
        column.give(IGNORE, "row numbers")
    elif re.fullmatch(f"{_NOTE_HEADINGS}|{_CREDIT_HEADINGS}", heading) or not any(
        why_it_matters(text, remarks.purpose) for text in dict.fromkeys((column.heading, *column.values))
    ):
        column.give(NOTE)


def _find_needed(remarks: Remarks, roles: Sequence[str], layout: Layout) -> None:
    account, role = remarks.account, roles[0]
    fits = layout.could_be.get(role, bool)
    open_ = [each for each in account.columns if each.role is None and each.values and all(map(fits, each.values))]
    if having := account.having(*roles):
        for column in open_:
            if having[0].is_chosen and _is_rival(column, role, remarks):
                column.give(IGNORE, f"another column is the {role}")
    elif not remarks.sheet.doubts:
        if not (open_ := open_ or [each for each in account.columns if each.role in (None, IGNORE) and each.values]):
            raise account.fault(f"no column gives the {role}")
        _ask_which(account, open_, role)


def _is_rival(column: Column, role: str, remarks: Remarks) -> bool:
    """Whether a column plainly gives the same thing as the one that the user chose, for another game or plan."""
    heading = tidy(column.heading)
    in_money = all(set(text) & set(CURRENCY_SIGNS) for text in column.values)
    is_alike = in_money or role in heading or names_a_game(heading, remarks.purpose)
    return is_alike and not re.search(_PART_OF_A_BET, heading)
