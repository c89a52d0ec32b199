"""The rehearsal and leaving a table, through the real runner with a clock that moves only as the replies say."""

from fractions import Fraction

import pytest
from pydantic import ValidationError

from tests.kinds.table.players import Player
from tests.scripted_player import AtTheEnd
from trainer.blackjack.engine.plays import Play
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.lessons.cues import Ask, Deal, Mode, Topic
from trainer.practice.lessons.questions import Reply
from trainer.runner.runner import Runner
from trainer.settings.model import Settings


class Sitting:
    def __init__(self, lesson="rehearsal", player=Player, seed=None, seconds=3.0, **settings):
        self.session = find_lesson(lesson).start(Settings().changed(**{"seats": 7} | settings), seed)
        self.player, self.seconds, self.now = player(self.session), seconds, 0.0
        self.runner = Runner(self.session, started=1_790_000_000.0, clock=lambda: self.now)

    def play(self, until=lambda cue: False):
        while (cue := self.runner.cue) and not until(cue):
            given = self.player.take(cue).given
            self.reply(given, cue.seconds if isinstance(cue, Deal) else self.seconds * isinstance(cue, Ask))
        return self

    def play_rounds(self, rounds, topic=Topic.PLAY):
        return self.play(lambda cue: len(self.session.rounds) >= rounds and getattr(cue, "topic", None) is topic)

    def reply(self, given, seconds=1.0):
        self.now += seconds
        self.runner.reply(Reply(given, seconds))

    @property
    def remarks(self):
        return " ".join(self.runner.summary.remarks)


@pytest.fixture(autouse=True)
def stored_at_the_end(monkeypatch):
    monkeypatch.setattr("trainer.runner.runner.Recorder", AtTheEnd)


@pytest.fixture
def same_shoes(monkeypatch):
    monkeypatch.setattr("trainer.practice.kinds.table.rehearsal.fresh_seed", lambda: 1)


def test_it_is_a_silent_hour_at_the_users_own_table(same_shoes):
    sitting = Sitting(rules="8D S17", seats=6).play()
    session = sitting.session
    assert sitting.runner.summary.outcome == ("You passed the rehearsal!", True)
    assert "Well played" in sitting.remarks
    assert 3600 <= sitting.now < 3700
    assert session.game.rules.decks == 8
    assert {len({step.seat for step in each.steps if step.do == "bet"}) for each in session.rounds} == {6}
    assert not sitting.player.corrected_at
    assert (session.conditions.rehearsal.seats, session.conditions.rehearsal.rounds_per_hour) == (6, 60)


def test_no_seed_chooses_its_shoes_and_it_cannot_be_learnt():
    first, second = (Sitting(seed=5).play_rounds(2) for _ in range(2))
    assert first.player.shown != second.player.shown
    assert "your seed is not used" in " ".join(first.session.notices())
    assert find_lesson("rehearsal").start(Settings(), offer=Mode.LEARN).mode is Mode.TEST


@pytest.mark.parametrize("keys", [{"seats": "1"}, {"stack": "A T"}, {"fixed": "yes"}, {"pass": {"accuracy": "1%"}}])
def test_a_lesson_file_cannot_make_an_easier_one(keys):
    with pytest.raises(ValidationError, match="sets its own game"):
        validate_lesson({"title": "Mine", "drill": "table", "rehearsal": "yes", **keys})


def test_errors_at_the_end_of_the_hour_fail_it_though_the_whole_hour_is_within_the_marks(same_shoes):
    class Tiring(Player):
        errors = 6  # Of about 35 estimates in the hour, 12 of them in its last third.

        def answer(self, ask):
            if ask.topic is Topic.DECKS and self.session.time_left < 1100 and self.errors:
                self.errors -= 1
                return self.decks() + 1
            return super().answer(ask)

    assert "You tired" in Sitting(player=Tiring, seconds=1.0).play().remarks


def test_standing_on_every_stiff_fails_it(same_shoes):
    class Timid(Player):
        def choose(self, legal):
            play = super().choose(legal)
            return Play.STAND if play is Play.HIT and self.hand()[0].total >= 14 else play

    sitting = Sitting(player=Timid).play()
    assert sitting.runner.summary.outcome == ("Not passed", False)
    assert "basic-strategy errors; the mark allows" in sitting.remarks


def test_a_player_who_is_slower_than_their_own_pace_fails_it(same_shoes):
    assert "your table deals 209" in Sitting(seats=1, seconds=8.0).play().remarks


