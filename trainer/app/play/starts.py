"""The ways to say what to play. `planning.py` makes a session of any of them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:  # The home screen names what to play without loading any of these.
    from trainer.game.game import Game
    from trainer.practice.catalogue.catalogue import LessonFile
    from trainer.practice.lessons.questions import Result


class PlayLesson(NamedTuple):
    """By its id or its path. `mode` is the one to offer first, "test" or "learn"; with None, the coach chooses."""

    lesson: str
    seed: int | None = None
    mode: str | None = None
    game: str = ""  # A saved game, for this session only.


class PlayPrepared(NamedTuple):
    """A lesson that the app has read or made, such as a remedy from the report. Front ends only pass it on."""

    entry: "LessonFile"
    seed: int | None = None
    mode: str | None = "test"


class PlayToday(NamedTuple):
    seed: int | None = None
    minutes: str | None = None  # As typed, for this once.


class PlayChanges(NamedTuple):
    """The answers that differ since lessons were passed at another game. With None, they are looked up."""

    changed: Mapping[str, Any] | None = None


class PlayCell(NamedTuple):
    """One cell of the chart, such as `H16 v T`. Only the app gives a `game`; with None it is the one in use."""

    cell: str
    game: "Game | None" = None


class PlayMisses(NamedTuple):
    results: Sequence["Result"]


class PlayAsTest(NamedTuple):
    start: "Start"


Start = PlayLesson | PlayPrepared | PlayToday | PlayChanges | PlayCell | PlayMisses | PlayAsTest
