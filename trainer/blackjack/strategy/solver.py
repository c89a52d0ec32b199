"""Derives a table's chart from the exact values of its hands."""

from base64 import b64encode
from itertools import compress

import numpy as np

from trainer.blackjack.analysis.composition import full_shoe, without
from trainer.blackjack.analysis.draws import Floats, share
from trainer.blackjack.analysis.hands import KEYS, OF_SIZE, SIZE, SOFT, TOTAL
from trainer.blackjack.analysis.values import HandValues
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.plays import LETTERS, Play
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, Cell, Chart, first_row, total_row
from trainer.blackjack.strategy.following import OPENING_HANDS, follow_chart
from trainer.blackjack.strategy.pricing import has_peeked
from trainer.blackjack.strategy.solution import DEALER_BUSTS, CellRecord, Record, UpcardRecord
from trainer.progress import Progress

_OWN_ROW, _TOTAL_ROW = (np.array(ROWS)[:, None] == list(map(row, OPENING_HANDS)) for row in (first_row, total_row))
# [row, opening hand]: the hands that decide each row. A pair counts toward a total only where no other hand makes it.
_DECIDING = np.where(_OWN_ROW.any(axis=1, keepdims=True), _OWN_ROW, _TOTAL_ROW)
_HARD_21S = np.flatnonzero((TOTAL == 21) & ~SOFT & (SIZE == 3))


def against(rules: Rules, up: str) -> tuple[float, HandValues]:
    """The chance of an upcard from a full shoe, and every hand's values against it."""
    shoe, value = full_shoe(rules.decks), Card(up).value
    return shoe[value - 1] / sum(shoe), HandValues(without(shoe, [value]), value, rules)


def _row_values(solved: HandValues, opening: dict[Play, Floats]) -> dict[str, dict[Play, float]]:
    """The value of each legal play in each row, averaged over the hands that decide it."""
    matchup, first = solved.matchup, OF_SIZE[2]
    weights = _DECIDING * solved.order_chance[first]
    weights = share(weights, weights.sum(axis=1, keepdims=True))
    columns = np.array(list(opening.values())).T
    is_legal = np.isfinite(columns)
    means = (weights @ np.where(is_legal, columns, 0)).tolist()
    naturals = (1 - weights @ solved.no_natural[first]).tolist()
    legal = is_legal[_DECIDING.argmax(axis=1)].tolist()

    rows = {}
    for place, row in enumerate(ROWS):
        values = dict(compress(zip(opening, means[place], strict=True), legal[place]))
        natural = naturals[place]
        if row not in PAIR_ROWS:
            values.pop(Play.SPLIT, None)
        if row == "H21":  # It takes three cards.
            chances = solved.order_chance[_HARD_21S] / solved.order_chance[_HARD_21S].sum()
            values = {Play.STAND: float(chances @ solved.stand[_HARD_21S])}
            natural = float(1 - chances @ solved.no_natural[_HARD_21S])
        if has_peeked(matchup.rules, matchup.up, values):
            values = {play: (value + natural) / (1 - natural) for play, value in values.items()}
        rows[row] = values
    return rows


def _code(values: dict[Play, float]) -> str:
    """The best play, and after a double or a surrender the best one to fall back on."""
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    if ranked[0] not in (Play.DOUBLE, Play.SURRENDER):
        return LETTERS[ranked[0]]
    fallbacks = (Play.HIT, Play.STAND) if ranked[0] is Play.DOUBLE else (Play.HIT, Play.STAND, Play.SPLIT)
    return LETTERS[ranked[0]] + LETTERS[next(play for play in ranked if play in fallbacks)].lower()


def _columns(solved: HandValues, opening: dict[Play, Floats]) -> dict[str, str]:
    """Two-card hands come first, and the longer hands after them can only hit or stand."""
    longer = SIZE > 2
    columns: dict[str, Floats] = {play.value: column for play, column in opening.items()}
    columns[Play.HIT] = np.append(opening[Play.HIT], solved.hit[longer])
    columns[Play.STAND] = np.append(opening[Play.STAND], solved.stand[longer])
    columns[DEALER_BUSTS] = solved.dealer_busts
    return {name: b64encode(column.tobytes()).decode() for name, column in columns.items()}


def solve(rules: Rules, progress: Progress) -> Record:
    upcards: dict[str, UpcardRecord] = {}
    by_chart = by_composition = 0.0
    for done, up in enumerate(UPCARDS, start=1):
        chance, solved = against(rules, up)
        opening = solved.opening_values()
        values = _row_values(solved, opening)
        chart = Chart(rules, {Cell(row, up): _code(values[row]) for row in ROWS})
        followed = follow_chart(chart, solved)
        by_chart += chance * followed.value
        by_composition += chance * solved.best_value(opening)
        cells = {
            row: CellRecord(
                code=chart.code(row, up),
                values={play.value: value for play, value in values[row].items()},
                frequency=chance * followed.decisions[row],
            )
            for row in ROWS
        }
        upcards[up] = UpcardRecord(cells=cells, columns=_columns(solved, opening))
        progress(done / len(UPCARDS))
    return Record(
        chart_edge_pct=-100 * by_chart,
        composition_edge_pct=-100 * by_composition,
        hand_keys=KEYS.tolist(),
        upcards=upcards,
    )
