"""The app's speed in a real pseudo-terminal: start-up, key to repaint, flashing, and memory. Linux only.

python -m benchmarks.app
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from tests.terminal import Terminal

EMPTY_APP = """
from textual.app import App
from textual.widgets import Label
class Empty(App):
    def compose(self):
        yield Label("Empty app")
Empty().run()
"""
KEYS = {"hit": "h", "stand": "s", "double": "d", "split": "p"}


def cutcard_json(*arguments):
    return json.loads(subprocess.check_output([sys.executable, "-m", "trainer", *map(str, arguments), "--json"]))


def seconds_until(words, **how):
    started = time.perf_counter()
    with Terminal(**how) as terminal:
        terminal.expect(words)
        return time.perf_counter() - started


def first_start():
    """With no settings, history or cache."""
    with tempfile.TemporaryDirectory() as home:
        return seconds_until("First, your table", CUTCARD_HOME=home)


def start_up(runs=15):
    """The three take turns, and each ratio is the median of the turns' own."""
    home_screen = partial(seconds_until, "Trips and ledger")
    home_screen()  # Fills the cache.
    turns = [(seconds_until("Empty app", program=("-c", EMPTY_APP)), home_screen(), first_start()) for _ in range(runs)]
    empty, *ours = zip(*turns, strict=True)
    print(f"An empty Textual app: {statistics.median(empty) * 1000:.0f} ms")
    for name, times in zip(("Home screen", "First start"), ours, strict=True):
        ratio = statistics.median(taken / least for taken, least in zip(times, empty, strict=True))
        print(f"{name}: {statistics.median(times) * 1000:.0f} ms, {ratio:.2f} times the empty app's")


def peak_megabytes(terminal):
    return int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{terminal.process.pid}/status").read_text())[1]) / 1024


def key_to_repaint(folder, questions=400):
    """From writing an answer's key to reading its verdict. One answer in three is wrong, and gets its explanation."""
    lesson = folder / "keys.yaml"
    lesson.write_text(f"title: Keys\ndrill: basic-strategy\nquestions: {questions}\nrules: 6D S17 DAS\n")
    sheet = cutcard_json("worksheet", lesson, "--seed", 1)["questions"]
    for cached in (folder / "cache").iterdir():
        cached.unlink()  # So that memory includes solving a chart.
    delays, last_key = [], ""
    with Terminal("drill", lesson, "--seed", 1) as terminal:
        terminal.answer("Press Enter to start", "\r")
        for number, question in enumerate(sheet):
            wrong = number % 3 == 0
            key = KEYS[min(question["values"], key=question["values"].get) if wrong else question["answer"]]
            terminal.expect(r"Your play\?")
            # The same key again within 0.75 s is held back for 0.1 s on purpose, in case it is a held key.
            terminal.wait(0.45 if key == last_key else 0.05)
            started = time.perf_counter()
            terminal.send(last_key := key)
            terminal.expect("You said" if wrong else "✓")
            delays.append(time.perf_counter() - started)
            if wrong:
                terminal.wait(0.05)
                terminal.send(last_key := "\r")
        memory = peak_megabytes(terminal)
    median, p99 = statistics.median(delays), statistics.quantiles(delays, n=100, method="inclusive")[98]
    print(f"Key to repaint, {questions} answers: median {median * 1000:.1f} ms, p99 {p99 * 1000:.1f} ms")
    print(f"Peak resident memory, solving a chart included: {memory:.0f} MB")


def flashing(folder):
    lesson = folder / "flash.yaml"
    lesson.write_text(
        "title: Flash\ndrill: running-count\nquestions: 1\npace: 0.1s\ncards_per_question: 312\n"
        "penetration: 100%\nburn: 0\n"
    )
    dealt = cutcard_json("worksheet", lesson, "--seed", 1)["questions"][0]["cards"]
    with Terminal("drill", lesson, "--seed", 1) as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.expect("The count starts")
        painted, times = [], []
        while (found := terminal.expect(r"▐ ?(10|[2-9AJQK])([♠♥♦♣])|Running count\?"))[1]:
            painted.append(found[1].replace("10", "T") + "shdc"["♠♥♦♣".index(found[2])])
            times.append(time.perf_counter())
        total = time.perf_counter() - times[0]
    outcome = "all painted, in order" if painted == dealt else f"MISMATCH: {len(painted)} painted"
    print(f"{len(dealt)} cards at 10 a second: {outcome}; {total:.3f} s, {total / 31.2 - 1:+.2%} from 31.2 s")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["CUTCARD_HOME"] = name
        (folder / "settings.yaml").write_text("format: 1\n")
        start_up()
        key_to_repaint(folder)
        flashing(folder)


if __name__ == "__main__":
    main()
