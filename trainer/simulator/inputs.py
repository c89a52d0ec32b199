"""A game and its table, as the kernel's inputs. There is a function for each of its files that has some."""

from fractions import Fraction

import numpy as np

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.counting.cover import CoverRule
from trainer.blackjack.counting.true_count import Rounding, decks_left
from trainer.blackjack.engine.cards import DECK, DECK_SIZE, TEN
from trainer.blackjack.engine.rules import THREE_TO_TWO, HoleCard
from trainer.blackjack.engine.shoe import cut_position
from trainer.blackjack.simulation.seating import Table, second_box_delay
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.indices import IndexSet
from trainer.simulator.answer_key import COUNTS, answer_key
from trainer.simulator.instance import Inputs
from trainer.simulator.layout import FACE_BIT, FRACTION_BITS, QUARTERS, TAG_BIT

# It is so even before the count is held within COUNT_REACH.
_BELOW_ANY_COUNT = -(2**30)

_ONE = 2**FRACTION_BITS
# Less than any true count is short of a whole or a half, and more than the error of multiplying in fixed point.
_HAIR = _ONE >> 16
# What to add to a count of zero or more, and to one below zero, before rounding it down.
_ROUNDING_SHIFTS = {
    Rounding.FLOOR: (_HAIR, _HAIR),
    Rounding.TRUNCATE: (_HAIR, _ONE - _HAIR),
    Rounding.ROUND: (_ONE // 2 + _HAIR, _ONE // 2 - _HAIR),
}


def inputs_of(game: Conventions, chart: Chart, indices: IndexSet | None, table: Table) -> Inputs:
    """For a perfect player."""
    return {
        **_shoe(game, table), **_counting(game), **_betting(game, table), **cover_inputs(game, table),
        **_round(game, table), **answer_key(chart, indices),
        "second_box_delay": second_box_delay(table.seats_taken(game)), "walk": table.walk,
    }  # fmt: skip


def _shoe(game: Conventions, table: Table) -> Inputs:
    decks = game.rules.decks
    deck = [
        card.value + (face << FACE_BIT) + (int(game.system.tag(card) * QUARTERS) << TAG_BIT)
        for face, card in enumerate(DECK)
    ]
    return {
        "pack": deck * decks,
        "pack_size": game.cards,
        "cut": game.burn + 1 if table.shuffling_machine else cut_position(decks, game.penetration, game.burn),
        "burn": game.burn,
        # Rounding the start down to a quarter moves no count past a whole number.
        "starting_count": game.system.start(decks) * QUARTERS // 1,
    }


def _counting(game: Conventions) -> Inputs:
    """An unbalanced count is read as it stands, which is as if one deck were always left."""
    is_balanced = game.system.is_balanced
    decks = (decks_left(unseen, game.resolution) if is_balanced else 1 for unseen in range(2 * game.cards))
    return {
        "count_per_quarter": [_ONE // QUARTERS // each for each in decks],
        "rounding_shifts": _ROUNDING_SHIFTS[game.rounding if is_balanced else Rounding.FLOOR],
        "ace_weight": game.ace_weight * QUARTERS,
    }


def _betting(game: Conventions, table: Table) -> Inputs:
    def units(count: int) -> Fraction:
        return game.bet_at(count) / game.bet if table.limits else game.ramp.units(count)

    starts = [count for count, _ in game.ramp.steps]
    step_at = np.searchsorted(starts[1:], COUNTS, side="right")
    back_count = table.back_count(game)
    enters_at, leaves_below = back_count or (_BELOW_ANY_COUNT, _BELOW_ANY_COUNT)
    wongs_out_at = np.full(game.cards + 1, _BELOW_ANY_COUNT)
    for decks_dealt, count in game.leaving_counts.items():
        wongs_out_at[: game.cards - int(decks_dealt * DECK_SIZE) + 1] = count
    ramp_units = np.take([float(game.ramp.boxes(count) * units(count)) for count in starts], step_at)
    return {
        "ramp_units": ramp_units,
        "top_units": ramp_units.max(),
        "ramp_boxes": np.take(list(map(game.ramp.boxes, starts)), step_at),
        "enters_at": enters_at,
        "leaves_below": leaves_below,
        "wongs_out_at": wongs_out_at,
        "plays_all": not (back_count or game.ramp.sits_out or game.ramp.two_box_steps or game.wong_out is not None),
    }


def cover_inputs(game: Conventions, table: Table) -> Inputs:
    rules = {rule.replace("-", "_"): rule in game.cover for rule in CoverRule}
    if table.back_count(game):  # Each shoe is then a fresh table.
        rules["hold_at_shuffle"] = False
    return {**rules, "has_cover": bool(game.cover)}


def _round(game: Conventions, table: Table) -> Inputs:
    rules = game.rules
    return {
        "table_seats": table.seats_taken(game),
        "max_hands": rules.max_hands,
        "has_hole_card": rules.hole_card is HoleCard.PEEK,
        "refunds_raises": rules.hole_card is HoleCard.ORIGINAL_BETS_ONLY,
        "natural_pays": rules.natural_pays,
        "offers_even_money": rules.natural_pays == THREE_TO_TWO,
        "offers_early_surrender": list(map(rules.offers_early_surrender, range(TEN + 1))),
        "face_down": table.hides_cards(game),
    }
