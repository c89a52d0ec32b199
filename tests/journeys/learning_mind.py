"""A simulated learner, who learns and forgets. Every constant here is an assumption, and none was measured on people.

A fact, such as a row's play or a ramp's step, is learnt from an aid or a correction. Recall of it halves every
half-life, and each recall lengthens the half-life, the more so the nearer the fact was to being forgotten. A procedure,
such as keeping the count, errs less and less with practice, and rusts with days away. This is not the model that the
coach assumes, and the coach sees only the answers and their times.
"""

import math
import random
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from tests.scripted_habits import Habits, When
from tests.scripted_mind import Mind
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import cell_of
from trainer.blackjack.strategy.key import right_play

# For each procedure: a newcomer's error, a sound player's, and the answers (or cards) that cut the gap to 1/e.
PROCEDURES = {
    "running-count": (0.04, 1 / 600, 2500),
    "true-count": (0.35, 0.03, 80),
    "deck-estimation": (0.8, 0.2, 50),
}
HARDER_AT_A_TABLE, ROUNDS_TO_SETTLE = 1.0, 120  # The extra share of errors at first, and how soon that fades.
FUMBLE = 0.004  # Even a known fact is missed this often.
FACTS_BY_ITEM = ("card-values", "hand-reading", "quiz")
EVERY_SKILL = (*PROCEDURES, *FACTS_BY_ITEM, "basic-strategy", "betting", "deviations")
PLAIN_ROWS = {"H5", "H6", "H7", "H8", "H17", "H18", "H19", "H20", "S19", "S20", "PT"}


class Gifts(NamedTuple):
    learning: float = 1.0  # Times the usual rate.
    half_life: float = 3.0  # Days, of a fact that has just been learnt.
    seconds: float = 1.6  # For an answer that is known well.
    knows: tuple[str, ...] = ()  # Skills that are mastered from the start.
    never_learns: str = ""  # A procedure.


class Memory:
    """It lasts from one session to the next."""

    def __init__(self, gifts, seed):
        self.gifts, self.chance, self.day = gifts, random.Random(f"{seed}/memory"), 0.0
        self.facts = {}  # Each one's half-life, and the day on which it was last met.
        self.practice, self.rounds = Counter(), 0

    def pass_time(self, day):
        for skill in self.practice:
            self.practice[skill] *= 0.5 ** ((day - self.day) / (40 * self.gifts.half_life))
        self.day = day

    def recalls(self, skill, fact, *, is_aided):
        """The feedback that follows may teach it."""
        if skill in self.gifts.knows:
            return True
        half_life, last = self.facts.get((skill, fact), (0, 0))
        recall = 0.5 ** ((self.day - last) / half_life) if half_life else 0
        if self.chance.random() < recall:
            self.facts[skill, fact] = half_life * (1.03 + 4 * (1 - recall)), self.day
            return True
        if self.chance.random() < min((0.7 if half_life else 0.3) * self.gifts.learning * (1 + is_aided / 2), 0.95):
            self.facts[skill, fact] = max(self.gifts.half_life, 0.7 * half_life), self.day
        return False

    def newness(self, skill):
        """From 1 for a newcomer to 0."""
        if skill in self.gifts.knows:
            return 0.0
        answers = PROCEDURES[skill][2] if skill in PROCEDURES else 150
        return max(
            math.exp(-self.practice[skill] * self.gifts.learning / answers), 0.8 * (skill == self.gifts.never_learns)
        )

    def habits(self):
        def errors(harder):
            slip, division, tray = (
                sound + (new - sound) * min(self.newness(skill) * harder, 1)
                for skill, (new, sound, _) in PROCEDURES.items()
            )
            return {"slip": slip, "divide_high": division / 2, "divide_low": division / 2, "tray_noise": tray}

        at_table = errors(1 + HARDER_AT_A_TABLE * math.exp(-self.rounds / ROUNDS_TO_SETTLE))
        return Habits(**errors(1), misplay=2 * FUMBLE, bet_off=FUMBLE).but(When(seats=1), **at_table)

    def take_in(self, session):
        self.rounds += len(session.rounds)
        for question in (result.question for result in session.results):
            cards = len(getattr(question, "cards", ())) or 1
            self.practice[question.skill] += cards if question.skill == "running-count" else 1
            self.practice["running-count"] += cards / 2 * (question.skill == "card-values")


class LearningMind(Mind):
    """For one session."""

    def __init__(self, memory, session, seed):
        super().__init__(memory.habits(), seed)
        self.memory, self.session = memory, session
        self._skill, self._is_guessing = "basic-strategy", False

    def _knows(self, skill, fact, guess):
        """Whether the answer comes out right, by recall, by an aid or by a guess."""
        is_aided = self.session.is_learning
        self._skill, self._is_guessing = skill, not self.memory.recalls(skill, fact, is_aided=is_aided)
        return not self._is_guessing or self.happens(0.9 if is_aided else guess)

    def takes(self, _seconds):
        sums = 1.5 if self._skill in ("true-count", "hand-reading", "quiz") else 1
        usual = self.memory.gifts.seconds * sums * (1 + self.memory.newness(self._skill)) * (1 + self._is_guessing / 2)
        self._is_guessing = False
        return usual * self.chance.lognormvariate(0, 0.3)

    def play(self, chart, indices, hand, up, legal, count):
        play, by_chart = super().play(chart, indices, hand, up, legal, count), right_play(chart, hand, up, legal).play
        if Play.INSURE in legal or Play.EVEN_MONEY in legal:
            if play is not by_chart:
                return play if self._knows("deviations", "insurance", 0.3) else by_chart
            return play if self._knows("basic-strategy", "insurance", 0.6) else legal[0]
        cell = cell_of(hand, up, legal)
        if right_play(chart, hand, up, legal, indices, count).play is not by_chart:
            return play if self._knows("deviations", (indices.name, cell), 0.2) else by_chart
        if self._knows("basic-strategy", (cell.row, by_chart), 0.97 if cell.row in PLAIN_ROWS else 0.5):
            return play
        return next(each for each in (Play.HIT, Play.STAND, *legal) if each in legal and each is not by_chart)

    def bet(self, game, count, after_loss=False):
        step = game.system.id, game.ramp.units(count)
        off = 0 if self._knows("betting", step, 0.4) else self.chance.choice((-1, 1))
        return super().bet(game, count + off, after_loss)

    def answer(self, question, game):
        self._skill = question.skill
        if question.skill not in FACTS_BY_ITEM:
            return super().answer(question, game)
        guess = 0.75 if question.skill == "quiz" else 0.5  # Its page has just been read.
        if self._knows(question.skill, question.item, guess) and not self.happens(FUMBLE):
            return question.answer
        others = [choice.answer for choice in question.choices(game) if choice.answer != question.answer]
        return self.chance.choice(others) if others else question.answer + Fraction(1)
