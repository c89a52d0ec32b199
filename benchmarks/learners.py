"""Does Today's choice help? Simulated learners who forget practise the chart: python -m benchmarks.learners [LEARNERS]

Each learner practises three ways with the same number of answers a day. The learners' memory is not the model that
FSRS assumes, and the coach sees only their answers and times. The learners are assumed to be like this:

- Recall halves every half-life. Each recall lengthens the half-life, the more so the nearer it was to being forgotten.
- They start with no cell learnt, and guess what they do not recall. A miss is always the second-best play.
- Learning one cell teaches nothing about its neighbours, and no day is skipped.
"""

import math
import random
import statistics
import sys
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from trainer.blackjack.engine.rules import Rules
from trainer.coach.selection import CELLS, chart_items, choose
from trainer.game.solutions import load_solution
from trainer.history.items import RECENT_DAYS, Practice, summed

RULES = Rules.parse("6D H17 DAS")
DAYS, MEASURED_DAYS = 28, 7
FIRST_DAY = date(2026, 1, 1)
FIRST_SEED = 1000  # The coach's constants were tuned on other learners.
SLIP = 0.002  # Even a known play is fumbled this often.
BLIND_SPOTS = 0.1  # The share of cells in which a learner's instinct is nearly always wrong.


@dataclass(frozen=True)
class Scenario:
    name: str
    answers: int = 75  # A day.
    half_life: float = 3.0  # Days, of a play that has just been learnt.
    instinct: bool = True  # Whether a plainly better play is easier to guess.


SCENARIOS = (
    Scenario("Usual learner"),
    Scenario("Half the practice", answers=38),
    Scenario("Twice the practice", answers=150),
    Scenario("Forgets three times as fast", half_life=1.0),
    Scenario("Guesses every cell at 50%", instinct=False),
)


@dataclass
class Trace:
    """One cell in one learner's mind."""

    frequency: float
    cost: float
    guess: float  # The chance of being right without remembering.
    first_half_life: float
    half_life: float = 0.0  # Nil until it has been learnt.
    last: int = 0

    def recall(self, day: int) -> float:
        return 0.5 ** ((day - self.last) / self.half_life) if self.half_life else 0.0

    def miss_chance(self, day: int) -> float:
        return 1 - (1 - SLIP) * (1 - (1 - self.recall(day)) * (1 - self.guess))


class Learner:
    def __init__(self, scenario: Scenario, seed: int) -> None:
        self._chance = chance = random.Random(seed)
        solution = load_solution(RULES)
        self.traces: dict[str, Trace] = {}
        for name, cell in CELLS.items():
            values = sorted(solution.cell_values(cell).values(), reverse=True)
            if solution.frequency(cell) and len(values) > 1:
                gap = values[0] - values[1]
                guess = 1 - 0.5 * math.exp(-gap / 0.2) if scenario.instinct else 0.5
                if scenario.instinct and gap < 0.3 and chance.random() < BLIND_SPOTS:
                    guess = 0.1
                half_life = scenario.half_life * chance.lognormvariate(0, 0.6)
                self.traces[name] = Trace(solution.frequency(cell), gap, guess, half_life)

    def answer(self, name: str, day: int) -> tuple[bool, float]:
        """Whether it was right, and the seconds taken. The feedback teaches."""
        trace, chance = self.traces[name], self._chance
        recall = trace.recall(day)
        recalled = chance.random() < recall
        right = (recalled or chance.random() < trace.guess) and chance.random() > SLIP
        if recalled:
            # A harder recall strengthens more, and a repeat on the same day not at all.
            trace.half_life *= 1 + 4 * (1 - recall)
            trace.last = day
        elif chance.random() < 0.7:
            trace.half_life, trace.last = max(trace.first_half_life, trace.half_life / 2), day
        return right, chance.lognormvariate(math.log(1.5 if recalled else 2.5), 0.4)

    def loss(self, day: int) -> float:
        """Bets that the errors left would cost in 100 rounds."""
        return 100 * sum(trace.frequency * trace.cost * trace.miss_chance(day) for trace in self.traces.values())


Method = Callable[[Learner, int, int], None]


def uniform(seed: int) -> Method:
    chance = random.Random(f"{seed}/uniform")

    def practise(learner: Learner, day: int, answers: int) -> None:
        for name in chance.choices(list(learner.traces), k=answers):
            learner.answer(name, day)

    return practise


def as_dealt(seed: int) -> Method:
    """Cells as often as they come up at a table."""
    chance = random.Random(f"{seed}/dealt")

    def practise(learner: Learner, day: int, answers: int) -> None:
        weights = [trace.frequency for trace in learner.traces.values()]
        for name in chance.choices(list(learner.traces), weights, k=answers):
            learner.answer(name, day)

    return practise


def coached(seed: int) -> Method:
    """Today's own selection. A miss is asked again, and that comes out of the same number of answers."""
    chance, log = random.Random(f"{seed}/today"), dict[str, list[Practice]]()

    def practise(learner: Learner, day: int, answers: int) -> None:
        today = FIRST_DAY + timedelta(day)
        recent = {name: days[-RECENT_DAYS:] for name, days in log.items()}
        chosen = choose(chart_items(load_solution(RULES), recent, today, seconds=1), answers, most_reviews=4)
        queue = [(item.name, True) for item in chosen.elements()]
        chance.shuffle(queue)
        given: dict[str, list[Practice]] = {}
        for _ in range(answers):
            name, comes_back = queue.pop(0)
            right, seconds = learner.answer(name, day)
            cost = 0 if right else learner.traces[name].cost
            given.setdefault(name, []).append(Practice(today, 1, right, seconds * right, cost, not right))
            if comes_back and not right:
                queue.insert(4, (name, False))
        for name, each in given.items():
            log.setdefault(name, []).append(summed(each))

    return practise


def loss_left(scenario: Scenario, method: Callable[[int], Method], seed: int, days: int = DAYS) -> float:
    """The average of the last mornings, each a day after the practice before it."""
    learner, practise, losses = Learner(scenario, seed), method(seed), []
    for day in range(days):
        practise(learner, day, scenario.answers)
        losses.append(learner.loss(day + 1))
    return statistics.fmean(losses[-MEASURED_DAYS:])


def ratio(ours: list[float], theirs: list[float]) -> str:
    """Of the means, with two standard errors over the paired learners."""
    share = sum(ours) / sum(theirs)
    spread = statistics.stdev(a - share * b for a, b in zip(ours, theirs, strict=True))
    return f"{share:.2f} ± {2 * spread / statistics.fmean(theirs) / math.sqrt(len(ours)):.2f}"


def main(learners: int = 10) -> None:
    print(f"Bets lost to errors in 100 rounds, in the last of {DAYS // 7} weeks; {learners} learners each")
    print(f"{'':<30}{'uniform':>8}{'as dealt':>10}{'Today':>7}{'Today/uniform':>16}{'Today/as dealt':>16}")
    seeds = range(FIRST_SEED, FIRST_SEED + learners)
    for scenario in SCENARIOS:
        flat, dealt, today = (
            [loss_left(scenario, method, seed) for seed in seeds] for method in (uniform, as_dealt, coached)
        )
        means = "{:8.2f}{:10.2f}{:7.2f}".format(*map(statistics.fmean, (flat, dealt, today)))
        print(f"{scenario.name:<30}{means}{ratio(today, flat):>16}{ratio(today, dealt):>16}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
