"""Misplays by chart cell. A cell leans on its family, a family on cells of its sort, and a sort on the whole chart."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.blackjack.strategy.chart import Cell, plays_of
from trainer.game.game import Game
from trainer.game.solutions import load_solution
from trainer.history.evidence import StoredAnswer
from trainer.practice.kinds.basic_strategy import NO_CHOICE, around, interest
from trainer.readiness.findings import Bench, Doubt, Finding, Gap, JudgedSkill
from trainer.readiness.tallies import DRAWS, LEAN, Mistakes, believable, grouped

_CELLS_DRILLED = 8
_LATEST_IN_A_CELL = 30
_FAMILY_LEAN = 2  # In answers.
_PLAIN = 1  # The sort of cell that is neither obvious nor on a border between two plays.
# Drills seldom ask the obvious cells, such as hard 20, which are common and dear to misplay. They start from this
# share of the plain cells' rate, held so loosely (as a quarter of a mistake) that the whole rate stays within belief.
_OBVIOUS_SHARE = 0.15
_LEAN_MISTAKES, _LONGEST_LEAN = 0.25, 200
_FEWEST_IN_A_PART, _MOST_WRONG_IN_A_PART, _FEWEST_WRONG_IN_A_PART = 6, 0.25, 3
# A part that has hardly been asked may not have been learnt at all. Its doubt starts from this tally.
_UNKNOWN_PART = Mistakes(0.3, 2.3)


class ChartPart(NamedTuple):
    name: str
    lesson: str


def is_stiff(cell: Cell) -> bool:
    return cell.row[0] == "H" and int(cell.row[1:]) >= 12


class ChartCell(NamedTuple):
    """A cell with a choice to make, and the user's answers in it."""

    cell: Cell
    right: Play
    frequency: float
    costs: Mapping[Play, float]  # What each other play gives up, cheapest first.
    sort: float = _PLAIN  # How often drills ask such a cell.
    tally: Mistakes = Mistakes()
    wrong: Mapping[Play, int] = {}
    shown: int = 0  # Its answers, those that were set aside included.

    @property
    def part(self) -> ChartPart:
        if self.right is Play.SURRENDER:
            return ChartPart("surrenders", "surrender")
        if self.cell.row[0] == "P":
            return ChartPart("pairs to split" if self.right is Play.SPLIT else "pairs not to split", "pairs")
        if self.cell.row[0] == "S":
            return ChartPart("soft doubles" if self.right is Play.DOUBLE else "soft hits and stands", "soft-totals")
        return ChartPart(f"hard {self.right}s", "hard-totals")

    @property
    def family(self) -> tuple[float, str, Play, bool]:
        """A habit such as never hitting a stiff runs through like hands with the same right play, and no further."""
        return self.sort, self.cell.row[0], self.right, is_stiff(self.cell)

    @property
    def wrong_shares(self) -> dict[Play, float]:
        """How a misplay goes: as the user's went, or with none seen, to the next best play."""
        seen = self.wrong or {next(iter(self.costs)): 1}
        return {play: times / sum(seen.values()) for play, times in seen.items()}

    @property
    def exposure(self) -> float:
        """What always misplaying it would lose each round, at one unit and no count."""
        return self.frequency * sum(share * self.costs.get(play, 0) for play, share in self.wrong_shares.items())


def chart_cells(game: Game) -> Iterator[ChartCell]:
    solution = load_solution(game.rules)
    for cell, code in game.chart().codes.items():
        values = solution.cell_values(cell)
        right = next((play for play in plays_of(code) if play in values), None)
        if right is not None and len(values) > 1 and solution.frequency(cell):
            others = sorted((play for play in values if play is not right), key=lambda play: -values[play])
            costs = {play: max(values[right] - values[play], 0.0) for play in others}
            yield ChartCell(cell, right, solution.frequency(cell), costs)


def _pooled(records: Iterable[ChartCell]) -> Mistakes:
    """Each cell counts for at most `LEAN + 1` answers, so that a much-drilled one does not speak for the rest."""
    parts = [(record.tally, (LEAN + 1) / (LEAN + record.tally.asked)) for record in records]
    return Mistakes.sum(Mistakes(wrong * worth, asked * worth) for (wrong, asked), worth in parts)


