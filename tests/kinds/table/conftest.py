import pytest


@pytest.fixture(autouse=True)
def no_warning_about_the_bets(monkeypatch):
    """It may take a simulation, and tests/test_one_figure.py covers it."""
    monkeypatch.setattr("trainer.practice.kinds.table.lesson.bet_warning", lambda *_: "")
