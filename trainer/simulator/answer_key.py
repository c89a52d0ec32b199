"""Every play that the kernel makes, as tables. Each is an answer of `right_play`, or of the rules for the dealer."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from trainer.blackjack.counting.count import Count
from trainer.blackjack.engine.cards import ACE, RANKS, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell, Chart, first_row, total_row
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.key import right_play
from trainer.simulator import layout
from trainer.simulator.instance import Inputs
from trainer.simulator.layout import COUNT_REACH, SITUATIONS

Bytes = NDArray[np.uint8]

COUNTS = range(-COUNT_REACH, COUNT_REACH + 1)
CARDS = tuple(map(Card, RANKS[:TEN]))
_TWO_CARDS = tuple(map(Hand, product(CARDS, repeat=2)))
# Enough to make every total that three cards can, with an ace and without.
_THREE_CARDS = tuple(hand.with_card(card) for hand in _TWO_CARDS for card in CARDS[:2])
PLAYS = {
    Play.HIT: layout.HIT,
    Play.STAND: layout.STAND,
    Play.DOUBLE: layout.DOUBLE,
    Play.SPLIT: layout.SPLIT,
    Play.SURRENDER: layout.SURRENDER,
}
OFFER_OF_SURRENDER = (Play.SURRENDER, Play.DECLINE)
# Situations that the key cannot tell apart: their numbers, one of the hands, and the plays open to it.
_Alike = tuple[list[int], Hand, tuple[Play, ...]]


def _dealer_after(rules: Rules) -> Bytes:
    def number(hand: Hand) -> int:
        return hand.hard_total + layout.HAS_ACE * any(card.value == ACE for card in hand.cards)

    after = np.arange(2 * layout.HAS_ACE, dtype=np.uint8)[:, None].repeat(layout.CARD_SLOTS, axis=1)
    for hand in filter(rules.dealer_draws, {number(hand): hand for hand in _TWO_CARDS + _THREE_CARDS}.values()):
        after[number(hand), ACE : TEN + 1] = [number(hand.with_card(card)) for card in CARDS]
    return after


def _hands(rules: Rules) -> Iterator[tuple[int, Hand, int]]:
    """Each situation but the offer of surrender, with a hand in it and the number of hands in its box."""
    for number, hand in enumerate(_TWO_CARDS):
        yield layout.OPENING + number, hand, 1
        yield layout.MAY_RESPLIT + number, Hand(hand.cards, from_split=True), rules.max_hands - 1
        yield layout.BOX_FULL + number, Hand(hand.cards, from_split=True), rules.max_hands
    longer = {(layout.SOFT if hand.is_soft else layout.HARD) + hand.total: hand for hand in _THREE_CARDS}
    yield from ((number, hand, 1) for number, hand in longer.items() if hand.total < 21)


@lru_cache(maxsize=2 * len(CARDS))
def situations(rules: Rules, up: Card) -> list[_Alike]:
    """Those that hold a choice. In the rest the hand stands."""
    alike: dict[tuple[str, str, tuple[Play, ...]], _Alike] = {}

    def add(number: int, hand: Hand, legal: tuple[Play, ...]) -> None:
        alike.setdefault((first_row(hand), total_row(hand), legal), ([], hand, legal))[0].append(number)

    for number, hand, hands in _hands(rules):
        legal = legal_plays(hand, up, rules, hands=hands)
        if Play.SURRENDER in legal and rules.offers_early_surrender(up.value):
            add(number - layout.OPENING + layout.OFFERED_SURRENDER, hand, OFFER_OF_SURRENDER)
            legal = tuple(play for play in legal if play is not Play.SURRENDER)
        if len(legal) > 1:
            add(number, hand, legal)
    return list(alike.values())


def answer_key(chart: Chart, indices: IndexSet | None) -> Inputs:
    return _answer_key(chart.rules, tuple(chart.codes.items()), indices)


@lru_cache(maxsize=1)
def _answer_key(rules: Rules, codes: tuple[tuple[Cell, str], ...], indices: IndexSet | None) -> Inputs:
    """Slow to build, and the readiness report plays one table a dozen times."""
    chart, (levels, counts) = Chart(rules, dict(codes)), _levels(indices)
    plays = _plays(chart, indices, counts)
    return {
        "level_at": levels,
        "plays": plays,
        "reads_count": (plays[layout.ANY_COUNT :] != plays[layout.ANY_COUNT]).any(axis=0),
        "insures": _insures(chart, indices, counts),
        "dealer_after": _dealer_after(rules),
    }


def _levels(indices: IndexSet | None) -> tuple[NDArray[np.int64], list[Count]]:
    """The level of each count, and a count for each level after the chart's."""
    thresholds = {index.index for index in indices.plays} if indices else set()
    if indices and indices.insurance:
        thresholds.add(indices.insurance)
    levels = np.zeros((len(COUNTS), 3), dtype=np.int64)
    found: dict[tuple[bool, ...], tuple[int, Count]] = {}
    starts = {COUNTS[0], *(threshold.count for threshold in thresholds)}
    for start, sign in product(sorted(starts), (-1, 0, 1)):
        count = Count(Fraction(sign), Fraction(start))
        met = tuple(threshold.is_met(count) for threshold in thresholds)
        levels[start + COUNT_REACH :, sign + 1] = found.setdefault(met, (len(found) + 1, count))[0]
    return levels, [count for _, count in found.values()]


def _plays(chart: Chart, indices: IndexSet | None, counts: list[Count]) -> Bytes:
    plays = np.full((1 + len(counts), layout.UPCARD_SLOTS, SITUATIONS), layout.STAND, dtype=np.uint8)
    met_by_cell: dict[Cell, list[tuple[bool, ...]]] = {}
    for up in CARDS:
        for numbers, hand, legal in situations(chart.rules, up):
            cells = [Cell(row, up.rank) for row in (first_row(hand), total_row(hand))]
            for cell in cells:
                if cell not in met_by_cell:
                    own = indices.for_cell(cell) if indices else []
                    met_by_cell[cell] = [tuple(index.index.is_met(c) for index in own) for c in counts]
            # The key is asked once for all the levels that meet the same indices of this hand.
            answers: dict[object, Play] = {}
            column = [right_play(chart, hand, up, legal).play]
            for count, met in zip(counts, zip(*map(met_by_cell.__getitem__, cells), strict=True), strict=True):
                if met not in answers:
                    answers[met] = right_play(chart, hand, up, legal, indices, count).play
                column.append(answers[met])
            codes = [layout.STAND if play is Play.DECLINE else PLAYS[play] for play in column]
            plays[:, up.value, numbers] = np.array(codes)[:, None]
    return plays


def _insures(chart: Chart, indices: IndexSet | None, counts: list[Count]) -> Bytes:
    """By level. The key never insures a ten, so the kernel makes the offer only against an ace."""
    offer = (Play.INSURE, Play.DECLINE)
    keys = (right_play(chart, Hand(), CARDS[0], offer, indices, count) for count in (None, *counts))
    return np.array([chart.rules.offers_insurance(ACE) and key.play is Play.INSURE for key in keys], np.uint8)
