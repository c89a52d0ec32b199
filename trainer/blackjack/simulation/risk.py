"""The risk of ruin, and the bankroll that a risk calls for."""

import math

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
