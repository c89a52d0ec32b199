"""Cover: rules that tie a bet to the last round, so that it follows the count less plainly.

This is their one definition. The kernel's cover.h is held to it by replays.
"""

import math
import re
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from trainer.blackjack.counting.ramps import Wager
from trainer.errors import InputError, quoted
from trainer.text.spellings import fold

NONE = "none"


class CoverRule(StrEnum):
    DOUBLE = "double-at-most"
    HALVE = "halve-at-most"
    LOSS = "no-raise-after-loss"
    WIN = "no-cut-after-win"
    PUSH = "hold-after-push"
    SHUFFLE = "hold-at-shuffle"

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    CoverRule.DOUBLE: "at most double the last bet",
    CoverRule.HALVE: "at least half the last bet, rounded up to a unit",
    CoverRule.LOSS: "no raise after a loss",
    CoverRule.WIN: "no cut after a win",
    CoverRule.PUSH: "the same bet after a push",
    CoverRule.SHUFFLE: "a shuffle changes none of that",
}


class Ending(StrEnum):
    """Of a round, by its net result on all boxes, insurance included."""

    LOST = "lost"
    PUSHED = "pushed"
    WON = "won"

    @classmethod
    def of(cls, net: Fraction | float) -> "Ending":
        return cls.WON if net > 0 else cls.LOST if net < 0 else cls.PUSHED


class LastRound(NamedTuple):
    """There is none at a fresh table, or after a round that was sat out."""

    wager: Wager
    ending: Ending
    is_before_shuffle: bool = False

    @property
    def outcome(self) -> str:
        return f"{self.ending}, then a shuffle" if self.is_before_shuffle else self.ending

    def __str__(self) -> str:
        return f"{self.wager}, {self.outcome}"


class Covered(NamedTuple):
    """`rule` is the one that decided it, or None if it is the ramp's own."""

    wager: Wager
    rule: CoverRule | None = None


@dataclass(frozen=True)
class Cover:
    rules: tuple[CoverRule, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Cover":
        words, by_name = re.findall(r"[^\s,;]+", text), {fold(rule): rule for rule in CoverRule}
        names = list(map(fold, words))
        if names in ([], [NONE], ["no"], ["off"]):
            return cls()
        for word, name in zip(words, names, strict=True):
            if name == NONE:
                raise InputError(f"cover is {NONE} or some rules, and cannot be both")
            if name not in by_name:
                raise InputError(f"{quoted(word)} is not a rule of cover; use {NONE}, or any of {', '.join(CoverRule)}")
        return cls(tuple(rule for name, rule in by_name.items() if name in names))

    def __bool__(self) -> bool:
        return bool(self.rules)

    def __contains__(self, rule: CoverRule) -> bool:
        return rule in self.rules

    def __str__(self) -> str:
        return " ".join(self.rules) or NONE

    def describe(self) -> str:
        return "; ".join(rule.words for rule in self.rules)

    def apply(self, wanted: Wager, last: LastRound | None, unit: Fraction) -> Covered:
        """The rules compare the money on all boxes together. None of them keeps a player from sitting out."""
        if not (wanted.bet and last) or (last.is_before_shuffle and CoverRule.SHUFFLE not in self):
            return Covered(wanted)
        covered, before = Covered(wanted), last.wager
        if CoverRule.DOUBLE in self and wanted.total > 2 * before.total:
            covered = Covered(wanted._replace(bet=2 * before.total / wanted.boxes), CoverRule.DOUBLE)
        # Rounding up must not turn a bet of part of a unit into a raise.
        half = min(math.ceil(before.total / (2 * wanted.boxes * unit)) * unit, before.bet)
        if CoverRule.HALVE in self and wanted.bet < half:
            covered = Covered(wanted._replace(bet=half), CoverRule.HALVE)
        rule, is_broken = {
            Ending.LOST: (CoverRule.LOSS, covered.wager.total > before.total),
            Ending.WON: (CoverRule.WIN, covered.wager.total < before.total),
            Ending.PUSHED: (CoverRule.PUSH, covered.wager != before),
        }[last.ending]
        return Covered(before, rule) if is_broken and rule in self else covered


COMMON_COVER = Cover((CoverRule.LOSS, CoverRule.WIN, CoverRule.PUSH))
