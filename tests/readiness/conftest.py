import pytest


@pytest.fixture(autouse=True)
def quick_doubts(monkeypatch):
    """The intervals are then a little rougher."""
    monkeypatch.setattr("trainer.readiness.findings._RESAMPLES", 12)
    monkeypatch.setattr("trainer.simulator.expectation._ROUNDS", 8000)
