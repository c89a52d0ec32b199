from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.blackjack.counting.counter import Counter
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.counting.true_count import decks_left, true_count
from trainer.blackjack.engine.cards import Card, parse_cards
from trainer.blackjack.engine.events import CardDealt, DiscardsShuffled
from trainer.blackjack.engine.shoe import Shoe
from trainer.errors import FileError, InputError
from trainer.game.systems import find_system, read_system

# A, 2 ... 9, T, from QFIT's table of counting systems. Red 7's half is +1 for red and 0 for black.
PUBLISHED = {
    "Hi-Lo": "-1 1 1 1 1 1 0 0 0 -1",
    "KO": "-1 1 1 1 1 1 1 0 0 -1",
    "Red 7": "-1 1 1 1 1 1 0.5 0 0 -1",
    "Hi-Opt I": "0 0 1 1 1 1 0 0 0 -1",
    "Hi-Opt II": "0 1 1 2 2 1 1 0 0 -2",
    "Omega II": "0 1 1 2 2 2 1 0 -1 -2",
    "Zen": "-1 1 1 2 2 2 1 0 0 -2",
    "Wong Halves": "-1 0.5 1 1 1.5 1 0.5 0 -0.5 -1",
}


@pytest.mark.parametrize(("name", "tags"), PUBLISHED.items())
def test_tags_are_as_published(name, tags):
    assert [find_system(name).mean_tag(value) for value in range(1, 11)] == list(map(Fraction, tags.split()))


@given(st.sampled_from(list(PUBLISHED)), st.integers(1, 8), st.integers())
def test_a_whole_shoe_counts_to_zero_or_to_the_pivot(name, decks, seed):
    shoe, counter = Shoe(decks, burn=0, seed=seed), Counter(find_system(name), decks)
    counter.see(shoe.draw() for _ in range(52 * decks))
    assert counter.running_count == (4 if name == "KO" else 0)


def test_red_seven_needs_the_colour():
    system = find_system("red7")
    assert [system.tag(card) for card in parse_cards("7h 7d 7s 7c 8")] == [1, 1, 0, 0, 0]
    with pytest.raises(InputError, match="give its suit"):
        system.tag(Card("7"))


def test_shuffled_discards_are_unseen_again():
    counter = Counter(find_system("hi-lo"), 1)
    counter.see(parse_cards("2 3 4 5"))
    counter.watch([CardDealt(Card("K")), DiscardsShuffled((Card("K"),)), CardDealt(Card("A"))])
    assert (counter.running_count, counter.unseen) == (-2, 50)


@pytest.mark.parametrize(
    ("unseen", "resolution", "decks"),
    [(338, "full", 7), (337, "full", 6), (65, "half", 1.5), (64, "half", 1), (3, "half", 0.5), (0, "full", 1),
     (20, "quarter", 0.5), (19, "quarter", 0.25), (39, "exact", 0.75)],
)  # fmt: skip
def test_decks_left(unseen, resolution, decks):
    assert decks_left(unseen, resolution) == decks


@pytest.mark.parametrize(
    ("running", "decks", "floored", "truncated", "rounded"),
    [
        (-3, "2", -2, -1, -2),
        (3, "2", 1, 1, 2),
        (5, "2", 2, 2, 3),
        (-1, "4", -1, 0, 0),
        (7, "3.5", 2, 2, 2),
        (3, "3/52", 52, 52, 52),
    ],
)
def test_true_count(running, decks, floored, truncated, rounded):
    ways = "floor", "truncate", "round"
    assert [true_count(running, Fraction(decks), way) for way in ways] == [floored, truncated, rounded]


def test_a_ramp_extends_outward():
    ramp = Ramp.parse("2:4, 0:1,1 : 1,5; 5:8")
    assert [ramp.units(count) for count in (-9, 0, 1, 2, 4, 5, 30)] == [1, 1, 1.5, 4, 4, 8, 8]


@pytest.mark.parametrize("text", ["", "1", "0:1 0:2", "0:-1", "0:0", "0.5:1", "0:1e9"])
def test_bad_ramps(text):
    with pytest.raises(InputError):
        Ramp.parse(text)


def test_the_usual_ko_ramp_first_raises_at_the_key_count():
    ramp = Ramp.usual(find_system("ko"), 6)
    assert (ramp.units(-5), ramp.units(-4)) == (1, 2)


def test_a_users_system(home):
    (home / "systems").mkdir()
    (home / "systems/kiss.yml").write_text(
        "name: Kiss\ntags:\n  Black 2: 1\n  red-2: 0\n  3 - 6: +1\n  7, 8, 9, 10, A: 0\n  J-K: -1\n"
        "starting count: 20 – 2*decks\n"
    )
    system = find_system("KISS")
    assert [system.tag(card) for card in parse_cards("2s 2h Th Kh")] == [1, 0, 0, -1]
    assert (system.start(6), system.imbalance) == (8, 6)


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        ("  2-6: 1\n  T: -1\n", ":2: tags: no tag for A, 7, 8, 9"),
        ("  A-T: 1\n  5: 2\n", ":4: 5: 5 is tagged twice"),
        ("  A-9: 1\n  T: nan\n", ":4: T: 'nan' is not a number"),
    ],
)
def test_bad_systems(tmp_path, tags, cause):
    (tmp_path / "s.yaml").write_text(f"name: S\ntags:\n{tags}")
    with pytest.raises(FileError, match=cause):
        read_system(tmp_path / "s.yaml")
