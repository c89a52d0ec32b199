"""Rows that read well, but may not mean what they seem to."""

import re
from collections.abc import Sequence
from itertools import pairwise

from trainer.errors import quoted
from trainer.importing.account import IGNORE, Account
from trainer.importing.sheets import Row
from trainer.importing.visits import headings as h
from trainer.importing.visits.columns import figures_of, is_running_sum
from trainer.importing.visits.leftovers import is_only_an_amount, shows_losses
from trainer.importing.visits.lines import currency_in
from trainer.importing.visits.rows import Read
from trainer.text.spellings import fold, format_number, tidy

_USUAL_HOURS = (0.2, 18)
_OF_A_LOSS = re.compile(r"(?:lost|loss|down|l)\b(?! (?:the |my )?(?:count|track))")
_OF_A_REBUY = re.compile(
    r"\b(?:re-?b(?:uy|ought)|add(?:ed)?[ -]on|bought in again|added|deposit\w*|withdr\w+)\D{0,12}\d"
)
_CARRIED = re.compile(r"\b(?:(?:brought|carried) (?:forward|over)|opening balance)\b")
_FIGURE = re.compile(r"[-+($]*[\d.]+\)?(?: ?€)?")


def question_guesses(account: Account, read: Sequence[Read]) -> None:
    """A heading that is known can still be over something else."""
    has = account.having
    for column in has(h.RESULT, h.HOURS, h.WON):
        if column.is_chosen or not (figures := figures_of(column)):
            continue
        is_checked = has(h.END) if column.role == h.HOURS else has(h.CASH_OUT) and has(h.BUY_IN)
        could_be_running = column.role != h.HOURS or all(before < after for before, after in pairwise(figures))
        others = ((each, its) for each in has(None) if (its := figures_of(each)) and its != figures)
        if part := next((each for each, its in others if is_running_sum(figures, its)), None):
            cause = f"{quoted(column.name)} is the running total of {quoted(part.name)}"
            account.ask(cause, part.as_option(column.role), column.as_option(column.role))
        elif "total" in fold(column.heading) and len(read) > 1 and could_be_running and not is_checked:
            if not any(each.remark.endswith(f" is in {column.name}") for each in account.columns):
                account.ask_about(column, "could be each visit's own, or a running total", (str(column.role), IGNORE))
        elif column.role != h.HOURS and min(figures) >= 0 and not has(h.LOST) and not is_checked:
            if has(h.BUY_IN):
                account.ask_about(column, "could be what you gained, or all that you left with", (h.RESULT, h.CASH_OUT))
            elif has(h.CASH_OUT):
                account.ask_about(column, "could be what you gained, or what you bought in for", (h.RESULT, h.BUY_IN))
    for column in has(h.BUY_IN):
        if fold(column.heading) == "in" and not column.is_chosen and 0 in (figures_of(column) or ()):
            account.ask_about(column, "could be what you bought in for, or what you won", (h.BUY_IN, h.WON))
    for column in has(h.LOST):
        if not column.is_chosen and (figures := figures_of(column)) and min(figures) < 0 < max(figures):
            account.ask_about(column, "has figures of both signs, so some could be wins", (h.LOST, h.RESULT))
    starts, ends = (figures_of(columns[0]) if (columns := has(role)) else None for role in (h.START, h.END))
    gains = starts and ends and [end - start for start, end in zip(starts, ends, strict=True)]
    if gains and any(gains) and gains == [each.visit.result for each in read] and not has(h.END)[0].is_chosen:
        account.ask_about(has(h.END)[0], "could be a time of day, or money", (h.CASH_OUT, h.END))


def question_signs(account: Account, read: Sequence[Read]) -> None:
    """A sheet with no loss in it may mark its losses in some way that was not read."""
    if shows_losses(account, read):
        return
    colours = {account.sheet.colours.get(row.line) for row, _ in read} - {None}
    for column in account.having(h.RESULT):
        is_signed = [text.startswith("+") for text in column.values if re.search("[1-9]", text)]
        has_notes = is_only_an_amount(account) and any(each.visit.note for each in read)
        if not column.is_chosen and len(colours) > 1:
            cause = "has no minus sign, and its rows differ in colour; if that marks the losses, give each a minus sign"
            account.ask_about(column, cause, (h.RESULT,))
        elif not column.is_chosen and (has_notes or (any(is_signed) and not all(is_signed))):
            account.ask_about(column, "has no minus sign, so its losses could be marked in another way", (h.RESULT,))
    for row, visit in read:
        if visit.result and _OF_A_LOSS.match(tidy(visit.note)):
            account.question_line(row, f"the note is {quoted(visit.note)}, but the result is read as a win")


def question_notes(account: Account, read: Sequence[Read]) -> None:
    is_by_chips = not account.having(h.RESULT, h.WON, h.LOST) and len(account.having(h.BUY_IN)) == 1
    for row, visit in read:
        if currency_in(visit.note) or (is_by_chips and _OF_A_REBUY.search(tidy(visit.note))):
            account.question_line(row, f"the note {quoted(visit.note)} could change the result")
        elif _CARRIED.search(tidy(f"{visit.casino} {visit.note}")):
            account.question_line(row, f"{quoted(row.text)} could be a balance, and no visit")


def question_split_amounts(account: Account, rows: Sequence[Row]) -> None:
    """1,250 or 2,5 typed without quotes falls into two cells, and pushes a figure into a column that is not counted."""
    figures, money = account.having(*h.MONEY, h.HOURS), {column.place for column in account.having(*h.MONEY)}
    for column in account.having(h.NOTE, h.CASINO, IGNORE):
        if not figures or column.place < figures[0].place:
            continue
        holds_figures = column.role == IGNORE and all(re.search(r"\d", cell) for cell in column.values)
        for row, cell in zip(rows, column.cells, strict=True):
            joined = f"{row.cell(column.place - 1)},{cell}"
            is_thousands = column.place - 1 in money and re.fullmatch(r"[-+($]*[1-9],\d{3}(?:\.\d\d)?\)?", joined)
            if is_thousands if holds_figures else _FIGURE.fullmatch(cell):
                how = f"as it would be if a figure such as {joined} had been typed without quotes"
                cause = f"{quoted(cell)} is under {quoted(column.name)}, {how}; if so, mend the sheet"
                account.question_line(row, cause)


def question_lengths(account: Account, read: Sequence[Read]) -> None:
    shortest, longest = _USUAL_HOURS
    in_minutes = [column.as_option(h.MINUTES, f"{column.name} is in minutes") for column in account.having(h.HOURS)]
    for row, visit in read:
        if visit.hours > longest:
            account.question_line(row, f"{format_number(visit.hours)} hours is very long for one visit", *in_minutes)
        elif visit.hours < shortest:
            account.question_line(row, f"{format_number(visit.hours)} hours is very short for one visit")
