"""The finding about the ace side count: the aces that it misses, and how it is turned into a betting count."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.blackjack.simulation.flaws import Adjustment
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.true_count import BettingCountQuestion
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.running_count import new_slip
from trainer.readiness.tallies import DOUBT, Mistakes, T, believed, commonest_first, summed

_LATEST = 300
_ADJUSTMENTS_NEEDED = 10
_LEFT_OUT, _BACKWARDS = Adjustment(0), Adjustment(-1)


@dataclass(frozen=True)
class AcesAsked:
    """One asking of the side count: the aces that had come since the last, and what it newly went wrong by.

    It is no tuple, because it must never equal an `Adjustment`.
    """

    aces: int
    error: int


@dataclass(frozen=True)
class SideCountErrors(ReplayedFinding[AcesAsked | Adjustment]):
    skill = JudgedSkill("ace-side-count", "Ace side count", 20, 0.8, "aces-in-play")

    def _seen_of(self, sort: type[T]) -> dict[T, float]:
        return {each: times for each, times in self.seen.items() if isinstance(each, sort)}

    @property
    def _slip_rate(self) -> float:
        return Mistakes.among(self._seen_of(AcesAsked), lambda check: check.error).rate

    def _adjustment_rate(self, is_wrong: Callable[[Adjustment], object] = lambda each: each != Adjustment()) -> float:
        return Mistakes.among(self._seen_of(Adjustment), is_wrong).rate

    @property
    def accuracy(self) -> float:
        return 1 - max(self._slip_rate, self._adjustment_rate())

    @property
    def lesson(self) -> str:
        is_the_sum = self.is_enough and not self.only_at_table and self._adjustment_rate() > self._slip_rate
        return "betting-count" if is_the_sum else self.skill.lesson

    def flaws(self) -> dict[str, Any]:
        checks = self._seen_of(AcesAsked)
        missed = sum(max(-check.error, 0) * times for check, times in checks.items())
        added = sum(max(check.error, 0) * times for check, times in checks.items())
        aces = max(sum(check.aces * times for check, times in checks.items()), missed + added) or 1
        adjustments = self._seen_of(Adjustment) if self._adjustment_rate() else {}
        return {"aces_missed": missed / aces, "aces_added": added / aces, "adjustments": adjustments}

    def unseen(self) -> Mapping[AcesAsked | Adjustment, float]:
        slips: list[AcesAsked | Adjustment] = [AcesAsked(2, -1), AcesAsked(2, 1)]
        slips += [Adjustment(1, -1), Adjustment(1, 1), _LEFT_OUT]
        return dict.fromkeys(slips, 2 * DOUBT / len(slips))

    def figures(self) -> dict[str, Any]:
        return {"ace_slip_rate": self._slip_rate, "ace_adjustment_rate": self._adjustment_rate()}

    def in_words(self) -> list[str]:
        rates = {
            "your side count slips at {:.0%} of checks": self._slip_rate,
            "you leave the aces out of {:.0%} of betting counts": self._adjustment_rate(lambda each: each == _LEFT_OUT),
            "you adjust {:.0%} of betting counts the wrong way": self._adjustment_rate(lambda each: each == _BACKWARDS),
            "you get the sum wrong in {:.0%} of betting counts": self._adjustment_rate(lambda each: each.shift),
        }
        return commonest_first(rates)


def find_side_count_errors(evidence: Evidence) -> SideCountErrors:
    """The aces must have been kept at a real table. The sum may also have been shown in drills."""
    checks = evidence.at_tables(evidence.real_tables, "running-count", "table-aces")
    sums = [evidence.at_tables(tier, "true-count", "table-betting-count") for tier in evidence.table_tiers]
    sums.append(evidence.in_drills("betting-count", _LATEST, fields=["decks", "system", "rounding"]))
    tiers = [Counter(filter(None, map(_adjustment, tier))) for tier in sums]
    adjustments, only_at_table = believed(tiers, lambda each: each != Adjustment())
    # With no side count to go by, the aces can only be left out.
    asked = (
        _LEFT_OUT if check.given is None else AcesAsked(len(check.shown["new_aces"]), round(new_slip(check)))
        for check in checks
    )
    seen = summed([*((each, 1) for each in asked), *adjustments.items()])
    wanted = _ADJUSTMENTS_NEEDED - sum(tier.total() for tier in tiers), "where the aces change the count"
    return SideCountErrors(len(checks), seen, wanted=wanted, only_at_table=only_at_table)


def _adjustment(answer: StoredAnswer) -> Adjustment | None:
    """None for a right answer that leaving the aces out would also have given."""
    figures = {name: Fraction(str(answer.shown[name])) for name in ("running_count", "decks_left", "aces_seen")}
    question = BettingCountQuestion(answer=Fraction(answer.expected), **figures)
    if answer.correct:
        plain = answer.game.count_with(question.running_count, question.decks_left).deciding
        return None if plain == question.answer else Adjustment()
    if answer.given is None:
        return _LEFT_OUT
    factor = question.ace_factor(Fraction(answer.given), answer.game)
    shift = min(max(answer.given - answer.expected, -MAX_COUNT), MAX_COUNT) // 1
    return Adjustment(factor, int(shift) if factor == 1 else 0)
