"""Indices computed for any system and table, and kept on disk. docs/method.md explains the method."""

import hashlib
from fractions import Fraction
from typing import Any

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.engine.cards import ACE, DECK
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold
from trainer.game.solutions import cached, load_chart
from trainer.progress import Progress, part_of

# Raise this with any change to the indices that come out or the form in which they are kept.
GENERATOR_VERSION = 3

GAIN_UNIT = "units per 100 rounds, betting the system's usual ramp"
# Of the time that a set takes, if the chart has yet to be solved.
_CHART_SHARE = 0.1


def generate_indices(game: Conventions, progress: Progress | None = None) -> IndexSet:
    """Every index worth learning, the most valuable first, with its `gain` in `GAIN_UNIT`.

    A risk-averse set charges each play for its swings, and its gains are net of that charge.
    `progress` is told 0 to 1, but only if there is computing to do.
    """
    rules, system = game.rules, game.system

    def compute() -> tuple[int | None, list[tuple[Any, ...]]]:
        for_chart = part_of(progress, 0, _CHART_SHARE)
        for_chart(0)
        # These bring in NumPy.
        from trainer.blackjack.strategy.count_values import CountModel
        from trainer.blackjack.strategy.crossings import find_indices

        model = CountModel(rules, system, game.rounding, game.resolution, game.penetration, game.risk_averse)
        insurance, plays = find_indices(model, load_chart(rules, for_chart), part_of(progress, _CHART_SHARE, 1))
        return insurance, [(*play.cell, play.index.count, *play.plays, str(play.gain)) for play in plays]

    insurance, entries = cached(_cache_name(game), rules, compute)
    true_counts = f"true counts {game.rounding.describe()}, with decks judged {game.resolution.describe()}"
    counts = true_counts if system.is_balanced else "running counts"
    return IndexSet.model_construct(
        name=f"Computed {'risk-averse indices' if game.risk_averse else 'indices'} for {system.name}",
        source=f"Computed by Cutcard for {rules} with {round(100 * game.penetration)}% dealt, as {counts}.",
        system=system.id,
        rules=str(rules),
        computed=True,
        insurance=Threshold(insurance) if insurance is not None and rules.offers_insurance(ACE) else None,
        plays=tuple(
            Index(cell=Cell(row, up), index=Threshold(at), at_or_above=above, below=below, gain=Fraction(gain))
            for row, up, at, above, below, gain in entries
        ),
    )


def _cache_name(game: Conventions) -> str:
    """By the tags rather than the system's name, so that an edited system gets new indices."""
    system, decks = game.system, game.rules.decks
    counting = [*map(system.tag, DECK), system.start(decks), Ramp.conventional(system, decks)]
    dividing = [game.rounding, game.resolution] if system.is_balanced else []
    inputs = " ".join(map(str, [*counting, game.penetration, game.risk_averse, *dividing]))
    return f"indices-v{GENERATOR_VERSION}-{hashlib.sha256(inputs.encode()).hexdigest()[:16]}"
