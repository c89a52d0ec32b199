"""Turns a player's flaws into the kernel's inputs."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.engine.cards import ACE, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.simulation.flaws import (
    COUNT_STATES,
    Adjustment,
    Division,
    Flaws,
    IndexErrors,
    Odds,
    Stretch,
    WrongBoxes,
)
from trainer.blackjack.strategy.chart import Cell, cell_of, total_row
from trainer.simulator.answer_key import CARDS, COUNTS, OFFER_OF_SURRENDER, PLAYS, situations
from trainer.simulator.instance import Inputs
from trainer.simulator.layout import LUCK_BITS, QUARTERS, SITUATIONS


def flaw_inputs(flaws: Flaws, game: Conventions, perfect: Inputs) -> Inputs:
    """What to set besides the inputs of a `perfect` player."""
    whole_shoe = {Stretch(game.cards, 0): 1.0}
    stretches = [flaws.stretches.get(state, whole_shoe) for state in COUNT_STATES]
    asked = sorted(set(perfect["ramp_units"].tolist()))
    bets = (_with_boxes(flaws.bets.get(units, {units: 1})) for units in asked)
    divisions = flaws.divisions if game.system.is_balanced else {}
    has_upsets = bool(flaws.after_split or flaws.after_big_bet)
    return {
        "has_flaws": True,
        "changes_plays": _changes_plays(flaws),
        "has_upsets": has_upsets,
        "miscounts": has_upsets or bool(flaws.stretches),
        "misjudges": bool(flaws.deck_errors or divisions),
        **_odds("stretch", range(len(COUNT_STATES)), map(_in_quarters, stretches)),
        "half_stretch": round(fmean([each.cards for each in stretches[0]], stretches[0].values()) / 2),
        "slip_share": _slip_share(stretches),
        "log_keeping_rate": -math.inf if flaws.lost_rate >= 1 else math.log1p(-max(flaws.lost_rate, 1e-15)),
        **_in_steps("deck_error", flaws.deck_errors or {0: {0: 1}}, range(2 * game.cards)),
        **_in_steps("division", divisions or {0: {Division(): 1}}, COUNTS),
        "aces_missed": flaws.aces_missed,
        "aces_added": flaws.aces_added,
        **_odds("upset", range(2), map(_upset, (flaws.after_split, flaws.after_big_bet))),
        "big_bet": flaws.big_bet,
        "misbets": bool(flaws.bets),
        **_odds("bet", np.searchsorted(asked, perfect["ramp_units"]), bets),
        **_odds("adjustment", range(1), [flaws.adjustments or {Adjustment(): 1}]),
        "stay_rate": flaws.stay_rate,
        "leave_rate": flaws.leave_rate,
        "seat_errors": flaws.seat_errors,
        "count_step": game.count_step,
        "nervous_from": flaws.nerves.units,
        **_misplays(flaws, game.rules),
        **_index_errors(flaws.index_errors, game.rules),
        "insurance_errors": flaws.insurance_errors if game.rules.offers_insurance(ACE) else IndexErrors(),
    }


def _changes_plays(flaws: Flaws) -> bool:
    before_the_deal = ("bets", "aces_missed", "aces_added", "adjustments", "stay_rate", "leave_rate", "seat_errors")
    return flaws != Flaws(**{name: getattr(flaws, name) for name in before_the_deal})


def _with_boxes(bets: Odds[float | WrongBoxes]) -> Odds[tuple[float, int]]:
    return {bet if isinstance(bet, WrongBoxes) else (bet, 0): weight for bet, weight in bets.items()}


def _in_quarters(stretches: Odds[Stretch]) -> Odds[Stretch]:
    return {Stretch(cards, error * QUARTERS): weight for (cards, error), weight in stretches.items()}


def _upset(odds: Odds[float | None]) -> Odds[tuple[float, bool]]:
    return {((error or 0) * QUARTERS, error is None): weight for error, weight in (odds or {0: 1}).items()}


def _slip_share(stretches: Sequence[Odds[Stretch]]) -> float:
    """The share of stretches that hold a slip in the long run, at a count of zero or more."""
    after_right, after_slip = (
        sum(weight for stretch, weight in odds.items() if stretch.error) / sum(odds.values()) for odds in stretches[:2]
    )
    return after_right / (1 - after_slip + after_right) if after_slip < 1 else 1.0


def _in_steps(name: str, steps: Mapping[int, Odds[Any]], places: range) -> Inputs:
    starts = sorted(steps)
    rows = np.searchsorted(starts[1:], np.arange(places.start, places.stop), side="right")
    return _odds(name, rows, (steps[start] for start in starts))


def _odds(name: str, row_by_case: ArrayLike, rows: Iterable[Odds[Any]]) -> Inputs:
    """An outcome is a number or a pair of them. The likeliest go first, so that like players make like draws."""
    ranked = [sorted(row.items(), key=lambda item: -item[1]) for row in rows]
    width = max(map(len, ranked))
    chances, outcomes = [], []
    for row in ranked:
        row += [(0, 0)] * (width - len(row))
        weights = list(accumulate(weight for _, weight in row))
        chances += [math.ceil(weight / weights[-1] * 2**LUCK_BITS) for weight in weights]
        outcomes += [outcome if isinstance(outcome, tuple) else (outcome, 0) for outcome, _ in row]
    return {
        f"{name}_width": width,
        f"{name}_starts": np.multiply(row_by_case, width),
        f"{name}_chances": chances,
        f"{name}_outcomes": [float(number) for outcome in outcomes for number in outcome],
    }


def _situations(rules: Rules) -> Iterator[tuple[Card, list[int], Hand, tuple[Play, ...]]]:
    """Each upcard with some situations, a hand in them and all its legal plays."""
    for up in CARDS:
        for numbers, hand, offered in situations(rules, up):
            yield up, numbers, hand, legal_plays(hand, up, rules) if offered == OFFER_OF_SURRENDER else offered


def _misplays(flaws: Flaws, rules: Rules) -> Inputs:
    if not (flaws.misplays or flaws.nerves.misplays):
        return {"has_misplays": False}
    calm_and_nervous = flaws.misplays, {**flaws.misplays, **flaws.nerves.misplays}
    rates = np.zeros((2, TEN + 1, SITUATIONS, len(PLAYS)))
    for up, numbers, hand, legal in _situations(rules):
        cell = cell_of(hand, up, legal)
        for mood, by_cell in enumerate(calm_and_nervous):
            for play, rate in by_cell.get(cell, {}).items():
                rates[mood, up.value, numbers, PLAYS[play]] = rate if play in legal else 0
    return {"has_misplays": True, "misplays": rates.cumsum(axis=-1)}


def _index_errors(by_cell: Mapping[Cell, IndexErrors], rules: Rules) -> Inputs:
    if not by_cell:
        return {"has_index_errors": False}
    rates = np.zeros((TEN + 1, SITUATIONS, len(IndexErrors())))
    for up, numbers, hand, legal in _situations(rules):
        cell = cell_of(hand, up, legal)
        # A pair with no index of its own follows that of its total.
        rates[up.value, numbers] = by_cell.get(cell, by_cell.get(Cell(total_row(hand), cell.up), IndexErrors()))
    return {"has_index_errors": True, "index_errors": rates}
