import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trainer.blackjack.engine.cards import DECK, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import CODES, PAIR_ROWS, ROWS, UPCARDS, Cell, plays_of
from trainer.blackjack.strategy.pricing import value_hand
from trainer.errors import InputError
from trainer.game.solutions import load_solution

USUAL = Rules.parse("6D H17 DAS")
ODD = Rules.parse("1D SP1 D11 ES OBO")


@pytest.mark.parametrize("rules", [USUAL, ODD], ids=str)
def test_every_cell_holds_its_best_legal_play(rules):
    solution = load_solution(rules)
    assert set(solution.chart.codes) == {Cell(row, up) for row in ROWS for up in UPCARDS}
    for cell, code in solution.chart.codes.items():
        values = solution.cell_values(cell)
        assert code in CODES
        assert set(plays_of(code)) <= set(values)
        assert values[plays_of(code)[0]] == max(values.values())


def test_rows_that_only_pairs_make():
    chart = load_solution(USUAL).chart
    assert set(chart.row("H4")) == {"H"}
    assert set(chart.row("H20")) == {"S"}
    assert (chart.code("S12", "6"), chart.code("S12", "8")) == ("Dh", "H")


def test_without_splitting_a_pair_has_its_best_other_play():
    solution = load_solution(ODD)
    assert not any(Play.SPLIT in solution.cell_values(Cell(row, up)) for row in PAIR_ROWS for up in UPCARDS)
    assert (solution.chart.code("P8", "6"), solution.chart.code("P8", "7")) == ("S", "H")


def test_a_cell_averages_its_hands_by_their_chances():
    # Against a 9, with 96 tens, 24 sixes, 23 nines and 24 sevens; 8,8 has its own row.
    ten_six, nine_seven = (value_hand(Hand.parse(hand), Card("9"), USUAL).values for hand in ("T 6", "9 7"))
    expected = {play: (96 * ten_six[play] + 23 * nine_seven[play]) / 119 for play in ten_six}
    assert load_solution(USUAL).cell_values(Cell("H16", "9")) == pytest.approx(expected)


def test_cell_values_are_given_no_natural_after_a_peek():
    expected = value_hand(Hand.parse("8 8"), Card("A"), USUAL).values
    assert load_solution(USUAL).cell_values(Cell("P8", "A")) == pytest.approx(expected)


def test_frequency_is_per_round():
    # T,T is never split, and no other split makes it. Against an ace it must outlast the peek.
    dealt = 24 / 312 * 96 / 311 * 95 / 310
    solution = load_solution(USUAL)
    assert solution.frequency(Cell("PT", "6")) == pytest.approx(dealt)
    assert solution.frequency(Cell("PT", "A")) == pytest.approx(dealt * (1 - 94 / 309))
    assert solution.frequency(Cell("H21", "6")) == 0


@settings(max_examples=60)
@given(st.sampled_from([USUAL, ODD]), st.lists(st.sampled_from(DECK), min_size=3, max_size=5, unique=True))
def test_the_look_up_agrees_with_solving_the_hand_alone(rules, cards):
    up, hand = cards[0], Hand(tuple(cards[1:]))
    assume(not hand.is_bust)
    looked_up, solved = load_solution(rules).valuation(hand, up), value_hand(hand, up, rules)
    assert looked_up.values == pytest.approx(solved.values, abs=1e-12)
    assert looked_up.dealer_busts == pytest.approx(solved.dealer_busts, abs=1e-12)


@pytest.mark.parametrize(("hand", "cause"), [("T 9 8", "bust"), ("A A A A", "5 cards of rank A")])
def test_the_look_up_refuses_an_impossible_hand(hand, cause):
    with pytest.raises(InputError, match=cause):
        load_solution(ODD).valuation(Hand.parse(hand), Card("A"))
