"""The other people in the casino: players who come and go, and those who want a word."""

import random
from collections.abc import Collection
from fractions import Fraction

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.key import right_play
from trainer.practice.kinds.table.lesson import TableLesson
from trainer.practice.lessons.questions import Choice
from trainer.text.spellings import format_money

# For each seat and round. They leave about three seats in four taken.
_LEAVES, _JOINS = 0.04, 0.12
_HUNCHES = 0.4  # The share of a bad player's choices that ignore the chart.


class Crowd:
    """`bets` holds the bet of each seat that another player has. Every shoe starts with a full table."""

    def __init__(self, lesson: TableLesson, limits: Limits, chart: Chart, seed: str) -> None:
        self._lesson, self._limits, self._chart = lesson, limits, chart
        self._chance = random.Random(f"{seed}/crowd")
        self._seats = [seat for seat in range(1, lesson.seats + 1) if seat not in lesson.your_seats]
        self.bets = {seat: self._stake() for seat in self._seats}

    def _stake(self) -> Fraction:
        return self._limits.clamp(self._limits.minimum * self._chance.choice((1, 1, 1, 2, 2, 3, 4)))

    def move(self) -> None:
        """Between rounds. The last of the others stays, so that there is always a game to watch."""
        for seat in self._seats if self._lesson.come_and_go else ():
            luck = self._chance.random()
            if seat not in self.bets and luck < _JOINS:
                self.bets[seat] = self._stake()
            elif seat in self.bets and luck < _LEAVES and len(self.bets) > 1:
                del self.bets[seat]

    def play(self, hand: Hand, up: Card, legal: Collection[Play]) -> Play:
        if self._lesson.others == "chart" or self._chance.random() >= _HUNCHES:
            return right_play(self._chart, hand, up, legal).play
        # A hunch: insure anything, split any pair, and either never risk a bust or copy the dealer.
        draw = Play.HIT if hand.total < self._chance.choice((12, 17)) else Play.STAND
        liked = (Play.EVEN_MONEY, Play.INSURE, Play.DECLINE, Play.SPLIT, draw, Play.STAND)
        return next(play for play in liked if play in legal)


def interruption(chance: random.Random) -> tuple[str, tuple[Choice, ...]]:
    """Words and choices. With no choices it wants a number, and other numbers knock a count out of the head."""
    first, second = chance.randint(2, 9), chance.randint(3, 9)
    words, *answers = chance.choice(
        [
            ("A server: “Anything to drink?”", "Water", "Tea", "No thanks"),
            ("The pit boss: “Do you have a player's card?”", "Yes", "No"),
            ("The dealer: “Here on business, or on holiday?”", "Business", "Holiday"),
            (f"A passer-by: “Is the show at {first} or at {first + 1}?”",),
            (f"Your neighbour: “I had {first}, {second} and a king. What did that make?”",),
            (f"Your neighbour: “What do {first} green chips come to, at {format_money(25)} each?”",),
            (f"The pit boss: “You came at {first}, and it's {first + 2} now. How many hours is that?”",),
            (f"A server: “That's {format_money(first + second)} out of {format_money(20)}. What change is due?”",),
        ]
    )
    return words, tuple(Choice(answer, answer) for answer in answers)
