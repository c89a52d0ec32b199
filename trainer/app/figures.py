"""How bets and simulated figures are spelt, and the game that they are for."""

import math
from itertools import pairwise
from typing import NamedTuple

from trainer.bankroll.scenario import Scenario
from trainer.blackjack.simulation.results import Estimate
from trainer.blackjack.simulation.risk import SAFE_RISK
from trainer.game.game import Game
from trainer.options import Goal
from trainer.text.spellings import format_count, format_money


class SimulatedGame(NamedTuple):
    """`ramp` and `funds` make one line. `methods` and `assumed` are lines of their own, and may be empty."""

    table: str
    seating: str
    ramp: str
    funds: str
    methods: str
    assumed: str

    @classmethod
    def of(cls, scenario: Scenario, *, suggested: bool = False) -> "SimulatedGame":
        bankroll = "no bankroll given" if scenario.bankroll is None else f"bankroll {format_money(scenario.bankroll)}"
        name = "Suggested ramp" if suggested else "Ramp" if scenario.goal is Goal.COUNT else "By the chart, with"
        return cls(
            scenario.describe_table(),
            scenario.describe_seating(),
            f"{name} {scenario.describe_bets()}",
            f"{bankroll} · {scenario.rounds_per_hour} rounds/h",
            scenario.describe_methods(),
            scenario.assumed_line,
        )

    @property
    def heading(self) -> str:
        return f"{self.table} · {self.seating}"


def plus_minus(estimate: Estimate, form: str) -> str:
    """`form` ends in its decimals and f or %. An error too small for them is rounded up, not shown as none."""
    decimals = int(form[-2]) + (2 if form.endswith("%") else 0)
    least = 10**-decimals if estimate.error > 1e-12 else 0
    error = format(max(estimate.error, least), form.lstrip("+")) if math.isfinite(estimate.error) else "?"
    return f"{estimate.value:{form}} ± {error}"


def cents(amount: float, *, signed: bool = False) -> str:
    """Always with the cents, so that a column lines up."""
    text = format_money(amount, signed=signed)
    return text if "." in text else f"{text}.00"


def rounded(amount: float) -> int:
    """To two figures, or three from 10,000 up: finer would only show the luck of what was simulated."""
    return round(float(f"{amount:.{3 if abs(amount) >= 1e4 else 2}g}"))


def format_risk(risk: float) -> str:
    """A risk is never shown as nothing, nor rounded up to a certainty."""
    if risk < 0.001:
        return "<0.1%"
    return f"{risk:.1%}" if risk < 0.0995 else ">99%" if 0.99 < risk < 1 else f"{risk:.0%}"


def describe_overbetting(needed: str) -> str:
    return f"These bets are too big for your bankroll. For a {SAFE_RISK:.0%} risk they need {needed}."


def ramp_rows(game: Game) -> list[tuple[str, str, str]]:
    """Each step's counts, its units, and the money that is bet within the table's limits."""
    starts = [count for count, _ in game.ramp.steps]
    spans = [
        format_count(low) + (f" to {format_count(high - 1)}" if high - low > 1 else "")
        for low, high in pairwise(starts)
    ]
    spans.append(f"{format_count(starts[-1])} or more")
    spans[0] = f"{format_count(starts[1] - 1)} or less" if len(starts) > 1 else "any"
    return [
        (span, game.ramp.spell(count), str(game.wager_at(count)) if units else "sit out")
        for span, (count, units) in zip(spans, game.ramp.steps, strict=True)
    ]
