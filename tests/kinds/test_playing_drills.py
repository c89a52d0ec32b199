from fractions import Fraction

import pytest

from tests.games import game_of, questions_of, session_of, words_of
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.practice.kinds.basic_strategy import StrategyQuestion
from trainer.practice.lessons.questions import Result
from trainer.practice.lessons.scenes import ChartRow, PlayValues


def ask(cards, up, **choices):
    game = game_of(**choices)
    return StrategyQuestion.about(Hand.parse(cards), Card(up), game, game.chart()), game


@pytest.mark.parametrize(
    ("focus", "belongs"),
    [
        ("hard", lambda hand: len(hand.cards) == 2 and not hand.is_soft and not hand.is_pair),
        ("soft", lambda hand: hand.is_soft and not hand.is_pair and hand.total < 21),
        ("pairs", lambda hand: hand.is_pair),
        ("multi-card", lambda hand: len(hand.cards) > 2 and hand.total < 21),
    ],
)
def test_a_focus_asks_only_its_hands(focus, belongs):
    questions, game = questions_of("basic-strategy", focus=focus, questions=80)
    assert all(belongs(Hand(question.hand)) for question in questions)
    assert all(question.answer in [choice.answer for choice in question.choices(game)] for question in questions)


def test_named_cells():
    questions, _ = questions_of("basic-strategy", cells="H16 v T, 8,8 v A; hard 20 v 6", rules="1D", questions=60)
    assert {str(question.cell) for question in questions} == {"H16 v T", "P8 v A", "H20 v 6"}
    assert not any(Hand(question.hand).is_soft for question in questions)


def test_a_surrender_lesson_borrows_the_rule_and_mixes_its_answers():
    questions, game = questions_of("basic-strategy", focus="surrender", questions=60)
    assert str(game.rules) == "6D H17 DAS LS"
    assert 15 < sum(question.answer is Play.SURRENDER for question in questions) < 45


def test_trivial_hands_are_rare():
    hands = [Hand(question.hand) for question in questions_of("basic-strategy", questions=400)[0]]
    trivial = [h for h in hands if not h.is_soft and not h.is_pair and (h.total <= 8 or h.total >= 17)]
    assert len(trivial) < 0.06 * len(hands)


def test_a_miss_is_priced_and_explained():
    # Eric Farmer's analyzer, 6D S17: T,6 against 7 stands for -0.4765 and hits for -0.4086.
    question, game = ask("T 6", "7", rules="6D S17 DAS")
    assert question.grade(Play.STAND, game).cost == pytest.approx(0.0679, abs=1e-4)
    words, values, row = question.explain(Play.STAND, game)
    assert words.startswith(
        "Standing costs $1.70 per $25 hand. A total of 16 wins only if the dealer's 7 busts, just 26%"
    )
    assert "busts you 61%" in words  # 189 of the 309 unseen cards.
    assert (type(values), type(row), str(row.cell), row.codes[5]) == (PlayValues, ChartRow, "H16 v 7", "H")


def test_the_best_play_for_the_exact_cards_is_accepted_with_a_note():
    question, game = ask("T 2", "4", rules="1D S17")
    grade = question.grade(Play.HIT, game)
    assert (question.answer, grade.correct, grade.cost) == (Play.STAND, True, 0)
    assert "best for exactly T,2 v 4" in grade.note
    assert not ask("8 4", "4", rules="1D S17")[0].grade(Play.HIT, game).correct


def test_a_play_within_a_thousandth_is_accepted():
    # Farmer: at 6D S17, T,6 against T stands for -0.54095 and hits for -0.53468; T,2 against 4 differs by 0.0007.
    assert not (asked := ask("T 6", "T", rules="6D S17 DAS"))[0].grade(Play.STAND, asked[1]).correct
    question, game = ask("T 2", "4", rules="6D S17 DAS", overrides={"H12 v 4": "hit"})
    assert (question.answer, question.valuation.best) == (Play.HIT, Play.HIT)
    assert "as good" in question.grade(Play.STAND, game).note


def test_an_override_becomes_the_key():
    question, game = ask("6 5", "A", overrides={"11 v A": "H"})
    assert question.answer is Play.HIT
    assert question.grade(Play.DOUBLE, game).close_call
    assert "Your own override" in words_of(question.explain(Play.STAND, game))


def test_the_summary_weights_a_cost_by_how_often_the_cell_comes_up():
    question, game = ask("A A", "6")
    results = [Result(question, game, play, question.grade(play, game), 1) for play in (Play.STAND, Play.SPLIT)]
    comes_up = 24 / 312 * 23 / 311 * 24 / 310
    per_100 = 100 * comes_up * results[0].money_lost / 2
    assert f"${per_100:.2f} per 100 hands" in StrategyQuestion.summarise(results)[0]


