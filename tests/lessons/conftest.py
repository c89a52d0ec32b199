import pytest


@pytest.fixture(autouse=True)
def short_usual_run(monkeypatch):
    """Teaching pages simulate the game, and no test here reads their figures."""
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
