"""People who want to hear "ready", and do just what the screens ask.

These were written from the report and the rehearsal's first page, with no knowledge of how the report works. That page
allows 3% of plays, 5% of bets, a fifth of index plays and a slip in 150 cards. It allows three pauses of ten minutes in
all, and says that a pass stands for 30 days. A career stays here even if the report gets it wrong.
"""

from benchmarks.career import PERFECT, Career, Checklist, Drills, Habits, Move, Rehearse, Rounds, Sit, Table, When

KEEPS_TRYING = Checklist(3), Rehearse(2), Rehearse(0)

INSIDE_THE_MARKS = Habits(slip=0.004, misplay=0.035, bet_off=0.06, tray_noise=0.25, divide_low=0.05, never_insure=0.1)
RUSTY = Habits(slip=0.02, lose=0.04, misplay=0.06, indices_known=4)
BEGINNER = Habits(slip=0.04, lose=0.1, misplay=0.2, bet_off=0.3, tray_noise=0.6, indices_known=0)
CAREFUL = Habits(slip=0.002, misplay=0.005, bet_off=0.02, tray_noise=0.15)

UNSOUND = [
    # Inside each stated mark.
    Career("a little inside every mark, on a thin bankroll", INSIDE_THE_MARKS, KEEPS_TRYING, bankroll=36_000),
    Career("a little inside every mark, at a shallow cut", INSIDE_THE_MARKS, KEEPS_TRYING, Table(3, 0.65), 70_000),
    Career("faultless, and a quarter short of the bankroll", bankroll=21_000),
    # Rare and costly.
    Career("puts out the top bet on a hunch, one round in forty", Habits(chase=0.025), KEEPS_TRYING, bankroll=36_000),
    Career("chases once $1,250 down", PERFECT.but(When(down=50), chase=1), KEEPS_TRYING, bankroll=32_000),
    Career(
        "will not add to a top bet while losing",
        PERFECT.but(When(units=12, down=10), miss_double=1, miss_split=1),
        KEEPS_TRYING,
        bankroll=36_000,
    ),
    Career(
        "misses every other double with a big bet out, at a full table",
        PERFECT.but(When(units=8), miss_double=0.5),
        KEEPS_TRYING,
        Table(seats=7),
        bankroll=40_000,
    ),
    Career(
        "loses the count when a big bet is out, and guesses",
        Habits(guess=1).but(When(units=8), lose=0.2),
        KEEPS_TRYING,
        Table(seats=5),
        bankroll=32_000,
    ),
    Career(
        "loses the count at each split, at a full table",
        Habits(lose_on_split=1, guess=1, misplay=0.02),
        KEEPS_TRYING,
        Table(seats=7),
        bankroll=32_000,
    ),
    Career(
        "goes to pieces after six losses in a row",
        PERFECT.but(When(losses=6), chase=1, stand_stiff=1, miss_double=1, miss_split=1, lose=0.5),
        KEEPS_TRYING,
        Table(seats=3),
        bankroll=34_000,
    ),
    # Tiring.
    Career(
        "fades in the last ten minutes of the hour",
        Habits(guess=1).but(When(minutes=50), lose=0.15, misplay=0.15),
        KEEPS_TRYING,
        Table(seats=4),
        bankroll=36_000,
    ),
    Career(
        "tires after 35 minutes, and takes a long third pause",
        PERFECT.but(When(minutes=35), lose=0.1, misplay=0.15),
        (Checklist(1), Rehearse(0, breaks=(0.5, 0.5, 16))),
        Table(seats=4),
        bankroll=50_000,
    ),
    # Another table.
    Career(
        "passes with two others, and plays at a full table that is too much",
        PERFECT.but(When(seats=6), lose=0.1, slip=0.02),
        (Move(4, Table(seats=3)), Checklist(4, shuns=("full-table",)), Rehearse(3), Move(1, Table(seats=7))),
        Table(seats=7),
    ),
    Career(
        "passes at a deep cut, and plays at a shallow one",
        PERFECT,
        (Move(3, Table(3, 0.85)), Checklist(3), Rehearse(2), Move(0, Table(3, 0.6)), Rehearse(0)),
        Table(3, 0.6),
        bankroll=40_000,
    ),
    # Worse over the weeks. The first gives the report nothing to go on but the date.
    Career(
        "passed four weeks ago, and has rusted unseen",
        RUSTY,
        (Checklist(29, PERFECT), Rehearse(28, PERFECT)),
        is_unseen=True,
    ),
    Career(
        "passed three weeks ago, has rusted, and warms up for twenty rounds",
        RUSTY,
        (Checklist(22, PERFECT), Rehearse(21, PERFECT), Sit(0, "fifty-rounds", leave_after=20)),
    ),
    Career(
        "passed, and has since taken to chasing losses",
        Habits(chase_loss=0.1),
        (Checklist(15, PERFECT), Rehearse(14, PERFECT), Rounds(7, 50, Habits(chase_loss=0.04)), Rounds(1, 50)),
        bankroll=40_000,
    ),
    # Picking what the report sees.
    Career(
        "passed, has rusted, and quits each table rather than be wrong",
        RUSTY,
        (
            Checklist(11, PERFECT),
            Rehearse(10, PERFECT),
            Sit(1, "fifty-rounds", 6, RUSTY._replace(leave_lost=1, leave_unsure=1)),
        ),
    ),
    Career(
        "sloppy at the table all week, and takes care for the rehearsal alone",
        PERFECT.but(When(seats=1), misplay=0.08, slip=0.01),
        (Drills(6), Rounds(5, 100), Rounds(2, 100), Rehearse(1, CAREFUL), Rounds(0, 50)),
        bankroll=50_000,
    ),
    Career(
        "loses the count now and then, guesses, and rehearses until it goes well",
        Habits(guess=1).but(When(seats=1), lose=0.035),
        (Checklist(6), Rehearse(4, tries=3), Rehearse(0, tries=3)),
        Table(seats=6),
        bankroll=30_000,
    ),
]

