"""The rules, learnt by reading hands: totals, the dealer's duty, and who is closest to 21."""

import random
from collections.abc import Callable
from fractions import Fraction
from typing import Annotated, Any

from pydantic import Field

from trainer.blackjack.engine.cards import ACE
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.shoe import Shoe
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import shuffle_if_due
from trainer.practice.kinds.payouts import deal_payout
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Cards, Choice, Question, Result
from trainer.practice.lessons.scenes import Block, Group, Scene
from trainer.practice.lessons.subskills import PAYOUT_SKILLS, Subskill
from trainer.practice.lessons.teaching.pictures import Illustration
from trainer.practice.lessons.teaching.worked import sum_of
from trainer.text.models import Number, listed, one_of
from trainer.text.spellings import format_number

ASKS = ("total", "soft-or-hard", "closest", "dealer", "payout")
_CARD_VALUES = "J, Q and K are 10. An ace is 11, or 1 if that would take the hand over 21."
_SOFT = "A hand is soft only while it has an ace that counts 11."
_PICTURES = {
    "total": "sums K 7 | A 6 | A 6 9",
    "soft-or-hard": "hands A 6 | A 6 K | T 7",
    "closest": "hands K 9 | 6 4 Q | 9 5 8",
    "dealer": "dealer",
    "payout": "payouts",
}
_ACE_SKILLS = (Subskill.SOFT_HANDS, Subskill.DROPPING_THE_ACE)
_SKILLS = {
    "total": _ACE_SKILLS,
    "soft-or-hard": _ACE_SKILLS,
    "dealer": (Subskill.SOFT_17,),
    "payout": tuple(PAYOUT_SKILLS.values()),
}


def add_up(hand: Hand) -> str:
    """`A + 6 + 9 = 16`, and what became of any ace."""
    words = ""
    if hand.is_soft:
        words = " An ace counts 11 while that does not bust the hand, which makes it soft."
    elif any(card.value == ACE for card in hand.cards):
        words = " An ace as 11 would bust it, so every ace counts 1" + ("." if hand.is_bust else " and it is hard.")
    return f"{sum_of(hand)}.{words}"


class _OneHandQuestion(Question):
    skill = "hand-reading"

    hand: Cards

    def subskills(self, game: Game) -> list[Subskill]:
        if Hand(self.hand).is_soft:
            return [Subskill.SOFT_HANDS]
        return [Subskill.DROPPING_THE_ACE] if any(card.value == ACE for card in self.hand) else []

    def scene(self, game: Game) -> Scene:
        return Scene(hands=(Group("", self.hand),))

    def describe(self) -> str:
        return " ".join(card.rank for card in self.hand)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [add_up(Hand(self.hand))]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [_CARD_VALUES] if level is Aid.FULL else ["Leave the aces until last."]

    def hint(self, game: Game) -> list[Block]:
        return self.explain(None, game)


class TotalQuestion(_OneHandQuestion):
    kind = "total"

    answer: Number

    @property
    def prompt(self) -> str:
        return "Total?"

    def format(self, answer: Answer) -> str:
        return format_number(Fraction(answer))


class SoftOrHardQuestion(_OneHandQuestion):
    kind = "soft-or-hard"

    answer: str

    @property
    def prompt(self) -> str:
        return "Soft or hard?"

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return Choice("Soft", "soft"), Choice("Hard", "hard")

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [add_up(Hand(self.hand)), _SOFT]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [_SOFT] if level is Aid.FULL else ["Is there an ace, and can it count 11?"]


class DealerQuestion(_OneHandQuestion):
    kind = "dealer"

    answer: str

    def subskills(self, game: Game) -> list[Subskill]:
        hand = Hand(self.hand)
        return [Subskill.SOFT_17] if hand.is_soft and hand.total == 17 else []

    @property
    def prompt(self) -> str:
        return "Must the dealer draw?"

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return Choice("Yes, hit", "hit"), Choice("No, stand", "stand")

    def scene(self, game: Game) -> Scene:
        return Scene(dealer=Group("Dealer", self.hand), note=f"At this table the {game.rules.words('hit_soft_17')}.")

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [add_up(Hand(self.hand)), *self.aid(Aid.FULL, game)]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.LIGHT:
            return ["Has the dealer reached 17?"]
        return [f"The dealer hits 16 or less and stands from 17. Here the {game.rules.words('hit_soft_17')}."]


