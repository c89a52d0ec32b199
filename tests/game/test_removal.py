import subprocess
import sys
import threading
from itertools import pairwise

import pytest

from trainer.blackjack.analysis import values
from trainer.blackjack.engine.rules import Rules
from trainer.game import removal
from trainer.practice.kinds.table.prices import advantage, prepare_prices

RULES = Rules.parse("1D SP1")


@pytest.fixture(autouse=True)
def empty_cache(home, monkeypatch):
    (home / "cache").unlink()
    monkeypatch.setattr(removal, "_effects", {})


def test_a_table_opens_before_the_effects_are_ready_and_they_are_worked_out_once(monkeypatch):
    opened, solves, round_value = threading.Event(), [], values.round_value

    def once_the_table_is_open(shoe, rules, progress):
        if rules == RULES:
            solves.append(opened.wait(timeout=5))
        return round_value(shoe, rules, progress)

    monkeypatch.setattr(values, "round_value", once_the_table_is_open)
    prepare_prices(RULES)
    opened.set()
    advantage(RULES, [])
    assert solves == [True] * 10


def test_progress_rises_once_in_small_steps_and_the_effects_are_kept_on_disk(monkeypatch):
    shares = [0]
    worked_out = removal.removal_effects(RULES, shares.append)
    steps = [later - earlier for earlier, later in pairwise(shares)]
    assert min(steps) >= 0
    assert max(steps) < 0.11
    assert shares[-1] == 1

    monkeypatch.setattr(removal, "_effects", {})
    monkeypatch.setattr(values, "round_value", lambda *_: pytest.fail("they were not kept"))
    assert removal.removal_effects(RULES) == worked_out


def test_the_program_ends_without_finishing_them(home):
    script = "from trainer.game.removal import Rules, start_removal_effects; start_removal_effects(Rules())"
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert not list(home.glob("cache/removal*"))
