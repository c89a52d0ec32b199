"""Two short journeys. `benchmarks/journeys.py` has thirty long ones."""

import pytest

from tests.journeys.journey import Journey, Person
from tests.journeys.learning_mind import EVERY_SKILL, Gifts


@pytest.fixture(autouse=True)
def rough_reports(monkeypatch):
    monkeypatch.setattr("trainer.readiness.findings._RESAMPLES", 12)
    monkeypatch.setattr("trainer.simulator.expectation._ROUNDS", 8000)


def test_someone_who_knows_the_chart_goes_from_home_to_a_verdict_of_their_own():
    person = Person("knows the chart", Gifts(knows=EVERY_SKILL), minutes=30, days=5, settings={"goal": "basic"})
    journey = Journey(person).live()
    assert (journey.faults, journey.verdict) == ([], "ready") and journey.offered_at < 60


def test_a_beginner_makes_headway_across_a_missed_week():
    journey = Journey(Person("is away", minutes=10, days=10, away=range(2, 9))).live()
    passed = [day for day, words in journey.log if words.startswith("  passed")]
    assert (journey.faults, journey.verdict) == ([], "not-enough-data") and {0, 1, 9} <= set(passed)
