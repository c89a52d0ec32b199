"""Making the readiness report, and then printing it or starting the drill for one of its lines."""

from dataclasses import replace
from datetime import date
from typing import Any

from trainer.app.calls import Access, Caller, page_call
from trainer.app.play.live import Update
from trainer.app.play.room import Room
from trainer.app.play.starts import PlayPrepared
from trainer.app.printing import fill_page
from trainer.app.report.record import LEAK_HEADINGS, STANDARD_HEADINGS, ReadinessReport
from trainer.app.saving import TextFile
from trainer.app.simulation.documents import game_document
from trainer.app.simulation.running import SimRequest, scenario_of
from trainer.app.simulation.trips import TripOutlook
from trainer.app.user import current_settings
from trainer.bankroll.trips import Trip, TripTerms
from trainer.coach.checklist import remember_verdict
from trainer.errors import InputError
from trainer.game.index_choice import IndexChoice
from trainer.progress import Progress
from trainer.readiness.evidence import DRILL_DAYS
from trainer.readiness.player import read_player
from trainer.readiness.report import Report, assess, lesson_for, remedy

_CHANGED = "the report has changed; open it again"


class _Last:
    """The report that the user last saw, and the indices that it was simulated with."""

    report: Report | None = None
    indices: IndexChoice | None = None


def _last_report() -> Report:
    if not _Last.report:
        raise InputError(_CHANGED)
    return _Last.report


def report_for(request: SimRequest, progress: Progress | None = None, *, reuse: bool = False) -> ReadinessReport:
    """With `reuse`, the user is simulated again only if their answers or their game have changed."""
    scenario, last = scenario_of(request), _Last.report
    player = read_player(scenario, progress)
    indices = None if player.lacking or scenario.counts_in_vain else scenario.game.index_choice(progress)
    if reuse and last and (last.player, last.scenario, _Last.indices) == (player, scenario, indices):
        found = replace(last, scenario=scenario)  # An equal scenario may word its assumptions in another currency.
    else:
        found = assess(player, scenario, progress)
    _Last.report, _Last.indices = found, indices
    if request == SimRequest():
        remember_verdict(found, current_settings(), date.today())
    return ReadinessReport.of(found)


@page_call()
def report(progress: Progress | None = None) -> ReadinessReport:
    """At the user's own table."""
    return report_for(SimRequest(), progress, reuse=True)


def report_document() -> dict[str, Any]:
    """The last report, for scripts."""
    last = _last_report()
    return game_document(last.scenario) | last.document()


@page_call()
def report_page(progress: Progress | None = None) -> TextFile:
    """The last report on one sheet, with a trip on its back. Playing the trips takes a few seconds."""
    last = _last_report()
    trip = last.you and Trip.with_flaws(last.scenario, last.you.total, last.player.flaws, TripTerms(), progress)
    return fill_page(
        "report",
        report=ReadinessReport.of(last),
        trip=trip and TripOutlook.of(trip),
        today=f"{date.today():%d %B %Y}",
        rules=last.scenario.game.rules.describe(),
        answers=f"{sum(each.answers for each in last.player.findings):,}",
        days=DRILL_DAYS,
        rounds=f"{last.scenario.rounds:,}",
        leak_headings=LEAK_HEADINGS,
        standard_headings=STANDARD_HEADINGS,
    )


def remedy_for(name: str, is_leak: bool = False) -> PlayPrepared:
    """The lesson for a line of the last report: a standard that has one, or a leak."""
    last = _last_report()
    if is_leak:
        found = [remedy(leak.finding) for leak in last.leaks if leak.finding.skill.title == name]
    else:
        found = [lesson_for(each, last.player) for each in last.player.standards if each.name == name and each.lesson]
    if not found:
        raise InputError(_CHANGED)
    return PlayPrepared(found[0])


def remedy_title(name: str, is_leak: bool = False) -> str:
    return remedy_for(name, is_leak).entry.lesson.title


@page_call(Access.PLAYS)
def start_remedy(room: Room, caller: Caller, name: str, is_leak: bool = False) -> Update:
    return room.start(caller, remedy_for(name, is_leak))
