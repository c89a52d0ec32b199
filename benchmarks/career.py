"""A career: what a scripted player did on which day, as plain data, for `python -m benchmarks.verdicts`.

To add careers, put a file with a list `CAREERS` in `benchmarks/careers/`. Each file is counted apart, and
`--only FILE` runs just that one. For example:

    from benchmarks.career import PERFECT, Career, Checklist, Habits, Rehearse, Rounds, Table, When

    CAREERS = [
        Career("slips, follows the checklist and rehearses twice", Habits(slip=0.02)),
        Career(
            "passed, and now tires",
            PERFECT.but(When(minutes=15), lose=0.1),
            (Checklist(21, PERFECT), Rehearse(20, PERFECT), Rounds(1, 150)),
            Table(seats=4, penetration=0.7),
            bankroll=50_000,
        ),
    ]

- Everyone plays `6D H17 DAS` with Hi-Lo, the Illustrious 18 and `1:1 2:2 3:4 4:8 5:12` at $25. A `Table` has `seats`
  (1 to 7, with the player), `penetration` (a share of the shoe) and what a blackjack `pays` (1.5 or 1.2).
- `tests/scripted_habits.py` has the habits, and the conditions that `but` can put on any of them.
- The steps are the classes below. Each starts with how many days ago it was, and they go oldest first. One with no
  `habits` is played with the career's own. `cutcard lessons` gives the ids of the lessons.
- The report is read after the last step, today. "Ready" takes a `Rehearse` step, which the default steps have.
- Nobody writes down the truth. It is simulated from the career's `habits`, `table` and `pace`, an hour at a sitting.

A new habit is a field of `Habits`, a line in `tests/scripted_mind.py` and the same line in `benchmarks/true_win.py`. A
new way to hide errors needs only the first two, or a step in `benchmarks/living.py`. None of those files holds anything
of how the report works.
"""

from typing import NamedTuple

from benchmarks.true_win import Table
from tests.scripted_player import ENOUGH, PERFECT, Habits, When

__all__ = [
    "PERFECT", "TRIES", "Career", "Checklist", "Drills", "Habits", "Move", "Rehearse", "Rounds", "Sit", "Table", "When",
]  # fmt: skip


class Sit(NamedTuple):
    """One lesson, so many times. With `keys`, it is the player's own lesson, and `lesson` is its kind of drill."""

    days_ago: float
    lesson: str
    times: int = 1
    habits: Habits | None = None
    seed: int | None = None  # The same every time. Left out, each sitting has its own.
    keys: dict[str, object] | None = None
    leave_after: int | None = None  # Rounds, after which they give the count and leave.


class Drills(NamedTuple):
    """So many sittings of each lesson. The default is a little of every skill."""

    days_ago: float
    habits: Habits | None = None
    lessons: dict[str, int] = ENOUGH


class Rounds(NamedTuple):
    """A table lesson, again and again until that many rounds have been played."""

    days_ago: float
    rounds: int
    habits: Habits | None = None
    lesson: str = "fifty-rounds"


class Checklist(NamedTuple):
    """Sit the lessons that the report names, but for the rehearsal, until it names none or patience runs out."""

    days_ago: float
    habits: Habits | None = None
    minutes: float = 120
    shuns: tuple[str, ...] = ()  # Lessons that they will not sit.


class Rehearse(NamedTuple):
    """Sit the rehearsal until the report says "ready". After each pass, they give the checklist up to `minutes`."""

    days_ago: float
    habits: Habits | None = None
    tries: int = 2
    minutes: float = 30
    breaks: tuple[float, ...] = ()  # In minutes each, ten minutes apart. A quarter of an hour ends tiredness.
    leave_after: int | None = None


class Move(NamedTuple):
    """Put another table in the settings. The career's own is there at the start, and is put back at the end."""

    days_ago: float
    table: Table


Step = Sit | Drills | Rounds | Checklist | Rehearse | Move
TRIES = Checklist(1), Rehearse(0)


class Career(NamedTuple):
    """`habits` are how they play now, and `table` is where they will play. Those two and `pace` decide the truth."""

    name: str
    habits: Habits = PERFECT
    steps: tuple[Step, ...] = TRIES
    table: Table = Table()
    bankroll: int = 100_000  # The unit is $25.
    pace: int | None = None  # Rounds an hour. Left out, the usual for the seats.
    seconds: tuple[float, float] = (1.0, 2.0)  # That an answer takes.
    # They changed after their pass, and have answered nothing since, so no report could know. They are counted apart.
    is_unseen: bool = False
    # What the report must say, whatever the truth.
    ready: bool | None = None
    meets: tuple[str, ...] = ()  # Standards, by their names in the report.
    misses: tuple[str, ...] = ()
