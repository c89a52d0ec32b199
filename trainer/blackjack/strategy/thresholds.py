"""The number of an index, as lists write it: `+4`, `>= 4`, `-1-`, `0+`, `1.4`."""

import math
import re
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.errors import InputError, quoted
from trainer.text.spellings import format_count, json_number, parse_number, tidy


class Side(Enum):
    """The side of an index that its wording speaks of."""

    ABOVE = auto()
    BELOW = auto()
    UNSAID = auto()


_AT_LEAST = r">=|=>|≥|at least|at or above|from|\+|(?:or|and|&) (?:more|higher|above|over|greater|up)"
_AT_MOST = r"<=|=<|≤|at most|at or below|up to|-|(?:or|and|&) (?:less|lower|below|under)"
_OVER = ">|above|over|more than"
_UNDER = "<|below|under|less than"
THRESHOLD = (
    rf"(?:(?![+-])(?P<before>{_AT_LEAST}|{_AT_MOST}|{_OVER}|{_UNDER})\s*)?(?P<number>[+-]?[0-9]{{1,12}}(?:[.,][0-9]{{1,6}})?)"
    rf"(?P<after>[+-](?![0-9])|\s*(?![+-])(?:{_AT_LEAST}|{_AT_MOST}))?"
)


@dataclass(frozen=True, slots=True)
class Threshold:
    """The lowest whole count at which an index is met.

    With `sign` "+" or "-" it is `0+` or `0-`, and reads the running count's side of zero. `written` keeps a decimal
    index such as 1.4, which whole counts first meet at 2.
    """

    count: int
    sign: str = ""
    written: Fraction | None = field(default=None, compare=False)

    @classmethod
    def parse(cls, text: str) -> "Threshold":
        return parse_sided(text)[0]

    def is_met(self, count: Count) -> bool:
        if self.sign:
            return count.running > 0 if self.sign == "+" else count.running >= 0
        return count.deciding >= self.count

    def to_json(self) -> int | float | str:
        if self.written is not None:
            return json_number(self.written)
        return str(self) if self.sign else self.count

    def __str__(self) -> str:
        return format_count(self.count) + self.sign


def parse_sided(text: str) -> tuple[Threshold, Side]:
    """`-1-` and `< 0` both speak of the counts below the threshold 0."""
    word = tidy(text)
    if word in ("0+", "0-"):
        return Threshold(0, word[1]), Side.ABOVE if word == "0+" else Side.BELOW
    found = re.fullmatch(THRESHOLD, word[:80])
    if not found or (found["before"] and found["after"]):
        raise InputError(f"{quoted(text)} is not an index; write it like +4, >= 4, or -1- for -1 or less")
    number, bound = parse_number(found["number"]), (found["before"] or found["after"] or "").strip()
    if abs(number) > MAX_COUNT:
        raise InputError(f"{quoted(text)} is too large for an index; they go to ±{MAX_COUNT}")
    side = Side.BELOW if re.fullmatch(f"{_AT_MOST}|{_UNDER}", bound) else Side.ABOVE if bound else Side.UNSAID
    if re.fullmatch(f"{_AT_MOST}|{_OVER}", bound):  # The number itself is on the lower side.
        return Threshold(math.floor(number) + 1), side
    return Threshold(math.ceil(number), written=number if number.denominator != 1 else None), side
