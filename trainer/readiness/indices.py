"""The findings about index plays and insurance: which indices the user really knows, and how well.

Drills dwell on the counts beside an index, where a mistake is cheap. So each answer is filed by where its count stood,
and the simulation meets each case as often as a table does.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.simulation.flaws import BEYOND, FAR_SHORT, JUST_SHORT, ON_INDEX, Flaws, IndexErrors
from trainer.blackjack.strategy.chart import Cell, Chart
from trainer.blackjack.strategy.indices import IndexSet, count_of
from trainer.blackjack.strategy.key import right_play
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.basic_strategy import NO_CHOICE
from trainer.readiness.findings import Bench, Doubt, Finding, Gap, JudgedSkill
from trainer.readiness.misplays import cells_drill
from trainer.readiness.tallies import DRAWS, Mistakes, believed, grouped, summed
from trainer.readiness.true_count import misdivided

INDICES = JudgedSkill("indices", "Index plays", 15, 0.75, "illustrious-18")
INSURANCE = JudgedSkill("insurance", "Insurance", 5, 0.8, "insurance", "insurance_rate")

# Shares of an index's gain that each sort of error loses, if each count comes up 0.6 times as often as the last and
# gains in proportion to its distance. They size the doubt; the cost itself is simulated.
_HARM = (0.1, 0.9, 0.17, 0.0)
# An index that has not been shown earns nothing. The standard asks for each that gives this share of the set's gain,
# as far down the set as its lesson goes.
_RELIED_ON, _MOST_RELIED_ON = 0.01, 17
_ANSWERS_TO_SHOW_ONE = 8
_NAMED = 3
_FEWEST_DECLINED = 3
_FORGOTTEN = IndexErrors(on_index=1, beyond=1)
_DOUBT_FAR_SHORT = 0.1
_OFTEN = 0.08

Record = tuple[Mistakes, ...]  # By where the count stood.


class IndexChoiceMade(NamedTuple):
    """`cell` is None for insurance, and `side` is ON_INDEX to FAR_SHORT."""

    cell: Cell | None
    side: int
    correct: bool

    @property
    def shows_an_index(self) -> bool:
        return self.correct and self.side in (ON_INDEX, BEYOND)


def sort_choices(
    answers: Iterable[StoredAnswer], chart: Chart, indices: IndexSet, earlier: Flaws
) -> tuple[list[IndexChoiceMade], list[StoredAnswer]]:
    """The answers that an index bears on, and those that the chart alone decides.

    A choice at the table is left out, right or wrong, where the division errors in `earlier` would often change it.
    """
    choices, by_chart = [], []
    for answer in answers:
        shown = answer.shown
        hand, up = Hand(tuple(map(Card.parse, shown["hand"]))), Card.parse(shown["up"])
        legal, key = tuple(map(Play, shown["legal"])), Play(answer.expected)
        play_at = partial(right_play, chart, hand, up, legal, indices)
        if "round" in shown and "true_count" in shown:
            own_counts = misdivided(earlier, shown["true_count"])
            if sum(chance for count, chance in own_counts if play_at(count_of(count)).play is not key) > _OFTEN:
                continue
        is_near = any(play_at(count).play is not key for count in _beside(answer))
        by_chart_alone = right_play(chart, hand, up, legal).play is key
        side = (JUST_SHORT if is_near else FAR_SHORT) if by_chart_alone else (ON_INDEX if is_near else BEYOND)
        if Play.DECLINE in legal and Play.SURRENDER not in legal:
            choices.append(IndexChoiceMade(None, side, answer.correct))
            continue
        if side == FAR_SHORT:
            by_chart.append(answer)
        if indices.for_cell(cell := Cell.parse(shown["cell"])):
            choices.append(IndexChoiceMade(cell, side, answer.correct))
    return choices, by_chart


def _beside(answer: StoredAnswer) -> list[Count]:
    """The counts one true count either side of the question's."""
    shown, step = answer.shown, answer.game.count_step
    deciding = Fraction(str(shown.get("true_count", shown.get("running_count", 0))))
    running = Fraction(str(shown.get("running_count", deciding)))
    return [Count(running + move, deciding + move) for move in (-step, step)]


def _record(choices: Sequence[IndexChoiceMade]) -> Record:
    return tuple(Mistakes.of(choice.correct for choice in choices if choice.side == side) for side in range(4))


