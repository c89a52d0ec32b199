"""Counting down whole decks against a stopwatch, on the screen or with real cards."""

import random
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field

from trainer.blackjack.engine.cards import check_supply, parse_cards
from trainer.blackjack.engine.shoe import Shoe
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.kinds.running_count import CardsPerFlash, CountingLesson, CountQuestion, flash_sizes
from trainer.practice.lessons.lesson import MAX_QUESTIONS, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Cards, Question, Result
from trainer.practice.lessons.scenes import Block, Flash, Scene
from trainer.practice.lessons.teaching.pictures import tags_picture
from trainer.practice.lessons.teaching.worked import tagged
from trainer.text.models import Flag, Number, Span, Whole, between
from trainer.text.spellings import format_count


def _decks(decks: int) -> str:
    return "one deck" if decks == 1 else f"{decks} decks"


def _whole_count(game: Game, decks: int) -> Fraction:
    return game.system.start(decks) + game.system.imbalance * decks


class CountdownQuestion(CountQuestion):
    kind = skill = "countdown"
    on_stopwatch = True
    fades_after = 1

    decks: int
    withheld: Cards

    @property
    def item(self) -> str:
        return _decks(self.decks)

    def scene(self, game: Game) -> Scene:
        cards = f"{_decks(self.decks).capitalize()}, with {len(self.withheld)} cards held back."
        return Scene(f"{cards} The count starts at {format_count(self.start)}.", self.scene_flashes())

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        held = " ".join(card.rank for card in self.withheld)
        whole = format_count(_whole_count(game, self.decks))
        return [f"The cards held back, {held}, take the count on to {whole}.", *super().explain(given, game)]


class RealDeckQuestion(Question):
    """The key is unknown until the user turns over the cards that they held back."""

    kind, skill = "real-deck", "countdown"
    on_stopwatch = True
    asks = "Running count?"
    stands_alone = False
    reveal_prompt = "Cards held back?"

    answer: Number | None = None
    decks: int
    held_back: int
    withheld: Cards = ()

    def revealed(self, text: str, game: Game) -> Self:
        cards = parse_cards(text)
        if len(cards) != self.held_back:
            raise InputError(f"type all {self.held_back} cards that you held back, with spaces, as in K 5 7h")
        check_supply(cards, self.decks)
        answer = _whole_count(game, self.decks) - game.system.net(cards)
        return self.model_copy(update={"withheld": cards, "answer": answer})

    def scene(self, game: Game) -> Scene:
        announcement = (
            f"Shuffle {_decks(self.decks)} of your own, with no jokers, and put {self.held_back} aside face down. "
            f"The count starts at {format_count(game.system.start(self.decks))}."
        )
        return Scene(announcement, (Flash((), None, announcement),))

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return tags_picture(game)

    def describe(self) -> str:
        return f"{_decks(self.decks)} of real cards"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        if self.answer is None:
            return ["No count was given in time."]
        whole = format_count(_whole_count(game, self.decks))
        before = f"before those held back the count was {format_count(self.answer)}"
        return [f"All the cards together count to {whole}, so {before}.", tagged(game, self.answer, self.withheld)]


class CountdownLesson(CountingLesson):
    kind = "countdown"
    skill = Skill("Countdown", slow=40, frequency=0.1, cost=0.01, batch=1)

    questions: Annotated[Whole, between(1, MAX_QUESTIONS)] = Field(3, description="How many times to count down.")
    decks: Annotated[Whole, between(1, 8)] = Field(1, description="Decks to count down.")
    withhold: Annotated[Span, between(1, 20)] = Field(
        (3, 5), description="Cards held back, so that the end count cannot be guessed."
    )
    cards_per_flash: CardsPerFlash = Field((1, 1), description="Cards turned by each key press: 1 to 4, or a range.")
    real_deck: Flag = Field(False, description="Count your own cards; Cutcard times and checks you.")

    @property
    def fits_in_today(self) -> bool:
        return not self.real_deck

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        asked = last and last.question
        return {"decks": asked.decks} if isinstance(asked, CountdownQuestion) else {}

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance = Shoe(self.decks, penetration=Fraction(1), burn=0, seed=seed), random.Random(f"{seed}/flashes")
        start = game.system.start(self.decks)
        while True:
            held_back = chance.randint(*self.withhold)
            if self.real_deck:
                yield RealDeckQuestion(decks=self.decks, held_back=held_back)
                continue
            withheld = tuple(shoe.draw() for _ in range(held_back))
            cards = tuple(shoe.draw() for _ in range(shoe.cards_left))
            yield CountdownQuestion(
                answer=start + game.system.net(cards), cards=cards, start=start, decks=self.decks, withheld=withheld,
                flashes=tuple((size, None) for size in flash_sizes(len(cards), self.cards_per_flash, chance)),
            )  # fmt: skip
            shoe.shuffle()
