"""Sound players, who err now and then as good humans do. The rates are assumptions, fixed before any was judged."""

import random

from benchmarks.career import Career, Checklist, Habits, Rehearse, Table

SEATS = (1, 3, 4, 7)
CARDS_TO_A_SLIP = (300, 1000)
TRAY_NOISE = 0.2  # In decks.
DIVISIONS_ONE_OUT = (0.02, 0.04)
MISPLAY = 0.012  # Of the plays that it can spoil, which makes about one in 150 of all plays.
BETS_A_COUNT_OFF = 0.01
SECONDS = (1.5, 3.0)
BANKROLL = 150_000
PATIENCE = 600  # Minutes.


def sound_player(number: int) -> Career:
    chance, seats = random.Random(number), SEATS[number % len(SEATS)]
    cards, one_out = chance.randint(*CARDS_TO_A_SLIP), round(chance.uniform(*DIVISIONS_ONE_OUT) / 2, 4)
    habits = Habits(
        slip=1 / cards, tray_noise=TRAY_NOISE, divide_high=one_out, divide_low=one_out, misplay=MISPLAY,
        bet_off=BETS_A_COUNT_OFF,
    )  # fmt: skip
    steps = Checklist(1, minutes=PATIENCE), Rehearse(0, minutes=PATIENCE)
    name = f"sound {number + 1}: a slip in {cards} cards, at a table of {seats}"
    return Career(name, habits, steps, Table(seats), BANKROLL, seconds=SECONDS)
