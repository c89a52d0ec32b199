"""Pictures of why counting works, and of what it feels like. Their figures are those that `cutcard sim` gives."""

import math
import statistics
from dataclasses import replace
from fractions import Fraction

from trainer.bankroll.scenario import NOT_COUNTABLE, Scenario
from trainer.blackjack.engine.rules import THREE_TO_TWO
from trainer.blackjack.strategy.chart import UPCARDS, describe_rank
from trainer.game.edge import house_edge
from trainer.game.game import Game
from trainer.game.removal import removal_effects
from trainer.practice.lessons.scenes import Bar, Bars, Block, Fact, Rows
from trainer.progress import Progress, in_parts
from trainer.settings.assumptions import assumed_phrases, unknown_rules
from trainer.settings.model import Settings
from trainer.text.spellings import format_count, format_money

_SMALL_CARDS = "23456"
_HOURS = (1, 10, 100, 1000)
_RARE = 0.001  # A count that begins a smaller share of the rounds has too rough an edge to show.


def removal_picture(game: Game) -> list[Block]:
    effects, edge = removal_effects(game.rules), house_edge(game.rules).chart_pct
    bars = [Bar(describe_rank(rank), effects[rank], f"{effects[rank]:+.3f}%") for rank in UPCARDS]
    if edge <= 0:
        words = f"In your game a fresh shoe already favours you, by {-edge:.2f}%. That is rare."
    else:
        needed = math.ceil(edge / statistics.fmean(effects[rank] for rank in _SMALL_CARDS))
        words = f"Your game starts {edge:.2f}% against you. With about {needed} small cards gone, it is level."
    return [Bars("What you gain when one such card leaves the shoe", bars), Fact(words)]


def edge_picture(game: Game, settings: Settings, progress: Progress | None) -> list[Block]:
    """In a dealt shoe, even for someone whose own table has a shuffling machine."""
    outcome = Scenario.of(_at_a_shoe(settings), game=game).run(progress)
    steps = [count for count, _ in game.ramp.steps]
    stride = max(round((steps[-1] - steps[0]) / 4), 1)
    counts = range(steps[0] - 2 * stride, steps[0] + 5 * stride, stride)
    edges = {row.deciding: row.advantage.value for row in outcome.simulation.by_count if row.frequency.value > _RARE}
    shown = [count for count in counts if count in edges] or list(edges)[::stride]
    bars = [Bar(format_count(count), edges[count], f"{edges[count]:+.1%}") for count in shown]
    blocks: list[Block] = [Bars(f"Your edge by {game.betting_count_name}", bars)]
    last_losing = max((count for count, edge in edges.items() if edge <= 0), default=None)
    if last_losing is not None and last_losing < max(edges):
        count = f"{game.betting_count_name} of about {format_count(last_losing + 1)}"
        blocks.append(Fact(f"In this game the edge is yours from a {count}."))
    return blocks


def swings_picture(game: Game, settings: Settings, progress: Progress | None) -> list[Block]:
    outcome = Scenario.of(settings, game=game).run(progress)
    rows = []
    for hours in _HOURS:
        win, luck = outcome.hourly_win.value * hours, outcome.hourly_luck.over(hours)
        reach = luck.reach(0.1)
        usual = f"{_roughly(win - reach)} to {_roughly(win + reach)}"
        rows.append((f"{hours:,}", _roughly(win), usual, f"{luck.chance_below(-win):.0%}"))
    title = f"Perfect play in your game, at {outcome.rounds_per_hour:.0f} rounds an hour"
    return [Rows(title, ("Hours", "On average", "Nine times in ten", "Behind"), rows), *_facts(settings)]


def tables_picture(game: Game, settings: Settings, progress: Progress | None) -> list[Block]:
    """The user's game beside the same game with one thing changed."""
    own = Scenario.of(settings, game=game)
    other_payout = Fraction(6, 5) if game.rules.natural_pays == THREE_TO_TWO else THREE_TO_TWO
    paying = replace(game.rules, natural_pays=other_payout)
    dealt = "a shuffling machine" if own.shuffling_machine else f"{float(game.penetration):.0%} dealt"
    others = {}
    for percent in (85, 50):
        recut = game.model_copy(update={"penetration": Fraction(percent, 100)})
        others[f"with {percent}% dealt"] = Scenario.of(_at_a_shoe(settings), game=recut)
    others[f"paying {paying.token('natural_pays')}"] = replace(own, game=game.model_copy(update={"rules": paying}))
    tables = {f"Your game, {dealt}": own} | {words: other for words, other in others.items() if other != own}
    bars = []
    for (words, scenario), step in zip(tables.items(), in_parts(progress, len(tables)), strict=True):
        win = scenario.run(step).hourly_win.value
        bars.append(Bar(words, win, format_money(round(win), signed=True)))
    return [Bars("What perfect play wins in an hour", bars), *_facts(settings)]


def _at_a_shoe(settings: Settings) -> Settings:
    return settings.model_copy(update={"shuffling_machine": False})


def _facts(settings: Settings) -> list[Block]:
    """Assumed rules are not spelt out, since these pictures may come before their shorthand is taught."""
    facts: list[Block] = [Fact(NOT_COUNTABLE)] if settings.shuffling_machine else []
    guesses = ["some of the rules"] if unknown_rules(settings) else []
    guesses += assumed_phrases(settings, ("penetration", "seats", "bet"))
    return [*facts, Fact(f"Assumed: {', '.join(guesses)}.")] if guesses else facts


def _roughly(money: float) -> str:
    return format_money(round(float(f"{money:.2g}")), signed=True)
