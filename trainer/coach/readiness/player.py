"""The user as their recent answers show them: a finding for each skill that their table calls for."""

from dataclasses import dataclass

from trainer.coach.readiness.counting import find_deck_errors, find_division_errors, find_slips
from trainer.coach.readiness.decisions import Deviations, find_bet_errors
from trainer.coach.readiness.evidence import Evidence
from trainer.coach.readiness.findings import Finding
from trainer.coach.readiness.misplays import find_misplays
from trainer.engine.cards import ACE
from trainer.history.database import open_history
from trainer.simulation import Flaws
from trainer.strategy.index_choice import NONE
from trainer.table import Progress, Table

_LATEST_PLAYS, _LATEST_DEVIATIONS = 2000, 600


@dataclass(frozen=True)
class Player:
    """`timed_out` answers were left out: a dealer waits, so they say nothing of what would have been played."""

    findings: tuple[Finding, ...]
    timed_out: int

    @property
    def lacking(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.is_enough]

    @property
    def flaws(self) -> Flaws:
        return Flaws(**{name: value for finding in self.findings for name, value in finding.flaws().items()})


def read_player(table: Table, progress: Progress | None = None) -> Player:
    """Charts and indices are loaded only where there are answers, whose drills have then cached them."""
    ramps, has_indices = len({table.bet_at(count) for count, _ in table.ramp.steps}) > 1, table.indices != NONE
    with open_history() as database:
        evidence = Evidence(database, table)
        plays = evidence.latest("basic-strategy", ("basic-strategy", "table-play"), _LATEST_PLAYS)
        by_count = evidence.latest("deviations", ("deviations", "table-index", "table-insurance"), _LATEST_DEVIATIONS)
        findings: list[Finding] = []
        if ramps or has_indices:
            findings.append(find_slips(evidence))
            if table.system.is_balanced:
                findings += [find_deck_errors(evidence), find_division_errors(evidence)]
        if ramps:
            findings.append(find_bet_errors(evidence))
    deviations, has_plays, insures = Deviations(), has_indices, has_indices
    if by_count and (indices := table.index_choice(progress).indices):
        deviations = Deviations.of(by_count, table.chart(progress), indices)
        has_plays, insures = bool(indices.plays), indices.insurance is not None
    if has_plays:
        findings.append(deviations.index_errors())
    if insures and table.rules.offers_insurance(ACE):
        findings.append(deviations.insurance_errors())
    return Player((find_misplays([*plays, *deviations.by_chart], table), *findings), evidence.timed_out)
