"""What a session asks of a front end, one cue at a time. The front end shows each cue and sends back a `Reply`.

Cues are plain data, and say nothing of keys or buttons. `Work` alone is not shown but done.
"""

from collections.abc import Callable, Generator, Sequence
from enum import StrEnum
from fractions import Fraction
from typing import TypeVar

from trainer.practice.lessons.felt import Felt, Step
from trainer.practice.lessons.questions import Answer, Choice, Reply
from trainer.practice.lessons.scenes import Block, Flash, Record, Scene
from trainer.progress import Progress

T = TypeVar("T")


class Topic(StrEnum):
    """What a prompt at the table is about."""

    BET = "bet"
    PLAY = "play"
    INSURANCE = "insurance"
    COUNT = "count"
    DECKS = "decks"
    TRUE_COUNT = "true count"
    PAYOUT = "payout"
    JOIN = "join"
    BOX = "box"
    BOXES = "boxes"
    ACES = "aces"
    BETTING_COUNT = "betting count"
    STAY = "stay"
    BUY_IN = "buy in"
    INTERRUPTION = "interruption"


class Mode(StrEnum):
    """Learning has aids and no clock, and its answers count toward no pass, best or readiness."""

    TEST = "test"
    LEARN = "learn"


class Form(StrEnum):
    """How an answer is given."""

    CHOICE = "choice"
    NUMBER = "number"  # If there are choices too, they are all the numbers that it can be.
    TEXT = "text"


class Page(Record):
    """Something to read, for as long as the user likes. `is_first` marks the page that a session opens on.

    Where the lesson can be either learnt or tested, `modes` lists both, the one to offer first. The reply names one.
    """

    title: str
    blocks: Sequence[Block]
    terms: Sequence[str] = ()
    notices: Sequence[str] = ()
    is_first: bool = False
    modes: Sequence[Mode] = ()
    news: str = ""  # How the last part of Today went.


class Announce(Record):
    """Words on the felt for so many seconds or, with None, until the user starts the stopwatch."""

    words: str
    seconds: float | None


class Flashes(Record):
    """A whole run of flashes, cut short after `allowed` seconds. The reply says how long the run really took."""

    flashes: Sequence[Flash]
    scattered: bool = False
    on_stopwatch: bool = False
    allowed: float | None = None
    spoken: bool = False
    real_cards: bool = False  # The cards are in the user's hands, where no pause can hide them, so the clock runs on.


class Deal(Record):
    """The felt has changed by `step`, and stays so for this many seconds."""

    step: Step
    felt: Felt
    seconds: float


class Ask(Record):
    """A question, with `allowed` seconds to answer it.

    `note` says why the last answer was refused, or what cannot be done. `default` is the answer that one touch gives,
    and `typed` is text to start from.
    """

    prompt: str
    form: Form
    view: Scene | Felt | None = None
    choices: Sequence[Choice] = ()
    allowed: float | None = None
    topic: Topic | None = None
    note: str = ""
    hint: str = ""
    default: Answer | None = None
    typed: str = ""


class Verdict(Record):
    """How an answer went. It stays up for so many seconds or, with None, until the user has read `blocks`."""

    correct: bool
    words: str
    seconds: float | None = None
    scene: Scene | None = None
    blocks: Sequence[Block] = ()


class Remark(Record):
    """A line that stays up while play goes on. One that gives the `running_count` is stale at the next card."""

    words: str
    correct: bool | None = None
    running_count: Fraction | None = None


class Work(Record):
    """Slow work, to be done where it does not freeze the front end. It may be abandoned half way.

    If it has a `title`, the user is waiting and should see its progress.
    """

    do: Callable[[Progress], object]
    title: str = ""


Cue = Page | Announce | Flashes | Deal | Ask | Verdict | Remark | Work
Cues = Generator[Cue, Reply, T]


def work(job: Callable[[Progress], T], title: str = "") -> Cues[T]:
    """Have the front end do a job, and return its result."""
    results: list[T] = []
    yield Work(lambda progress: results.append(job(progress)), title)
    return results[0]
