"""Choices made for one game must never key another."""

from fractions import Fraction

import pytest

from tests.driving import cutcard, cutcard_json
from tests.games import game_of, questions_of
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import IndexSet
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import validate_lesson
from trainer.settings.model import Settings


def test_an_override_in_words_keeps_the_charts_fallback():
    overrides = {"S19 v 5": "double", "H17 v T": "surrender", "P8 v T": "R", "P8 v 6": "double", "H10 v 9": "hit"}
    chart = game_of(rules="6D H17 DAS LS", overrides=overrides).chart()
    assert [chart.codes[Cell.parse(cell)] for cell in [*overrides, "P5 v 9"]] == ["Ds", "Rs", "Rp", "Ds", "H", "H"]


def test_an_override_cannot_name_two_cards_of_a_hard_total():
    with pytest.raises(InputError, match="covers every hard 12"):
        game_of(overrides={"10,2 v 4": "hit"})


def test_a_running_count_ramp_is_dropped_with_its_decks():
    def ramp(system):
        return find_lesson("pitch-game").lesson.game(Settings().changed(system=system, ramp="-5:1 -4:2 0:8")).ramp

    assert (ramp("ko").units(0), ramp("hi-lo").units(0)) == (1, 8)


def test_borrowed_surrender_drops_overrides_made_without_it():
    game = find_lesson("surrender").lesson.game(Settings().changed(overrides={"H16 v T": "stand"}))
    assert game.chart().code("H16", "T") == "Rh"


def test_a_set_fits_no_hole_card_only_if_it_says_so():
    indices = IndexSet.model_validate({"name": "N", "source": "S", "system": "hi-lo", "rules": "6D H17"})
    misfits = [indices.misfits(Rules.parse(f"H17 {more}"), game_of().system) for more in ("LS", "ENHC", "ES")]
    assert list(map(bool, misfits)) == [False, True, True]


def test_each_part_of_a_chain_is_judged_at_its_own_table():
    chain = validate_lesson({"title": "T", "drill": "chain", "parts": [{"drill": "true-count", "system": "hi-lo"}]})
    assert chain.left_out(Settings().changed(system="ko")) == ""


def test_no_decoy_has_a_losing_key():
    decoys = [q for q in questions_of("deviations", decoys="80%", questions=300)[0] if not q.rule]
    assert len(decoys) > 200
    assert all(q.values[q.answer] > max(q.values.values()) - 0.002 for q in decoys)


@pytest.mark.parametrize(("rules", "warned"), [("6D S17 DAS ENHC", True), ("6D S17 DAS OBO", False)])
def test_a_blackjack_threatens_a_double_only_where_it_takes_it(rules, warned):
    (question, *_), game = questions_of("basic-strategy", rules=rules, cells="H11 v T", questions=1)
    assert ("blackjack" in question.explain("double", game)[0]) == warned


def test_a_bet_is_right_to_the_cent(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 10_000)  # The drill values a flat bet, to warn of it.
    (question, *_), game = questions_of("betting", bet="5.55", ramp="0:1.25")
    assert [question.grade(Fraction(bet), game).correct for bet in ("6.94", "6.93")] == [True, False]


def test_check_says_when_a_lesson_cannot_start(tmp_path):
    (tmp_path / "a.yaml").write_text("title: T\ndrill: deviations\ncells: H5 v 2\n")
    assert "cannot start" in cutcard("check", tmp_path / "a.yaml").out


def test_more_spellings(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "title: T\ndrill: basic-strategy\nrules: 6D/H17/DAS/6:5\ncells: 16 v Ace\npass: 80%\nlimits: $25-$1,000\n"
    )
    (tmp_path / "s.yaml").write_text("name: S\ntags: {2-6: 1, 7-9: 0, 10-A: -1}\n")
    lesson, system = cutcard_json("check", tmp_path / "a.yaml", tmp_path / "s.yaml")
    assert (lesson["rules"], lesson["cells"], lesson["limits"]) == ("6D H17 DAS 6:5", ["H16 v A"], "25-1000")
    assert (lesson["pass"]["accuracy"], system["tags"]["A"]) == ("80%", -1)
    assert Ramp.parse("1:1 2+:4").units(9) == 4
