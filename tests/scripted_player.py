"""A scripted player with known habits, who sits the real lessons and tables and leaves a real history."""

import math
import random
from fractions import Fraction
from typing import NamedTuple

from tests.kinds.table.players import Player
from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.key import right_play
from trainer.catalogue.catalogue import find_lesson
from trainer.catalogue.reading import validate_lesson
from trainer.history.recorder import Recorder
from trainer.kinds.table.shoes import TableSession
from trainer.lessons.cues import Ask, Remark, Topic
from trainer.lessons.drills import DrillSession
from trainer.settings import load_settings

CARDS_A_ROUND = 5.4
BURST_CARDS, BURST_SLIPS = 40, 0.15
# The least that gives a verdict, by lesson and number of sittings.
ENOUGH = {
    "whole-chart": 2, "casino-pace": 3, "reading-the-tray": 1, "true-count-halves": 2, "ramp-from-memory": 2,
    "illustrious-18": 2, "insurance": 1,
}  # fmt: skip


class Habits(NamedTuple):
    """Chances, unless a comment says otherwise. The default is a perfect Hi-Lo player."""

    slip: float = 0.0  # Of miscounting a card by 1.
    slip_up: float = 0.5  # That a slip is upward.
    slip_below_zero: float = 0.0  # Added to `slip` while the count is negative.
    burst: float = 0.0  # That a card begins a run of BURST_CARDS in which BURST_SLIPS of the cards slip.
    skip_ace: float = 0.0
    lose: float = 0.0  # Of losing the count in a round, and betting the minimum until the shuffle.
    tray_bias: float = 0.0  # The share by which the discards are underestimated.
    tray_noise: float = 0.0  # In decks.
    drop_minus: float = 0.0
    divide_high: float = 0.0
    divide_low: float = 0.0
    top_bet: float = 1000.0  # In units.
    halve_raises: float = 0.0
    chase: float = 0.0  # Of betting 12 units where the ramp asks for 1.
    chase_loss: float = 0.0  # The same, after a round that was lost.
    indices_known: int = 100  # How many, from the top of the list.
    never_insure: float = 0.0
    always_insure: float = 0.0
    miss_double: float = 0.0
    stand_stiff: float = 0.0  # Of standing on hard 14 to 16 against 7 or more.
    miss_split: float = 0.0
    miss_ace: float = 0.0  # Of leaving an ace out of the side count.
    forget_aces: float = 0.0  # Of betting by the plain true count.
    forget_box: float = 0.0  # Of playing one box where the ramp has two.
    stay: float = 0.0  # Of staying for another round of a shoe that should be left.


PERFECT = Habits()


