import pytest


@pytest.fixture(autouse=True)
def short_usual_run(monkeypatch):
    """These tests are of flags and output, and need no precise figure."""
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)
