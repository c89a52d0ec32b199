"""The setting `back_count`, as the table asks and marks it."""

import pytest
from pydantic import ValidationError

from tests.kinds.table.players import Player, sit
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.table.scoring import charges
from trainer.practice.lessons.cues import Topic
from trainer.settings.model import Settings


def back_counter(**changes):
    return Settings().changed(**{"back_count": "2:0"} | changes)


class NeverLeaves(Player):
    def plays_this_round(self):
        return self.is_seated or super().plays_this_round()


class SitsAtOnce(Player):
    def plays_this_round(self):
        return self.betting_count() >= 0


def bets(player):
    return [result.question for result in player.results("table-bet")]


@pytest.mark.parametrize(
    ("changes", "sit_at", "leave_below"),
    [
        ({}, 2, 0),
        ({"back_count": "3:1", "ramp": "1:1 2:2x2 4:2x6"}, 3, 1),
        ({"back_count": "-4:-6", "system": "ko", "indices": "none"}, -4, -6),
    ],
)
def test_each_shoe_starts_standing_and_the_users_counts_decide(changes, sit_at, leave_below):
    player = Player(sit(find_lesson("fifty-rounds").lesson, settings=back_counter(**changes))).play()
    seated, last_shoe, moves = False, 0, set()
    for bet, record in zip(bets(player), player.session.rounds, strict=True):
        seated &= record.opening.shoe == last_shoe
        plays = bet.count >= (leave_below if seated else sit_at)
        assert (bet.seated, bet.answer > 0) == (seated, plays)
        moves.add((seated, plays))
        seated, last_shoe = plays, record.opening.shoe
    assert player.card.passed and len(moves) == 4


@pytest.mark.parametrize("lesson", ["first-table", "full-table", "one-shoe-exam", "wonging-out", "back-counting"])
def test_a_back_counter_can_pass_with_someone_to_watch(lesson):
    player = Player(sit(find_lesson(lesson).lesson, settings=back_counter())).play()
    assert player.card.passed and not player.charged
    assert player.asked[0].topic is Topic.JOIN and player.session.lesson.seats > player.session.lesson.boxes
    assert ("behind" in [choice.answer for choice in player.asked[0].choices]) == (lesson == "back-counting")


@pytest.mark.parametrize("lesson", ["true-count-in-play", "stacked-shoe", "team-test-out"])
def test_a_lesson_with_no_bets_a_stack_or_a_game_of_its_own_is_as_it_was(lesson):
    lesson = find_lesson(lesson).lesson
    assert lesson.variant(back_counter()) == lesson.variant(Settings())
    assert not lesson.entry_counts(lesson.game(back_counter()))


@pytest.mark.parametrize("faulty", [NeverLeaves, SitsAtOnce])
@pytest.mark.parametrize("seed", range(2))
def test_sitting_too_early_or_too_long_fails_the_lesson(faulty, seed):
    card = faulty(sit(find_lesson("back-counting").lesson, seed, back_counter())).play().card
    assert not card.passed and set(charges(card.results)) == {Cause.BET}


@pytest.mark.parametrize(
    ("keys", "counts"),
    [
        ({"back_count": "4:1"}, (4, 1)),
        ({"back_counting": "yes"}, (3, 0)),
        ({"back_counting": "yes", "sit_at": 5}, (5, 4)),
        ({"back_counting": "yes", "leave_below": 2}, (3, 2)),
    ],
)
def test_a_lessons_own_counts_come_before_the_users(keys, counts):
    session = sit(settings=back_counter(back_count="3:0"), **keys)
    assert session.lesson.entry_counts(session.game) == session.game.back_count == counts


@pytest.mark.parametrize("keys", [{"up_to": "true-count"}, {"seats": 1, "stack": "T 6 6 9"}])
def test_a_lesson_that_cannot_be_watched_is_refused_its_own_counts(keys):
    with pytest.raises(ValidationError, match=r"needs betting|other players to watch"):
        sit(back_count="2:0", **keys)


def test_a_pass_does_not_carry_between_back_counting_and_playing_every_round():
    exam = find_lesson("one-shoe-exam").lesson
    assert exam.variant(back_counter()) != exam.variant(Settings())
    assert exam.answer_key(exam.game(back_counter())) != exam.answer_key(exam.game(Settings()))


def test_being_told_to_stay_out_comes_with_no_ramp_that_says_to_bet():
    player = Player(sit(find_lesson("first-table").lesson, settings=back_counter())).play()
    watched = next(bet for bet in bets(player) if not bet.answer)
    words = str(watched.explain(25, player.session.game))
    assert "stay out" in words and "$25" not in words
