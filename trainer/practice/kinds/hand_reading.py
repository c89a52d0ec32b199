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
from trainer.practice.lessons.teaching.pictures import picture
from trainer.practice.lessons.teaching.worked import sum_of
from trainer.text.models import Number, listed, one_of

_CARD_VALUES = "J, Q and K are 10. An ace is 11, or 1 if that would take the hand over 21."
_SOFT = "A hand is soft only while it has an ace that counts 11."
_ACE_SKILLS = (Subskill.SOFT_HANDS, Subskill.DROPPING_THE_ACE)
# Each kind of question: the picture that teaches it, and the skills that it can show.
_ASKS: dict[str, tuple[str, tuple[Subskill, ...]]] = {
    "total": ("sums K 7 | A 6 | A 6 9", _ACE_SKILLS),
    "soft-or-hard": ("hands A 6 | A 6 K | T 7", _ACE_SKILLS),
    "closest": ("hands K 9 | 6 4 Q | 9 5 8", ()),
    "dealer": ("dealer", (Subskill.SOFT_17,)),
    "payout": ("payouts", tuple(PAYOUT_SKILLS.values())),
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
    hint_explains = True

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


class TotalQuestion(_OneHandQuestion):
    kind = "total"
    asks = "Total?"
    is_signed = False

    answer: Number


class SoftOrHardQuestion(_OneHandQuestion):
    kind = "soft-or-hard"
    asks = "Soft or hard?"
    offers = Choice("Soft", "soft"), Choice("Hard", "hard")

    answer: str

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [add_up(Hand(self.hand)), _SOFT]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [_SOFT] if level is Aid.FULL else ["Is there an ace, and can it count 11?"]


class DealerQuestion(_OneHandQuestion):
    kind = "dealer"
    asks = "Must the dealer draw?"
    offers = Choice("Yes, hit", "hit"), Choice("No, stand", "stand")

    answer: str

    def subskills(self, game: Game) -> list[Subskill]:
        hand = Hand(self.hand)
        return [Subskill.SOFT_17] if hand.is_soft and hand.total == 17 else []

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
    asks = "Closest to 21 without going over?"
    hint_explains = True

    answer: Number
    hands: tuple[Cards, ...]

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

    ask: Annotated[tuple[Annotated[str, one_of(_ASKS, "question")], ...], listed()] = Field(
        tuple(_ASKS), min_length=1, description=f"Any of {', '.join(_ASKS)}."
    )

    def can_ask(self, skill: Subskill) -> bool:
        return any(skill in _ASKS[ask][1] for ask in self.ask)

    def reference(self, game: Game) -> list[str]:
        asked = [rule for ask, rule in (("dealer", "hit_soft_17"), ("payout", "natural_pays")) if ask in self.ask]
        return [f"At your table, {game.rules.words(rule)}." for rule in asked]

    def usual_pictures(self, game: Game) -> list[Block]:
        return [block for ask in self.ask for block in picture(_ASKS[ask][0], game)]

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
        keep = 1 if hand.is_soft and hand.total == 17 else 0.15 if 16 <= hand.total <= 18 else 0.03
        duty = "hit" if game.rules.dealer_draws(hand) else "stand"
        return DealerQuestion(answer=duty, hand=hand.cards) if chance.random() < keep and not hand.is_bust else None
    hand = _draw_hand(shoe, lambda hand: len(hand.cards) < size and (hand.total < 17 or hand.is_soft))
    # Aces are what makes a hand hard to read.
    keep = 1 if any(card.value == ACE for card in hand.cards) else 0.25 if ask == "total" else 0.1
    if chance.random() >= keep:
        return None
    if ask == "total":
        return TotalQuestion(answer=Fraction(hand.total), hand=hand.cards)
    return None if hand.is_bust else SoftOrHardQuestion(answer="soft" if hand.is_soft else "hard", hand=hand.cards)
