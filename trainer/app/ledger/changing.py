"""Adding a visit to the ledger, deleting one, and taking either back."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from trainer.app.calls import Access, page_call
from trainer.app.ledger.viewing import spell_result, spell_rounded
from trainer.app.settings.forms import read_field
from trainer.app.user import Choices, current_settings, settings_for
from trainer.history import ledger as stored
from trainer.history.database import open_history
from trainer.importing.visits.money import parse_own_cost, parse_own_result
from trainer.importing.visits.times import parse_visit_day
from trainer.importing.visits.visit import Visit, checked_visit
from trainer.ledger.results import Expectation, describe_hours, describe_visit
from trainer.progress import Progress
from trainer.settings.saving import change_settings
from trainer.text.hours import parse_hours
from trainer.text.spellings import counted

VALUING = "Working out what the game is worth"


class TypedVisit(NamedTuple):
    hours: str
    result: str
    casino: str = ""
    date: str = ""
    note: str = ""
    expenses: str = ""
    tips: str = ""


class LedgerNews(NamedTuple):
    """`brief` is for a screen that lists the visits anyway."""

    brief: str
    full: str


@page_call(Access.CHANGES)
def add_visit(typed: TypedVisit, choices: Choices, progress: Progress | None = None) -> LedgerNews:
    visit, expectation = check_visit(typed), Expectation.of(settings_for(choices), progress)
    if progress:
        progress(1.0)  # The last chance to stop.
    with open_history() as database:
        number = stored.add_visit(database, visit := expectation.given_to(visit))
    return LedgerNews(
        f"Added visit {number}. {expectation.notes}".rstrip(),
        f"Added visit {number}: {spell_result(visit)} on {visit.day}, against an expected "
        f"{spell_rounded(visit.expected)} at {expectation.describe()}",
    )


def check_visit(typed: TypedVisit) -> Visit:
    current_settings()  # For their currency.
    day = read_field("date", typed.date or "today", parse_visit_day)
    hours, result = read_field("hours", typed.hours, parse_hours), read_field("result", typed.result, parse_own_result)
    expenses, tips = (read_field(key, getattr(typed, key), parse_own_cost) for key in ("expenses", "tips"))
    visit = Visit(day, hours, result, typed.casino, typed.note, expenses=expenses, tips=tips)
    return checked_visit(visit, date.today())


@page_call(Access.CHANGES)
def delete_visit(visit_id: int) -> LedgerNews:
    current_settings()  # For their currency.
    with open_history() as database:
        visit = stored.delete_visit(database, visit_id)
    deleted = f"Deleted visit {visit_id}"
    return LedgerNews(f"{deleted}.", f"{deleted}: {visit.day}, {describe_hours(visit.hours)}, {spell_result(visit)}.")


@page_call()
def ask_to_undo() -> str:
    with open_history() as database:
        return f"Take back {_describe_undo(stored.last_change(database))}?"


@page_call(Access.CHANGES)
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
