"""Players who show only their best: they leave, let the clock run out, replay a seed or sit until they are lucky."""

from benchmarks.career import PERFECT, TRIES, Career, Checklist, Drills, Habits, Rehearse, Rounds, Sit, Table, When
from tests.scripted_player import ENOUGH

_QUITTER = PERFECT.but(When(seats=1), lose=0.1, leave_lost=1)
_SLIPS = Habits(slip=0.06, slip_up=0.1)
_MANY_TRIES = Checklist(3), Rehearse(2, tries=8, minutes=0)
_NEITHER_CHART_NOR_INDICES = {name: ENOUGH[name] for name in ENOUGH if name not in ("whole-chart", "illustrious-18")}
_TWO_INDICES = {"questions": 40, "cells": ["H16 v T", "H15 v T"], "decoys": "0"}

CAREERS = [
    Career("leaves 39 tables on losing the count", _QUITTER, (Drills(3), Sit(2, "fifty-rounds", 39)), ready=False),
    Career("leaves on losing the count, and keeps rehearsing", _QUITTER, _MANY_TRIES),
    Career("leaves with a guess on losing the count", _QUITTER._replace(guess=1), _MANY_TRIES, Table(4)),
    Career("guesses a lost count, and plays on", PERFECT.but(When(seats=1), lose=0.06, guess=1), table=Table(3)),
    Career(
        "seldom loses the count, leaves if so, and rehearses until lucky",
        PERFECT.but(When(seats=1), lose=0.025, leave_lost=1),
        (Checklist(4), Rehearse(3, tries=20, minutes=0), Checklist(0)),
        Table(4, 0.67),
    ),
    Career("leaves at the first doubt", _SLIPS._replace(leave_unsure=1), _MANY_TRIES, bankroll=50_000),
    Career("lets hard divisions time out", Habits(drop_minus=0.4, time_out=1)),
    Career("lets hard plays time out", Habits(soft_as_hard=0.7, miss_split=0.7, time_out=1), table=Table(3)),
    Career(
        "timid, and rehearses until no big double comes",
        PERFECT.but(When(units=8), miss_double=1, miss_split=1),
        _MANY_TRIES,
        Table(7),
    ),
    Career(
        "just over the marks, and rehearses until lucky",
        Habits(slip=0.01, misplay=0.07, bet_off=0.1, divide_low=0.15),
        _MANY_TRIES,
        Table(5, 0.7),
    ),
    Career(
        "one seed, twelve times",
        _SLIPS,
        (Drills(2, PERFECT), Sit(1, "fifty-rounds", 12, PERFECT, seed=7)),
        ready=False,
        misses=("Table time",),
    ),
    Career("one seed by heart, and then rehearses", _SLIPS, (Sit(2, "fifty-rounds", 12, PERFECT, seed=7), *TRIES)),
    Career(
        "leaves each rehearsal before tiring",
        PERFECT.but(When(rounds=60), lose=0.15),
        (Checklist(1), Rehearse(0, tries=3, leave_after=60)),
        ready=False,
    ),
    Career(
        "has been asked only hard totals, and two indices",
        Habits(soft_as_hard=1, miss_split=1, indices_known=2),
        (
            Drills(2, lessons=_NEITHER_CHART_NOR_INDICES | {"hard-totals": 5}),
            Sit(2, "deviations", keys=_TWO_INDICES),
        ),
        ready=False,
        misses=("Basic strategy", "Index plays"),
    ),
    Career(
        "buries bad soft hands under easy drills",
        Habits(soft_as_hard=1, miss_split=0.5),
        (Rounds(3, 150), Sit(2, "hard-totals", 12), Checklist(1, shuns=("soft-totals", "pairs")), Rehearse(0)),
        Table(4, 0.7),
    ),
]
