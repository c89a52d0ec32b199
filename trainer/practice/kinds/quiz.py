"""Questions in words, with a few answers to choose from. With none of its own, a quiz asks the glossary."""

import random
from collections import Counter
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.game.game import Game
from trainer.practice.lessons.glossary import read_glossary
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Choice, Question
from trainer.practice.lessons.scenes import Block, Scene
from trainer.text.models import Line, Model, Number, fault_at, listed

_MOST_ITEMS = 500


class QuizQuestion(Question):
    """`answer` is the number of the right option."""

    kind = skill = "quiz"
    fades_after = 1
    asks = "Which?"
    is_signed = False

    answer: Number
    ask: str
    options: tuple[str, ...]
    why: str = ""

    @property
    def item(self) -> str:
        return self.ask

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return tuple(Choice(f"Answer {number}", Fraction(number)) for number in range(1, len(self.options) + 1))

    def scene(self, game: Game) -> Scene:
        return Scene(words=self.ask, options=self.options)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [self.why or self.options[int(self.answer) - 1]]

    def subject(self, game: Game) -> str:
        return self.ask

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [self.why] if self.why and level is Aid.FULL else []


class QuizItem(Model):
    ask: Line = Field(description="The question.")
    right: Line = Field(description="The right answer.")
    wrong: Annotated[tuple[Line, ...], Field(min_length=1, max_length=3), listed(";")] = Field(
        description="One to three wrong answers."
    )
    why: Line | None = Field(None, description="Shown after a miss, and while learning.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.right in self.wrong:
            raise fault_at("wrong", "one of these is also the right answer")
        return self


def _glossary_items(chance: random.Random) -> list[QuizItem]:
    entries = read_glossary()
    return [
        QuizItem(
            ask=f"Which word is this? {entry.meaning}",
            right=entry.term,
            why=f"{entry.term}: {entry.meaning}",
            wrong=tuple(other.term for other in chance.sample([each for each in entries if each is not entry], 2)),
        )
        for entry in entries
    ]


class QuizLesson(Lesson):
    kind = "quiz"
    skill = Skill("Casino sense", slow=20, frequency=0.02, cost=0.05, batch=1, from_memory=True)
    depends_on = ()

    items: Annotated[tuple[QuizItem, ...], Field(max_length=_MOST_ITEMS)] = Field(
        (), description="Each has ask, right, wrong and why. With none, the words of the glossary are asked."
    )

    @property
    def planned(self) -> int:
        return len(self.items) if self.items and "questions" not in self.model_fields_set else self.questions

    def task(self) -> dict[str, Any]:
        """Less the explanations, which are no part of what is asked."""
        task = super().task()
        for item in task.get("items", ()):
            item.pop("why", None)
        return task

    def deal(self, game: Game, seed: str) -> Questions:
        chance = random.Random(f"{seed}/quiz")
        items = self.items or _glossary_items(chance)
        used: Counter[int] = Counter()
        while True:
            for item in chance.sample(items, len(items)):
                options = chance.sample(item.wrong, len(item.wrong))
                # A short quiz could otherwise have nearly every right answer in one place.
                places = range(len(options) + 1)
                place = chance.choice([each for each in places if used[each] <= min(used[n] for n in places) + 1])
                used[place] += 1
                options.insert(place, item.right)
                yield QuizQuestion(answer=Fraction(place + 1), ask=item.ask, options=tuple(options), why=item.why or "")
