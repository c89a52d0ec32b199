"""The tag of one card, or the net of several."""

import random
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from trainer.blackjack.counting.systems import System
from trainer.blackjack.engine.cards import ACE, RANKS, SUITS, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.strategy.chart import describe_rank
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import shuffle_if_due
from trainer.practice.kinds.running_count import CountingLesson
from trainer.practice.lessons.lesson import Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Cards, Choice, Question, Result
from trainer.practice.lessons.scenes import Block, Group, Scene
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import tags_picture
from trainer.practice.lessons.teaching.worked import tagged
from trainer.text.models import Number, Span, between
from trainer.text.spellings import format_count

_REACH = 6  # Steps either side of zero.


def net_choices(system: System, cards: int) -> tuple[Choice, ...]:
    """The nets that are asked. There are none to list where even single tags run beyond the reach."""
    tags = list(system.tag_groups())
    step = Fraction(1, max(tag.denominator for tag in tags))
    if (largest := max(map(abs, tags)) / step) > _REACH:
        return ()
    # Whole hands keep to nine nets, or to what a single card needs.
    reach = max(4, int(largest)) if cards > 2 else _REACH
    lowest, highest = max(int(min(tags) * cards / step), -reach), min(int(max(tags) * cards / step), reach)
    return tuple(Choice(format_count(steps * step), steps * step) for steps in range(lowest, highest + 1))


class CardValueQuestion(Question):
    kind = skill = "card-values"
    is_typed = True
    fades_after = 2

    answer: Number
    cards: Cards

    def subskills(self, game: Game) -> list[Subskill]:
        return [Subskill.TAGGING_ACES] if any(card.value == ACE for card in self.cards) else []

    @property
    def prompt(self) -> str:
        return "Tag?" if len(self.cards) == 1 else "Net of the tags?"

    @property
    def item(self) -> str:
        return self.cards[0].value_rank if len(self.cards) == 1 else f"{len(self.cards)} cards"

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return net_choices(game.system, len(self.cards))

    def scene(self, game: Game) -> Scene:
        return Scene(hands=(Group("", self.cards),))

    def describe(self) -> str:
        return " ".join(card.rank for card in self.cards)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [tagged(game, Fraction(0), self.cards), f"{game.system.name}\n{game.system.describe_tags()}"]

    def subject(self, game: Game) -> str:
        return self.item if len(self.cards) == 1 else ""

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.FULL:
            return tags_picture(game)
        if len(self.cards) == 1:
            return ["Is the shoe better for you with this card gone (plus), or worse (minus)?"]
        return ["Cross out the cards that cancel, and add up what is left."]

    def hint(self, game: Game) -> list[Block]:
        tags = "   ".join(f"{describe_rank(card.rank)} is {format_count(game.system.tag(card))}" for card in self.cards)
        return [tags, *tags_picture(game)]


class CardValuesLesson(CountingLesson):
    kind = "card-values"
    skill = Skill("Card values", slow=2, frequency=5, cost=0.002, batch=2, from_memory=True)
    askable = (Subskill.TAGGING_ACES,)
    may_skip_questions = True

    cards: Annotated[Span, between(1, 6)] = Field(
        (1, 1), description="Cards in each question: 1, 2 for pairs, or a range such as 2-5 for whole hands."
    )

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        return {"cards": len(last.question.cards)} if last and isinstance(last.question, CardValueQuestion) else {}

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance = game.shoe(seed), random.Random(f"{seed}/sizes")
        while self.cards == (1, 1):
            # Every rank in turn, so that one wrong tag cannot go unasked.
            for rank in chance.sample(RANKS, len(RANKS)):
                card = Card(rank, chance.choice(SUITS))
                yield CardValueQuestion(answer=game.system.tag(card), cards=(card,))
        listed = {size: {net.answer for net in net_choices(game.system, size)} for size in range(1, self.cards[1] + 1)}
        while True:
            size = chance.randint(*self.cards)
            while True:
                shuffle_if_due(shoe, reserve=size)
                cards = tuple(shoe.draw() for _ in range(size))
                net = game.system.net(cards)
                # No hand takes another card after it has bust.
                if not Hand(cards[:-1]).is_bust and (net in listed[size] or not listed[size]):
                    break
            yield CardValueQuestion(answer=net, cards=cards)
