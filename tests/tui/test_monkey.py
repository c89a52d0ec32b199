import shutil

import pytest

from tests.monkey import OPENINGS, furnish, run_amok

pytestmark = pytest.mark.long


@pytest.fixture(scope="session")
def furniture(tmp_path_factory):
    """Where the first test keeps a copy of its home for the others."""
    return tmp_path_factory.mktemp("furniture") / "home"


@pytest.mark.parametrize("opening", OPENINGS)
async def test_random_keys_pastes_and_resizes_break_nothing(opening, home, furniture, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 100_000)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    if furniture.exists():
        shutil.copytree(furniture, home, dirs_exist_ok=True)
    else:
        furnish(home)
        shutil.copytree(home, furniture, ignore=shutil.ignore_patterns("cache"))
    assert await run_amok(opening, 0, 12)  # benchmarks/monkey.py goes on for longer.
