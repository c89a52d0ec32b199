"""The drills of two boxes and of the betting count."""

import math
from fractions import Fraction

import pytest

from tests.games import game_of, questions_of, session_of, words_of
from trainer.blackjack.counting.ramps import Ramp
from trainer.errors import InputError
from trainer.practice.kinds.betting import BettingLesson
from trainer.practice.kinds.true_count import TrueCountLesson


def test_a_two_box_ramp_asks_for_the_boxes_and_then_the_bet_on_each():
    questions, game = questions_of("betting", ramp="1:1 2:3 3:2x3", questions=40)
    pairs = list(zip(questions[::2], questions[1::2], strict=True))
    assert all((boxes.kind, bet.kind, boxes.count) == ("boxes", "betting", bet.count) for boxes, bet in pairs)
    asked = {(min(max(bet.count, 1), 3), boxes.answer, bet.answer) for boxes, bet in pairs}
    assert asked == {(1, 1, 25), (2, 1, 75), (3, 2, 75)}
    bet = next(bet for boxes, bet in pairs if boxes.answer == 2)
    assert "3 × $25 on each of two boxes" in words_of(bet.explain(None, game))


def test_a_miss_on_the_boxes_is_kept_with_the_bet_but_not_asked_again_with_it():
    session = session_of("betting", ramp="0:2x1")
    session.answer(session.next_question(), Fraction(1), 1.0)
    bet = session.next_question()
    assert (bet.boxes, bet.boxes_missed, bet.standalone().boxes_missed) == (2, True, None)
    assert BettingLesson.review("boxes at 0", session.results[0], session.part.game, "1").answer == 2


@pytest.mark.parametrize(
    ("one_box", "two_boxes"),
    [("1:1 2:2 3:4 4:6", "1:1 2:2 3:2x3 4:2x4"), ("0:0 1:2 3:8", "0:0 1:2 3:2x6"), ("0:1 3:2", "0:1 3:2")],
)
def test_a_ramp_is_spread_at_three_quarters_rounded_down(one_box, two_boxes):
    assert str(Ramp.parse(one_box).on_two_boxes()) == two_boxes


def test_a_ramp_too_flat_to_spread_is_refused():
    with pytest.raises(InputError, match="no bet that is big enough"):
        session_of("betting", ramp="0:1 3:2", two_boxes="yes")


@pytest.mark.parametrize(("system", "weight"), [("hi-opt-1", 1), ("hi-opt-2", 2), ("omega-2", 2)])
def test_the_betting_count_adds_the_weight_of_each_ace_that_is_late(system, weight):
    questions, _ = questions_of("true-count", system=system, ace_side_count="yes")
    for asked in questions:
        late = 4 * (6 - asked.decks_left) - asked.aces_seen
        assert asked.answer == math.floor((asked.running_count + weight * late) / asked.decks_left)


def test_a_betting_count_comes_back_in_review_with_the_side_count_off():
    session = session_of("true-count", system="hi-opt-2", ace_side_count="yes")
    session.answer(session.next_question(), Fraction(99), 1.0)
    asked = TrueCountLesson.review("betting counts", session.results[0], game := game_of(system="hi-opt-2"), "1")
    late = 4 * (6 - asked.decks_left) - asked.aces_seen
    assert late and asked.answer == math.floor((asked.running_count + 2 * late) / asked.decks_left)
    assert "Each is worth 2" in words_of(asked.explain(None, game))


def test_with_a_side_count_the_betting_drill_shows_the_aces_and_bets_by_them():
    keys = {"system": "hi-opt-2", "rules": "2D", "ramp": "3:1 4:4", "ace_side_count": "yes", "show": "decks"}
    questions, game = questions_of("betting", **keys)
    for asked in questions:
        running, decks, aces = (Fraction(figure) for _, figure in asked.scene(game).figures)
        assert asked.answer == (100 if (running + 2 * (8 - aces - 4 * decks)) / decks >= 4 else 25)
