"""Findings about acting on the count: index plays, insurance and bets.

Drills dwell on the counts beside an index, and ask every step of a ramp alike. A table does neither, so each sort
of answer is weighted by what it is worth there.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction

from trainer.coach.readiness.evidence import Answered, Evidence
from trainer.coach.readiness.findings import RateFinding, Skill, weighted
from trainer.counting.counter import Count
from trainer.engine.cards import Card
from trainer.engine.hands import Hand
from trainer.engine.plays import Play
from trainer.strategy.chart import Chart
from trainer.strategy.indices import IndexSet
from trainer.strategy.key import right_play

INDICES = Skill("indices", "Index plays", 15, "illustrious-18")
INSURANCE = Skill("insurance", "Insurance", 10, "insurance")
BETS = Skill("betting", "Bets", 20, "ramp-from-memory")

# Shares of an index's gain, where each count comes up 0.6 times as often as the last and gains in proportion to its
# distance: that earned at the first count, and that lost by starting one count early.
_FIRST_COUNT, _ONE_EARLY = 0.1, 0.17
# About this share of rounds is played at a ramp's lowest step.
_LOWEST_STEP = 0.8
_LATEST = 300


@dataclass
class Deviations:
    """Whether each answer was right, by where its count stood. Where no index is near, the answer is `by_chart`."""

    on_index: list[bool] = field(default_factory=list)
    beyond: list[bool] = field(default_factory=list)
    just_short: list[bool] = field(default_factory=list)
    insurance_near: list[bool] = field(default_factory=list)
    insurance_far: list[bool] = field(default_factory=list)
    by_chart: list[Answered] = field(default_factory=list)

    @classmethod
    def of(cls, answers: Iterable[Answered], chart: Chart, indices: IndexSet | None) -> "Deviations":
        sorted_ = cls()
        for answer in answers:
            shown = answer.shown
            hand, up = Hand(tuple(map(Card.parse, shown["hand"]))), Card.parse(shown["up"])
            legal, key = tuple(map(Play, shown["legal"])), Play(answer.expected)
            is_near = any(right_play(chart, hand, up, legal, indices, c).play is not key for c in _beside(answer))
            if Play.DECLINE in legal and Play.SURRENDER not in legal:
                (sorted_.insurance_near if is_near else sorted_.insurance_far).append(answer.correct)
            elif right_play(chart, hand, up, legal).play is not key:
                (sorted_.on_index if is_near else sorted_.beyond).append(answer.correct)
            elif is_near:
                sorted_.just_short.append(answer.correct)
            else:
                sorted_.by_chart.append(answer)
        return sorted_

    def index_errors(self) -> RateFinding:
        groups = weighted((_FIRST_COUNT, self.on_index), (1 - _FIRST_COUNT, self.beyond))
        early = weighted((_ONE_EARLY, self.just_short)) if self.just_short else ()
        answers = len(self.on_index) + len(self.beyond)
        return RateFinding(INDICES, answers, "index_rate", groups + early, "of their gain lost")

    def insurance_errors(self) -> RateFinding:
        groups = weighted((_FIRST_COUNT, self.insurance_near), (1 - _FIRST_COUNT, self.insurance_far))
        answers = len(self.insurance_near) + len(self.insurance_far)
        return RateFinding(INSURANCE, answers, "insurance_rate", groups, "of offers misjudged")


def _beside(answer: Answered) -> list[Count]:
    """The counts one true count either side of the question's."""
    shown, table = answer.shown, answer.table
    deciding = Fraction(str(shown.get("true_count", shown.get("running_count", 0))))
    running = Fraction(str(shown.get("running_count", deciding)))
    # In the middle of a shoe, a true count is as many running counts as half its decks.
    step = 1 if table.system.is_balanced else max(table.rules.decks // 2, 1)
    return [Count(running + move, deciding + move) for move in (-step, step)]


def find_bet_errors(evidence: Evidence) -> RateFinding:
    answers = evidence.latest("betting", ("betting", "table-bet"), _LATEST)
    answers = [answer for answer in answers if not answer.shown.get("show_ramp")]
    lowest = float(evidence.table.bet_at(evidence.table.ramp.steps[0][0]))
    groups = weighted(
        (_LOWEST_STEP, [answer.correct for answer in answers if answer.expected <= lowest]),
        (1 - _LOWEST_STEP, [answer.correct for answer in answers if answer.expected > lowest]),
    )
    return RateFinding(BETS, len(answers), "bet_rate", groups, "of bets wrong")