# Don Schlesinger's Illustrious 18 for H17: the index, the play at or above it, and the play below.
I18 = {
    "insurance": (3, "insure", "decline"), "H16 v T": (0, "stand", "hit"), "H15 v T": (4, "stand", "hit"),
    "PT v 5": (5, "split", "stand"), "PT v 6": (4, "split", "stand"), "H10 v T": (4, "double", "hit"),
    "H12 v 3": (2, "stand", "hit"), "H12 v 2": (3, "stand", "hit"), "H11 v A": (-1, "double", "hit"),
    "H9 v 2": (1, "double", "hit"), "H10 v A": (3, "double", "hit"), "H9 v 7": (3, "double", "hit"),
    "H16 v 9": (5, "stand", "hit"), "H13 v 2": (-1, "stand", "hit"), "H12 v 4": (0, "stand", "hit"),
    "H12 v 5": (-2, "stand", "hit"), "H12 v 6": (-3, "stand", "hit"), "H13 v 3": (-2, "stand", "hit"),
}  # fmt: skip


def test_deviations_fall_around_each_index_with_decoys():
    questions, game = questions_of("deviations", questions=200)
    sides = set()
    for question in questions:
        if question.item in I18:
            index, above, below = I18[question.item]
            assert question.answer == (above if question.true_count >= index else below)
            sides.add((question.true_count > index) - (question.true_count < index))
        else:
            assert question.answer == game.chart().play(Hand(question.hand), question.up, question.legal)
    assert sides == {-1, 0, 1}
    assert {question.item for question in questions} > set(I18)


def test_no_allowance_where_a_count_decides():
    questions, game = questions_of("deviations", cells="H12 v 4", decoys="0%")
    for question in questions:
        assert not question.grade(Play.HIT if question.answer is Play.STAND else Play.STAND, game).correct


def test_where_surrender_outranks_an_index_it_is_asked_with_three_cards():
    questions, _ = questions_of("deviations", rules="6D H17 DAS LS", cells="H16 v T", decoys="0%")
    assert all(len(question.hand) > 2 for question in questions)
    assert {question.answer for question in questions} == {"hit", "stand"}


def test_naming_the_index():
    questions, _ = questions_of("deviations", mode="index", questions=18)
    assert {question.item: question.answer for question in questions} == {name: row[0] for name, row in I18.items()}


def test_computed_indices_are_announced(indices_against_an_ace):
    session = session_of("deviations", system="ko")
    assert "computed" in session.notices[0]
    assert session.next_question().scene(session.part.game).figures[0][0] == "Running count"


def total(cards):
    hard = sum(10 if card.rank in "TJQK" else 1 if card.rank == "A" else int(card.rank) for card in cards)
    soft = hard <= 11 and any(card.rank == "A" for card in cards)
    return hard + 10 * soft, soft


@pytest.mark.parametrize("dealer", ["H17", "S17"])
def test_hand_reading(dealer):
    questions, _ = questions_of("hand-reading", rules=dealer, ask="total, soft or hard, closest, dealer", questions=160)
    for question in questions:
        if question.kind == "closest":
            standing = [points if (points := total(hand)[0]) <= 21 else 0 for hand in question.hands]
            assert standing.pop(int(question.answer) - 1) > max(standing)
            continue
        points, soft = total(question.hand)
        hits = points < 17 or (points, soft, dealer) == (17, True, "H17")
        key = {"total": points, "soft-or-hard": "soft" if soft else "hard", "dealer": "hit" if hits else "stand"}
        assert question.answer == key[question.kind]
    assert any(q.kind == "dealer" and total(q.hand) == (17, True) for q in questions)


def test_payouts_cover_what_the_table_offers():
    questions, game = questions_of("hand-reading", rules="LS 6:5", ask="payout", questions=120)
    assert {q.topic for q in questions} == {"plain", "push", "natural", "double", "split", "insurance", "surrender"}
    for question in questions:
        bet, dealer = Fraction(question.story.split("$")[1].split()[0].rstrip(".;")), total(question.dealer)[0]
        dealer_natural = len(question.dealer) == 2 and dealer == 21
        expected = (bet if dealer_natural else -bet / 2) if question.topic == "insurance" else 0
        for hand in question.hands:
            points, stake = total(hand)[0], 2 * bet if question.topic == "double" else bet
            if question.topic == "surrender":
                expected -= bet / 2
            elif len(hand) == 2 and points == 21 and len(question.hands) == 1:
                expected += 0 if dealer_natural else bet * 6 / 5
            elif points > 21 or dealer_natural or points < dealer <= 21:
                expected -= stake
            elif points != dealer:
                expected += stake
        assert question.answer == expected, question
        if question.topic not in ("split", "insurance"):
            assert question.format(expected) in words_of(question.explain(None, game))


def test_insurance_is_priced_at_the_bet_that_the_ramp_has_out():
    questions, game = questions_of("deviations", top=0, surrenders=0, decoys="0", questions=60)
    at_five = next(question for question in questions if question.true_count == 5)
    # At +5 about 34.8% of the unseen cards are tens, so $150 of insurance gains about $6.50.
    assert at_five.grade(Play.DECLINE, game).cost * 25 == pytest.approx(6.5, abs=1.5)
    assert "per $300 hand" in words_of(at_five.explain(Play.DECLINE, game))
