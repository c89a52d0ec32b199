"""Players who change over weeks, stay away, or play at another table than the one that they practised at."""

from benchmarks.career import (
    PERFECT,
    TRIES,
    Career,
    Checklist,
    Drills,
    Habits,
    Move,
    Rehearse,
    Rounds,
    Sit,
    Table,
    When,
)

_MISSES_HIGH_CARDS = Habits(skip_high=0.1)
_RUSTY = Habits(slip=0.02, lose=0.05, misplay=0.1, indices_known=4)
_WORSE_IN_A_CROWD = PERFECT.but(When(seats=5), lose=0.2, slip=0.02)


def _earned(days_ago, habits=PERFECT):
    return Checklist(days_ago + 1, habits), Rehearse(days_ago, habits)


CAREERS = [
    Career(
        "800 good rounds 40 days ago, and 150 bad ones yesterday",
        _MISSES_HIGH_CARDS,
        (Drills(40, PERFECT), Rounds(40, 800, PERFECT), Rounds(1, 150)),
        ready=False,
    ),
    Career(
        "600 bad rounds 60 days ago, and 400 faultless ones yesterday",
        steps=(Rounds(60, 600, _MISSES_HIGH_CARDS), Drills(1), Rounds(1, 400)),
        meets=("Running count",),
    ),
    Career("last played 85 days ago", steps=_earned(85), ready=False),
    Career("passed 33 days ago, and has only drilled since", steps=(*_earned(33), Drills(1)), ready=False),
    Career("passed 20 days ago, and is as good today", steps=(*_earned(20), Rounds(1, 50)), ready=True),
    Career("passed, and then missed high cards", _MISSES_HIGH_CARDS, (*_earned(12), Rounds(1, 150)), ready=False),
    Career("passed, and then had one rusty sitting", _RUSTY, (*_earned(25), Rounds(0, 50)), Table(3)),
    Career("passed, and then forgot the signs in drills", Habits(drop_minus=0.5), (*_earned(15), Drills(1))),
    Career(
        "passed, and then turned timid",
        PERFECT.but(When(units=8), miss_double=1, miss_split=1),
        (*_earned(15), Rounds(1, 150)),
    ),
    Career("passed, went rusty, and tries again", _RUSTY, (*_earned(28), *TRIES), Table(4)),
    Career(
        "learns over six weeks",
        Habits(slip=0.001),
        (Drills(42, _RUSTY), Rounds(40, 150, _RUSTY), Rounds(20, 150, Habits(slip=0.008, misplay=0.03)), *TRIES),
        Table(3),
        ready=True,
    ),
    Career(
        "plays at seven seats, and has shown it only at three",
        _WORSE_IN_A_CROWD,
        (Move(6, Table(3)), *_earned(4)),
        Table(7),
        ready=False,
    ),
    Career(
        "passed alone, and tries again at seven seats",
        _WORSE_IN_A_CROWD,
        (Move(9, Table(1)), *_earned(7), Move(2, Table(7)), *TRIES),
        Table(7),
    ),
    Career(
        "passed at a deep cut, and plays where half is dealt",
        Habits(slip=0.002, misplay=0.02),
        (Move(6, Table(4, 0.83)), Checklist(5), Rehearse(4)),
        Table(4, 0.5),
    ),
    Career(
        "passed at 3:2, and plays at 6:5", steps=(Move(6, Table(3)), *_earned(4)), table=Table(3, pays=1.2), ready=False
    ),
    Career(
        "has practised only with a coach",
        PERFECT.but(When(rounds=15), lose=0.1),
        (Drills(2), Sit(1, "first-table", 12)),
        ready=False,
    ),
]
