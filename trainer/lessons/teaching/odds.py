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
from trainer.blackjack.outlook import EdgeByCount
from trainer.blackjack.strategy.chart import UPCARDS, describe_rank
from trainer.blackjack.strategy.edge import house_edge, removal_effects
from trainer.files.spellings import format_count, format_money
from trainer.lessons.scenes import Bar, Bars, Block, Fact, Rows
from trainer.scenario import Scenario

_SMALL_CARDS = "23456"
_HOURS = (4, 20, 100, 1000)  # A single hour is far from bell-shaped.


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


def swings_picture(scenario: Scenario) -> list[Block]:
    """From the game's simulation. A lesson never waits for one, so until there is one it gives only the swings."""
    outcome = scenario.recall() or scenario.estimate()
    win, spread = 0 if outcome.is_estimate else outcome.hourly_win.value, outcome.hourly_sd.value
    rows = []
    for hours in _HOURS:
        result = statistics.NormalDist(win * hours, spread * math.sqrt(hours))
        usual = " to ".join(_roughly(result.inv_cdf(share)) for share in (0.05, 0.95))
        rows.append((f"{hours:,}", _roughly(result.mean), usual, f"{result.cdf(0):.0%}"))
    pace = f"at {outcome.rounds_per_hour:.0f} rounds an hour"
    if outcome.is_estimate:
        title, luck = f"What luck adds or takes away in your game, {pace} (estimated)", [row[::2] for row in rows]
        return [Rows(title, ("Hours", "Nine times in ten"), luck), *_assumed(scenario)]
    heads = ("Hours", "On average", "Nine times in ten", "Behind")
    return [Rows(f"Perfect play in your game, {pace}", heads, rows), *_assumed(scenario)]


def tables_picture(scenario: Scenario) -> list[Block]:
    """What one change to the user's table is worth. What the table itself wins is the simulator's to say."""
    game = scenario.game

    def dealt(**changes: Any) -> Scenario:
        return replace(scenario, game=game.model_copy(update=changes), shuffling_machine=False)

    other_payout = Fraction(6, 5) if game.rules.natural_pays == THREE_TO_TWO else THREE_TO_TWO
    paying = replace(game.rules, natural_pays=other_payout)
    tables = {
        "85% dealt": dealt(penetration=Fraction(17, 20)),
        "50% dealt": dealt(penetration=Fraction(1, 2)),
        f"paying {paying.token('natural_pays')}": replace(scenario, game=dealt(rules=paying).game),
        "a shuffling machine": replace(scenario, shuffling_machine=True),
    }
    own = scenario.estimate().hourly_win.value
    gains = {words: table.estimate().hourly_win.value - own for words, table in tables.items() if table != scenario}
    title = f"What one change to your table is worth in an hour of {scenario.rounds_per_hour} rounds (estimated)"
    return [Bars(title, [Bar(words, gain, _roughly(gain)) for words, gain in gains.items()]), *_assumed(scenario)]


def _assumed(scenario: Scenario) -> list[Block]:
    return [Fact(scenario.assumed_line)] if scenario.assumed_line else []


def _roughly(money: float) -> str:
    return format_money(round(float(f"{money:.2g}")), signed=True)
