import pytest

from tests.monkey import OPENINGS, furnish, run_amok


@pytest.mark.parametrize("opening", OPENINGS)
async def test_random_keys_pastes_and_resizes_break_nothing(opening, home, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 100_000)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    furnish(home)
    assert await run_amok(opening, 0, 12)  # benchmarks/monkey.py goes on for longer.
