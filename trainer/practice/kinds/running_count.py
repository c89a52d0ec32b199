"""Cards flash by, and the count is asked for at unpredictable moments."""

import random
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from string import ascii_lowercase
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.blackjack.engine.cards import ACE
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.kinds.common.slips import Run, slips_giving
from trainer.practice.lessons.lesson import Conditions, Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Cards, Question, Result
from trainer.practice.lessons.scenes import Block, Flash, Scene, TaggedCards
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import picture, tags_picture
from trainer.text.models import Flag, Number, Span, between, fault_at, spelt
from trainer.text.spellings import fold, format_count, format_duration, parse_duration

ON_KEY = "key"
FASTEST, SLOWEST = 0.05, 30.0
# One miss undoes about three right answers, so the pace settles where three counts in four are right.
QUICKEN, SLACKEN = 0.93, 1.24
MOST_SLIPS_NAMED = 4


def _parse_pace(text: str) -> float | str:
    if fold(text) in (ON_KEY, "keypress", "manual"):
        return ON_KEY
    if not FASTEST <= (seconds := parse_duration(text)) <= SLOWEST:
        raise InputError(f"{format_duration(seconds)} is out of range; use {FASTEST}s to {SLOWEST:g}s, or {ON_KEY}")
    return seconds


CardsPerFlash = Annotated[Span, between(1, 4)]
_Flashes = tuple[tuple[int, float | None], ...]  # Each flash's number of cards, and its seconds.


class CountQuestion(Question):
    fades_after = 2
    asks = "Running count?"
    shows = (Subskill.COUNTING,)

    answer: Number
    cards: Cards
    start: Number
    flashes: _Flashes
    shuffled: bool = True
    carried: Number | None = None

    @property
    def item(self) -> str:
        return "negative counts" if min(self.start, self.answer) < 0 else "positive counts"

    def run(self, game: Game) -> Run:
        return Run(game.system, self.start, self.cards, self.carried)

    def scene_flashes(self) -> tuple[Flash, ...]:
        cards = iter(self.cards)
        return tuple(Flash(tuple(next(cards) for _ in range(size)), seconds) for size, seconds in self.flashes)

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return tags_picture(game) if level is Aid.FULL else []

    def aided_scene(self, level: Aid, game: Game) -> Scene:
        """Under each flash goes its net and, at the full level, the count before it."""
        scene, count, flashes = self.scene(game), self.start, []
        for flash in scene.flashes:
            net = game.system.net(flash.cards)
            before = f"The count was {format_count(count)}. " if level is Aid.FULL else ""
            flashes.append(replace(flash, caption=f"{before}Add {format_count(net)}."))
            count += net
        return replace(scene, flashes=tuple(flashes))

    def hint(self, game: Game) -> list[Block]:
        return [f"These cards began at a count of {format_count(self.start)}.", *tags_picture(game)]

    def describe(self) -> str:
        return f"{len(self.cards)} cards from {format_count(self.start)}"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        run = self.run(game)
        error = given - self.answer if isinstance(given, Fraction) else None
        slips = slips_giving(run, error) if error else []
        marks: dict[int, str] = {}
        named = []
        for letter, slip in zip(ascii_lowercase, slips[:MOST_SLIPS_NAMED], strict=False):
            marks |= {place: marks.get(place, "") + letter for place in slip.places}
            named.append(f"({letter}) {slip.words}")
        blocks: list[Block] = [TaggedCards(self.start, self.cards, run.tags, marks)]
        if named:
            others = len(slips) - len(named)
            blocks.append(f"Consistent with {'; '.join(named)}{f'; or {others} more' if others else ''}.")
        elif error:
            blocks.append("No single simple slip gives that answer.")
        return blocks


class RunningCountQuestion(CountQuestion):
    kind = skill = "running-count"

    dealt: int = 0  # Cards out of the shoe before these.
    scattered: bool = False
    out_of_place: bool = False
    spoken: bool | None = None  # None and not False, which keeps it out of every other lesson's worksheet.

    def scene(self, game: Game) -> Scene:
        start = format_count(self.start)
        is_usual = self.start == game.system.start(game.rules.decks)
        opening = f"The count starts at {start}." if is_usual else f"For practice, pick the count up at {start}."
        announcement = f"Shuffle. {opening}" if self.shuffled else ""
        if self.out_of_place:
            announcement = f"The count stands at {start}."
        penetration = Fraction(self.dealt, game.cards)
        return Scene(announcement, self.scene_flashes(), self.scattered, bool(self.spoken), penetration=penetration)

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        return [*super().explain(given, game), f"Carry on from {format_count(self.answer)}."]

    def standalone(self) -> Self:
        return self.model_copy(update={"out_of_place": True, "carried": None})

    @classmethod
    def summarise(cls, results: Sequence[Result]) -> list[str]:
        paces = [result.pace for result in results if result.pace]
        if len(paces) < 2 or abs(paces[-1] / paces[0] - 1) < 0.15:
            return []
        return [f"The pace went from {format_duration(paces[0])} to {format_duration(paces[-1])} a card."]


