"""The readiness report, and the drill for each of its lines."""

from trainer.app.calls import Access, Caller, page_call
from trainer.app.documents import Document
from trainer.app.room import Room
from trainer.app.wording import for_page
from trainer.bankroll.scenario import Scenario
from trainer.display import readiness
from trainer.display.simulation import describe_bets
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import LessonFile
from trainer.practice.lessons.scenes import Rows
from trainer.readiness.player import read_player
from trainer.readiness.report import Leak, Readiness, Report, assess, lesson_for
from trainer.readiness.standards import OWN_TABLE, REHEARSAL, Standard
from trainer.settings.saving import load_settings

_IS_GOOD = {Readiness.READY: True, Readiness.NOT_READY: False, Readiness.UNBEATABLE: False}
_ACTIONS = {OWN_TABLE: "Settle", REHEARSAL: "Sit it"}


@page_call()
def report(room: Room, caller: Caller) -> Document:
    settings, report = load_settings(), room.last_report
    scenario = Scenario.of(settings)
    player = read_player(scenario, caller.progress)
    if not (report and (report.player, report.scenario, room.last_currency) == (player, scenario, settings.currency)):
        report = room.last_report = assess(player, scenario, caller.progress)
        room.last_currency = settings.currency
    return {
        "game": f"{readiness.describe_table(scenario)} · {describe_bets(scenario).plain}",
        "assumed": scenario.assumed_line,
        "headline": readiness.headline(report),
        "is_good": _IS_GOOD.get(report.verdict),
        "reasoning": readiness.reasoning(report),
        "prospects": for_page(_prospects(report)),
        "leaks": list(map(_leak, report.leaks, readiness.leak_rows(report))),
        "footnotes": readiness.footnotes(report),
        "standards": list(map(_standard, readiness.checklist(report))),
        "caveat": f"{readiness.CAVEAT} {report.notice}".strip(),
    }


@page_call(Access.PLAYS)
def start_remedy(room: Room, caller: Caller, name: str) -> Document:
    """`name` is that of a leak or a standard in the last report. Each leak is named as its standard is."""
    entry = _remedy(room, name)
    return room.begin(caller, lambda: entry.start(load_settings()))


def _remedy(room: Room, name: str) -> LessonFile:
    if room.last_report:
        for standard in room.last_report.player.standards:
            if standard.name == name and standard.lesson:
                return lesson_for(standard, room.last_report.player)
    raise InputError("the report has changed; open it again")


def _prospects(report: Report) -> Rows | None:
    """With a column for each player, which fits a phone."""
    if not (players := readiness.prospect_rows(report)):
        return None
    headings, *rows = zip(readiness.prospect_headings(report), *players, strict=True)
    return Rows("An hour at your table", headings, rows)


def _leak(leak: Leak, row: tuple[str, ...]) -> Document:
    name, cost, interval, habit = row
    return {"name": name, "cost": cost, "interval": interval, "habit": habit, "details": readiness.leak_details(leak)}


def _standard(standard: Standard) -> Document:
    return {
        "name": standard.name, "sign": readiness.SHOWING_SIGNS[standard.showing], "met": standard.met,
        "detail": standard.detail, "time": readiness.time_for(standard), "has_lesson": bool(standard.lesson),
        "action": _ACTIONS.get(standard.name, "Drill"),
    }  # fmt: skip
