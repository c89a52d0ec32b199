"""Time the index generator, and check its indices: python -m benchmarks.indices [INDICES_CSV]

The file has the columns set, dealer, row, up, at_or_above, below, lowest_published and highest_published, for
Hi-Lo in a shoe. The exit status is 1 if an index is missing or more than 1 outside its published range.
The gain that the generator expects of each set is shown beside the simulator's.
"""

import argparse
import csv
import os
import sys
import tempfile
import time
from pathlib import Path

from trainer.blackjack.engine.plays import PLAY_BY_LETTER
from trainer.blackjack.simulation.results import difference
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import IndexSet
from trainer.options import GameChoices, game_of
from trainer.simulator.running import simulate

# None offers insurance, whose gain is not among a set's plays.
GAMES = (("6D H17 DAS LS NINS", "hi-lo"), ("1D H17 D10 NINS", "zen"), ("8D S17 DAS ES10 ENHC NINS", "ko"))


def computed(rules: str, system: str = "hi-lo") -> IndexSet:
    return game_of(GameChoices(rules=rules, system=system, indices="computed")).index_choice().indices


def time_game(rules: str, system: str, rounds: int) -> None:
    seconds = []
    for _ in range(2):
        started = time.perf_counter()
        plays = computed(rules, system).plays
        seconds.append(time.perf_counter() - started)
    print(f"{rules}, {system}: {len(plays)} plays in {seconds[0]:.1f} s, cached {1000 * seconds[1]:.0f} ms")
    games = (game_of(GameChoices(rules=rules, system=system, indices=i)) for i in ("computed", "none"))
    gain, error = difference(*(simulate(game, rounds=rounds, seed=1) for game in games)).times(100)
    expected = float(sum(index.gain for index in plays))
    print(f"  units per 100 rounds: expected {expected:.3f}, simulated {gain:.3f} ± {error:.3f}", flush=True)


def distance(row: dict[str, str]) -> float:
    """How far the computed index lies outside the published range."""
    indices = computed(f"6D {row['dealer']} DAS {'LS' if row['set'] == 'Fab4' else 'NS'}")
    if row["row"] == "insurance":
        found = indices.insurance
    else:
        plays = PLAY_BY_LETTER[row["at_or_above"]], PLAY_BY_LETTER[row["below"]]
        found = next((i.index for i in indices.for_cell(Cell(row["row"], row["up"])) if i.plays == plays), None)
    low, high = int(row["lowest_published"]), int(row["highest_published"])
    gap = max(low - found.count, found.count - high, 0) if found else float("inf")
    if gap:
        print(f"  {row['dealer']} {row['row']} v {row['up']}: {found}, published {low} to {high}")
    return gap


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the index generator, and check its indices.")
    parser.add_argument("indices_csv", type=Path, nargs="?")
    parser.add_argument("--rounds", type=float, default=3e7, help="for each simulation (default 3e7)")
    arguments = parser.parse_args()
    try:
        text = arguments.indices_csv.read_text(encoding="utf-8") if arguments.indices_csv else ""
    except OSError as error:
        parser.error(str(error))
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        for rules, system in GAMES:
            time_game(rules, system, int(arguments.rounds))
        gaps = [distance(row) for row in csv.DictReader(text.splitlines())]
    if gaps:
        print(f"{len(gaps)} published indices: {gaps.count(0)} in range, widest gap {max(gaps)}")
    return int(max(gaps, default=0) > 1)


if __name__ == "__main__":
    sys.exit(main())
