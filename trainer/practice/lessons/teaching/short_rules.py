"""The chart as the short rules that people remember. They are read off the chart, so they cannot disagree with it."""

from collections.abc import Sequence
from itertools import groupby

from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import (
    HARD_ROWS,
    PAIR_ROWS,
    SOFT_ROWS,
    UPCARD_NAMES,
    Chart,
    describe_row,
    plays_of,
)
from trainer.practice.lessons.scenes import ShortRule

# Hard 4 and soft 12 are pairs, and nobody needs a rule for 21.
SECTIONS = {"hard": HARD_ROWS[1:-1], "soft": SOFT_ROWS[1:], "pairs": PAIR_ROWS}
_ORDER = (Play.SURRENDER, Play.SPLIT, Play.DOUBLE, Play.STAND, Play.HIT)


def short_rules(chart: Chart, rows: Sequence[str], *, after_a_hit: bool = False) -> list[ShortRule]:
    """One rule for each run of neighbouring rows that are played alike. After a hit, only hit and stand are left."""

    def codes_of(row: str) -> tuple[str, ...]:
        return tuple(code[-1].upper() for code in chart.row(row)) if after_a_hit else chart.row(row)

    runs: list[list[str]] = []
    for row in rows:
        before = None if row in PAIR_ROWS else f"{row[0]}{int(row[1:]) - 1}"  # Each pair is learnt by its own name.
        if runs and runs[-1][-1] == before and codes_of(row) == codes_of(before):
            runs[-1].append(row)
        else:
            runs.append([row])
    return [_rule(run, codes_of(run[0])) for run in runs]


def rule_for(chart: Chart, row: str, *, after_a_hit: bool = False) -> ShortRule:
    section = next((rows for rows in SECTIONS.values() if row in rows), [row])
    return next(rule for rule in short_rules(chart, section, after_a_hit=after_a_hit) if row in rule.rows)


def _rule(rows: Sequence[str], codes: tuple[str, ...]) -> ShortRule:
    hands = describe_row(rows[0]) + (f"-{rows[-1][1:]}" if rows[1:] else "")
    return ShortRule(hands, tuple(rows), codes, _words(codes))


def _words(codes: Sequence[str]) -> str:
    """Such as `stands against 4 to 6, else hits`."""
    plays = [plays_of(code)[0] for code in codes]
    *exceptions, usual = (play for play in _ORDER if play in plays)
    if not exceptions:
        return f"always {usual}s"
    clauses = [f"{play}s against {_upcards([each is play for each in plays])}" for play in exceptions]
    return f"{'; '.join(clauses)}{';' if len(clauses) > 1 else ','} else {usual}s"


def _upcards(chosen: Sequence[bool]) -> str:
    """Such as `2 to 6, 8 and 9`."""
    parts = []
    for is_chosen, run in groupby(zip(chosen, UPCARD_NAMES, strict=True), lambda pair: pair[0]):
        if is_chosen:
            names = [name for _, name in run]
            parts += [f"{names[0]} to {names[-1]}"] if len(names) > 2 else names
    return f"{', '.join(parts[:-1])} and {parts[-1]}" if len(parts) > 1 else parts[0]
