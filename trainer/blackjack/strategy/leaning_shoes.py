"""Every hand's values against one upcard in a range of average shoes, from poor to rich by a system's tags."""

from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.draws import Bools, Floats
from trainer.blackjack.analysis.hands import COUNTS, DEALS, HANDS, OF_SIZE, SIZE
from trainer.blackjack.analysis.policy import follow_deals
from trainer.blackjack.analysis.squares import mean_squares
from trainer.blackjack.analysis.values import HandValues
from trainer.blackjack.engine.cards import DECK, DECK_SIZE
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.progress import Progress

PLAYS = (Play.HIT, Play.STAND, Play.DOUBLE, Play.SPLIT, Play.SURRENDER, Play.INSURE)
_VALUE, _MEAN_SQUARE = 0, 1

# How far the solved shoes lean from the full one. In Hi-Lo, 0.022 is about one true count.
_LEANS = (-0.5, -0.3, -0.18, -0.09, 0.0, 0.05, 0.1, 0.15, 0.22, 0.33, 0.5)
# Split hands rarer than this are valued by a shortcut, which moves a split's value by about as much at most.
_RARE_SPLIT_HAND = 1e-5

_CARD_VALUES = np.array([card.value for card in DECK])


class LeaningShoes(NamedTuple):
    tag_sums: Floats  # [shoe]
    figures: Floats  # [shoe, figure, play, hand]. The figures are the value and, if asked for, the mean square.
    holds: Bools  # [shoe, hand]: whether the shoe has the cards for it.
    reached: Floats  # [hand]: the chance of having to play it in the full shoe, given the upcard, split hands aside.


def solve_leaning_shoes(rules: Rules, tags: Floats, up: int, with_squares: bool, progress: Progress) -> LeaningShoes:
    """`tags` has an entry for each card of `DECK`."""
    cards = np.array([_cards_at(lean, rules.decks, tags, up) for lean in _LEANS])
    shoes = np.array([np.bincount(_CARD_VALUES - 1, each) for each in cards])
    figures = np.zeros((len(_LEANS), 2 if with_squares else 1, len(PLAYS), HANDS))
    for place, lean in enumerate(_LEANS):
        solved = HandValues(shoes[place].tolist(), up, rules)
        opening = solved.opening_values(rare=_RARE_SPLIT_HAND)
        values = figures[place, _VALUE]
        for play, column in opening.items():
            values[PLAYS.index(play), OF_SIZE[2]] = np.where(np.isfinite(column), column, 0)
        values[PLAYS.index(Play.HIT)], values[PLAYS.index(Play.STAND)] = solved.hit, solved.stand
        values[PLAYS.index(Play.INSURE)] = 1 - 1.5 * solved.no_natural
        if with_squares:
            # Insurance is left to its value alone, since what it does to the risk depends on the hand.
            for play, column in mean_squares(solved.matchup.shoe, up, rules).items():
                figures[place, _MEAN_SQUARE, PLAYS.index(play)] = column
        if lean == 0:
            reached = _reached(solved, opening)
        progress((place + 1) / len(_LEANS))
    holds = np.all([counts <= supply[:, None] + 1e-9 for counts, supply in zip(COUNTS.T, shoes.T, strict=True)], axis=0)
    return LeaningShoes(cards @ tags, figures, holds, reached)


def _cards_at(lean: float, decks: int, tags: Floats, up: int) -> Floats:
    """How many of each card the average shoe at some count holds, without the upcard.

    It keeps its full size: a random part of a shoe deals just as the whole does, so only the lean is new.
    """
    cards = np.full(DECK_SIZE, float(decks))
    cards[up == _CARD_VALUES] -= 1 / np.sum(up == _CARD_VALUES)
    cards *= 1 + np.tanh(lean * (tags - tags.mean()) / tags.std())
    cards *= (decks * DECK_SIZE - 1) / cards.sum()
    return cards


def _reached(solved: HandValues, opening: dict[Play, Floats]) -> Floats:
    best = np.max(list(opening.values()), axis=0)
    starts = DEALS.copy()
    starts[OF_SIZE[2]] *= np.maximum(opening[Play.SPLIT], opening[Play.SURRENDER]) < best
    played = follow_deals(solved.best_policy, starts).reached.by_hand()
    reached: Floats = np.where(SIZE == 2, DEALS, played) * solved.order_chance
    return reached
