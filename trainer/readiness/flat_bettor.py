"""The findings about someone whose goal is basic strategy: the chart, held to a higher floor, and never insuring."""

from dataclasses import dataclass
from itertools import chain
from typing import Any

from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.simulation.flaws import Flaws, IndexErrors
from trainer.options import Goal
from trainer.practice.lessons.trials import TRIALS
from trainer.readiness.evidence import Evidence, Tiers
from trainer.readiness.findings import Bench, Doubt, Finding, JudgedSkill
from trainer.readiness.misplays import Misplays, as_played, find_misplays
from trainer.readiness.tallies import Mistakes

_LATEST_PLAYS, _MOST_PLAYS, _LATEST_OFFERS = 400, 1200, 8


class ChartAlone(Misplays):
    skill = Misplays.skill._replace(floor=0.98)


@dataclass(frozen=True)
class NeedlessInsurance(Finding):
    skill = JudgedSkill("insurance", "Insurance", 3, 0.85, TRIALS[Goal.BASIC].table, "insurance_rate")
    taken: Mistakes

    @property
    def accuracy(self) -> float:
        return 1 - self.taken.rate

    @property
    def to_go(self) -> int:
        """In rounds, of which one in 13 brings an offer."""
        return 13 * super().to_go

    def flaws(self) -> dict[str, Any]:
        return {"insurance_errors": IndexErrors(far_short=self.taken.rate)}

    def in_words(self) -> list[str]:
        return [f"you took {self.taken.wrong} of your last {self.taken.asked} offers of insurance or even money"]

    def doubt(self, bench: Bench) -> Doubt:
        if_always = bench.loss_of(Flaws(insurance_errors=IndexErrors(far_short=1)))
        return Doubt(max(if_always, 0) * (self.taken.draws(bench.chance) - self.taken.rate))


def _judged_since(evidence: Evidence, tiers: Tiers) -> float:
    """With so high a floor, the misses of someone's first days would hold them back for months.

    A pass puts those days behind them. More is read from then on, or two slips at one table would undo a sound player.
    """
    positions = sorted((answer.position for answer in chain(*tiers)), reverse=True)
    latest, furthest = (min(positions[:most], default=0) for most in (_LATEST_PLAYS, _MOST_PLAYS))
    passes = (each.session.position for each in evidence.real_tables if each.is_whole_rehearsal and each.session.passed)
    return max(min([latest, *passes]), furthest)


def find_flat_play(evidence: Evidence) -> list[Finding]:
    game = evidence.game
    tiers = evidence.tiers("basic-strategy", ["table-play"], _LATEST_PLAYS)
    since = _judged_since(evidence, tiers)
    plays = find_misplays([as_played(each for each in tier if each.position >= since) for tier in tiers], game)
    findings: list[Finding] = [ChartAlone(plays.answers, plays.records)]
    if game.rules.offers_insurance(ACE):
        offers = chain(*evidence.tiers("deviations", ["table-insurance"], most=0))
        latest = as_played(sorted(offers, key=lambda offer: (offer.position, offer.elapsed))[-_LATEST_OFFERS:])
        findings.append(NeedlessInsurance(len(latest), Mistakes.of(offer.correct for offer in latest)))
    return findings
