"""The compiled loop. All jitted code stays in this file: numba's cache does not notice changes in others.

A shoe is shuffled and counted in advance, so a round only moves a place along it. Every random number is a
hash of a key and a position, so a round can be played twice, and mistakes never disturb the shuffle.
Counts are in quarters of a point.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
_Function = TypeVar("_Function", bound=Callable[..., object])

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(5)
FLOOR, TRUNCATE, ROUND, UNBALANCED = range(4)
QUARTERS = 4
# Counts are held within this, which is one past the furthest that a ramp or an index can name.
COUNT_REACH = 201

# A situation is one of these plus 10 * first card + second card, with aces as 0...
OPENING, OFFERED_SURRENDER, MAY_RESPLIT, BOX_FULL = range(0, 400, 100)
# ...or, for three cards or more, one of these plus the total.
HARD, SOFT = 400, 422
SITUATIONS = 444
# The length of a table by the upcard's value, whose row 0 is unused.
UPCARD_SLOTS = 11

# A hand that is held is its total with aces as 1, plus this if it holds one.
HAS_ACE = 32
# The width of a table by a card's value. A power of two is the quickest to step through.
CARD_SLOTS = 16

# Rows of `ShoeArrays.counts`.
ACTUAL, BELIEVED, ACES, BELIEVED_ACES = range(4)
# Columns of `ErrorArrays.index_errors`, in the order of `flaws.IndexErrors`.
ON_INDEX, BEYOND, JUST_SHORT, FAR_SHORT = range(4)
# Cases of `ErrorArrays.upsets`.
AFTER_SPLIT, AFTER_BIG_BET = range(2)
# Level 0 of `PlayerArrays.plays` is the chart, for the other seats and for an index that is forgotten.
CHART = 0
# The level that the player uses where the count makes no difference.
ANY_COUNT = 1
# Columns of a tally, in the order of `results.Sums`.
ROUNDS, PLAYED, BET, NET, NET_SQUARED, FLAT_NET, FLAT_NET_SQUARED, DELAY, SHOES, SHOE_NET_FOURTH = range(10)
# The row of a tally after the counts. Its ROUNDS are those that pass while the player looks for a fresh shoe.
# It also holds the sums that belong to no count.
WALKING = 2 * COUNT_REACH + 1
# Where the hands of every other seat start in `ShoeArrays.scores`, so that both of the player's boxes are kept.
BOX_STRIDE = 8
# Room past the last card for a round to overrun: 28 hands of 21 cards, and the dealer's.
OVERRUN = 640

# Compiled, this gives a plain signed number; a byte left as it is would turn sums unsigned or into floats.
_whole = cast(Callable[[object], int], np.int64)
# A function is compiled afresh for each constant that it is given, unless that passes through `_whole` or this.
_truth = cast(Callable[[object], bool], np.bool_)
# An unsigned index skips the check for counting from the end.
_unsigned = cast(Callable[[object], int], np.uint64)

_ACE, _TEN = 1, 10
_NOT_PLAIN = -1
_FOR_STRETCH, _FOR_SLIP, _FOR_DECKS, _FOR_DIVISION, _FOR_BET, _FOR_INSURANCE, _FOR_INDEX, _FOR_PLAY = range(8)
_FOR_FIRST_STRETCH, _FOR_LOSING = 8, 9
_PURPOSES = 10
# These draw on streams of their own, whose keys are hashed from the shoe's.
_ACE_STREAM, _ADJUSTMENT_STREAM, _LEAVING_STREAM, _UPSET_STREAM, _SEAT_STREAM = -1, -2, -3, -4, -5
_DECISIONS = 128

# By the hand that is held. These tables are compiled in, and a look-up spares the processor a guess.
_HARD_TOTALS = np.arange(2 * HAS_ACE) % HAS_ACE
_IS_SOFT = (np.arange(2 * HAS_ACE) >= HAS_ACE) & (_HARD_TOTALS <= 11)
_TOTALS = _HARD_TOTALS + 10 * _IS_SOFT
_SITUATIONS = _TOTALS + np.where(_IS_SOFT, SOFT, HARD)
# The higher score wins. A player's bust loses even to a dealer's.
_PLAYER_BUST, _DEALER_BUST, _DEALER_NATURAL = -1, 0, 22
_PLAYER_SCORES = np.where(_TOTALS <= 21, _TOTALS, _PLAYER_BUST)
_DEALER_SCORES = np.where(_TOTALS <= 21, _TOTALS, _DEALER_BUST)
# [hand, card's value]: the hand with that card. A value of 0 stands for no card.
_WITH_CARD = np.minimum(_HARD_TOTALS[:, None] + np.arange(CARD_SLOTS), HAS_ACE - 1).astype(np.uint8)
_WITH_CARD[HAS_ACE:] += HAS_ACE
_WITH_CARD[:HAS_ACE, _ACE] += HAS_ACE


class GameArrays(NamedTuple):
    pack: Bytes
    """The value of each card of the unshuffled shoe."""
    cut: int
    burn: int
    seats: int
    """The player's one among them. A second box is an extra seat."""
    dealer_after: Bytes
    """[hand * CARD_SLOTS + next card's value]: the dealer's hand with that card, or the same hand if it stands."""
    max_hands: int
    has_hole_card: bool
    refunds_raises: bool
    natural_pays: float
    offers_even_money: bool
    offers_early_surrender: Bytes
    """By the upcard's value."""
    face_down: bool
    """Whether the other seats' first two cards, and their double cards, are hidden until they must be shown."""
    second_box_delay: float
    """As a share of the time of a round."""


