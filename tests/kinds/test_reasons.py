"""The reason that is given for a play argues for that play, and what it says is true."""

import re

import pytest

from tests.games import game_of, words_of
from trainer.blackjack.engine.cards import RANKS, Card, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import ROWS, UPCARDS, Cell
from trainer.practice.kinds.basic_strategy import StrategyQuestion
from trainer.practice.kinds.common.situations import two_card_hands

# Each argument, and the only plays that it can speak for.
ARGUMENTS = {
    "cannot bust you": {Play.HIT},
    "drawing does better": {Play.HIT},
    "drawing loses less": {Play.HIT},
    "not strong enough": {Play.HIT},
    "next card busts you": {Play.STAND},
    "likelier to lower it": {Play.STAND},
    "worth twice the stake": {Play.DOUBLE},
    "making two hands": {Play.SPLIT},
    "better than two new hands": {Play.HIT, Play.STAND},
    "take both stakes": {Play.HIT, Play.STAND},
    "more than half": {Play.SURRENDER},
    "Giving up loses half": set(Play) - {Play.SURRENDER},
}


def hands_in(row):
    """The two-card hands, and each with a deuce more, so that the plays after a hit are met too."""
    hands = two_card_hands(row)[:2]
    return [*hands, *(longer for hand in hands if (longer := hand.with_card(Card("2"))).total < 21)]


def outcomes(words):
    return [float(size) * (1 if way == "wins" else -1) for way, size in re.findall(r"(wins|loses) ([\d.]+)%", words)]


def check_claims(words, hand):
    if "likelier to lower it" in words:
        totals = [hand.with_card(Card(rank)).total for rank in RANKS]
        assert sum(total < hand.total for total in totals) > sum(total > hand.total for total in totals)
    if "cannot bust you" in words:
        assert not hand.with_card(Card("T")).is_bust
    if "worth twice the stake" in words:
        assert outcomes(words)[0] >= 0
    if "making two hands" in words:
        assert outcomes(words)[0] >= outcomes(words)[1]
    if "more than half" in words:
        assert outcomes(words)[0] <= -50
    if "Giving up loses half" in words:
        assert outcomes(words)[0] >= -50


@pytest.mark.parametrize("rules", ["6D H17 DAS", "6D H17 DAS LS", "1D H17", "2D H17 DAS", "6D S17 DAS ENHC ES10"])
def test_every_reason_agrees_with_its_play(rules):
    game, cells = game_of(rules=rules), set()
    chart = game.chart()
    for hand, up in ((hand, Card(up)) for row in ROWS for hand in hands_in(row) for up in UPCARDS):
        if [card.value for card in (*hand.cards, up)].count(2) > 4:
            continue
        question = StrategyQuestion.about(hand, up, game, chart)
        for given in (None, *(play for play in question.values if play is not question.answer)):
            words = words_of(question.explain(given, game))
            if "The chart says" in words:  # These very cards are an exception to their cell.
                assert f"The chart says {question.answer} " in words
                continue
            (argued,) = {frozenset(plays) for argument, plays in ARGUMENTS.items() if argument in words}
            assert question.answer in argued, words
            assert words.endswith(f"so {question.answer}.")
            check_claims(words, hand)
        cells.add(question.cell)
    assert cells >= {Cell(row, up) for row in ROWS if two_card_hands(row) and row != "P2" for up in UPCARDS}


def test_soft_18_against_a_7_is_given_a_reason_to_stand():
    game = game_of()
    question = StrategyQuestion.about(Hand(parse_cards("A 7")), Card("7"), game, game.chart())
    words = words_of(question.explain(Play.HIT, game))
    assert "cannot bust" not in words
    assert words.endswith("a card is likelier to lower it than to raise it, so stand.")
