"""Bet ramps: how many units to bet at each count, and on how many boxes."""

import math
import re
from bisect import bisect
from dataclasses import dataclass
from fractions import Fraction
from operator import itemgetter
from typing import NamedTuple

from trainer.blackjack.counting.systems import System
from trainer.errors import InputError, quoted
from trainer.text.spellings import format_money, format_number, parse_number, parse_whole, tidy

MAX_UNITS = 1000
MAX_COUNT = 200
MAX_BOXES = 2
# Two boxes face one dealer, so they win and lose together. This share of a one-box bet on each runs the same risk.
SHARE_ON_EACH_BOX = Fraction(3, 4)

# A starting point in Hi-Lo true counts: the minimum until the edge turns, then up with it.
_SHOE_STEPS = {1: 1, 2: 2, 3: 4, 4: 8, 5: 12}
_PITCH_STEPS = {1: 1, 2: 2, 3: 4, 4: 6}
# An unbalanced system's bets climb between the running counts that stand for these two Hi-Lo true counts.
_KEY_COUNT, _TOP_COUNT = 1.7, 3.8
_CLIMB = {0: 2, 2 / 8: 3, 3 / 8: 4, 4 / 8: 5, 5 / 8: 6, 6 / 8: 8, 7 / 8: 10, 1: 12}  # Units, by the share of the way.


def _running_count_for(true_count: float, system: System, decks: int) -> float:
    """In an unbalanced system, with five eighths of the shoe to come."""
    pivot = system.start(decks) + system.imbalance * decks
    return float(pivot) + (true_count - float(system.imbalance)) * decks * 5 / 8


def is_shorthand(text: str) -> bool:
    """Whether this is `0:1 1:2 2:4` or an attempt at it, rather than a sheet."""
    return bool(re.fullmatch(r"[0-9\s:+.,;x×*-]*", tidy(text))) and (":" in text or "\n" not in text.strip())


def check_step(count: int, units: Fraction) -> None:
    if abs(count) > MAX_COUNT or not 0 <= units <= MAX_UNITS or (units * 100).denominator != 1:
        raise InputError(
            f"'{count}:{float(units):g}': counts go to ±{MAX_COUNT}, and units from 0 to {MAX_UNITS} in hundredths"
        )


def check_boxes(boxes: int) -> None:
    if not 1 <= boxes <= MAX_BOXES:
        raise InputError(f"a step plays one box or two, not {boxes}; write the boxes first, as in 3:2x4")


class Wager(NamedTuple):
    """A round's opening bets: the same money on each of so many boxes."""

    boxes: int
    bet: Fraction

    @property
    def total(self) -> Fraction:
        return self.boxes * self.bet

    def __str__(self) -> str:
        return f"{self.boxes} × {format_money(self.bet)}" if self.boxes > 1 else format_money(self.bet)