class PlayerArrays(NamedTuple):
    """Arrays by count are indexed by the count plus `COUNT_REACH`."""

    tags: Ints
    """For each card of `GameArrays.pack`."""
    start: int
    rounding: int
    steps_per_deck: int
    steps_left: Ints
    """By the number of cards unseen."""
    levels: Ints
    """[count, 1 + the running count's sign]. Counts that no index tells apart share a level."""
    plays: Bytes
    """[level, upcard's value, situation], always a legal play."""
    reads_count: Bytes
    """[upcard's value, situation]: whether the play differs between counts."""
    insures: Bytes
    """By level, against an ace."""
    bets: Floats
    """By count: the units on all the player's boxes together."""
    boxes: Ints
    """By count."""
    ace_weight: int
    """In quarters. It is 0 without a side count."""
    enters_at: int
    leaves_below: int
    wongs_out_at: Ints
    """By the number of cards unseen."""
    walk: float
    """The rounds that it then takes to find a fresh shoe."""
    professional: Literal[True] | None
    """None for one box in every round, no side count and no hidden cards. Its type gets that a quicker kernel."""


class OddsArrays(NamedTuple):
    """What may happen in each of some cases. An outcome is a pair of numbers."""

    row_at: Ints
    """By case."""
    chances: Floats
    """[row, outcome]: the chance of this outcome or an earlier one."""
    outcomes: Floats
    """[row, outcome, 0 or 1]."""


class ErrorArrays(NamedTuple):
    """`Flaws` as the kernel reads them. A perfect player has None, and a quicker kernel compiled without."""

    stretches: OddsArrays
    """By 2 for a count below zero, plus 1 after a slip."""
    half_stretch: int
    """Half the cards of a usual stretch: the count there stands for the count throughout."""
    slip_share: float
    """The chance that a shoe begins as if after a slip."""
    lost_rate: float
    deck_errors: OddsArrays
    """By the number of cards unseen."""
    divisions: OddsArrays
    """By count."""
    bets: OddsArrays
    """By count: the units in all, and the boxes, or 0 for the ramp's."""
    aces_missed: float
    aces_added: float
    adjustments: OddsArrays
    """One case: the factor on the surplus aces, and the shift in the betting count."""
    stay_rate: float
    leave_rate: float
    seat_errors: Floats
    """[0 for standing or 1 for seated, ON_INDEX to FAR_SHORT]."""
    upsets: OddsArrays
    """By AFTER_SPLIT or AFTER_BIG_BET: what is wrongly added to the running count, and 1 if it is lost."""
    big_bet: float
    nervous_from: float
    """The units from which the second half of `misplays` is read."""
    misplays: Floats
    """[0 or 1, upcard's value, situation, play]: the chance of making this play or an earlier one regardless."""
    index_errors: Floats
    """[upcard's value, situation, ON_INDEX to FAR_SHORT]."""
    insurance_errors: Floats
    count_step: int
    """What one true count comes to in the count that the indices read."""
    changes_plays: bool
    edges: Floats
    """[cards unseen, running count]. If it has rows, each bet wins this share of itself, whatever the cards do.

    With a side count, the running count includes the weight of every unseen ace.
    """
    mean_squares: Floats
    """Read with `edges`. By the boxes that a unit is spread over, the mean square of what it wins."""


class ShoeArrays(NamedTuple):
    """One thread's working space. Discards that finish a round are laid after the last card."""

    cards: Ints
    """Places in `GameArrays.pack`."""
    values: Bytes
    counts: Ints
    """[ACTUAL or BELIEVED, place]: the running count before the card at that place.

    With a side count, the rows ACES and BELIEVED_ACES hold the aces unseen.
    """
    scores: Ints
    stakes: Ints
    ends: Ints
    """With `scores` and `stakes`, the hands of the last two boxes played: the place after each one's last card."""


class _Hidden(NamedTuple):
    """Other seats' cards that lie face down, and what they add to the running count."""

    cards: int
    tags: int


class _Deal(NamedTuple):
    """What a round's decisions depend on besides the hand. `hole` is -1 where there is no hole card."""

    first: int
    seats: int
    up: int
    hole: int
    flaw_key: int
    lost_at: int
    nervous: int


class _Box(NamedTuple):
    """How a box stands once it is played. `hands` is 0 if it was surrendered, or never played."""

    natural: bool
    surrendered_early: bool
    insured: bool
    raised: bool
    hands: int


class _Bet(NamedTuple):
    """What the player does before a round. `deciding` is the actual count, and `units` are for all `boxes`.

    `paired_boxes` are those of the perfectly played round that decides where the next one begins. They are 0
    if it is sat out. `boxes` never are, since what a bet would have won is tallied all the same.
    """

    deciding: int
    units: float
    boxes: int
    paired_boxes: int
    seated: bool
    leaves: bool


class _Levels(NamedTuple):
    """The player's level, and those one true count either side of it."""

    here: int
    below: int
    above: int


# Nothing here allocates, and counting references to the arrays would cost more than the play itself.
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": False}
_INLINED: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}


