"""The ledger of real visits to a casino. Each change to it is recorded, so that it can be taken back."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from trainer.errors import InputError
from trainer.history.damage import or_none, readable
from trainer.history.database import transaction
from trainer.history.recorder import insert
from trainer.importing.visits.visit import Facts, Visit

_COLUMNS = "day, casino, hours, cents, note, game, expected, sd, kurtosis, added_by, is_typed, expense_cents, tip_cents"


def _visit(row: sqlite3.Row) -> Visit:
    day, result = date.fromisoformat(row["day"]), Fraction(row["cents"], 100)
    casino, note, game = (str(row[name]) for name in ("casino", "note", "game"))
    hours, expected, sd = (float(row[name]) for name in ("hours", "expected", "sd"))
    kurtosis = None if row["kurtosis"] is None else float(row["kurtosis"])
    origin = row["id"], row["added_by"], bool(row["is_typed"])
    # A history that is being replaced is read as it stands, in whichever format it has.
    expenses, tips = (Fraction(dict(row).get(name, 0), 100) for name in ("expense_cents", "tip_cents"))
    return Visit(day, hours, result, casino, note, game, expected, sd, kurtosis, *origin, expenses, tips)


def _as_row(visit: Visit) -> dict[str, object]:
    names = ("hours", "casino", "note", "game", "expected", "sd", "kurtosis", "is_typed")
    row = {name: getattr(visit, name) for name in names}
    money = {"cents": visit.result, "expense_cents": visit.expenses, "tip_cents": visit.tips}
    return {"day": visit.day.isoformat(), **{name: int(amount * 100) for name, amount in money.items()}, **row}


def _visits(rows: sqlite3.Cursor) -> list[Visit]:
    rows.row_factory = sqlite3.Row
    return list(readable(_visit, rows))


def list_visits(database: sqlite3.Connection, schema: str = "main") -> list[Visit]:
    """Oldest first."""
    return _visits(database.execute(f"SELECT * FROM {schema}.visits ORDER BY day, id"))


def list_removed(database: sqlite3.Connection, *, replaced: bool, schema: str = "main") -> list[Visit]:
    """Those that a correction replaced, or else those that were deleted."""
    query = f"SELECT visit AS id, * FROM {schema}.removed_visits WHERE is_replaced = ?"
    return _visits(database.execute(query, [replaced]))


class Kind(StrEnum):
    ADDITION = "addition"
    DELETION = "deletion"
    IMPORT = "import"


class Change:
    """One change to the ledger, within a transaction. It is recorded once it has done something."""

    def __init__(self, database: sqlite3.Connection, kind: Kind, *, set_currency: bool = False) -> None:
        self._database, self._row, self._id = database, {"kind": kind, "set_currency": set_currency}, 0

    @property
    def id(self) -> int:
        self._id = self._id or insert(self._database, "main.ledger_changes", self._row)
        return self._id

    def add(self, visit: Visit, visit_id: int | None = None) -> int:
        return insert(self._database, "main.visits", _as_row(visit) | {"id": visit_id, "added_by": self.id})

    def remove(self, visit_id: int, *, replaced: bool) -> None:
        self._database.execute(
            f"INSERT INTO main.removed_visits (visit, {_COLUMNS}, removed_by, is_replaced)"
            f" SELECT id, {_COLUMNS}, ?, ? FROM main.visits WHERE id = ?",
            [self.id, replaced, visit_id],
        )
        self._database.execute("DELETE FROM main.visits WHERE id = ?", [visit_id])

    def correct(self, old: Visit, new: Visit) -> None:
        self.remove(old.id, replaced=True)
        self.add(new, old.id)

    def note_removed(self, visit: Visit, *, replaced: bool) -> None:
        """For a visit that only another history may have. There is nothing to take back."""
        row = _as_row(visit) | {"visit": 0, "added_by": 0, "removed_by": 0, "is_replaced": replaced}
        insert(self._database, "main.removed_visits", row)


def add_visit(database: sqlite3.Connection, visit: Visit) -> int:
    with transaction(database):
        return Change(database, Kind.ADDITION).add(replace(visit, is_typed=True))


def delete_visit(database: sqlite3.Connection, visit_id: int) -> Visit:
    with transaction(database):
        if not (row := database.execute("SELECT * FROM visits WHERE id = ?", [str(visit_id)]).fetchone()):
            raise InputError(f"there is no visit {visit_id}; `cutcard ledger` lists them")
        Change(database, Kind.DELETION).remove(visit_id, replaced=False)
    return or_none(partial(_visit, row)) or Visit(date.min, 0, Fraction(0))


class Undone(NamedTuple):
    kind: str
    taken_out: list[Visit]
    put_back: list[Visit]
    set_currency: bool


def last_change(database: sqlite3.Connection) -> Undone:
    """What `undo_change` would do."""
    if not (change := database.execute("SELECT * FROM ledger_changes ORDER BY id DESC LIMIT 1").fetchone()):
        raise InputError("there is no import, addition or deletion to take back")
    added = database.execute("SELECT * FROM visits WHERE added_by = ?", [change["id"]])
    removed = "SELECT visit AS id, * FROM removed_visits WHERE removed_by = ?"
    put_back = _visits(database.execute(removed, [change["id"]]))
    return Undone(change["kind"], _visits(added), put_back, bool(change["set_currency"]))


def undo_change(database: sqlite3.Connection) -> Undone:
    with transaction(database):
        undone, last = last_change(database), "(SELECT max(id) FROM ledger_changes)"
        corrected = {visit.id for visit in undone.put_back} & {visit.id for visit in undone.taken_out}
        database.execute(f"DELETE FROM visits WHERE added_by = {last}")
        removed = f"SELECT visit, {_COLUMNS} FROM removed_visits WHERE removed_by = {last}"
        database.execute(f"INSERT INTO visits (id, {_COLUMNS}) {removed}")
        database.execute(f"DELETE FROM removed_visits WHERE removed_by = {last}")
        database.execute(f"DELETE FROM ledger_changes WHERE id = {last}")
        # Another history may have the correction. To it, this is a second one, or a merge would bring the first back.
        for visit in (*undone.put_back, *undone.taken_out):
            if visit.id in corrected:
                Change(database, Kind.IMPORT).note_removed(visit, replaced=True)
    return undone


class MergedVisits(NamedTuple):
    added: int
    replaced: int  # Taken out, since the other history has corrected them.
    deleted: int  # Left out, since they were deleted here.
    disputed: list[Visit]  # Left out, since each history has corrected the visit in its own way.


def merge_visits(database: sqlite3.Connection, schema: str) -> MergedVisits:
    """Within a transaction, take what an attached history knows and this one does not. Two alike are two visits.

    A correction made there is made here too. A deletion made there takes nothing away here.
    """
    change, ours, theirs = Change(database, Kind.IMPORT), list_visits(database), list_visits(database, schema)
    our_deleted, our_replaced = (list_removed(database, replaced=each) for each in (False, True))
    their_deleted, their_replaced = (list_removed(database, replaced=each, schema=schema) for each in (False, True))
    here: dict[Facts, list[Visit]] = {}
    for visit in ours:
        here.setdefault(visit.facts, []).append(visit)
    replaced, corrections = 0, _beyond(their_replaced, our_replaced)
    for visit in corrections:
        if alike := here.get(visit.facts):
            change.remove(alike.pop().id, replaced=True)
            replaced += 1
        else:
            change.note_removed(visit, replaced=True)
    kept = [visit for alike in here.values() for visit in alike]
    not_here = _beyond(theirs, [*kept, *_beyond(our_replaced, their_replaced)])
    added = _beyond(not_here, _beyond(our_deleted, their_deleted))
    left_out = len(not_here) - len(added)
    corrected = {each.facts[:2] for each in our_replaced} & {each.facts[:2] for each in their_replaced}
    our_versions, disputed = Counter(each.facts[:2] for each in _beyond(kept, theirs)), []
    for visit in added:
        if visit.facts[:2] in corrected and our_versions[visit.facts[:2]]:
            our_versions[visit.facts[:2]] -= 1
            disputed.append(visit)
        else:
            change.add(visit)
    for visit in _beyond(their_deleted, [*our_deleted, *_beyond(kept, theirs)]):
        change.note_removed(visit, replaced=False)
    in_full, ahead = {(each.facts, each.costs) for each in (*kept, *added)}, _beyond(our_replaced, their_replaced)
    in_step = {each.facts for each in kept} - {each.facts for each in ahead}
    other_costs = [each for each in theirs if each.facts in in_step and (each.facts, each.costs) not in in_full]
    return MergedVisits(len(added) - len(disputed), replaced, left_out, disputed + other_costs)


def carry_over_deleted_visits(restored: sqlite3.Connection, replaced: sqlite3.Connection) -> None:
    """Within a transaction, make a restored history remember the deletions of visits that it does not hold."""
    if not replaced.execute("SELECT 1 FROM sqlite_master WHERE name = 'removed_visits'").fetchone():
        return
    known = [*list_visits(restored), *list_removed(restored, replaced=False)]
    change = Change(restored, Kind.IMPORT)
    for visit in _beyond(list_removed(replaced, replaced=False), known):
        change.note_removed(visit, replaced=False)


def _beyond(visits: Iterable[Visit], known: Iterable[Visit]) -> list[Visit]:
    """Those left when each known one has been matched with one that is alike."""
    unmatched, left = Counter(visit.facts for visit in known), []
    for visit in visits:
        unmatched[visit.facts] -= 1
        if unmatched[visit.facts] < 0:
            left.append(visit)
    return left