@dataclass(frozen=True, slots=True)
class Ramp:
    """(count, units on each box) by rising count. Each step holds until the next, and the ends extend outward.

    `two_box_steps` holds the counts of the steps that play two boxes.
    """

    steps: tuple[tuple[int, Fraction], ...]
    two_box_steps: frozenset[int] = frozenset()

    @classmethod
    def parse(cls, text: str) -> "Ramp":
        """Read `0:1 1:2 2:2x3`."""
        steps: dict[int, Fraction] = {}
        two_box_steps = set()
        tight = "x".join(part.strip() for part in re.split("[x×*]", tidy(text)))
        tight = ":".join(part.strip() for part in tight.split(":"))
        # A comma parts two steps only where a count and its colon follow; in 2:1,5 it is a decimal comma.
        for word in re.sub(r";|,(?=\s|$|[+-]?[0-9]{1,4}:)", " ", tight).split():
            if not (step := re.fullmatch(r"([^:]*):(?:([0-9]{1,4})x)?([^:x]*)", word)):
                raise InputError(
                    f"{quoted(word)} is not a step of a ramp; write count:units, as in 0:1 1:2, or 3:2x4 for two boxes"
                )
            count, boxes, units = parse_whole(step[1].removesuffix("+")), int(step[2] or 1), parse_number(step[3])
            if count in steps:
                raise InputError(f"the ramp gives the count {count} twice")
            check_step(count, units)
            check_boxes(boxes)
            steps[count] = units
            if boxes > 1 and units:
                two_box_steps.add(count)
        if not any(steps.values()):
            raise InputError("a ramp must bet something; write count:units, as in 0:1 1:2 2:4")
        return cls(tuple(sorted(steps.items())), frozenset(two_box_steps))

    @classmethod
    def flat(cls) -> "Ramp":
        return cls(((0, Fraction(1)),))

    @classmethod
    def usual(cls, system: System, decks: int) -> "Ramp":
        """The ramp of someone who has not chosen one.

        In a shoe game an unbalanced count seldom gets far past its pivot. So its bets rise sooner than `conventional`
        has them, and in smaller steps.
        """
        if system.is_balanced or decks <= 2:
            return cls.conventional(system, decks)
        key = system.key_counts.get(decks, round(_running_count_for(_KEY_COUNT * system.scale, system, decks)))
        top = max(round(_running_count_for(_TOP_COUNT * system.scale, system, decks)), key + 2)
        steps = {key - 1: 1} | {key + math.ceil(share * (top - key)): units for share, units in _CLIMB.items()}
        return cls(tuple((count, Fraction(units)) for count, units in steps.items()))

    @classmethod
    def conventional(cls, system: System, decks: int) -> "Ramp":
        """The conventional Hi-Lo ramp, moved onto this system's scale."""
        steps = _SHOE_STEPS if decks > 2 else _PITCH_STEPS
        counts = [true * system.scale for true in steps]
        if not system.is_balanced:
            counts = [_running_count_for(true, system, decks) for true in counts]
            counts[1] = system.key_counts.get(decks, counts[1])
        rising = [round(count) for count in counts]
        rising[0] = rising[1] - 1
        for place in range(2, len(rising)):
            rising[place] = max(rising[place], rising[place - 1] + 1)
        return cls(tuple(zip(rising, map(Fraction, steps.values()), strict=True)))

    @property
    def sits_out(self) -> bool:
        return not all(units for _, units in self.steps)

    def _step_at(self, count: Fraction | int) -> tuple[int, Fraction]:
        return self.steps[bisect(self.steps, math.floor(count), lo=1, key=itemgetter(0)) - 1]

    def units(self, count: Fraction | int) -> Fraction:
        """On each box."""
        return self._step_at(count)[1]

    def boxes(self, count: Fraction | int) -> int:
        return 2 if self._step_at(count)[0] in self.two_box_steps else 1

    def on_two_boxes(self) -> "Ramp":
        """A ramp of no more risk that plays two boxes wherever each would get at least twice the smallest bet.

        A ramp that already has two boxes somewhere is left as it is.
        """
        if self.two_box_steps:
            return self
        least = min(units for _, units in self.steps if units)
        shares = {count: math.floor(units * SHARE_ON_EACH_BOX / least) * least for count, units in self.steps}
        spread = {count: share for count, share in shares.items() if share >= 2 * least}
        return Ramp(tuple((dict(self.steps) | spread).items()), frozenset(spread))

    def on_one_box(self) -> "Ramp":
        """A ramp of about the same risk, for a table with no second box free."""
        gathered = {
            count: min(max(Fraction(math.floor(units / SHARE_ON_EACH_BOX)), units), Fraction(MAX_UNITS))
            for count, units in self.steps
            if count in self.two_box_steps
        }
        return Ramp(tuple((dict(self.steps) | gathered).items()))

    def spell(self, count: Fraction | int) -> str:
        """The bet at a count as a ramp writes it: `4`, or `2x4`."""
        units = format_number(self.units(count))
        return f"2x{units}" if self.boxes(count) > 1 else units

    def __str__(self) -> str:
        return " ".join(f"{count}:{self.spell(count)}" for count, _ in self.steps)
