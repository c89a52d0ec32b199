from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_rules
from trainer.blackjack.engine.cards import Card, check_supply, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rules import DoubleOn, HoleCard, Insurance, Rules, Surrender
from trainer.errors import InputError


def test_cards_in_every_spelling():
    assert [str(card) for card in parse_cards("a, 10 t 7H,7♥ q♠️ 10d")] == ["A", "T", "T", "7h", "7h", "Qs", "Td"]


@pytest.mark.parametrize("text", ["1", "11", "X", "7x", "AA", "♥"])
def test_what_is_not_a_card(text):
    with pytest.raises(InputError, match="not a card"):
        Card.parse(text)


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5 A A 5", "hard 12"),
        ("A A", "soft 12"),
        ("A 6", "soft 17"),
        ("A 6 T", "hard 17"),
        ("A A A 8", "soft 21"),
        ("A K", "blackjack"),
        ("K Q 2", "bust with 22"),
    ],
)
def test_totals(cards, words):
    assert Hand.parse(cards).describe() == words


@pytest.mark.parametrize("cards", ["A A A A A", "Kh Kh", "J J J J J", "T " * 17])
def test_one_deck_cannot_hold(cards):
    with pytest.raises(InputError, match="one deck holds only"):
        check_supply(parse_cards(cards), 1)


def test_a_bare_ten_stands_for_any_ten():
    assert check_supply(parse_cards("T " * 16), 1) is None


def test_omitted_groups_take_their_first_value():
    assert Rules.parse("") == Rules.parse("6D S17 DA2 NDAS SP4 NRSA NHSA NS PEEK INSA 3:2")


def test_shorthand_in_any_order_and_case():
    assert Rules.parse("6 : 5, insat obo es10 hsa rsa sp3 das d10 h17 dd") == Rules(
        2, True, DoubleOn.TEN_OR_ELEVEN, True, 3, True, True, Surrender.EARLY_EXCEPT_ACE,
        HoleCard.ORIGINAL_BETS_ONLY, Insurance.ACE_OR_TEN, Fraction(6, 5),
    )  # fmt: skip


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("H17 S17", "H17 and S17 contradict"),
        ("SD 6D", "contradict"),
        ("9D", "1 to 8 decks"),
        ("DASS", "unknown rule 'DASS'"),
        ("3:0", "not a payout"),
        ("0:2", "pay more than nothing"),
    ],
)
def test_bad_rules_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Rules.parse(text)


@given(any_rules)
def test_shorthand_reads_back(rules):
    assert Rules.parse(str(rules)) == rules


@given(st.lists(st.sampled_from("A23456789TJQK"), min_size=1, max_size=9))
def test_a_total_is_the_best_way_to_count_the_aces(ranks):
    totals = {0}
    for rank in ranks:
        totals = {t + v for t in totals for v in ((1, 11) if rank == "A" else (int(rank) if rank.isdigit() else 10,))}
    assert Hand.parse(" ".join(ranks)).total == max((t for t in totals if t <= 21), default=min(totals))
