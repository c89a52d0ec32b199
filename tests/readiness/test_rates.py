"""From a history to the flaws that are simulated and the standards. Nothing here needs the simulator."""

import time
from fractions import Fraction

import numpy as np
import pytest

from tests.readiness.standing import (
    begin_with,
    earn_all_but_the_rehearsal,
    finding,
    give_table,
    player,
    sit,
    standard,
    unmet,
)
from tests.scripted_player import ENOUGH, Habits, play_rounds, practise
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.simulation.flaws import CountState, Division, Flaws
from trainer.blackjack.strategy.chart import SOFT_ROWS, Cell
from trainer.practice.lessons.drills import DrillSession
from trainer.readiness.report import remedy
from trainer.readiness.tallies import Mistakes, even_weights
from trainer.settings.saving import change_settings, load_settings


def share(odds, outcome):
    return odds.get(outcome, 0) / sum(odds.values())


def always(play):
    return lambda question, game: play


def test_right_answers_make_a_perfect_player_who_lacks_only_table_time():
    give_table()
    begin_with(practise)
    assert (player().lacking, player().flaws) == ([], Flaws())
    assert unmet() == dict.fromkeys(["Table time", "Big bets", "Other habits", "Rehearsal"], "untested")


def test_table_time_then_leaves_only_the_rehearsal():
    give_table()
    begin_with(earn_all_but_the_rehearsal)
    assert (player().flaws, unmet()) == (Flaws(), {"Rehearsal": "untested"})


def test_the_lessons_named_supply_what_is_lacking():
    change_settings(resolution="quarter")
    for lacking in player().lacking:
        for seed in range(3):
            sit(remedy(lacking).id, seed=seed, answer=lambda question, game: question.answer)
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
    change_settings(**settings)
    assert {each.skill.id for each in player().lacking} == skills


def test_answers_count_only_where_they_would_be_the_same():
    sit("basic-strategy", questions=10)
    sit("running-count", questions=5)
    change_settings(rules="6D S17 DAS")
    assert (finding("basic-strategy").answers, finding("running-count").answers) == (0, 5)
    change_settings(rules="6D H17 DAS", system="zen")
    assert (finding("basic-strategy").answers, finding("running-count").answers) == (10, 0)


def test_easier_drills_and_old_answers_are_no_evidence():
    sit("true-count", questions=4, started=time.time() - 80 * 86_400)
    sit("true-count", questions=5, started=time.time() - 100 * 86_400)
    sit("true-count", questions=6, resolution="full")
    sit("betting", questions=7, show_ramp="yes")
    assert (finding("true-count").answers, finding("betting").answers) == (4, 0)


def test_only_a_set_pace_of_a_second_or_less_is_evidence_of_counting():
    for keys in ({"pace": "key"}, {"pace": "1.1s"}, {"pace": "0.5s", "adaptive": "yes"}):
        sit("running-count", questions=5, **keys)
    sit("first-table")
    sit("table", pace="0.5s", help="coached", rounds=6)
    sit("table", pace="1.2s", rounds=6)
    assert (finding("running-count").answers, player().table_rounds) == (0, 0)
    sit("running-count", questions=3, pace="1s")
    sit("running-count", questions=4, pace="1.8s", cards_per_flash=2, cards_per_question=10)
    sit("table", pace="1s", rounds=6, check_every=3)
    assert (finding("running-count").answers, player().table_rounds) == (9, 6)


@pytest.mark.parametrize("easy_pace", ["key", "1s", "3s"])
def test_easy_counting_does_not_bury_hard_counting(easy_pace):
    practise(Habits(slip=0.08), {"casino-pace": 6})
    before = finding("running-count").accuracy
    sit("running-count", questions=400, pace=easy_pace, cards_per_question=8)
    assert finding("running-count").accuracy == before < 0.6
    assert unmet()["Running count"] == "missed"


def test_drills_do_not_bury_timid_bets_at_the_table_nor_does_a_new_unit():
    play_rounds(Habits(top_bet=4), 150)
    sit("betting", questions=60)
    bets = finding("betting")
    assert (bets.describe(), bets.lesson) == ("above +3 you bet less than your ramp", "fifty-rounds")
    assert [share(bets.flaws()["bets"][asked], 4) for asked in (1, 4, 8, 12)] == [0, 1, 1, 1]
    change_settings(bet="10")
    assert share(player().flaws.bets[12], 4) == 1


