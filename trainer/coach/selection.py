"""Choosing what to ask: first what is due, then whatever costs most by frequency × cost × miss rate."""

import heapq
from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import cached_property

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import ROWS, UPCARDS, Cell, describe_rank
from trainer.blackjack.strategy.solution import Solution
from trainer.coach.schedule import Memory, memory
from trainer.history.items import Practice, summed
from trainer.practice.kinds.basic_strategy import BasicStrategyLesson
from trainer.practice.kinds.registry import skills
from trainer.practice.lessons.lesson import Skill

FADE = 0.6  # What a day's answers weigh against those of the item's next day.
SLOW_MISS = 0.25  # A slow right answer counts as this much of a miss.
PRIOR_RATE = 0.2  # The miss rate with no evidence. It counts as one answer on the day before the first.
GAP_BANDS = (0.1, 0.25, 0.5)  # In bets: how far a cell's play is ahead of the next, from close to plain.
WEAK_RATE = 0.15
DUE_SHARE = 0.4  # Of the time, kept for what is due however little it costs.
REPEAT_WORTH = 0.1  # Of an item's last asking in the same session.

# Rows in which no hand can be dealt to order: they come up only when a pair may not be split, or need no choice.
_UNDEALT_ROWS = ("H4", "S12", "H21")
CELLS = {str(cell): cell for cell in (Cell(row, up) for row in ROWS if row not in _UNDEALT_ROWS for up in UPCARDS)}


class Why(Enum):
    WEAK = "weak"
    DUE = "due"
    NEW = "new"
    UPKEEP = "upkeep"


@dataclass(frozen=True, eq=False)
class Item:
    """One thing being learnt, as it stands on `today`."""

    skill: str
    name: str
    days: Sequence[Practice]
    today: date
    frequency: float  # In a round of play.
    cost: float  # Of a miss, in bets.
    seconds: float  # What one question takes, feedback included.
    prior: float = PRIOR_RATE

    @cached_property
    def facts(self) -> Skill:
        return skills()[self.skill]

    def _is_slow(self, day: Practice) -> bool:
        return (day.speed or 0) > self.facts.slow

    @cached_property
    def miss_rate(self) -> float:
        missed, asked = self.prior, 1.0
        for day in self.days:
            missed = missed * FADE + day.missed + SLOW_MISS * self._is_slow(day) * day.correct
            asked = asked * FADE + day.asked
        return missed / asked

    @property
    def loss(self) -> float:
        """Bets lost to this item in a round."""
        return self.frequency * self.cost * self.miss_rate

    @cached_property
    def memory(self) -> Memory:
        return memory(self.days, self.facts.slow, self.today)

    @property
    def is_due(self) -> bool:
        return bool(self.days) and self.memory.due <= self.today

    @property
    def worth(self) -> float:
        """The loss, plus that from having forgotten the item since, which leaves it as if never seen."""
        return self.loss + (self.frequency * self.cost * self.prior * (1 - self.memory.recall) if self.days else 0)

    @property
    def is_weak(self) -> bool:
        """On its own record: a cell is not called weak for the misses in others like it."""
        return self.miss_rate >= WEAK_RATE and any(day.missed or self._is_slow(day) for day in self.days)

    @property
    def why(self) -> Why:
        if not self.days:
            return Why.NEW
        return Why.WEAK if self.is_weak else Why.DUE if self.is_due else Why.UPKEEP


def describe_spot(item: Item) -> tuple[str, str]:
    """Its name, and the record that makes it weak."""
    total, name = summed(item.days), item.name
    if name in CELLS:
        name = CELLS[name].describe().replace("against", "v")
    elif name in UPCARDS:
        name = f"the tag of {describe_rank(name)}"
    return name, f"missed {total.missed}/{total.asked}" if total.missed else "slow"


def miss_cost(days: Sequence[Practice], usual: float) -> float:
    """What the user's own misses have cost, with the usual cost counted as one more."""
    total = summed(days) if days else None
    return (total.cost + usual) / (total.priced + 1) if total else usual


def chart_items(solution: Solution, days: Mapping[str, Sequence[Practice]], today: date, seconds: float) -> list[Item]:
    """Every cell that comes up, seen or not. The usual miss is the second-best play."""
    gaps, items = {}, []
    for name, cell in CELLS.items():
        values = solution.cell_values(cell)
        if solution.frequency(cell) and len(values) > 1:
            gaps[name] = _gap(values)
    # Hitting a 20 would be dear, but few people do. So a cell starts from how the user does on others as plain:
    # the share of them that were missed on the earliest day known, before that day's practice had told.
    bands = {name: bisect(GAP_BANDS, gap) for name, gap in gaps.items()}
    seen = Counter(bands[name] for name in gaps if name in days)
    missed = Counter(bands[name] for name in gaps if name in days and days[name][0].missed)
    for name, gap in gaps.items():
        prior = (missed[bands[name]] + 2 * PRIOR_RATE) / (seen[bands[name]] + 2)
        own, frequency = days.get(name, ()), solution.frequency(CELLS[name])
        items.append(Item(BasicStrategyLesson.kind, name, own, today, frequency, miss_cost(own, gap), seconds, prior))
    return items


def without_plain_repeats(items: Sequence[Item], solution: Solution) -> list[Item]:
    """A row with one plain play, such as hard 19, is one fact. One unseen cell stands for it, until one is missed."""
    rows: dict[str, list[Item]] = {}
    for item in items:
        rows.setdefault(CELLS[item.name].row, []).append(item)
    kept: list[Item] = []
    for cells in rows.values():
        seen = [item for item in cells if item.days]
        if _has_one_plain_play(cells, solution) and not any(day.missed for item in seen for day in item.days):
            kept += seen or [max(cells, key=lambda item: item.frequency)]
        else:
            kept += cells
    return kept


def _has_one_plain_play(cells: Sequence[Item], solution: Solution) -> bool:
    values = [solution.cell_values(CELLS[item.name]) for item in cells]
    plays = {max(each, key=each.__getitem__) for each in values}
    return len(plays) == 1 and min(map(_gap, values)) >= GAP_BANDS[0]


def _gap(values: Mapping[Play, float]) -> float:
    best, second = heapq.nlargest(2, values.values())
    return best - second


def choose(items: Sequence[Item], seconds: float, most_reviews: int = 3) -> Counter[Item]:
    """How many questions to ask on each item, in about this time. No item gets more than `most_reviews` batches."""
    chosen: Counter[Item] = Counter()
    spent = 0.0

    def take(item: Item, limit: float) -> bool:
        nonlocal spent
        batch = item.facts.batch
        if spent + batch * item.seconds > limit or chosen[item] >= batch * most_reviews:
            return False
        spent += batch * item.seconds
        chosen[item] += batch
        return True

    for item in sorted((item for item in items if item.is_due), key=lambda item: -item.worth):
        take(item, DUE_SHARE * seconds)
    queue = [(-item.worth * (REPEAT_WORTH if item in chosen else 1), n) for n, item in enumerate(items)]
    heapq.heapify(queue)
    while queue:
        worth, n = heapq.heappop(queue)
        if take(items[n], seconds):
            heapq.heappush(queue, (worth * REPEAT_WORTH, n))
    return chosen
