import re
from fractions import Fraction

import pytest

from tests.driving import cutcard, cutcard_json
from trainer.app.settings.worth import game_worth
from trainer.bankroll.scenario import Scenario
from trainer.errors import InputError
from trainer.settings.assumptions import assumed, unknown_rules
from trainer.settings.saved_games import game_in_use, save_game, with_game
from trainer.settings.saving import change_settings, load_settings
from trainer.setup.answers import answered, describe_table, next_step, save_answers
from trainer.setup.questions import DONT_KNOW, QUESTIONS
from trainer.text.spellings import format_money

KNOWN = {
    "decks": "6D", "shuffling_machine": "no", "penetration": "75%", "seats": "1", "natural_pays": "3:2",
    "hit_soft_17": "H17", "hole_card": "PEEK", "double_on": "DA2", "double_after_split": "DAS", "surrender": "NS",
    "bet": "25", "bankroll": "100000",
}  # fmt: skip


def answer_all(given, settling=False):
    """Each question that is put gets its answer from `given`, or else the one that is offered."""
    answers = {"rules": given["rules"]} if "rules" in given else {}
    while step := next_step(answers, load_settings(), settling=settling):
        answers[step.name] = given.get(step.name, step.offered)
    return answers


def set_up(**given):
    return save_answers(answer_all(KNOWN | given))


def test_whoever_answers_everything_has_nothing_assumed():
    assert assumed(set_up()) == assumed(load_settings()) == []
    assert str(set_up(hole_card="OBO", double_on="D9", double_after_split="NDAS").rules) == "6D H17 D9 NDAS OBO"


@pytest.mark.parametrize(
    ("decks", "rules", "dealt"),
    [
        ("1D", "1D H17 D10 NDAS 6:5", "1/2"),
        ("2D", "2D H17 D10 NDAS 6:5", "1/2"),
        (DONT_KNOW, "8D H17 D9 NDAS ENHC 6:5", "2/3"),
    ],
)
def test_not_knowing_takes_the_poor_end_and_stays_assumed(decks, rules, dealt):
    save_answers(answer_all({"decks": decks}))
    settings = load_settings()
    assert (str(settings.rules), settings.game().penetration, settings.seats) == (rules, Fraction(dealt), 4)
    assert (assumed(settings), settings.bankroll) == (["rules", "penetration", "seats", "bet", "bankroll"], None)
    assert ("decks" in unknown_rules(settings)) == (not decks)
    assert "blackjack pays 6:5" in describe_table(settings)[1]


def test_questions_that_no_longer_matter_are_skipped():
    assert "penetration" not in answer_all({"shuffling_machine": "yes"})
    assert list(answer_all({"rules": "2D H17 DAS 60%"})) == ["rules", "goal", "seats", "bet", "bankroll"]
    assert {"penetration", "bankroll"}.isdisjoint(answer_all({"goal": "basic"}))
    assert assumed(set_up(shuffling_machine=DONT_KNOW)) == ["penetration"]


@pytest.mark.parametrize(
    ("given", "rules", "unknown"),
    [
        ({"rules": "1 deck, 3:2, DAS, no surrender"}, "1D H17 D10 DAS", ("hit_soft_17", "hole_card", "double_on")),
        (
            KNOWN | {"rules": "DAS, 1 deck cut", "decks": "2D", "natural_pays": DONT_KNOW},
            "2D H17 DAS 6:5",
            ("natural_pays",),
        ),
        ({"rules": "2D S17"}, "2D S17 NDAS", ()),
    ],
)
def test_typed_rules_that_are_not_whole_shorthand_are_asked_about(given, rules, unknown):
    settings = save_answers(answer_all(given))
    assert (str(settings.rules), unknown_rules(settings)) == (rules, unknown)
    assert settings.game().penetration == Fraction(1, 2)


def test_every_choice_can_be_used():
    for question in QUESTIONS:
        for choice in question.choices(6):
            assert assumed(answered(KNOWN | {question.name: choice.answer}, load_settings())) == []


@pytest.mark.parametrize("answers", [{"decks": "nine"}, {"seats": "8"}, {"shuffling_machine": "maybe"}, {"bet": "-5"}])
def test_a_bad_answer_is_refused(answers):
    with pytest.raises(InputError):
        next_step(answers, load_settings())


def test_leaving_half_way_saves_no_answer_and_assumes_the_poor_end():
    settings = save_answers({"decks": "1D", "shuffling_machine": "no", "penetration": "75%"})
    assert (settings.welcomed, settings.rules, settings.penetration) == (True, None, None)
    assert (settings.game().penetration, settings.seats) == (Fraction(2, 3), 4)


