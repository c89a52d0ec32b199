"""What every question offers. A question holds all that it needs to be shown, graded and explained again.

A question's fields are its stored form and its worksheet JSON. To keep old histories readable, never remove or
rename one, and give a new one a default.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.plays import Play
from trainer.game.game import Game
from trainer.practice.lessons.scenes import Block, Scene
from trainer.practice.lessons.subskills import Subskill
from trainer.text.models import Model, spelt
from trainer.text.spellings import format_count, json_number

Answer = Fraction | str
CardField = Annotated[Card, spelt(Card.parse, str, keep=Card)]
Cards = tuple[CardField, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    answer: Answer


@dataclass(frozen=True, slots=True)
class Grade:
    correct: bool
    close_call: bool = False  # Accepted, though it is not the key.
    note: str = ""
    cost: float | None = None  # In units of the table's bet; never negative.
    error: float | None = None  # For a number: given less true.
    excused: bool = False  # Wrong, but only because of some other error, so it says nothing about this skill.


class Aid(IntEnum):
    """How much help a learner has in view. It fades as their answers come right."""

    FULL = 0
    LIGHT = 1
    NONE = 2


class Reply(NamedTuple):
    """`given` is None when time ran out."""

    given: Answer | None
    seconds: float = 0.0


def play_choices(legal: Iterable[Play]) -> tuple[Choice, ...]:
    return tuple(Choice(play.capitalize().replace("-", " "), play) for play in legal)


def answer_to_json(answer: Answer | None) -> int | float | str | None:
    return json_number(answer) if isinstance(answer, Fraction) else answer and str(answer)


def answer_from_json(answer: int | float | str | None) -> Answer | None:
    return Fraction(str(answer)) if isinstance(answer, int | float) else answer


class Question(Model):
    kind: ClassVar[str]  # The name that it is stored under.
    skill: ClassVar[str]  # The drill kind that trains it.
    on_stopwatch: ClassVar[bool] = False  # Whether it is the flashes that are timed, not the answer.
    is_typed: ClassVar[bool] = False  # Whether its choices are numbers to type, not labels to pick.
    fades_after: ClassVar[int] = 3  # Right answers in a row, on one subject, for each step by which the aid fades.
    by_kind: ClassVar[dict[str, type["Question"]]] = {}

    answer: Any

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "kind" in vars(cls):
            cls.by_kind[cls.kind] = cls

    @property
    def prompt(self) -> str:
        raise NotImplementedError

    @property
    def item(self) -> str:
        """The thing being learnt, such as a chart cell, by which reviews are scheduled."""
        return self.kind

    @property
    def reveal_prompt(self) -> str:
        """What to ask after the answer when only the user knows the key; see `revealed`."""
        return ""

    def revealed(self, text: str, game: Game) -> Self:
        raise NotImplementedError

    def choices(self, game: Game) -> tuple[Choice, ...]:
        """The answers to choose among. With none, a number is typed."""
        return ()

    def scene(self, game: Game) -> Scene:
        raise NotImplementedError

    def describe(self) -> str:
        """The question in a few words, for a list."""
        raise NotImplementedError

    def bet_out(self, game: Game) -> Fraction:
        """The money that would be riding on this answer."""
        return game.bet

    def format(self, answer: Answer) -> str:
        return format_count(answer) if isinstance(answer, Fraction) else str(answer)

    def format_given(self, given: Answer) -> str:
        """The user's own answer, for a question that holds a part of it."""
        return self.format(given)

    def grade(self, given: Answer, game: Game) -> Grade:
        error = float(given - self.answer) if isinstance(given, Fraction) else None
        return Grade(given == self.answer, error=error)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        """Why the key is right. `given` is None after a time-out."""
        raise NotImplementedError

    def subskills(self, game: Game) -> list[Subskill]:
        """What a right answer shows, among the skills that have a mark of their own."""
        return []

    def subject(self, game: Game) -> str:
        """What a learner takes in as one new thing, such as a rule of the chart. "" in a skill that is all one."""
        return ""

    def aid(self, level: Aid, game: Game) -> list[Block]:
        """What a learner has in view beside the question, at the full or the light level."""
        return []

    def aided_scene(self, level: Aid, game: Game) -> Scene:
        """The scene with any help that belongs on the felt itself, such as marks on the tray."""
        return self.scene(game)

    def hint(self, game: Game) -> list[Block]:
        """Enough to work the answer out from."""
        return self.aid(Aid.FULL, game) or self.explain(None, game)

    def scene_after_a_miss(self, game: Game) -> Scene:
        return self.scene(game)

    def standalone(self) -> "Question | None":
        """This question as it can be asked again out of its place, or None if it cannot be."""
        return self

    @classmethod
    def summarise(cls, results: Sequence["Result"]) -> list[str]:
        """Sentences for the summary, from a session's results of this kind."""
        return []


@dataclass(frozen=True, slots=True)
class Result:
    """One answer. `given` is None for a time-out, and `pace` is the seconds a card that the flashes really took."""

    question: Question
    game: Game
    given: Answer | None
    grade: Grade
    seconds: float
    pace: float | None = None
    is_learning: bool = False

    @property
    def skill(self) -> str:
        """The skill that this answer is evidence of; "" for none."""
        return "" if self.grade.excused else self.question.skill

    @property
    def given_text(self) -> str:
        return "timed out" if self.given is None else self.question.format_given(self.given)

    @property
    def expected_text(self) -> str:
        return "unknown" if self.question.answer is None else self.question.format(self.question.answer)

    @property
    def verdict(self) -> str:
        if self.grade.correct:
            return self.grade.note or f"Right: {self.expected_text}"
        given = "Out of time." if self.given is None else f"You said {self.given_text}."
        return f"{given} The answer is {self.expected_text}."

    @property
    def scene_again(self) -> Scene | None:
        """What to show beside the explanation. Cards that were flashed are part of the explanation itself."""
        scene = self.question.scene_after_a_miss(self.game)
        return None if scene.flashes else scene

    @property
    def money_lost(self) -> float | None:
        return None if self.grade.cost is None else self.grade.cost * float(self.game.bet)

    def explain(self) -> list[Block]:
        return self.question.explain(self.given, self.game)
