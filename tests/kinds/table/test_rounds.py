"""Rounds from stacked shoes: what is shown, what is asked, and what it costs."""

import json
import random
from fractions import Fraction
from itertools import pairwise

import pytest

from tests.kinds.table.players import Player, Scripted, sit
from trainer.blackjack.analysis.composition import full_shoe, without
from trainer.blackjack.analysis.values import round_value
from trainer.blackjack.engine.cards import parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.rules import Rules
from trainer.errors import StorageError
from trainer.history.database import open_history
from trainer.history.queries import session_results
from trainer.history.recorder import Recorder
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.kinds.table.prices import advantage
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.table.replay import frames_of
from trainer.practice.kinds.table.scoring import cause_of
from trainer.practice.lessons.cues import Ask, Topic
from trainer.practice.lessons.felt import Do, RoundRecord
from trainer.practice.lessons.questions import Question

# Three rounds alone that leave the count at +18 with 294 cards unseen: a true count of +3.
LOW_CARDS = "5 6 6 6 6 5  5 6 6 6 6 5  5 6 6 6 6 5"


def one_round(stack, **keys):
    return sit(**{"stack": stack, "seats": 1, "rounds": 1, "come_and_go": "no", **keys})


def story(player):
    """The cards' comings and goings, as `what seat ranks`."""
    steps = (step for step in player.shown if step.do in (Do.DEAL, Do.TURN, Do.SWEEP))
    return [f"{step.do} {step.seat} {''.join(card.rank for card in step.cards)}".strip() for step in steps]


def test_cards_land_in_casino_order_and_busts_and_naturals_go_at_once():
    player = Player(one_round("A T T 9  K 6 Q 8  J", seats=3)).play()
    assert story(player) == [
        *("deal 1 A", "deal 2 T", "deal 3 T", "deal 0 9", "deal 1 K", "deal 2 6", "deal 3 Q", "deal 0"),
        *("sweep 1", "deal 2 J", "sweep 2", "turn 0 8"),
    ]
    assert player.session.felt.discards == 9
    assert player.session.takings.won == 25


def test_a_natural_waits_for_the_peek_or_for_the_second_card():
    assert story(Player(one_round("A T K A")).play())[4:] == ["turn 0 A"]
    assert story(Player(one_round("A T K 9")).play())[4:] == ["sweep 1", "turn 0 9"]
    assert story(Player(one_round("A T K 9", rules="8D S17 DAS ES ENHC RSA", indices="none")).play())[3:] == [
        "deal 0 9"
    ]


def test_in_a_pitch_game_only_cards_that_were_shown_are_counted():
    # Seat 1 stands on 20 and seat 2 busts; the user, with 16 against a ten, has not seen seat 1's tens.
    player = Player(one_round("K 6 9 T  Q 6 7 8  J  2", seats=3, dealing="face-down")).play()
    assert story(player)[:2] == ["deal 1", "deal 2"]
    assert story(player)[8:11] == ["deal 2 J", "turn 2 66", "sweep 2"]
    assert story(player)[-1] == "turn 1 KQ"
    assert player.results("table-index")[0].question.true_count == 0
    assert player.results("table-count")[0].question.answer == player.running


def test_a_seed_fixes_every_shoe_however_the_last_was_played():
    class Stands(Player):
        def choose(self, legal):
            return "stand"

    def first_cards(player):
        return [
            next(step.cards for step in record.steps if step.do is Do.DEAL)
            for record in player.play().session.rounds
            if record.opening.dealt == 1
        ]

    keys = {"shoes": 4, "penetration": "20%"}
    assert (
        first_cards(Player(sit(**keys))) == first_cards(Stands(sit(**keys))) != first_cards(Player(sit(seed=2, **keys)))
    )


def test_players_come_and_go_and_checks_are_irregular_but_precede_each_shuffle():
    session = Player(sit(shoes=3, seats=7)).play().session
    assert len({sum(step.do is Do.BET for step in record.steps) for record in session.rounds}) > 1
    checked = [result.question.round for result in session.results if result.question.kind == "table-count"]
    assert len({after - before for before, after in pairwise(checked)}) > 2
    assert set({record.opening.shoe: record.opening.number for record in session.rounds}.values()) <= set(checked)


