import random
from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import any_rules
from trainer.blackjack.engine.cards import DECK, parse_cards
from trainer.blackjack.engine.events import CutCardOut, DiscardsShuffled, exposed_card
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.round import Round
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.engine.seats import Bankroll, Bet
from trainer.blackjack.engine.shoe import Shoe
from trainer.errors import IllegalPlayError, InputError


def exposed_cards(round_):
    return filter(None, map(exposed_card, round_.events))


def play(rules, cards, plays="", bets=(10,)):
    round_ = Round(Shoe.of(parse_cards(cards)), Rules.parse(rules), bets)
    for word in plays.split():
        round_.play(Play(word))
    return round_


# Worked by hand from the rules. Each row's cards are exactly those that the round must use.
@pytest.mark.parametrize(
    ("rules", "cards", "plays", "net"),
    [
        ("", "T 9 T T", "stand", 10),
        ("", "T 9 9 T", "stand", 0),
        ("", "T 6 6 T T", "hit", -10),  # The dealer does not draw to a bust hand.
        ("", "T 6 5 T 6 2", "hit", 10),  # 21 stands by itself.
        ("", "A 9 K 7", "", 15),
        ("6:5", "A 9 K 7", "", 12),
        ("", "A T K A", "", 0),
        ("", "T T T A", "", -10),
        ("S17", "T 6 8 A", "stand", 10),
        ("H17", "T 6 8 A 2", "stand", -10),
        ("", "6 5 5 T 2 T", "double", 20),
        ("", "A T A T K K", "split", 20),  # Two ordinary 21s.
        ("RSA", "A 9 A T A 9 8 7", "split split", 0),
        ("", "A 9 A T A 9", "split", 0),  # No resplit: soft 12 must stand.
        ("HSA", "A 9 A T 2 8 K", "split hit", 20),
        ("DAS", "8 6 8 T 3 K 9 7", "split double stand", 30),
        ("", "K 6 J T A 5 2", "split stand", 0),
        ("LS", "T T 6 9", "surrender", -5),
        ("LS", "T T 6 A", "", -10),
        ("ES", "T A 6 K", "surrender", -5),
        ("ES", "T A 6 K", "decline insure", 0),
        ("ES10", "T T 6 A", "surrender", -5),
        ("", "T A T 9", "insure stand", -5),
        ("INSAT", "T T T A", "insure", 0),
        ("NINS", "T A T K", "", -10),
        ("", "A A K K", "even-money", 10),
        ("6:5", "A A K 5", "insure", 7),
        ("ENHC", "6 T 5 9 A", "double", -20),
        ("OBO", "6 T 5 9 A", "double", -10),
        ("ENHC", "8 T 8 T 7 K A", "split stand hit", -20),
        ("OBO", "8 T 8 7 K 7 K A", "split hit hit", -10),  # Both bust, and one stake comes back.
        ("OBO", "8 T 8 7 K 7 K 5", "split hit hit", -20),
        ("ENHC", "T T 6 K", "hit", -10),  # Nothing waits on a second card.
        ("ENHC", "T A 6 K K", "insure hit", 0),
        ("ENHC", "A T K A", "", 0),
        ("ENHC LS", "T T 6 A", "surrender", -10),
        ("ENHC LS", "T T 6 2", "surrender", -5),
        ("ENHC ES", "T T 6", "surrender", -5),
        ("ENHC", "7 T 7 7 A", "hit", -10),  # Three-card 21 loses to a natural.
    ],
)
def test_settlement(rules, cards, plays, net):
    round_ = play(rules, cards, plays)
    assert (round_.finished, round_.seats[0].net, round_.shoe.cards_left) == (True, net, 0)


@pytest.mark.parametrize(
    ("rules", "cards", "plays", "legal"),
    [
        ("LS", "8 9 8 T", "", "hit stand double split surrender"),
        ("LS", "8 9 8 T 8", "split", "hit stand split"),
        ("SP2 DAS", "8 9 8 T 8", "split", "hit stand double"),
        ("SP1", "8 9 8 T", "", "hit stand double"),
        ("LS", "2 9 3 T 4", "hit", "hit stand"),
        ("D9", "A 6 8 T", "", "hit stand"),
        ("D10", "4 6 5 T", "", "hit stand"),
        ("D11", "6 6 5 T", "", "hit stand double"),
        ("HSA DAS", "A 6 A T 5", "split", "hit stand"),
        ("RSA", "A 6 A T A", "split", "stand split"),
        ("ES", "T T 6 9", "", "surrender decline"),
        ("ES", "T T 6 9", "decline", "hit stand double"),
        ("ES", "T 9 6 9", "", "hit stand double surrender"),
        ("ES10", "T A 6 9", "decline", "hit stand double"),
        ("", "A A K 9", "", "insure even-money decline"),
        ("6:5", "A A K 9", "", "insure decline"),
    ],
)
def test_legal_plays(rules, cards, plays, legal):
    assert " ".join(play(rules, cards, plays).legal) == legal


