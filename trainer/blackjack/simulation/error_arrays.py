"""Turns a player's flaws into the kernel's arrays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.engine.cards import ACE, TEN
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.simulation import kernel
from trainer.blackjack.simulation.arrays import CARDS, COUNTS, OFFER_OF_SURRENDER, PLAYS, situations
from trainer.blackjack.simulation.edge_by_count import MEAN_SQUARES, EdgeByCount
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
from trainer.blackjack.simulation.kernel import QUARTERS, SITUATIONS, Floats, Ints
from trainer.blackjack.strategy.chart import Cell, cell_of, total_row

NO_EDGES = np.zeros((0, 0))


def errors_of(
    flaws: Flaws, game: Conventions, player: kernel.PlayerArrays, edges: Floats = NO_EDGES
) -> kernel.ErrorArrays:
    whole_shoe = {Stretch(game.cards, 0): 1.0}
    stretches = [flaws.stretches.get(state, whole_shoe) for state in COUNT_STATES]
    asked, step_at_count = np.unique(player.bets, return_inverse=True)
    divisions = flaws.divisions if game.system.is_balanced else {}
    misplays, index_errors = _play_errors(flaws.misplays, flaws.index_errors, game.rules)
    nervous = misplays
    if flaws.nerves.misplays:
        nervous, _ = _play_errors({**flaws.misplays, **flaws.nerves.misplays}, {}, game.rules)
    return kernel.ErrorArrays(
        stretches=_odds(np.arange(len(COUNT_STATES)), map(_in_quarters, stretches)),
        half_stretch=round(np.average([each.cards for each in stretches[0]], weights=list(stretches[0].values())) / 2),
        slip_share=_slip_share(stretches),
        lost_rate=float(flaws.lost_rate),
        deck_errors=_in_steps(flaws.deck_errors or {0: {0: 1}}, range(len(player.steps_left))),
        divisions=_in_steps(divisions or {0: {Division(): 1}}, COUNTS),
        bets=_odds(step_at_count, (_with_boxes(flaws.bets.get(units, {units: 1})) for units in asked.tolist())),
        aces_missed=float(flaws.aces_missed),
        aces_added=float(flaws.aces_added),
        adjustments=_in_steps({0: flaws.adjustments or {Adjustment(): 1}}, range(1)),
        stay_rate=float(flaws.stay_rate),
        leave_rate=float(flaws.leave_rate),
        seat_errors=np.array(flaws.seat_errors, dtype=np.float64),
        upsets=_odds(np.arange(2), map(_upset, (flaws.after_split, flaws.after_big_bet))),
        big_bet=float(flaws.big_bet),
        nervous_from=float(flaws.nerves.units),
        misplays=np.stack([misplays, nervous]).cumsum(axis=3),
        index_errors=index_errors,
        insurance_errors=np.array(
            flaws.insurance_errors if game.rules.offers_insurance(ACE) else IndexErrors(), dtype=np.float64
        ),
        count_step=game.count_step,
        changes_plays=not edges.size and _changes_plays(flaws),
        edges=edges,
        mean_squares=np.array([0.0, *MEAN_SQUARES.values()]),
    )


def edges_of(game: Conventions, edge: EdgeByCount) -> Floats:
    """The estimated edge, as `kernel.ErrorArrays.edges` holds it."""
    unseen = np.arange(game.cards + 1).clip(min=1)
    return np.asarray(edge.at(np.array(COUNTS), unseen[:, None]), dtype=np.float64)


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


def _in_steps(steps: Mapping[int, Odds[Any]], places: range) -> kernel.OddsArrays:
    starts = sorted(steps)
    return _odds(np.searchsorted(starts[1:], places, side="right"), (steps[start] for start in starts))


def _odds(row_at: Ints, rows: Iterable[Odds[Any]]) -> kernel.OddsArrays:
    """An outcome is a number or a pair of them. The likeliest go first, since the kernel searches from the start."""
    ranked = [sorted(row.items(), key=lambda item: -item[1]) for row in rows]
    width = max(map(len, ranked))
    chances, outcomes = np.ones((len(ranked), width)), np.zeros((len(ranked), width, 2))
    for number, row in enumerate(ranked):
        weights = np.cumsum([weight for _, weight in row])
        chances[number, : len(row)] = weights / weights[-1]
        outcomes[number, : len(row)] = np.array([outcome for outcome, _ in row]).reshape(len(row), -1)
    return kernel.OddsArrays(np.asarray(row_at, dtype=np.int64), chances, outcomes)


def _play_errors(
    by_chart: Mapping[Cell, Mapping[Play, float]], by_index: Mapping[Cell, IndexErrors], rules: Rules
) -> tuple[Floats, Floats]:
    misplays = np.zeros((TEN + 1, SITUATIONS, len(PLAYS)))
    index_errors = np.zeros((TEN + 1, SITUATIONS, len(IndexErrors())))
    for up in CARDS if by_chart or by_index else ():
        for numbers, hand, offered in situations(rules, up):
            legal = legal_plays(hand, up, rules) if offered == OFFER_OF_SURRENDER else offered
            cell = cell_of(hand, up, legal)
            for play, rate in by_chart.get(cell, {}).items():
                misplays[up.value, numbers, PLAYS[play]] = rate if play in legal else 0
            # A pair with no index of its own follows that of its total.
            by_total = by_index.get(Cell(total_row(hand), cell.up), IndexErrors())
            index_errors[up.value, numbers] = by_index.get(cell, by_total)
    return misplays, index_errors
