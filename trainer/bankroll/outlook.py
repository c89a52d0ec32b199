"""An instant estimate of what a game wins, which stands in for the simulator where that is not installed.

docs/method.md gives the model and how far it strays from the simulator.
"""

import math
import statistics
from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.conventions import USUAL_WONG_MINUTES
from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.engine.cards import DECK
from trainer.blackjack.simulation.edge_by_count import MEAN_SQUARES, EdgeByCount
from trainer.game.edge import house_edge
from trainer.game.game import Game
from trainer.progress import Progress

_CARDS_A_HAND = 2.7
_USUAL_WALK = 100 * USUAL_WONG_MINUTES / 60  # In rounds, at 100 an hour.
_DEPTHS = 24
# How far the estimate may be out, as a share of the average bet.
_MARGIN = 0.0015


class Outlook(NamedTuple):
    """A perfect player's round, in units.

    `gains` holds, for each count, what one more unit bet there would add to the win of an average round. Time spent
    finding a fresh shoe counts as rounds with no bet.
    """

    win: float
    variance: float
    average_bet: float
    gains: Mapping[int, float]
    second_boxes: float  # The share of rounds that have one.

    @property
    def margin(self) -> float:
        return _MARGIN * self.average_bet


def estimate_outlook(
    game: Game, progress: Progress | None = None, *, walk: float = _USUAL_WALK, seats: int = 1
) -> Outlook:
    """`seats` are taken in all. A player who wongs out takes as long as `walk` rounds to find a fresh shoe."""
    game.check_wong_out()
    edges = EdgeByCount.of(game, house_edge(game.rules, progress).chart_pct)
    shares: dict[int, float] = defaultdict(float)
    gains: dict[int, float] = defaultdict(float)
    walking = 0.0
    has_few_rounds = seats > 1 and game.rules.decks <= 2
    by_round = has_few_rounds or game.wong_out is not None
    for share, running_count, unseen in _positions_by_round(game, seats) if by_round else _positions(game):
        count = _betting_count(game, running_count, unseen)
        if game.leaves_at(count, unseen):
            walking += share * walk
            continue
        # A second box uses up the cards sooner, so fewer rounds are dealt at such a count. An empty seat gives more.
        share *= (seats + 1) / (seats + (game.ramp.boxes(count) if game.ramp.units(count) else 0))
        shares[count] += share
        gains[count] += share * edges.at(float(running_count), unseen)
    time = walking + sum(shares.values())
    shares, gains = ({count: each / time for count, each in sums.items()} for sums in (shares, gains))
    bets = {count: float(game.wager_at(count).total / game.bet) for count in shares}
    return Outlook(
        win=sum(bets[count] * gains[count] for count in shares),
        variance=sum(MEAN_SQUARES[game.ramp.boxes(count)] * bets[count] ** 2 * shares[count] for count in shares),
        average_bet=sum(bets[count] * shares[count] for count in shares),
        gains=gains,
        second_boxes=sum(share for count, share in shares.items() if game.ramp.boxes(count) > 1),
    )


def _betting_count(game: Game, running_count: Fraction, unseen: int) -> int:
    """The running count holds the unseen aces' weight already, as if none were left to add."""
    return math.floor(game.betting_count(running_count, unseen, ACES_IN_A_DECK * game.rules.decks).deciding)


class _Tags(NamedTuple):
    """How the running count moves: from `start`, in multiples of `step`, with this mean and variance for a card."""

    start: Fraction
    step: Fraction
    mean: float
    variance: float

    @classmethod
    def of(cls, game: Game) -> "_Tags":
        tags, decks = [float(game.betting_tag(card)) for card in DECK], game.rules.decks
        start = game.system.start(decks) + game.ace_weight * ACES_IN_A_DECK * decks
        step = Fraction(math.gcd(*(int(4 * tag) for tag in tags)), 4)
        return cls(start, step, statistics.fmean(tags), statistics.pvariance(tags))

    def spread(self, dealt: float, unseen: float) -> float:
        """In steps, the standard deviation of what so many of the unseen cards add to the count."""
        return max(math.sqrt(self.variance * dealt * (unseen - dealt) / (unseen - 1)) / self.step, 0.1)


def _bell(middle: float, spread: float) -> list[tuple[int, float]]:
    """Whole numbers, each with its chance by the normal curve."""
    reach = range(math.floor(middle - 4 * spread), math.ceil(middle + 4 * spread) + 1, 1 + int(spread) // 16)
    weights = [math.exp(-(((steps - middle) / spread) ** 2) / 2) for steps in reach]
    total = sum(weights)
    return [(steps, weight / total) for steps, weight in zip(reach, weights, strict=True)]


def _positions(game: Game) -> Iterator[tuple[float, Fraction, int]]:
    """The share of rounds that begin at each running count and number of cards unseen, by the normal curve."""
    tags, cards = _Tags.of(game), game.cards
    for depth in range(_DEPTHS):
        # The first round is dealt off the top, so rounds begin about half a round earlier than an even spread would.
        seen = max(round(float(game.penetration) * cards * (depth + 0.5) / _DEPTHS) - 2, 0)
        for steps, chance in _bell(seen * tags.mean / tags.step, tags.spread(seen, cards)):
            yield chance / _DEPTHS, tags.start + steps * tags.step, cards - seen


def _positions_by_round(game: Game, seats: int) -> Iterator[tuple[float, Fraction, int]]:
    """As `_positions`, in rounds a shoe. A shoe is followed to its cut card, or to the count that it is left at."""
    tags, cards, a_round = _Tags.of(game), game.cards, (seats + 1) * _CARDS_A_HAND
    chances, seen = {0: 1.0}, 0.0
    while seen < min(float(game.penetration) * cards, cards - a_round - 2 * _CARDS_A_HAND):
        after: dict[int, float] = defaultdict(float)
        for steps, chance in chances.items():
            running_count, unseen = tags.start + steps * tags.step, cards - seen
            yield chance, running_count, round(unseen)
            if chance > 1e-7 and not game.leaves_at(_betting_count(game, running_count, round(unseen)), round(unseen)):
                to_come = cards * tags.mean / tags.step - steps
                for moved, further in _bell(steps + to_come * a_round / unseen, tags.spread(a_round, unseen)):
                    after[moved] += chance * further
        chances, seen = after, seen + a_round
