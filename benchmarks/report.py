"""Time `cutcard report` by the clock, on a usual history and on a long one.

python -m benchmarks.report [--against FOLDER]

FOLDER is another copy of Cutcard, which makes the same usual history and is timed in turn with this one.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.scripted_player import Habits, play_rounds
from trainer.history.database import open_history, transaction

HERE = Path(__file__).parent.parent
RUNS = 5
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
PRACTISE = """
from benchmarks.report import HABITS
from tests.scripted_player import play_rounds, practise
practise(HABITS)
play_rounds(HABITS, 300)
"""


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


def run(copy: Path, home: str, *arguments: str) -> float:
    started = time.perf_counter()
    environment = os.environ | {"CUTCARD_HOME": home}
    subprocess.run([sys.executable, *arguments], cwd=copy, env=environment, check=True, capture_output=True)
    return time.perf_counter() - started


def time_report(copy: Path, home: str) -> float:
    return run(copy, home, "-m", "trainer", "report")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, metavar="FOLDER")
    other = parser.parse_args().against
    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as others_home:
        homes = {HERE: home} | ({other: others_home} if other else {})
        for copy in homes:
            run(copy, homes[copy], "-c", PRACTISE)
            print(f"{copy}: a first report takes {time_report(copy, homes[copy]):.1f} s", flush=True)
        later = [[time_report(*each) for each in homes.items()] for _ in range(RUNS)]
        for copy, seconds in zip(homes, zip(*later, strict=True), strict=True):
            print(f"{copy}: a later report takes {statistics.median(seconds):.1f} s", flush=True)
        if other:
            print(f"that is {statistics.median(ours / theirs for ours, theirs in later):.2f} times as long")

        os.environ["CUTCARD_HOME"] = home
        grow_history(1_000_000)
        play_rounds(HABITS, 1000)
        print(f"with a million answers, a report takes {time_report(HERE, home):.1f} s")


if __name__ == "__main__":
    main()