def test_cards_go_round_the_seats_in_order():
    round_ = play("", "2 3 4 9 5 6 7 K", bets=(10, 10, 10))
    assert [str(seat.hands[0].hand) for seat in round_.seats] == ["2 5", "3 6", "4 7"]
    assert str(round_.dealer) == "9"


def test_an_illegal_play_changes_nothing():
    round_ = play("", "T 9 6 T 2")
    before = list(round_.events), round_.turn, round_.shoe.cards_left
    for wrong in (Play.SPLIT, Play.SURRENDER, Play.INSURE):
        with pytest.raises(IllegalPlayError, match="the choices are hit, stand, double"):
            round_.play(wrong)
    assert (round_.events, round_.turn, round_.shoe.cards_left) == before


def test_two_boxes_share_a_bankroll():
    bankroll = Bankroll(Fraction(30))
    round_ = play("", "6 8 5 5 8 T 9 T", "double", [Bet(Fraction(10), bankroll)] * 2)
    assert round_.legal == (Play.HIT, Play.STAND)
    round_.play(Play.STAND)
    assert bankroll.balance == 60


def test_a_bet_behind_follows_the_box():
    assert play("", "6 5 5 T 9 T", "double", [Bet(Fraction(10), behind=Fraction(25))]).seats[0].behind_net == 50


@pytest.mark.parametrize("amounts", [[], [10] * 8, [0], [60, 60]])
def test_refused_bets_cost_nothing(amounts):
    bankroll, shoe = Bankroll(Fraction(100)), Shoe(seed=1)
    with pytest.raises(InputError):
        Round(shoe, Rules(), [Bet(Fraction(a), bankroll) for a in amounts])
    assert (bankroll.balance, shoe.dealt) == (100, 1)


def test_a_round_is_finished_from_the_discards():
    shoe = Shoe(1, penetration=Fraction(1), seed=5)
    while shoe.cards_left > 13:
        shoe.draw()
    shoe.clear_table()
    round_ = Round(shoe, Rules.parse("1D NINS"), [10] * 5)
    while not round_.finished:
        round_.play(Play.HIT)
    exposed = list(exposed_cards(round_))
    assert len(exposed) == len(set(exposed)) > 13
    assert sum(isinstance(event, DiscardsShuffled) for event in round_.events) == 1
    assert shoe.cut_card_out


def test_the_cut_card_comes_out_after_its_share_of_the_shoe():
    shoe = Shoe(6, penetration=Fraction(3, 4), burn=1, seed=2)
    for _ in range(231):
        shoe.draw()
    assert not shoe.cut_card_out
    assert CutCardOut() in Round(shoe, Rules(), [10]).events


def test_a_seed_fixes_the_shoe():
    first, again, other = ([shoe.draw() for _ in range(20)] for shoe in (Shoe(seed=1), Shoe(seed=1), Shoe(seed=2)))
    assert first == again != other


@given(any_rules, st.integers(1, 7), st.integers())
def test_cards_and_money_are_conserved(rules, seats, seed):
    shoe, chance = Shoe(rules.decks, seed=seed), random.Random(seed)
    bankroll, won = Bankroll(Fraction(10_000)), 0
    for _ in range(6):
        round_ = Round(shoe, rules, [Bet(Fraction(chance.randint(1, 25)), bankroll) for _ in range(seats)])
        while not round_.finished:
            round_.play(chance.choice(round_.legal))
        held = [card for seat in round_.seats for staked in seat.hands for card in staked.hand.cards]
        assert Counter(exposed_cards(round_)) == Counter([*held, *round_.dealer.cards])
        assert Counter(shoe._cards + shoe._on_table + shoe._discards) == Counter(DECK * rules.decks)
        won += sum(seat.net for seat in round_.seats)
        assert bankroll.balance == 10_000 + won
        assert isinstance(won, Fraction)
        if shoe.cut_card_out:
            shoe.shuffle()
