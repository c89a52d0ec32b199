"""Check the solver against a folder of outside figures: python -m benchmarks.reference_sweep FOLDER

The folder holds hand_ev.csv, dealer.csv, charts.csv, house_edge.csv and removal.csv, in the form of the
sample in tests/blackjack/analysis/reference. The exit status is 1 if any figure is off by more than its tolerance.
"""

import argparse
import csv
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from trainer.blackjack.analysis.composition import full_shoe, without
from trainer.blackjack.analysis.dealer import dealer_outcomes
from trainer.blackjack.engine.cards import Card, parse_cards
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.pricing import value_hand
from trainer.game.edge import house_edge
from trainer.game.removal import removal_effects
from trainer.game.solutions import load_chart

Row = dict[str, str]


class Gap(NamedTuple):
    """How far one of Cutcard's figures is from the outside one."""

    what: str
    size: float


def hand_gaps(row: Row, rules: Rules) -> Iterator[Gap]:
    values = value_hand(Hand.parse(row["hand"]), Card(row["up"]), rules, parse_cards(row["removed"])).values
    expected = {play: float(row[play]) for play in (Play.STAND, Play.HIT, Play.DOUBLE) if row[play]}
    if row["split_once"]:
        expected[Play.SPLIT] = max(float(row["split_once"]), float(row["split_resplit"] or "-inf"))
    for play, value in expected.items():
        yield Gap(play, abs(values.get(play, float("inf")) - value))


def dealer_gaps(row: Row, rules: Rules) -> Iterator[Gap]:
    up = Card(row["up"]).value
    chances = dealer_outcomes(without(full_shoe(rules.decks), [up]), up, rules.hit_soft_17)
    if row["given_no_blackjack"] == "true":
        chances = {end: chance / (1 - chances["natural"]) for end, chance in chances.items()} | {"natural": 0}
    for end, chance in chances.items():
        column = {"natural": "blackjack", "bust": "bust"}.get(end, f"p{end}")
        yield Gap(column, abs(chance - float(row[column])))


def chart_gaps(row: Row, rules: Rules) -> Iterator[Gap]:
    code = load_chart(rules).code(row["row"], row["up"])
    yield Gap(code, code not in (row["action"], row["also_acceptable"]))


def edge_gaps(row: Row, rules: Rules) -> Iterator[Gap]:
    edge = house_edge(rules)
    pct = edge.chart_pct if row["strategy"] == "total" else edge.composition_pct
    yield Gap("edge", abs(pct - float(row["house_edge_pct"])))


def removal_gaps(row: Row, rules: Rules) -> Iterator[Gap]:
    yield Gap("base", abs(house_edge(rules).composition_pct + float(row["base_ev_pct"])))
    yield Gap("effect", abs(removal_effects(rules)[row["rank"]] - float(row["effect_pct"])))


CHECKS: dict[str, tuple[Callable[[Row, Rules], Iterator[Gap]], float]] = {
    "hand_ev": (hand_gaps, 1e-12),
    "dealer": (dealer_gaps, 1e-12),
    "charts": (chart_gaps, 0),
    "house_edge": (edge_gaps, 0.003),
    "removal": (removal_gaps, 0.003),
}


def sweep(folder: Path, name: str) -> tuple[list[Gap], list[Gap]]:
    """Every gap in one file, and those of them that are too wide."""
    gaps_of, tolerance = CHECKS[name]
    with (folder / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        gaps = [
            Gap(f"{','.join(row.values())}: {gap.what}", gap.size)
            for row in csv.DictReader(file)
            for gap in gaps_of(row, Rules.parse(row["rules"]))
        ]
    return gaps, [gap for gap in gaps if not gap.size <= tolerance]


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the solver against a folder of outside figures.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=CHECKS, nargs="+", default=list(CHECKS), help="files to check")
    arguments = parser.parse_args()
    failed = False
    # An empty cache, so that it is this solver that is checked.
    with tempfile.TemporaryDirectory() as home:
        os.environ["CUTCARD_HOME"] = home
        for name in arguments.only:
            try:
                gaps, misses = sweep(arguments.folder, name)
            except OSError as error:
                parser.error(str(error))
            widest = max((gap.size for gap in gaps), default=0)
            print(f"{name}: {len(gaps)} figures, {len(misses)} off, widest gap {widest:.2g}", flush=True)
            for miss in misses:
                print(f"  {miss.what} is off by {miss.size:.2g}")
            failed |= bool(misses) or not gaps
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