def _believed(tiers: Sequence[Sequence[IndexChoiceMade]]) -> list[IndexChoiceMade]:
    """Departures from the chart are weighed apart, since someone who knows no index gets all the rest right."""
    seen, _ = believed(list(map(Counter, tiers)), lambda each: not each.correct, lambda each: each.side >= JUST_SHORT)
    return [choice for choice, times in seen.items() for _ in range(round(times))]


def _departures(record: Record) -> Mistakes:
    return Mistakes.sum([record[ON_INDEX], record[BEYOND]])


def _rates(record: Record, wider: Record, is_shown: bool) -> IndexErrors:
    """People know an index or they do not, so a single answer counts for as much as all their other indices."""
    forgets = _departures(record).leaning(_departures(wider).rate, 1)
    on_index, beyond = (record[side].leaning(forgets, 1) if is_shown else 1 for side in (ON_INDEX, BEYOND))
    return IndexErrors(on_index, beyond, just_short=record[JUST_SHORT].leaning(wider[JUST_SHORT].rate, 1))


def _harm(rates: Sequence[Any]) -> Any:
    return sum(share * rate for share, rate in zip(_HARM, rates, strict=True))


def _harm_draws(record: Record, wider: Any, bench: Bench) -> Any:
    """`wider` holds draws of the rate at which the user forgets their indices."""
    forgets = _departures(record).leaning_draws(wider, 1, chance=bench.chance)
    missed = [record[side].leaning_draws(forgets, 1, chance=bench.chance) for side in (ON_INDEX, BEYOND)]
    return _harm([*missed, record[JUST_SHORT].draws(bench.chance) if record[JUST_SHORT].asked else 0, 0])


@dataclass(frozen=True)
class IndexPlays(Finding):
    """`worth` is each index's share of what the set gains, the most valuable first.

    `unshown` are those that the user is not credited with: they were never seen to use them, even in easy answers.
    """

    skill = INDICES
    records: Mapping[Cell, Record]
    worth: Mapping[Cell, float]
    unshown: Sequence[Cell]

    @cached_property
    def _overall(self) -> Record:
        return tuple(Mistakes.sum(record[side] for record in self.records.values()) for side in range(4))

    @property
    def gap(self) -> Gap | None:
        relied_on = [cell for cell, share in self.worth.items() if share >= _RELIED_ON and cell.row not in NO_CHOICE]
        if not (cells := [cell for cell in relied_on[:_MOST_RELIED_ON] if cell in self.unshown]):
            return None
        names = ", ".join(map(str, cells[:_NAMED])) + f" and {len(cells) - _NAMED} more" * (len(cells) > _NAMED)
        return Gap(f"not shown yet: {names}", self.skill.lesson, _ANSWERS_TO_SHOW_ONE * len(cells))

    @cached_property
    def rates(self) -> dict[Cell, IndexErrors]:
        return {cell: _rates(own, self._overall, cell not in self.unshown) for cell, own in self.records.items()}

    @property
    def gain_lost(self) -> float:
        return min(sum(share * _harm(self.rates[cell]) for cell, share in self.worth.items()), 1.0)

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.sum(self._overall[:FAR_SHORT]).rate

    @cached_property
    def _weakest(self) -> list[Cell]:
        missed = [cell for cell, record in self.records.items() if Mistakes.sum(record[:FAR_SHORT]).wrong]
        return sorted({*missed, *self.unshown}, key=lambda cell: (-self.worth[cell] * _harm(self.rates[cell]), cell))

    def flaws(self) -> dict[str, Any]:
        return {"index_errors": {cell: rates for cell, rates in self.rates.items() if any(rates)}}

    def figures(self) -> dict[str, Any]:
        return {"index_rate": self.gain_lost, "indices_not_shown": list(map(str, self.unshown))}

    def in_words(self) -> list[str]:
        worst = self._weakest[0]
        if worst in self.unshown:
            return [f"you have shown {len(self.records) - len(self.unshown)} of your {len(self.records)} indices"]
        others = f" and {len(self._weakest) - 1} more" if len(self._weakest) > 1 else ""
        return [f"you miss the index for {worst.describe()}{others}"]

    def details(self) -> list[str]:
        def about(cell: Cell) -> str:
            tally = Mistakes.sum(self.records[cell][:FAR_SHORT])
            return "not shown yet" if cell in self.unshown else f"wrong in {tally.wrong} of {tally.asked}"

        return [f"{cell.heading()}: {about(cell)}" for cell in self._weakest]

    def drill_keys(self) -> dict[str, Any]:
        weakest = sorted(self._weakest, key=lambda cell: bool(self.fault) or cell not in self.unshown)
        description = "The index plays that you miss, or have not shown yet."
        return cells_drill("deviations", weakest, "Your weakest indices", description)

    def doubt(self, bench: Bench) -> Doubt:
        gain = bench.loss_of(Flaws(index_errors=dict.fromkeys(self.records, _FORGOTTEN)))
        overall, lost = _departures(self._overall).draws(bench.chance), np.zeros(DRAWS)
        for cell, record in self.records.items():
            forgets = bench.chance.random(DRAWS) if cell in self.unshown else overall
            lost += self.worth[cell] * _harm_draws(record, forgets, bench)
        return Doubt(max(gain, 0) * (lost - self.gain_lost))


