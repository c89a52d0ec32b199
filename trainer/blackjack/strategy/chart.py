"""A total-dependent basic-strategy chart, and how a hand finds its cell."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import PLAY_BY_LETTER, Play
from trainer.blackjack.engine.rules import Rules
from trainer.errors import InputError, quoted

UPCARDS = tuple("23456789TA")
HARD_ROWS = tuple(f"H{total}" for total in range(4, 22))
SOFT_ROWS = tuple(f"S{total}" for total in range(12, 21))
PAIR_ROWS = tuple(f"P{rank}" for rank in UPCARDS)
ROWS = HARD_ROWS + SOFT_ROWS + PAIR_ROWS
PAIR_TOTALS = {row: "S12" if row == "PA" else f"H{2 * Card(row[1]).value}" for row in PAIR_ROWS}

# Each letter is a play, in order of preference: Dh is "double, or else hit".
CODES = {
    "H": "hit",
    "S": "stand",
    "P": "split",
    "Dh": "double, else hit",
    "Ds": "double, else stand",
    "Rh": "surrender, else hit",
    "Rs": "surrender, else stand",
    "Rp": "surrender, else split",
}


class Cell(NamedTuple):
    row: str
    up: str

    @classmethod
    def parse(cls, text: str) -> "Cell":
        """Read `H16 v T`, `soft 18 vs 9`, `8,8 against A` or `A7 v 2`."""
        parts = re.split(r"against|versus|vs\.?|v", "".join(text.lower().split()))
        if len(parts) != 2:
            raise InputError(f"{quoted(text)} is not a chart cell; write it like H16 v T, S18 v 9 or P8 v A")
        return cls(parse_row(parts[0]), Card.parse({"ace": "A", "ten": "T"}.get(parts[1], parts[1])).value_rank)

    def describe(self) -> str:
        return f"{describe_row(self.row)} against {describe_rank(self.up)}"

    def heading(self) -> str:
        """The description with a capital, to start a line. `capitalize` would make an ace a small a."""
        return self.describe()[0].upper() + self.describe()[1:]

    def __str__(self) -> str:
        return f"{self.row} v {self.up}"


def parse_row(text: str) -> str:
    word = "".join(text.lower().split())
    row = ""
    if total := re.fullmatch("(hard|soft|h|s|)([0-9]{1,2})", word):
        row = f"{total[1][:1].upper() or 'H'}{int(total[2])}"
    elif pair := re.fullmatch("(?:pairof|pair|p)(10|[2-9tjqka])s?", word):
        row = f"P{Card.parse(pair[1]).value_rank}"
    if row not in ROWS and (cards := re.fullmatch("(10|[2-9tjqka])[,-]?(10|[2-9tjqka])", word)):
        row = first_row(Hand.parse(" ".join(cards.groups())))
    if row not in ROWS:
        raise InputError(f"{quoted(text)} is not a chart row; they are H4 to H21, S12 to S20 and P2 to PA")
    return row


def describe_rank(rank: str) -> str:
    return "10" if rank == "T" else rank


def describe_row(row: str) -> str:
    if row in PAIR_ROWS:
        return f"{describe_rank(row[1])},{describe_rank(row[1])}"
    return f"{'soft' if row in SOFT_ROWS else 'hard'} {row[1:]}"


def total_row(hand: Hand) -> str:
    return f"{'S' if hand.is_soft else 'H'}{hand.total}"


def first_row(hand: Hand) -> str:
    """The row where a player looks first."""
    return f"P{hand.cards[0].value_rank}" if hand.is_pair else total_row(hand)


def cell_of(hand: Hand, up: Card, legal: Collection[Play]) -> Cell:
    """The cell that a hand belongs to: a pair is a pair only while it may be split."""
    return Cell(first_row(hand) if Play.SPLIT in legal else total_row(hand), up.value_rank)


@cache
def plays_of(code: str) -> tuple[Play, ...]:
    return tuple(PLAY_BY_LETTER[letter] for letter in code.upper())


@dataclass(frozen=True)
class Chart:
    rules: Rules
    codes: Mapping[Cell, str]

    def code(self, row: str, up: str) -> str:
        return self.codes[Cell(row, up)]

    def row(self, row: str) -> tuple[str, ...]:
        return tuple(self.code(row, up) for up in UPCARDS)

    def overridden(self, codes: Mapping[Cell, str]) -> "Chart":
        """A bare D or R keeps the chart's own fallback, and a pair that plays as its total goes with that total."""
        changed = {cell: self._with_fallback(cell, code) for cell, code in codes.items()}
        for row, total in PAIR_TOTALS.items():
            for up in UPCARDS:
                if Cell(total, up) in changed and self.code(row, up) == self.code(total, up):
                    changed.setdefault(Cell(row, up), changed[Cell(total, up)])
        return replace(self, codes={**self.codes, **changed})

    def _with_fallback(self, cell: Cell, code: str) -> str:
        if code in CODES:
            return code
        own = code + self.codes[cell][-1].lower()
        return own if own in CODES else code + self.code(PAIR_TOTALS[cell.row], cell.up)[-1].lower()

    def play(self, hand: Hand, up: Card, legal: Collection[Play]) -> Play:
        """The chart's play among `legal`, which holds stand and any of hit, double, split and surrender."""
        if hand.total == 21:
            return Play.STAND
        # The total's row follows the pair's, for a split that is off and a split ace that may only stand.
        cell = cell_of(hand, up, legal)
        for play in plays_of(self.codes[cell] + self.code(total_row(hand), cell.up)):
            if play in legal:
                return play
        return Play.STAND


UPCARD_NAMES = tuple(map(describe_rank, UPCARDS))
