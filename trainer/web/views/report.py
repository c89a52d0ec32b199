"""The readiness report, and the drill for each of its lines."""

from trainer.catalogue.catalogue import LessonFile
from trainer.coach.readiness.player import read_player
from trainer.coach.readiness.report import Leak, Readiness, Report, assess, lesson_for
from trainer.coach.readiness.standards import OWN_TABLE, REHEARSAL, Standard
from trainer.display import readiness
from trainer.display.simulation import describe_bets
from trainer.errors import InputError
from trainer.lessons.scenes import Rows
from trainer.runner.documents import Document
from trainer.scenario import Scenario
from trainer.settings import load_settings
from trainer.web.calls import Caller
from trainer.web.room import Room
from trainer.web.wording import for_page

_IS_GOOD = {Readiness.READY: True, Readiness.NOT_READY: False, Readiness.UNBEATABLE: False}
_ACTIONS = {OWN_TABLE: "Settle", REHEARSAL: "Sit it"}


class Reports:
    """The last report is kept, since it takes seconds to simulate and its lines start drills."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._last: Report | None = None
        self._currency: str | None = None  # That its words were written in.

    def report(self, caller: Caller) -> Document:
        settings, report = load_settings(), self._last
        scenario = Scenario.of(settings)
        player = read_player(scenario, caller.progress)
        if not (report and (report.player, report.scenario, self._currency) == (player, scenario, settings.currency)):
            report = self._last = assess(player, scenario, caller.progress)
            self._currency = settings.currency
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

    def start_remedy(self, caller: Caller, name: str) -> Document:
        """`name` is that of a leak or a standard in the last report. Each leak is named as its standard is."""
        entry = self._remedy(name)
        return self._room.begin(caller, lambda: entry.start(load_settings()))

    def _remedy(self, name: str) -> LessonFile:
        if self._last:
            for standard in self._last.player.standards:
                if standard.name == name and standard.lesson:
                    return lesson_for(standard, self._last.player)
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