def test_a_bankroll_that_may_have_been_made_up_is_offered_as_such():
    set_up(bankroll=DONT_KNOW)
    step = next_step({}, change_settings(unconfirmed_bankroll=50_000), settling=True)
    assert step.words.startswith("Cutcard had $50,000 for you, which it may have made up.")


def test_settling_asks_only_what_is_open_and_offers_the_assumed_value():
    before = set_up(surrender=DONT_KNOW, penetration=DONT_KNOW, seats=DONT_KNOW, bankroll=DONT_KNOW).game()
    change_settings(unconfirmed_bankroll=50_000)
    save_game("Mine")
    answers = answer_all({}, settling=True)
    assert answers == {
        "shuffling_machine": "no", "penetration": "2/3", "seats": "4", "surrender": "NS", "bankroll": "50000",
    }  # fmt: skip
    settings = save_answers(answers, settling=True)
    assert (assumed(settings), settings.game(), settings.bankroll) == ([], before, 50_000)
    assert (game_in_use(settings), assumed(with_game(settings, "Mine"))) == ("Mine", [])


def test_what_is_still_unknown_stays_open_and_loses_no_number():
    set_up(surrender=DONT_KNOW, hit_soft_17=DONT_KNOW, bankroll=DONT_KNOW)
    change_settings(unconfirmed_bankroll=50_000)
    settings = save_answers({"hit_soft_17": "S17", "surrender": DONT_KNOW, "bankroll": DONT_KNOW}, settling=True)
    assert (str(settings.rules), unknown_rules(settings)) == ("6D S17 DAS", ("surrender",))
    assert (settings.bankroll, settings.unconfirmed_bankroll) == (None, 50_000)


@pytest.mark.parametrize(
    ("answers", "is_playable", "words"),
    [
        ({}, True, "can be beaten"),
        ({"natural_pays": "6:5"}, False, "cannot be beaten"),
        ({"bankroll": "2000"}, False, "bankroll is too small for these stakes"),
        ({"shuffling_machine": "yes"}, False, "cannot be counted"),
        ({"bankroll": DONT_KNOW}, None, "large enough bankroll"),
        ({"bankroll": "35000"}, None, "only with a larger bankroll"),  # A risk of 8%, where $41,000 runs 5%.
        ({"surrender": DONT_KNOW}, None, "As assumed, this game can be beaten"),
        ({"bet": DONT_KNOW}, None, "As assumed, this game can be beaten"),
    ],
)
def test_only_a_winning_game_with_no_guess_is_ticked(answers, is_playable, words, monkeypatch):
    if "cannot be" in words:  # A short run shows a game that plainly loses.
        monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)
    worth = game_worth(set_up(**answers))
    assert worth.is_playable is is_playable and words in worth.headline
    if answers == {"bankroll": DONT_KNOW}:
        assert "need a bankroll of" in worth.details[-1] and "of your" not in worth.details[-1]


def test_an_unknown_payout_shows_both_results():
    worth = game_worth(set_up(natural_pays=DONT_KNOW))
    assert worth.is_playable is None
    assert "3 to 2, perfect play wins" in worth.details[0] and "6 to 5, perfect play loses" in worth.details[1]


def test_the_figure_is_the_one_that_sim_gives(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10**6)  # Agreement needs no precision.
    change_settings(wong_out=-2)
    worth, sim = game_worth(set_up(seats="4", penetration="5/6")), cutcard_json("sim")
    assert (sim["seats"], sim["rounds_per_hour"], sim["assumed"]) == (4, 84, [])
    assert f"wins about {format_money(round(sim['ev_per_round'] * 25 * 84))} an hour, at 84 rounds" in worth.details[0]
    needed = re.search(r"need a bankroll of (\$[\d,]*\d)", worth.details[2])[1]
    assert needed in cutcard("sim", "--risk", "5%").out


@pytest.mark.parametrize(("pays", "seats", "per_100_rounds"), [("3:2", DONT_KNOW, 46), ("6:5", "3", -2)])
def test_one_deck_half_dealt(pays, seats, per_100_rounds, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 2 * 10**6)
    settings = set_up(decks="1D", penetration=DONT_KNOW, seats=seats, natural_pays=pays)
    win = Scenario.of(settings).run().simulation.ev_per_round.times(2500)
    assert win.value == pytest.approx(per_100_rounds, abs=3 * win.error)
    assert not game_worth(settings).is_playable
