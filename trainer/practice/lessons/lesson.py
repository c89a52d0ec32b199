"""The keys that every lesson has. Each drill kind adds its own, and deals the questions."""

import json
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import Field, model_validator

from trainer.blackjack.conventions import USUAL_PENETRATION
from trainer.blackjack.engine.rules import Surrender
from trainer.errors import InputError, quoted
from trainer.game.game import Game
from trainer.game.plain_data import plain_fields
from trainer.options import STAGES, GameChoices, game_of
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.questions import Question, Result
from trainer.practice.lessons.scenes import Block
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import PICTURE_NAMES, Illustration, picture
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.settings.saved_games import with_game
from trainer.text.models import (
    Duration,
    Flag,
    Line,
    Model,
    Prose,
    Whole,
    between,
    fault_at,
    from_values,
    lasting,
    listed,
    one_of,
    spelt,
)
from trainer.text.spellings import counted, format_duration, format_share

# The casino stage needs no skill from the others, so the placement test neither starts nor skips it.
LESSON_STAGES = (*STAGES, "casino")
MAX_QUESTIONS = 10_000
FEEDBACK_SECONDS, MISS_SECONDS, PAGE_SECONDS = 0.6, 5.0, 20.0  # To read a verdict, a miss and a page.
_REVIEW_TRIES = 60  # Questions dealt in search of one on the wanted item.

# Questions without end. Each is sent whether the last was answered rightly, which may set the pace but never the cards.
Questions = Generator[Question, bool | None, None]


_Picture = Annotated[Illustration, spelt(Illustration.parse, lambda each: each.text, keep=Illustration)]
_Pictures = Annotated[tuple[_Picture, ...], Field(max_length=8), listed(";")]
# The keys that change how a lesson is presented, and not what it asks.
PRESENTATION = ("title", "description", "teach", "pictures", "stage", "order", "priority", "time_to_master", "skips")


class RehearsedTable(Model):
    """What a rehearsal takes from the settings besides the game."""

    seats: int
    rounds_per_hour: int
    face_down: bool


class Conditions(Model):
    """What makes a session's answers harder or easier evidence than they look. It is stored with the session."""

    learning: bool = False
    coached: bool = False
    table_pace: float | None = None  # Seconds a card.
    adaptive: bool = False  # The pace rises until the user errs, so their rate of errors says nothing.
    rehearsal: RehearsedTable | None = None
    chart_only: bool = False  # A table that asks for nothing but basic strategy.
    weak_spots: bool = False  # Its shoes were rich in the user's weak hands and counts. Each such round is marked.
    pass_ended: bool = False  # Set on a passed rehearsal when later play that spoke against it is deleted.


class Skill(NamedTuple):
    """What the coach assumes about a skill. These are round figures for ranking and timing, never shown as money."""

    name: str
    slow: float  # Seconds beyond which a right answer is not yet fluent.
    frequency: float  # Uses in a round of play, shared among the skill's items.
    cost: float  # In bets, of a miss that has no price of its own.
    batch: int  # Questions that make one review. A fact needs one; a procedure needs a few.
    from_memory: bool = False  # Its teaching page would give a review's answers away.


