"""Giving each column its role: by the user's choice, or by a heading that its values bear out."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate

from trainer.errors import InputError, either, quoted
from trainer.importing.account import IGNORE, Account, Column
from trainer.importing.visits import headings as h
from trainer.importing.visits.headings import read_heading
from trainer.importing.visits.money import read_money
from trainer.importing.visits.times import DateOrder, is_date, read_clock, read_date
from trainer.text.hours import read_length
from trainer.text.spellings import fold, tidy

OUTCOMES = {
    **dict.fromkeys(("w", "win", "won", "winner", "up", "profit", "+"), 1),
    **dict.fromkeys(("l", "loss", "lost", "lose", "loser", "down", "-"), -1),
    **dict.fromkeys(("e", "even", "break even", "breakeven", "push", "draw", "tie"), 0),
}
_OF_SEVERAL_COLUMNS = (h.BUY_IN, h.WON, h.LOST, h.START, h.END, h.NOTE, *h.COSTS, IGNORE)
_NET = r"\bnet\b|profit|p ?[/&n] ?l"
_MOST_REBUYS = 20  # A rebuy of less money than this is more likely how many there were.


def figures_of(column: Column) -> list[float] | None:
    """Each cell as a number or a length, with a blank as 0. None if any is something else."""
    figures = []
    for cell in column.cells:
        written = read_money(cell or "0")
        figure = float(written.amount()) if written else read_length(cell)
        if figure is None:
            return None
        figures.append(figure)
    return figures


def is_running_sum(sums: Sequence[float], parts: Sequence[float]) -> bool:
    """From the top down, or from the bottom up."""
    return len(sums) > 1 and any(
        all(abs(total - running) < 0.02 for total, running in zip(sums[::step], accumulate(parts[::step]), strict=True))
        for step in (1, -1)
    )


def give_roles(account: Account) -> None:
    """A column that is left with no role is judged later, against the visits."""
    guessed = [column for column in account.columns if not column.is_chosen]
    for column in guessed:
        column.give(*_role_by_values(column, read_heading(column.heading).role))
    by_heading = {column.heading: column for column in guessed}
    if {h.GAME, h.EXPECTED, h.SD} <= by_heading.keys():
        for role in {h.EXPECTED, h.SD, h.KURTOSIS} & by_heading.keys():
            by_heading[role].give(role, "from Cutcard's export")
    _settle_time(account)
    _settle_buy_ins(account)
    for role in h.ROLES:
        if role not in _OF_SEVERAL_COLUMNS and len(rivals := account.having(role)) > 1:
            _settle_rivals(account, role, rivals)
    for role in (h.WON, h.LOST, *h.COSTS):  # Only the user can say that two of these are to be added up.
        if len(rivals := [column for column in account.having(role) if not column.is_chosen]) > 1:
            account.ask_about(rivals[-1], f"could repeat {quoted(rivals[0].name)}, or add to it", (IGNORE, role))
    # A column headed Profit holds only the wins if another holds the losses.
    results, losses = account.having(h.RESULT), account.having(h.LOST)
    if results and losses and not results[0].is_chosen and not account.having(h.WON):
        wins, lost = figures_of(results[0]), figures_of(losses[0])
        if wins and lost and all(win >= 0 and not (win and loss) for win, loss in zip(wins, lost, strict=True)):
            results[0].give(h.WON, f"beside {losses[0].name}")
    _settle_costs(account)


def _settle_costs(account: Account) -> None:
    """A result that is called net may have had them taken off already, unless chips show it to be the table's."""
    has_chips = account.having(h.BUY_IN) and account.having(h.CASH_OUT)
    net = next((each for each in account.having(h.RESULT) if re.search(_NET, tidy(each.heading))), None)
    for column in account.having(*h.COSTS):
        figures = figures_of(column) or [0]
        if min(figures) < 0 < max(figures):
            raise account.fault(f"{quoted(column.name)} has both plus and minus amounts; write what you paid one way")
        if net and any(figures) and not (column.is_chosen or has_chips):
            cause = f"could have been taken off {quoted(net.name)} already, and should then be ignored"
            account.ask_about(column, cause, (column.role or IGNORE, IGNORE))


def _all_are(column: Column, is_such: Callable[[str], object]) -> bool:
    return bool(column.values) and all(map(is_such, dict.fromkeys(column.values)))


def _is_clock(text: str) -> bool:
    return bool(re.search(r"[:apn]|\d\d\.\d\d$", tidy(text)) and read_clock(text))


