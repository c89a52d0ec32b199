"""Tracing a wrong bet or play to its root, by trying the beliefs that the user's own answers have shown."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from trainer.blackjack.counting.count import aces_among
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.practice.kinds.table.bet_decisions import RampDecision
from trainer.practice.kinds.table.decisions import Decision
from trainer.practice.kinds.table.questions import Cause
from trainer.practice.kinds.true_count import fair_estimates
from trainer.text.spellings import format_count, format_number

_EXACT = Fraction(0)


@dataclass(frozen=True)
class Belief:
    """What the checks on each side of a decision showed. An offset is the user's running count less the true one."""

    before: Fraction
    after: Fraction | None = None  # None if the count was not given.
    deck_error: Fraction = _EXACT  # Zero for the key, whatever its rounding.
    decks_fair: bool = True
    division_error: Fraction = _EXACT
    # For a count below zero (True) or not: whether the user has rounded it the wrong way. Absent until seen.
    misrounds: Mapping[bool, bool] = field(default_factory=dict)
    complete: bool = False  # Whether every question of the check was answered.
    # The side count's offsets, and how far out the betting count was by the user's own figures.
    aces_before: Fraction = _EXACT
    aces_after: Fraction | None = None
    adjustment_error: Fraction = _EXACT


class Tracing(NamedTuple):
    """With no cause, the decision itself is at fault."""

    cause: Cause | None
    words: str


def fair_decks_for(decision: Decision, tolerance: Fraction) -> Fraction | None:
    """A fair estimate of the decks left by which the user's answer is right, if there is one."""
    estimates = fair_estimates(decision.unseen, decision.game.resolution, tolerance)
    return next((decks for decks in estimates if decision.follows(decision.count_for(_EXACT, decks))), None)


def trace(decision: Decision, belief: Belief, tolerance: Fraction) -> Tracing:
    """The first explanation that fits, in the order of the work: count, estimate, divide, adjust, look up."""
    game, resolution = decision.game, decision.game.resolution
    fair = fair_estimates(decision.unseen, resolution, tolerance)
    stated = [offset for offset in (belief.after, belief.before) if offset is not None]

    def fits(offset: Fraction, estimates: Iterable[Fraction]) -> bool:
        return any(decision.follows(decision.count_for(offset, decks)) for decks in estimates)

    for offset in stated:
        if offset and fits(offset, fair):
            believed = format_count(decision.moment.running_count + offset)
            return Tracing(Cause.COUNT, f"It follows from your running count of {believed}, so it is a count error.")

    uses_aces = game.ace_side_count and isinstance(decision, RampDecision)
    aces_stated = [offset for offset in (belief.aces_after, belief.aces_before) if offset is not None and uses_aces]
    exact = decision
    for aces_offset in filter(None, reversed(aces_stated)):
        # From here on, the decision is tried as it looked by the user's own side count.
        decision = exact.with_aces_off_by(aces_offset)
        if any(fits(offset, fair) for offset in stated):
            aces = format_number(aces_among(decision.moment.seen) + aces_offset)
            return Tracing(Cause.ACES, f"It follows from your side count of {aces}, so it is a side-count error.")

    # The estimate is carried back through the cards, and may have been rounded the other way then.
    believed_unseen = max(round(decision.unseen + belief.deck_error * DECK_SIZE), 1)
    own = fair_estimates(believed_unseen, resolution, max(resolution.step, tolerance)) if belief.deck_error else fair
    if belief.deck_error and any(fits(offset, own) for offset in stated):
        if belief.decks_fair:
            return _unclear("your deck estimate was fair when asked, but leant the way that would explain it")
        decks = format_number(decks_left(believed_unseen, resolution))
        return Tracing(Cause.DECKS, f"It follows from seeing about {decks} decks left, so it is a deck-estimate error.")

    counts = [decision.count_for(offset, decks) for offset in stated for decks in own]
    shifted = (count._replace(deciding=count.deciding + belief.division_error) for count in counts)
    habits = {belief.misrounds.get(negative) for negative in _fits_if_misrounded(decision, stated, own)}
    if any(map(decision.follows, shifted)) or True in habits:
        return Tracing(Cause.DIVISION, "It follows from the way you divided, so it is a division error.")

    if uses_aces and belief.adjustment_error and _fits_if_misadjusted(decision, belief, stated, own):
        return Tracing(Cause.ADJUSTMENT, "It follows from the way you allowed for the aces, so it is that error.")

    if not belief.complete:
        return _unclear("there was no full check of your count after it")
    if None in habits:
        return _unclear("it fits a true count rounded the other way, and no check has shown how you round")
    if belief.division_error:
        return _unclear("your division was wrong when asked, but not in a way that explains it")
    if uses_aces and belief.adjustment_error:
        return _unclear("your betting count was wrong when asked, but not in a way that explains it")
    if len(set(aces_stated)) > 1:
        return _unclear("your side count slipped about then, and may or may not explain it")
    if min(stated) != max(stated):
        # Between two checks that disagree, the count may have been anywhere between them, or a card beyond.
        tags = {abs(tag) for tag in game.system.tags.values()} - {0}
        offset, step = min(stated) - max(tags), min(min(tags), Fraction(1))
        # A wild answer to the check must not make this search long.
        step = max(step, Fraction((max(stated) - offset) // 400))
        while offset <= max(stated) + max(tags):
            if fits(offset, own):
                return _unclear("your count slipped about then, and may or may not explain it")
            offset += step
    return Tracing(None, "Your own count does not explain it.")


def _fits_if_misadjusted(
    decision: Decision, belief: Belief, offsets: Iterable[Fraction], estimates: Sequence[Fraction]
) -> bool:
    """Whether it follows from the error at the check, from leaving the aces out, or from adjusting the wrong way."""
    for offset, decks in product(offsets, estimates):
        adjusted, running = decision.count_for(offset, decks), decision.moment.running_count + offset
        counts = [decision.game.count_with(each, decks) for each in (running, 2 * running - adjusted.running)]
        if any(
            map(decision.follows, [adjusted._replace(deciding=adjusted.deciding + belief.adjustment_error), *counts])
        ):
            return True
    return False


def _fits_if_misrounded(
    decision: Decision, offsets: Iterable[Fraction], estimates: Sequence[Fraction]
) -> Iterator[bool]:
    """For each true count whose other whole neighbour explains the decision, whether it is below zero."""
    for offset in offsets if decision.game.system.is_balanced else ():
        for decks in estimates:
            count = decision.count_for(offset, decks)
            exact = count.running / decks
            if decision.follows(count._replace(deciding=math.floor(exact) + math.ceil(exact) - count.deciding)):
                yield exact < 0


def _unclear(why: str) -> Tracing:
    return Tracing(Cause.UNCLEAR, f"The cause cannot be told: {why}.")
