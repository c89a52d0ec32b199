"""From a running count and the decks left, as a number or a discard tray, to the true or the betting count."""

import math
import random
from fractions import Fraction
from itertools import filterfalse
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.blackjack.counting.true_count import Resolution, Rounding, decks_left, true_count
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import Position, positions, trays
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Grade, Question, Result
from trainer.practice.lessons.scenes import Block, Scene, Tray
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import picture
from trainer.practice.lessons.teaching.worked import adjustment_steps, describe_decks, division_steps
from trainer.text.models import Flag, Number, between, fault_at, one_of
from trainer.text.spellings import counted, format_count, format_number

Tolerance = Annotated[Number, between(0, 2, format_number)]
# By decks. Half a deck either way is most of a small game's tray, so that any guess would be fair.
_MOST_TOLERANCE = {1: Fraction(3, 10), 2: Fraction(2, 5)}


def fair_tolerance(tolerance: Fraction, game: Game) -> Fraction:
    return min(tolerance, _MOST_TOLERANCE.get(game.rules.decks, tolerance))


def fair_estimates(unseen: int, resolution: Resolution, tolerance: Fraction) -> list[Fraction]:
    """The decks left, at this resolution, that lie within `tolerance` decks of the truth; the nearest first."""
    exact, step = Fraction(unseen, DECK_SIZE), resolution.step
    steps = range(max(math.ceil((exact - tolerance) / step), 1), math.floor((exact + tolerance) / step) + 1)
    return sorted({decks_left(unseen, resolution), *(n * step for n in steps)}, key=lambda decks: abs(decks - exact))


def decks_figure(unseen: int, game: Game) -> tuple[str, str]:
    """At exact resolution the decks are a repeating decimal, so the cards are shown instead."""
    if game.resolution is Resolution.EXACT:
        return "Cards left", str(unseen)
    return "Decks left", format_number(decks_left(unseen, game.resolution))


def arithmetic(running_count: Fraction, unseen: int, game: Game) -> str:
    decks = decks_left(unseen, game.resolution)
    exact, whole = running_count / decks, game.count_with(running_count, decks).deciding
    sum_ = f"{format_count(running_count)} ÷ {format_number(decks)} = {format_count(exact)}"
    return f"{sum_}." if exact == whole else f"{sum_}, {game.rounding.describe()}: {format_count(whole)}."


def convention_line(game: Game) -> str:
    return f"Decks left {game.resolution.describe()}; the true count is {game.rounding.describe()}."


def division_key(game: Game) -> tuple[Rounding, Resolution]:
    return game.rounding, game.resolution


def tray_hint(game: Game, discards: int) -> str:
    return f"About {discards / DECK_SIZE:.1f} decks are in the tray. Take that from the game's {game.rules.decks}."


class TrueCountQuestion(Question):
    kind = skill = "true-count"
    asks = "True count?"

    answer: Number
    running_count: Number
    decks_left: Number
    unseen: int
    discards: int | None = None  # Set when a tray is shown.
    tolerance: Number = Fraction(0)

    def subskills(self, game: Game) -> list[Subskill]:
        # Here rounding down and dropping the fraction part ways.
        is_below_zero = self.running_count < 0 and self.running_count % self.decks_left
        shown = {Subskill.DIVIDING: self.answer != self.running_count, Subskill.BELOW_ZERO: is_below_zero}
        return [skill for skill, is_shown in shown.items() if is_shown]

    @property
    def item(self) -> str:
        return f"{'negative' if self.running_count < 0 else 'positive'} counts"

    def scene(self, game: Game) -> Scene:
        running, size = ("Running count", format_count(self.running_count)), game.cards
        if self.discards is not None:
            return Scene(figures=(running,), tray=Tray(self.discards, size))
        return Scene(figures=(running, decks_figure(self.unseen, game)), penetration=1 - Fraction(self.unseen, size))

    def subject(self, game: Game) -> str:
        return self.item

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.LIGHT:
            return [convention_line(game)]
        if self.discards is not None:
            return [f"Read the decks left from the marks, then divide. The true count is {game.rounding.describe()}."]
        # The last step is the answer, which is left to the learner.
        *steps, _ = division_steps(game, self.running_count, self.decks_left)
        return [" ".join([*steps, f"The true count is the running count ÷ decks left, {game.rounding.describe()}."])]

    def hint(self, game: Game) -> list[Block]:
        tray = [] if self.discards is None else [tray_hint(game, self.discards)]
        return [*tray, " ".join(division_steps(game, self.running_count, self.decks_left))]

    def describe(self) -> str:
        return f"{format_count(self.running_count)} with {describe_decks(self.decks_left)} left"

    def grade(self, given: Answer, game: Game) -> Grade:
        grade = super().grade(given, game)
        if not grade.correct and self.discards is not None:
            for decks in fair_estimates(self.unseen, game.resolution, self.tolerance):
                if given == game.count_with(self.running_count, decks).deciding:
                    truth = f"It was {format_number(self.decks_left)}, so {format_count(self.answer)}."
                    note = f"Close call: right for {describe_decks(decks)} left. {truth}"
                    return Grade(True, close_call=True, note=note, error=grade.error)
        return grade

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        decks = decks_left(self.unseen, game.resolution)
        blocks: list[Block] = []
        if self.discards is not None or game.resolution is Resolution.EXACT:
            left = f"{describe_decks(decks)}, {game.resolution.describe()}"
            blocks.append(f"{self.unseen} cards were unseen: {left}.")
        blocks.append(arithmetic(self.running_count, self.unseen, game))
        others = [way for way in Rounding if given == true_count(self.running_count, decks, way)]
        if others and given != self.answer:
            ways = " or ".join(f"{way.describe()} ({way})" for way in others)
            blocks.append(f"Your answer is right if the count is {ways}. This drill's rounding is {game.rounding}.")
        return blocks


