"""From a history to rates of mistakes. Nothing here needs the simulator."""

import time
from fractions import Fraction

import pytest

from tests.practice.table import players
from tests.scripted_player import ENOUGH, answer_with, practise, record, sit
from trainer.coach.readiness.player import read_player
from trainer.coach.readiness.report import remedy
from trainer.engine.plays import Play
from trainer.practice.session import Session
from trainer.settings import load_settings, save_settings
from trainer.simulation import Flaws
from trainer.strategy.chart import Cell

PERFECT = answer_with(Flaws())


def change(**values):
    save_settings(load_settings().changed(**values))


def player():
    return read_player(load_settings().table())


def finding(skill):
    return next(each for each in player().findings if each.skill.id == skill)


def test_right_answers_make_a_perfect_player():
    practise()
    assert (player().lacking, player().flaws) == ([], Flaws())


def test_the_lessons_named_supply_what_is_lacking():
    change(resolution="quarter")
    for lacking in player().lacking:
        entry = remedy(lacking)
        keys = entry.lesson.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"drill", "questions"})
        sit(
            entry.lesson.drill,
            4 * lacking.skill.needed if lacking.skill.id == "indices" else lacking.skill.needed,
            PERFECT,
            **keys,
        )
    assert player().lacking == []


@pytest.mark.parametrize(
    ("settings", "skills"),
    [
        ({"system": "ko"}, {"basic-strategy", "running-count", "betting", "indices", "insurance"}),
        ({"indices": "none"}, {"basic-strategy", "running-count", "deck-estimation", "true-count", "betting"}),
        ({"indices": "none", "ramp": "0:1"}, {"basic-strategy"}),
    ],
)
def test_only_the_skills_that_the_table_calls_for_are_needed(settings, skills):
    change(**settings)
    assert {each.skill.id for each in player().lacking} == skills


def test_answers_count_only_where_they_would_be_the_same():
    sit("basic-strategy", 10, PERFECT)
    sit("running-count", 5, PERFECT)
    change(rules="6D S17 DAS")
    assert (finding("basic-strategy").answers, finding("running-count").answers) == (0, 5)
    change(rules="6D H17 DAS", system="zen")
    assert (finding("basic-strategy").answers, finding("running-count").answers) == (10, 0)


def test_easier_drills_and_old_answers_are_no_evidence():
    sit("true-count", 4, PERFECT, started=time.time() - 80 * 86_400)
    sit("true-count", 5, PERFECT, started=time.time() - 100 * 86_400)
    sit("true-count", 6, PERFECT, resolution="full")
    sit("betting", 7, PERFECT, show_ramp="yes")
    assert (finding("true-count").answers, finding("betting").answers) == (4, 0)


def test_a_time_out_is_not_a_mistake():
    practise()
    for drill in ENOUGH:
        sit(drill, 3, lambda question, table: None)
    assert (player().flaws, player().timed_out) == (Flaws(), 21)


def test_one_much_drilled_cell_does_not_speak_for_the_chart():
    cell = Cell("S18", "9")
    sit("basic-strategy", 100, PERFECT)
    sit("basic-strategy", 100, lambda question, table: Play.STAND, cells=[str(cell)])
    misplays = player().flaws.misplays
    assert misplays[cell].keys() == {Play.STAND} and misplays[cell][Play.STAND] > 0.75
    # Half of all the answers were wrong.
    others = [sum(rates.values()) for other, rates in misplays.items() if other != cell]
    assert min(others) > 0 and max(others) < 0.15
    assert sum(misplays[Cell("H20", "T")].values()) < sum(misplays[Cell("H14", "8")].values()) / 3


def test_a_mended_cell_recovers():
    sit("basic-strategy", 30, lambda question, table: Play.STAND, cells=["S18 v 9"])
    sit("basic-strategy", 30, PERFECT, cells=["S18 v 9"])
    assert finding("basic-strategy").is_clean


def test_the_drill_for_misplays_asks_the_missed_cell_among_its_neighbours():
    sit("basic-strategy", 100, PERFECT)
    sit("basic-strategy", 3, lambda question, table: Play.STAND, cells=["S18 v 9"])
    entry = remedy(finding("basic-strategy"))
    session = Session.of(entry.id, entry.lesson, load_settings(), seed=1)
    asked = {question.item for question in iter(session.next_question, None)}
    assert {"S18 v 9", "S18 v 8"} <= asked <= {"S18 v 9", "S18 v 8", "S18 v T", "S17 v 9", "S19 v 9"}


def test_an_index_known_one_too_high_is_far_better_than_none():
    def one_too_high(question, table):
        return Play.STAND if question.true_count >= 3 else Play.HIT

    sit("deviations", 200, one_too_high, cells=["H12 v 3"], decoys="0")  # The index is +2.
    assert 0.08 < player().flaws.index_rate < 0.2  # It misses 60% of the stands that the drill asks.


def test_an_index_never_played_loses_all_its_gain():
    sit("deviations", 30, lambda question, table: Play.HIT, cells=["H12 v 3"], decoys="0")
    assert player().flaws.index_rate == pytest.approx(1)


def test_slips_are_evened_out_unless_they_clearly_lean():
    sit("running-count", 2, lambda question, table: question.answer + 1, cards_per_question=10)
    sit("running-count", 18, PERFECT, cards_per_question=10)
    assert (player().flaws.slip_rate, sum(player().flaws.slip_sizes)) == (2 / 200, 0)
    sit("running-count", 10, lambda question, table: question.answer + 1, cards_per_question=10)
    assert set(player().flaws.slip_sizes) == {1}


def test_wild_answers_are_held_to_what_can_be_simulated():
    for drill in ("running-count", "deck-estimation"):
        sit(drill, 5, lambda question, table: Fraction(-9999))
        sit(drill, 5, lambda question, table: Fraction(9999))
    flaws = player().flaws
    assert set(flaws.slip_sizes) == {-8, 8} and flaws.deck_spread <= 2


def test_a_perfect_session_at_the_table_speaks_for_every_skill():
    record(players.Player(players.sit(shoes=4, seats=1, check_every=2)).play().sitting)
    assert [bool(each.answers) for each in player().findings] == [True] * 7 and player().flaws == Flaws()


def test_at_the_table_a_wrong_count_is_charged_to_the_count_alone():
    class CountsSevensLow(players.Player):
        def tag(self, card):
            return 1 if card.rank == "7" else super().tag(card)

    session = CountsSevensLow(players.sit(shoes=1, seats=5, check_every=4)).play()
    record(session.sitting)
    assert [each.skill.id for each in player().findings if not each.is_clean] == ["running-count"]
    counted = [card.rank for check in session.results("table-count") for card in check.question.cards]
    assert (sum(finding("running-count").seen), finding("running-count").cards) == (counted.count("7"), len(counted))
    assert finding("betting").answers < len(session.results("table-bet"))


def test_hitting_a_ten_that_cannot_be_doubled_is_no_sign_of_doubling_well():
    tens = [Cell("H10", up) for up in "23456789"]
    sit("basic-strategy", 200, PERFECT, focus=["multi-card"])
    sit("basic-strategy", 40, lambda question, table: Play.HIT, cells=list(map(str, tens)))
    tallies = [each.tally for each in finding("basic-strategy").records if each.cell in tens]
    assert sum(tally.wrong for tally in tallies) == sum(tally.asked for tally in tallies) == 40