class Lesson(GameChoices):
    kind: ClassVar[str]  # What a lesson file calls it.
    skill: ClassVar[Skill | None] = None  # None for a kind that only combines the skills of others.
    needs_balanced_count: ClassVar[bool] = False
    # The parts of the game that decide this kind's answers. What was learnt carries over a change to any other.
    depends_on: ClassVar[tuple[str, ...]] = tuple(Game.model_fields)
    askable: ClassVar[tuple[Subskill, ...]] = ()  # What a lesson of this kind may name under `pass: skills`.
    opens_with: ClassVar[str] = "none"  # The usual picture, where that is always the same.
    own_keys: ClassVar[tuple[str, ...]] = ()  # Keys of the game that in this kind are a part of what is asked.
    may_skip_questions: ClassVar[bool] = False  # True if none of them leads on to the next.

    title: Line = Field(description="The name on the home screen.")
    drill: Line = Field(description="The kind of drill.")
    description: Prose = Field("", description="One line for the home screen.")
    teach: Prose = Field("", description="The teaching page. Blank lines part paragraphs.")
    pictures: _Pictures = Field(
        (), description=f"Shown on the teaching page in place of the usual ones: {', '.join(PICTURE_NAMES)}."
    )
    stage: Annotated[str, one_of(LESSON_STAGES, "stage")] | None = Field(None, description="The stage of the course.")
    order: Annotated[Whole, between(0, 9999)] = Field(9999, description="The place within the stage, lowest first.")
    priority: Annotated[str, one_of(("first", "core", "extra"), "priority")] = Field(
        "extra", description="For a plan to a date: first, core (needed to count) or extra."
    )
    time_to_master: Annotated[Duration, lasting(60, 360_000)] | None = Field(
        None, description="For a plan to a date: the practice that a newcomer needs to pass, such as 45m."
    )
    skips: Annotated[str, one_of(STAGES, "stage")] | None = Field(
        None, description="A pass shows that this stage is known, and the course then skips it."
    )
    saved_game: Line | None = Field(None, alias="game", description="A saved game, to play in place of the one in use.")
    questions: Annotated[Whole, between(1, MAX_QUESTIONS)] = Field(20, description="How many are asked.")
    time_limit: Annotated[Duration, lasting(1, 86_400)] | None = Field(None, description="For the whole drill.")
    answer_time: Annotated[Duration, lasting(0.1, 3600)] | None = Field(None, description="For each question.")
    stop_at_misses: Annotated[Whole, between(1, MAX_QUESTIONS)] | None = Field(
        None, description="End a drill at this many misses."
    )
    marks: Marks = Field(Marks.model_construct(), alias="pass", description="What it takes to pass.")
    fixed: Flag = Field(False, description="Ignore the user's settings: what is left out takes Cutcard's own default.")
    added_keys: Annotated[tuple[Line, ...], listed()] = Field(
        (), description="Keys that were added to make the lesson harder. The latest goes last. Earlier passes stand."
    )

    @model_validator(mode="after")
    def _check_keys_and_skills(self) -> Self:
        for key in self.added_keys:
            if key not in self.model_fields_set - {"title", "drill"}:
                raise fault_at("added_keys", f"{quoted(key)} is not a key that this lesson sets and could do without")
        if self.fixed and self.saved_game:
            raise fault_at("game", "a fixed lesson takes nothing from the user's games; leave one of the two keys out")
        for skill in self.marks.skills:
            if not self.can_ask(skill):
                raise fault_at("pass", f"this lesson cannot be made to ask for {skill}; take it out of skills")
        return self

    def can_ask(self, skill: Subskill) -> bool:
        return skill in self.askable

    def marks_at(self, game: Game) -> Marks:
        """Less any skill that none of its questions calls for in this game. `prepare` comes first."""
        return self.marks

    def answers_vary(self, game: Game) -> bool:
        """False where one answer really is always right."""
        return True

    @property
    def planned(self) -> int:
        """How many answers a finished drill has."""
        return self.questions

    def table(self, settings: Settings) -> Settings:
        """The settings that the lesson is played under."""
        return with_game(settings, self.saved_game) if self.saved_game else settings

    def game(self, settings: Settings) -> Game:
        game = game_of(self) if self.fixed else self.table(settings).game(self)
        # Unless it names rules of its own, a lesson on surrender borrows that rule for a table without it.
        if self.is_about_surrender and not self.rules and game.rules.surrender is Surrender.NONE:
            return game.model_copy(update={"rules": replace(game.rules, surrender=Surrender.LATE), "overrides": {}})
        return game

    @property
    def is_about_surrender(self) -> bool:
        return False

    @property
    def conditions(self) -> Conditions:
        return Conditions(adaptive=any(step.conditions.adaptive for step in self.steps() if step is not self))

    @property
    def is_placement(self) -> bool:
        return False

    @property
    def is_rush(self) -> bool:
        return False

    @property
    def can_be_learnt(self) -> bool:
        return not (self.is_placement or self.is_rush or self.skips)

    def usual_seconds(self, game: Game) -> float:
        """For one sitting, by someone new to it who answers slowly and misses one in ten."""
        seconds = 0.0
        for step in self.steps():
            once = step.seconds_shown + (step.skill.slow if step.skill else 5) + FEEDBACK_SECONDS
            seconds += step.planned * (once + MISS_SECONDS / 10)
        return PAGE_SECONDS + min(seconds, self.time_limit or seconds)

    @property
    def fits_in_today(self) -> bool:
        """Whether it can be asked among other drills, with nothing to fetch."""
        return True

    @property
    def seconds_shown(self) -> float:
        """For each answer, about how long is spent watching cards before the question is asked."""
        return 0.0

    def terms(self) -> list[str]:
        """How long it is and what passes, in a few phrases."""
        terms = [counted(self.planned, "question")]
        if self.answer_time:
            terms.append(f"{format_duration(self.answer_time)} to answer")
        if self.time_limit:
            terms.append(f"{format_duration(self.time_limit)} in all")
        if self.stop_at_misses:
            terms.append(f"ends at {counted(self.stop_at_misses, 'miss', 'misses')}")
        speed = f", median {format_duration(self.marks.speed)}" if self.marks.speed else ""
        return [*terms, f"pass at {format_share(self.marks.accuracy)}{speed}"]

    def steps(self) -> Sequence["Lesson"]:
        """The drills that make up the lesson."""
        return [self]

    def games(self, settings: Settings) -> list[Game]:
        """Each step's game, as passes are kept under it."""
        # What is assumed of a penetration is no choice of the user's, so it hides none of their passes.
        settings = settings.model_copy(update={"penetration": settings.penetration or USUAL_PENETRATION})
        return [step.game(settings) for step in self.steps()]

    def variant(self, settings: Settings) -> str:
        """All that makes the lesson easier or harder, as JSON. Passes and bests belong to a variant."""
        return self.variant_at(self.games(settings))

    def variant_at(self, games: Sequence[Game]) -> str:
        played = [game.variant(step.depends_on) for step, game in zip(self.steps(), games, strict=True)]
        return json.dumps({"lesson": self.task(), "games": played}, sort_keys=True, separators=(",", ":"))

    def earlier_forms(self) -> list[Self]:
        """The lesson as it was before each of its added keys, the oldest first."""
        defaults = [(key, type(self).model_fields[key].default) for key in self.added_keys]
        return [self.model_copy(update=dict(defaults[kept:])) for kept in range(len(defaults))]

    def task(self) -> dict[str, Any]:
        """What the lesson asks, as plain data."""
        left_out = {*PRESENTATION, "parts", "added_keys", "saved_game", *GameChoices.model_fields} - set(self.own_keys)
        # Naming its skills only makes sure that what the lesson always marked comes up.
        plain = self.model_copy(update={"marks": self.marks.model_copy(update={"skills": ()})})
        return plain_fields(plain, type(self).model_fields.keys() - left_out)

    def unsuitable(self, game: Game) -> str:
        """Why this drill makes no sense in this game, or "" if it does."""
        if self.needs_balanced_count and not game.system.is_balanced:
            return f"{game.system.name} is unbalanced and has no true count, so this drill does not apply to it."
        return ""

    def left_out(self, settings: Settings) -> str:
        """Why no part of the lesson makes sense for this user, or "" if some part does."""
        try:
            reasons = [step.unsuitable(step.game(settings)) for step in self.steps()]
        except InputError as error:  # Its saved game is gone.
            return f"In “{self.title}”, {error}."
        return reasons[0] if all(reasons) else ""

    def check_suitable(self, settings: Settings) -> None:
        if reason := self.left_out(settings):
            raise InputError(reason)

    def prepare(self, game: Game, progress: Progress | None) -> str:
        """Do any slow work, such as solving a chart. Returns what the user should be told first, if anything."""
        return ""

    def warning(self, game: Game, settings: Settings, progress: Progress | None) -> str:
        """What is wrong with the game that the lesson teaches, such as bets that are too big. It may be slow."""
        return ""

    def reference(self, game: Game) -> list[str]:
        """What to know before starting that depends on the user's game, such as how they round."""
        return []

    def usual_pictures(self, game: Game) -> Sequence[Block]:
        """What the teaching page shows unless the lesson names its own pictures."""
        return picture(self.opens_with, game)

    def answer_key(self, game: Game) -> Mapping[str, object]:
        """All that decides the lesson's answers in this game. A pass carries over to any game with an equal key.

        Where a key is an item that the kind can review, a change to it can be drilled by itself.
        """
        return {"": game.variant(self.depends_on)}

    def deal(self, game: Game, seed: str) -> Questions:
        raise NotImplementedError

    @classmethod
    def with_keys(cls, **keys: Any) -> Self:
        """A lesson of this kind that has no file."""
        return from_values(cls, {"title": cls.skill.name if cls.skill else cls.kind, "drill": cls.kind, **keys})

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        """The keys that make this kind ask an item, or ask it often. `last` is the latest answer to it."""
        return {}

    @classmethod
    def review(cls, item: str, last: Result | None, game: Game, seed: str) -> Question:
        """New cards if the kind can deal the item; otherwise the last question on it again, or any of the kind's."""
        try:
            lesson = cls.with_keys(**cls.review_keys(item, last))
            lesson.prepare(game, None)
            found = next((each for each in islice(lesson.deal(game, seed), _REVIEW_TRIES) if each.item == item), None)
        except InputError:
            found = None
        found = found or (last.question if last else None)
        return (found and found.standalone()) or next(cls.with_keys().deal(game, seed))


def task_of(variant: str) -> Any:
    """What the lesson of this variant asked, as `Lesson.task` gives it."""
    return json.loads(variant).get("lesson")