def _compiled(function: _Function) -> _Function:
    if function.__name__.startswith("_"):
        return cast(_Function, numba.njit(**_OPTIONS, **_INLINED)(function))
    try:
        return cast(_Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # No folder can be written to, so it is compiled on every run.
        return cast(_Function, numba.njit(**_OPTIONS)(function))


@_compiled
def _hash(key: int, position: int) -> int:
    """The output at `position` of the SplitMix64 generator (Steele, Lea and Flood) seeded with `key`."""
    return _mix(_state(key, position))


@_compiled
def _state(key: int, position: int) -> int:
    return _whole(np.uint64(key) + np.uint64(position) * np.uint64(0x9E3779B97F4A7C15))


@_compiled
def _mix(state: int) -> int:
    bits = np.uint64(state)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return _whole(bits ^ (bits >> np.uint64(31)))


@_compiled
def _pick(bits: int, choices: int) -> int:
    return _whole(np.uint64(bits & 0xFFFFFFFFFF) * np.uint64(np.uint32(choices)) >> np.uint64(40))


@_compiled
def _luck(key: int, position: int) -> float:
    """From 0 up to 1."""
    return (_hash(key, position) & 0x1FFFFFFFFFFFFF) * 2.0**-53


@_compiled
def _is_professional(player: PlayerArrays) -> bool:
    """A constant once it is compiled, so the code that it guards costs a plain game nothing."""
    return player.professional is not None


@_compiled
def _shuffle(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, key: int, first: int, cards: int) -> None:
    """Lay out the pack from place 0, or from a later place the shoe's first `cards` cards, and count them."""
    order, values, counts = shoe.cards[first:], shoe.values[first:], shoe.counts[ACTUAL, first:]
    # Fisher-Yates from the inside out. Each job has a loop of its own, which is quicker than one loop for all.
    state = _state(key, first)
    for card in range(cards):
        order[card] = _pick(_mix(state), card + 1)
        state = _state(state, _whole(1))
    for card in range(cards):
        place = _unsigned(order[card])
        order[card] = order[place]
        order[place] = shoe.cards[card] if first else card
    running = counts[0] if first else player.start
    for card in range(0 if first else game.burn):
        running -= player.tags[order[card]]
    for card in range(cards):
        counts[card] = running
        running += player.tags[_unsigned(order[card])]
    counts[cards] = running
    for card in range(cards):
        values[card] = game.pack[_unsigned(order[card])]


@_compiled
def _draw(odds: OddsArrays, case: int, luck: float) -> tuple[float, float]:
    row, outcome = odds.row_at[case], 0
    while luck >= odds.chances[row, outcome]:
        outcome += 1
    return odds.outcomes[row, outcome, 0], odds.outcomes[row, outcome, 1]


@_compiled
def _miscount(errors: ErrorArrays, shoe: ShoeArrays, key: int, first: int, last: int, error: int) -> None:
    """Fill in the believed count, which is off by `error` at place `first`."""
    slipped = _luck(key, first * _PURPOSES + _FOR_FIRST_STRETCH) < errors.slip_share
    while first <= last:
        state = 2 * (shoe.counts[ACTUAL, min(first + errors.half_stretch, last)] < 0) + slipped
        cards, slip = _draw(errors.stretches, state, _luck(key, first * _PURPOSES + _FOR_STRETCH))
        slips_at = first + _pick(_hash(key, first * _PURPOSES + _FOR_SLIP), int(cards))
        for place in range(first, min(first + int(cards), last + 1)):
            shoe.counts[BELIEVED, place] = shoe.counts[ACTUAL, place] + error + int(slip) * (place > slips_at)
        first, error, slipped = first + int(cards), error + int(slip), slip != 0


@_compiled
def _count_aces(game: GameArrays, errors: ErrorArrays | None, shoe: ShoeArrays, flaw_key: int) -> None:
    """Fill in the aces unseen. No bet follows a round that needed the discards, so they are not counted."""
    aces = believed = len(game.pack) // 13
    for place in range(game.burn, len(game.pack)):
        is_ace = _card(shoe, place) == _ACE
        shoe.counts[ACES, _unsigned(place)] = aces
        aces -= is_ace
        if errors is not None:
            shoe.counts[BELIEVED_ACES, place] = believed
            if is_ace:
                luck = _luck(_hash(flaw_key, _whole(_ACE_STREAM)), place)
                believed -= 1 - (luck < errors.aces_missed) + (luck >= 1 - errors.aces_added)


@_compiled
def _losing_place(errors: ErrorArrays, key: int) -> int:
    """The place from which the count is lost, which may lie beyond the shoe."""
    cards = np.log1p(-_luck(key, _FOR_LOSING)) / np.log1p(-max(errors.lost_rate, 1e-15))
    return int(min(cards, 1e6)) + 1


@_compiled
def _upset(errors: ErrorArrays, shoe: ShoeArrays, key: int, case: int, first: int, last: int, lost_at: int) -> int:
    """Disturb the believed count from place `first` on. Gives the place from which the count is now lost."""
    slip, is_lost = _draw(errors.upsets, case, _luck(_hash(key, _whole(_UPSET_STREAM)), 2 * first + case))
    if slip:
        for place in range(first, last + 1):
            shoe.counts[BELIEVED, place] += int(slip)
    return min(lost_at, first) if is_lost else lost_at


@_compiled
def _steps_left(player: PlayerArrays, unseen: int) -> int:
    return _whole(player.steps_left[_unsigned(min(max(unseen, 0), len(player.steps_left) - 1))])


@_compiled
def _deciding(player: PlayerArrays, running: int, unseen: int, ace_weight: int, aces: int) -> int:
    """The whole count that ramps and indices read. Only a bet gives a weight to the surplus among the unseen aces."""
    if player.rounding == UNBALANCED:
        return running // QUARTERS
    steps = _steps_left(player, unseen)
    top = running * player.steps_per_deck + ace_weight * (aces * player.steps_per_deck - 4 * steps)
    bottom = QUARTERS * steps
    # Whole numbers this small divide without a rounding error that could cross a whole number, and faster.
    if player.rounding == FLOOR:
        return int(np.floor(top / bottom))
    if player.rounding == ROUND:
        return int((2 * top + (bottom if top > 0 else -bottom)) / (2 * bottom))
    return int(top / bottom)


@_compiled
def _slot(count: int) -> int:
    return _unsigned(min(max(count, -COUNT_REACH), COUNT_REACH) + COUNT_REACH)


@_compiled
def _believed(
    player: PlayerArrays,
    errors: ErrorArrays,
    key: int,
    place: int,
    running: int,
    unseen: int,
    ace_weight: int,
    aces: int,
) -> int:
    """The count as a flawed player works it out."""
    misjudged, _ = _draw(errors.deck_errors, max(unseen, 0), _luck(key, place * _PURPOSES + _FOR_DECKS))
    count = _deciding(player, running, unseen + int(misjudged), ace_weight, aces)
    factor, shift = _draw(errors.divisions, _slot(count), _luck(key, place * _PURPOSES + _FOR_DIVISION))
    return int(factor * count + shift)


@_compiled
def _level(player: PlayerArrays, count: int, running: int) -> int:
    return _whole(player.levels[_slot(count), 1 + (running > 0) - (running < 0)])


@_compiled
def _only(level: int) -> _Levels:
    return _Levels(_whole(level), _whole(level), _whole(level))


@_compiled
def _hide(errors: ErrorArrays | None, shoe: ShoeArrays, hidden: _Hidden, place: int) -> _Hidden:
    """With the card at this place face down as well."""
    row = ACTUAL if errors is None else BELIEVED
    tag = shoe.counts[row, _unsigned(place + 1)] - shoe.counts[row, _unsigned(place)]
    return _Hidden(hidden.cards + 1, hidden.tags + tag)


@_compiled
def _hide_opening(errors: ErrorArrays | None, shoe: ShoeArrays, hidden: _Hidden, deal: _Deal, seat: int) -> _Hidden:
    return _hide(errors, shoe, _hide(errors, shoe, hidden, deal.first + seat), deal.first + deal.seats + 1 + seat)


@_compiled
def _hide_played(
    player: PlayerArrays,
    errors: ErrorArrays | None,
    shoe: ShoeArrays,
    hidden: _Hidden,
    deal: _Deal,
    seat: int,
    hands: int,
) -> _Hidden:
    """With what another seat still has face down after playing: a double card, or the first two of a plain stand."""
    start = _first_hand(player, seat)
    for hand in range(start, start + hands):
        if shoe.stakes[hand] > 1:
            hidden = _hide(errors, shoe, hidden, shoe.ends[hand] - 1)
        elif hands == 1 and shoe.scores[hand] != _PLAYER_BUST:
            hidden = _hide_opening(errors, shoe, hidden, deal, seat)
    return hidden


@_compiled
def _levels(
    game: GameArrays, player: PlayerArrays, errors: ErrorArrays | None, shoe: ShoeArrays,
    deal: _Deal, hidden: _Hidden, place: int,
) -> _Levels:  # fmt: skip
    """Where the count stands for the player, with the cards before `place` dealt."""
    row = ACTUAL if errors is None else BELIEVED
    if deal.hole >= 0:
        hidden = _hide(errors, shoe, hidden, deal.hole)
    running = shoe.counts[row, _unsigned(place)] - hidden.tags
    unseen = len(game.pack) - place + game.burn + hidden.cards
    if place > len(game.pack):  # The discards were shuffled, so only this round's cards are known.
        running += player.start - shoe.counts[row, deal.first]
        unseen += deal.first - game.burn
    no_aces = _whole(0)
    if errors is None:
        return _only(_level(player, _deciding(player, running, unseen, no_aces, no_aces), running))
    if place >= deal.lost_at:
        return _only(CHART)
    count = _believed(player, errors, deal.flaw_key, place, running, unseen, no_aces, no_aces)
    step = errors.count_step
    return _Levels(
        _level(player, count, running),
        _level(player, count - step, running - step * QUARTERS),
        _level(player, count + step, running + step * QUARTERS),
    )


@_compiled
def _against_index(by_chart: int, here: int, below: int, above: int) -> tuple[int, int]:
    """From the key at each level: where the count stands against the index, and the wrong choice there."""
    is_near = (below != here) | (above != here)
    if here != by_chart:
        return (ON_INDEX if is_near else BEYOND), by_chart
    return (JUST_SHORT if is_near else FAR_SHORT), (below if below != here else above)


@_compiled
def _key(player: PlayerArrays, level: int, deal: _Deal, situation: int) -> int:
    # Stepping by constants, and not by the array's own shape, makes the whole loop a twelfth quicker.
    return _whole(player.plays.flat[_unsigned((level * UPCARD_SLOTS + deal.up) * SITUATIONS + situation)])


@_compiled
def _reads_count(player: PlayerArrays, deal: _Deal, situation: int) -> bool:
    return _truth(player.reads_count.flat[_unsigned(deal.up * SITUATIONS + situation)])


@_compiled
def _choose(
    player: PlayerArrays, errors: ErrorArrays | None, deal: _Deal, levels: _Levels, situation: int, decision: int
) -> int:
    """The play of the player's `decision`th choice of the round."""
    play = _key(player, levels.here, deal, situation)
    if errors is not None:
        position = (deal.first * _DECISIONS + decision) * _PURPOSES
        if _reads_count(player, deal, situation):
            below, above = _key(player, levels.below, deal, situation), _key(player, levels.above, deal, situation)
            side, wrong = _against_index(_key(player, CHART, deal, situation), play, below, above)
            if _luck(deal.flaw_key, position + _FOR_INDEX) < errors.index_errors[deal.up, situation, side]:
                play = wrong
        luck = _luck(deal.flaw_key, position + _FOR_PLAY)
        if luck < errors.misplays[deal.nervous, deal.up, situation, SURRENDER]:
            play = HIT
            while luck >= errors.misplays[deal.nervous, deal.up, situation, play]:
                play += 1
    return play


@_compiled
def _insures(player: PlayerArrays, errors: ErrorArrays | None, deal: _Deal, levels: _Levels) -> bool:
    """Whether the player insures against an ace."""
    insures = _whole(player.insures[levels.here])
    if errors is not None:
        below, above = _whole(player.insures[levels.below]), _whole(player.insures[levels.above])
        side, _ = _against_index(_whole(0), insures, below, above)
        insures ^= _luck(deal.flaw_key, deal.first * _PURPOSES + _FOR_INSURANCE) < errors.insurance_errors[side]
    return insures != 0


@_compiled
def _card(shoe: ShoeArrays, place: int) -> int:
    return _whole(shoe.values[_unsigned(place)])


@_compiled
def _with_card(held: int, card: int) -> int:
    return _whole(_WITH_CARD[_unsigned(held), _unsigned(card)])


@_compiled
def _two_cards(card: int, second: int) -> int:
    return _with_card(_with_card(_whole(0), card), second)


@_compiled
def _is_natural(held: int) -> bool:
    """For a hand of two cards."""
    return held == HAS_ACE + 11


@_compiled
def _draw_for(play: int, shoe: ShoeArrays, held: int, place: int) -> tuple[int, int, bool]:
    """The hand and the next place after any card that the play takes, and whether the hand has another choice."""
    draws = (play == HIT) | (play == DOUBLE)
    held = _with_card(held, _card(shoe, place) & -_whole(draws))
    # HIT is 0, so this is one test: the processor has one thing to guess, and not three.
    return held, place + draws, _TOTALS[_unsigned(held)] + 21 * play < 21


@_compiled
def _dealer_after(game: GameArrays, held: int, card: int) -> int:
    return _whole(game.dealer_after[_unsigned(held * CARD_SLOTS + card)])


@_compiled
def _play_dealer(game: GameArrays, shoe: ShoeArrays, up: int, hole: int, any_live: bool, place: int) -> tuple[int, int]:
    """The next place, and the dealer's score. With no hand live, the dealer's draws stay in the shoe."""
    held, drawn, draws = _two_cards(up, hole), 0, True
    while draws:
        # When to stop is the hardest thing for the processor to guess, so it is asked only every few cards.
        ahead = place + drawn
        for card in (_card(shoe, ahead), _card(shoe, ahead + 1), _card(shoe, ahead + 2)):
            after = _dealer_after(game, held, card)
            drawn += after != held
            held = after
        draws = _dealer_after(game, held, _whole(_TEN)) != held
    return place + (drawn & -_whole(any_live)), _whole(_DEALER_SCORES[_unsigned(held)])


@_compiled
def _won(stake: int, score: int, dealer: int) -> int:
    return stake * ((score > dealer) - (score < dealer))


@_compiled
def _first_hand(player: PlayerArrays, seat: int) -> int:
    return (seat & 1) * BOX_STRIDE if _is_professional(player) else 0


@_compiled
def _play_box(
    game: GameArrays,
    player: PlayerArrays,
    errors: ErrorArrays | None,
    shoe: ShoeArrays,
    deal: _Deal,
    hidden: _Hidden,
    seat: int,
    place: int,
) -> tuple[int, int]:
    """Play out one seat. Gives the next place, and how many hands it ends with: none after a surrender."""
    card = _card(shoe, deal.first + seat)
    second = _card(shoe, deal.first + deal.seats + 1 + seat)
    held, situation = _two_cards(card, second), OPENING + 10 * card + second - 11
    hands, finished, decision = 1, 0, _first_decision(game, player, seat)
    while True:
        if seat < game.seats - 1:
            play = _key(player, _whole(CHART), deal, situation)
        else:
            levels = _only(ANY_COUNT)
            if _reads_count(player, deal, situation):
                levels = _levels(game, player, errors, shoe, deal, hidden, place)
            play = _choose(player, errors, deal, levels, situation, decision)
        decision += 1
        held, place, goes_on = _draw_for(play, shoe, held, place)
        if goes_on:
            situation = _SITUATIONS[_unsigned(held)]
            continue
        if play == SURRENDER:
            return place, 0
        if play == SPLIT:
            hands += 1
        else:
            hand = _unsigned(_first_hand(player, seat) + finished)
            shoe.scores[hand] = _PLAYER_SCORES[_unsigned(held)]
            shoe.stakes[hand] = 1 + (play == DOUBLE)
            if _is_professional(player):
                shoe.ends[hand] = place
            finished += 1
            if finished == hands:
                return place, hands
        second = _card(shoe, place)
        place += 1
        held = _two_cards(card, second)
        situation = (MAY_RESPLIT if hands < game.max_hands else BOX_FULL) + 10 * card + second - 11


@_compiled
def _first_decision(game: GameArrays, player: PlayerArrays, seat: int) -> int:
    """The second box numbers its choices apart, so that its mistakes are not the first one's over again."""
    return _whole(_is_professional(player) and seat == game.seats) * (_DECISIONS // 2)


@_compiled
def _settle(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, box: _Box, seat: int, dealer: int) -> float:
    """What a unit bet on the box wins."""
    dealer_natural = dealer == _DEALER_NATURAL
    if box.surrendered_early:
        return -0.5
    if box.natural and box.insured and game.offers_even_money:
        return 1.0
    net = box.insured * (1.0 if dealer_natural else -0.5)
    if box.natural:
        return net + (0.0 if dealer_natural else game.natural_pays)
    if dealer_natural and (game.refunds_raises or not box.raised):
        return net - 1
    if box.hands == 0:
        return net - 0.5
    for hand in range(_first_hand(player, seat), _first_hand(player, seat) + box.hands):
        net += _won(shoe.stakes[_unsigned(hand)], shoe.scores[_unsigned(hand)], dealer)
    return net


@_compiled
def _staked(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, box: _Box, seat: int) -> float:
    """What a unit bet on the box came to, with its doubles, splits and insurance. Even money takes none."""
    staked = (box.hands == 0) + 0.5 * (box.insured and not (box.natural and game.offers_even_money))
    for hand in range(_first_hand(player, seat), _first_hand(player, seat) + box.hands):
        staked += shoe.stakes[_unsigned(hand)]
    return staked


@_compiled
def _play_round(
    game: GameArrays,
    player: PlayerArrays,
    errors: ErrorArrays | None,
    shoe: ShoeArrays,
    first: int,
    boxes: int,
    flaw_key: int,
    lost_at: int,
    nervous: int,
) -> tuple[int, float, float, bool]:
    """The place after the round that starts at `first`, what a unit wins, what it stakes, and whether the player split.

    The unit is spread over the last `boxes` seats. With none, the others play alone and only the place has a meaning.
    """
    seats = game.seats + boxes - 1
    up = _card(shoe, first + seats)
    dealt = first + 2 * seats + 1 + game.has_hole_card
    deal = _Deal(first, seats, up, dealt - 1 if game.has_hole_card else -1, flaw_key, lost_at, nervous)
    may_be_natural = (up == _ACE) | (up == _TEN)
    peeked_natural = game.has_hole_card & may_be_natural & (up + _card(shoe, dealt - 1) == 11)
    offers = (up == _ACE) | (game.offers_early_surrender[up] != 0)

    place, hidden, hidden_at_offer = dealt, _nothing_hidden(), _nothing_hidden()
    any_live = any_waiting = no = _truth(False)
    box = box_before = _Box(no, no, no, no, _whole(0))
    for seat in range(seats):
        card, second = _card(shoe, first + seat), _card(shoe, first + seats + 1 + seat)
        natural, is_player = _is_natural(_two_cards(card, second)), seat >= game.seats - 1
        hides = _is_professional(player) and game.face_down and not is_player
        surrendered_early, insured, box_before = no, no, box
        if offers:
            levels = _levels(game, player, errors, shoe, deal, hidden_at_offer, dealt) if is_player else _only(CHART)
            if game.offers_early_surrender[up]:
                offer = OFFERED_SURRENDER + 10 * card + second - 11
                play = _key(player, _whole(CHART), deal, offer)
                if is_player:
                    play = _choose(player, errors, deal, levels, offer, _first_decision(game, player, seat))
                surrendered_early = play == SURRENDER
            insured = is_player and up == _ACE and not surrendered_early and _insures(player, errors, deal, levels)
            if hides and not surrendered_early:
                hidden_at_offer = _hide_opening(errors, shoe, hidden_at_offer, deal, seat)
        if natural or surrendered_early or peeked_natural:
            box = _Box(natural, surrendered_early, insured, no, _whole(0))
            any_waiting |= natural & (not (insured & game.offers_even_money))
            # A natural is turned over and paid as soon as the dealer is known to have none.
            if hides and natural and may_be_natural and not game.has_hole_card:
                hidden = _hide_opening(errors, shoe, hidden, deal, seat)
            continue
        place, hands = _play_box(game, player, errors, shoe, deal, hidden, seat, place)
        start = _first_hand(player, seat)
        for hand in range(start, start + hands):
            any_live |= shoe.scores[_unsigned(hand)] != _PLAYER_BUST
        raised = (hands > 1) | ((hands == 1) & (shoe.stakes[_unsigned(start)] > 1))
        any_waiting |= insured | (hands == 0) | (raised & game.refunds_raises)
        box = _Box(no, no, insured, raised, hands)
        if hides:
            hidden = _hide_played(player, errors, shoe, hidden, deal, seat, hands)

    hole = 0
    if game.has_hole_card:
        hole = _card(shoe, deal.hole)
    elif any_live | (any_waiting & may_be_natural):
        hole = _card(shoe, place)
        place += 1
    place, dealer = _play_dealer(game, shoe, up, hole, any_live, place)
    if may_be_natural & (up + hole == 11):
        dealer = _whole(_DEALER_NATURAL)
    net, staked = _settle(game, player, shoe, box, seats - 1, dealer), _staked(game, player, shoe, box, seats - 1)
    if boxes > 1:
        net = (net + _settle(game, player, shoe, box_before, seats - 2, dealer)) / 2
        staked = (staked + _staked(game, player, shoe, box_before, seats - 2)) / 2
    return place, net, staked, (box.hands > 1) | ((boxes > 1) & (box_before.hands > 1))


@_compiled
def _nothing_hidden() -> _Hidden:
    return _Hidden(_whole(0), _whole(0))


@_compiled
def _play_plain_hand(
    game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, deal: _Deal, card: int, second: int, place: int
) -> tuple[int, int, int]:
    """The next place, the hand's score and its last play, which may be a split or a surrender that is still to make."""
    held, situation, goes_on = _two_cards(card, second), OPENING + 10 * card + second - 11, True
    while goes_on:
        level = _whole(ANY_COUNT)
        if _reads_count(player, deal, situation):
            level = _levels(game, player, None, shoe, deal, _nothing_hidden(), place).here
        play = _key(player, level, deal, situation)
        held, place, goes_on = _draw_for(play, shoe, held, place)
        situation = _SITUATIONS[_unsigned(held)]
    return place, _whole(_PLAYER_SCORES[_unsigned(held)]), play


@_compiled
def _insures_plainly(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, deal: _Deal, place: int) -> bool:
    return deal.up == _ACE and _insures(
        player, None, deal, _levels(game, player, None, shoe, deal, _nothing_hidden(), place)
    )


@_compiled
def _play_plain_round(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, first: int) -> tuple[int, float, float]:
    """A short cut for a perfect player who is alone at a table with a hole card and no early surrender.

    It gives what `_play_round` would, or the place _NOT_PLAIN if the player insures, splits or surrenders.
    """
    card, up, second, hole = _card(shoe, first), _card(shoe, first + 1), _card(shoe, first + 2), _card(shoe, first + 3)
    natural = _is_natural(_two_cards(card, second))
    deal, place = _Deal(first, _whole(1), up, first + 3, _whole(0), _whole(0), _whole(0)), first + 4
    if _insures_plainly(game, player, shoe, deal, place):
        return _NOT_PLAIN, 0.0, 0.0
    if _is_natural(_two_cards(up, hole)):
        return place, 0.0 if natural else -1.0, 1.0
    if natural:
        return place, game.natural_pays, 1.0
    place, score, play = _play_plain_hand(game, player, shoe, deal, card, second, place)
    if play in (SPLIT, SURRENDER):
        return _NOT_PLAIN, 0.0, 0.0
    place, dealer = _play_dealer(game, shoe, up, hole, score != _PLAYER_BUST, place)
    stake = 1 + (play == DOUBLE)
    return place, float(_won(stake, score, dealer)), float(stake)


@_compiled
def _play_plain_pair(game: GameArrays, player: PlayerArrays, shoe: ShoeArrays, first: int) -> tuple[int, float, float]:
    """As `_play_plain_round`, for two boxes. A natural of the player's is not plain either."""
    up, hole = _card(shoe, first + 2), _card(shoe, first + 5)
    one, other = (_card(shoe, first), _card(shoe, first + 3)), (_card(shoe, first + 1), _card(shoe, first + 4))
    deal, place = _Deal(first, _whole(2), up, first + 5, _whole(0), _whole(0), _whole(0)), first + 6
    has_natural = _is_natural(_two_cards(one[0], one[1])) | _is_natural(_two_cards(other[0], other[1]))
    if has_natural or _insures_plainly(game, player, shoe, deal, place):
        return _NOT_PLAIN, 0.0, 0.0
    if _is_natural(_two_cards(up, hole)):
        return place, -1.0, 1.0
    place, score, play = _play_plain_hand(game, player, shoe, deal, one[0], one[1], place)
    place, other_score, other_play = _play_plain_hand(game, player, shoe, deal, other[0], other[1], place)
    if max(play, other_play) >= SPLIT:
        return _NOT_PLAIN, 0.0, 0.0
    place, dealer = _play_dealer(game, shoe, up, hole, max(score, other_score) != _PLAYER_BUST, place)
    stake, other_stake = 1 + (play == DOUBLE), 1 + (other_play == DOUBLE)
    return place, (_won(stake, score, dealer) + _won(other_stake, other_score, dealer)) / 2, (stake + other_stake) / 2


@_compiled
def _lay_cards(
    game: GameArrays, player: PlayerArrays, errors: ErrorArrays | None, shoe: ShoeArrays,
    key: int, flaw_key: int, laid: int, cards: int,
) -> int:  # fmt: skip
    """Shuffle and count the pack, or so many discards after the cards already laid. Gives the cards now laid."""
    _shuffle(game, player, shoe, key, laid, cards)
    if errors is not None:
        error = shoe.counts[BELIEVED, laid] - shoe.counts[ACTUAL, laid] if laid else 0
        _miscount(errors, shoe, flaw_key, laid if laid else game.burn, laid + cards, error)
    if _is_professional(player) and player.ace_weight and not laid:
        _count_aces(game, errors, shoe, flaw_key)
    return laid + cards


@_compiled
def _bet(
    game: GameArrays, player: PlayerArrays, errors: ErrorArrays | None, shoe: ShoeArrays,
    first: int, flaw_key: int, lost_at: int, seated: bool,
) -> _Bet:  # fmt: skip
    """For the round that starts at `first`. `seated` is whether the player was seated for the last."""
    professional, unseen = _is_professional(player), len(game.pack) - first + game.burn
    weight, aces = player.ace_weight if professional else 0, shoe.counts[ACES, _unsigned(first)]
    count = believed = _deciding(player, shoe.counts[ACTUAL, _unsigned(first)], unseen, weight, aces)
    if errors is not None:
        factor, shift = 1.0, 0.0
        if weight:
            luck = _luck(_hash(flaw_key, _whole(_ADJUSTMENT_STREAM)), first)
            factor, shift = _draw(errors.adjustments, _whole(0), luck)
        running, aces = shoe.counts[BELIEVED, first], shoe.counts[BELIEVED_ACES, first]
        believed = _believed(player, errors, flaw_key, first, running, unseen, int(factor) * weight, aces)
        believed = -COUNT_REACH if first >= lost_at else believed + int(shift)
    lead = believed - (player.leaves_below if seated else player.enters_at)
    was_seated, seated = _whole(seated), lead >= 0
    units, wrong_boxes = player.bets[_slot(believed)], 0.0
    if errors is not None:
        units, wrong_boxes = _draw(errors.bets, _slot(believed), _luck(flaw_key, first * _PURPOSES + _FOR_BET))
    if not professional:
        return _Bet(count, units, _whole(1), _whole(1), seated, _truth(False))

    boxes, paired_boxes = player.boxes[_slot(believed)], player.boxes[_slot(count)] * (player.bets[_slot(count)] > 0)
    leaves = believed <= player.wongs_out_at[_unsigned(unseen)]
    if errors is not None:
        if wrong_boxes:
            # A habit of playing the wrong boxes changes how fast good cards are used up, which is a part of its cost.
            boxes = int(wrong_boxes)
            paired_boxes = paired_boxes if len(errors.edges) else boxes
        step = errors.count_step
        side, _ = _against_index(_whole(0), _whole(seated), _whole(lead >= step), _whole(lead >= -step))
        seated ^= _luck(_hash(flaw_key, _whole(_SEAT_STREAM)), first) < errors.seat_errors[was_seated, side]
        luck = _luck(_hash(flaw_key, _whole(_LEAVING_STREAM)), first)
        # Someone who has lost the count does not know that the shoe is bad.
        leaves = (luck >= errors.stay_rate if leaves else luck < errors.leave_rate) and first < lost_at
    if not seated:
        units, boxes, paired_boxes = 0.0, _whole(1), _whole(0)
    # A back-counter who bets nothing gives up the seat, even where it is the ramp that says so.
    return _Bet(count, units, boxes, paired_boxes, units > 0, leaves and first > game.burn)


@_compiled
def _add_round(tally: Floats, count: int, bet: float, flat_net: float, flat_square: float) -> None:
    slot = _slot(count)
    tally[slot, ROUNDS] += 1
    tally[slot, PLAYED] += bet > 0
    tally[slot, BET] += bet
    tally[slot, NET] += bet * flat_net
    tally[slot, NET_SQUARED] += bet * bet * flat_square
    tally[slot, FLAT_NET] += flat_net
    tally[slot, FLAT_NET_SQUARED] += flat_square


@_compiled
def _walk(player: PlayerArrays, key: int, done: int, tally: Floats, log: Floats) -> int:
    """Let the rounds pass that it takes to find a fresh shoe. A part of a round passes as the chance of a whole one."""
    rounds = int(player.walk + _luck(key, _whole(-1)))
    tally[WALKING, ROUNDS] += rounds
    for row in range(done, min(done + rounds, len(log))):
        log[row, 0] = log[row, 1] = log[row, 2] = log[row, 3] = log[row, 4] = 0.0
    return rounds


@_compiled
def play_shoes(
    game: GameArrays,
    player: PlayerArrays,
    errors: ErrorArrays | None,
    shoe: ShoeArrays,
    shuffle_key: int,
    mistake_key: int,
    number: int,
    rounds: int,
    tally: Floats,
    log: Floats,
) -> tuple[int, int]:
    """Play whole shoes from shoe `number` until `rounds` are done. Gives the next number and the rounds.

    Sums go into `tally` by count. As far as it has rows, `log` gets each round's count, bet, net, end and stakes.

    A flawed player is dealt the very rounds that a perfect one is. If their own play decided where the next round
    began, one misplay would change the rest of the shoe, and that luck would drown its cost. Each still plays
    their own number of boxes, and leaves when they think it right.
    """
    size = len(game.pack)
    # Any game with early surrender has it against a ten.
    may_be_plain = game.seats == 1 and game.has_hole_card and not game.offers_early_surrender[_TEN]
    done = _whole(0)
    while done < rounds:
        key, flaw_key = _hash(shuffle_key, number), _hash(mistake_key, number)
        number += 1
        lost_at = _whole(0) if errors is None else game.burn + _losing_place(errors, flaw_key)
        first, laid, seated, shoe_net = game.burn, _whole(0), _truth(False), 0.0
        while first < game.cut:
            laid = _lay_cards(game, player, errors, shoe, key, flaw_key, laid, first if laid else size)
            while first < game.cut:
                bet = _bet(game, player, errors, shoe, first, flaw_key, lost_at, seated)
                seated = bet.seated
                if bet.leaves:
                    done += _walk(player, key, done, tally, log)
                    first = game.cut
                    break
                boxes, end, flat_net, staked, has_split = max(bet.paired_boxes, 1), _NOT_PLAIN, 0.0, 0.0, _truth(False)
                if may_be_plain:
                    if boxes == 1:
                        end, flat_net, staked = _play_plain_round(game, player, shoe, first)
                    else:
                        end, flat_net, staked = _play_plain_pair(game, player, shoe, first)
                if end == _NOT_PLAIN:
                    end, flat_net, staked, has_split = _play_round(
                        game, player, None, shoe, first, boxes, flaw_key, lost_at, _whole(0)
                    )
                own_end = end
                if errors is not None and (errors.changes_plays or bet.boxes != boxes):
                    nervous = _whole(bet.units >= errors.nervous_from)
                    own_end, flat_net, staked, has_split = _play_round(
                        game, player, errors, shoe, first, bet.boxes, flaw_key, lost_at, nervous
                    )
                if _is_professional(player) and not bet.paired_boxes:
                    # An empty seat is dealt no cards. The round above only showed what a bet would have won.
                    end = _play_round(game, player, None, shoe, first, _whole(0), flaw_key, lost_at, _whole(0))[0]
                    if not bet.units:
                        flat_net, own_end = flat_net * (own_end <= laid), end
                if max(end, own_end) > laid:
                    if laid == size and first:
                        break  # The cards ran out: add the discards and play the round again.
                    flat_net = 0.0  # Every card is on the table, so the round is void.

                flat_square = flat_net * flat_net
                if errors is not None and len(errors.edges):
                    running = (shoe.counts[ACTUAL, first] + player.ace_weight * shoe.counts[ACES, first]) // QUARTERS
                    flat_net = errors.edges[size - first + game.burn, _slot(running)]
                    flat_square = errors.mean_squares[bet.boxes]
                _add_round(tally, bet.deciding, bet.units, flat_net, flat_square)
                shoe_net += bet.units * flat_net
                if _is_professional(player) and bet.boxes > 1 and bet.units:
                    tally[WALKING, DELAY] += game.second_box_delay
                if done < len(log):
                    log[done, 0], log[done, 1] = bet.deciding, bet.units
                    log[done, 2], log[done, 3], log[done, 4] = bet.units * flat_net, own_end, bet.units * staked
                done += 1
                first = end
                if errors is not None and bet.units > 0:
                    if has_split:
                        lost_at = _upset(errors, shoe, flaw_key, _whole(AFTER_SPLIT), first, laid, lost_at)
                    if bet.units >= errors.big_bet:
                        lost_at = _upset(errors, shoe, flaw_key, _whole(AFTER_BIG_BET), first, laid, lost_at)
        tally[WALKING, SHOES] += 1
        tally[WALKING, SHOE_NET_FOURTH] += shoe_net**4
    return number, done


def empty_cache() -> None:
    with suppress(Exception):
        cast(Any, play_shoes).recompile()


def do_without_cache() -> None:
    global play_shoes
    play_shoes = numba.njit(**_OPTIONS)(cast(Any, play_shoes).py_func)
