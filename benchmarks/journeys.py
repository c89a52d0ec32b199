"""Simulated learners do only what home tells them, for up to twelve weeks: python -m benchmarks.journeys

`tests/journeys/learning_mind.py` says how they learn and forget. None of that was measured on people.

Some also go through the lessons in order, with no reviews and at most four tests at each, before they follow home:
once through every lesson, and once through only those that the goal needs.

To save time, the report prices each leak roughly. Its verdict is the real one.
The exit status is 1 if a learner meets a fault, or an aim of docs/method.md is missed.
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from tests.journeys.journey import Journey, Person
from tests.journeys.learning_mind import EVERY_SKILL, Gifts
from trainer.app.play.planning import plan_session
from trainer.app.play.starts import PlayLesson
from trainer.coach.learner import Learner
from trainer.practice.lessons.trials import REHEARSALS, TRIALS
from trainer.settings.saving import load_settings

MOST_TESTS = 4
BASIC = {"goal": "basic"}
EXPERT, SLOW, QUICK = Gifts(knows=EVERY_SKILL), Gifts(0.5, 2, 2.2), Gifts(1.5, 5, 1.3)
PLAYER = Gifts(knows=("hand-reading", "basic-strategy"))
NAMED = [
    Person("a beginner"),
    Person("a slow beginner", SLOW, minutes=45),
    Person("a quick beginner", QUICK, minutes=20),
    Person("knows the chart", PLAYER, minutes=20),
    Person("an expert", EXPERT),
    Person("an expert in a hurry", EXPERT, trip=14),
    Person("skips days", minutes=45, attendance=0.55),
    Person("is away for ten days", minutes=45, trip=50, away=range(8, 18)),
    Person("changes game", minutes=45, changes={8: {"rules": "8D S17 DAS LS", "penetration": "80%"}}),
    Person("cannot divide", Gifts(never_learns="true-count"), minutes=45, takes_other_roads=True),
    Person("has $2,000", QUICK, minutes=45, settings={"bankroll": 2000}),
    Person("has three weeks", minutes=20, trip=21),
    Person("wants basic strategy", minutes=10, settings=BASIC),
    Person("wants basic strategy, slowly", SLOW, minutes=15, trip=42, settings=BASIC),
    Person("wants basic strategy, at a machine", minutes=20, trip=30, settings=BASIC | {"shuffling_machine": "yes"}),
]
COMPARED = NAMED[:5]


def drawn(number: int) -> Person:
    """With a trip that is little further off than the plan asks for. One in three wants only basic strategy."""
    chance = random.Random(number)
    gifts = Gifts(*(round(chance.uniform(*ends), 1) for ends in ((0.5, 1.5), (2, 5), (1.2, 2.2))))
    attendance = chance.choice((1, 1, 0.85))
    if number % 3 == 0:
        return Person(f"drawn {number}", gifts, 20, chance.randint(30, 34), settings=BASIC, attendance=attendance)
    return Person(f"drawn {number}", gifts, 60, chance.randint(34, 38), attendance=attendance)


class InOrder(Journey):
    def __init__(self, person: Person, every_lesson: bool) -> None:
        super().__init__(person._replace(days=365))
        self._every_lesson, self._ahead, self._tests = every_lesson, None, 0

    def live_a_day(self) -> None:
        if self._ahead is None:
            learner = Learner(load_settings(), self.now)
            staged = [each.lesson for each in learner.course if each.lesson.stage and each.lesson.fits_in_today]
            needed = learner.lessons_needed(learner.wanted)
            left_out = *REHEARSALS, TRIALS["basic"].table, "weak-spots"
            self._ahead = [
                each.id for each in staged if each.id not in left_out and (self._every_lesson or each in needed)
            ]
        if not self._ahead:
            return super().live_a_day()
        until = self.minutes + self.person.minutes
        while self._ahead and self.minutes < until:
            self.play(session := plan_session(PlayLesson(self._ahead[0], self.chance.randrange(10**9)))[0])
            self._tests += not session.is_learning
            if self._tests == MOST_TESTS or (session.variant and session.scorecard(finished=True).passed):
                self._ahead, self._tests = self._ahead[1:], 0
        return None


class Result(NamedTuple):
    person: Person
    way: str
    faults: list[str]
    fitted: bool | None
    is_ready: bool  # At the end, and for the goal that they began with.
    offered_at: float | None
    ready_at: float | None
    words: str


def live(person: Person, way: str, cache: Path, logs: Path | None) -> Result:
    with (
        tempfile.TemporaryDirectory() as home,
        patch("trainer.readiness.report._LEAK_SHARE", 1 / 50),
    ):
        os.environ["CUTCARD_HOME"] = home
        Path(home, "cache").symlink_to(cache)
        journey = (Journey(person) if way == "coached" else InOrder(person, way == "every lesson")).live()
    if logs:
        (logs / f"{person.name}, {way}.txt").write_text("".join(f"{day} {words}\n" for day, words in journey.log))
    first = (
        "never ready" if journey.ready_at is None else f"ready on day {journey.ready_on}, at {journey.ready_at:.0f} min"
    )
    plan = {None: "", True: "the plan fitted; ", False: "the plan did not fit; "}[journey.plan_fitted]
    words = f"{person.name}, {way}: {plan}{first}; on day {journey.day}, {journey.verdict} for {journey.goal}"
    is_ready = journey.verdict == "ready" and journey.goal == journey.first_goal
    return Result(
        person, way, journey.faults, journey.plan_fitted, is_ready, journey.offered_at, journey.ready_at, words
    )


def sum_up(results: list[Result]) -> bool:
    """Whether all is well."""
    coached = {each.person.name: each for each in results if each.way == "coached"}
    faulty, fitted = [each for each in results if each.faults], [each for each in coached.values() if each.fitted]
    on_the_day = sum(each.is_ready for each in fitted)
    offers = [each.offered_at or float("inf") for each in coached.values() if each.person.gifts == EXPERT]
    print(f"{len(faulty)} of {len(results)} journeys met a dead end, a loop or screens that disagree.")
    print(f"Experts were offered the rehearsal after {', '.join(f'{each:.0f}' for each in offers)} min.")
    print(f"{on_the_day} of the {len(fitted)} whose plan fitted were ready on the day.")
    for way in ("every lesson", "needed lessons"):
        pairs = [(coached[each.person.name].ready_at, each.ready_at) for each in results if each.way == way]
        if shares := [1 - own / other for own, other in pairs if own and other]:
            spread = f"{min(shares):.0%} to {max(shares):.0%}, over {len(shares)} learners"
            print(f"Against {way} in order, the coach saves a median of {statistics.median(shares):.0%} ({spread}).")
    return not faulty and max(offers, default=0) <= 120 and on_the_day >= 0.9 * len(fitted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--only", default="", metavar="WORDS", help="Only the learners with this in their name.")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--logs", type=Path, metavar="FOLDER", help="Write what each did on each day.")
    arguments = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    journeys = [(person, "coached") for person in NAMED]
    journeys += [(person, way) for person in COMPARED for way in ("every lesson", "needed lessons")]
    journeys += [(drawn(number), "coached") for number in range(15)]
    results = []
    with tempfile.TemporaryDirectory() as cache, ProcessPoolExecutor(arguments.jobs) as pool:
        work = [
            pool.submit(live, *each, Path(cache), arguments.logs) for each in journeys if arguments.only in each[0].name
        ]
        for future in work:
            results.append(result := future.result())
            print(result.words, *result.faults, sep="\n  FAULT ", flush=True)
    sys.exit(not sum_up(results))


if __name__ == "__main__":
    main()
