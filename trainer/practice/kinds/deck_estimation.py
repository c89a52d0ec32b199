"""Judging the decks left from the discard tray."""

import statistics
from collections.abc import Sequence
from fractions import Fraction

from pydantic import Field

from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import DECK_SIZE
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import trays
from trainer.practice.kinds.true_count import Tolerance, fair_tolerance, tray_hint
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Answer, Grade, Question, Result
from trainer.practice.lessons.scenes import Block, Scene, Tray
from trainer.practice.lessons.subskills import Subskill
from trainer.text.models import Number
from trainer.text.spellings import format_number


class DeckEstimateQuestion(Question):
    kind = skill = "deck-estimation"
    asks = "Decks left?"
    shows = (Subskill.TRAY,)
    is_signed = False

    answer: Number
    unseen: int
    discards: int
    tolerance: Number

    @property
    def exact(self) -> Fraction:
        return Fraction(self.unseen, DECK_SIZE)

    @property
    def item(self) -> str:
        return f"{int(self.exact)} to {int(self.exact) + 1} decks left"

    def scene(self, game: Game) -> Scene:
        return Scene(tray=Tray(self.discards, game.cards))

    def hint(self, game: Game) -> list[Block]:
        return [tray_hint(game, self.discards)]

    def describe(self) -> str:
        return f"a tray of {self.discards / DECK_SIZE:.1f} decks"

    def grade(self, given: Answer, game: Game) -> Grade:
        error = Fraction(given) - self.exact
        is_key = given == decks_left(self.unseen, game.resolution)
        close = not is_key and abs(error) <= self.tolerance
        note = f"{'Close enough: it' if close else 'It'} was {float(self.exact):.2f}." if is_key or close else ""
        return Grade(is_key or close, close_call=close, note=note, error=float(error))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        words = (
            f"The tray held about {self.discards / DECK_SIZE:.1f} of the {game.rules.decks} decks. "
            f"{self.unseen} cards were unseen: {float(self.exact):.2f} decks, or {self.format(self.answer)} "
            f"{game.resolution.describe()}."
        )
        if isinstance(given, Fraction):
            off = abs(given - self.exact)
            if not self.grade(given, game).correct:
                words += f" You were {float(off):.2f} off, and {self.format(self.tolerance)} is allowed."
            if off > 1 and abs(given - Fraction(self.discards, DECK_SIZE)) <= self.tolerance:
                words += " Your answer is close to the decks played, not the decks left."
        return [words]

    @classmethod
    def summarise(cls, results: Sequence[Result]) -> list[str]:
        errors = [result.grade.error for result in results if result.grade.error is not None]
        if len(errors) < 2:
            return []
        bias, noise = statistics.fmean(errors), 2 * statistics.stdev(errors) / len(errors) ** 0.5
        lean = "no clear lean" if abs(bias) <= noise else f"you see too {'many' if bias > 0 else 'few'} decks left"
        average = statistics.fmean(map(abs, errors))
        return [f"Average error {average:.2f} decks; bias {bias:+.2f} ± {noise:.2f}: {lean}."]


class DeckEstimationLesson(Lesson):
    kind = "deck-estimation"
    skill = Skill("Deck estimation", slow=5, frequency=1, cost=0.003, batch=2)
    depends_on = ("decks", "resolution")
    opens_with = "tray"

    tolerance: Tolerance = Field(Fraction(1, 4), description="An estimate within this many decks of the truth passes.")

    def reference(self, game: Game) -> list[str]:
        return [
            f"A full tray is the whole shoe: {game.rules.words('decks')}. Answer {game.resolution.describe()}, "
            f"or within {format_number(fair_tolerance(self.tolerance, game))} of the truth."
        ]

    def deal(self, game: Game, seed: str) -> Questions:
        tolerance = fair_tolerance(self.tolerance, game)
        for _, unseen, discards, _ in trays(game, seed, self.questions):
            answer = decks_left(unseen, game.resolution)
            yield DeckEstimateQuestion(answer=answer, unseen=unseen, discards=discards, tolerance=tolerance)
