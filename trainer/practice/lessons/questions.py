"""What every question offers. A question holds all that it needs to be shown, graded and explained again.

A question's fields are its stored form and its worksheet JSON. To keep old histories readable, never remove or
rename one, and give a new one a default.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.plays import Play
from trainer.game.game import Game
from trainer.practice.lessons.scenes import Block, Record, Scene
from trainer.practice.lessons.subskills import Subskill
from trainer.text.models import Model, spelt
from trainer.text.spellings import format_count, format_number, json_number

Answer = Fraction | str
CardField = Annotated[Card, spelt(Card.parse, str, keep=Card)]
Cards = tuple[CardField, ...]


class Choice(Record):
    label: str
    answer: Answer


class Grade(Record):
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
    asks: ClassVar[str]  # The prompt, where that is always the same.
    offers: ClassVar[tuple[Choice, ...]] = ()  # Likewise the choices,
    shows: ClassVar[tuple[Subskill, ...]] = ()  # and the subskills.
    reveal_prompt: ClassVar[str] = ""  # Asked after the answer when only the user knows the key; see `revealed`.
    is_signed: ClassVar[bool] = True  # Whether a number is written as a count is, with its sign.
    follows_flashes: ClassVar[bool] = False  # Its cards may have been flashed with the question before.
    hint_explains: ClassVar[bool] = False  # Whether a hint is the whole explanation, and not the full aid.
    stands_alone: ClassVar[bool] = True  # False if it makes no sense out of its place.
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
        return self.asks

    @property
    def item(self) -> str:
        """The thing being learnt, such as a chart cell, by which reviews are scheduled."""
        return self.kind

    def revealed(self, text: str, game: Game) -> Self:
        raise NotImplementedError

    def choices(self, game: Game) -> tuple[Choice, ...]:
        """The answers to choose among. With none, a number is typed."""
        return self.offers

    def scene(self, game: Game) -> Scene:
        raise NotImplementedError

    def describe(self) -> str:
        """The question in a few words, for a list."""
        return self.item

    def bet_out(self, game: Game) -> Fraction:
        """The money that would be riding on this answer."""
        return game.bet

    def format(self, answer: Answer) -> str:
        spell = format_count if self.is_signed else format_number
        return spell(answer) if isinstance(answer, Fraction) else str(answer)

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
        return list(self.shows)

    def subject(self, game: Game) -> str:
        """What a learner takes in as one new thing, such as a rule of the chart. "" in a skill that is all one."""
        return ""

    def aid(self, level: Aid, game: Game) -> list[Block]:
        """What a learner has in view beside the question, at the full or the light level."""
        return []

    def aided_scene(self, level: Aid, game: Game) -> Scene:
        """The scene with any help that belongs on the felt itself, such as marks on the tray."""
        scene = self.scene(game)
        if not scene.tray:
            return scene
        half_way = replace(scene.tray, marked_every=game.cards // 2)
        return replace(scene, tray=scene.tray.marked() if level is Aid.FULL else half_way)

    def hint(self, game: Game) -> list[Block]:
        """Enough to work the answer out from."""
        aid = [] if self.hint_explains else self.aid(Aid.FULL, game)
        return aid or self.explain(None, game)

    def standalone(self) -> "Question | None":
        """This question as it can be asked again out of its place, or None if it cannot be."""
        return self if self.stands_alone else None

    @classmethod
    def summarise(cls, results: Sequence["Result"]) -> list[str]:
        """Sentences for the summary, from a session's results of this kind."""
        return []


class Result(Record):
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
        scene = self.question.scene(self.game)
        if scene.flashes or self.question.follows_flashes:
            return None
        return replace(scene, tray=scene.tray and scene.tray.marked())

    @property
    def money_lost(self) -> float | None:
        return None if self.grade.cost is None else self.grade.cost * float(self.game.bet)

    def explain(self) -> list[Block]:
        return self.question.explain(self.given, self.game)
