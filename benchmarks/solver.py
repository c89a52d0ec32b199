"""Time the solver on one core: python -m benchmarks.solver [--peer COMMAND]

Times are processor time, so that other work on the machine does not count. The peer is another program that solves
the same game. It is run in turn with this solver, and the ratio is the median of the pairs.
"""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

from trainer.blackjack.engine.cards import DECK, Card
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import UPCARDS
from trainer.blackjack.strategy.following import OPENING_HANDS
from trainer.blackjack.strategy.pricing import value_hand
from trainer.game.solutions import load_solution

RULES = Rules.parse("6D H17 DAS")
RUNS = 5
RUNS_WITH_PEER = 15
ONE_THREAD = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")

_LOAD_CHART = f"""
import time
from trainer.blackjack.engine.rules import Rules
from trainer.game.solutions import load_solution
start = time.process_time()
load_solution(Rules.parse("{RULES}"))
print(time.process_time() - start)
"""


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def report(what: str, times: list[float]) -> None:
    print(f"{what:<48} median {1000 * statistics.median(times):7.2f} ms, worst {1000 * max(times):7.2f} ms")


def chart_in_new_process() -> float:
    return float(subprocess.check_output([sys.executable, "-c", _LOAD_CHART]))


def with_children(work: Callable[[], object]) -> tuple[float, object]:
    """The processor time of the programs that `work` runs, and its result."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, result


def compare(peer: str, home: str) -> None:
    peers, solves, processes = [], [], []
    for run in range(RUNS_WITH_PEER):
        os.environ["CUTCARD_HOME"] = f"{home}/peer-{run}"
        peers.append(with_children(partial(subprocess.check_output, peer, shell=True, stdin=subprocess.DEVNULL))[0])
        process, solve = with_children(chart_in_new_process)
        solves.append(solve)
        processes.append(process)
    report("The peer's whole process", peers)
    for what, times in (("Solving and saving, with NumPy's import", solves), ("The whole Python process", processes)):
        ratio = statistics.median(ours / theirs for ours, theirs in zip(times, peers, strict=True))
        print(f"{what:<48} median {1000 * statistics.median(times):7.2f} ms, {ratio:.2f} times the peer's")


def measure(home: str) -> None:
    solved, read = [], []
    for run in range(RUNS):
        os.environ["CUTCARD_HOME"] = f"{home}/{run}"
        solved.append(chart_in_new_process())
        read.append(chart_in_new_process())
    report("New six-deck chart, with NumPy's import", solved)
    report("The same chart from the disk cache", read)

    solution = load_solution(RULES)
    deals = [(hand, Card(up)) for hand in OPENING_HANDS for up in UPCARDS]
    report("Full-shoe look-up", [seconds(partial(solution.valuation, *deal)) for deal in deals])

    removed = random.Random(1).sample(DECK * RULES.decks, 156)
    times = {deal: seconds(partial(value_hand, *deal, RULES, removed)) for deal in deals}
    for what, is_pair in (("Unpaired hand", False), ("Pair", True)):
        chosen = [taken for (hand, _), taken in times.items() if hand.is_pair == is_pair]
        report(f"{what}, half the shoe dealt", chosen)

    others = [Rules.parse(f"6D H17 DAS {extra}") for extra in ("LS", "RSA", "ENHC", "D9", "6:5")]
    report("A further chart in the same process", [seconds(partial(load_solution, rules)) for rules in others])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"Peak memory: {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")


def main() -> int:
    parser = argparse.ArgumentParser(description="Time the solver on one core.")
    parser.add_argument("--peer", metavar="COMMAND", help=f"a shell command that solves {RULES} with resplits")
    arguments = parser.parse_args()
    # BLAS reads its thread count as it loads, which it has by now.
    if not ONE_THREAD.items() <= os.environ.items():
        return subprocess.call([sys.executable, "-m", "benchmarks.solver", *sys.argv[1:]], env=os.environ | ONE_THREAD)
    with tempfile.TemporaryDirectory() as folder:
        if arguments.peer:
            try:
                compare(arguments.peer, folder)
            except subprocess.CalledProcessError as error:
                parser.error(str(error))
        measure(folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
