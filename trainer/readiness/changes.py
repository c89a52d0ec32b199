"""Finding where a player changed, for better or for worse, so that only what came after is read."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from trainer.readiness.tallies import Mistakes

# Many places and skills are tried, so a change must be one that chance would give this seldom at any one of them.
BY_CHANCE = 0.003
_FEWEST_MISTAKES = 3


class Change(NamedTuple):
    """The newest `sessions` differ from those before them, by a margin that has this `chance` of being luck."""

    chance: float
    sessions: int


def is_worse(these: Mistakes, others: Mistakes, by_chance: float = BY_CHANCE) -> bool:
    return _chance_of_worse(these, others) < by_chance


def _chance_of_worse(these: Mistakes, others: Mistakes) -> float:
    is_telling = these.wrong >= _FEWEST_MISTAKES and these.rate > others.rate
    return these.chance_if_no_worse_than(others) if is_telling else 1.0


def since_last_change(skills: Sequence[Sequence[Mistakes]], shows_improvement: Callable[[int], bool]) -> int:
    """How many sessions have been played since any of the skills last changed. Each has its tallies, newest first.

    `shows_improvement` says whether the newest so many sessions are enough to excuse worse ones before them.
    """
    kept = len(skills[0])
    while changes := [change for tallies in skills for change in _changes(tallies[:kept], shows_improvement)]:
        kept = min(changes).sessions
    return kept


def _changes(tallies: Sequence[Mistakes], shows_improvement: Callable[[int], bool]) -> list[Change]:
    totals, changes = list(accumulate(tallies, lambda total, tally: Mistakes.sum([total, tally]))), []
    for sessions, newer in enumerate(totals[:-1], start=1):
        older = Mistakes(totals[-1].wrong - newer.wrong, totals[-1].asked - newer.asked)
        chance = _chance_of_worse(newer, older)
        if shows_improvement(sessions):
            chance = min(chance, _chance_of_worse(older, newer))
        if chance < BY_CHANCE:
            changes.append(Change(chance, sessions))
    return changes
