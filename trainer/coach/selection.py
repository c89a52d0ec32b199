"""Choosing what to ask: first what is due, then whatever costs most by frequency × cost × miss rate."""

import heapq
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum
from functools import cached_property

from trainer.coach.schedule import Memory, memory
from trainer.coach.skills import SKILLS, STRATEGY
from trainer.history.items import Practice, summed
from trainer.strategy.chart import ROWS, UPCARDS, Cell
from trainer.strategy.solution import Solution

FADE = 0.6  # What a day's answers weigh against those of the item's next day.
SLOW_MISS = 0.25  # A slow right answer counts as this much of a miss.
PRIOR_RATE = 0.2  # The miss rate with no evidence. It counts as one answer on the day before the first.
PLAIN_GAP = 0.15  # In bets. The further a play is ahead of the next by more than this, the more obvious it is.
WEAK_RATE = 0.15
DUE_SHARE = 0.4  # Of the time, kept for what is due however little it costs.
REPEAT_WORTH = 0.25  # Of an item's last asking in the same session.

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
    def miss_rate(self) -> float:
        missed, asked = self.prior, 1.0
        for day in self.days:
            slow = (day.speed or 0) > SKILLS[self.skill].slow
            missed = missed * FADE + day.missed + SLOW_MISS * slow * day.correct
            asked = asked * FADE + day.asked
        return missed / asked

    @property
    def loss(self) -> float:
        """Bets lost to this item in a round."""
        return self.frequency * self.cost * self.miss_rate

    @cached_property
    def memory(self) -> Memory:
        return memory(self.days, SKILLS[self.skill].slow, self.today)

    @property
    def is_due(self) -> bool:
        return bool(self.days) and self.memory.due <= self.today

    @property
    def worth(self) -> float:
        """The loss, plus that from having forgotten the item since, which leaves it as if never seen."""
        return self.loss + (self.frequency * self.cost * self.prior * (1 - self.memory.recall) if self.days else 0)

    @property
    def why(self) -> Why:
        if not self.days:
            return Why.NEW
        return Why.WEAK if self.miss_rate >= WEAK_RATE else Why.DUE if self.is_due else Why.UPKEEP


def miss_cost(days: Sequence[Practice], usual: float) -> float:
    """What the user's own misses have cost, with the usual cost counted as one more."""
    total = summed(days) if days else None
    return (total.cost + usual) / (total.priced + 1) if total else usual


def chart_items(solution: Solution, days: Mapping[str, Sequence[Practice]], today: date, seconds: float) -> list[Item]:
    """Every cell that comes up, seen or not. The usual miss is the second-best play."""
    items = []
    for name, cell in CELLS.items():
        values = sorted(solution.cell_values(cell).values(), reverse=True)
        if solution.frequency(cell) and len(values) > 1:
            seen, gap = days.get(name, ()), values[0] - values[1]
            # Hitting a 20 would be dear, but hardly anybody does.
            prior = PRIOR_RATE * (PLAIN_GAP / max(gap, PLAIN_GAP)) ** 3
            items.append(
                Item(STRATEGY, name, seen, today, solution.frequency(cell), miss_cost(seen, gap), seconds, prior)
            )
    return items


def choose(items: Sequence[Item], seconds: float, most_reviews: int = 3) -> Counter[Item]:
    """How many questions to ask on each item, in about this time. No item gets more than `most_reviews` batches."""
    chosen: Counter[Item] = Counter()
    spent = 0.0

    def take(item: Item, limit: float) -> bool:
        nonlocal spent
        batch = SKILLS[item.skill].batch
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
