"""A hand against an upcard: dealing one that lands in a chosen chart cell, and showing it."""

import random
from collections.abc import Sequence
from functools import cache
from itertools import product

from trainer.blackjack.engine.cards import DECK, RANKS, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import HoleCard
from trainer.blackjack.engine.shoe import Shoe
from trainer.blackjack.strategy.chart import Cell, Chart, first_row
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import shuffle_if_due
from trainer.practice.lessons.questions import CardField, Cards, Question
from trainer.practice.lessons.scenes import Group, Scene

_ONE_OF_EACH_VALUE = tuple(map(Card, RANKS[:TEN]))


@cache
def _hands_by_row(size: int) -> dict[str, list[Hand]]:
    """Every order of `size` card values that leaves a choice to make."""
    rows: dict[str, list[Hand]] = {}
    for cards in product(_ONE_OF_EACH_VALUE, repeat=size):
        if all(Hand(cards[:n]).total < 21 for n in range(2, size + 1)):
            rows.setdefault(first_row(Hand(cards)), []).append(Hand(cards))
    return rows


def two_card_hands(row: str) -> list[Hand]:
    return _hands_by_row(2).get(row, [])


def longer_hands(cell: Cell, chart: Chart) -> list[Hand]:
    """Hands of three or four cards that reach this cell by hitting where the chart says to."""
    up = Card(cell.up)

    @cache
    def is_hit(*values: int) -> bool:
        hand = Hand(tuple(_ONE_OF_EACH_VALUE[value - 1] for value in values))
        return chart.play(hand, up, legal_plays(hand, up, chart.rules)) is Play.HIT

    def was_hit(hand: Hand) -> bool:
        values = [card.value for card in hand.cards]
        return all(is_hit(*sorted(values[:size])) for size in range(2, len(values)))

    return [hand for size in (3, 4) for hand in _hands_by_row(size).get(cell.row, []) if was_hit(hand)]


def deal_situation(shoe: Shoe, hands: Sequence[Hand], up: str, chance: random.Random) -> tuple[Hand, Card]:
    """Take one of these hands, as likely as it is at a table, and the upcard from the shoe."""
    weights = [4 ** sum(card.value == TEN for card in hand.cards) / 13 ** len(hand.cards) for hand in hands]
    shuffle_if_due(shoe)
    while True:
        values = (*chance.choices(hands, weights)[0].cards, Card(up))
        wishes = [Card(chance.choice([c.rank for c in DECK[:13] if c.value == card.value])) for card in values]
        try:
            shoe.stack(wishes)
        except InputError:  # Those ranks have run out.
            shoe.shuffle()
        else:
            *cards, upcard = (shoe.draw() for _ in wishes)
            return Hand(tuple(cards)), upcard


class HandQuestion(Question):
    asks = "Your play?"

    hand: Cards
    up: CardField

    def scene(self, game: Game) -> Scene:
        hole = int(game.rules.hole_card is HoleCard.PEEK)
        return Scene(dealer=Group("Dealer", (self.up,), hole), hands=(Group("You", self.hand),))

    def describe(self) -> str:
        return f"{','.join(card.rank for card in self.hand)} v {self.up.rank}"