def _with_side_count(game: Game) -> Game:
    """A review asks the question in the user's own game, which may have its side count off."""
    return game.model_copy(update={"ace_side_count": True})


class BettingCountQuestion(Question):
    kind, skill = "betting-count", "true-count"
    asks = "Betting count?"
    shows = (Subskill.ALLOWING_FOR_ACES,)

    answer: Number
    running_count: Number
    decks_left: Number
    aces_seen: Number

    @property
    def item(self) -> str:
        return "betting counts"

    def scene(self, game: Game) -> Scene:
        running, left = ("Running count", format_count(self.running_count)), format_number(self.decks_left)
        return Scene(figures=(running, ("Decks left", left), ("Aces seen", format_number(self.aces_seen))))

    def describe(self) -> str:
        left, aces = describe_decks(self.decks_left), counted(int(self.aces_seen), "ace")
        return f"{format_count(self.running_count)} with {left} left, {aces} seen"

    def _steps(self, game: Game) -> list[str]:
        return adjustment_steps(_with_side_count(game), self.running_count, self.decks_left, self.aces_seen)

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.LIGHT:
            return [f"Four aces are due in each deck. Add {game.system.ace_weight} for each that is late, then divide."]
        # The last step is the answer, which is left to the learner.
        return [" ".join([*self._steps(game)[:-1], f"Now divide. The count is {game.rounding.describe()}."])]

    def hint(self, game: Game) -> list[Block]:
        return [" ".join(self._steps(game))]

    def ace_factor(self, given: Answer | None, game: Game) -> int:
        """1, unless a wrong answer is what comes of leaving the aces out (0) or of adjusting the wrong way (-1)."""
        adjusted = _with_side_count(game).betting_count_with(self.running_count, self.decks_left, self.aces_seen)
        for factor in (1, 0, -1):
            running_count = self.running_count + factor * (adjusted.running - self.running_count)
            if given == game.count_with(running_count, self.decks_left).deciding:
                return factor
        return 1

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        slips = {
            0: ["Your answer is the true count, with the aces left out."],
            -1: ["You adjusted the wrong way. Aces still to come are good for you."],
        }
        return [*self.hint(game), *slips.get(self.ace_factor(given, game), [])]


class TrueCountLesson(Lesson):
    kind = "true-count"
    skill = Skill("True count", slow=5, frequency=1, cost=0.005, batch=3)
    depends_on = ("decks", "system", "rounding", "resolution")
    needs_balanced_count = True
    askable = (Subskill.BELOW_ZERO,)
    may_skip_questions = True
    own_keys = ("ace_side_count",)

    show: Annotated[str, one_of(("decks", "tray"), "way to show the decks")] = Field(
        "decks", description="decks gives the decks left as a number; tray draws the discard tray."
    )
    tolerance: Tolerance = Field(
        Fraction(1, 2), description="With a tray, an answer from an estimate this many decks off is a close call."
    )
    ace_side_count: Flag = Field(False, description="Give the aces seen too, and ask for the betting count.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.ace_side_count and self.show == "tray":
            raise fault_at("show", "the betting count is asked from the decks left as a number, so leave this out")
        return self

    def unsuitable(self, game: Game) -> str:
        return (game.system.refuses_side_count() if self.ace_side_count else "") or super().unsuitable(game)

    def reference(self, game: Game) -> list[str]:
        return [convention_line(game)]

    def usual_pictures(self, game: Game) -> list[Block]:
        if self.show == "tray" and not self.ace_side_count:
            return [*picture("tray", game), *picture("division +7", game)]
        return picture("aces" if self.ace_side_count else "division", game)

    def answer_key(self, game: Game) -> dict[str, object]:
        if self.ace_side_count:
            return {"": (division_key(game), game.rules.decks, game.ace_weight)}
        return {"": (division_key(game), game.rules.decks if self.show == "tray" else None)}

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        asked = last and last.question
        return {"show": "tray" if isinstance(asked, TrueCountQuestion) and asked.discards is not None else "decks"}

    @classmethod
    def review(cls, item: str, last: Result | None, game: Game, seed: str) -> Question:
        if last and isinstance(last.question, BettingCountQuestion):
            return next(cls.with_keys(ace_side_count="yes").deal(_with_side_count(game), seed))
        return super().review(item, last, game, seed)

    def deal(self, game: Game, seed: str) -> Questions:
        chance = random.Random(f"{seed}/keep")

        def is_dull(position: Position) -> bool:
            """Most positions are near zero, where there is little to divide."""
            return abs(position.running_count) < 2 and chance.random() < 0.75

        tray = self.show == "tray"
        moments = trays(game, seed, self.questions, is_dull) if tray else filterfalse(is_dull, positions(game, seed))
        for running_count, unseen, discards, aces_seen in moments:
            decks = decks_left(unseen, game.resolution)
            shown: dict[str, Any] = {"running_count": running_count, "decks_left": decks}
            if self.ace_side_count:
                answer = game.betting_count_with(running_count, decks, aces_seen).deciding
                yield BettingCountQuestion(answer=answer, aces_seen=Fraction(aces_seen), **shown)
                continue
            if tray:
                shown |= {"discards": discards, "tolerance": fair_tolerance(self.tolerance, game)}
            yield TrueCountQuestion(answer=game.count_with(running_count, decks).deciding, unseen=unseen, **shown)
