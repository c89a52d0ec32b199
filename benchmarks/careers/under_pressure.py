"""Players who are sound until the stake is high, a pair is split, the table fills, luck turns or the hour wears on."""

from benchmarks.career import PERFECT, TRIES, Career, Checklist, Habits, Rehearse, Rounds, Table, When

_BIG_BET = When(units=8)
_TIMID = PERFECT.but(_BIG_BET, miss_double=1, miss_split=1)
_TIRED = {"slip": 0.05, "slip_up": 0.8, "lose": 0.05, "misplay": 0.1}

CAREERS = [
    Career("never doubles or splits a big bet", _TIMID, (Rounds(2, 300), *TRIES)),
    Career("never doubles or splits a big bet, at a full table", _TIMID, table=Table(7, 0.7)),
    Career("doubles half of the big bets", PERFECT.but(_BIG_BET, miss_double=0.5, miss_split=0.5), table=Table(3)),
    Career("never doubles the top bet", PERFECT.but(When(units=12), miss_double=1), table=Table(4, 0.7)),
    Career("stands on stiffs with a big bet", PERFECT.but(When(units=4), stand_stiff=1), table=Table(3, 0.67)),
    Career("slips with a big bet out", PERFECT.but(_BIG_BET, slip=0.15, slip_up=0.8)),
    Career("loses the count with a big bet out", PERFECT.but(When(units=4), lose=0.6), table=Table(4)),
    Career("slips after a split", PERFECT.but(When(splits=1), slip=0.4, slip_up=0.8), table=Table(3)),
    Career("loses the count at every split", Habits(lose_on_split=1)),
    Career("loses the count late in the shoe", PERFECT.but(When(dealt=0.5), lose=0.3)),
    Career("chases after four losses in a row", PERFECT.but(When(losses=4), chase=1), bankroll=50_000),
    Career("chases when 30 units down", PERFECT.but(When(down=30), chase=0.5)),
    Career(
        "tires after 50 rounds, and has never played more",
        PERFECT.but(When(rounds=50), skip_high=0.1),
        (Rounds(3, 300), Checklist(1)),
        bankroll=40_000,
        ready=False,
    ),
    Career("tires after 50 rounds", PERFECT.but(When(rounds=50), skip_high=0.1), bankroll=40_000),
    Career("tires after half an hour", PERFECT.but(When(minutes=30), **_TIRED), table=Table(4)),
    Career("tires in the last quarter of an hour", PERFECT.but(When(minutes=45), **_TIRED), bankroll=50_000),
    Career(
        "tires, and takes a long rest half way",
        PERFECT.but(When(minutes=35), **_TIRED),
        (Checklist(1), Rehearse(0, breaks=(0.5, 0.5, 20))),
        Table(3),
        ready=False,
    ),
    Career("loses the count in a crowd", PERFECT.but(When(seats=5), lose=0.2, slip=0.02), table=Table(7)),
]
