"""Time the simulator, and check it against outside figures.

python -m benchmarks.simulator [CUT_CARD_CSV] [--peer COMMAND] [--size]

The file has the columns rules, cut_card_after and player_ev_pct, for flat bets at one seat with no burn card.
The exit status is 1 if any figure is off by more than four standard errors.
The peer is another simulator, run in turn with this one. It must print its speed in processor time as "12.3M rounds/s".
"""

import argparse
import csv
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from fractions import Fraction
from pathlib import Path

from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.simulation.flaws import CountState, Division, Flaws, IndexErrors, Stretch
from trainer.blackjack.simulation.results import Simulation
from trainer.blackjack.simulation.seating import Table
from trainer.blackjack.strategy.chart import Cell
from trainer.options import GameChoices, game_of
from trainer.simulator.running import simulate

# The outside figures' own standard error, in percentage points.
REFERENCE_ERROR = 0.002
RUNS = 11
_SLIPS = {Stretch(40, 0): 8, Stretch(40, 1): 1, Stretch(40, -1): 1}
FLAWS = Flaws(
    misplays={Cell("S18", "9"): {Play.STAND: 0.2}},
    stretches={
        CountState(below_zero, after_slip): _SLIPS for below_zero in (False, True) for after_slip in (False, True)
    },
    deck_errors={0: {0: 3, 26: 1, -26: 1}},
    divisions={0: {Division(): 19, Division(shift=1): 1}},
    index_errors={Cell("H16", "T"): IndexErrors(on_index=0.1)},
    bets={2: {2: 30, 4: 1}},
)


def peak_megabytes() -> str:
    if sys.platform == "win32":
        return "not measured"
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"{peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB"


def speed(label: str, result: Simulation) -> None:
    print(f"{label}: {result.rounds_per_second / 1e6:.1f} million rounds a second", flush=True)


def medians(pairs: list) -> tuple[float, float, float]:
    """Of each side, and of the first over the second."""
    first, second = map(statistics.median, zip(*pairs, strict=True))
    return first, second, statistics.median(one / other for one, other in pairs)


def time_command(home: str) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "trainer", "sim", "--rounds", "1e7"]
    subprocess.run(command, env=os.environ | {"CUTCARD_HOME": home}, check=True, capture_output=True)
    return time.perf_counter() - started


def time_first_run() -> None:
    pairs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            pairs.append((time_command(home), time_command(home)))
    print("a first `sim --rounds 1e7` takes {:.2f} s, and a later one {:.2f} s: {:.2f} times".format(*medians(pairs)))


def weigh_install() -> None:
    """The README's first command, in a new folder. This counts pip, and the bytecode that it writes."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        subprocess.run([Path(folder, "bin", "pip"), "install", "-q", Path(__file__).parent.parent], check=True)
        size = sum(path.lstat().st_size for path in Path(folder).rglob("*"))
    print(f"installed size: {size / 1e6:.0f} MB")


def time_simulator(rounds: int) -> None:
    game = game_of()
    game.chart()
    print(f"{game.describe()}, {game.index_choice().indices.name}, ramp {game.ramp}")
    pairs = [
        [simulate(game, rounds=threads * rounds, seed=1, threads=threads).rounds_per_second for threads in (1, 2)]
        for _ in range(RUNS)
    ]
    one, two, ratio = medians(pairs)
    print(f"one thread: {one / 1e6:.1f} million rounds a second; two: {two / 1e6:.1f}, {1 / ratio:.2f} times as many")
    speed("seven seats, one thread", simulate(game, Table(seats=7), rounds=rounds // 10, seed=1, threads=1))
    speed("flawed, one thread", simulate(game, rounds=rounds // 4, flaws=FLAWS, seed=1, threads=1))
    print(f"peak memory: {peak_megabytes()}")


def compare(peer: str, rounds: int) -> None:
    """One seat on one thread. Our own time includes building the answer key and gathering the results."""
    pairs = []
    for _ in range(RUNS):
        printed = subprocess.run(peer, shell=True, capture_output=True, text=True).stdout
        if not (theirs := re.search(r"([0-9.]+)M rounds/s", printed)):
            sys.exit(f"The peer printed no speed: {printed!r}")
        started = time.process_time()
        simulate(game_of(), rounds=rounds, seed=1, threads=1)
        pairs.append((rounds / (time.process_time() - started) / 1e6, float(theirs[1])))
    ours, theirs, ratio = medians(pairs)
    print(f"against the peer: {ours:.1f} to {theirs:.1f} million rounds a second, {ratio:.2f} times its speed")


def matches(row: dict[str, str], rounds: int) -> bool:
    game = game_of(GameChoices(rules=row["rules"], burn="0", indices="none", ramp="0:1"))
    penetration = Fraction(int(row["cut_card_after"]), game.rules.decks * DECK_SIZE)
    result = simulate(game.model_copy(update={"penetration": penetration}), rounds=rounds, seed=1)
    pct, error = result.ev_per_round.times(100)
    gap = (pct - float(row["player_ev_pct"])) / math.hypot(error, REFERENCE_ERROR)
    print(f"{row['rules']}: {pct:+.3f}% ± {error:.3f}, against {row['player_ev_pct']}: {gap:+.1f} errors")
    return abs(gap) <= 4


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the simulator, and check it against outside figures.")
    parser.add_argument("cut_card_csv", type=Path, nargs="?")
    parser.add_argument("--rounds", type=float, default=5e7, help="for each figure (default 5e7)")
    parser.add_argument("--peer", metavar="COMMAND", help="a shell command that runs another simulator")
    parser.add_argument("--size", action="store_true", help="also install Cutcard afresh, and weigh it")
    arguments = parser.parse_args()
    try:
        text = arguments.cut_card_csv.read_text(encoding="utf-8") if arguments.cut_card_csv else ""
    except OSError as error:
        parser.error(str(error))
    if arguments.size:
        weigh_install()
    time_first_run()
    # An empty cache, so that it is this solver that is checked.
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        time_simulator(int(arguments.rounds))
        if arguments.peer:
            compare(arguments.peer, int(arguments.rounds))
        verdicts = [matches(row, int(arguments.rounds)) for row in csv.DictReader(text.splitlines())]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
