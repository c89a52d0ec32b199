"""What a table session asks of whoever runs it, one cue at a time. Only an `Ask` is sent anything back."""

from collections.abc import Callable, Generator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeVar

from trainer.practice.questions import Choice, Reply, Result
from trainer.practice.table.felt import Step


class Topic(StrEnum):
    BET = "bet"
    PLAY = "play"
    INSURANCE = "insurance"
    COUNT = "count"
    DECKS = "decks"
    TRUE_COUNT = "true count"
    PAYOUT = "payout"
    JOIN = "join"
    BOX = "box"
    BUY_IN = "buy in"
    INTERRUPTION = "interruption"


class Show(NamedTuple):
    """The felt has changed by `step`. Leave it up for this many times the lesson's pace."""

    step: Step
    beats: float


class Ask(NamedTuple):
    """One of `choices` or, with none, a number. `note` says why the last answer was refused, or what cannot be done."""

    topic: Topic
    prompt: str
    choices: Sequence[Choice] = ()
    note: str = ""
    hint: str = "Type a number, then Enter"
    default: Fraction | None = None  # What Enter alone answers.


class Work(NamedTuple):
    """Slow work to do off the screen's thread. It changes nothing, so it may be abandoned."""

    do: Callable[[], object]


class Feedback(NamedTuple):
    results: Sequence[Result]


T = TypeVar("T")
Cue = Show | Ask | Work | Feedback
Cues = Generator[Cue, Reply | None, T]
