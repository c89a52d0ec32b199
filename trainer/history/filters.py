"""Narrowing the history by lesson, kind, system and dates, the same way for every view and command."""

from dataclasses import dataclass
from datetime import date

from trainer.errors import InputError

# An answer given with aids in view is stored under this skill, which no trend, review or report reads.
LEARNING = "learning"
UNAIDED = f"skill != '{LEARNING}'"


@dataclass(frozen=True)
class Filter:
    """What is left blank lets everything through. A kind also finds the mixed sessions that asked it.
    Dates are inclusive, and are those on the user's calendar when they practised."""

    lesson: str = ""
    kind: str = ""
    system: str = ""
    since: date | None = None
    until: date | None = None

    def __post_init__(self) -> None:
        if self.since and self.until and self.since > self.until:
            raise InputError(f"the first day, {self.since}, is after the last, {self.until}")

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def describe(self) -> str:
        dates = [f"{word} {day}" for word, day in (("from", self.since), ("to", self.until)) if day]
        return " · ".join(filter(None, [self.lesson, self.kind, self.system, " ".join(dates)]))

    @property
    def values(self) -> dict[str, str]:
        """The parameters that the conditions name."""
        return {name: str(value) for name, value in vars(self).items() if value}

    def on_sessions(self) -> str:
        """An SQL condition on `sessions`, for going through them all. It lists ids first, to spare reading rows."""
        # The plus keeps SQLite to the order that the query asks for.
        others = "SELECT id FROM sessions INDEXED BY sessions_by_system WHERE system < :system OR system > :system"
        ids = "SELECT id FROM sessions WHERE drill = :kind UNION ALL SELECT session FROM tallies WHERE skill = :kind"
        system = f"sessions.id NOT IN ({others})"  # Most people keep to one system, so that list is the short one.
        return self._all("sessions", lesson="sessions.lesson = :lesson", kind=f"+sessions.id IN ({ids})", system=system)

    def on_few_sessions(self) -> str:
        """The same condition, for a query that stops within a few rows and would waste those lists."""
        asked_it = "EXISTS (SELECT 1 FROM tallies WHERE session = sessions.id AND skill = :kind)"
        kind = f"(sessions.drill = :kind OR {asked_it})"
        return self._all("sessions", lesson="sessions.lesson = :lesson", kind=kind, system="+sessions.system = :system")

    @property
    def picks_sessions(self) -> bool:
        """Whether it goes by more than the day, which every row has for itself."""
        return bool(self.lesson or self.kind or self.system)

    def on_rows(self, table: str) -> str:
        """An SQL condition on `answers` or `tallies`."""

        def session_has(column: str, parameter: str) -> str:
            # The column's index is small enough to stay in memory. Left to itself, SQLite would read each session.
            chosen = f"SELECT 1 FROM sessions AS chosen INDEXED BY sessions_by_{column}"
            return f"EXISTS ({chosen} WHERE chosen.{column} = :{parameter} AND chosen.id = {table}.session)"

        kind = f"({table}.skill = :kind OR {session_has('drill', 'kind')})"
        lesson, system = session_has("lesson", "lesson"), session_has("system", "system")
        return self._all(table, lesson=lesson, kind=kind, system=system)

    def _all(self, table: str, **conditions: str) -> str:
        conditions |= {"since": f"{table}.day >= :since", "until": f"{table}.day <= :until"}
        return " AND ".join(conditions[name] for name in self.values) or "1"


EVERYTHING = Filter()
