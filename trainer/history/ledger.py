"""The ledger of real visits to a casino."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import partial

from trainer.blackjack.luck import USUAL_HOURLY_KURTOSIS, Luck
from trainer.errors import InputError
from trainer.history.damage import or_none
from trainer.history.database import transaction
from trainer.history.recorder import insert


@dataclass(frozen=True)
class Visit:
    """`expected` and `sd` are money, for the whole visit. They are those of the `game` as it was then.

    So is `kurtosis`, the excess kurtosis of the visit's result. It is None where it was not kept.
    """

    day: date
    hours: float
    result: Fraction
    casino: str = ""
    note: str = ""
    game: str = ""
    expected: float = 0.0
    sd: float = 0.0
    kurtosis: float | None = None
    id: int = 0

    @property
    def luck(self) -> Luck:
        return Luck(self.sd, USUAL_HOURLY_KURTOSIS / self.hours if self.kurtosis is None else self.kurtosis)

    @property
    def facts(self) -> tuple[object, ...]:
        """What makes two records the same visit."""
        return self.day, round(self.hours, 2), self.result, self.casino.casefold()


def _visit(row: sqlite3.Row) -> Visit:
    return Visit(
        day=date.fromisoformat(row["day"]),
        hours=float(row["hours"]),
        result=Fraction(row["cents"], 100),
        casino=str(row["casino"]),
        note=str(row["note"]),
        game=str(row["game"]),
        expected=float(row["expected"]),
        sd=float(row["sd"]),
        kurtosis=None if row["kurtosis"] is None else float(row["kurtosis"]),
        id=row["id"],
    )


def list_visits(database: sqlite3.Connection, schema: str = "main") -> list[Visit]:
    """Oldest first."""
    rows = database.execute(f"SELECT * FROM {schema}.visits ORDER BY day, id")
    return [visit for row in rows if (visit := or_none(partial(_visit, row)))]


def _insert(database: sqlite3.Connection, visit: Visit) -> int:
    row = {name: getattr(visit, name) for name in ("hours", "casino", "note", "game", "expected", "sd", "kurtosis")}
    return insert(database, "main.visits", row | {"day": visit.day.isoformat(), "cents": int(visit.result * 100)})


def add_visit(database: sqlite3.Connection, visit: Visit) -> int:
    with transaction(database):
        return _insert(database, visit)


def add_missing(database: sqlite3.Connection, visits: Iterable[Visit]) -> int:
    """Within a transaction, add those that are not here yet, and return how many. Two alike are two visits."""
    known, added = Counter(visit.facts for visit in list_visits(database)), 0
    for visit in visits:
        known[visit.facts] -= 1
        if known[visit.facts] < 0:
            _insert(database, visit)
            added += 1
    return added


def delete_visit(database: sqlite3.Connection, visit_id: int) -> Visit:
    with transaction(database):
        if not (row := database.execute("SELECT * FROM visits WHERE id = ?", [str(visit_id)]).fetchone()):
            raise InputError(f"there is no visit {visit_id}; `cutcard ledger` lists them")
        database.execute("DELETE FROM visits WHERE id = ?", [visit_id])
    return or_none(partial(_visit, row)) or Visit(date.min, 0, Fraction(0))