def test_chasing_is_simulated_at_its_size_and_only_where_it_happens():
    play_rounds(Habits(chase=0.3), 100)
    bets = player().flaws.bets
    assert share(bets[1], 12) == pytest.approx(0.3, abs=0.15) and bets[1].keys() == {1, 12}
    assert [share(bets[asked], asked) for asked in (2, 4, 8, 12)] == [1] * 4
    assert finding("betting").describe().startswith("below +2 you bet more than your ramp")


def test_a_dropped_minus_sign_is_charged_to_negative_divisions_and_not_to_the_bets_that_it_spoils():
    practise(Habits(drop_minus=0.5), {"true-count-halves": 20})
    play_rounds(Habits(drop_minus=0.5), 100)
    flaws = player().flaws
    for start, odds in flaws.divisions.items():
        assert share(odds, Division(-1, 0)) == (pytest.approx(0.5, abs=0.2) if start < 0 else 0)
    assert finding("true-count").describe().startswith("you drop the minus sign in")
    assert finding("betting").accuracy > 0.95


def test_a_timed_out_count_is_a_lost_count():
    answers = iter([None, ...] * 20)
    sit("running-count", questions=40, cards_per_question=10, answer=lambda asked, _: next(answers) and asked.answer)
    # Each of the 20 was lost after 5 cards on average, and the other 20 were kept for 10.
    assert finding("running-count").flaws() == {"lost_rate": 20 / 300}
    assert finding("running-count").describe() == "you lose the count at 50% of checks"
    assert unmet()["Lost counts"] == "missed"


def test_slips_keep_their_sign_and_size_and_where_they_happen():
    def three_high_below_zero(asked, _):
        return asked.answer + 3 * (asked.start < 0)

    sit(
        "running-count",
        questions=200,
        cards_per_question=1,
        start="-4 to 3",
        penetration="10%",
        answer=three_high_below_zero,
    )
    for state, odds in player().flaws.stretches.items():
        assert {stretch.error for stretch in odds} == ({3} if state.below_zero else {0})
    assert finding("running-count").describe().startswith("your count drifts high")
    assert finding("running-count").lesson == "negative-counts"


def test_slips_that_come_in_runs_are_simulated_in_runs():
    errors = iter(([0] * 12 + [1, -1] * 3) * 10)
    sit("running-count", questions=180, answer=lambda asked, _: asked.answer + next(errors))

    def slips(after_slip):
        odds = player().flaws.stretches[CountState(False, after_slip)]
        return sum(share(odds, stretch) for stretch in odds if stretch.error)

    assert (slips(False), slips(True)) == (pytest.approx(1 / 12, abs=0.06), pytest.approx(5 / 6, abs=0.15))
    assert finding("running-count").describe().endswith("in bursts")


def test_deck_errors_keep_their_depth():
    sit("deck-estimation", questions=60, answer=lambda asked, _: asked.answer + (asked.unseen < 140))
    assert {depth: set(odds) for depth, odds in player().flaws.deck_errors.items()} == {0: {52}, 140: {0}, 218: {0}}


def test_one_much_drilled_cell_does_not_speak_for_the_chart():
    cell = Cell("S18", "9")
    sit("basic-strategy", questions=100)
    sit("basic-strategy", questions=100, answer=always(Play.STAND), cells=[str(cell)])
    misplays = player().flaws.misplays
    assert misplays[cell].keys() == {Play.STAND} and misplays[cell][Play.STAND] > 0.75
    # Half of all the answers were wrong.
    others = [sum(rates.values()) for other, rates in misplays.items() if other.row not in SOFT_ROWS]
    assert min(others) > 0 and max(others) < 0.15
    assert sum(misplays[Cell("H20", "T")].values()) < sum(misplays[Cell("H14", "8")].values()) < 0.01


def test_a_mended_cell_recovers():
    sit("basic-strategy", questions=30, answer=always(Play.STAND), cells=["S18 v 9"])
    sit("basic-strategy", questions=30, cells=["S18 v 9"])
    assert finding("basic-strategy").is_clean


def test_the_drill_for_misplays_asks_the_missed_cell_among_its_neighbours():
    sit("basic-strategy", questions=100)
    sit("basic-strategy", questions=3, answer=always(Play.STAND), cells=["S18 v 9"])
    entry = remedy(finding("basic-strategy"))
    session = DrillSession.of(entry.id, entry.lesson, load_settings(), seed=1)
    asked = {question.item for question in iter(session.next_question, None)}
    assert {"S18 v 9", "S18 v 8"} <= asked <= {"S18 v 9", "S18 v 8", "S18 v T", "S17 v 9", "S19 v 9"}


