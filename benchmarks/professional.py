"""Two boxes, the ace side count and wonging out, beside a second simulator: python -m benchmarks.professional

The second simulator shares no code with Cutcard's. It deals `6D H17 DAS` to 75% with one burn card, card by card, to
a player who is alone, plays the outside chart of the tests' reference figures, and floors true counts at half decks.
The exit status is 1 if a win or an SD differs by more than four standard errors.
"""

import math
import sys
from typing import NamedTuple

import numpy as np
from numba import njit

from benchmarks.true_win import DOUBLE, DOUBLE_OR_STAND, HARD, HIT, PAIR, SOFT, SPLIT, STAND, read_strategy
from trainer.blackjack.simulation.flaws import Adjustment, Flaws, WrongBoxes
from trainer.blackjack.simulation.seating import Table
from trainer.settings.model import Settings
from trainer.simulator.running import simulate

BATCHES, ROUNDS_IN_A_BATCH = 40, 2_000_000
TAGS = {"hi-lo": [0, -1, 1, 1, 1, 1, 1, 0, 0, 0, -1], "hi-opt-2": [0, 0, 1, 1, 2, 2, 1, 1, 0, 0, -2]}
ONE_BOX, TWO_BOXES, WIDE = "1:1 2:2 3:4 4:8 5:12", "1:1 2:2x2 3:2x4 4:2x8", "2:1 3:2 5:4 7:8 8:12"
NEVER = -999


class Case(NamedTuple):
    """The last four are the chances of the player's mistakes."""

    name: str
    system: str
    ramp: str
    ace_weight: int = 0
    wong_out: int = NEVER
    walk: float = 0.0
    misses_ace: float = 0.0
    forgets_aces: float = 0.0
    stays: float = 0.0
    forgets_box: float = 0.0


CASES = [
    Case("two boxes", "hi-lo", TWO_BOXES),
    Case("two boxes, half forgotten", "hi-lo", TWO_BOXES, forgets_box=0.5),
    Case("no side count", "hi-opt-2", WIDE),
    Case("side count", "hi-opt-2", WIDE, 2),
    Case("side count, 20% of aces missed", "hi-opt-2", WIDE, 2, misses_ace=0.2),
    Case("side count, half forgotten", "hi-opt-2", WIDE, 2, forgets_aces=0.5),
    Case("wonging out", "hi-lo", ONE_BOX, wong_out=-2, walk=6.5),
    Case("wonging out, staying 80%", "hi-lo", ONE_BOX, wong_out=-2, walk=6.5, stays=0.8),
]


@njit
def best_total(hard, has_ace):
    return hard + 10 if has_ace and hard <= 11 else hard


@njit(_nrt=False)
def play_box(chart, shoe, place, card, second, up, hands, done):
    """Adds the box's totals and stakes to `hands`. Gives the next place and the number of hands there now."""
    waiting, in_box = 1, 1
    while waiting:
        if in_box > 1:
            second, place = shoe[place], place + 1
        if card == second and in_box < (2 if card == 1 else 4) and chart[PAIR, card, up] == SPLIT:
            waiting, in_box = waiting + 1, in_box + 1
            continue
        hard, has_ace, cards, stake = card + second, card == 1 or second == 1, 2, 1
        while best_total(hard, has_ace) < 21 and stake == 1 and not (in_box > 1 and card == 1):
            total = best_total(hard, has_ace)
            play = chart[SOFT if total > hard else HARD, total, up]
            if play in (DOUBLE, DOUBLE_OR_STAND):
                stake, play = (2, HIT) if cards == 2 else (1, HIT if play == DOUBLE else STAND)
            if play == STAND:
                break
            hard, has_ace, cards, place = hard + shoe[place], has_ace or shoe[place] == 1, cards + 1, place + 1
        hands[done, 0], hands[done, 1] = best_total(hard, has_ace), stake
        waiting, done = waiting - 1, done + 1
    return place, done


