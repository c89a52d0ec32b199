"""Rules as counters write them. The meanings are those of Current Blackjack News and bjmath.com's table."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.driving import cutcard, refusal
from tests.games import any_rules, game_of
from trainer import house_edge
from trainer.blackjack.engine.rules import Rules
from trainer.errors import InputError, suggestion
from trainer.settings.saving import change_settings, load_settings


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("SPL1", "SP2"),
        ("SPL3", "SP4"),
        ("spl2", "SP3"),
        ("NRS", "SP2"),
        ("RS3", "SP3"),
        ("DOA", "DA2"),
        ("D2", "DA2"),
        ("NLS", "NS"),
        ("6D s17,ds,ls,rsa,pv", "6D S17 DAS LS RSA"),
        ("2D h17,ds,nm,sc,pv,shoe,notch,toke", "2D H17 DAS"),
        ("6D s17,d9,ds,all,e10,ni", "D9 DAS ENHC ES10 NINS"),
        ("6 decks, S17, DAS, No Surrender, Peek", "6D S17 DAS"),
        ("Double deck, dealer hits soft 17, double on 9, 10 or 11 only, BJ pays 6 to 5", "2D H17 D9 6:5"),
        ("Single-deck; H17; no DAS; double 10-11; 3/2", "1D H17 D10"),
        ("eight deck shoe\nDealer stands on all 17s\nre-split aces\nsplit to 3 hands", "8D RSA SP3"),
        ("6D DAS no surrender", "DAS"),
        ("Surrender: no, DAS: yes, Peek: yes", "DAS"),
        ("surrender, double after split not allowed", "LS"),
        ("DAS no, RSA", "RSA"),
        ("no resplit aces, no resplits", "SP2"),
        ("no hole card, OBO, early surrender vs 10", "OBO ES10"),
        ("Blackjack pays 3 to 2. Insurance pays 2 to 1.", ""),
        ("６Ｄ Ｈ１７\u00a0DAS", "H17 DAS"),
    ],
)
def test_each_is_read_as_its_own_rule(typed, meant):
    assert Rules.parse(typed) == Rules.parse(meant)


@given(any_rules)
def test_our_own_wording_reads_back(rules):
    assert Rules.parse(f"{rules.describe()}.") == rules


def test_our_own_line_for_a_whole_game_reads_back():
    game = game_of(rules="2D H17 LS", penetration="60%", system="zen")
    assert game_of(rules=game.describe()) == game


@pytest.mark.parametrize(
    ("rules", "edge"), [("6D s17,ds,ls,rsa,pv", 0.264), ("6 decks, S17, DAS, No Surrender, Peek", 0.406)]
)
def test_a_survey_line_has_its_published_edge(rules, edge):
    # Eric Farmer's analyzer.
    assert house_edge(rules) == pytest.approx(edge, abs=0.003)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("6D NSA", "aces may not be split, which Cutcard does not deal"),
        ("DSA", "doubling split aces, which Cutcard does not deal"),
        ("double after splitting aces", "doubling split aces"),
        ("no splitting aces", "aces may not be split"),
        ("6D h17,csm", "shuffling machine, and such a game cannot be counted"),
        ("ds10", "only some totals after a split"),
        ("D8", "doubling on 8 or more"),
        ("SP5", "more than four hands"),
        ("resplit aces to 3 hands", "a limit of their own"),
        ("6 card charlie", "automatic win"),
        ("6D no hole card", "ENHC if it takes doubles and splits too, or OBO"),
        ("no peek", "ENHC"),
        ("DAS no RSA no", "put a comma between rules"),
        ("12 decks", "1 to 8 decks"),
        ("6D $25-1000", "limits"),
        ("LS, no surrender", "contradict"),
    ],
)
def test_a_real_rule_that_is_not_dealt_is_named_and_never_hinted_at(typed, cause):
    with pytest.raises(InputError, match=cause) as refused:
        Rules.parse(typed)
    assert "did you mean" not in str(refused.value)


WORDS = [
    "no",
    "not allowed",
    "DAS",
    "surrender",
    "6",
    "decks",
    ",",
    "split",
    "to",
    "9",
    "-",
    ":",
    "aces",
    "double",
    "0",
]


@given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
def test_any_words_give_rules_or_an_error_of_our_own(text):
    try:
        assert Rules.parse(str(rules := Rules.parse(text))) == rules
    except InputError as error:
        assert len(str(error)) < 300


@pytest.mark.parametrize(
    ("typed", "known", "hint"),
    [
        ("pase", ["pace", "pass", "title"], "; did you mean pace or pass?"),
        ("rulse", ["rules", "ramp"], "; did you mean rules?"),
        ("Sr", ["S", "Rs", "H"], "; choose from S, Rs, H"),
        ("uston-ss", ["zen", "omega-2"], "; choose from zen, omega-2"),
    ],
)
def test_a_hint_is_for_one_slip_and_lists_every_such_word(typed, known, hint):
    assert suggestion(typed, known) == hint


def test_a_lesson_key_gets_both_hints(tmp_path):
    (tmp_path / "a.yaml").write_text("title: T\ndrill: running-count\npase: 1s\n")
    assert {"pace", "pass"} <= set(refusal("check", tmp_path / "a.yaml").replace("?", "").split())


@pytest.mark.parametrize(
    ("rules", "penetration", "share"),
    [
        ("6D", "1.5 cut", "3/4"),
        ("2D", "0,8 decks cut off", "3/5"),
        ("8D", "cut 2", "3/4"),
        ("6D", "5 decks dealt", "5/6"),
        ("6D", "78 cards cut", "3/4"),
        ("6D", "20% cut", "4/5"),
        ("2D H17, 0.5 decks cut, DAS", None, "3/4"),
        ("6D H17 DAS 80%", None, "4/5"),
    ],
)
def test_penetration_as_decks_cut_off(rules, penetration, share):
    assert game_of(rules=rules, penetration=penetration).penetration == Fraction(share)


@pytest.mark.parametrize(
    ("penetration", "cause"),
    [
        ("1.5", "could mean decks cut off or decks dealt"),
        ("1 deck", "could mean"),
        ("6 cut", "too much"),
        ("75", "75%"),
    ],
)
def test_a_penetration_in_doubt_is_refused(penetration, cause):
    assert cause in refusal("indices", "--penetration", penetration)


def test_a_cut_is_of_the_decks_beside_it(home, tmp_path):
    (home / "settings.yaml").write_text("rules: 6D\npenetration: 1.5 cut  # measured\n")
    assert load_settings().game().penetration == Fraction(3, 4)
    assert change_settings(rules="4D").game().penetration == load_settings().game().penetration == Fraction(3, 4)
    (tmp_path / "a.yaml").write_text("title: T\ndrill: true-count\npenetration: 1.5 cut\n")
    assert (
        "a.yaml:3: penetration: '1.5 cut' depends on the number of decks" in cutcard("check", tmp_path / "a.yaml").err
    )
