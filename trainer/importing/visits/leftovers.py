"""Columns with no role, and columns that were guessed: each is shown to be harmless or right, or is asked about."""

import re
from collections.abc import Sequence
from itertools import pairwise

from trainer.errors import quoted
from trainer.files.currencies import currencies_written
from trainer.files.spellings import fold, tidy
from trainer.importing.account import IGNORE, Account, Column
from trainer.importing.doubts import COLUMN, Option, keep_line
from trainer.importing.sheets import Row
from trainer.importing.visits import headings as h
from trainer.importing.visits.columns import OUTCOMES, figures_of, is_running_sum
from trainer.importing.visits.lines import OTHER_GAMES, Read

_RUNNING = re.compile(r"running|cumul|cum\b|balance|bankroll|ytd|to date|so far|total")
_OF_MONEY_OR_TIME = re.compile(
    r"\b(?:w[io]n|los[ste]|profit|result|outcome|sign|amount|money|cash|buy|tip|toke|fee|cost|expense|currenc|unit"
    r"|hour|minute|break|void|cancel|delet|exclu|includ|status|player|who|real)"
)
_COULD_CHANGE_A_VISIT = re.compile(
    r"[\d$€£¥]|\b(?:w[io]n|los[ste]\w*|debit|credit|void\w*|cancell?ed|deleted|duplicate|planned|practice|half|hours?"
    rf"|minutes|units|hundreds?|thousands?|grand|fifty|twenty|{OTHER_GAMES})\b"
)
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\.?")
_THREE_DIGITS = re.compile(r"\d{3}(?:\.\d\d?)?\)?")


def judge_leftovers(account: Account, read: Sequence[Read]) -> None:
    """`read` is empty if the rows could not be read, and a column of figures is then asked about."""
    for column in account.columns:
        if column.role is not None:
            continue
        if reason := _why_harmless(account, column, read):
            column.give(IGNORE, reason)
        elif broken := _broken_running_sum(column, read):
            cause = f"{quoted(column.name)} does not move by this visit's result or hours, as a running total would"
            account.sheet.ask(broken.line, cause, *account.options_for(column))
        else:
            examples = ", ".join(map(quoted, list(dict.fromkeys(column.values))[:2]))
            account.ask_about(column, f"is not known, and its {examples} could change the money or the hours")


def _why_harmless(account: Account, column: Column, read: Sequence[Read]) -> str:
    values, heading = set(column.values), tidy(column.heading)
    if all(_WEEKDAY.fullmatch(tidy(text)) for text in values):
        return "the day of the week"
    if not any(map(str.isdigit, "".join(values))):
        return "only words" if _are_harmless_words(account, column, read) else ""
    if not read or not (figures := figures_of(column)):
        return ""
    results, hours = [float(each.visit.result) for each in read], [each.visit.hours for each in read]
    is_named_running = bool(_RUNNING.search(heading))
    if (is_named_running or len(read) > 2) and not _broken_sum(figures, results, from_any_start=is_named_running):
        return "a running total, which agrees"
    if (is_named_running or len(read) > 2) and not _broken_sum(figures, hours, from_any_start=False):
        return "running hours, which agree"
    hourly = (abs(figure - result / length) < 1 for figure, result, length in zip(figures, results, hours, strict=True))
    if re.search(r"(?:/|per )\s*h|hourly|rate", heading) and all(hourly):
        return "the result for each hour"
    if re.search(r"\bunits?\b", heading) and all((a > 0) == (b > 0) for a, b in zip(figures, results, strict=True)):
        return "the money is read instead"
    is_counted = all(after - before == 1 for before, after in pairwise(sorted(figures)))
    if is_counted and re.fullmatch(r"(?:session|visit|trip|day|row)? ?(?:#|no\.?|number)?", heading):
        return "the row's number" if len(read) > 1 or figures == [1] else ""
    return ""


def _are_harmless_words(account: Account, column: Column, read: Sequence[Read]) -> bool:
    values = set(column.values)
    if _OF_MONEY_OR_TIME.search(tidy(column.heading)) or all(tidy(text) in OUTCOMES for text in values):
        return False
    if any(_COULD_CHANGE_A_VISIT.search(tidy(text)) for text in values):
        return False
    if any(currencies_written(text) and (len(text) != 3 or text.isupper()) for text in values):
        return False
    if all(len(text) == 1 or tidy(text) in ("yes", "no", "true", "false") for text in values):
        return False  # A mark that picks out some rows, for a reason that only the user knows.
    # Where no result is below zero, two or three words in any language could be what tells a win from a loss.
    has_signs = any(each.visit.result < 0 for each in read) or account.having(h.LOST, h.OUTCOME, h.CASH_OUT)
    is_named_result = any(fold(each.heading) != "amount" for each in account.having(h.RESULT, h.WON))
    return bool(has_signs or len(values) > 3 or (len(set(column.cells)) == 1 and is_named_result) or not read)


