"""Watching a shoe, and playing it only while the count is high."""

from typing import NamedTuple

from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.errors import InputError, quoted
from trainer.text.spellings import parse_whole


class BackCounting(NamedTuple):
    """Watch each shoe until the count reaches `entry`, then play until it falls below `exit`."""

    entry: int
    exit: int

    def __str__(self) -> str:
        return f"{self.entry}:{self.exit}"


def parse_back_counting(text: str) -> BackCounting:
    """`2:0` enters at +2 and leaves below 0; `2` leaves below +2."""
    if text.count(":") > 1:
        raise InputError(f"{quoted(text)} is not a count to enter at and one to leave below, such as 2:0")
    entry, _, exit_ = text.partition(":")
    counts = BackCounting(parse_whole(entry), parse_whole(exit_ or entry))
    if not -MAX_COUNT <= counts.exit <= counts.entry <= MAX_COUNT:
        raise InputError(f"the count to leave below comes second and is no higher, as in 2:0; both go to ±{MAX_COUNT}")
    return counts
