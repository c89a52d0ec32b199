"""Rules as people say them and as casinos print them. Each is read rightly, or refused with the words at fault."""

from fractions import Fraction
from itertools import permutations, product

import pytest

from tests.games import game_of
from trainer import house_edge
from trainer.blackjack.engine.rules import Rules
from trainer.errors import InputError


def why_refused(typed):
    with pytest.raises(InputError) as refused:
        game_of(rules=typed)
    return str(refused.value)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8 decks, the dealer does not hit soft 17, you may split once", "8D S17 NDAS SP2"),
        ("It's a six-deck shoe and the dealer doesn’t stand on a soft seventeen", "6D H17"),
        ("BLACKJACK PAYS 3 TO 2 • Dealer must draw to 16 and stand on all 17's • PAYS 2 TO 1 INSURANCE", "S17"),
        ("Dealer must stand on 17 and must draw to 16", "S17"),
        ("Dealer stands on hard 17, hits soft 17. Insurance 2:1", "H17"),
        ("Players may double down on any first two cards & after splitting", "DA2 DAS"),
        ("Split pairs up to 3 times. Aces may be split only once. Split aces receive one card each.", "SP4"),
        ("You can only double on 10 or 11, but you can't double after splitting", "D10"),
        ("doubling is restricted to 9, 10, and 11; resplit once", "D9 SP3"),
        ("DAS is allowed but surrender isn't", "DAS"),
        ("there is no surrender and you're allowed to double after a split", "DAS"),
        ("you are not allowed to resplit aces; the casino offers late surrender", "LS"),
        ("aces can be resplit, surrender is unavailable", "RSA"),
        ("aces cannot be resplit, surrender is late", "LS"),
        ("you cannot split", "SP1"),
        ("no DAS or surrender, 2 decks", "2D"),
        ("neither surrender nor RSA, DAS", "DAS"),
        ("no resplitting or hitting split aces", "SP4"),
        ("no surrender and the dealer hits soft 17", "H17"),
        ("no surrender and DAS allowed", "DAS"),
        ("6D/H17/no DAS/LS", "H17 LS"),
        ("Decks: 8 | Soft 17: hit | DAS: Y | Surrender: none | RSA = false | Blackjack: 6:5", "8D H17 DAS 6:5"),
        ("2 decks w/ DAS w/o surrender, blackjack only pays six to five!", "2D DAS 6:5"),
        ("The dealer does not take a hole card and you lose only your original bet", "OBO"),
    ],
)
def test_a_sentence_is_read(typed, meant):
    assert Rules.parse(typed) == Rules.parse(meant)


def test_a_sentence_has_the_edge_of_its_shorthand():
    assert house_edge("8 decks, the dealer does not hit soft 17, you may split once") == pytest.approx(0.609, abs=0.001)


OPTIONS = {"DAS": "double_after_split", "resplit aces": "resplit_aces", "hit split aces": "hit_split_aces"}
WITH = ("{}", "{} allowed", "you may {}", "{}: yes", "they let you {}")
WITHOUT = ("no {}", "{} is not permitted", "you can't {}", "{}: no", "you may never {}", "{} prohibited")


def test_no_wording_turns_a_rule_round_whatever_stands_beside_it():
    for (first, second), forms in product(permutations(OPTIONS, 2), product(WITH + WITHOUT, repeat=2)):
        for joint in (", ", ". ", " but "):
            typed = forms[0].format(first) + joint + forms[1].format(second)
            rules = Rules.parse(typed)
            assert [getattr(rules, OPTIONS[each]) for each in (first, second)] == [f in WITH for f in forms], typed


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("DAS and surrender not allowed", "'DAS AND SURRENDER NOT ALLOWED' could"),
        ("no DAS and RSA", "'NO DAS AND RSA' could"),
        ("6D no DAS/RSA", "'NO DAS/RSA' could"),
        ("no DAS, RSA or surrender", "'RSA OR SURRENDER' could"),
        ("Splitting: no resplit aces", "could"),
        ("no early surrender and DAS", "could"),
        ("surrender is not DAS is", "could"),
        ("insurance pays 6:5", "'INSURANCE PAYS'"),
        ("6D H17 -DAS", "'-DAS'"),
        ("6D H17 10 to 500", "'10 TO 500'"),
        ("DAS 9 to 11", "'9 TO 11'"),
        ("surrender all", "'ALL'"),
        ("H17 .5 decks", "'.5 DECKS'"),
        ("6 decks, lucky ladies on the side, DAS, free drinks", "'LUCKY LADIES ON THE SIDE' and 'FREE DRINKS'"),
        ("surrender except against an ace", "'EXCEPT AGAINST AN ACE'"),
        ("blackjack does not pay 3:2", "NOT"),
        ("you cannot double on 9 to 11", "'CANNOT'"),
        ("the dealer", "names no rule"),
        ("6D, no doubling on soft hands", "hard hands only, which Cutcard does not deal"),
        ("6D OBBO", "Australian no-hole-card rule"),
        ("6D BB+1", "Australian no-hole-card rule"),
        ("no hole card, original and busted bets only", "Australian no-hole-card rule"),
        ("6D H17 1.5/6", "could mean decks cut off or decks dealt"),
        ("6D H17 1.5/2", "'1.5/2' is about the penetration"),
    ],
)
def test_what_is_unread_or_in_doubt_is_named(typed, words):
    assert words in why_refused(typed)


@pytest.mark.parametrize("typed", ["OBBO", "OBOO", "H18", "D12", "NDSA", "ES11", "ENHD", "RSAA"])
def test_a_code_that_is_nearly_ours_gets_no_hint_at_a_rule(typed):
    assert "did you mean" not in why_refused(typed) and "OBO " not in why_refused(typed)


def test_a_misspelt_word_gets_a_hint():
    assert "did you mean surrender?" in why_refused("6 decks, no surender")


@pytest.mark.parametrize(
    ("typed", "meant", "share"),
    [
        ("2D H17 DAS 1.5/2", "2D H17 DAS", "3/4"),
        ("6D 5/6 H17 6/5", "6D H17 6:5", "5/6"),
        ("8 decks, 6/8 decks dealt, double 10/11", "8D D10", "3/4"),
        ("6D 80% pen H17", "H17", "4/5"),
        ("6D H17 with 20% cut off, DAS", "H17 DAS", "4/5"),
        ("6D H17 penetration 2/3", "H17", "2/3"),
        ("2D H17 0.5 cut", "2D H17", "3/4"),
    ],
)
def test_a_penetration_among_the_rules_is_taken(typed, meant, share):
    game = game_of(rules=typed)
    assert (game.rules, game.penetration) == (Rules.parse(meant), Fraction(share))


def test_a_list_of_yes_and_no_with_no_commas_is_refused():
    with pytest.raises(InputError, match="two ways"):
        Rules.parse("6 decks, DAS no RSA yes")