def test_a_wrong_bet_brings_a_check_but_a_wrong_basic_play_does_not():
    keys = {"rounds": 2, "check_every": 50}
    for bet in (100, 75):  # On the ramp at another count, and not on it at all.
        assert len(Scripted(one_round("T 7 9 T", **keys), bet=[bet]).play().results("table-count")) == 2
    assert len(Scripted(one_round("T 7 9 T 2", **keys), play=["double"]).play().results("table-count")) == 1


def test_a_slip_is_charged_once_though_it_is_carried_on():
    player = Scripted(one_round(LOW_CARDS, rounds=3, check_every=1), count=[7, 13, 19], true_count=[1, 2, 3]).play()
    assert [(r.grade.correct, r.grade.error) for r in player.results("table-count")] == [
        (False, 1),
        (True, 0),
        (True, 0),
    ]
    assert [result.question.cards_counted for result in player.results("table-count")] == [6, 6, 6]


@pytest.mark.parametrize(
    ("check", "cause", "charged"),
    [
        ({}, Cause.BET, "table-bet"),
        ({"count": [4], "true_count": [0]}, Cause.COUNT, "table-count"),
        ({"decks": [10], "true_count": [1]}, Cause.DECKS, "table-decks"),
        ({"true_count": [0]}, Cause.DIVISION, "table-true-count"),
        ({"true_count": [6]}, Cause.UNCLEAR, "table-true-count"),
    ],
)
def test_the_same_wrong_bet_is_charged_by_what_the_check_shows(check, cause, charged):
    session = one_round(f"{LOW_CARDS} T 9 9 T", rounds=4, check_every=50)
    player = Scripted(session, bet=[..., ..., ..., 25], **check).play()
    bet = player.results("table-bet")[-1]
    assert (bet.question.answer, cause_of(bet), player.charged) == (100, cause, {charged: 1})
    assert ("cannot be told" in bet.question.finding) == (cause is Cause.UNCLEAR)


def test_insurance_is_priced_from_the_cards_unseen_and_asked_once_for_two_boxes():
    player = Scripted(one_round("T T A  9 9 7", seats=2, boxes=2), insurance=["insure"]).play()
    [insurance] = player.results("table-insurance")
    # $25 of insurance in all wins $50 on 94 of the 307 cards unseen.
    assert insurance.money_lost == pytest.approx(25 * 213 / 307 - 50 * 94 / 307)
    assert player.session.takings.won == 25 + 25 - 25


def test_a_play_is_priced_from_the_cards_really_unseen():
    # Eight rounds of blackjacks take all 24 aces, so that hitting 20 is sure to bust.
    stack = "A A K A " * 8 + "T 7 K T 5"
    player = Scripted(one_round(stack, rounds=9, ramp="0:1", indices="none"), play=["hit"]).play()
    [hit] = player.results("table-play")
    assert hit.question.values["hit"] == -1
    assert hit.money_lost == pytest.approx(25 * (1 + hit.question.values["stand"]))


def test_the_edge_behind_a_bets_price_is_near_the_exact_one():
    rules, seen = Rules.parse("6D H17 DAS"), parse_cards("2 3 4 5 6 " * 8 + "7 8 9 " * 6 + "T " * 16 + "A " * 4)
    exact = round_value(without(full_shoe(6), [card.value for card in seen]), rules)
    assert exact > 0.01
    assert advantage(rules, seen) == pytest.approx(exact, abs=0.002)


def test_the_three_levels_of_help_correct_at_once_after_the_round_and_never():
    def corrected_after(help_):
        player = Scripted(one_round("T 7 9 T 2", help=help_), play=["hit"]).play()
        steps = player.corrected_at
        return [player.shown[count - 1].do for count in steps]

    assert [corrected_after(each) for each in ("coached", "practice", "silent")] == [[Do.DEAL], [Do.CLEAR], []]