class Mind:
    """The habits at work, in drills and at the table alike."""

    def __init__(self, habits, seed):
        self.habits, self.chance, self.burst_left = habits, random.Random(seed), 0

    def luck(self, habit):
        return self.chance.random() < getattr(self.habits, habit)

    def tag(self, card, tag, true_count):
        habits = self.habits
        self.burst_left = BURST_CARDS if not self.burst_left and self.luck("burst") else max(self.burst_left - 1, 0)
        slip = habits.slip + habits.slip_below_zero * (true_count < 0) + BURST_SLIPS * bool(self.burst_left)
        if card.rank == "A" and self.luck("skip_ace"):
            tag = 0
        return tag + ((1 if self.luck("slip_up") else -1) if self.chance.random() < slip else 0)

    def decks(self, unseen, size):
        seen = unseen + (size - unseen) * self.habits.tray_bias + 52 * self.chance.gauss(0, self.habits.tray_noise)
        return Fraction(max(math.floor(seen / 26 + 0.5), 1), 2)

    def divide(self, running, decks):
        count = math.floor(running / decks)
        if count < 0 and self.luck("drop_minus"):
            count = -count
        return Fraction(count + self.luck("divide_high") - self.luck("divide_low"))

    def bet(self, game, count, after_loss=False):
        units = game.bet_at(count) / game.bet
        if units == 1 and (self.luck("chase") or (after_loss and self.luck("chase_loss"))):
            return 12 * game.bet
        if units > 1 and self.luck("halve_raises"):
            units /= 2
        return min(units, Fraction(self.habits.top_bet)) * game.bet

    def play(self, chart, indices, hand, up, legal, count):
        if Play.DECLINE in legal:
            insures = right_play(chart, hand, up, legal, indices, count).play is not Play.DECLINE
            return legal[0] if (insures and not self.luck("never_insure")) or self.luck("always_insure") else legal[1]
        known = indices and indices.model_copy(update={"plays": indices.plays[: self.habits.indices_known]})
        play = right_play(chart, hand, up, legal, known, count).play
        if play is Play.SPLIT and self.luck("miss_split"):
            return Play.STAND if hand.total >= 17 else Play.HIT
        if play is Play.DOUBLE and self.luck("miss_double"):
            return Play.STAND if hand.total >= 18 else Play.HIT
        is_stiff = not hand.is_soft and 14 <= hand.total <= 16 and not 2 <= up.value <= 6
        return Play.STAND if play is Play.HIT and is_stiff and self.luck("stand_stiff") else play

    def answer(self, question, game):
        match question.kind:
            case "running-count":
                if self.chance.random() > (1 - self.habits.lose / CARDS_A_ROUND) ** len(question.cards):
                    return None
                true = own = question.start
                for card in question.cards:
                    own += self.tag(card, game.system.tag(card), true)
                    true += game.system.tag(card)
                return own
            case "deck-estimation":
                return self.decks(question.unseen, 52 * game.rules.decks)
            case "true-count":
                return self.divide(question.running_count, question.decks_left)
            case "boxes":
                return Fraction(1) if self.luck("forget_box") else question.answer
            case "betting":
                decks = Fraction(max((question.unseen + 13) // 26, 1), 2)
                return self.bet(game, self.divide(question.running_count, decks) if question.divide else question.count)
            case "basic-strategy":
                return self.play(game.chart(), None, Hand(question.hand), question.up, list(question.values), None)
        count, indices = Count(question.count, question.count), game.index_choice().indices
        return self.play(game.chart(), indices, Hand(question.hand), question.up, question.legal, count)


class AtTable(Player):
    def __init__(self, session, mind, seconds):
        super().__init__(session)
        self.mind, self.seconds, self.money = mind, seconds, 0

    def restart(self):
        super().restart()
        self.true, self.lost, self.mind.burst_left = self.running, False, 0

    def take(self, cue):
        if isinstance(cue, Remark) and cue.running_count is not None:
            self.lost = False
        reply = super().take(cue)
        return reply._replace(seconds=self.seconds) if isinstance(cue, Ask) else reply

    def tag(self, card):
        true, self.true = self.true, self.true + super().tag(card)
        return self.mind.tag(card, super().tag(card), true)

    def decks(self):
        self.said_decks = self.mind.decks(self.unseen, 52 * self.game.rules.decks)
        return self.said_decks

    def divide(self):
        return self.mind.divide(self.running, self.decks())

    def count_ace(self, card):
        super().count_ace(card)
        self.aces -= card.rank == "A" and self.game.ace_side_count and self.mind.luck("miss_ace")

    def betting_count(self):
        forgets = self.game.ace_side_count and self.mind.luck("forget_aces")
        return self.divide() if forgets else super().betting_count()

    def boxes(self):
        return 1 if self.mind.luck("forget_box") else super().boxes()

    def leaves(self):
        return super().leaves() and not self.mind.luck("stay")

    def bet(self):
        after_loss, self.money = self.session.felt.bankroll < self.money, self.session.felt.bankroll
        count = self.betting_count()
        bet = self.game.limits.minimum if self.lost else self.mind.bet(self.game, count, after_loss)
        self.lost |= self.mind.luck("lose")
        return bet

    def choose(self, legal):
        return self.mind.play(self.chart, None if self.lost else self.indices, *self.hand(), legal, self.count())

    insure = choose

    def answer(self, ask):
        if ask.topic is Topic.COUNT and self.lost:
            return None
        if ask.topic is Topic.TRUE_COUNT:
            return self.mind.divide(self.running, self.said_decks)
        return super().answer(ask)


def _lesson(name, keys):
    """A shipped lesson by its id, or else a drill of that kind with these keys."""
    return validate_lesson({"title": name, "drill": name, **keys}) if keys else find_lesson(name).lesson


def sit(name, habits=PERFECT, *, seed=0, started=None, seconds=1.0, answer=None, **keys):
    """One session at the saved settings. `answer`, if given, answers a drill's questions in the player's place."""
    lesson, mind = _lesson(name, keys), Mind(habits, f"{name} {seed}")
    if lesson.drill == "table":
        session = TableSession.of(name, lesson, load_settings(), seed)
        AtTable(session, mind, seconds).play()
    else:
        session = DrillSession.of(name, lesson, load_settings(), seed)
        for question in iter(session.next_question, None):
            session.answer(question, (answer or mind.answer)(question, session.part.game), seconds)
    record(session, started)
    return session


def record(session, started=None):
    recorder = Recorder(session, started=started)
    recorder.save(session.scorecard(finished=True))
    recorder.close()
    assert not recorder.problem


def practise(habits=PERFECT, lessons=ENOUGH, *, seed=0, seconds=1.0):
    for name, sittings in lessons.items():
        for number in range(sittings):
            sit(name, habits, seed=1000 * seed + number, seconds=seconds)


def play_rounds(habits=PERFECT, rounds=150, *, seed=0, seconds=1.0, lessons=("fifty-rounds",)):
    """Sit these table lessons in turn until at least that many rounds have been played."""
    number = 0
    while rounds > 0:
        rounds -= len(sit(lessons[number % len(lessons)], habits, seed=1000 * seed + number, seconds=seconds).rounds)
        number += 1
