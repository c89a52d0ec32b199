"""The rules of cover, worked out by hand."""

from fractions import Fraction

import pytest

from trainer.blackjack.counting.cover import Cover, CoverRule, Ending, LastRound
from trainer.blackjack.counting.ramps import Wager
from trainer.blackjack.simulation.visibility import Visibility
from trainer.errors import InputError

ALL = "double halve loss win push"


def wager(text):
    boxes, _, units = text.rpartition("x")
    return Wager(int(boxes or 1), 25 * Fraction(units))


@pytest.mark.parametrize(
    ("rules", "last", "wanted", "right"),
    [
        ("double", "2 lost", "12", "4"),
        ("double", "2 won", "4", "4"),
        ("halve", "5 won", "1", "3"),
        ("halve", "0.5 won", "0.25", "0.5"),
        ("loss", "2 lost", "8", "2"),
        ("loss", "8 lost", "2", "2"),
        ("loss", "2 pushed", "8", "8"),
        ("win", "8 won", "2", "8"),
        ("win", "8 lost", "2", "2"),
        ("push", "4 pushed", "8", "4"),
        ("push", "4 pushed", "1", "4"),
        (ALL, "2 won", "12", "4"),
        (ALL, "12 lost", "1", "6"),
        (ALL, "12 won", "0", "0"),
        (ALL, "12 won shuffle", "1", "1"),
        (f"{ALL} shuffle", "12 won shuffle", "1", "12"),
        (f"{ALL} shuffle", "12 lost shuffle", "1", "6"),
        ("double", "2 won", "2x6", "2x2"),
        ("halve", "2x6 lost", "1", "6"),
        ("loss", "2 lost", "2x3", "2"),
        ("win", "2x3 won", "2", "2x3"),
        ("win", "8 won", "2x6", "2x6"),
    ],
)
def test_a_bet_under_cover(rules, last, wanted, right):
    cover, (before, ending, *shuffle) = Cover(tuple(CoverRule[name] for name in rules.upper().split())), last.split()
    covered = cover.apply(wager(wanted), LastRound(wager(before), Ending(ending), bool(shuffle)), Fraction(25))
    assert covered.wager == wager(right) and bool(covered.rule) == (right != wanted)
    assert cover.apply(wager(wanted), None, Fraction(25)).wager == wager(wanted)


def test_rules_are_read_in_any_order_and_the_impossible_are_refused():
    assert str(Cover.parse("Hold-After-Push,double_at_most  hold-after-push")) == "double-at-most hold-after-push"
    assert Cover.parse("none") == Cover.parse("") == Cover()
    for text, cause in ("none hold-after-push", "cannot be both"), ("triple-at-most", "'triple-at-most' is not a rule"):
        with pytest.raises(InputError, match=cause):
            Cover.parse(text)


def test_only_rounds_that_were_played_are_seen():
    assert Visibility.of([0, 1, 9, 2, 3], [1, 3, 0, 5, 7]) == pytest.approx((1, 1 / 4))
    assert Visibility.of([0, 1, 2], [1, 1, 1]) == (None, 0)
