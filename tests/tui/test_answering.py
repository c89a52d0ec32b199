"""No key is silently dropped from an answer."""

from fractions import Fraction

import pytest

from trainer.app.play.answers import read_answer
from trainer.game.systems import find_system
from trainer.practice.kinds.card_values import net_choices
from trainer.practice.lessons.cues import Ask, Form
from trainer.tui.answering import Answering
from trainer.tui.timing import Keyboard


def typed(keys, system=None, cards=2):
    ask = Ask("?", Form.NUMBER, choices=net_choices(find_system(system), cards) if system else ())
    answering = Answering(ask)
    for key in keys:
        if (given := answering.press(key)) is not None:
            return read_answer(ask, given)
    return answering.complaint


@pytest.mark.parametrize("system", [None, "hi-lo", "zen", "wong-halves"])
@pytest.mark.parametrize(
    ("keys", "number"), [("-1\n", -1), ("+1\n", 1), ("1\n", 1), ("−2\n", -2), ("0\n", 0), ("-\b2\n", 2)]
)
def test_a_number_is_typed_the_same_way_everywhere(system, keys, number):
    assert typed(keys, system) == number


def test_a_listed_number_needs_no_enter_unless_it_could_go_on():
    assert (typed("-1", "hi-lo", 1), typed("q", "hi-lo"), typed("-1,5", "wong-halves")) == (-1, -1, Fraction(-3, 2))
    assert (typed("-", "hi-lo", 1), typed("1", "wong-halves")) == ("", "")


@pytest.mark.parametrize(("keys", "words"), [("1x2\n", "not a number"), ("1" * 20 + "\n", "too long")])
def test_what_is_no_number_is_refused_whole(keys, words):
    assert words in typed(keys)


def test_a_sign_typed_just_before_the_question_is_kept_and_older_keys_are_not():
    keyboard = Keyboard()
    for character, time in (("7", 1.0), ("3", 9.4), ("\n", 9.5), ("-", 9.8)):
        keyboard.press(character, time)
    keyboard.painted(10.0)
    assert keyboard.number_begun() == "-"