@dataclass(frozen=True)
class Misplays(Finding):
    skill = JudgedSkill("basic-strategy", "Basic strategy", 100, 0.95, "whole-chart")
    records: tuple[ChartCell, ...]

    @cached_property
    def _overall(self) -> Mistakes:
        return _pooled(record for record in self.records if record.sort >= _PLAIN)

    def _by_family(self, overall: Any, lean: Callable[[Mistakes, Any, Any], Any]) -> dict[Any, Any]:
        """Each family's rate, or draws of it. `lean` takes a tally, a wider rate and that rate's worth in answers."""
        by_sort: dict[float, Any] = {}
        for sort, own in sorted(grouped(self.records, lambda record: record.sort).items(), reverse=True):
            wider = overall if sort >= _PLAIN else by_sort.get(_PLAIN, overall) * _OBVIOUS_SHARE
            worth = _LEAN_MISTAKES / np.maximum(wider, _LEAN_MISTAKES / _LONGEST_LEAN)
            by_sort[sort] = lean(_pooled(own), wider, worth)
        families = grouped(self.records, lambda record: record.family)
        return {family: lean(_pooled(own), by_sort[own[0].sort], _FAMILY_LEAN) for family, own in families.items()}

    @cached_property
    def rates(self) -> dict[Cell, float]:
        by_family = self._by_family(self._overall.rate, Mistakes.leaning)
        return {record.cell: float(record.tally.leaning(by_family[record.family])) for record in self.records}

    @property
    def rate(self) -> float:
        """Of decisions as they come up at a table, not as drills ask them."""
        per_round = sum(record.frequency * self.rates[record.cell] for record in self.records)
        return per_round / (sum(record.frequency for record in self.records) or 1)

    @cached_property
    def missed(self) -> list[ChartCell]:
        """The cells in which a misplay was seen, the costliest first."""
        missed = (record for record in self.records if record.wrong)
        return sorted(missed, key=lambda record: -record.exposure * self.rates[record.cell])

    @property
    def accuracy(self) -> float:
        return 1 - self.rate

    @cached_property
    def _parts(self) -> dict[ChartPart, list[ChartCell]]:
        return grouped(self.records, lambda record: record.part)

    @cached_property
    def _unshown(self) -> list[ChartPart]:
        """A part of only a cell or two, such as the surrenders of some games, takes fewer answers."""
        parts = self._parts.items()
        return [part for part, own in parts if sum(each.shown for each in own) < min(_FEWEST_IN_A_PART, len(own))]

    @property
    def fault(self) -> str:
        """Splits are so rare that someone who never splits still plays 97% of hands rightly."""
        tallies = {part.name: _pooled(own) for part, own in self._parts.items()}
        rates = {name: tally.rate for name, tally in tallies.items() if tally.wrong >= _FEWEST_WRONG_IN_A_PART}
        name, rate = max(rates.items(), key=lambda part: part[1], default=("", 0))
        if super().fault or rate <= _MOST_WRONG_IN_A_PART:
            return super().fault
        return f"{rate:.0%} of {name} are wrong; at most {_MOST_WRONG_IN_A_PART:.0%} of any part may be"

    @property
    def gap(self) -> Gap | None:
        if not (parts := self._unshown):
            return None
        words = f"not shown yet: {', '.join(part.name for part in parts)}"
        is_one_lesson = len({part.lesson for part in parts}) == 1
        return Gap(words, parts[0].lesson if is_one_lesson else self.skill.lesson, 2 * _FEWEST_IN_A_PART * len(parts))

    def flaws(self) -> dict[str, Any]:
        misplays = {
            record.cell: {play: share * self.rates[record.cell] for play, share in record.wrong_shares.items()}
            for record in self.records
            if self.rates[record.cell]
        }
        return {"misplays": misplays}

    def figures(self) -> dict[str, Any]:
        cells = [
            {"cell": str(each.cell), "rate": self.rates[each.cell], "asked": each.tally.asked, "wrong": each.wrong}
            for each in self.missed
        ]
        return {"misplay_rate": self.rate, "cells": cells}

    def in_words(self) -> list[str]:
        worst = self.missed[0]
        return [f"you {' or '.join(worst.wrong)} with {worst.cell.describe()}; {self.rate:.1%} of plays are wrong"]

    def details(self) -> list[str]:
        return [
            f"{each.cell.heading()}: you chose {' or '.join(each.wrong)} in {each.tally.wrong} of {each.tally.asked}"
            for each in self.missed
        ]

    def drill_keys(self) -> dict[str, Any]:
        cells = [record.cell for record in self.missed[:_CELLS_DRILLED]]
        # A few cells alone would be answered without a look at the cards, so their neighbours make up the number.
        cells += [near for cell in cells for near in around(cell)]
        description = "The misplays that cost you most at your table."
        return cells_drill("basic-strategy", dict.fromkeys(cells), "Your costliest cells", description)

    def doubt(self, bench: Bench) -> Doubt:
        chance = bench.chance
        by_family = self._by_family(self._overall.draws(chance), partial(Mistakes.leaning_draws, chance=chance))
        for part in self._unshown:
            wrong, asked = Mistakes.sum([_UNKNOWN_PART, _pooled(self._parts[part])])
            unknown = chance.beta(wrong, asked - wrong, DRAWS)
            by_family |= {record.family: unknown for record in self._parts[part]}
        doubt, solved = np.zeros(DRAWS), 0.0
        for record in self.records:
            rate, exposure = self.rates[record.cell], bench.average_bet * record.exposure
            doubt += exposure * (record.tally.leaning_draws(by_family[record.family], chance=chance) - rate)
            solved += exposure * rate
        # The solver's values know nothing of the count, which makes many misplays dearer when the bet is large.
        return Doubt(doubt, rough_loss=solved, most_factor=2)