def _broken_sum(sums: Sequence[float], parts: Sequence[float], from_any_start: bool) -> int | None:
    """None for a running sum. Otherwise, counting from 1, the first row at which it fails from the top down."""
    for step in (-1, 1):
        before = [sums[::step][0] - parts[::step][0] if from_any_start and len(sums) > 1 else 0, *sums[::step]]
        moves = zip(before, sums[::step], parts[::step], strict=False)
        broken = next((row for row, (was, now, part) in enumerate(moves, 1) if abs(now - was - part) > 0.06), None)
        if not broken:
            break
    return broken


def _broken_running_sum(column: Column, read: Sequence[Read]) -> Row | None:
    if read and _RUNNING.search(tidy(column.heading)) and (figures := figures_of(column)):
        row = _broken_sum(figures, [float(each.visit.result) for each in read], from_any_start=True)
        return read[row - 1].row if row else None
    return None


def question_guesses(account: Account, read: Sequence[Read]) -> None:
    """A heading that is known can still be over something else."""
    has = account.having
    for column in has(h.RESULT, h.HOURS, h.WON):
        if column.is_chosen or not (figures := figures_of(column)):
            continue
        is_checked = has(h.END) if column.role == h.HOURS else has(h.CASH_OUT) and has(h.BUY_IN)
        could_be_running = column.role != h.HOURS or all(before < after for before, after in pairwise(figures))
        parts = (
            each for each in has(None) if (its := figures_of(each)) and its != figures and is_running_sum(figures, its)
        )
        if part := next(parts, None):
            cause = f"{quoted(column.name)} is the running total of {quoted(part.name)}"
            options = [
                Option(f"{each.name} is the {column.role}", COLUMN, f"{each.name}={column.role}")
                for each in (part, column)
            ]
            account.sheet.ask(account.header_line, cause, *options)
        elif "total" in fold(column.heading) and len(read) > 1 and could_be_running and not is_checked:
            if not any(each.remark.endswith(f" is in {column.name}") for each in account.columns):
                account.ask_about(column, "could be each visit's own, or a running total", (str(column.role), IGNORE))
        elif column.role != h.HOURS and has(h.BUY_IN) and not has(h.CASH_OUT, h.LOST, h.OUTCOME) and min(figures) >= 0:
            account.ask_about(column, "could be what you gained, or all that you left with", (h.RESULT, h.CASH_OUT))
    starts, ends = (figures_of(columns[0]) if (columns := has(role)) else None for role in (h.START, h.END))
    gains = starts and ends and [end - start for start, end in zip(starts, ends, strict=True)]
    if gains and any(gains) and gains == [each.visit.result for each in read] and not has(h.END)[0].is_chosen:
        account.ask_about(has(h.END)[0], "could be a time of day, or money", (h.CASH_OUT, h.END))


def question_split_amounts(account: Account, rows: Sequence[Row], separator: str) -> None:
    """1,250 or 2,5 typed without quotes falls into two cells, and pushes a figure into the next column of text."""
    if separator != ",":
        return
    figures = account.having(*h.MONEY, h.HOURS)
    texts = [each for each in account.having(h.NOTE, h.CASINO, IGNORE) if figures and each.place > figures[0].place]
    for column in texts:
        is_of_figures = column.role == IGNORE and sum(map(bool, map(_THREE_DIGITS.fullmatch, column.values))) < 1
        is_of_figures |= column.role == IGNORE and all(re.search(r"\d", cell) for cell in column.cells)
        for row, cell in zip(rows, column.cells, strict=True):
            if (
                not is_of_figures
                and re.fullmatch(r"[-+($]*[\d.]+\)?(?: ?€)?", cell)
                and not account.sheet.answers.keeps(row.line)
            ):
                cause = (
                    f"{quoted(cell)} is under {quoted(column.name)}, as it would be if a figure such as "
                    f"{row.cell(column.place - 1)},{cell} had been typed without quotes; if so, mend the sheet"
                )
                account.ask_about_line(row, cause, keep_line(row.line))