def test_a_refused_bet_is_asked_again_and_not_graded():
    player = Scripted(one_round("T 7 9 T", bankroll=200), bet=[10, 5000, 0, 300, 25.001, 25]).play()
    notes = [ask.note for ask in player.asked if ask.topic is Topic.BET]
    assert notes[1] == "A bet of $10 is outside the table's limits of $25 to $1,000."
    assert notes[4:] == ["You can pay for a bet of $200 at most.", "Bet a whole number of cents."]
    assert [result.given for result in player.results("table-bet")] == [25]
    assert not player.charged


def test_a_split_that_cannot_be_paid_for_is_not_offered_or_expected():
    player = Player(one_round("A 8 A T 8", bankroll=30)).play()
    ask = next(ask for ask in player.asked if ask.topic is Topic.PLAY)
    assert [choice.answer for choice in ask.choices] == ["hit", "stand"]
    assert ask.note == "You have $5 in hand, too little to double or split."
    assert player.results("table-play")[0].question.answer == "hit"


def test_running_out_of_money_offers_another_buy_in():
    def play(answer):
        return Scripted(one_round("T T 7 T  T 7 T T", rounds=2, bankroll=25), buy_in=[answer]).play()

    stopped, went_on = play("stop"), play("buy in")
    assert (stopped.card.finished, stopped.card.notes[-1]) == (False, "You ran out of money and stopped.")
    assert (went_on.card.passed, went_on.session.takings.won, went_on.session.bankroll.balance) == (True, 0, 50)


def test_leaving_mid_round_keeps_the_answers_and_the_cards_but_moves_no_money():
    player = Scripted(one_round("T T 6 7"), bet=[100]).play(lambda cue: isinstance(cue, Ask) and cue.topic == "play")
    [record], [bet] = player.session.rounds, player.card.results
    assert (record.finished, sum(step.do is Do.DEAL for step in record.steps)) == (False, 4)
    assert cause_of(bet) is Cause.BET  # No card had been seen, so no count can be to blame.
    assert player.session.takings.won == 0
    assert "called off" in player.card.notes[-1]


def test_a_wrong_bet_with_no_check_after_it_is_a_miss_that_counts_toward_no_skill():
    session = sit(seats=1, stack="T 9 T T T T 6 7", check_every=9)
    Scripted(session, bet=[25, 100]).play(lambda cue: isinstance(cue, Ask) and cue.topic == "play" and session.rounds)
    recorder = Recorder(session)
    recorder.save()
    recorder.close()
    with open_history() as database:
        bet = session_results(database, recorder.session_id)[-1]
        asked = database.execute("SELECT asked, correct FROM tallies WHERE skill = 'betting'").fetchone()
    assert (cause_of(bet), bet.grade.correct, bet.grade.excused, tuple(asked)) == (Cause.UNCLEAR, False, True, (1, 1))


def test_a_time_out_is_a_miss_and_the_game_goes_on():
    player = Scripted(one_round("T 7 5 T"), bet=[None], play=[None], count=[None]).play()
    assert player.charged == {"table-bet": 1, "table-play": 1, "table-count": 1}
    assert player.session.takings.won == -25


@pytest.mark.parametrize(("answer", "won", "lost"), [("challenge", Fraction(75, 2), 0), ("accept", 25, 12.5)])
def test_a_natural_paid_short_is_made_good_only_if_challenged(answer, won, lost):
    player = Scripted(one_round("A 9 K 9", dealer_errors="100%"), payout=[answer]).play()
    [call] = player.results("table-challenge")
    assert call.question.called == "Your blackjack pays $25."
    assert (player.session.takings.won, call.money_lost, call.grade.correct) == (won, lost, not lost)


def test_a_call_is_wrong_exactly_when_its_totals_or_its_money_are():
    calls = [
        result.question
        for result in Player(sit(shoes=3, seats=1, dealer_errors="50%")).play().results("table-challenge")
    ]
    for call in calls:
        mine, theirs = Hand(call.hand), Hand(call.dealer)
        assert (call.answer == "challenge") == (call.called != call.right)
        if len(call.hand) > 2 and not theirs.is_bust and not theirs.is_natural:
            verb = "pays" if mine.total > theirs.total else "loses" if mine.total < theirs.total else "is a push"
            assert call.right.startswith(f"Your {mine.total} against {theirs.total} {verb}")
    assert {call.answer for call in calls} == {"accept", "challenge"}


