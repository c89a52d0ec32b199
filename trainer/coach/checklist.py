"""What the report has found, in brief and kept on disk. Home reads it at once, without loading the report."""

import hashlib
import os
from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from trainer.blackjack.simulation.risk import KELLY_RISK
from trainer.history.database import open_history
from trainer.history.sittings import history_stamp
from trainer.options import STAGES, Goal, TableChoices
from trainer.progress import Progress
from trainer.settings.assumptions import unknown_rules
from trainer.settings.model import Settings
from trainer.storage.cache import cached_document, keep_document, recall_document
from trainer.storage.folders import profile_folder

if TYPE_CHECKING:
    from trainer.readiness.report import Report

_VERSION = 3  # Raise it when a standard changes.
_SOUND_SHARE = 0.6  # Of a perfect player's win, at the low end of a sound player's interval.
_FIGURES_GO_BY = {*TableChoices.model_fields, "bankroll", "rounds_per_hour", "cautious", "guessed", "currency"}


class Unmet(NamedTuple):
    """A standard. `lesson` is "" for the one that questions about the table meet. `keys` make a drill of its own."""

    name: str
    is_missed: bool
    lesson: str
    minutes: int
    keys: dict[str, Any]


class Checklist(NamedTuple):
    """`rehearsal` is the position of the session whose pass stands, and `until` the day on which that lapses."""

    met: list[str]
    unmet: list[Unmet]
    open_stages: list[str]  # Those with a skill whose standard is unmet.
    rehearsal: float | None
    until: date | None


class LastVerdict(NamedTuple):
    """The latest from a report with every standard met. `lesson` and `keys` mend its first leak."""

    day: date
    rehearsal: float
    stamp: list[float]  # Of the history that it went by.
    is_ready: bool
    wants_money: bool
    lesson: str
    keys: dict[str, Any]


class NotYetError(Exception):
    """It is not on disk, and the caller cannot wait."""


def _kept(name: str, key: Sequence[object], compute: Callable[[], Any], *, at_once: bool) -> Any:
    text = ascii([_VERSION, *key])
    if (found := recall_document(name, text) if at_once else cached_document(name, compute, text)) is None:
        raise NotYetError
    return found


def _own(name: str) -> str:
    """Profiles share the cache."""
    return f"{name}-{hashlib.sha256(os.fsencode(profile_folder())).hexdigest()[:12]}"


def _game_key(settings: Settings) -> str:
    return ascii([settings.model_dump_json(include=_FIGURES_GO_BY), "seats" in settings.model_fields_set])


def read_checklist(
    settings: Settings, stamp: object, now: float, progress: Progress | None, *, at_once: bool
) -> Checklist:
    """For the settings' goal. `stamp` stands for the history."""
    key = stamp, date.fromtimestamp(now), _game_key(settings)
    met, unmet, stages, rehearsal, until = _kept(
        _own(f"checklist-{settings.goal}"), key, lambda: _checklist_of(settings, now, progress), at_once=at_once
    )
    return Checklist(met, [Unmet(*each) for each in unmet], stages, rehearsal, until and date.fromisoformat(until))


def _checklist_of(settings: Settings, now: float, progress: Progress | None) -> list[Any]:
    from trainer.bankroll.scenario import Scenario
    from trainer.practice.catalogue.catalogue import find_lesson
    from trainer.readiness.player import read_player
    from trainer.readiness.report import Report, remedy_keys
    from trainer.readiness.standards import TABLE_TIME, Showing

    player = read_player(scenario := Scenario.of(settings), progress, now)
    report = Report(scenario, player)
    unmet = [
        Unmet(each.name, each.showing is Showing.MISSED, each.lesson, each.minutes, remedy_keys(each, player))
        for each in report.unmet
    ]
    taught_by = {each.skill.title: each.skill.lesson for each in player.findings} | {TABLE_TIME: report.trial.table}
    stages = {find_lesson(taught_by[each.name]).lesson.stage for each in unmet if each.name in taught_by}
    passed = player.rehearsal if player.rehearsal and player.rehearsal.stands else None
    met = [each.name for each in player.standards if each.met]
    open_stages = [stage for stage in STAGES if stage in stages]
    return [met, unmet, open_stages, passed and passed.session.position, passed and passed.until.isoformat()]


def read_stakes(settings: Settings, progress: Progress | None, *, at_once: bool) -> str:
    """A sentence if a counter's bets lose at this table, or are more than the bankroll can carry. Otherwise ""."""
    if settings.shuffling_machine:
        return "Your table has a shuffling machine, which cannot be counted."
    # A payout that is a guess may well be wrong, so it is no reason to give up a table.
    if "natural_pays" in unknown_rules(settings) and (settings.bankroll is None or settings.rules is not None):
        return ""

    def compute() -> str:
        from trainer.practice.lessons.stakes import bet_warning

        return bet_warning(settings.game(), settings, progress, whose="A counter's")

    return str(_kept(_own("stakes"), [_game_key(settings)], compute, at_once=at_once))


def remember_verdict(report: "Report", settings: Settings, today: date) -> None:
    from trainer.readiness.report import Readiness, leak_keys

    you, perfect, rehearsal = report.you, report.perfect, report.player.rehearsal
    if report.unmet or not (you and perfect and rehearsal):
        return
    is_ready, leak = report.verdict is Readiness.READY, report.leaks[0].finding
    # Practice cannot be relied on to mend a thin bankroll, or a game that even perfect play hardly beats.
    is_thin = perfect.risk is not None and perfect.risk.value**_SOUND_SHARE > KELLY_RISK
    wants_money = not is_ready and (is_thin or perfect.win.low <= 0 or settings.goal is Goal.BASIC)
    with open_history() as database:
        stamp = history_stamp(database)
    lesson = report.trial.table if leak.is_clean else leak.lesson
    verdict = [today.isoformat(), rehearsal.session.position, stamp, is_ready, wants_money, lesson, leak_keys(leak)]
    keep_document(_own(f"verdict-{settings.goal}"), verdict, _game_key(settings))


def last_verdict(settings: Settings, goal: Goal) -> LastVerdict | None:
    """At this game and bankroll."""
    found = recall_document(_own(f"verdict-{goal}"), _game_key(settings))
    return found and LastVerdict(date.fromisoformat(found[0]), *found[1:])