def test_hitting_a_ten_that_cannot_be_doubled_is_no_sign_of_doubling_well():
    tens = [Cell("H10", up) for up in "23456789"]
    sit("basic-strategy", questions=200, focus=["multi-card"])
    sit("basic-strategy", questions=40, answer=always(Play.HIT), cells=list(map(str, tens)))
    tallies = [each.tally for each in finding("basic-strategy").records if each.cell in tens]
    assert sum(tally.wrong for tally in tallies) == sum(tally.asked for tally in tallies) == 40


def test_an_index_known_one_too_high_is_missed_only_at_its_first_count():
    def one_too_high(question, game):
        return Play.STAND if question.true_count >= 3 else Play.HIT

    sit("deviations", questions=100, answer=one_too_high, cells=["H12 v 3"], decoys="0")  # The index is +2.
    assert player().flaws.index_errors[Cell("H12", "3")] == pytest.approx((1, 0, 0, 0), abs=0.05)


def test_only_the_indices_that_were_shown_are_credited():
    sit("deviations", questions=40, cells=["H16 v T", "H12 v 3"], decoys="0")
    forgotten = player().flaws.index_errors
    assert len(forgotten) == 15 and not {Cell("H16", "T"), Cell("H12", "3")} & forgotten.keys()
    assert {(errors.on_index, errors.beyond) for errors in forgotten.values()} == {(1, 1)}
    assert finding("indices").describe() == "you have shown 2 of your 17 indices"
    assert Cell("H15", "T") in remedy(finding("indices")).lesson.cells


def test_wild_answers_are_held_to_what_can_be_simulated_and_named():
    for drill in ("running-count", "deck-estimation"):
        for wild in (-9999, 9999):
            sit(drill, questions=5, answer=always(Fraction(wild)))
    flaws = player().flaws
    assert {stretch.error for odds in flaws.stretches.values() for stretch in odds} == {-20, 20}
    assert max(abs(error) for odds in flaws.deck_errors.values() for error in odds) <= 7 * 52
    assert "far out at 10 of 10 checks" in standard("Other habits").detail


def test_at_the_table_a_wrong_count_is_charged_to_the_count_alone():
    sit("table", Habits(slip=0.05, slip_up=1), shoes=2, check_every=2, help="silent")
    assert {each.skill.id for each in player().findings if each.accuracy < 1} == {"running-count"}


@pytest.mark.parametrize(
    ("habits", "words"),
    [(Habits(chase_loss=0.6), "You chase losses"), (Habits(skip_ace=1), "You seem to count aces as 0")],
)
def test_a_habit_that_cannot_be_simulated_is_named_and_fails_a_standard(habits, words):
    practise(habits, {"casino-pace": 4})
    play_rounds(habits, 100)
    assert words in standard("Other habits").detail and unmet()["Other habits"] == "missed"


def test_slow_answers_at_the_table_fail_however_quick_the_drills():
    practise(lessons={name: ENOUGH[name] for name in ("whole-chart", "casino-pace")})
    assert standard("Speed").met
    play_rounds(rounds=50, seconds=9)
    assert unmet()["Speed"] == "missed" and "9.0s" in standard("Speed").detail


def test_every_flawed_skill_can_be_put_into_words():
    habits = Habits(slip=0.05, tray_bias=0.4, drop_minus=0.5, top_bet=2, indices_known=3, never_insure=1, miss_double=1)
    practise(habits, dict.fromkeys(ENOUGH, 1))
    words = {each.skill.id: [each.describe(), *each.details()] for each in player().findings if not each.is_clean}
    assert len(words) == 7 and all(map(all, words.values()))
    assert words["insurance"] == ["you decline 100% of offers at or above the index"]


def test_the_chance_of_a_lopsided_record():
    # Three mistakes, each with one chance in four of falling in the first tally.
    assert Mistakes(3, 10).chance_if_no_worse_than(Mistakes(0, 30)) == pytest.approx(1 / 64)
    assert Mistakes(2, 10).chance_if_no_worse_than(Mistakes(1, 30)) == pytest.approx(10 / 64)


@pytest.mark.parametrize("seed", range(8))
def test_a_rare_outcomes_large_weights_are_not_down_to_luck(seed):
    weights = even_weights([0.5, 30], 160, np.random.default_rng(seed))
    # Twice a gamma of shape a half is chi-squared with one degree of freedom, whose 95th percentile is 3.84.
    assert 7 <= (2 * weights[:, 0] > 3.84).sum() <= 9
    assert abs(np.corrcoef(weights.T)[0, 1]) < 0.3