def _role_by_values(column: Column, role: str | None) -> tuple[str | None, str]:
    heading = fold(column.heading)
    if not column.values and role not in (h.DATE, h.HOURS, h.RESULT):
        return IGNORE, "empty"
    if role is None and {"blackjack", "bj"} & {*map(tidy, dict.fromkeys(column.values))}:
        return h.GAME, "it names blackjack"
    if role in (None, *h.MONEY, h.OUTCOME):
        if _all_are(column, lambda text: tidy(text) in OUTCOMES) and {*column.values} != {"-"}:
            # Under a heading that is not known, W and E could be the west and the east pit.
            is_plain = role or any(len(text) > 2 and OUTCOMES[tidy(text)] for text in column.values)
            return h.OUTCOME if is_plain or {*map(tidy, column.values)} == {"w", "l"} else None, ""
        if role == h.OUTCOME and figures_of(column):
            return h.RESULT, ""
    if heading in ("in", "out") and _all_are(column, _is_clock):
        return h.START if role == h.BUY_IN else h.END, ""
    if heading == "day" and not any(read_date(text, order) for text in column.values for order in DateOrder):
        return (None if column.values else role), ""
    if role in h.AMOUNTS and column.values and not any(map(read_money, column.values)):
        return None, ""
    if heading in ("table", "hands") and any(re.search(r"[$€£]", text) for text in column.values):
        return None, ""
    return role, ""


def _settle_time(account: Account) -> None:
    """The heading Time is over a length in some sheets, and over the time of day in others."""
    for column in account.having(h.HOURS):
        if column.is_chosen or fold(column.heading) != "time" or not any(map(_is_clock, column.values)):
            continue
        if len(account.having(h.HOURS, h.MINUTES)) > 1 or (account.having(h.END) and not account.having(h.START)):
            column.give(h.START)
        elif not account.having(h.END):
            account.ask_about(column, "could be how long you played, or when", (h.HOURS, h.START))


def _settle_buy_ins(account: Account) -> None:
    """Buy-ins are added up, so each must be money, and none may include another."""
    buy_ins = account.having(h.BUY_IN)
    first = next((each for each in buy_ins if not re.search("^rebuy|^addon|total|^starting", fold(each.heading))), None)
    for column in buy_ins:
        others = list(filter(None, (figures_of(other) for other in account.having(h.BUY_IN) if other is not column)))
        if column.is_chosen or not (figures := figures_of(column)) or not others:
            continue
        if not re.match("rebuy|addon", fold(column.heading)):
            parts = [sum(each) for each in zip(*others, strict=True)]
            if "total" in fold(column.heading) and figures == parts:
                column.give(IGNORE, "the sum of the buy-ins")
            elif re.search("total|^starting", fold(column.heading)) or column is not first:
                account.ask_about(column, "could include the other buy-ins", (IGNORE, h.BUY_IN))
        elif 0 < max(figures) < _MOST_REBUYS:
            account.ask_about(column, "could be money, or how many times you bought in", (h.BUY_IN, IGNORE))


def _settle_rivals(account: Account, role: str, rivals: list[Column]) -> None:
    chosen = [column for column in rivals if column.is_chosen]
    chosen = [column for column in chosen if column.remark == "as you chose"] or chosen
    if len(chosen) > 1:
        raise InputError(f"only one of {either(quoted(column.name) for column in chosen)} can be the {role}")
    figures = {column.place: figures_of(column) for column in rivals}

    def follows_from(column: Column, other: Column) -> bool:
        sums, parts = figures[column.place], figures[other.place]
        return column.cells == other.cells or bool(sums and parts and (sums == parts or is_running_sum(sums, parts)))

    sources = chosen or [each for each in rivals if all(follows_from(other, each) for other in rivals)]
    if role == h.CASINO:  # It changes no figure.
        sources = sources or sorted(rivals, key=lambda column: "casino" not in fold(column.heading))
    for column in rivals:
        if not sources:
            column.give(None)
        elif column is not sources[0]:
            column.give(IGNORE, f"the {role} is in {sources[0].name}")
    if not sources:
        cause = f"{either(quoted(column.name) for column in rivals)} could each be the {role}, and they differ"
        account.ask(cause, *(column.as_option(role) for column in rivals))


def ask_for_what_is_missing(account: Account) -> None:
    """A visit needs a date, a length and a result. If one has no column, ask about those that are not known."""
    has = {column.role for column in account.columns}
    is_dated = h.DATE in has or any(any(map(is_date, column.values)) for column in account.having(h.START))
    has_hours = has & {h.HOURS, h.MINUTES} or {h.START, h.END} <= has
    has_result = has & {h.RESULT, h.WON, h.LOST} or {h.BUY_IN, h.CASH_OUT} <= has
    needs = {
        "the date": (is_dated, (h.DATE,)),
        "the hours, or a start and an end": (has_hours, (h.HOURS, h.MINUTES, h.START, h.END)),
        "the result, or a buy-in and a cash-out": (has_result, h.MONEY),
    }
    missing = {words: roles for words, (is_met, roles) in needs.items() if not is_met}
    if not missing or account.sheet.doubts:
        return
    lack = f"no column is known to hold {next(iter(missing))}"
    if not (unknown := account.having(None)):
        raise account.fault(lack)
    for column in unknown:
        likeliest = [role for roles in missing.values() for role in roles if role not in has]
        if not any(map(str.isdigit, "".join(column.values))):
            likeliest = [h.CASINO, h.NOTE, IGNORE]
        elif not any(map(is_date, column.values)):
            likeliest = [role for role in likeliest if role != h.DATE]
        account.ask_about(column, f"is not known, and {lack}", likeliest)