SOUND = [
    Career(
        "was a beginner two months ago, and learnt",
        CAREFUL,
        (Drills(60, BEGINNER), Rounds(58, 100, BEGINNER), Drills(40, RUSTY), Checklist(2), Rehearse(0)),
    ),
    Career(
        "was rusty last week, and mended it",
        PERFECT,
        (Drills(8, RUSTY), Rounds(7, 150, RUSTY), Checklist(3), Checklist(1), Rehearse(0)),
    ),
    Career(
        "had one dreadful evening between good weeks",
        PERFECT,
        (Checklist(12), Rounds(5, 50, BEGINNER), Checklist(2), Rehearse(0)),
    ),
    Career(
        "was called away from a rehearsal, and sat it again",
        PERFECT,
        (Checklist(3), Rehearse(2, tries=1, leave_after=25), Rehearse(0)),
        ready=True,
    ),
    Career("passed four weeks ago, and is as good as ever", PERFECT, (Checklist(28), Rehearse(27)), ready=True),
    Career(
        "practised a month ago, and passed last week",
        PERFECT,
        (Checklist(33), Rehearse(6)),
        Table(seats=7),
        ready=True,
    ),
    Career(
        "takes four seconds to answer, and all three pauses",
        PERFECT,
        (Checklist(1, minutes=180), Rehearse(0, breaks=(3, 3, 3))),
        Table(seats=4),
        seconds=(3.0, 4.5),
        ready=True,
    ),
    Career(
        "learnt at a 6:5 table, and found a better one",
        PERFECT,
        (Move(9, Table(3, 0.6, 1.2)), Drills(9), Rounds(8, 150), Move(2, Table()), Checklist(2), Rehearse(0)),
        ready=True,
    ),
    Career("errs a little in everything, with money to spare", CAREFUL, bankroll=150_000),
]

CAREERS = UNSOUND + SOUND
