"""Turns a table into the kernel's arrays. Every play in them is an answer of `right_play`."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import product

import numpy as np

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.true_count import Rounding, decks_left
from trainer.blackjack.engine.cards import ACE, DECK, DECK_SIZE, RANKS, TEN, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import THREE_TO_TWO, HoleCard, Rules
from trainer.blackjack.engine.shoe import cut_position
from trainer.blackjack.simulation import kernel
from trainer.blackjack.simulation.kernel import COUNT_REACH, QUARTERS, SITUATIONS, Bytes, Floats, Ints
from trainer.blackjack.simulation.seating import Table, second_box_delay
from trainer.blackjack.strategy.chart import Cell, Chart, first_row, total_row
from trainer.blackjack.strategy.indices import IndexSet
from trainer.blackjack.strategy.key import right_play

COUNTS = range(-COUNT_REACH, COUNT_REACH + 1)

CARDS = tuple(map(Card, RANKS[:TEN]))
_TWO_CARDS = tuple(map(Hand, product(CARDS, repeat=2)))
# Enough to make every total that three cards can, with an ace and without.
_THREE_CARDS = tuple(hand.with_card(card) for hand in _TWO_CARDS for card in CARDS[:2])
PLAYS = {
    Play.HIT: kernel.HIT,
    Play.STAND: kernel.STAND,
    Play.DOUBLE: kernel.DOUBLE,
    Play.SPLIT: kernel.SPLIT,
    Play.SURRENDER: kernel.SURRENDER,
}
_ROUNDINGS = {Rounding.FLOOR: kernel.FLOOR, Rounding.TRUNCATE: kernel.TRUNCATE, Rounding.ROUND: kernel.ROUND}
OFFER_OF_SURRENDER = (Play.SURRENDER, Play.DECLINE)
# It is so even before the count is held within COUNT_REACH.
_BELOW_ANY_COUNT = -(2**62)

# Situations that the key cannot tell apart: their numbers, one of the hands, and the plays open to it.
_Alike = tuple[list[int], Hand, tuple[Play, ...]]


def game_of(game: Conventions, table: Table) -> kernel.GameArrays:
    rules, seats = game.rules, table.seats_taken(game)
    return kernel.GameArrays(
        pack=np.array([card.value for card in DECK * rules.decks], dtype=np.uint8),
        cut=game.burn + 1 if table.shuffling_machine else cut_position(rules.decks, game.penetration, game.burn),
        burn=game.burn,
        seats=seats,
        dealer_after=_dealer_after(rules),
        max_hands=rules.max_hands,
        has_hole_card=rules.hole_card is HoleCard.PEEK,
        refunds_raises=rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY,
        natural_pays=float(rules.natural_pays),
        offers_even_money=rules.natural_pays == THREE_TO_TWO,
        offers_early_surrender=np.array(list(map(rules.offers_early_surrender, range(TEN + 1))), np.uint8),
        face_down=table.hides_cards(game),
        second_box_delay=second_box_delay(seats),
    )


def _dealer_after(rules: Rules) -> Bytes:
    def number(hand: Hand) -> int:
        return hand.hard_total + kernel.HAS_ACE * any(card.value == ACE for card in hand.cards)

    after = np.arange(2 * kernel.HAS_ACE, dtype=np.uint8)[:, None].repeat(kernel.CARD_SLOTS, axis=1)
    for hand in filter(rules.dealer_draws, {number(hand): hand for hand in _TWO_CARDS + _THREE_CARDS}.values()):
        after[number(hand), ACE : TEN + 1] = [number(hand.with_card(card)) for card in CARDS]
    return after.ravel()


def new_shoe(dealing: kernel.GameArrays) -> kernel.ShoeArrays:
    places = 2 * len(dealing.pack) + kernel.OVERRUN
    return kernel.ShoeArrays(
        cards=np.zeros(places, dtype=np.int64),
        values=np.full(places, TEN, dtype=np.uint8),
        counts=np.zeros((kernel.BELIEVED_ACES + 1, places), dtype=np.int64),
        # Longer than they need be, so that two threads' hands never share a line of the processor's cache.
        scores=np.zeros(32, dtype=np.int64),
        stakes=np.zeros(32, dtype=np.int64),
        ends=np.zeros(32, dtype=np.int64),
    )


def new_tally() -> Floats:
    return np.zeros((kernel.WALKING + 1, kernel.SHOE_NET_FOURTH + 1))


def player_of(game: Conventions, chart: Chart, indices: IndexSet | None, table: Table) -> kernel.PlayerArrays:
    system, decks, step = game.system, game.rules.decks, game.resolution.step
    levels, plays, insures = _answer_key(chart.rules, tuple(chart.codes.items()), indices)
    back_count = table.back_count(game)
    enters_at, leaves_below = back_count or (_BELOW_ANY_COUNT, _BELOW_ANY_COUNT)
    misses_rounds = back_count or game.ramp.sits_out or game.wong_out is not None
    is_professional = table.hides_cards(game) or game.ramp.two_box_steps or game.ace_side_count or misses_rounds
    # A misjudged tray can look like more cards than the shoe holds.
    unseen = range(2 * decks * DECK_SIZE)
    return kernel.PlayerArrays(
        tags=np.array([int(system.tag(card) * QUARTERS) for card in DECK] * decks, dtype=np.int64),
        # Rounding the start down to a quarter moves no count past a whole number.
        start=int(system.start(decks) * QUARTERS // 1),
        rounding=_ROUNDINGS[game.rounding] if system.is_balanced else kernel.UNBALANCED,
        steps_per_deck=int(1 / step),
        steps_left=np.array([int(decks_left(n, game.resolution) / step) for n in unseen], dtype=np.int64),
        levels=levels,
        plays=plays,
        reads_count=np.array((plays[kernel.ANY_COUNT :] != plays[kernel.ANY_COUNT]).any(axis=0), np.uint8),
        insures=insures,
        bets=_bets(game, table.limits),
        boxes=np.array(list(map(game.ramp.boxes, COUNTS)), dtype=np.int64),
        ace_weight=game.ace_weight * QUARTERS,
        enters_at=enters_at,
        leaves_below=leaves_below,
        wongs_out_at=_leaving_counts(game),
        walk=float(table.walk),
        professional=True if is_professional else None,
    )


def _leaving_counts(game: Conventions) -> Ints:
    counts = np.full(game.cards + 1, _BELOW_ANY_COUNT, dtype=np.int64)
    for decks_dealt, count in game.leaving_counts.items():
        counts[: game.cards - int(decks_dealt * DECK_SIZE) + 1] = count
    return counts


def _hands(rules: Rules) -> Iterator[tuple[int, Hand, int]]:
    """Each situation but the offer of surrender, with a hand in it and the number of hands in its box."""
    for number, hand in enumerate(_TWO_CARDS):
        yield kernel.OPENING + number, hand, 1
        yield kernel.MAY_RESPLIT + number, Hand(hand.cards, from_split=True), rules.max_hands - 1
        yield kernel.BOX_FULL + number, Hand(hand.cards, from_split=True), rules.max_hands
    longer = {(kernel.SOFT if hand.is_soft else kernel.HARD) + hand.total: hand for hand in _THREE_CARDS}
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
            add(number - kernel.OPENING + kernel.OFFERED_SURRENDER, hand, OFFER_OF_SURRENDER)
            legal = tuple(play for play in legal if play is not Play.SURRENDER)
        if len(legal) > 1:
            add(number, hand, legal)
    return list(alike.values())


@lru_cache(maxsize=1)
def _answer_key(
    rules: Rules, codes: tuple[tuple[Cell, str], ...], indices: IndexSet | None
) -> tuple[Ints, Bytes, Bytes]:
    """Slow to build, and the readiness report plays one table a dozen times."""
    chart, (levels, counts) = Chart(rules, dict(codes)), _levels(indices)
    return levels, _plays(chart, indices, counts), _insures(chart, indices, counts)


def _levels(indices: IndexSet | None) -> tuple[Ints, list[Count]]:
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
    plays = np.full((1 + len(counts), kernel.UPCARD_SLOTS, SITUATIONS), kernel.STAND, dtype=np.uint8)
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
            codes = [kernel.STAND if play is Play.DECLINE else PLAYS[play] for play in column]
            plays[:, up.value, numbers] = np.array(codes)[:, None]
    return plays


def _insures(chart: Chart, indices: IndexSet | None, counts: list[Count]) -> Bytes:
    """By level. The key never insures a ten, so the kernel makes the offer only against an ace."""
    offer = (Play.INSURE, Play.DECLINE)
    keys = (right_play(chart, Hand(), CARDS[0], offer, indices, count) for count in (None, *counts))
    return np.array([chart.rules.offers_insurance(ACE) and key.play is Play.INSURE for key in keys], np.uint8)


def _bets(game: Conventions, limits: bool) -> Floats:
    def units(count: int) -> Fraction:
        return game.bet_at(count) / game.bet if limits else game.ramp.units(count)

    return np.array([float(game.ramp.boxes(count) * units(count)) for count in COUNTS])