def find_index_plays(tiers: Sequence[Sequence[IndexChoiceMade]], indices: IndexSet | None, rules: Rules) -> IndexPlays:
    tiers = [[choice for choice in tier if choice.cell] for tier in tiers]
    # A published set gives only its order, and gains fall off about as one over the rank.
    gains = summed(
        (index.cell, float(index.gain or 0) or 1 / rank)
        for rank, index in enumerate(indices.plays if indices else (), start=1)
        if Play.SURRENDER not in index.plays or rules.offers_surrender(Card(index.cell.up).value)
    )
    by_cell = grouped(_believed(tiers), lambda choice: choice.cell)
    records = {cell: _record(by_cell.get(cell, [])) for cell in gains}
    worth = {cell: gain / sum(gains.values()) for cell, gain in gains.items()}
    shown = {choice.cell for tier in tiers for choice in tier if choice.shows_an_index}
    return IndexPlays(sum(map(len, tiers)), records, worth, [cell for cell in gains if cell not in shown])


@dataclass(frozen=True)
class InsurancePlays(Finding):
    skill = INSURANCE
    record: Record
    is_shown: bool  # Whether the user has been seen to insure when they should.

    @property
    def rates(self) -> IndexErrors:
        return _rates(self.record, self.record, self.is_shown)._replace(far_short=self.record[FAR_SHORT].rate)

    @property
    def fault(self) -> str:
        """Most offers should be declined, so someone who never insures is still mostly right."""
        declined = _departures(self.record)
        is_habit = declined.wrong >= _FEWEST_DECLINED and declined.rate > 0.5
        return super().fault or (self.describe() if is_habit else "")

    @property
    def gap(self) -> Gap | None:
        return None if self.is_shown else Gap("not shown yet: insuring at a high count", self.skill.lesson, 1)

    @property
    def accuracy(self) -> float:
        return 1 - Mistakes.sum(self.record).rate

    def flaws(self) -> dict[str, Any]:
        return {"insurance_errors": self.rates}

    def in_words(self) -> list[str]:
        declined, taken = _departures(self.record), Mistakes.sum(self.record[JUST_SHORT:])
        if taken.rate > declined.rate / 2 or (taken.wrong and not declined.asked):
            return [f"you insure in {taken.rate:.0%} of offers below the index"]
        if not declined.asked:
            return ["you have not yet been seen to insure at a high count"]
        return [f"you decline {declined.rate:.0%} of offers at or above the index"]

    def doubt(self, bench: Bench) -> Doubt:
        chance, far = bench.chance, self.record[FAR_SHORT]
        if_never = bench.loss_of(Flaws(insurance_errors=_FORGOTTEN))
        if_always = bench.loss_of(Flaws(insurance_errors=IndexErrors(far_short=1)))
        missed = _harm_draws(self.record, _departures(self.record).draws(chance), bench) - _harm(self.rates)
        taken = chance.beta(far.wrong + _DOUBT_FAR_SHORT, far.asked - far.wrong + 1, DRAWS) - far.rate
        return Doubt(max(if_never, 0) * missed + max(if_always, 0) * taken)


def find_insurance_plays(tiers: Sequence[Sequence[IndexChoiceMade]]) -> InsurancePlays:
    tiers = [[choice for choice in tier if not choice.cell] for tier in tiers]
    is_shown = any(choice.shows_an_index for tier in tiers for choice in tier)
    return InsurancePlays(sum(map(len, tiers)), _record(_believed(tiers)), is_shown)
