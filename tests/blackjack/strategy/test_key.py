import random
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import game_of
from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.round import Round
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.key import right_play
from trainer.errors import InputError


def key(rules, cards, up, count=None, **how):
    game, hand, up = game_of(rules=rules, indices="illustrious-18"), Hand.parse(cards), Card(up)
    legal = legal_plays(hand, up, game.rules, **how)
    return right_play(
        game.chart(),
        hand,
        up,
        legal,
        game.index_choice().indices,
        None if count is None else game.count_at(Fraction(count)),
    ).play


@pytest.mark.parametrize(
    ("rules", "cards", "up", "count", "play"),
    [
        ("2D H17 DAS", "6 6", "7", None, "split"),
        ("6D H17 DAS", "6 6", "7", None, "hit"),
        ("6D H17 DAS", "2 4 5", "6", None, "hit"),
        ("6D H17 DAS", "A 3 4", "4", None, "stand"),
        ("6D H17 DAS LS", "8 8", "A", None, "surrender"),
        ("2D H17 DAS LS", "8 8", "A", None, "split"),
        ("6D H17 DAS LS", "T 6", "T", 1, "surrender"),
        ("6D H17 DAS LS", "T 4 2", "T", 1, "stand"),
        ("6D H17 DAS LS", "T 5", "T", -1, "hit"),
        ("6D H17 DAS LS", "T 5", "T", 5, "surrender"),
        ("6D H17 DAS LS", "7 7", "T", 3, "surrender"),
        ("6D H17 DAS LS", "8 8", "T", 1, "split"),
        ("6D H17 DAS", "T 5", "T", 0, "hit"),
        ("6D H17 DAS", "T 2", "4", 0, "stand"),
        ("6D H17 DAS", "T 2", "4", -1, "hit"),
        ("6D H17 DAS", "5 4", "2", 1, "double"),
        ("6D H17 DAS", "2 3 4", "2", 1, "hit"),
        ("6D H17 DAS", "6 5", "A", -2, "hit"),
        ("6D H17 DAS", "5 5", "T", 4, "double"),
        ("6D H17 DAS", "6 6", "4", -1, "split"),
        ("6D H17 DAS", "K J", "6", 4, "split"),
        ("6D H17 DAS", "K J", "6", 3, "stand"),
        ("6D H17 DAS", "A 5", "T", 9, "hit"),
    ],
)
def test_known_plays(rules, cards, up, count, play):
    assert key(rules, cards, up, count) == play


def test_a_pair_that_cannot_be_split_plays_by_its_total():
    assert key("6D H17 DAS", "J K", "6", 9, hands=4) == "stand"
    assert key("6D H17 DAS", "A A", "8", can_pay=False) == "hit"
    assert key("6D H17 DAS", "8 8", "T", 0, hands=4) == "stand"


@pytest.mark.parametrize(("index", "plays"), [("0+", "hit hit stand"), ("0-", "hit stand stand")])
def test_indices_that_read_the_running_counts_sign(index, plays):
    entry = {"cell": "16 v 10", "index": index, "at or above": "S", "below": "hit"}
    indices = IndexSet.model_validate({"name": "N", "source": "S", "system": "hi-lo", "rules": "6D", "plays": [entry]})
    counts = (Count(Fraction(running), Fraction(0)) for running in (-1, 0, 1))
    keys = (right_play(game_of().chart(), Hand.parse("T 6"), Card("T"), None, indices, count) for count in counts)
    assert " ".join(each.play for each in keys) == plays


def test_insurance_follows_its_index_but_never_against_a_ten():
    game, offer = game_of(), (Play.INSURE, Play.DECLINE)
    plays = [
        right_play(
            game.chart(),
            Hand.parse("T 6"),
            Card(up),
            offer,
            game.index_choice().indices,
            game.count_at(Fraction(count)),
        ).play
        for up, count in (("A", 2), ("A", 3), ("T", 9))
    ]
    assert plays == ["decline", "insure", "decline"]


def test_a_set_that_does_not_fit_is_never_used_silently():
    assert "not 1D" in game_of(rules="1D H17", indices="illustrious-18").index_choice().notice
    assert game_of(rules="8D S17").index_choice().indices.name.endswith("(S17)")
    with pytest.raises(InputError, match="for hi-lo, not zen"):
        game_of(system="zen", indices="illustrious-18").index_choice()


@pytest.mark.parametrize(
    ("text", "cell"),
    [("H16 v T", "H16 v T"), ("16 vs 10", "H16 v T"), ("Soft 18 against 9", "S18 v 9"), ("A,7 v 2", "S18 v 2"),
     ("8,8 v A", "P8 v A"), ("88 v K", "P8 v T"), ("10,10 v 5", "PT v 5"), ("pair of As v 2", "PA v 2"),
     ("h12v3", "H12 v 3")],
)  # fmt: skip
def test_cells_as_people_write_them(text, cell):
    assert str(Cell.parse(text)) == cell


@given(
    st.sampled_from(
        ["6D H17 DAS LS", "1D D10 SP2 ES INSAT", "2D ENHC DAS RSA HSA ES10", "8D OBO LS SP1 D11", "2D RSA"]
    ),
    st.integers(),
    st.none() | st.integers(-10, 10),
)
def test_the_key_is_always_legal(rules, seed, count):
    game, chance = game_of(rules=rules, indices="illustrious-18"), random.Random(seed)
    chart, indices = game.chart(), game.index_choice().indices
    round_ = Round(game.shoe(seed), game.rules, [10] * 4)
    while not round_.finished:
        at = None if count is None else game.count_at(Fraction(count))
        assert right_play(chart, round_.hand, round_.up, round_.legal, indices, at).play in round_.legal
        round_.play(Play.SPLIT if Play.SPLIT in round_.legal else chance.choice(round_.legal))


def test_a_pair_with_its_own_entry_keeps_it_under_a_count():
    assert key("1D H17 LS", "7 7", "T") == key("1D H17 LS", "7 7", "T", 0) == "surrender"


def test_an_ace_keeps_its_capital_in_a_heading():
    assert [Cell(row, "A").heading() for row in ("H11", "PA")] == ["Hard 11 against A", "A,A against A"]


def test_ko_insures_at_its_published_count(indices_against_an_ace):
    assert game_of(system="ko").index_choice().indices.insurance.count == 3


def test_an_edited_index_set_is_read_again(home):
    (home / "indices").mkdir()
    for count in (2, 14):
        text = f"name: Mine\nsource: Me\nsystem: hi-lo\nrules: 6D\ninsurance: {count}\n"
        (home / "indices/mine.yaml").write_text(text)
        assert game_of(indices="mine").index_choice().indices.insurance.count == count