class ClosestQuestion(Question):
    kind, skill = "closest", "hand-reading"

    answer: Number
    hands: tuple[Cards, ...]

    @property
    def prompt(self) -> str:
        return "Closest to 21 without going over?"

    def choices(self, game: Game) -> tuple[Choice, ...]:
        return tuple(Choice(f"Hand {n}", Fraction(n)) for n in range(1, len(self.hands) + 1))

    def scene(self, game: Game) -> Scene:
        return Scene(hands=tuple(Group(f"Hand {n}", cards) for n, cards in enumerate(self.hands, start=1)))

    def describe(self) -> str:
        return " | ".join("".join(card.rank for card in cards) for cards in self.hands)

    def format(self, answer: Answer) -> str:
        return f"hand {answer}"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return ["   ".join(f"Hand {n}: {Hand(cards).describe()}." for n, cards in enumerate(self.hands, start=1))]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [_CARD_VALUES] if level is Aid.FULL else ["A hand over 21 has lost."]

    def hint(self, game: Game) -> list[Block]:
        return self.explain(None, game)


def _draw_hand(shoe: Shoe, draws_on: Callable[[Hand], bool]) -> Hand:
    hand = Hand((shoe.draw(), shoe.draw()))
    while hand.total < 21 and draws_on(hand):
        hand = hand.with_card(shoe.draw())
    return hand


class HandReadingLesson(Lesson):
    kind = "hand-reading"
    skill = Skill("Reading hands", slow=6, frequency=1, cost=0.005, batch=2)
    depends_on = ("rules",)
    may_skip_questions = True

    ask: Annotated[tuple[Annotated[str, one_of(ASKS, "question")], ...], listed()] = Field(
        ASKS, min_length=1, description=f"Any of {', '.join(ASKS)}."
    )

    def can_ask(self, skill: Subskill) -> bool:
        return any(skill in _SKILLS.get(ask, ()) for ask in self.ask)

    def reference(self, game: Game) -> list[str]:
        asked = [rule for ask, rule in (("dealer", "hit_soft_17"), ("payout", "natural_pays")) if ask in self.ask]
        return [f"At your table, {game.rules.words(rule)}." for rule in asked]

    def usual_pictures(self, game: Game) -> list[Block]:
        return [block for ask in self.ask for block in Illustration.parse(_PICTURES[ask]).draw(game)]

    def answer_key(self, game: Game) -> dict[str, object]:
        return {"": self.reference(game)}

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        return {"ask": last.question.kind} if last else {}

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance = game.shoe(seed), random.Random(f"{seed}/hands")
        while True:
            for ask in chance.sample(self.ask, len(self.ask)):
                question = None
                while question is None:
                    shuffle_if_due(shoe, reserve=26)
                    question = deal_payout(game, shoe, chance) if ask == "payout" else _try(ask, game, shoe, chance)
                yield question


def _try(ask: str, game: Game, shoe: Shoe, chance: random.Random) -> Question | None:
    """A question from the next cards, or None if they are too dull to ask about."""
    if ask == "closest":
        hands = [_draw_hand(shoe, lambda hand: hand.total < 17 and len(hand.cards) < 4) for _ in range(3)]
        totals = [0 if hand.is_bust else hand.total for hand in hands]
        if totals.count(max(totals)) > 1:
            return None
        return ClosestQuestion(answer=Fraction(totals.index(max(totals)) + 1), hands=tuple(h.cards for h in hands))
    size = chance.randint(2, 5)
    if ask == "dealer":
        hand = _draw_hand(shoe, lambda hand: len(hand.cards) < size and game.rules.dealer_draws(hand))
        keep = (
            0 if hand.is_bust else 1 if hand.is_soft and hand.total == 17 else 0.15 if 16 <= hand.total <= 18 else 0.03
        )
    else:
        hand = _draw_hand(shoe, lambda hand: len(hand.cards) < size and (hand.total < 17 or hand.is_soft))
        # Aces are what makes a hand hard to read.
        keep = 1 if any(card.value == ACE for card in hand.cards) else 0.25 if ask == "total" else 0.1
    if chance.random() >= keep or (ask == "soft-or-hard" and hand.is_bust):
        return None
    if ask == "dealer":
        return DealerQuestion(answer="hit" if game.rules.dealer_draws(hand) else "stand", hand=hand.cards)
    if ask == "total":
        return TotalQuestion(answer=Fraction(hand.total), hand=hand.cards)
    return SoftOrHardQuestion(answer="soft" if hand.is_soft else "hard", hand=hand.cards)