@pytest.mark.parametrize(("pauses", "away", "fault"), [(3, 190, ""), (4, 10, "paused 4 times"), (1, 660, "11 minutes")])
def test_a_short_break_is_allowed(same_shoes, pauses, away, fault):
    sitting = Sitting()
    for number in range(pauses):
        sitting.play_rounds(number + 1).runner.pause()
        sitting.runner.pause()
        sitting.now += away
    sitting.play_rounds(8)
    assert fault in sitting.remarks if fault else sitting.runner.cue


def test_a_pause_that_would_fail_it_is_refused(same_shoes):
    sitting, refused = Sitting(), []
    for number in range(4):
        runner = sitting.play_rounds(number + 1).runner
        refused.append(bool(runner.status.why_no_pause))
        runner.pause()
    assert refused == [False, False, False, True]


def test_a_bet_that_is_refused_gives_no_time_back(same_shoes):
    sitting = Sitting().play_rounds(1, Topic.BET)
    sitting.reply(Fraction(1), 7)
    assert (sitting.runner.cue.topic, sitting.runner.cue.allowed) == (Topic.BET, 3)


class TestBeingAskedWhetherToLeave:
    @pytest.fixture
    def sitting(self, same_shoes):
        return Sitting().play_rounds(2)

    def test_yes_fails_it(self, sitting):
        sitting.runner.ask_to_leave()
        sitting.reply("leave")
        sitting.play()
        assert not sitting.runner.summary.scorecard.passed
        assert "Leaving a rehearsal fails it" in sitting.remarks

    @pytest.mark.parametrize("by_asking_again", [False, True])
    def test_playing_on_costs_no_break_and_keeps_the_time(self, sitting, by_asking_again):
        runner, question = sitting.runner, sitting.runner.cue
        for spent in 1, 4:
            runner.ask_to_leave(spent)
            runner.ask_to_leave(2) if by_asking_again else sitting.reply("stay", 2)
            assert (runner.cue, runner.spent, sitting.session.breaks.taken) == (question, spent + 2, 0)

    def test_left_alone_it_gives_way_while_there_is_time_to_answer(self, sitting):
        runner, question = sitting.runner, sitting.runner.cue
        runner.ask_to_leave(3)
        sitting.reply(None, runner.cue.allowed)
        assert (runner.cue, runner.spent) == (question, 7)

    def test_stopping_the_dealer_is_paid_for_by_the_next_questions(self, sitting):
        runner = sitting.play(lambda cue: isinstance(cue, Deal)).runner
        for _ in range(3):
            runner.ask_to_leave()
            sitting.reply("stay", 4)
        assert runner.spent == 0  # The card is still shown for its whole time.
        assert sitting.play(lambda cue: isinstance(cue, Ask)).runner.spent == 10
        runner.reply(Reply(None, 10))  # Its time is up as it is put.
        assert sitting.play(lambda cue: isinstance(cue, Ask)).runner.spent == 2
        assert sitting.session.breaks.seconds == 0


class TestLeaving:
    def leaving(self, lesson="fifty-rounds"):
        sitting = Sitting(lesson, seed=1).play_rounds(1)
        sitting.runner.ask_to_leave()
        return sitting.play(lambda cue: isinstance(cue, Ask))

    @pytest.mark.parametrize(("error", "words"), [(0, "does not count against you"), (1, "takes it as lost")])
    def test_the_count_is_asked_for(self, error, words):
        sitting = self.leaving()
        assert "running count" in sitting.runner.cue.prompt
        sitting.reply(sitting.player.running + error)
        assert sitting.runner.summary.outcome == ("Left unfinished", None)
        assert words in sitting.remarks

    def test_asking_twice_leaves_without_it(self):
        sitting = self.leaving()
        sitting.runner.ask_to_leave()
        assert "takes it as lost" in sitting.remarks

    def test_a_card_that_was_just_dealt_need_not_have_been_counted(self):
        sitting = Sitting("fifty-rounds", seed=1).play_rounds(1)
        tag = sitting.session.game.system.tag
        sitting.play(lambda cue: isinstance(cue, Deal) and sum(map(tag, cue.step.cards)) != 0)
        sitting.runner.ask_to_leave()
        sitting.play(lambda cue: isinstance(cue, Ask)).reply(Fraction(sitting.player.running))
        assert "does not count against you" in sitting.remarks

    def test_a_coached_table_is_left_at_once(self):
        assert "takes it as lost" not in self.leaving("first-table").remarks
