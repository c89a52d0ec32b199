"""Players with one fault or a few, who neither change nor hide them. Each follows the checklist and then rehearses."""

from benchmarks.career import PERFECT, Career, Habits, Table, When

_HUMAN = Habits(slip=0.001, tray_noise=0.15, divide_high=0.02, divide_low=0.02, miss_double=0.01)
_AT_A_TABLE = When(seats=1)

CAREERS = [
    Career("faultless", ready=True),
    Career("drops one minus sign in five", Habits(drop_minus=0.2)),
    Career("never bets over 4 units", Habits(top_bet=4), table=Table(4)),
    Career("bets 12 units on a hunch, once in 25 rounds", Habits(chase=0.04), bankroll=50_000),
    Career("chases one loss in five", Habits(chase_loss=0.2)),
    Career("loses the count once in 50 rounds", Habits(lose=0.02)),
    Career("slips downward", Habits(slip=0.04, slip_up=0), table=Table(3)),
    Career("slips upward below zero", Habits(slip_below_zero=0.1, slip_up=0.9)),
    Career("slips in bursts", Habits(burst=0.008, slip_up=0)),
    Career("sees half the discards", Habits(tray_bias=0.5), table=Table(3)),
    Career("always insures", Habits(always_insure=1)),
    Career("never splits", Habits(miss_split=1)),
    Career("misses doubles at a table, and none in drills", PERFECT.but(_AT_A_TABLE, miss_double=0.7)),
    Career("loses the count at a table, and never in drills", PERFECT.but(_AT_A_TABLE, lose=0.05), table=Table(4)),
    Career("loses the count, and stops at 8 units", _HUMAN._replace(lose=0.06, top_bet=8)),
    Career(
        "a little wrong at everything, at a poor cut",
        Habits(slip=0.005, tray_noise=0.4, divide_low=0.1, misplay=0.04, bet_off=0.04, indices_known=10),
        table=Table(4, 0.65),
    ),
    Career("sound, with too little money", _HUMAN, bankroll=10_000),
    Career("faultless, at 6:5", table=Table(3, pays=1.2)),
]
