"""Time the readiness report on a long history: python -m benchmarks.report

The exit status is 1 if it takes more than 30 seconds.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace

from tests.scripted_player import Habits, play_rounds, practise
from trainer.bankroll.scenario import Scenario
from trainer.blackjack.simulation.flaws import Flaws
from trainer.history.database import open_history, transaction
from trainer.readiness.player import read_player
from trainer.readiness.report import assess
from trainer.settings.saving import load_settings

MOST_SECONDS = 30
# Every skill has a flaw, so that every leak must be simulated.
HABITS = Habits(
    slip=0.01,
    lose=0.01,
    tray_noise=0.3,
    drop_minus=0.1,
    chase=0.03,
    indices_known=12,
    never_insure=0.3,
    miss_double=0.1,
)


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


def time_report(scenario: Scenario) -> float:
    practise(HABITS)
    for compiled in (None, Flaws(lost_rate=0.1)):
        replace(scenario, rounds=1).run(flaws=compiled)
    grow_history(1_000_000)
    play_rounds(HABITS, 1000)
    started = time.perf_counter()
    player = read_player(scenario)
    print(f"reading a history of a million answers: {time.perf_counter() - started:.2f} s", flush=True)
    assert assess(player, scenario).leaks
    seconds = time.perf_counter() - started
    print(f"the whole report, once compiled: {seconds:.1f} s", flush=True)
    return seconds


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        return int(time_report(Scenario.of(load_settings())) > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