@njit(_nrt=False)
def play_round(chart, shoe, first, boxes, hands):
    """The next place, and what one unit on each box wins."""
    up, hole, place = shoe[first + boxes], shoe[first + 2 * boxes + 1], first + 2 * boxes + 2
    dealer_natural, net, done = up * hole == 10 and up + hole == 11, 0.0, 0
    for box in range(boxes):
        card, second = shoe[first + box], shoe[first + boxes + 1 + box]
        if card * second == 10 and card + second == 11:
            net += 0 if dealer_natural else 1.5
        elif dealer_natural:
            net -= 1
        else:
            place, done = play_box(chart, shoe, place, card, second, up, hands, done)
    hard, has_ace = up + hole, up == 1 or hole == 1
    is_live = False
    for hand in range(done):
        is_live |= hands[hand, 0] <= 21
    if is_live:
        while best_total(hard, has_ace) < 17 or (has_ace and hard == 7):
            hard, has_ace, place = hard + shoe[place], has_ace or shoe[place] == 1, place + 1
    dealer = best_total(hard, has_ace)
    for hand in range(done):
        total, stake = hands[hand, 0], hands[hand, 1]
        net += stake * (-1 if total > 21 else 1 if dealer > 21 else np.sign(total - dealer))
    return place, net


@njit
def play_batch(seed, chart, tags, ramp, ace_weight, wong_out, walk, misses_ace, forgets_aces, stays, forgets_box):
    """The mean and the SD of a round's result. `ramp` has rows of count, boxes and units."""
    np.random.seed(seed)
    shoe, hands = np.array([min(card % 13 + 1, 10) for card in range(312)]), np.zeros((8, 2), np.int64)
    time = won = squares = 0.0
    while time < ROUNDS_IN_A_BATCH:
        for card in range(280):
            other = card + int(np.random.random() * (312 - card))
            shoe[card], shoe[other] = shoe[other], shoe[card]
        place, running, aces = 1, 0, 0
        while place < 234:
            halves = (313 - place + 13) // 26
            surplus = 0 if np.random.random() < forgets_aces else 24 - aces - 2 * halves
            count = 2 * (running + ace_weight * surplus) // halves
            if count <= wong_out and np.random.random() >= stays:
                time += walk
                break
            step = len(ramp) - 1
            while step and count < ramp[step, 0]:
                step -= 1
            boxes, units = ramp[step, 1], ramp[step, 2]
            end, net = play_round(chart, shoe, place, 1 if np.random.random() < forgets_box else boxes, hands)
            for seen in range(place, end):
                running += tags[shoe[seen]]
                aces += shoe[seen] == 1 and np.random.random() >= misses_ace
            place, time, won, squares = end, time + 1, won + units * net, squares + (units * net) ** 2
    return won / time, math.sqrt(squares / time - (won / time) ** 2)


def second_opinion(case):
    """The win and the SD in a round, each with its standard error."""
    steps = [step.replace("x", ":").split(":") for step in case.ramp.split()]
    ramp = np.array([[int(step[0]), 2 if len(step) == 3 else 1, int(step[-1])] for step in steps])
    chart, tags = read_strategy()[0], np.array(TAGS[case.system])
    batches = np.array([play_batch(seed, chart, tags, ramp, *case[3:]) for seed in range(BATCHES)])
    return zip(batches.mean(axis=0), batches.std(axis=0, ddof=1) / math.sqrt(BATCHES), strict=True)


def flaws_of(case):
    one_box = {
        2.0 * units: {2.0 * units: 1 - case.forgets_box, WrongBoxes(units, 1): case.forgets_box} for units in (2, 4, 8)
    }
    forgetting = {Adjustment(): 1 - case.forgets_aces, Adjustment(0): case.forgets_aces}
    return Flaws(
        bets=one_box if case.forgets_box else {},
        aces_missed=case.misses_ace,
        adjustments=forgetting if case.forgets_aces else {},
        stay_rate=case.stays,
    )


def main():
    strays = 0
    for case in CASES:
        choices = {
            "ace_side_count": bool(case.ace_weight),
            "wong_out": None if case.wong_out == NEVER else case.wong_out,
        }
        game = Settings().changed(system=case.system, ramp=case.ramp, indices="none", **choices).game()
        own = simulate(game, Table(walk=case.walk), rounds=BATCHES * ROUNDS_IN_A_BATCH, seed=1, flaws=flaws_of(case))
        line = f"{case.name:<31}"
        for name, figure, other in zip(
            ("win", "SD"), (own.ev_per_round, own.sd_per_round), second_opinion(case), strict=True
        ):
            strays += abs(figure.value - other[0]) > 4 * math.hypot(figure.error, other[1])
            line += f" {name} {figure.value:.4f} ± {figure.error:.4f} against {other[0]:.4f} ± {other[1]:.4f};"
        print(line, flush=True)
    return int(bool(strays))


if __name__ == "__main__":
    sys.exit(main())
