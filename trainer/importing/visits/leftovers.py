"""Columns with no role. Each is shown to be harmless, or is asked about."""

import re
from collections.abc import Sequence
from itertools import pairwise

from trainer.errors import quoted
from trainer.importing.account import IGNORE, Account, Column
from trainer.importing.visits import headings as h
from trainer.importing.visits.columns import OUTCOMES, figures_of
from trainer.importing.visits.lines import OTHER_GAMES, is_currency
from trainer.importing.visits.rows import Read
from trainer.text.currencies import currencies_written
from trainer.text.spellings import fold, tidy

_RUNNING = re.compile(r"running|cumul|cum\b|balance|bankroll|ytd|to date|so far|total")
_OF_MONEY_OR_TIME = re.compile(
    r"\b(?:w[io]n|los[ste]|profit|result|outcome|sign|amount|money|cash|buy|tip|toke|fee|cost|expense|currenc|unit"
    r"|hour|minute|break|void|cancel|delet|exclu|includ|status|player|who|real|type|kind|categor)"
)
_COULD_CHANGE_A_VISIT = re.compile(
    r"[\d$€£¥]|\b(?:w[io]n|los[ste]\w*|debit|credit|deposit|withdraw\w*|transfer|"
    r"void\w*|cancell?ed|deleted|duplicate|planned|practice|half|hours?"
    rf"|minutes|units|hundreds?|thousands?|grand|fifty|twenty|{OTHER_GAMES})\b"
)
_WEEKDAY = re.compile(r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\.?")


def judge_leftovers(account: Account, read: Sequence[Read]) -> None:
    """`read` is empty if the rows could not be read, and a column of figures is then asked about."""
    results = [float(each.visit.result) for each in read]
    for column in account.having(None):
        sums = figures_of(column) if read and _RUNNING.search(tidy(column.heading)) else None
        if reason := _why_harmless(account, column, read):
            column.give(IGNORE, reason)
        elif sums and (broken := _broken_sum(sums, results, from_any_start=True)):
            cause = f"{quoted(column.name)} does not move by this visit's result or hours, as a running total would"
            account.sheet.ask(read[broken - 1].row.line, cause, *account.options_for(column))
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
    is_in_units = all(a * b >= 0 and abs(a) <= abs(b) for a, b in zip(figures, results, strict=True))
    if re.search(r"\bunits\b", heading) and is_in_units and not re.search(r"\blos[ste]", heading):
        return "the money is read instead"
    is_counted = all(after - before == 1 for before, after in pairwise(sorted(figures)))
    is_named_number = re.fullmatch(r"(?:session|visit|trip|day|row)? ?(?:#|no\.?|number)?", heading)
    return "the row's number" if is_counted and is_named_number and (len(read) > 1 or figures == [1]) else ""


def _are_harmless_words(account: Account, column: Column, read: Sequence[Read]) -> bool:
    values = set(column.values)
    if _OF_MONEY_OR_TIME.search(tidy(column.heading)) or all(tidy(text) in OUTCOMES for text in values):
        return False
    if any(_COULD_CHANGE_A_VISIT.search(tidy(text)) for text in values):
        return False
    if any(map(is_currency, values)) or all(map(currencies_written, values)):
        return False
    if all(len(text) == 1 or tidy(text) in ("yes", "no", "true", "false") for text in values):
        return False  # A mark that picks out some rows, for a reason that only the user knows.
    # Where nothing else tells a win from a loss, words in any language could.
    return not read or shows_losses(account, read) or (len(set(column.cells)) == 1 and not is_only_an_amount(account))


def shows_losses(account: Account, read: Sequence[Read]) -> bool:
    """Whether the sheet has been seen to have a way of writing a loss."""
    has_chips = account.having(h.BUY_IN) and account.having(h.CASH_OUT)
    return bool(has_chips or account.having(h.LOST, h.OUTCOME)) or any(each.visit.result < 0 for each in read)


def is_only_an_amount(account: Account) -> bool:
    """Whether the heading of the results leaves open which way the money went."""
    return any("amount" in fold(column.heading) and not column.is_chosen for column in account.having(h.RESULT))


def _broken_sum(sums: Sequence[float], parts: Sequence[float], from_any_start: bool) -> int | None:
    """None for a running sum. Otherwise, counting from 1, the first row at which it fails from the top down."""
    for step in (-1, 1):
        before = [sums[::step][0] - parts[::step][0] if from_any_start and len(sums) > 1 else 0, *sums[::step]]
        moves = zip(before, sums[::step], parts[::step], strict=False)
        broken = next((row for row, (was, now, part) in enumerate(moves, 1) if abs(now - was - part) > 0.06), None)
        if not broken:
            break
    return broken
