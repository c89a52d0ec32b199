"""The finding about the ace side count: the aces that it misses, and how it is turned into a betting count."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.blackjack.simulation.flaws import Adjustment
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.betting_count import BettingCountQuestion
from trainer.readiness.evidence import Evidence
from trainer.readiness.findings import JudgedSkill, ReplayedFinding
from trainer.readiness.running_count import new_slip
from trainer.readiness.tallies import DOUBT, Mistakes, believable, commonest_first, summed

SIDE_COUNT = JudgedSkill("ace-side-count", "Ace side count", 20, 0.8, "aces-in-play")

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
    @property
    def _counting(self) -> Mistakes:
        return Mistakes.among(_checks(self.seen), lambda check: check.error)

    @property
    def _adjusting(self) -> Mistakes:
        return _wrong_adjustments(_adjustments(self.seen))

    @property
    def accuracy(self) -> float:
        return 1 - max(self._counting.rate, self._adjusting.rate)

    @property
    def lesson(self) -> str:
        is_the_sum = self.is_enough and not self.only_at_table and self._adjusting.rate > self._counting.rate
        return "betting-count" if is_the_sum else self.skill.lesson

    def flaws_from(self, seen: Mapping[AcesAsked | Adjustment, float]) -> dict[str, Any]:
        checks, adjustments = _checks(seen), _adjustments(seen)
        missed = sum(max(-check.error, 0) * times for check, times in checks.items())
        added = sum(max(check.error, 0) * times for check, times in checks.items())
        aces = max(sum(check.aces * times for check, times in checks.items()), missed + added) or 1
        return {
            "aces_missed": missed / aces,
            "aces_added": added / aces,
            "adjustments": adjustments if _wrong_adjustments(adjustments).wrong else {},
        }

    def unseen(self) -> Mapping[AcesAsked | Adjustment, float]:
        slips: list[AcesAsked | Adjustment] = [AcesAsked(2, -1), AcesAsked(2, 1)]
        slips += [Adjustment(1, -1), Adjustment(1, 1), _LEFT_OUT]
        return dict.fromkeys(slips, 2 * DOUBT / len(slips))

    def figures(self) -> dict[str, Any]:
        return {"ace_slip_rate": self._counting.rate, "ace_adjustment_rate": self._adjusting.rate}

    def in_words(self) -> list[str]:
        adjustments, asked = _adjustments(self.seen), self._adjusting.asked or 1
        rates = {
            "your side count slips at {:.0%} of checks": self._counting.rate,
            "you leave the aces out of {:.0%} of betting counts": adjustments.get(_LEFT_OUT, 0) / asked,
            "you adjust {:.0%} of betting counts the wrong way": adjustments.get(_BACKWARDS, 0) / asked,
            "you get the sum wrong in {:.0%} of betting counts": (
                sum(times for each, times in adjustments.items() if each.shift) / asked
            ),
        }
        return commonest_first(rates)


def find_side_count_errors(evidence: Evidence) -> SideCountErrors:
    """The aces must have been kept at a real table. The sum may also have been shown in drills."""
    checks = evidence.at_tables(evidence.real_tables, "running-count", "table-aces")
    sums = [evidence.at_tables(tier, "true-count", "table-betting-count") for tier in evidence.table_tiers]
    sums.append(evidence.in_drills("betting-count", _LATEST, fields=["decks", "system", "rounding"]))
    tiers = [Counter(filter(None, map(_adjustment, tier))) for tier in sums]
    kept = believable(tiers, _wrong_adjustments)
    # With no side count to go by, the aces can only be left out.
    asked = (
        _LEFT_OUT if check.given is None else AcesAsked(len(check.shown["new_aces"]), round(new_slip(check)))
        for check in checks
    )
    seen: list[tuple[AcesAsked | Adjustment, float]] = [(each, 1) for each in asked]
    return SideCountErrors(
        SIDE_COUNT,
        len(checks),
        summed([*seen, *(item for tier in kept for item in tier.items())]),
        wanted=(_ADJUSTMENTS_NEEDED - sum(tier.total() for tier in tiers), "where the aces change the count"),
        only_at_table=kept[-1] is not tiers[-1],
    )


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


def _checks(seen: Mapping[AcesAsked | Adjustment, float]) -> dict[AcesAsked, float]:
    return {each: times for each, times in seen.items() if isinstance(each, AcesAsked)}


def _adjustments(seen: Mapping[AcesAsked | Adjustment, float]) -> dict[Adjustment, float]:
    return {each: times for each, times in seen.items() if isinstance(each, Adjustment)}


def _wrong_adjustments(seen: Mapping[Adjustment, float]) -> Mistakes:
    return Mistakes.among(seen, lambda each: each != Adjustment())
