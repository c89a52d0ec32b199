"""The risk of ruin, and the bankroll that a risk calls for."""

import math
from statistics import NormalDist

# The risk of betting the full Kelly amount and never resizing. Above it, the bets are too large for the bankroll.
KELLY_RISK = 0.135
SAFE_RISK = 0.05


def risk_of_ruin(mean: float, variance: float, bankroll: float) -> float:
    """The chance of ever losing the bankroll, never resizing the bets, by the diffusion approximation."""
    if not variance:
        return float(mean < 0)
    return math.exp(-2 * mean * bankroll / variance) if mean > 0 else 1.0


def bankroll_for(mean: float, variance: float, risk: float) -> float:
    """The bankroll that runs this risk of ruin in a winning game."""
    return -math.log(risk) * variance / (2 * mean)


def round_up(money: float) -> int:
    """To two figures, since an estimate deserves no more."""
    step = 10 ** max(len(str(int(money))) - 2, 0)
    return int(math.ceil(money / step) * step)


def risk_within(mean: float, sd: float, bankroll: float) -> float:
    """The chance of losing the bankroll at some time in a stretch of flat bets, which has this mean and SD in all."""
    below = NormalDist().cdf
    # It ends past the bankroll, or it gets there and comes back. The second term's two factors can each overflow.
    comes_back = below((mean - bankroll) / sd)
    return below((-mean - bankroll) / sd) + (
        comes_back and math.exp(math.log(comes_back) - 2 * mean * bankroll / sd**2)
    )


def bankroll_within(mean: float, sd: float, risk: float) -> float:
    """The bankroll for which `risk_within` gives this risk."""
    low, high = 0.0, abs(mean) + 10 * sd
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if risk_within(mean, sd, middle) > risk else (low, middle)
    return high
