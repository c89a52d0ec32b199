"""Keys are checked against Hi-Lo and the arithmetic written out afresh here."""

import math
from collections import Counter
from fractions import Fraction

import pytest

from tests.games import game_of, questions_of, session_of, words_of
from trainer.errors import InputError
from trainer.practice.kinds.true_count import TrueCountQuestion
from trainer.practice.lessons.scenes import TaggedCards


def hi_lo(cards):
    return sum((card.rank in "23456") - (card.rank in "TJQKA") for card in cards)


def test_the_count_carries_through_the_shoe_and_restarts_at_a_shuffle():
    questions, game = questions_of("running-count", rules="2D", questions=60, cards_per_question="5-12")
    shoes = []
    for question in questions:
        if question.shuffled:
            shoes.append([])
        shoes[-1] += question.cards
        assert question.answer == hi_lo(shoes[-1])
        assert ("Shuffle" in question.scene(game).announcement) == question.shuffled
    assert len(shoes) > 3
    assert {len(question.cards) for question in questions} == set(range(5, 13))
    for shoe in shoes[:-1]:
        assert 77 <= len(shoe) < 77 + 12  # 78 cards lie before the cut card, and one is burnt.
        assert max(Counter(shoe).values()) <= 2


def test_flashes_show_each_card_once():
    questions, game = questions_of("running-count", cards_per_flash="1-4", irregular="yes", pace="0.5s")
    flashes = [flash for question in questions for flash in question.scene(game).flashes]
    assert [card for flash in flashes for card in flash.cards] == [card for q in questions for card in q.cards]
    assert {len(flash.cards) for flash in flashes} == {0, 1, 2, 3, 4}
    assert min(flash.seconds for flash in flashes if not flash.cards) >= 2


def test_a_miss_replays_the_cards_and_goes_on_from_the_right_count():
    session = session_of("running-count")
    first = session.next_question()
    blocks = session.answer(first, first.answer + 1, 1.0).explain()
    assert isinstance(blocks[0], TaggedCards)
    assert list(blocks[0].tags) == [hi_lo([card]) for card in first.cards]
    assert "Consistent with" in words_of(blocks)
    assert session.next_question().start == first.answer


def test_the_pace_adapts_but_the_cards_do_not():
    def run(error):
        session = session_of("running-count", adaptive="yes", pace="1s", questions=5)
        return [session.answer(q, q.answer + error, 1.0).question for q in iter(session.next_question, None)]

    right, wrong = run(0), run(1)
    assert [q.cards for q in right] == [q.cards for q in wrong]
    assert right[-1].flashes[0][1] < 0.8 < 2 < wrong[-1].flashes[0][1]


def test_negative_starts_and_unbalanced_starts():
    assert -12 <= questions_of("running-count", start="-12 to -5")[0][0].start <= -5
    assert questions_of("running-count", system="ko", rules="6D")[0][0].start == -20


def test_ace_side_count():
    questions, _ = questions_of("running-count", ace_side_count="yes", questions=30, rules="1D")
    assert len(questions) == 60
    for count, aces in zip(questions[::2], questions[1::2], strict=True):
        seen = [*count.cards] if count.shuffled else [*seen, *count.cards]  # noqa: F821
        assert aces.answer == sum(card.rank == "A" for card in seen)


def test_true_counts_come_from_all_depths_and_both_signs():
    questions, _ = questions_of("true-count", questions=200)
    for question in questions:
        assert question.decks_left == Fraction((question.unseen + 13) // 26, 2)
        assert question.answer == math.floor(question.running_count / question.decks_left)
    assert {float(q.decks_left) for q in questions} == {n / 2 for n in range(3, 13)}
    assert 60 < sum(q.running_count < 0 for q in questions) < 140


def true_count_question(**more):
    return TrueCountQuestion(answer=-2, running_count=-3, decks_left=2, unseen=110, **more)


def test_a_true_count_miss_shows_the_sum_and_the_other_rounding():
    words = words_of(true_count_question().explain(Fraction(-1), game_of()))
    assert "-3 ÷ 2 = -1.5, rounded down: -2." in words
    assert "(truncate)" in words


def test_only_a_tray_allows_a_close_call():
    shown = {"answer": 5, "running_count": 10, "decks_left": 2, "unseen": 110}
    tray = TrueCountQuestion(**shown, discards=203, tolerance="0.5")
    # 110 cards are 2.12 decks: 2.5 is within half a deck and gives 4, but 1.5 is not and would give 6.
    grades = [tray.grade(Fraction(given), game_of()) for given in (3, 4, 5, 6)]
    assert [(g.correct, g.close_call) for g in grades] == [(False, False), (True, True), (True, False), (False, False)]
    assert tray.scene(game_of()).penetration is None
    assert not TrueCountQuestion(**shown).grade(Fraction(4), game_of()).correct


def test_no_true_count_for_an_unbalanced_system():
    with pytest.raises(InputError, match="KO is unbalanced"):
        session_of("true-count", system="ko")


def test_deck_estimation_reports_a_bias():
    session = session_of("deck-estimation", resolution="quarter")
    for question in iter(session.next_question, None):
        session.answer(question, Fraction(question.unseen, 52) + Fraction(2, 5), 1.0)
    card = session.scorecard(finished=True)
    assert card.correct == 0
    assert card.notes == ["Average error 0.40 decks; bias +0.40 ± 0.00: you see too many decks left."]


@pytest.mark.parametrize("system", ["hi-lo", "zen", "wong-halves", "red-7"])
@pytest.mark.parametrize("cards", ["1", "2", "3-6"])
def test_every_net_is_among_the_choices(system, cards):
    questions, game = questions_of("card-values", system=system, cards=cards, questions=100)
    for question in questions:
        choices = question.choices(game)
        assert question.answer in [choice.answer for choice in choices]
        assert system != "hi-lo" or question.answer == hi_lo(question.cards)


def test_a_countdown_withholds_cards():
    questions, _ = questions_of("countdown", decks=2, questions=12)
    for question in questions:
        assert set(Counter(question.cards + question.withheld).values()) == {2}
        assert len(question.cards + question.withheld) == 104
        assert question.answer == hi_lo(question.cards)
    assert len({question.answer for question in questions}) > 2


@pytest.mark.parametrize(("system", "count"), [("hi-lo", 1), ("ko", 4)])
def test_a_real_deck_is_checked_by_the_cards_held_back(system, count):
    (question, *_), game = questions_of("countdown", real_deck="yes", withhold=3, system=system)
    assert question.revealed("K, a 5" if system == "hi-lo" else "k 7 9", game).answer == count
    with pytest.raises(InputError, match="all 3 cards"):
        question.revealed("K 5", game)


def test_bets_follow_the_ramp_within_the_limits():
    questions, _ = questions_of("betting", ramp="0:1 2:4 4:20", bet=10, limits="15-100", questions=60)
    for question in questions:
        assert question.answer == (15 if question.count < 2 else 40 if question.count < 4 else 100)
    assert {question.answer for question in questions} == {15, 40, 100}
