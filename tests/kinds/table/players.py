"""Scripted players. They see only the steps that the screen would show, and keep their own count."""

import math
from collections import Counter
from fractions import Fraction

from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.key import right_play
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.table.shoes import TableSession
from trainer.practice.lessons.cues import Ask, Deal, Remark, Topic, Verdict, Work
from trainer.practice.lessons.felt import DEALER, Do
from trainer.practice.lessons.questions import Reply
from trainer.settings.model import Settings


def sit(lesson=None, seed=1, settings=None, **keys):
    lesson = lesson or validate_lesson({"title": "Test", "drill": "table", "help": "silent", **keys})
    return TableSession.of("test", lesson, settings or Settings.model_construct(), seed)


class Player:
    """A perfect player, at half-deck resolution with floored true counts. A subclass plants one fault."""

    def __init__(self, session):
        self.session, self.game = session, session.game
        self.chart, self.indices = self.game.chart(), self.game.index_choice().indices
        self.shoe = None
        self.asked, self.shown, self.corrected_at = [], [], []

    def play(self, until=None):
        """Play to the end, or leave at the first cue that `until` picks."""
        cues, reply = self.session.play(), None
        try:
            while not (cue := cues.send(reply)) or not (until and until(cue)):
                reply = self.take(cue)
            finished = False
        except StopIteration as end:
            finished = end.value
        self.session.leave()
        self.card = self.session.scorecard(finished=finished)
        return self

    def take(self, cue):
        if self.session.felt.opening.shoe != self.shoe:
            self.shoe = self.session.felt.opening.shoe
            self.restart()
        if isinstance(cue, Deal):
            self.shown.append(cue.step)
            if cue.step.do is Do.RESHUFFLE:
                self.restart()
            for card in cue.step.cards:
                self.running += self.tag(card)
                self.unseen -= 1
                self.count_ace(card)
        elif isinstance(cue, Ask):
            self.asked.append(cue)
            return Reply(self.answer(cue), 1.0)
        elif isinstance(cue, Verdict):
            self.corrected_at.append(len(self.shown))
        elif isinstance(cue, Remark) and cue.running_count is not None:
            self.running, self.aces = cue.running_count, self.true_aces
        elif isinstance(cue, Work):
            cue.do(lambda _: None)
        return Reply(None)

    def restart(self):
        self.running, self.unseen = self.game.system.start(self.game.rules.decks), 52 * self.game.rules.decks
        self.aces = self.true_aces = 0
        self.is_seated = False

    def count_ace(self, card):
        self.true_aces += card.rank == "A"
        self.aces += card.rank == "A"

    def tag(self, card):
        return self.game.system.tag(card)

    def decks(self):
        return Fraction(max((self.unseen + 13) // 26, 1), 2)

    def divide(self):
        return Fraction(math.floor(self.running / self.decks()))

    def count(self):
        return Count(self.running, self.divide() if self.game.system.is_balanced else self.running)

    def betting_count(self):
        if not self.game.ace_side_count:
            return self.count().deciding
        decks = self.decks()
        surplus = 4 * self.game.rules.decks - self.aces - 4 * decks
        return Fraction(math.floor((self.running + self.game.system.ace_weight * surplus) / decks))

    def boxes(self):
        return self.game.ramp.boxes(self.betting_count())

    def bet(self):
        boxes = self.boxes() if self.session.lesson.two_boxes else self.session.lesson.boxes
        return min(self.game.bet_at(self.betting_count()), self.session.felt.bankroll / boxes)

    def plays_this_round(self):
        counts = self.session.lesson.entry_counts(self.game)
        return not counts or self.betting_count() >= counts[self.is_seated]

    def leaves(self):
        return self.betting_count() <= self.game.wong_out

    def hand(self):
        felt = self.session.felt
        box = felt.boxes[felt.turn[0]]
        return Hand(box.hands[felt.turn[1]].cards, len(box.hands) > 1), felt.boxes[DEALER].hands[0].cards[0]

    def choose(self, legal):
        return right_play(self.chart, *self.hand(), legal, self.indices, self.count()).play

    def insure(self, legal):
        return Player.choose(self, legal)

    def answer(self, ask):
        legal = [choice.answer for choice in ask.choices]
        match ask.topic:
            case Topic.JOIN:
                return "sit" if self.plays_this_round() else "watch"
            case Topic.BET:
                has_just_sat = not self.is_seated
                bet = self.bet() if has_just_sat or self.plays_this_round() else Fraction(0)
                self.is_seated = bool(bet)
                return bet
            case Topic.BOXES:
                return Fraction(self.boxes())
            case Topic.STAY:
                return "leave" if self.leaves() else "stay"
            case Topic.ACES:
                return Fraction(self.aces)
            case Topic.BETTING_COUNT:
                return self.betting_count()
            case Topic.PLAY:
                return self.choose(legal)
            case Topic.INSURANCE:
                return self.insure(legal)
            case Topic.COUNT:
                return self.running
            case Topic.DECKS:
                return self.decks()
            case Topic.TRUE_COUNT:
                return self.divide()
        return legal[0] if legal else Fraction(1)

    @property
    def charged(self):
        return Counter(
            result.question.kind for result in self.session.results if result.skill and not result.grade.correct
        )

    def results(self, kind):
        return [result for result in self.session.results if result.question.kind == kind]


class Scripted(Player):
    """Perfect, but for the answers given by topic, which are used up in order. `...` keeps the perfect answer."""

    def __init__(self, session, **answers):
        super().__init__(session)
        self.script = {Topic[name.upper()]: list(each) for name, each in answers.items()}

    def answer(self, ask):
        given = self.script[ask.topic].pop(0) if self.script.get(ask.topic) else ...
        if given is ...:
            return super().answer(ask)
        if isinstance(given, int | float):
            return Fraction(str(given))
        return Play(given) if given and ask.topic in (Topic.PLAY, Topic.INSURANCE) else given
