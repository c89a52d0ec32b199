"""The exams over many seeds: a perfect player always passes, and a timid or careless one never does by luck.

python -m benchmarks.exams [SEEDS]
"""

import os
import sys
import tempfile

from tests.kinds.table.players import Player, sit
from tests.kinds.table.test_exam import DropsTheMinus, NeverRaisesMuch
from trainer.practice.catalogue.catalogue import find_lesson


def main(seeds: int) -> int:
    strays = 0
    for exam in ("one-shoe-exam", "final-exam"):
        lesson = find_lesson(exam).lesson
        for player, wanted in ((Player, seeds), (NeverRaisesMuch, 0), (DropsTheMinus, 0)):
            passes = sum(player(sit(lesson, seed)).play().card.passed for seed in range(seeds))
            print(f"{exam}: {player.__name__} passed {passes} of {seeds}")
            strays += passes != wanted
    return int(bool(strays))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 30))
