"""Two boxes, the ace side count and wonging out, as the table asks and marks them."""

from fractions import Fraction

import pytest

from tests.kinds.table.players import Player, Scripted, sit
from trainer.errors import InputError
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.table.scoring import cause_of, table_verdict
from trainer.practice.lessons.cues import Topic
from trainer.practice.lessons.felt import YOU, Do
from trainer.settings.model import Settings

TWO_BOXES = {"ramp": "1:1 2:2x2 3:2x4", "swings": "yes", "seats": 2}
ACES = {"system": "hi-opt-2", "rules": "2D", "indices": "none", "ace_side_count": "yes", "shoes": 4, "seats": 2}


class StaysOnOne(Player):
    def boxes(self):
        return 1


def your_bets(record):
    return [(step.seat, step.amount) for step in record.steps if step.do is Do.BET and step.words == YOU]


def causes(player):
    return {cause for result in player.session.results if (cause := cause_of(result)) not in (None, Cause.CLOSE)}


def test_the_second_box_is_played_where_the_ramp_says_and_the_other_player_stays():
    player = Player(sit(**TWO_BOXES, come_and_go="no")).play()
    assert player.card.passed and not player.charged
    assert {tuple(your_bets(record)) for record in player.session.rounds} == {
        ((2, 25),), ((2, 50), (3, 50)), ((2, 100), (3, 100)),
    }  # fmt: skip


def test_the_right_bet_on_too_few_boxes_is_one_error_priced_at_the_missing_box():
    player = StaysOnOne(sit(**TWO_BOXES)).play()
    misses = [result for result in player.session.results if not result.grade.correct]
    assert causes(player) == {Cause.BET} and len(misses) == sum(
        bet.question.boxes == 2 for bet in player.results("table-bet")
    )
    top = next(miss for miss in misses if miss.given == 100 and miss.question.advantage > 0)
    assert table_verdict(top) == "Bet: you said $100; the answer is 2 × $100. Charged to: bet."
    assert top.money_lost == pytest.approx(100 * top.question.advantage, abs=0.001)


@pytest.mark.parametrize("seed", range(3))
def test_someone_who_never_spreads_fails_the_lesson(seed):
    assert not StaysOnOne(sit(find_lesson("spreading").lesson, seed)).play().card.passed


def test_boxes_that_follow_from_a_wrong_count_are_charged_to_the_count():
    class StartsHigh(Player):
        def restart(self):
            super().restart()
            self.running += 12

    player = StartsHigh(sit(**TWO_BOXES, indices="none", check_every=1)).play()
    spoilt = [bet for bet in player.results("table-bet")[1:] if not bet.grade.correct]
    assert any(bet.question.boxes_missed for bet in spoilt) and {cause_of(bet) for bet in spoilt} == {Cause.COUNT}


def test_a_time_out_on_the_boxes_leaves_the_last_bet_standing():
    player = Scripted(sit(ramp="0:2x2", rounds=2), boxes=[..., None]).play()
    assert [len(your_bets(record)) for record in player.session.rounds] == [2, 2]
    assert [bet.given for bet in player.results("table-bet")] == [50, None]


def test_with_money_for_one_box_only_the_boxes_are_not_asked():
    player = Player(sit(ramp="0:2x1", rounds=1, bankroll=40))
    player.bet = lambda: Fraction(25)
    assert Topic.BOXES not in [ask.topic for ask in player.play().asked] and not player.charged


def test_a_lesson_with_two_fixed_boxes_keeps_its_meaning_and_ours_teach_three_quarters():
    old = Player(sit(boxes=2, rounds=3)).play()
    assert Topic.BOXES not in [ask.topic for ask in old.asked]
    assert {len(your_bets(record)) for record in old.session.rounds} == {2}
    for lesson in ("full-table", "spreading", "two-boxes"):
        assert str(find_lesson(lesson).lesson.game(Settings()).ramp) == "1:1 2:2 3:2x3 4:2x6 5:2x9"


def test_a_stacked_shoe_is_played_on_one_box_at_the_same_risk():
    session = sit(find_lesson("stacked-shoe").lesson, settings=Settings().changed(ramp="1:1 3:2x3 5:2x9"))
    assert (str(session.game.ramp), len(session.lesson.your_seats)) == ("1:1 3:4 5:12", 1)


