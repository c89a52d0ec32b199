from functools import cache

import pytest

from trainer.practice.lessons.questions import Question

_from_stored = classmethod(cache(Question.from_stored.__func__))


@pytest.fixture(autouse=True)
def quick_doubts(monkeypatch):
    """The intervals are then a little rougher."""
    monkeypatch.setattr("trainer.readiness.findings._RESAMPLES", 12)
    monkeypatch.setattr("trainer.simulator.expectation._ROUNDS", 8000)


@pytest.fixture(autouse=True)
def each_question_checked_once(monkeypatch):
    """A career is read after every sitting, and questions are frozen."""
    monkeypatch.setattr(Question, "from_stored", _from_stored)