def test_an_interruption_needs_an_answer_and_brings_a_check():
    player = Player(sit(rounds=4, interruptions="100%", check_every=50)).play()
    assert [ask.topic for ask in player.asked].count(Topic.INTERRUPTION) == len(player.results("table-count")) == 4


class BackCounter(Player):
    def plays_this_round(self):
        return self.count().deciding >= (1 if self.is_seated else 2)


class OnlyWatches(Player):
    def plays_this_round(self):
        return False


def test_a_back_counter_sits_down_at_plus_two_and_leaves_below_plus_one():
    player = BackCounter(sit(seed=3, shoes=4, back_counting="yes")).play()
    bets = [result.given for result in player.results("table-bet")]
    assert not player.charged
    assert 0 < bets.count(0) < len(bets)
    assert set(OnlyWatches(sit(seed=3, shoes=4, back_counting="yes")).play().charged) == {"table-bet"}


def test_a_bet_behind_follows_the_box_and_has_no_say():
    player = Scripted(one_round("6 6 5 T  9 T", seats=2, back_counting="yes"), join=["behind"], bet=[40]).play()
    assert Topic.PLAY not in [ask.topic for ask in player.asked]
    assert player.session.takings.won == 80  # The box doubled 11, and the dealer bust.


def test_the_stacked_lesson_reaches_the_plays_that_it_is_for():
    player = Player(sit(find_lesson("stacked-shoe").lesson)).play()
    plays = [(r.question.item, r.given) for r in player.card.results if r.question.skill == "deviations"]
    assert {("H16 v T", "stand"), ("insurance", "insure"), ("H12 v 3", "stand")} <= set(plays)


class Muddled(Player):
    """Answers at random."""

    def __init__(self, session):
        super().__init__(session)
        self.chance = random.Random(1)

    def answer(self, ask):
        if ask.choices:
            return self.chance.choice(ask.choices).answer
        return Fraction(self.chance.choice((25, 50, 100) if ask.topic is Topic.BET else (1, 2, 3, 5)))


def test_every_result_and_round_survives_storage_and_the_replay_counts_as_the_game_did():
    keys = {"penetration": "100%", "others": "bad"}
    session = Muddled(sit(shoes=3, seats=7, boxes=2, dealer_errors="30%", bankroll=10_000, **keys)).play().session
    assert len({result.question.kind for result in session.results}) == 8
    for result in session.results:
        stored = json.loads(result.question.model_dump_json(exclude_none=True))
        question = Question.by_kind[result.question.kind].model_validate(stored)
        assert question.explain(result.given, session.game) == result.explain()
        assert question.scene(session.game) == result.question.scene(session.game)
        if standalone := question.standalone():
            assert not standalone.kind.startswith("table")
            assert standalone.grade(result.question.answer, session.game).correct
    records = [RoundRecord.from_json(record.to_json()) for record in session.rounds]
    assert records == session.rounds
    assert any(step.do is Do.RESHUFFLE for record in records for step in record.steps)
    frames = [frame for frame in frames_of(records, session.results, session.game) if frame.result]
    assert len(frames) == len(session.results)
    counts = [frame for frame in frames if frame.result.question.kind == "table-count"]
    assert [frame.running_count for frame in counts] == [frame.result.question.answer for frame in counts]
    assert frames[-1].felt().bankroll == session.bankroll.balance == 10_000 + session.takings.won


def test_the_first_stored_form_of_a_round_stays_readable():
    text = (
        '{"format":1,"number":1,"shoe":1,"seats":1,"yours":[1],"size":312,"cut":234,"dealt":1,"discards":1,'
        '"bankroll":"201/2","finished":false,"steps":[{"do":"bet","seat":1,"words":"you","amount":"25"},'
        '{"do":"deal","seat":1,"cards":"5h"},{"do":"deal"}]}'
    )
    record = RoundRecord.from_json(text)
    assert (record.opening.bankroll, record.steps[1].cards) == (Fraction(201, 2), parse_cards("5h"))
    for broken, words in ((text[:40], "damaged"), (text.replace('"format":1', '"format":2'), "newer")):
        with pytest.raises(StorageError, match=words):
            RoundRecord.from_json(broken)
