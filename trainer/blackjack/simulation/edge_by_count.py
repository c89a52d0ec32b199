"""An estimate of the player's edge at each count. docs/method.md gives the model."""

import statistics
from typing import Any

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, TEN
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.strategy.indices import NONE

# The points gained when a card leaves one deck of `1D S17 DAS`. A test holds them to the solver, which takes seconds.
REMOVAL_EFFECTS = dict(
    zip("A23456789T", (-0.57, 0.393, 0.453, 0.593, 0.763, 0.452, 0.301, 0.017, -0.153, -0.479), strict=True)
)
# How removing that card changes the chance of a natural that is paid.
_NATURAL_EFFECTS = {"A": -0.0102, "T": -0.0012}
_NATURAL_EFFECT_OF_OTHERS = 0.0019
# Fitted to the simulator, without indices and with them: the share of the straight line's slope that is earned, the
# gain for each squared Hi-Lo true count, and the gain at a count of zero for each unit of 1 / decks left.
_FITS = {False: (1.0, -0.00016, 0.0037), True: (1.03, 0.00006, 0.0024)}
_SURRENDER_SLOPE = 1.12  # Surrender saves most when the shoe is rich in tens.
# Of what a unit wins in a round, by the boxes that it is spread over. Two boxes have a covariance of about 0.5.
MEAN_SQUARES = {1: 1.33, 2: (1.33 + 0.5) / 2}


def edge_at(game: Conventions, house_edge_pct: float, running_count: Any, unseen: Any) -> Any:
    """The player's edge, as a curve in the exact betting count.

    It takes numbers, or NumPy arrays of them. With a side count, add the unseen aces' weight to the count.
    """
    rules, system = game.rules, game.system
    short_pay = float(rules.natural_pays - THREE_TO_TWO)
    tags = [float(game.betting_tag(card)) for card in DECK]
    effects = [
        REMOVAL_EFFECTS[card.value_rank] / 100
        + short_pay * _NATURAL_EFFECTS.get(card.value_rank, _NATURAL_EFFECT_OF_OTHERS)
        for card in DECK
    ]
    earned, bend, floating = _FITS[game.indices != NONE]
    earned *= _SURRENDER_SLOPE if rules.offers_surrender(TEN) else 1
    slope = earned * statistics.linear_regression(tags, effects).slope
    start = float(system.start(rules.decks)) + game.ace_weight * ACES_IN_A_DECK * rules.decks
    true = (running_count - start - statistics.fmean(tags) * (game.cards - unseen)) * DECK_SIZE / unseen
    depth = DECK_SIZE / unseen - DECK_SIZE / game.cards
    return -house_edge_pct / 100 + slope * true + bend / system.scale**2 * true**2 + floating * depth
