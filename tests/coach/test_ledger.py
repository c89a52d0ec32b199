from datetime import date
from fractions import Fraction

import pytest
from trainer.coach.ledger.sheets import read_visits
from trainer.coach.ledger.spellings import DateOrder, UnclearDatesError, hours_between, parse_hours, parse_result

from trainer.coach.ledger.results import Ledger
from trainer.errors import InputError
from trainer.history.ledger import Visit
from trainer.importing.sheets import Sheet

TODAY = date(2026, 12, 1)


def read(text, order=None):
    return [(str(each.day), each.hours, each.result) for each in read_visits(Sheet(text), order, TODAY).visits]


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("240", 240), ("+$240", 240), ("-$360", -360), ("$-360", -360), ("($360)", -360), ("$(1,360.50)", -1360.5),
        ("−360", -360), ("360-", -360), ("1,000", 1000), ("1.234,5 €", 1234.5), ("1 234,50", 1234.5), ("£12.5", 12.5),
        ("USD 40", 40), ("$ -", 0), ("0.500", 0.5), ("12,50", 12.5), ("1,234,567", 1234567),
    ],
)  # fmt: skip
def test_money_as_spreadsheets_write_it(text, amount):
    assert parse_result(text) == amount


@pytest.mark.parametrize("text", ["", "win", "--5", "(-5)", "1,23,4", "12.3456", "1e9", "9" * 30, "=A1"])
def test_what_is_not_money_is_refused(text):
    with pytest.raises(InputError):
        parse_result(text)


def test_hours_and_clock_times():
    assert {parse_hours(text) for text in ("2.5", "2,5", "2:30", "2:30:00", "2h30", "2 hrs 30 min", "150m")} == {2.5}
    spans = ("9:30 PM", "1:00 AM"), ("21:30", "01:00"), ("2130", "0100"), ("8:30am", "noon"), ("12:30 a.m.", "4")
    assert {hours_between(*span) for span in spans} == {3.5}
    with pytest.raises(InputError, match="add AM or PM"):
        hours_between("9:30", "1:00")


@pytest.mark.parametrize(
    "day",
    [
        "2026-03-14",
        "14/3/26",
        "3/14/2026",
        "14.03.2026",
        "14-Mar-26",
        "Sat, March 14th, 2026",
        "2026-03-14T21:30",
        "46095",
    ],
)
def test_dates_as_people_write_them(day):
    assert read(f"Date;Hours;Net\n{day};2;-50") == [("2026-03-14", 2, -50)]


def test_day_and_month_are_asked_for_unless_another_row_tells():
    sheet = "Date,Hours,Net\n03/04/2026,2,10\n"
    with pytest.raises(UnclearDatesError, match="03 April 2026 or 04 March 2026"):
        read(sheet)
    assert read(sheet, DateOrder.DAY_FIRST)[0][0] == read(sheet + "25/04/2026,1,5")[0][0] == "2026-04-03"
    with pytest.raises(InputError, match="has the month first"):
        read(sheet + "25/04/2026,1,5\n04/25/2026,1,5")


@pytest.mark.parametrize(
    "sheet",
    [
        "My year\n\nWHEN\tVenue\tTime in\tTime out\tBuy in\tCash out\n2026-05-02\tX\t22:00\t0:30\t$1,000\t$640\n",
        "Date,Duration (min),Won,Lost\r\n2026-05-02,150,,360\r\n,,,\r\nTotal,150,0,360\r\n",
        'Start,End,Profit/Loss ($)\n2026-05-02 22:00,2026-05-03 00:30,"(360.00)"\n',
    ],
)
def test_columns_by_many_names(sheet):
    assert read(sheet) == [("2026-05-02", 2.5, -360)]


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ("2026-05-02,2,$5,,\n2026-05-03,2,€5,,", ":3: the money is in $ and €"),
        ("2026-05-02,2,360,1000,640", ":2: the result is '360', but the buy-in and cash-out say the opposite"),
        ("2026-05-02,2,$1,000,500,1500", ":2: this row has more cells"),
        ("2026-05-02,,5,,", ":2: the hours are missing"),
        ("2027-05-02,2,5,,", ":2: 2027-05-02 is in the future"),
    ],
)
def test_a_row_that_could_mislead_names_its_line(rows, words):
    with pytest.raises(InputError) as raised:
        read(f"Date,Hours,Result,Buy-in,Cash-out\n{rows}")
    assert words in str(raised.value)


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
