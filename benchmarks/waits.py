"""The waits on a new install, in wall-clock time: python -m benchmarks.waits [--against FOLDER]

Each run has an empty CUTCARD_HOME. A table is driven in a real pseudo-terminal until it takes the first bet, after
which the first card waits only on the dealer's pace. FOLDER is another copy of Cutcard, timed in turn with this one.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.table import report, timed
from tests.terminal import Terminal

HERE = Path(__file__).parent.parent
# Keys that come sooner than this after a prompt are taken to be meant for the one before.
KEY_DELAY = 0.15
FIRST_TABLE_PACE = 1.1
# No result for this game is shipped, so every wait has its solving in it.
OTHER_GAME = "format: 1\nrules: 8D S17 DAS LS\nsystem: hi-lo\nrounding: truncate\n"


def until_ready(lesson, then=None):
    """From launch to the lesson's opening page, and on to the prompt `then`. The user's own time does not count."""
    started = time.perf_counter()
    with Terminal("drill", lesson, "--seed", 1) as terminal:
        terminal.expect("Press Enter to start", seconds=120)
        taken = time.perf_counter() - started
        if then:
            terminal.wait(KEY_DELAY)
            started = time.perf_counter()
            terminal.send("\r")
            terminal.expect(then)
            taken += time.perf_counter() - started
        return taken


def first_cards():
    """How far the gaps between the first cards are from the lesson's pace, while another thread loads the solver."""
    with Terminal("drill", "first-table", "--seed", 1) as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.answer("Your bet", "25\r")
        painted = []
        for _ in range(3):
            terminal.expect(r"(10|[2-9AJQK])[♠♥♦♣]")
            painted.append(time.perf_counter())
            terminal.wait(0.2)
            terminal.expect("")
    return [abs(later - earlier - FIRST_TABLE_PACE) for earlier, later in pairwise(painted)]


def at_another_game(wait):
    def with_settings():
        Path(os.environ["CUTCARD_HOME"], "settings.yaml").write_text(OTHER_GAME)
        return wait()

    return with_settings


def escape():
    """From Escape, pressed while the longest wait's bar is filling, to the end of the program."""
    with Terminal("drill", "pitch-game") as terminal:
        terminal.expect(r"─ [1-9]\d%", seconds=120)
        started = time.perf_counter()
        terminal.send("\x1b")
        terminal.exit_status()
        return time.perf_counter() - started


def typing_meanwhile():
    """Each key's echo in a first table's first moments, while another thread works out the effects of removal."""
    delays = []
    with Terminal("drill", "first-table") as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.expect("Your bet")
        for key, echo in [("1", "1▏"), ("\x7f", "  ▏")] * 15:
            terminal.wait(0.04)
            delays.append(timed(terminal, key, echo))
    return delays


def command(*arguments):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "trainer", *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


WAITS = {
    "first-table": partial(until_ready, "first-table", then="Your bet"),
    "pitch-game": partial(until_ready, "pitch-game", then="Your bet"),
    "first-table at another game": at_another_game(partial(until_ready, "first-table", then="Your bet")),
    "pitch-game at another game": at_another_game(partial(until_ready, "pitch-game", then="Your bet")),
    "indices --generate": partial(command, "indices", "--generate"),
    "hand-totals, which solves nothing": partial(until_ready, "hand-totals"),
}


def on_a_new_install(wait, folder):
    with tempfile.TemporaryDirectory() as home, chdir(folder):
        os.environ["CUTCARD_HOME"] = home
        return wait()


def main():
    parser = argparse.ArgumentParser(description="Time the waits on a new install.")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another copy of Cutcard")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "trainer").is_dir():
        parser.error(f"{arguments.against} holds no copy of Cutcard")
    folders = [HERE, arguments.against] if arguments.against else [HERE]
    for name, wait in WAITS.items():
        runs = [[on_a_new_install(wait, folder) for folder in folders] for _ in range(arguments.runs)]
        line = f"{name}: {statistics.median(run[0] for run in runs):.2f} s"
        if arguments.against:
            ratio = statistics.median(ours / theirs for ours, theirs in runs)
            line += f" against {statistics.median(run[1] for run in runs):.2f} s, {ratio:.3f} times"
        print(line, flush=True)
    delays = [
        delay for _ in range(arguments.runs) for delay in on_a_new_install(at_another_game(typing_meanwhile), HERE)
    ]
    report("A typed character as the first table opens", delays)
    strayed = max(each for _ in range(arguments.runs) for each in on_a_new_install(first_cards, HERE))
    print(f"The first cards stray from the dealer's pace by at most {strayed * 1000:.0f} ms")
    slowest = max(on_a_new_install(at_another_game(escape), HERE) for _ in range(arguments.runs))
    print(f"Escape from a wait, at the slowest: {slowest:.2f} s")


if __name__ == "__main__":
    main()
