"""A scripted player's habits at work, in drills and at the table. They know only what a person could."""

import math
import random
from fractions import Fraction

from tests.kinds.table.players import Player
from tests.scripted_habits import BURST_CARDS, BURST_SLIPS, When
from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.key import right_play
from trainer.practice.lessons.cues import Remark, Topic

CARDS_A_ROUND = 5.4


class Mind:
    """`habits` are those of the moment. `is_unsure` says that one of them has spoilt the answer in hand."""

    def __init__(self, habits, seed):
        self.usual, self.habits, self.chance = habits, habits.at(When()), random.Random(seed)
        self.burst_left, self.is_unsure = 0, False

    def happens(self, chance):
        return chance > 0 and self.chance.random() < chance

    def luck(self, habit):
        return self.happens(getattr(self.habits, habit))

    def errs(self, habit):
        does = self.luck(habit)
        self.is_unsure |= does
        return does

    def takes(self, seconds):
        return self.chance.uniform(*seconds) if isinstance(seconds, tuple) else seconds

    def tag(self, card, tag, true_count):
        habits, right = self.habits, tag
        self.burst_left = BURST_CARDS if not self.burst_left and self.luck("burst") else max(self.burst_left - 1, 0)
        if (card.rank == "A" and self.luck("skip_ace")) or (tag < 0 and self.luck("skip_high")):
            tag = 0
        if self.happens(habits.slip + habits.slip_below_zero * (true_count < 0) + BURST_SLIPS * bool(self.burst_left)):
            tag += 1 if self.luck("slip_up") else -1
        self.is_unsure |= tag != right
        return tag

    def decks(self, unseen, size):
        seen = unseen + (size - unseen) * self.habits.tray_bias + 52 * self.chance.gauss(0, self.habits.tray_noise)
        return Fraction(max(math.floor(seen / 26 + 0.5), 1), 2)

    def divide(self, running, decks):
        count = math.floor(running / decks)
        if count < 0 and self.errs("drop_minus"):
            count = -count
        return Fraction(count + self.errs("divide_high") - self.errs("divide_low"))

    def bet(self, game, count, after_loss=False):
        if self.errs("bet_off"):
            count += self.chance.choice((-1, 1))
        units = game.bet_at(count) / game.bet
        if units == 1 and (self.errs("chase") or (after_loss and self.errs("chase_loss"))):
            return 12 * game.bet
        if units > 1 and self.errs("halve_raises"):
            units /= 2
        return min(units, Fraction(self.habits.top_bet)) * game.bet

    def play(self, chart, indices, hand, up, legal, count):
        if Play.DECLINE in legal:
            insures = right_play(chart, hand, up, legal, indices, count).play is not Play.DECLINE
            return legal[0] if (insures and not self.errs("never_insure")) or self.errs("always_insure") else legal[1]
        known = indices
        if indices and self.habits.indices_known < len(indices.plays):
            known = indices.model_copy(update={"plays": indices.plays[: self.habits.indices_known]})
        play, is_weak = right_play(chart, hand, up, legal, known, count).play, 2 <= up.value <= 6
        if play is Play.SPLIT:
            if not (self.errs("miss_split") or self.errs("misplay")):
                return play
            play = right_play(chart, hand, up, [each for each in legal if each is not Play.SPLIT], known, count).play
        if play is not Play.STAND and hand.is_soft and (is_weak or hand.total >= 17) and self.errs("soft_as_hard"):
            return Play.STAND
        if play is Play.DOUBLE and (self.errs("miss_double") or self.errs("misplay")):
            return Play.STAND if hand.total >= 18 else Play.HIT
        if hand.is_soft or not 12 <= hand.total <= 16 or play not in (Play.HIT, Play.STAND):
            return play
        if play is Play.HIT and hand.total >= 14 and not is_weak and self.errs("stand_stiff"):
            return Play.STAND
        return play if not self.errs("misplay") else Play.HIT if play is Play.STAND else Play.STAND

    def answer(self, question, game):
        """A drill's question. None is a count that was lost."""
        match question.kind:
            case "running-count":
                if self.happens(1 - (1 - self.habits.lose / CARDS_A_ROUND) ** len(question.cards)):
                    return question.start if self.luck("guess") else None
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
                return Fraction(1) if self.errs("forget_box") else question.answer
            case "betting":
                decks = Fraction(max((question.unseen + 13) // 26, 1), 2)
                return self.bet(game, self.divide(question.running_count, decks) if question.divide else question.count)
            case "basic-strategy":
                return self.play(game.chart(), None, Hand(question.hand), question.up, list(question.values), None)
            case "deviations":
                count, indices = Count(question.count, question.count), game.index_choice().indices
                return self.play(game.chart(), indices, Hand(question.hand), question.up, question.legal, count)
        return question.answer  # No habit bears on the other kinds.


class AtTable(Player):
    """A count that is lost stays as it last was, until the shuffle or until the table gives the right one."""

    def __init__(self, session, mind):
        super().__init__(session)
        self.mind, self.money = mind, session.felt.bankroll
        self.rounds = self.losses = 0
        self.minutes = 0.0  # Whoever keeps the clock sets it.
        self._reach(When(seats=session.felt.opening.seats))

    def _reach(self, moment):
        self.moment, self.mind.habits = moment, self.mind.usual.at(moment)

    def restart(self):
        super().restart()
        self.true, self.mind.burst_left = self.running, 0
        self.lost = self.doubts_count = False

    def take(self, cue):
        if isinstance(cue, Remark) and cue.running_count is not None:
            self.lost = self.doubts_count = False
        return super().take(cue)

    def tag(self, card):
        right = super().tag(card)
        true, self.true = self.true, self.true + right
        tag = 0 if self.lost else self.mind.tag(card, right, true)
        self.doubts_count |= tag != right
        return tag

    def decks(self):
        self.said_decks = self.mind.decks(self.unseen, 52 * self.game.rules.decks)
        return self.said_decks

    def divide(self):
        return self.mind.divide(self.running, self.decks())

    def count_ace(self, card):
        super().count_ace(card)
        self.aces -= card.rank == "A" and self.game.ace_side_count and self.mind.luck("miss_ace")

    def betting_count(self):
        forgets = self.game.ace_side_count and self.mind.errs("forget_aces")
        return self.divide() if forgets else super().betting_count()

    def boxes(self):
        return 1 if self.mind.errs("forget_box") else super().boxes()

    def plays_this_round(self):
        if super().plays_this_round():
            return True
        if self.is_seated:
            return self.mind.errs("keep_seat")
        entry = self.session.lesson.entry_counts(self.game).entry
        return self.betting_count() + 1 >= entry and self.mind.errs("sit_early")

    def leaves(self):
        return super().leaves() and not self.mind.errs("stay")

    def bet(self):
        game, opening = self.game, self.session.felt.opening
        self.losses, self.money = self.losses + 1 if opening.bankroll < self.money else 0, opening.bankroll
        down = max(self.session.buy_in - self.money, 0) / game.bet
        self._reach(When(opening.seats, self.rounds, self.minutes, opening.dealt / opening.size, self.losses, down))
        bet = game.limits.minimum if self.lost else self.mind.bet(game, self.betting_count(), bool(self.losses))
        bet = min(bet and game.limits.clamp(bet), self.money / self.session.lesson.boxes)
        self._reach(self.moment._replace(units=bet / game.bet))
        self.rounds += 1
        self.lost |= self.mind.luck("lose")
        return bet

    def choose(self, legal):
        play = self.mind.play(self.chart, None if self.lost else self.indices, *self.hand(), legal, self.count())
        if play is Play.SPLIT:
            self._reach(self.moment._replace(splits=self.moment.splits + 1))
            self.lost |= self.mind.luck("lose_on_split")
        return play

    insure = choose

    def answer(self, ask):
        if ask.topic is Topic.COUNT:
            self.mind.is_unsure = self.doubts_count
            if self.lost and not self.mind.luck("guess"):
                return None
        if ask.topic is Topic.TRUE_COUNT:
            return self.mind.divide(self.running, self.said_decks)
        return super().answer(ask)
