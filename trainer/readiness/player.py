"""The user as their recent answers show them: a finding for each skill that their table calls for."""

import time
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.strategy.indices import NONE
from trainer.history.database import open_history
from trainer.options import Goal
from trainer.progress import Progress
from trainer.readiness.bets import find_bet_errors
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import Finding
from trainer.readiness.flat_bettor import find_flat_play
from trainer.readiness.indices import find_index_plays, find_insurance_plays, sort_choices
from trainer.readiness.misplays import as_played, find_misplays
from trainer.readiness.nerves import find_big_bet_plays
from trainer.readiness.rehearsals import Rehearsal, read_evidence
from trainer.readiness.running_count import CountErrors, find_count_errors
from trainer.readiness.side_count import find_side_count_errors
from trainer.readiness.standards import Standard, own_table, rehearsal_standard, skill_standards, table_time
from trainer.readiness.table_records import place_of, rounds_in
from trainer.readiness.true_count import find_deck_errors, find_division_errors
from trainer.readiness.unmodelled import unmodelled_habits
from trainer.readiness.wonging import find_seat_errors, find_wonging_errors

_LATEST_PLAYS, _LATEST_DEVIATIONS, _LATEST_TIMED = 2000, 600, 100
_BY_COUNT = ("table-index", "table-insurance")
_TIMED_DRILLS = ("basic-strategy", "deviations", "betting", "running-count", "deck-estimation", "true-count")


@dataclass(frozen=True)
class Player:
    """`habits` are those that cannot be simulated. `has_rehearsed` is to the end, and as they play now."""

    findings: tuple[Finding, ...]
    standards: tuple[Standard, ...]
    table_rounds: int
    timed_out: int
    rehearsal: Rehearsal | None = None
    has_rehearsed: bool = False
    habits: tuple[str, ...] = ()
    rounds_this_week: int = 0  # In the last seven days, at tables with no help.

    @property
    def is_new(self) -> bool:
        """Whether some skill has not been tested at all."""
        return any(finding.needed and not finding.answers for finding in self.findings)

    @property
    def is_seen_whole(self) -> bool:
        is_in_doubt = self.rehearsal and (self.rehearsal.doubt or self.rehearsal.is_contradicted)
        return self.has_rehearsed and not (self.habits or is_in_doubt)

    @property
    def lacking(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_enough]

    @property
    def flaws(self) -> Flaws:
        return _flaws_of(self.findings)


def _flaws_of(findings: Iterable[Finding]) -> Flaws:
    return Flaws(**{name: value for finding in findings for name, value in finding.flaws().items()})


def read_player(scenario: Scenario, progress: Progress | None = None, now: float | None = None) -> Player:
    now = now or time.time()
    today, counts_cards = date.fromtimestamp(now), scenario.goal is Goal.COUNT
    with open_history() as database:
        evidence, rehearsal = read_evidence(database, scenario, now)
        if counts_cards:
            counting = _find_counting(evidence, scenario.seats_taken if scenario.back_counting else scenario.seats)
            misplays, *other_plays = _find_plays(evidence, _flaws_of(counting), progress)
        else:
            counting, (misplays, *other_plays) = [], find_flat_play(evidence)
        timed = [answer for session in evidence.real_tables for answer in session.answers if answer.seconds]
        drills = _TIMED_DRILLS if counts_cards else _TIMED_DRILLS[:1]
        timed += [answer for skill in drills for answer in evidence.in_drills(skill, _LATEST_TIMED)]
    findings = misplays, *counting, *other_plays
    counts = [answer for each in counting if isinstance(each, CountErrors) for answer in each.paced]
    habits = unmodelled_habits(evidence, counts, _flaws_of(counting))
    standards = (
        own_table(scenario),
        table_time(evidence, rehearsal, today),
        *skill_standards(findings, timed, habits, evidence.trial),
        rehearsal_standard(rehearsal, evidence.trial),
    )
    sat = {table.session.id for table in evidence.real_tables if table.is_whole_rehearsal}
    week_ago = today - timedelta(weeks=1)
    return Player(
        findings,
        standards,
        table_rounds=rounds_in(evidence.all_real_tables),
        timed_out=sum(answer.given is None for answer in timed),
        rehearsal=rehearsal,
        has_rehearsed=bool(rehearsal and rehearsal.is_at_own_table and rehearsal.session.id in sat),
        habits=tuple(habits),
        rounds_this_week=rounds_in(table for table in evidence.all_real_tables if table.session.day > week_ago),
    )


def _find_counting(evidence: Evidence, seats: int) -> list[Finding]:
    game = evidence.game
    findings: list[Finding] = []
    bets_by_count = game.varies_bets or game.wong_out is not None or game.back_count
    if bets_by_count or game.indices != NONE:
        findings.append(find_count_errors(evidence, seats))
        if game.system.is_balanced:
            findings += [find_deck_errors(evidence), find_division_errors(evidence)]
    if bets_by_count and game.ace_side_count:
        findings.append(find_side_count_errors(evidence))
    if game.varies_bets:
        findings.append(find_bet_errors(evidence, _flaws_of(findings)))
    if game.wong_out is not None:
        findings.append(find_wonging_errors(evidence))
    if game.back_count:
        findings.append(find_seat_errors(evidence))
    return findings


def _find_plays(evidence: Evidence, earlier: Flaws, progress: Progress | None) -> list[Finding]:
    """Charts and indices are loaded only where there are answers, whose drills have then cached them."""
    game = evidence.game
    plays = [as_played(tier) for tier in evidence.tiers("basic-strategy", ["table-play"], _LATEST_PLAYS)]
    by_count = [as_played(tier) for tier in evidence.tiers("deviations", _BY_COUNT, _LATEST_DEVIATIONS)]
    indices = game.index_choice(progress).indices if any(by_count) else None
    choices = []
    if indices:
        for own, tier in zip(plays, by_count, strict=True):
            by_index, by_chart = sort_choices(tier, game.chart(progress), indices, earlier)
            choices.append(by_index)
            own += by_chart
    with_big_bets = [find_big_bet_plays(evidence, plays[-1])] if game.varies_bets else []
    # A misplay is charged once, so those that come of a big bet say nothing of the chart.
    nervous = {place_of(play) for finding in with_big_bets for habit in finding.habits for play in habit.plays}
    calm = [[play for play in tier if place_of(play) not in nervous] for tier in plays]
    findings: list[Finding] = [find_misplays(calm, game), *with_big_bets]
    if game.indices != NONE and (not indices or indices.plays):
        findings.append(find_index_plays(choices, indices, game.rules))
    if game.indices != NONE and (not indices or indices.insurance) and game.rules.offers_insurance(ACE):
        findings.append(find_insurance_plays(choices))
    return findings
