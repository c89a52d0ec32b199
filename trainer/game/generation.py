"""Indices computed for any system and table, and kept on disk. docs/method.md explains the method."""

import hashlib
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.conventions import USUAL_PENETRATION
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine.cards import ACE, DECK
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold
from trainer.errors import InputError
from trainer.game.solutions import cached, load_chart
from trainer.progress import Progress, part_of
from trainer.text.spellings import format_share

# Raise this with any change to the indices that come out or the form in which they are kept.
GENERATOR_VERSION = 3

GAIN_UNIT = "units per 100 rounds, betting the system's usual ramp"
# Of the time that a set takes, if the chart has yet to be solved.
_CHART_SHARE = 0.1


class _CachedIndex(NamedTuple):
    """An index as plain data, for the cache."""

    row: str
    up: str
    at: int
    at_or_above: str
    below: str
    gain: str

    def as_index(self) -> Index:
        return Index(
            cell=Cell(self.row, self.up),
            index=Threshold(self.at),
            at_or_above=Play(self.at_or_above),
            below=Play(self.below),
            gain=Fraction(self.gain),
        )


def generate_indices(
    rules: Rules,
    system: System,
    rounding: Rounding,
    resolution: Resolution,
    progress: Progress | None = None,
    *,
    penetration: Fraction = USUAL_PENETRATION,
    risk_averse: bool = False,
) -> IndexSet:
    """Every index worth learning, the most valuable first, with its `gain` in `GAIN_UNIT`.

    A risk-averse set charges each play for its swings, and its gains are net of that charge.
    `progress` is told 0 to 1, but only if there is computing to do.
    """
    if not 0 < penetration <= 1:
        raise InputError(f"a shoe cannot be dealt to {format_share(penetration)}")

    def compute() -> tuple[int | None, list[_CachedIndex]]:
        report = progress or (lambda _: None)
        report(0.0)
        # These bring in NumPy.
        from trainer.blackjack.strategy.count_values import CountModel
        from trainer.blackjack.strategy.crossings import find_indices

        model = CountModel(rules, system, rounding, resolution, penetration, risk_averse)
        chart = load_chart(rules, part_of(report, 0, _CHART_SHARE))
        insurance, plays = find_indices(model, chart, part_of(report, _CHART_SHARE, 1))
        return insurance, [_CachedIndex(*play.cell, play.index.count, *play.plays, str(play.gain)) for play in plays]

    name = _cache_name(rules, system, rounding, resolution, penetration, risk_averse)
    insurance, entries = cached(name, rules, compute)
    counts = (
        f"true counts {Rounding(rounding).describe()}, with decks judged {Resolution(resolution).describe()}"
        if system.is_balanced
        else "running counts"
    )
    return IndexSet.model_construct(
        name=f"Computed {'risk-averse indices' if risk_averse else 'indices'} for {system.name}",
        source=f"Computed by Cutcard for {rules} with {round(100 * penetration)}% dealt, as {counts}.",
        system=system.id,
        rules=str(rules),
        computed=True,
        insurance=Threshold(insurance) if insurance is not None and rules.offers_insurance(ACE) else None,
        plays=tuple(_CachedIndex(*entry).as_index() for entry in entries),
    )


def _cache_name(
    rules: Rules, system: System, rounding: Rounding, resolution: Resolution, penetration: Fraction, risk_averse: bool
) -> str:
    """By the tags rather than the system's name, so that an edited system gets new indices."""
    inputs = [
        *map(system.tag, DECK),
        system.start(rules.decks),
        Ramp.conventional(system, rules.decks),
        penetration,
        risk_averse,
    ]
    conventions = [rounding, resolution] if system.is_balanced else []
    digest = hashlib.sha256(" ".join(map(str, inputs + conventions)).encode()).hexdigest()
    return f"indices-v{GENERATOR_VERSION}-{digest[:16]}"
