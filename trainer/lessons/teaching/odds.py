"""Pictures of why counting works, and of what it feels like."""

import math
import statistics
from dataclasses import replace
from fractions import Fraction
from typing import Any

from trainer.blackjack.counting.count import ACES_IN_A_DECK
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.game import Game
from trainer.blackjack.outlook import EdgeByCount, estimate_outlook
from trainer.blackjack.strategy.chart import UPCARDS, describe_rank
from trainer.blackjack.strategy.edge import house_edge, removal_effects
from trainer.files.spellings import format_count, format_money
from trainer.lessons.scenes import Bar, Bars, Block, Fact, Rows

_SMALL_CARDS = "23456"
_ROUNDS_AN_HOUR = 100
_HOURS = (1, 10, 100, 1000)


def removal_picture(game: Game) -> list[Block]:
    effects, edge = removal_effects(game.rules), house_edge(game.rules).chart_pct
    bars = [Bar(describe_rank(rank), effects[rank], f"{effects[rank]:+.3f}%") for rank in UPCARDS]
    if edge <= 0:
        words = f"In your game a fresh shoe already favours you, by {-edge:.2f}%. That is rare."
    else:
        needed = math.ceil(edge / statistics.fmean(effects[rank] for rank in _SMALL_CARDS))
        words = f"Your game starts {edge:.2f}% against you. With about {needed} small cards gone, it is level."
    return [Bars("What you gain when one such card leaves the shoe", bars), Fact(words)]


def edge_picture(game: Game) -> list[Block]:
    edges, unseen = EdgeByCount.of(game), game.cards // 2
    steps = [count for count, _ in game.ramp.steps]
    stride = max(round((steps[-1] - steps[0]) / 4), 1)
    bars = []
    for count in range(steps[0] - 2 * stride, steps[0] + 5 * stride, stride):
        with_aces = count + game.ace_weight * ACES_IN_A_DECK
        edge = edges.at(with_aces * unseen / DECK_SIZE if game.system.is_balanced else count, unseen)
        bars.append(Bar(format_count(count), edge, f"{edge:+.2%}"))
    return [Bars(f"Your edge by {game.betting_count_name}, half way through a shoe (estimated)", bars)]


def swings_picture(game: Game) -> list[Block]:
    outlook, unit = estimate_outlook(game), float(game.bet)
    rows = []
    for hours in _HOURS:
        rounds = hours * _ROUNDS_AN_HOUR
        result = statistics.NormalDist(outlook.win * rounds * unit, math.sqrt(outlook.variance * rounds) * unit)
        low, high = (_roughly(result.inv_cdf(share)) for share in (0.05, 0.95))
        rows.append((f"{hours:,}", _roughly(result.mean), f"{low} to {high}", f"{result.cdf(0):.0%}"))
    title = f"Perfect play in your game, at {_ROUNDS_AN_HOUR} rounds an hour (estimated)"
    return [Rows(title, ("Hours", "On average", "Nine times in ten", "Behind"), rows)]


def tables_picture(game: Game) -> list[Block]:
    """The user's game beside the same game with one thing changed."""
    other_payout = Fraction(6, 5) if game.rules.natural_pays == THREE_TO_TWO else THREE_TO_TWO
    paying = replace(game.rules, natural_pays=other_payout)
    changes: dict[str, dict[str, Any]] = {
        f"Your game, {float(game.penetration):.0%} dealt": {},
        "with 85% dealt": {"penetration": Fraction(17, 20)},
        "with 50% dealt": {"penetration": Fraction(1, 2)},
        f"paying {paying.token('natural_pays')}": {"rules": paying},
    }
    bars = []
    for words, change in changes.items():
        win = estimate_outlook(game.model_copy(update=change)).win * _ROUNDS_AN_HOUR * float(game.bet)
        bars.append(Bar(words, win, _roughly(win)))
    return [Bars("What perfect play wins in an hour (estimated)", bars)]


def _roughly(money: float) -> str:
    return format_money(round(float(f"{money:.2g}")), signed=True)
