"""What a simulation found. Money is in betting units.

Rounds of one shoe share its cards, so every standard error comes from chunks of whole shoes, which do not.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from trainer.blackjack.simulation.risk import risk_of_ruin
from trainer.errors import InputError

# The share of a normal distribution within this many standard errors is 95%.
WIDTH = 1.96


class Estimate(NamedTuple):
    value: float
    error: float  # One standard error.

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval."""
        return self.value - WIDTH * self.error, self.value + WIDTH * self.error

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.error * abs(factor))


class Sums(NamedTuple):
    """Totals over some rounds. The flat figures are those of one unit bet on each, sat out or not."""

    rounds: float
    played: float
    bet: float
    net: float
    net_squared: float
    flat_net: float
    flat_net_squared: float
    delay: float = 0.0  # The time that second boxes took, in rounds with one box.
    shoes: float = 0.0
    shoe_net_fourth: float = 0.0  # Each shoe's net result, to the fourth power.

    @classmethod
    def of(cls, parts: Iterable["Sums"]) -> "Sums":
        return cls(*map(math.fsum, zip(*parts, strict=True)))

    def without(self, part: "Sums") -> "Sums":
        return Sums(*(whole - some for whole, some in zip(self, part, strict=True)))

    @property
    def mean(self) -> float:
        return self.net / self.rounds

    @property
    def variance(self) -> float:
        return max(self.net_squared / self.rounds - self.mean**2, 0.0)

    def rounds_in(self, time: float) -> float:
        """The rounds that are dealt in the time of so many with one box."""
        return time * (self.rounds / (self.rounds + self.delay))

    def kurtosis(self, rounds: float) -> float:
        """The excess kurtosis of the result of so many rounds, which are a shoe or more.

        It is taken from whole shoes, since the large bets come together in a few of them.
        """
        if not (self.shoes and self.net_squared):
            return 0.0
        return max(self.shoe_net_fourth / self.net_squared**2 - 3 / self.shoes, 0.0) * self.rounds / rounds


class CountRow(NamedTuple):
    """The rounds that began at one count: the one that the ramp reads."""

    deciding: int
    rounds: int
    frequency: Estimate
    advantage: Estimate  # Per unit bet, rounds sat out included. The error is infinite with too few rounds to tell.
    mean_square: float  # Of the result of a unit bet, which is shared among the boxes that were played.
    average_bet: float
    share_played: float = 1.0


class Hourly(NamedTuple):
    win: Estimate
    sd: Estimate


def _jackknife(whole: float, each_left_out: Sequence[float]) -> Estimate:
    chunks = len(each_left_out)
    middle = math.fsum(each_left_out) / chunks
    spread = math.fsum((figure - middle) ** 2 for figure in each_left_out)
    return Estimate(whole, math.sqrt(spread * (chunks - 1) / chunks))


def _ratio(tops: Sequence[float], bottoms: Sequence[float]) -> Estimate:
    top, bottom = math.fsum(tops), math.fsum(bottoms)
    if max(bottoms) == bottom:
        return Estimate(top / bottom, math.inf) if bottom else Estimate(0.0, 0.0)
    return _jackknife(top / bottom, [(top - t) / (bottom - b) for t, b in zip(tops, bottoms, strict=True)])


