"""A session is one go at a lesson: the cues that it gives, and the results so far."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Self

from trainer.game.game import Game
from trainer.practice.lessons.cues import Cues, Mode, Remark
from trainer.practice.lessons.felt import RoundRecord
from trainer.practice.lessons.lesson import Conditions, Lesson
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.questions import Reply, Result
from trainer.practice.lessons.scenes import Block
from trainer.practice.lessons.scorecard import Scorecard
from trainer.settings.model import Settings


@dataclass
class Breaks:
    """The times that the user paused, and the seconds for which they were away."""

    taken: int = 0
    seconds: float = 0.0


@dataclass(kw_only=True)
class Session:
    """`variant` is equal for sessions that are fair to compare, and empty for one that has no lesson file."""

    # Whether the time limit cuts a question short. At the table the round in hand is finished instead.
    stops_at_the_limit: ClassVar[bool] = True
    # Whether the chart, the glossary and all else that could give a key are shut while it is in play.
    is_closed_book: ClassVar[bool] = False

    lesson_id: str
    title: str
    drill: str = "chain"
    seed: int
    marks: Marks = field(default_factory=Marks.model_construct)
    variant: str = ""
    game: Game
    time_limit: float | None = None
    mode: Mode = Mode.TEST  # Until the first page is answered, this is the one that is offered first.
    news: str = ""  # What has just happened, for the top of its first page.
    time_left: float = math.inf  # The runner keeps it up to date, and the breaks too.
    penetration: float | None = None  # How much of the shoe has been dealt, where the cues do not show it.
    breaks: Breaks = field(default_factory=Breaks)
    results: list[Result] = field(default_factory=list)
    rounds: list[RoundRecord] = field(default_factory=list)  # Those that are over, or were left half way.

    @classmethod
    def of(cls, lesson_id: str, lesson: Lesson, settings: Settings, seed: int | None = None) -> Self:
        raise NotImplementedError

    def play(self) -> Cues[bool]:
        """Returns whether the session was played to its end."""
        raise NotImplementedError

    @property
    def cost_of_leaving(self) -> str:
        """A sentence, if so much would be lost that one stray key must not do it."""
        return ""

    @property
    def why_no_pause(self) -> str:
        """A sentence, if one more pause would fail the session."""
        return ""

    def parting(self) -> Cues[None] | None:
        """What to ask someone who wants to leave now, if anything. No cue of `play` follows it."""
        return None

    def leave(self) -> None:
        """Grade whatever is still open, since no more cues will be asked for."""

    @property
    def gives_hints(self) -> bool:
        return False

    def hint(self) -> Remark:
        """It may also bring more of the aid into view."""
        raise NotImplementedError

    def aid(self) -> Sequence[Block]:
        """The help that is in view now."""
        return ()

    def switch(self, name: str) -> None:
        """Turn one of the aid's switches on or off."""

    @property
    def modes(self) -> Sequence[Mode]:
        return sorted(Mode, key=lambda mode: mode is not self.mode)

    def choose_mode(self, reply: Reply) -> None:
        """Take the reply to the first page. Learning has no variant, so it can never be a pass or a best."""
        self.mode = next((mode for mode in self.modes if mode == reply.given), self.mode)
        if self.mode is Mode.LEARN:
            self.variant, self.time_limit, self.time_left = "", None, math.inf

    @property
    def has_clock(self) -> bool:
        return not self.is_learning

    @property
    def is_learning(self) -> bool:
        return self.mode is Mode.LEARN

    @property
    def planned(self) -> int:
        return len(self.results)

    @property
    def conditions(self) -> Conditions:
        return Conditions(learning=self.is_learning)

    @property
    def progress(self) -> float | None:
        """The share that is done, where that is known."""
        return None

    def figures(self) -> Sequence[tuple[str, str]]:
        """Labels and values to keep in view, such as the streak or the bankroll."""
        return ()

    def cleared(self) -> list[str]:
        """The variants of any lessons whose marks have been met as parts of this session."""
        return []

    def placed_stage(self) -> str | None:
        """Where a finished placement test says that the course should start."""
        return None

    def part_scores(self) -> list[str]:
        return []

    def scorecard(self, *, finished: bool) -> Scorecard:
        return Scorecard.of(self.results, self.planned, self.marks, finished=finished)


def new_seed() -> int:
    return random.SystemRandom().randrange(1_000_000)
