"""Time the simulator, and check it against outside figures.

python -m benchmarks.simulator [CUT_CARD_CSV] [--peer COMMAND]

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
RUNS_WITH_PEER = 11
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


def speed(label: str, result: Simulation) -> float:
    print(f"{label}: {result.rounds_per_second / 1e6:.1f} million rounds a second", flush=True)
    return result.rounds_per_second


def time_simulator(rounds: int) -> None:
    game = game_of()
    game.chart()
    print(f"{game.describe()}, {game.index_choice().indices.name}, ramp {game.ramp}")
    for player, flaws in (("perfect", None), ("flawed", FLAWS)):
        started = time.perf_counter()
        simulate(game, rounds=1, flaws=flaws)
        print(f"compiling for a {player} player: {time.perf_counter() - started:.1f} s", flush=True)
    one = speed("one thread", simulate(game, rounds=rounds, seed=1, threads=1))
    two = speed("two threads", simulate(game, rounds=2 * rounds, seed=1, threads=2))
    print(f"two threads over one: {two / one:.2f}")
    speed("seven seats, one thread", simulate(game, Table(seats=7), rounds=rounds // 10, seed=1, threads=1))
    speed("flawed, one thread", simulate(game, rounds=rounds // 4, flaws=FLAWS, seed=1, threads=1))
    print(f"peak memory: {peak_megabytes()}")


def compare(peer: str, rounds: int) -> None:
    """One seat on one thread. Our own time includes building the answer key and gathering the results."""
    pairs = []
    for _ in range(RUNS_WITH_PEER):
        printed = subprocess.run(peer, shell=True, capture_output=True, text=True).stdout
        if not (theirs := re.search(r"([0-9.]+)M rounds/s", printed)):
            sys.exit(f"The peer printed no speed: {printed!r}")
        started = time.process_time()
        simulate(game_of(), rounds=rounds, seed=1, threads=1)
        pairs.append((rounds / (time.process_time() - started) / 1e6, float(theirs[1])))
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    ratio = statistics.median(our / their for our, their in pairs)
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
    arguments = parser.parse_args()
    try:
        text = arguments.cut_card_csv.read_text(encoding="utf-8") if arguments.cut_card_csv else ""
    except OSError as error:
        parser.error(str(error))
    # Empty caches, so that compiling is timed and it is this solver that is checked.
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = os.environ["NUMBA_CACHE_DIR"] = home
        time_simulator(int(arguments.rounds))
        if arguments.peer:
            compare(arguments.peer, int(arguments.rounds))
        verdicts = [matches(row, int(arguments.rounds)) for row in csv.DictReader(text.splitlines())]
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