@dataclass(frozen=True)
class Simulation:
    """A figure per round counts every round dealt, those sat out included, and any spent finding a fresh shoe."""

    seed: int
    chunks: Sequence[Sums] = field(repr=False)
    chunks_by_count: Mapping[int, Sequence[float]] = field(repr=False)
    """For each count that came up, the `Sums` of one chunk after another, in one run of numbers."""
    seconds: float = field(compare=False)  # Spent playing, which leaves out solving.
    notice: str = ""  # What the user should know about the indices that were played.
    index_set: str = ""  # Their name.

    @cached_property
    def total(self) -> Sums:
        return Sums.of(self.chunks)

    @cached_property
    def _each_left_out(self) -> list[Sums]:
        return [self.total.without(chunk) for chunk in self.chunks]

    def _estimate(self, figure: Callable[[Sums], float]) -> Estimate:
        return _jackknife(figure(self.total), list(map(figure, self._each_left_out)))

    @property
    def rounds(self) -> int:
        return round(self.total.rounds)

    @property
    def rounds_per_second(self) -> float:
        return self.rounds / self.seconds

    @property
    def ev_per_round(self) -> Estimate:
        return self._estimate(lambda sums: sums.mean)

    @property
    def sd_per_round(self) -> Estimate:
        return self._estimate(lambda sums: math.sqrt(sums.variance))

    @property
    def share_played(self) -> Estimate:
        return self._estimate(lambda sums: sums.played / sums.rounds)

    @property
    def share_walking(self) -> float:
        """Of the time, spent finding a fresh shoe."""
        return 1 - sum(row.rounds for row in self.by_count) / self.rounds

    @property
    def average_bet(self) -> Estimate:
        """The opening bets of a round that was played, on all boxes together."""
        return _ratio([chunk.bet for chunk in self.chunks], [chunk.played for chunk in self.chunks])

    @property
    def advantage(self) -> Estimate:
        """What is won for each unit of opening bets."""
        return _ratio([chunk.net for chunk in self.chunks], [chunk.bet for chunk in self.chunks])

    @property
    def score(self) -> Estimate:
        """The win in 100 rounds from a bankroll of 10,000 with the unit sized by Kelly; 0 in a losing game."""
        ratio = self._estimate(lambda sums: sums.mean / math.sqrt(sums.variance) if sums.variance else 0.0)
        lead = max(ratio.value, 0.0)
        return Estimate(1e6 * lead**2, 1e6 * ratio.error * math.hypot(2 * lead, ratio.error))

    @property
    def n0(self) -> Estimate | None:
        """The rounds after which the expected win equals one standard deviation; None in a losing game."""
        score = self.score
        return Estimate(1e6 / score.value, 1e6 * score.error / score.value**2) if score.value else None

    def per_hour(self, rounds_per_hour: float) -> Hourly:
        if not 0 < rounds_per_hour < math.inf:
            raise InputError("rounds per hour must be more than 0")
        return Hourly(self.ev_per_round.times(rounds_per_hour), self.sd_per_round.times(math.sqrt(rounds_per_hour)))

    def risk_of_ruin(self, bankroll: float) -> Estimate:
        """For a bankroll in units. Its error is lopsided, so show `risk_interval` beside it."""
        low, high = self.risk_interval(bankroll)
        return Estimate(risk_of_ruin(self.total.mean, self.total.variance, bankroll), (high - low) / 2 / WIDTH)

    def risk_interval(self, bankroll: float) -> tuple[float, float]:
        """The risk of ruin at the two ends of the win rate's 95% interval, the lower risk first."""
        if not 0 < bankroll < math.inf:
            raise InputError("a bankroll must be more than nothing")
        high, low = (risk_of_ruin(mean, self.total.variance, bankroll) for mean in self.ev_per_round.interval)
        return low, high

    @cached_property
    def by_count(self) -> list[CountRow]:
        """By rising count. The count is the actual one, whatever a flawed player believed."""
        all_rounds = [chunk.rounds for chunk in self.chunks]
        rows, width = [], len(Sums._fields)
        for count, figures in sorted(self.chunks_by_count.items()):
            rounds, played, bets, _, _, flat_nets, squares, *_ = (figures[field::width] for field in range(width))
            total = math.fsum(rounds)
            frequency, advantage = _ratio(rounds, all_rounds), _ratio(flat_nets, rounds)
            if not advantage.error:  # A few rounds that happened to end alike.
                advantage = Estimate(advantage.value, math.inf)
            square, bet = math.fsum(squares) / total, math.fsum(bets) / total
            rows.append(CountRow(count, round(total), frequency, advantage, square, bet, math.fsum(played) / total))
        return rows

    @property
    def true_counts(self) -> dict[int, float]:
        """The share of rounds that began at each count."""
        return {row.deciding: row.frequency.value for row in self.by_count}


def difference(first: Simulation, second: Simulation) -> Estimate:
    """How much more `first` wins per round. Run with one seed they share their shoes, which cancels luck."""
    if first.seed != second.seed or len(first.chunks) != len(second.chunks):
        raise InputError("paired simulations need the same seed and number of rounds")
    return paired_difference(first.chunks, second.chunks)


def paired_difference(first: Sequence[Sums], second: Sequence[Sums]) -> Estimate:
    """Over as many chunks as `second` has, whose run may have stopped early."""

    def means(chunks: Sequence[Sums]) -> list[float]:
        """Of them all, and then with each left out."""
        net, rounds = math.fsum(chunk.net for chunk in chunks), math.fsum(chunk.rounds for chunk in chunks)
        return [net / rounds, *((net - chunk.net) / (rounds - chunk.rounds) for chunk in chunks)]

    whole, *each_left_out = (one - other for one, other in zip(means(first[: len(second)]), means(second), strict=True))
    return _jackknife(whole, each_left_out)
