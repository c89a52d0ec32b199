"""Setting a sheet's visits against the ledger: which are here already, which were corrected, and which are new."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from trainer.importing.visits.rows import Read
from trainer.importing.visits.visit import Facts, Visit

_Pairs = list[tuple[Visit, Read]]
_Key = Callable[[Facts], Hashable]

# What a corrected row may have kept of its day, casino, hours and result, the likeliest first.
_KEPT: tuple[_Key, ...] = (
    lambda facts: facts[:3],
    lambda facts: (*facts[:2], facts[3]),
    lambda facts: facts[:2],
    lambda facts: (facts[0], *facts[2:]),
)


class Matched(NamedTuple):
    new: list[Read]
    changed: _Pairs
    known: list[Read]
    deleted: list[Read]

    @property
    def counts(self) -> tuple[int, int, int, int]:
        return len(self.new), len(self.changed), len(self.known), len(self.deleted)


def match(rows: Sequence[Read], ledger: Sequence[Visit], deleted: Sequence[Visit]) -> Matched:
    """Only a visit that came from a sheet can be corrected by one, except in its expenses and tips."""
    imported_first = sorted(ledger, key=lambda visit: visit.is_typed)
    known, others, left = _pair(imported_first, rows, lambda facts: facts)
    gone, _, left = _pair(deleted, left, lambda facts: facts)
    # A sheet may have lost its column of casinos since.
    unplaced = [each for each in left if not each.visit.casino]
    same, others, unplaced = _pair(others, unplaced, lambda facts: (facts[0], *facts[2:]))
    known, left = known + same, [each for each in left if each.visit.casino] + unplaced
    others, changed = [visit for visit in others if not visit.is_typed], []
    for key in _KEPT:
        pairs, others, left = _pair(others, left, key)
        changed += pairs
    # Any other correction shows only as a visit that its own sheet no longer has, or that names no casino.
    imports = {visit.added_by for visit, _ in known}
    dropped = [visit for visit in others if visit.added_by in imports]
    nameless = [visit for visit in others if not visit.casino and visit.added_by not in imports]
    on_its_day, _, left = _pair(dropped + nameless, left, lambda facts: facts[0])
    paired = {visit.id for visit, _ in on_its_day}
    moved, _, left = _pair([visit for visit in dropped if visit.id not in paired], left, lambda facts: facts[1:])
    changed += [pair for pair in known if _changes_costs(*pair)]
    known = [pair for pair in known if not _changes_costs(*pair)]
    changed = sorted(changed + on_its_day + moved, key=lambda pair: pair[1].row.line)
    return Matched(left, changed, [row for _, row in known], [row for _, row in gone])


def _changes_costs(visit: Visit, row: Read) -> bool:
    """A row that gives none leaves a visit's as they are."""
    return any(new and new != old for old, new in zip(visit.costs, row.visit.costs, strict=True))


def _pair(visits: Sequence[Visit], rows: Sequence[Read], key: _Key) -> tuple[_Pairs, list[Visit], list[Read]]:
    """The pairs that have the same key, and the visits and the rows that are left over."""
    waiting: dict[Hashable, list[Visit]] = defaultdict(list)
    for visit in reversed(visits):
        waiting[key(visit.facts)].append(visit)
    pairs, left = [], []
    for row in rows:
        if alike := waiting.get(key(row.visit.facts)):
            pairs.append((alike.pop(), row))
        else:
            left.append(row)
    return pairs, [visit for alike in waiting.values() for visit in alike], left
