"""Naming a counting habit, and only when the evidence is strong.

A habit predicts which errors it can cause at each checkpoint. If it is not the cause, a miss would fit it no more
often than that same error fits the user's other checkpoints of about that length: a long run holds more misses, and
more of every rank. The number of misses that fit is tested against that.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from trainer.practice.kinds.common.slips import Run, lost_signs, mistaggings, name_mistagging, no_restart

FALSE_ALARM_RATE = 0.05  # A bound for all the habits tried together; the rate itself is lower.
FEWEST_FITS = 4


def find_habit(checkpoints: Sequence[tuple[Run, Fraction]]) -> str:
    """A sentence naming the best-supported habit in these (run, error) pairs of one system, or ""."""
    misses = [(place, error) for place, (_, error) in enumerate(checkpoints) if error]
    if len(misses) < FEWEST_FITS:
        return ""
    habits = list(_habits([run for run, _ in checkpoints]))
    lengths = [round(2 * math.log2(len(run.cards) or 1)) for run, _ in checkpoints]
    of_length, supported = Counter(lengths), []
    for words, possible in habits:
        fits = sum(error in possible[place] for place, error in misses)
        if fits >= FEWEST_FITS:
            could_cause = Counter((lengths[place], error) for place, errors in enumerate(possible) for error in errors)
            chances = [could_cause[lengths[place], error] / of_length[lengths[place]] for place, error in misses]
            supported.append((_chance_of_at_least(fits, chances), fits, words))
    chance, fits, words = min(supported, default=(1.0, 0, ""))
    if chance > FALSE_ALARM_RATE / len(habits):
        return ""
    return f"You seem to {words}: that fits {fits} of your last {len(misses)} wrong counts."


def _habits(runs: Sequence[Run]) -> Iterator[tuple[str, list[set[Fraction]]]]:
    """Each habit's words, and for each checkpoint the errors that it could cause there."""
    system = runs[0].system
    held = [Counter(zip((card.value_rank for card in run.cards), map(float, run.tags), strict=True)) for run in runs]
    for rank, tag, wrong in mistaggings(system):
        key = rank, float(tag)  # Fractions are slow to hash.
        numbers = [cards[key] for cards in held]
        words, step = f"count {name_mistagging(system, rank, tag, wrong)}", wrong - tag
        errors = [step * n for n in range(1, max(numbers) + 1)]
        every_time = {n: set(errors[n - 1 : n]) for n in set(numbers)}
        sometimes = {n: set(errors[:n]) for n in every_time}
        for by_number in (every_time, sometimes):
            yield words, [by_number[n] for n in numbers]
    yield "lose the sign when the count crosses zero", [{slip.error for slip in lost_signs(run)} for run in runs]
    yield "carry the count on through a shuffle", [{slip.error for slip in no_restart(run)} for run in runs]


def _chance_of_at_least(fits: int, chances: Sequence[float]) -> float:
    exactly = [1.0]
    for chance in filter(None, chances):
        exactly = [a * (1 - chance) + b * chance for a, b in zip([*exactly, 0.0], [0.0, *exactly], strict=True)]
    return sum(exactly[fits:])