def test_a_perfect_side_count_changes_bets_and_draws_no_error():
    player = Player(sit(**ACES)).play()
    assert player.card.passed and not causes(player)
    assert len(player.results("table-aces")) == len(player.results("table-betting-count")) >= 4
    bets = [bet.question for bet in player.results("table-bet")]
    assert any(bet.count != player.game.count(bet.running_count, bet.unseen).deciding for bet in bets)


def test_missed_aces_are_charged_to_the_side_count_and_the_bets_that_follow_are_not():
    class SeesOnlyRedAces(Player):
        def count_ace(self, card):
            self.true_aces += card.rank == "A"
            self.aces += card.rank == "A" and card.is_red

    marks = {"accuracy": "0%", "count_errors": 0, "decks_within": 0.25}
    player = SeesOnlyRedAces(sit(**ACES, **{"pass": marks})).play()
    assert set(player.charged) == {"table-aces"} and not player.card.passed
    assert Cause.ACES in {cause_of(bet) for bet in player.results("table-bet")}


def test_leaving_the_aces_out_of_the_bet_is_its_own_error():
    class NeverAdjusts(Player):
        def betting_count(self):
            return self.divide()

    marks = {"accuracy": "0%", "bet_or_index_errors": 0, "decks_within": 0.25}
    player = NeverAdjusts(sit(**ACES, check_every=1, **{"pass": marks})).play()
    assert Cause.ADJUSTMENT in {cause_of(bet) for bet in player.results("table-bet")} and not player.card.passed
    miss = next(check for check in player.results("table-betting-count") if not check.grade.correct)
    assert "Your answer is the true count, with the aces left out." in miss.explain()


def test_a_side_count_is_refused_for_a_system_that_tags_its_aces_and_ignored_in_the_settings():
    with pytest.raises(InputError, match="Hi-Lo has no use for an ace side count"):
        sit(ace_side_count="yes")
    exam = find_lesson("final-exam").lesson
    assert exam.variant(Settings().changed(ace_side_count="yes")) == exam.variant(Settings())


def test_a_wonger_leaves_at_the_first_bad_count_and_is_told_the_time_it_costs():
    player = Player(sit(find_lesson("wonging-out").lesson, settings=Settings().changed(wong_minutes="3"))).play()
    choices = player.results("table-wonging")
    left = [choice.question.round for choice in choices if choice.given == "leave"]
    shoes = {record.opening.number: record.opening.shoe for record in player.session.rounds}
    assert player.card.passed and len(left) >= 2 and all(shoes[number + 1] == shoes[number] + 1 for number in left)
    assert (
        f"You left {len(left)} shoes. In a casino, finding fresh ones would take {3 * len(left)} min."
        in player.card.notes
    )


@pytest.mark.parametrize("seed", range(3))
def test_someone_who_never_leaves_fails_the_lesson(seed):
    class Stays(Player):
        def leaves(self):
            return False

    player = Stays(sit(find_lesson("wonging-out").lesson, seed)).play()
    assert causes(player) == {Cause.WONGING} and not player.card.passed


def test_with_ko_the_table_asks_for_leaving_at_counts_that_rise_with_the_decks_dealt():
    settings = Settings().changed(system="ko", wong_out="-26", indices="none")
    player = Player(sit(find_lesson("wonging-out").lesson, settings=settings)).play()
    asked = [result.question for result in player.results("table-wonging")]
    by_decks_dealt = [-26, -21, -16, -11, -6]
    for question in asked:
        assert (question.answer == "leave") == (question.count <= by_decks_dealt[(312 - question.unseen) // 52])
    assert any(question.answer == "leave" and question.count > -26 for question in asked)


def test_an_exam_is_played_to_the_cut_card_by_someone_who_wongs_out():
    exam, settings = find_lesson("one-shoe-exam").lesson, Settings().changed(wong_out="-2")
    assert exam.variant(settings) == exam.variant(Settings())
    assert Topic.STAY not in [ask.topic for ask in Player(sit(exam, settings=settings)).play().asked]
