"""The exact result of following a chart against one upcard, and how often each row is used."""

from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.draws import Ints
from trainer.blackjack.analysis.hands import DEALS, NATURAL, OF_SIZE, SOFT, TOTAL, TWO_CARD_HANDS
from trainer.blackjack.analysis.policy import Policy, follow_deals
from trainer.blackjack.analysis.splits import ALWAYS, split_course
from trainer.blackjack.analysis.values import HandValues
from trainer.blackjack.engine.cards import ACE, RANKS, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import LETTERS, Play, legal_plays
from trainer.blackjack.engine.rules import HoleCard
from trainer.blackjack.strategy.chart import ROWS, Chart, cell_of
from trainer.blackjack.strategy.pricing import has_peeked

# The higher card comes first, so that only A,A is taken for a split ace.
OPENING_HANDS = tuple(Hand((Card(RANKS[high - 1]), Card(RANKS[low - 1]))) for low, high in TWO_CARD_HANDS)
_SPLIT_HANDS = tuple(Hand(hand.cards, from_split=True) for hand in OPENING_HANDS)

# Each hand's row by its total. Soft 21 has no row of its own, and like hard 21 no choice.
_TOTAL_ROW: Ints = np.where(SOFT & (TOTAL < 21), TOTAL - 12 + ROWS.index("S12"), TOTAL - 4 + ROWS.index("H4"))


class Followed(NamedTuple):
    """Per round against the upcard: the value, and the number of decisions in each row."""

    value: float
    decisions: dict[str, float]


def _policy(chart: Chart, up: Card, opening_plays: list[Play]) -> Policy:
    row_hits = np.array([LETTERS[Play.HIT] in chart.code(row, up.rank).upper() for row in ROWS])
    hits = row_hits[_TOTAL_ROW] & (TOTAL < 21)
    doubles = np.zeros_like(hits)
    for index, play in enumerate(opening_plays):
        if play is Play.DOUBLE:
            doubles[index] = True  # The row's fallback stays, for a split ace that may only hit or stand.
        else:
            hits[index] = play is Play.HIT
    return Policy(doubles, hits)


def follow_chart(chart: Chart, solved: HandValues) -> Followed:
    rules, up = chart.rules, Card(RANKS[solved.matchup.up - 1])
    peeks = rules.hole_card is HoleCard.PEEK
    goes_on = solved.no_natural if peeks else np.ones_like(solved.no_natural)

    value = 0.0
    decisions = np.zeros(len(ROWS))
    later = np.zeros_like(DEALS)  # How often each hand is played after the opening decision.
    starts = np.zeros_like(DEALS)  # The deals that are hit, stood or doubled.
    pairs: dict[int, tuple[int, int]] = {}  # Those that are split, each with its hand and its row.
    plays = []
    for index, (hand, chance) in enumerate(zip(OPENING_HANDS, solved.deal_chance.tolist(), strict=True)):
        legal = legal_plays(hand, up, rules)
        plays.append(play := chart.play(hand, up, legal))
        if index == NATURAL:
            value += chance * solved.natural
            continue
        row = ROWS.index(cell_of(hand, up, legal).row)
        decisions[row] += chance * (goes_on[index] if has_peeked(rules, up.value, legal) else 1)
        if play is Play.SURRENDER:
            value += chance * solved.surrender[index]
        elif play is Play.SPLIT:
            if chance:
                pairs[hand.cards[0].value] = index, row
        else:
            starts[index] = DEALS[index]

    if pairs:
        after = [chart.play(hand, up, legal_plays(hand, up, rules, hands=rules.max_hands)) for hand in _SPLIT_HANDS]
        course = split_course(rules, pairs, _policy(chart, up, after))
        split_values = solved.splits.values(course, solved.returns)[ALWAYS]
        split_visits = solved.splits.visits(course, peeks)
        for pair, (index, row) in pairs.items():
            chance = solved.deal_chance[index]
            value += chance * split_values[pair - 1]
            visits = chance * split_visits[pair - 1]
            # Each hand beyond the first two came of one more decision to split.
            decisions[row] += visits[OF_SIZE[2]].sum() - 2 * chance * goes_on[index]
            if pair != ACE or rules.hit_split_aces:
                later += visits

    reached, staked, stood = (tally.by_hand() for tally in follow_deals(_policy(chart, up, plays), starts))
    lost = staked * solved.at_risk + starts * (1 - solved.at_risk)
    value += float(solved.order_chance @ (stood * solved.returns - lost))
    later += (reached - starts) * solved.order_chance * goes_on
    decisions += np.bincount(_TOTAL_ROW, later * (TOTAL < 21), minlength=len(ROWS))
    return Followed(float(value), dict(zip(ROWS, decisions.tolist(), strict=True)))
