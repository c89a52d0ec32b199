from fractions import Fraction

import pytest

from benchmarks.habits import HABITS, checkpoints
from trainer.blackjack.engine.cards import parse_cards
from trainer.game.systems import find_system
from trainer.practice.kinds.common.habits import find_habit
from trainer.practice.kinds.common.slips import Run, slips_giving


def slips(cards, error, start=0, carried=None):
    run = Run(find_system("hi-lo"), Fraction(start), parse_cards(cards), carried)
    return {slip.words: slip.places for slip in slips_giving(run, Fraction(error))}


def test_one_card_skipped_or_counted_twice():
    assert slips("5 K 3 8", 1, start=4) == {
        "a -1 card skipped": (1,),
        "a +1 card counted twice": (0, 2),
        "counting 8s as +1": (3,),
    }


def test_a_rank_with_the_wrong_tag():
    assert slips("7 2 7 7", 3) == {"counting 7s as +1": (0, 2, 3)}


def test_the_sign_lost_at_zero():
    assert slips("K Q 5", 2, start=1)["the sign lost when crossing zero"] == (1,)


def test_no_restart_at_the_shuffle():
    assert list(slips("8 9", 7, carried=Fraction(7))) == ["no restart at the shuffle (the count was +7)"]


def test_nothing_is_made_up():
    assert slips("2 3", 9) == {}


@pytest.mark.parametrize("habit", HABITS)
def test_a_planted_habit_is_named(habit):
    assert HABITS[habit].words in find_habit(checkpoints(habit, seed=1))


def test_random_slips_are_no_habit():
    assert [find_habit(checkpoints(None, seed)) for seed in range(5)] == [""] * 5
