from datetime import date
from fractions import Fraction

import pytest

from trainer.importing.visits.visit import Visit
from trainer.ledger.results import Ledger

TODAY = date(2026, 12, 1)


def ledger_of(result):
    """Four visits of 25 hours, at $20 an hour with an SD of $800: $2,000 ± $8,000."""
    return Ledger([Visit(TODAY, 25, Fraction(result, 4), expected=500, sd=4000, kurtosis=0)] * 4)


def test_a_gap_of_one_standard_deviation_is_luck_and_takes_four_times_the_hours_to_tell():
    ledger = ledger_of(-6000)
    assert (ledger.expected, ledger.sd, ledger.hours_to_tell) == (2000, 8000, 400)
    assert all(words in ledger.judgement() for words in ("$8,000 below", "ordinary luck: ", "32%", "6,400 hours"))


def test_a_gap_of_three_is_not():
    assert "more than ordinary luck, which goes so far about one time in 370" in ledger_of(-22_000).judgement()


def test_a_visit_from_before_kurtosis_was_kept_takes_the_default_games():
    """By a separate simulator, about 1 hour in 83 ends over 3.3 SD from expectation."""
    hour = Visit(TODAY, 1, Fraction(0), expected=22.45, sd=785)
    assert 1 / Ledger([hour]).luck.chance_beyond(3.3 * 785) == pytest.approx(83, rel=0.15)
    assert 1 / Ledger([hour] * 10_000).luck.chance_beyond(3.3 * 78_500) == pytest.approx(1034, rel=0.02)
