"""Words and tables with no look of their own, for any front end to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Tone(StrEnum):
    PLAIN = "plain"
    STRONG = "strong"
    MUTED = "muted"
    CHIEF = "chief"  # The figure or heading that matters most.
    GOOD = "good"
    WARNING = "warning"
    RIGHT = "right"  # This and WRONG are drawn with a tick or a cross, so that no meaning rests on colour.
    WRONG = "wrong"


@dataclass(frozen=True)
class Words:
    text: str
    tone: Tone = Tone.PLAIN


Phrase = str | Words


@dataclass(frozen=True)
class Table:
    """A heading that starts with > has its column set to the right."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Phrase]]


@dataclass(frozen=True)
class Facts:
    """Labels, each with its value."""

    rows: Sequence[tuple[str, Phrase]]


Part = Phrase | Table | Facts


@dataclass(frozen=True)
class Output:
    """The result of something that is only read: its parts for people, and its `document` for scripts.

    `notices` go beside either, as on a command's standard error.
    """

    parts: Sequence[Part]
    document: Any = None
    notices: Sequence[str] = ()


def verdict(is_right: bool, text: str = "") -> Words:
    return Words(text, Tone.RIGHT if is_right else Tone.WRONG)
