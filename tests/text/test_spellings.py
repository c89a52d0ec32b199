from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.cards import parse_cards
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell
from trainer.errors import InputError
from trainer.text import spellings


@pytest.mark.parametrize(
    "text", ["75%", "75 %", "75\u00a0%", "0.75", "0,75", ".75", "4.5/6", "4,5 / 6", "3/4", "７５％"]
)
def test_shares(text):
    assert spellings.parse_share(text) == Fraction(3, 4)


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("90", 90), ("90s", 90), ("1:30", 90), ("01:30", 90), ("0:01:30", 90), ("1m 30s", 90), ("1.5 min", 90),
     ("90 Seconds", 90), ("500 ms", 0.5), ("0,5s", 0.5), ("2m", 120), ("1.125s", 1.125)],
)  # fmt: skip
def test_durations(text, seconds):
    assert spellings.parse_duration(text) == seconds


@pytest.mark.parametrize(
    ("text", "number"), [("+3", 3), ("-0", 0), ("1.5", 1.5), ("1,5", 1.5), ("−2", -2), ("010", 10)]
)
def test_numbers(text, number):
    assert spellings.parse_amount(text) == number


@pytest.mark.parametrize("text", ["$10 000", "10_000", "10'000", "10000.00"])
def test_money(text):
    assert spellings.parse_money(text) == 10_000


@pytest.mark.parametrize(
    ("parse", "text", "cause"),
    [
        (spellings.parse_share, "75", "for a percentage write 75%"),
        (spellings.parse_share, "1/0", "more than the whole"),
        (spellings.parse_share, "nan", "not a share"),
        (spellings.parse_duration, "1:75", "not a duration"),
        (spellings.parse_duration, "-5s", "not a duration"),
        (spellings.parse_duration, "inf", "not a duration"),
        (spellings.parse_money, "10,000", "could mean 10000 or 10"),
        (spellings.parse_duration, "1,125 ms", "could mean 1125 or 1.1250"),
        (spellings.parse_whole, "2.5", "not a whole number"),
        (spellings.parse_number, "-", "not a number"),
        (spellings.parse_flag, "maybe", "neither yes nor no"),
    ],
)
def test_refusals_name_the_cause(parse, text, cause):
    with pytest.raises(InputError, match=cause):
        parse(text)


def test_zero_never_has_a_sign():
    assert [spellings.format_count(count) for count in (-0.0, -0.0001, 0.0001, Fraction(-1, 2))] == [
        "0",
        "0",
        "0",
        "-0.5",
    ]


PIECES = [*"0123456789+-.,:/%e ", "s", "ms", "m", "D", "H17", "v", "A", "T", "♥", "nan", "\x00", "²", "٣", "9" * 5000]


@pytest.mark.parametrize(
    "parse",
    [Rules.parse, parse_cards, Ramp.parse, Cell.parse, spellings.parse_duration, spellings.parse_share,
     spellings.parse_whole, spellings.parse_money],
)  # fmt: skip
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_parsers_give_a_value_or_a_short_error_of_our_own(parse, text):
    try:
        assert parse(text) is not None
    except InputError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 600
