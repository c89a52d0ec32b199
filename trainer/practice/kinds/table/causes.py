"""Tracing a wrong bet or play to its root, by trying the beliefs that the user's own answers have shown."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from trainer.blackjack.counting.count import Count, aces_among
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.practice.kinds.table.bet_decisions import RampDecision
from trainer.practice.kinds.table.decisions import Decision
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.true_count import fair_estimates
from trainer.practice.lessons.teaching.worked import describe_decks
from trainer.text.spellings import format_count, format_number


class Belief(NamedTuple):
    """What the check after a decision showed. Each error is how far out the user was, by their own figures."""

    deck_error: Fraction  # Zero for the key, whatever its rounding.
    decks_fair: bool
    division_error: Fraction
    adjustment_error: Fraction
    # For a count below zero (True) or not: whether the user has rounded it the wrong way. Absent until seen.
    misrounds: Mapping[bool, bool]
    complete: bool  # Whether every question of the check was answered.


class Tracing(NamedTuple):
    """With no cause, the decision itself is at fault."""

    cause: Cause | None
    words: str


def trace(
    decision: Decision, stated: Sequence[Fraction], aces_stated: Sequence[Fraction], belief: Belief, tolerance: Fraction
) -> Tracing:
    """The first explanation that fits, in the order of the work: count, estimate, divide, adjust, look up.

    `stated` and `aces_stated` are how far off the user's two counts were after the decision, and then before it.
    """
    game, resolution = decision.game, decision.game.resolution
    fair = fair_estimates(decision.unseen, resolution, tolerance)
    for offset in stated:
        if offset and decision.decks_that_fit(fair, offset):
            believed = format_count(decision.moment.running_count + offset)
            return Tracing(Cause.COUNT, f"It follows from your running count of {believed}, so it is a count error.")

    uses_aces = game.ace_side_count and isinstance(decision, RampDecision)
    for aces_offset in filter(None, reversed(aces_stated)) if uses_aces else ():
        # From here on, the decision is tried as it looked by the user's own side count.
        decision = replace(decision, aces_offset=aces_offset)
        if any(decision.decks_that_fit(fair, offset) for offset in stated):
            aces = format_number(aces_among(decision.moment.seen) + aces_offset)
            return Tracing(Cause.ACES, f"It follows from your side count of {aces}, so it is a side-count error.")

    # The estimate is carried back through the cards, and may have been rounded the other way then.
    believed_unseen = max(round(decision.unseen + belief.deck_error * DECK_SIZE), 1)
    own = fair_estimates(believed_unseen, resolution, max(resolution.step, tolerance)) if belief.deck_error else fair
    if belief.deck_error and any(decision.decks_that_fit(own, offset) for offset in stated):
        if belief.decks_fair:
            return _unclear("your deck estimate was fair when asked, but leant the way that would explain it")
        left = describe_decks(decks_left(believed_unseen, resolution))
        return Tracing(Cause.DECKS, f"It follows from seeing about {left} left, so it is a deck-estimate error.")

    habits, is_misdivided, is_misadjusted = set(), False, False
    for offset, decks in product(stated, own):
        count, running = decision.count_for(offset, decks), decision.moment.running_count + offset
        is_misdivided |= decision.follows(Count(count.running, count.deciding + belief.division_error))
        exact = count.running / decks
        other_neighbour = Count(count.running, math.floor(exact) + math.ceil(exact) - count.deciding)
        if game.system.is_balanced and decision.follows(other_neighbour):
            habits.add(belief.misrounds.get(exact < 0))
        as_at_the_check = Count(count.running, count.deciding + belief.adjustment_error)
        left_out, backwards = (game.count_with(each, decks) for each in (running, 2 * running - count.running))
        is_misadjusted |= any(map(decision.follows, (as_at_the_check, left_out, backwards)))
    if is_misdivided or True in habits:
        return Tracing(Cause.DIVISION, "It follows from the way you divided, so it is a division error.")
    if uses_aces and belief.adjustment_error and is_misadjusted:
        return Tracing(Cause.ADJUSTMENT, "It follows from the way you allowed for the aces, so it is that error.")

    if not belief.complete:
        return _unclear("there was no full check of your count after it")
    if None in habits:
        return _unclear("it fits a true count rounded the other way, and no check has shown how you round")
    if belief.division_error:
        return _unclear("your division was wrong when asked, but not in a way that explains it")
    if uses_aces and belief.adjustment_error:
        return _unclear("your betting count was wrong when asked, but not in a way that explains it")
    if uses_aces and len(set(aces_stated)) > 1:
        return _unclear("your side count slipped about then, and may or may not explain it")
    if min(stated) != max(stated):
        # Between two checks that disagree, the count may have been anywhere between them, or a card beyond.
        tags = {abs(tag) for tag in game.system.tags.values()} - {0}
        offset, step = min(stated) - max(tags), min(min(tags), Fraction(1))
        # A wild answer to the check must not make this search long.
        step = max(step, Fraction((max(stated) - offset) // 400))
        while offset <= max(stated) + max(tags):
            if decision.decks_that_fit(own, offset):
                return _unclear("your count slipped about then, and may or may not explain it")
            offset += step
    return Tracing(None, "Your own count does not explain it.")


def _unclear(why: str) -> Tracing:
    return Tracing(Cause.UNCLEAR, f"The cause cannot be told: {why}.")
