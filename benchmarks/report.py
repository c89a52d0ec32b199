"""Time the readiness report, and count how often it is right: python -m benchmarks.report [--players N]

Scripted players with known rates of mistakes sit the real drills. The exit status is 1 if the report takes more
than 30 seconds.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))  # For the scripted player, which the tests share.

from tests.scripted_player import ENOUGH, practise
from trainer.coach.readiness.player import read_player
from trainer.coach.readiness.report import ROUNDS, SEED, assess
from trainer.coach.readiness.study import Study
from trainer.engine.plays import Play
from trainer.history.database import history_path, open_history, transaction
from trainer.settings import load_settings
from trainer.simulation import Flaws
from trainer.strategy.chart import Cell

MOST_SECONDS = 30
QUESTIONS = {drill: 4 * number for drill, number in ENOUGH.items()}
HABITS = [
    *((Cell(row, up), Play.HIT) for row in ("H10", "H11", "S17", "H13", "P8") for up in "3456"),
    *((Cell(row, up), Play.STAND) for row in ("H14", "H15", "H16", "S17", "S18") for up in "9TA"),
]


def some_player(chance: random.Random) -> Flaws:
    return Flaws(
        misplays={cell: {play: chance.uniform(0.1, 0.6)} for cell, play in chance.sample(HABITS, 10)},
        slip_rate=chance.uniform(0, 0.02),
        deck_bias=chance.uniform(-0.2, 0.3),
        deck_spread=chance.uniform(0.1, 0.4),
        division_rate=chance.uniform(0, 0.15),
        index_rate=chance.uniform(0, 0.3),
        insurance_rate=chance.uniform(0, 0.2),
        bet_rate=chance.uniform(0, 0.1),
    )


def new_history(flaws: Flaws, seed: int) -> None:
    history_path().unlink(missing_ok=True)
    practise(flaws, QUESTIONS, seed)


def grow_history(answers: int) -> None:
    """Repeat each session's answers within it, so that all of them are recent."""
    with open_history() as database, transaction(database):
        columns = [row["name"] for row in database.execute("PRAGMA table_info(answers)") if row["name"] != "number"]
        names, total = ", ".join(columns), database.execute("SELECT count(*) FROM answers").fetchone()[0]
        while total < answers:
            total += database.execute(
                f"INSERT INTO answers (number, {names}) SELECT number + ?, {names} FROM answers LIMIT ?",
                [total, answers - total],
            ).rowcount


def time_report(study: Study) -> float:
    flaws = some_player(random.Random(0))
    new_history(flaws, 0)
    for compiled in (None, flaws):
        replace(study, rounds=1).run(flaws=compiled)
    grow_history(1_000_000)
    practise(flaws, QUESTIONS, 1)
    started = time.perf_counter()
    player = read_player(study.table)
    print(f"reading a history of a million answers: {time.perf_counter() - started:.2f} s", flush=True)
    assert assess(player, study).leaks
    seconds = time.perf_counter() - started
    print(f"the whole report, once compiled: {seconds:.1f} s", flush=True)
    return seconds


def count_coverage(study: Study, players: int) -> None:
    covered = 0
    for number in range(1, players + 1):
        flaws = some_player(random.Random(number))
        new_history(flaws, number)
        you = assess(read_player(study.table), replace(study, seed=number)).you
        truth = replace(study, seed=-number).run(flaws=flaws).hourly_win
        assert you
        covered += you.win.low <= truth.value <= you.win.high
        print(
            f"player {number}: reported {you.win.value:+.1f} ({you.win.low:+.1f} to {you.win.high:+.1f}), "
            f"really {truth.value:+.1f} ± {truth.error:.1f} an hour",
            flush=True,
        )
    print(f"the 95% interval held the true win rate for {covered} of {players} players")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=0, help="how many players to check the interval on")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="for each of those players")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        own = load_settings()
        study = Study(own.table(), own.bankroll, own.rounds_per_hour, ROUNDS, seed=SEED)
        seconds = time_report(study)
        if arguments.players:
            count_coverage(replace(study, rounds=arguments.rounds), arguments.players)
    return int(seconds > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