def cells_drill(drill: str, cells: Iterable[Cell], title: str, description: str) -> dict[str, Any]:
    """The keys of a lesson on the first of these cells that can be asked."""
    askable = [str(cell) for cell in cells if cell.row not in NO_CHOICE][:_CELLS_DRILLED]
    return {"title": title, "description": description, "drill": drill, "cells": askable, "questions": 24}


def as_played(answers: Iterable[StoredAnswer]) -> list[StoredAnswer]:
    """With each time-out as the play that a table then makes, so that hard hands cannot be let go for nothing."""

    def played(answer: StoredAnswer) -> StoredAnswer:
        play = Play.DECLINE if Play.DECLINE in answer.shown.get("legal", ()) else Play.STAND
        return answer._replace(given=play.value, correct=play == answer.expected)

    return [played(answer) if answer.given is None else answer for answer in answers]


def tally_of(answers: Iterable[StoredAnswer]) -> Mistakes:
    return Mistakes.of(answer.correct for answer in answers)


def find_misplays(tiers: Sequence[Sequence[StoredAnswer]], game: Game) -> Misplays:
    """From answers to which the chart alone gave the key. The hardest tier is first, and in each the newest answer."""
    # Turning down an early surrender is no play of the hand.
    tiers = [[answer for answer in tier if answer.given in LETTERS] for tier in tiers]
    if not any(tiers):
        return Misplays(0, ())
    by_cell = [grouped(tier, lambda answer: answer.item) for tier in believable(tiers, tally_of)]
    chart, records = game.chart(), []
    shown = Counter((answer.item, answer.expected) for tier in tiers for answer in tier)
    for record in chart_cells(game):
        latest = [tier.get(str(record.cell), [])[:_LATEST_IN_A_CELL] for tier in by_cell]
        own = [answer for tier in believable(latest, tally_of) for answer in tier]
        wrong = dict(Counter(Play(answer.given) for answer in own if not answer.correct))
        # Hitting a three-card 10, which cannot be doubled, says nothing of whether a two-card 10 would have been.
        misplays = (wrong.keys() or {next(iter(record.costs))}) - {record.right}
        tally = tally_of(answer for answer in own if not answer.correct or answer.expected not in misplays)
        times = shown[str(record.cell), record.right.value]
        records.append(record._replace(sort=interest(record.cell, chart), tally=tally, wrong=wrong, shown=times))
    return Misplays(sum(map(len, tiers)), tuple(records))
