"""Moments in real shoes, for the drills that ask about a count or a tray."""

import random
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.engine.shoe import Shoe
from trainer.game.game import Game

_FULLEST_TRAY = 0.85


class Position(NamedTuple):
    running_count: Fraction
    unseen: int
    discards: int
    aces_seen: int


def positions(game: Game, seed: str) -> Iterator[Position]:
    """Each from a fresh shoe, dealt to a depth anywhere before the cut card."""
    shoe, chance = game.shoe(seed), random.Random(f"{seed}/depth")
    deepest = min(shoe.cut_after, shoe.size - 1) - shoe.burn
    while True:
        yield _dealt_to(chance.randint(min(5, deepest), deepest), shoe, game)


def trays(
    game: Game, seed: str, slices: int, is_dull: Callable[[Position], bool] = lambda _: False
) -> Iterator[Position]:
    """One from each of so many slices of the shoe, in any order, and then again.

    They run from nearly empty to nearly full wherever the cut card is, so that no one estimate suits most of them.
    """
    shoe, chance = game.shoe(seed), random.Random(f"{seed}/depth")
    deepest = min(max(shoe.cut_after, round(_FULLEST_TRAY * shoe.size)), shoe.size - 1) - shoe.burn
    while True:
        for place in chance.sample(range(slices), slices):
            depth = max(round((place + chance.random()) / slices * deepest), 1)
            while is_dull(position := _dealt_to(depth, shoe, game)):
                pass
            yield position


def _dealt_to(depth: int, shoe: Shoe, game: Game) -> Position:
    """The shoe is shuffled afterwards."""
    counter = game.counter()
    counter.see(shoe.draw() for _ in range(depth))
    shoe.clear_table()
    position = Position(counter.running_count, counter.unseen, shoe.discarded, counter.aces_seen)
    shoe.shuffle()
    return position


def shuffle_if_due(shoe: Shoe, reserve: int = 0) -> None:
    """Clear the table, and shuffle if the cut card is out or fewer than `reserve` cards are left."""
    shoe.clear_table()
    if shoe.cut_card_out or shoe.cards_left < reserve:
        shoe.shuffle()
