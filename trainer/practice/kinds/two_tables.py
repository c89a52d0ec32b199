"""Back-counting two tables at once: a count for each, and then which one to join."""

import random
from dataclasses import replace
from itertools import count
from typing import Annotated, Any

from pydantic import Field

from trainer.blackjack.counting.counter import Counter
from trainer.blackjack.engine.shoe import Shoe
from trainer.game.game import Game
from trainer.practice.kinds.betting import first_raise
from trainer.practice.kinds.running_count import flash_sizes
from trainer.practice.kinds.table.swings import lean_to_a_count
from trainer.practice.kinds.true_count import decks_figure
from trainer.practice.lessons.lesson import MAX_QUESTIONS, Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Cards, Choice, Grade, Question
from trainer.practice.lessons.scenes import Block, Flash, Scene
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import tags_picture
from trainer.practice.lessons.teaching.worked import tagged
from trainer.text.models import Duration, Number, Span, Whole, between, lasting
from trainer.text.spellings import format_count

SIDES = ("left", "right")
NEITHER = "neither"
_CARDS_A_FLASH = (2, 3)


class TableCountQuestion(Question):
    """One table's count. The first of each two carries the flashes of both: their side, cards and seconds."""

    kind, skill = "two-tables-count", "two-tables"
    fades_after = 2
    shows = (Subskill.COUNTING,)
    stands_alone = False
    follows_flashes = True

    answer: Number
    side: str
    start: Number
    cards: Cards
    flashes: tuple[tuple[str, Cards, float], ...] = ()
    shuffled: bool = False

    @property
    def prompt(self) -> str:
        return f"Running count on the {self.side}?"

    def scene(self, game: Game) -> Scene:
        announcement = f"Both tables shuffle. Each count starts at {format_count(self.start)}." if self.shuffled else ""
        return Scene(announcement, tuple(Flash(cards, seconds, side=side) for side, cards, seconds in self.flashes))

    def describe(self) -> str:
        return f"{len(self.cards)} cards on the {self.side}"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        carry_on = f"Carry on from {format_count(self.answer)} on the {self.side}."
        return [tagged(game, self.start, self.cards), carry_on]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        start = f"Before these cards, the count on the {self.side} was {format_count(self.start)}."
        return [start, *tags_picture(game)] if level is Aid.FULL else [start]

    def aided_scene(self, level: Aid, game: Game) -> Scene:
        scene = self.scene(game)
        nets = (replace(each, caption=f"Add {format_count(game.system.net(each.cards))}.") for each in scene.flashes)
        return replace(scene, flashes=tuple(nets)) if level is Aid.FULL else scene


class JoinQuestion(Question):
    """`counts` are those that the ramp reads, and `entry` is the lowest that is worth joining at."""

    kind, skill = "two-tables-join", "two-tables"
    asks = "Which table do you join?"
    offers = tuple(Choice(answer.capitalize(), answer) for answer in (*SIDES, NEITHER))
    stands_alone = False

    answer: str
    counts: tuple[Number, Number]
    unseen: tuple[int, int]
    entry: int

    def subskills(self, game: Game) -> list[Subskill]:
        return [] if self.answer == NEITHER else [Subskill.JOINING]

    def scene(self, game: Game) -> Scene:
        figures = [decks_figure(unseen, game) for unseen in self.unseen]
        labelled = tuple((f"{label} on the {side}", value) for side, (label, value) in zip(SIDES, figures, strict=True))
        return Scene(figures=labelled, note=f"Join the better one, from a {game.count_name} of {self.entry:+}.")

    def describe(self) -> str:
        return f"tables at {' and '.join(map(format_count, self.counts))}"

    def grade(self, given: Answer, game: Game) -> Grade:
        is_as_good = given in SIDES and self.answer != NEITHER and self.counts[0] == self.counts[1]
        return Grade(given == self.answer or is_as_good)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        left, right = map(format_count, self.counts)
        return [f"The {game.count_name} is {left} on the left and {right} on the right."]

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return self.explain(None, game) if level is Aid.FULL else []


class TwoTablesLesson(Lesson):
    kind = "two-tables"
    skill = Skill("Two tables", slow=6, frequency=0.1, cost=0.01, batch=3)
    depends_on = ("decks", "system", "rounding", "resolution", "ramp")
    askable = (Subskill.JOINING,)
    opens_with = "tags"

    questions: Annotated[Whole, between(1, MAX_QUESTIONS // 3)] = Field(
        6, description="How many checkpoints there are. Each asks for both counts, and which table to join."
    )
    pace: Annotated[Duration, lasting(0.05, 30)] = Field(1.8, description="How long each two or three cards stay up.")
    cards_per_question: Annotated[Span, between(2, 100)] = Field(
        (10, 18), description="Cards at each table between checkpoints: a number, or a range."
    )

    @property
    def planned(self) -> int:
        return 3 * self.questions

    @property
    def seconds_shown(self) -> float:
        return 2 * sum(self.cards_per_question) / sum(_CARDS_A_FLASH) * self.pace / 3

    def deal(self, game: Game, seed: str) -> Questions:
        chance = random.Random(f"{seed}/flashes")
        for number in count():
            shoes = [game.shoe(f"{seed}/{side}/{number}") for side in SIDES]
            if Subskill.JOINING in self.marks.skills:
                # Left to chance, neither table would be worth joining in most sessions.
                cards = round(chance.uniform(1.5, 3) * sum(self.cards_per_question) / 2)
                lean_to_a_count(chance.choice(shoes), game, first_raise(game), cards, chance)
            counters = [game.counter() for _ in SIDES]
            while not any(shoe.cut_card_out for shoe in shoes):
                yield from self._checkpoint(shoes, counters, chance)
                yield _join_question(counters, game)

    def _checkpoint(self, shoes: list[Shoe], counters: list[Counter], chance: random.Random) -> Questions:
        dealt, waiting = {}, {}
        for side, shoe in zip(SIDES, shoes, strict=True):
            sizes = flash_sizes(min(chance.randint(*self.cards_per_question), shoe.cards_left), _CARDS_A_FLASH, chance)
            waiting[side] = [tuple(shoe.draw() for _ in range(size)) for size in sizes]
            dealt[side] = tuple(card for cards in waiting[side] for card in cards)
            shoe.clear_table()
        turns = [side for side in SIDES for _ in waiting[side]]
        flashes = tuple((side, waiting[side].pop(0), self.pace) for side in chance.sample(turns, len(turns)))
        for side, counter in zip(SIDES, counters, strict=True):
            start, is_fresh = counter.running_count, not counter.seen
            counter.see(dealt[side])
            first: dict[str, Any] = {"flashes": flashes, "shuffled": is_fresh} if side == SIDES[0] else {}
            yield TableCountQuestion(answer=counter.running_count, side=side, start=start, cards=dealt[side], **first)


def _join_question(counters: list[Counter], game: Game) -> JoinQuestion:
    left, right = (game.count(counter.running_count, counter.unseen).deciding for counter in counters)
    entry, unseen = first_raise(game), (counters[0].unseen, counters[1].unseen)
    answer = NEITHER if max(left, right) < entry else SIDES[right > left]
    return JoinQuestion(answer=answer, counts=(left, right), unseen=unseen, entry=entry)
