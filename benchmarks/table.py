"""Key to repaint at a full table, in a real pseudo-terminal, and the time to price an error. Linux only.

python -m benchmarks.table [ROUNDS]
"""

import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.kinds.table.players import Player, sit
from tests.terminal import Terminal
from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.game.removal import removal_effects
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Topic, Work
from trainer.text.spellings import format_number

LESSON = "title: Full\ndrill: table\nseats: 7\nboxes: 2\ncome_and_go: no\npace: 50ms\nhelp: silent\nshoes: 100\n"
SEED = 1


class Erratic(Player):
    """Gets every third play wrong, and notes each answer and how long each pricing takes."""

    def __init__(self, session):
        super().__init__(session)
        self.answers, self.pricings, self.plays = [], [], 0

    def choose(self, legal):
        right, self.plays = super().choose(legal), self.plays + 1
        return right if self.plays % 3 else next(play for play in (Play.STAND, Play.HIT) if play is not right)

    def answer(self, ask):
        self.answers.append((ask, super().answer(ask)))
        return self.answers[-1][1]

    def take(self, cue):
        started, reply = time.perf_counter(), super().take(cue)
        if isinstance(cue, Work) and self.answers:
            self.pricings.append(time.perf_counter() - started)
        return reply


def report(what, seconds):
    median, p99 = statistics.median(seconds), statistics.quantiles(seconds, n=100, method="inclusive")[98]
    print(f"{what:<44} {len(seconds):4} times: median {median * 1000:5.1f} ms, p99 {p99 * 1000:5.1f} ms")


def timed(terminal, key, repaint):
    terminal.expect("")  # Whatever has come so far is not this key's repaint.
    started = time.perf_counter()
    terminal.send(key)
    terminal.expect(repaint)
    return time.perf_counter() - started


def play(terminal, answers):
    """The time from each play's key to the felt that shows it, and from each typed character to its echo."""
    plays, typing, last_key, last_time = [], [], "", 0.0
    for ask, answer in answers:
        terminal.expect(re.escape(ask.prompt))
        key = LETTERS.get(answer, "n" if answer is Play.DECLINE else "y").lower() if ask.choices else ""
        # The same key again within 0.75 s is held back for 0.1 s on purpose, in case it is a held key.
        terminal.wait(max(last_time + 0.8 - time.perf_counter(), 0.05) if key and key == last_key else 0.05)
        last_key, last_time = key, time.perf_counter()
        if ask.topic is Topic.PLAY:
            plays.append(timed(terminal, key, str(answer)))
        elif key:
            terminal.send(key)
        else:
            number = format_number(answer)
            typing += [timed(terminal, number[n], re.escape(f"{number[: n + 1]}▏")) for n in range(len(number))]
            terminal.send("\r")
    return plays, typing


def step_through_replay(terminal, frames=300):
    terminal.answer("Luck:", "v")
    terminal.expect("Chips")
    delays = []
    for _ in range(frames):
        terminal.wait(0.02)
        delays.append(timed(terminal, "\x1b[C", "Chips"))
    return delays


def main(rounds=8):
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CUTCARD_HOME=folder, OPENBLAS_NUM_THREADS="1")  # One thread, as the program has.
        path = Path(folder) / "full.yaml"
        path.write_text(f"{LESSON}rounds: {rounds}\n")
        lesson = find_lesson(str(path)).lesson
        session = sit(lesson, SEED)
        lesson.prepare(session.game, None)
        removal_effects(session.game.rules)  # Working these out meanwhile is timed in waits.py.
        answers = Erratic(session).play().answers
        longer = Erratic(sit(lesson.model_copy(update={"rounds": 200}), SEED)).play()
        report("Pricing an error, off the screen's thread", longer.pricings)
        for size in ((80, 24), (160, 50)):
            with Terminal("drill", path, "--seed", SEED, size=size) as terminal:
                terminal.answer("Press Enter to start", "\r")
                plays, typing = play(terminal, answers)
                name = "x".join(map(str, size))
                report(f"{name}: a play's key to repaint", plays)
                report(f"{name}: a typed character to repaint", typing)
                report(f"{name}: a key in the replay to repaint", step_through_replay(terminal, 20 * rounds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
