"""The tag of one card, or the net of several, with one key."""

import random
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from trainer.counting.systems import System
from trainer.engine.hands import Hand
from trainer.files.models import Number, Span, between
from trainer.files.spellings import format_count
from trainer.practice.kinds.running_count import tags_line
from trainer.practice.lesson import Lesson, Questions
from trainer.practice.positions import shuffle_if_due
from trainer.practice.questions import Answer, Cards, Choice, Question
from trainer.practice.scenes import Block, Group, Scene, TaggedCards
from trainer.table import Table

# A digit is its own number, and the letter below it is its negative. Halves have no digit, so they take the home row.
_MINUS_KEYS, _WHOLE_KEYS, _HALF_KEYS = "qwerty", "123456", "asdfgh"


def net_choices(system: System, cards: int) -> tuple[Choice, ...]:
    """The nets that have a key; none where even single tags would not fit the keys, and the net is typed."""
    tags = list(system.tag_groups())
    step = Fraction(1, max(tag.denominator for tag in tags))
    reach = len(_MINUS_KEYS)
    if max(map(abs, tags)) > reach * step:
        return ()
    if cards > 2:  # Whole hands keep to nine keys, or to what a single card needs.
        reach = max(4, int(max(map(abs, tags)) / step))
    lowest, highest = max(int(min(tags) * cards / step), -reach), min(int(max(tags) * cards / step), reach)
    choices = []
    for steps in range(lowest, highest + 1):
        row = _MINUS_KEYS if steps < 0 else _WHOLE_KEYS if step == 1 else _HALF_KEYS
        keys = row[abs(steps) - 1] if steps else "0"
        if (lowest, highest) == (-1, 1):
            keys = {-1: "-q", 0: "0", 1: "+=1"}[steps]
        choices.append(Choice(keys, format_count(steps * step), steps * step))
    return tuple(choices)


class CardValueQuestion(Question):
    kind = skill = "card-values"

    answer: Number
    cards: Cards

    @property
    def prompt(self) -> str:
        return "Tag?" if len(self.cards) == 1 else "Net of the tags?"

    @property
    def item(self) -> str:
        return self.cards[0].value_rank if len(self.cards) == 1 else f"{len(self.cards)} cards"

    def choices(self, table: Table) -> tuple[Choice, ...]:
        return net_choices(table.system, len(self.cards))

    def scene(self, table: Table) -> Scene:
        return Scene(hands=(Group("", self.cards),))

    def describe(self) -> str:
        return " ".join(card.rank for card in self.cards)

    def explain(self, given: Answer | None, table: Table) -> list[Block]:
        return [TaggedCards(Fraction(0), self.cards, tuple(map(table.system.tag, self.cards)), {}), tags_line(table)]


class CardValuesLesson(Lesson):
    depends_on = ("system",)

    cards: Annotated[Span, between(1, 6)] = Field(
        (1, 1), description="Cards in each question: 1, 2 for pairs, or a range such as 2-5 for whole hands."
    )

    def reference(self, table: Table) -> list[str]:
        return [tags_line(table)]

    def deal(self, table: Table, seed: str) -> Questions:
        shoe, chance = table.shoe(seed), random.Random(f"{seed}/sizes")
        while True:
            size = chance.randint(*self.cards)
            keyed = [choice.answer for choice in net_choices(table.system, size)]
            while True:
                shuffle_if_due(shoe, reserve=size)
                cards = tuple(shoe.draw() for _ in range(size))
                net = table.system.net(cards)
                # No hand takes another card after it has bust.
                if not Hand(cards[:-1]).is_bust and (net in keyed or not keyed):
                    break
            yield CardValueQuestion(answer=net, cards=cards)
