"""How often a planted counting habit is named, and how often one is made up, over 200 checkpoints.

python -m benchmarks.habits [LEARNERS]
"""

import random
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from trainer.practice.kinds.common.habits import find_habit
from trainer.practice.kinds.common.slips import Run
from trainer.practice.kinds.running_count import RunningCountLesson
from trainer.settings.model import Settings

CHECKPOINTS = 200
SLIP_RATES = (0.005, 0.01, 0.02, 0.05)  # Per card, beside any habit; each learner has one of them.


class Habit(NamedTuple):
    words: str
    tag: Callable[[str, random.Random], int | None] = lambda _rank, _chance: None  # The tag given instead, if any.
    loses_sign: float = 0
    forgets_shuffle: float = 0


HABITS = {
    "7s as +1, always": Habit("7s as +1", lambda rank, _: 1 if rank == "7" else None),
    "7s as +1, one time in three": Habit("7s as +1", lambda rank, c: 1 if rank == "7" and c.random() < 1 / 3 else None),
    "aces as 0, half the time": Habit("aces as 0", lambda rank, c: 0 if rank == "A" and c.random() < 0.5 else None),
    "2s as -1, half the time": Habit("2s as -1", lambda rank, c: -1 if rank == "2" and c.random() < 0.5 else None),
    "sign lost at zero, half the time": Habit("lose the sign", loses_sign=0.5),
    "no restart at the shuffle": Habit("through a shuffle", forgets_shuffle=1),
}


def checkpoints(name: str | None, seed: int) -> list[tuple[Run, Fraction]]:
    """A Hi-Lo learner's errors. They count card by card, and go on from the right count after each checkpoint."""
    habit, chance, game = HABITS.get(name or "", Habit("")), random.Random(seed), Settings().game()
    slip_rate = SLIP_RATES[seed % len(SLIP_RATES)]
    questions = RunningCountLesson(title="Habits", drill="running-count").deal(game, str(seed))
    log = []
    for _, question in zip(range(CHECKPOINTS), questions, strict=False):
        forgets = question.carried is not None and chance.random() < habit.forgets_shuffle
        count = question.carried if forgets else question.start
        for card in question.cards:
            tag = habit.tag(card.rank, chance)
            tag = (card.rank in "23456") - (card.rank in "TJQKA") if tag is None else tag
            if chance.random() < slip_rate:
                tag = chance.choice([0, 2 * tag, -tag, tag + 1, tag - 1])
            count = -(count + tag) if count + tag < 0 <= count and chance.random() < habit.loses_sign else count + tag
        log.append((question.run(game), count - question.answer))
    return log


def main(learners: int = 100) -> None:
    for name, habit in HABITS.items():
        named = sum(habit.words in find_habit(checkpoints(name, seed)) for seed in range(learners))
        print(f"{name:<36} named for {named} of {learners}")
    given = sum(bool(find_habit(checkpoints(None, seed))) for seed in range(4 * learners))
    print(f"{'random slips only':<36} given a habit: {given} of {4 * learners}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
