"""The results that ship with Cutcard are the solver's own. `python -m tests.solved` writes them again."""

import json
import subprocess
import sys

import pytest

from tests.solved import LESSONS, SHIPPED, solve_afresh


def figures(document, place=""):
    """Each plain value, by the way to it."""
    if not isinstance(document, dict | list):
        return {place: document}
    parts = document.items() if isinstance(document, dict) else enumerate(document)
    return {way: value for key, part in parts for way, value in figures(part, f"{place}/{key}").items()}


def test_they_are_all_and_only_what_the_solver_gives():
    shipped = json.loads(SHIPPED.read_bytes())
    assert figures(shipped) == pytest.approx(figures(solve_afresh()), abs=1e-12)


def test_a_new_install_asks_for_the_first_bet_without_the_solver(home):
    (home / "cache").unlink()
    script = f"""
import sys
from trainer import background
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.cues import Ask, Work
from trainer.practice.lessons.questions import Reply
from trainer.settings.saving import load_settings
background.HAS_THREADS = False  # Another thread loads the solver, and nothing waits for that.
for lesson in {LESSONS}:
    cues = find_lesson(lesson).start(load_settings()).play()
    cue = next(cues)
    while not isinstance(cue, Ask):
        if isinstance(cue, Work):
            cue.do(lambda _: None)
        cue = cues.send(Reply(None))
    print(cue.topic, "trainer.blackjack.strategy.solver" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["bet", "False"] * len(LESSONS)
