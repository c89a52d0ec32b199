"""The ways in which a simulated player falls short of the answer key."""

import math
from bisect import bisect
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import Cell

T = TypeVar("T")
# What may happen, each with a weight. Its chance is its share of all the weights.
Odds = Mapping[T, float]


class Stretch(NamedTuple):
    """Some cards, and what was wrongly added to the running count among them."""

    cards: int
    error: float


class CountState(NamedTuple):
    """Whether the count is mostly below zero in a stretch, and whether the stretch before it held a slip."""

    below_zero: bool
    after_slip: bool


COUNT_STATES = [CountState(below_zero, after_slip) for below_zero in (False, True) for after_slip in (False, True)]


class Division(NamedTuple):
    """The player's true count is the right one times `factor`, plus `shift`. A factor of -1 drops the sign."""

    factor: int = 1
    shift: int = 0


class WrongBoxes(NamedTuple):
    """A bet of so many units in all, on a number of boxes that is not the ramp's."""

    units: float
    boxes: int


class Adjustment(NamedTuple):
    """The surplus aces are multiplied by `factor`, and `shift` is added to the betting count. 0 leaves them out."""

    factor: int = 1
    shift: int = 0


class IndexErrors(NamedTuple):
    """The chance of a wrong choice, by where the count stands against the index."""

    on_index: float = 0.0  # At the first count that calls for leaving the chart.
    beyond: float = 0.0
    just_short: float = 0.0  # One true count before the index.
    far_short: float = 0.0  # Not read for the play of a hand, where it is a misplay.


ON_INDEX, BEYOND, JUST_SHORT, FAR_SHORT = range(len(IndexErrors()))


class Nerves(NamedTuple):
    """With so many units out or more, on all boxes together, these cells are misplayed at these rates instead."""

    units: float = math.inf
    misplays: Mapping[Cell, Mapping[Play, float]] = {}


@dataclass(frozen=True)
class Flaws:
    """The default is a perfect player.

    `deck_errors` and `divisions` go in steps, as a ramp does: each entry holds up to the next, and the first also
    holds below it.
    """

    misplays: Mapping[Cell, Mapping[Play, float]] = field(default_factory=dict)
    """The share of a cell's decisions in which each play is made regardless, if the hand may make it."""
    nerves: Nerves = field(default_factory=Nerves)
    stretches: Mapping[CountState, Odds[Stretch]] = field(default_factory=dict)
    """A shoe is counted as one stretch after another. An error stays in the count until the shuffle."""
    lost_rate: float = 0.0
    """The chance of losing the count at each card. Until the shuffle, bets are the lowest and plays the chart's."""
    after_split: Odds[float | None] = field(default_factory=dict)
    """What a round in which the player splits wrongly adds to their running count. None loses the count."""
    after_big_bet: Odds[float | None] = field(default_factory=dict)
    """The same, for a round with `big_bet` units out or more."""
    big_bet: float = math.inf
    deck_errors: Mapping[int, Odds[int]] = field(default_factory=dict)
    """By the cards unseen, how many more than that the player sees."""
    divisions: Mapping[int, Odds[Division]] = field(default_factory=dict)
    """By the true count that the player's own running count and decks should give."""
    index_errors: Mapping[Cell, IndexErrors] = field(default_factory=dict)
    insurance_errors: IndexErrors = field(default_factory=IndexErrors)
    bets: Mapping[float, Odds[float | WrongBoxes]] = field(default_factory=dict)
    """By the units that the ramp asks for at the player's own count, the units bet. Both are for all boxes together."""
    aces_missed: float = 0.0
    """The chance that the side count misses an ace. An error stays until the shuffle."""
    aces_added: float = 0.0
    """The chance that it counts one twice."""
    adjustments: Odds[Adjustment] = field(default_factory=dict)
    stay_rate: float = 0.0
    """Before each round, the chance of staying in a shoe that the player's own count says to leave."""
    leave_rate: float = 0.0
    """Before each round, the chance of leaving one that it says to stay in."""
    seat_errors: tuple[IndexErrors, IndexErrors] = (IndexErrors(), IndexErrors())
    """A back-counter's wrong choices to play or to watch, by their own count: while standing, and while seated.

    The index is the lowest count at which they should play.
    """


def chances_at(steps: Mapping[int, Odds[T]], place: int, usual: T) -> list[tuple[T, float]]:
    """Each outcome and its chance at one place among some steps. With no steps, `usual` is certain."""
    if not steps:
        return [(usual, 1.0)]
    starts = sorted(steps)
    odds = steps[starts[bisect(starts[1:], place)]]
    return [(outcome, weight / sum(odds.values())) for outcome, weight in odds.items()]