class AceCountQuestion(Question):
    kind, skill = "ace-count", "running-count"
    asks = "Aces since the shuffle?"
    shows = (Subskill.COUNTING_ACES,)
    is_signed = stands_alone = False

    answer: Number
    new_aces: Cards

    def scene(self, game: Game) -> Scene:
        return Scene(note="Now the side count.")

    def describe(self) -> str:
        return "ace side count"

    def aid(self, level: Aid, game: Game) -> list[Block]:
        return [f"There were {self.answer - len(self.new_aces)} before these cards."]

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        new = len(self.new_aces)
        return [f"{self.answer - new} at the last checkpoint, and {new} since. Carry on from {self.answer}."]


class CountingLesson(Lesson):
    """A drill whose answers are decided by the system's tags alone."""

    depends_on = ("system",)
    opens_with = "tags"

    def answer_key(self, game: Game) -> dict[str, object]:
        return {"": game.system.describe_tags()}


class RunningCountLesson(CountingLesson):
    kind = "running-count"
    skill = Skill("Running count", slow=4, frequency=1, cost=0.01, batch=2)
    own_keys = ("ace_side_count",)  # Whatever the system.

    pace: Annotated[float | str, spelt(_parse_pace)] = Field(
        1.0, description="How long each flash stays up, or key to move on with a key press."
    )
    cards_per_question: Annotated[Span, between(1, 416)] = Field(
        (8, 18), description="Cards between checkpoints: a number, or a range such as 10-20."
    )
    cards_per_flash: CardsPerFlash = Field((1, 1), description="Cards shown at once: 1 to 4, or a range.")
    adaptive: Flag = Field(False, description="Speed up after a right count, and slow down after a wrong one.")
    irregular: Flag = Field(False, description="Vary the pace from flash to flash, with some long pauses.")
    scattered: Flag = Field(False, description="Deal the cards to different places on the table.")
    spoken: Flag = Field(False, description="In the browser, speak the cards instead of showing them.")
    start: Annotated[Span, between(-99, 99)] | None = Field(
        None, description="Start each shoe at a count in this range, such as -12 to -5."
    )
    ace_side_count: Flag = Field(False, description="Also ask at each checkpoint how many aces have come out.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.pace == ON_KEY and (self.adaptive or self.irregular):
            raise fault_at("pace", "an adaptive or irregular pace needs a time here, such as 0.8s")
        return self

    @property
    def planned(self) -> int:
        return self.questions * (1 + self.ace_side_count)

    @property
    def conditions(self) -> Conditions:
        return Conditions(adaptive=self.adaptive)

    def usual_pictures(self, game: Game) -> list[Block]:
        example = f"count 5 K 8 3 6 A 2 9 from {self.start[1]}" if self.start else "count"
        return [*tags_picture(game), *picture(example, game)]

    @property
    def seconds_shown(self) -> float:
        flashes = sum(self.cards_per_question) / sum(self.cards_per_flash)
        return flashes * (self.pace if isinstance(self.pace, float) else 1) * self.questions / self.planned

    @classmethod
    def review_keys(cls, item: str, last: Result | None) -> dict[str, Any]:
        """At the pace at which the user last counted, kept within reason."""
        is_negative = last and last.question.item == "negative counts"
        pace = round(min(max((last and last.pace) or 1.0, 0.3), 2.0), 2)
        return {"pace": str(pace), "start": "-9 to -2" if is_negative else "0 to 6"}

    def deal(self, game: Game, seed: str) -> Questions:
        shoe, chance = game.shoe(seed), random.Random(f"{seed}/flashes")
        pace = self.pace if isinstance(self.pace, float) else None
        carried = None
        while True:
            count = Fraction(chance.randint(*self.start)) if self.start else game.system.start(shoe.decks)
            shuffled, aces = True, 0
            # Like a round, the run in which the cut card comes out is finished.
            while not shoe.cut_card_out:
                dealt, size = shoe.dealt, min(chance.randint(*self.cards_per_question), shoe.cards_left)
                cards = tuple(shoe.draw() for _ in range(size))
                shoe.clear_table()
                start, count = count, count + game.system.net(cards)
                was_right = yield RunningCountQuestion(
                    answer=count, cards=cards, start=start, shuffled=shuffled, carried=carried, dealt=dealt,
                    flashes=self._flashes(size, pace, chance), scattered=self.scattered, spoken=self.spoken or None,
                )  # fmt: skip
                shuffled, carried = False, None
                if self.adaptive and pace and was_right is not None:
                    pace = min(max(pace * (QUICKEN if was_right else SLACKEN), 2 * FASTEST), SLOWEST)
                if self.ace_side_count:
                    new_aces = tuple(card for card in cards if card.value == ACE)
                    aces += len(new_aces)
                    yield AceCountQuestion(answer=Fraction(aces), new_aces=new_aces)
            carried = count
            shoe.shuffle()

    def _flashes(self, cards: int, pace: float | None, chance: random.Random) -> _Flashes:
        flashes: list[tuple[int, float | None]] = []
        for size in flash_sizes(cards, self.cards_per_flash, chance):
            if self.irregular and flashes and chance.random() < 0.08:
                flashes.append((0, round(chance.uniform(2, 6), 3)))
            stretch = chance.uniform(0.6, 1.6) if self.irregular else 1
            flashes.append((size, pace and round(pace * stretch, 3)))
        return tuple(flashes)


def flash_sizes(cards: int, per_flash: tuple[int, int], chance: random.Random) -> list[int]:
    sizes = []
    while cards:
        sizes.append(min(chance.randint(*per_flash), cards))
        cards -= sizes[-1]
    return sizes
