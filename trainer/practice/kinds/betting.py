"""The boxes and the bet for a count, on the user's ramp and within the table's limits."""

import random
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import chain, repeat
from typing import Annotated, Any

from pydantic import Field

from trainer.blackjack.counting.cover import COMMON_COVER, Covered, Ending, LastRound
from trainer.blackjack.counting.ramps import MAX_BOXES, MAX_COUNT, Wager
from trainer.blackjack.counting.true_count import decks_left
from trainer.game.game import Game
from trainer.practice.kinds.common.positions import positions
from trainer.practice.kinds.true_count import arithmetic, convention_line, decks_figure, division_key
from trainer.practice.lessons.lesson import Lesson, Questions, Skill
from trainer.practice.lessons.questions import Aid, Answer, Choice, Grade, Question, Result
from trainer.practice.lessons.scenes import Block, Scene
from trainer.practice.lessons.stakes import bet_warning
from trainer.practice.lessons.subskills import Subskill
from trainer.practice.lessons.teaching.pictures import ramp_picture, ramp_steps
from trainer.practice.lessons.teaching.worked import adjustment_steps, bet_picture
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.models import Flag, Number, one_of
from trainer.text.spellings import format_count, format_money, format_number

# Shoes tried for a wanted step of the ramp. A step that real shoes hardly reach gives way to what they do.
_TRIES = 25
_BETS_TO_A_SHUFFLE = 8  # With cover, about one question in so many is on a shoe's first round.
Position = tuple[Fraction, int, int]  # The running count, the cards unseen and the aces seen.
BOXES_PROMPT = "How many boxes?"
BOX_CHOICES = Choice("One box", Fraction(1)), Choice("Two boxes", Fraction(2))


def ramp_line(game: Game) -> str:
    return "   ".join(f"{counts}: {wager}".replace(" ", "\xa0") for counts, wager in ramp_steps(game))


def _cover_line(game: Game) -> list[str]:
    return [game.instructions["cover"]] if game.cover else []


def last_round_fields(last: LastRound | None) -> dict[str, Any]:
    """As a `RampQuestion` holds it."""
    if not last:
        return {}
    (boxes, bet), ending, is_before_shuffle = last
    return {"last_bet": bet, "last_boxes": boxes, "last_ending": ending, "after_shuffle": is_before_shuffle}


def last_round_in(fields: Mapping[str, Any]) -> LastRound | None:
    if not fields.get("last_bet"):
        return None
    wager = Wager(fields.get("last_boxes") or 1, Fraction(str(fields["last_bet"])))
    return LastRound(wager, Ending(fields["last_ending"]), bool(fields.get("after_shuffle")))


def first_raise(game: Game) -> int:
    """The lowest count at which the ramp bets more than its first step."""
    totals = {count: units * game.ramp.boxes(count) for count, units in game.ramp.steps}
    lowest = min(totals)
    return next((count for count, total in totals.items() if total > totals[lowest]), lowest)


def bets_by_count(game: Game) -> list[Wager]:
    return [game.wager_at(count) for count in range(-MAX_COUNT, MAX_COUNT + 1)]


def boxes_played(boxes: int | None, missed: bool | None) -> int:
    """From the key's boxes. There are only two numbers to choose from, so a miss is the other."""
    return (1 if boxes == MAX_BOXES else MAX_BOXES) if missed else boxes or 1


def spread_to_two_boxes(game: Game) -> Game:
    return game.model_copy(update={"ramp": game.ramp.on_two_boxes()})


class RampQuestion(Question):
    """Something that the ramp says at a count. With `divide`, the user must work the count out first."""

    skill = "betting"
    fades_after = 1

    count: Number  # What the ramp reads.
    running_count: Number
    unseen: int
    divide: bool = False
    show_ramp: bool = False
    aces_seen: int | None = None  # Set where a side count adjusts the count.
    # These are set where cover ties the bet to a last round.
    last_bet: Number | None = None
    last_boxes: int | None = None
    last_ending: Ending | None = None
    after_shuffle: bool | None = None
    is_covered: bool | None = None  # At a table: whether cover made the key other than the ramp's bet.

    @property
    def last(self) -> LastRound | None:
        return last_round_in(vars(self))

    def covered(self, game: Game) -> Covered:
        return game.wager_after(self.count, self.last)

    def cover_words(self, game: Game) -> list[Block]:
        """What cover makes of the ramp's bet, if there was a last round."""
        if not (last := self.last):
            return []
        wager, rule = self.covered(game)
        outcome = f"makes it {wager}: {rule.words}" if rule else "allows that"
        return [f"Your last bet was {last}, so your cover {outcome}."]

    def scene(self, game: Game) -> Scene:
        figures: tuple[tuple[str, str], ...] = ((game.betting_count_name.capitalize(), format_count(self.count)),)
        if self.divide:
            figures = ("Running count", format_count(self.running_count)), decks_figure(self.unseen, game)
            if self.aces_seen is not None:
                figures += (("Aces seen", str(self.aces_seen)),)
        if last := self.last:
            figures += ((f"Last bet: {last.outcome}", str(last.wager)),)
        limits = f"One unit is {format_money(game.bet)}. The table takes {game.limits}."
        return Scene(figures=figures, note=ramp_line(game) if self.show_ramp else limits)

    def working(self, game: Game) -> list[Block]:
        """How the count is worked out, if the user had to."""
        if not self.divide:
            return []
        if self.aces_seen is None:
            return [arithmetic(self.running_count, self.unseen, game)]
        decks = decks_left(self.unseen, game.resolution)
        return [" ".join(adjustment_steps(game, self.running_count, decks, self.aces_seen))]

    def subject(self, game: Game) -> str:
        return str(game.wager_at(self.count))

    def aid(self, level: Aid, game: Game) -> list[Block]:
        if level is Aid.FULL:
            return [ramp_line(game), *_cover_line(game)]
        return [f"Your bets are {', '.join(str(wager) for _, wager in ramp_steps(game))}."]

    def hint(self, game: Game) -> list[Block]:
        return [*self.working(game), ramp_line(game), *_cover_line(game)]


class BoxesQuestion(RampQuestion):
    kind = "boxes"
    asks = BOXES_PROMPT
    offers = BOX_CHOICES

    answer: Number

    def subskills(self, game: Game) -> list[Subskill]:
        return [Subskill.SPREADING] if self.answer == MAX_BOXES else []

    @property
    def item(self) -> str:
        return f"boxes at {format_count(self.count)}"

    def format(self, answer: Answer) -> str:
        return "one box" if answer == 1 else "two boxes"

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        words = f"At {format_count(self.count)} your ramp plays {self.format(Fraction(game.ramp.boxes(self.count)))}."
        return [*self.working(game), words, *self.cover_words(game), ramp_line(game)]


class BetQuestion(RampQuestion):
    """The bet on each box. `boxes` is set for a ramp that has two somewhere, and `boxes_missed` if they were asked."""

    kind = "betting"

    answer: Number
    boxes: int | None = None
    boxes_missed: bool | None = None

    def subskills(self, game: Game) -> list[Subskill]:
        return [Subskill.RAISING] if self.answer * (self.boxes or 1) > game.wager_at(-MAX_COUNT).total else []

    @property
    def prompt(self) -> str:
        return "Your bet per box?" if self.boxes else "Your bet?"

    @property
    def item(self) -> str:
        return f"count {format_count(self.count)}"

    def describe(self) -> str:
        return f"bet at {format_count(self.count)}"

    def format(self, answer: Answer) -> str:
        return format_money(Fraction(answer))

    def grade(self, given: Answer, game: Game) -> Grade:
        """A ramp in part units can ask for part of a cent, and the key is shown in whole ones."""
        error = Fraction(given) - self.answer
        return Grade(abs(error) <= Fraction(1, 200), error=float(error))

    def explain(self, given: Answer | None, game: Game) -> list[Block]:
        units = game.ramp.units(self.count)
        words = f"At {format_count(self.count)} your ramp says {format_number(units)} × {format_money(game.bet)}"
        if self.boxes and game.ramp.boxes(self.count) == MAX_BOXES:
            words += " on each of two boxes"
        if not units:
            words += ": sit the round out"
        elif units * game.bet != (bet := game.bet_at(self.count)):
            words += f", which the table's limits of {game.limits} make {format_money(bet)}"
        if given == units != self.answer:
            words += ". Answer in money, not units"
        return [*self.working(game), f"{words}.", *self.cover_words(game), ramp_line(game)]

    def standalone(self) -> Question | None:
        return self.model_copy(update={"boxes_missed": None, "is_covered": None})


class BettingLesson(Lesson):
    kind = "betting"
    skill = Skill("Betting", slow=4, frequency=1, cost=0.01, batch=1, from_memory=True)
    depends_on = ("system", "ramp", "bet", "limits", "rounding", "resolution", "ace_side_count", "cover")
    askable = (Subskill.RAISING, Subskill.SPREADING)

    show: Annotated[str, one_of(("count", "decks"), "way to show the count")] = Field(
        "count", description="count gives the count that the ramp reads; decks makes you divide first."
    )
    show_ramp: Flag = Field(False, description="Keep the ramp on the screen.")
    two_boxes: Flag = Field(False, description="If your ramp plays one box, spread its big bets over two.")
    with_cover: Flag = Field(False, description="If your game has no cover, keep to its three commonest rules.")

    def game(self, settings: Settings) -> Game:
        game = super().game(settings)
        if self.with_cover and not game.cover:
            game = game.model_copy(update={"cover": COMMON_COVER})
        return spread_to_two_boxes(game) if self.two_boxes else game

    def unsuitable(self, game: Game) -> str:
        if self.two_boxes and not game.ramp.two_box_steps:
            return "Your ramp has no bet that is big enough to spread over two boxes."
        return game.system.refuses_side_count() if self.ace_side_count else ""

    def answers_vary(self, game: Game) -> bool:
        return game.varies_bets

    def warning(self, game: Game, settings: Settings, progress: Progress | None) -> str:
        return bet_warning(settings.game(self), settings, progress)

    def reference(self, game: Game) -> list[str]:
        return [*([convention_line(game)] if self._divides(game) else ()), *_cover_line(game)]

    def _divides(self, game: Game) -> bool:
        return self.show == "decks" and game.system.is_balanced

    def usual_pictures(self, game: Game) -> list[Block]:
        return [*ramp_picture(game), *(bet_picture(game) if self._divides(game) else ())]

    def answer_key(self, game: Game) -> dict[str, object]:
        working = (division_key(game), game.ace_weight) if self._divides(game) else game.count_name
        return {"": (bets_by_count(game), game.cover, working)}

    @classmethod
    def review(cls, item: str, last: Result | None, game: Game, seed: str) -> Question:
        """A count is all there is to the question, and shoes would take long to reach a high one."""
        if not (last and isinstance(asked := last.question, BetQuestion | BoxesQuestion)):
            return super().review(item, last, game, seed)
        shown: dict[str, Any] = {"count": asked.count, "running_count": asked.running_count, "unseen": asked.unseen}
        # A last bet at other stakes could not have been made in this game.
        before = asked.last if game.cover and (last.game.bet, last.game.limits) == (game.bet, game.limits) else None
        wager, shown = game.wager_after(asked.count, before).wager, shown | last_round_fields(before)
        if isinstance(asked, BoxesQuestion):
            return BoxesQuestion(answer=Fraction(wager.boxes), **shown)
        return BetQuestion(answer=wager.bet, boxes=wager.boxes if game.ramp.two_box_steps else None, **shown)

    def deal(self, game: Game, seed: str) -> Questions:
        """With a ramp that spreads to two boxes, each count is asked twice: for the boxes, and then for the bet."""
        chance = random.Random(f"{seed}/cover")
        for position in _positions_by_step(game, seed):
            last = _some_last_round(game, game.betting_count(*position).deciding, chance)
            if last and chance.random() < 1 / _BETS_TO_A_SHUFFLE and not game.back_count:
                top = game.system.start(game.rules.decks), game.cards, 0
                yield from self._ask(game, top, last._replace(is_before_shuffle=True))
            yield from self._ask(game, position, last)

    def _ask(self, game: Game, position: Position, last: LastRound | None) -> Questions:
        running_count, unseen, aces_seen = position
        count = game.betting_count(*position).deciding
        wager = game.wager_after(count, last).wager
        shown: dict[str, Any] = {
            "count": count, "running_count": running_count, "unseen": unseen, "divide": self._divides(game),
            "show_ramp": self.show_ramp, "aces_seen": aces_seen if game.ace_side_count else None,
            **last_round_fields(last),
        }  # fmt: skip
        if game.ramp.two_box_steps:
            # A round that is sat out is played on no number of boxes.
            was_right = (yield BoxesQuestion(answer=Fraction(wager.boxes), **shown)) if wager.bet else True
            shown |= {"boxes": wager.boxes, "boxes_missed": None if was_right is None else not was_right}
        yield BetQuestion(answer=wager.bet, **shown)


def _positions_by_step(game: Game, seed: str) -> Iterator[Position]:
    """Every step of the ramp in turn, so that one wrong bet cannot go unasked."""
    chance, moments, ramp = random.Random(f"{seed}/step"), positions(game, seed), game.ramp
    for step, _ in chain.from_iterable(chance.sample(ramp.steps, len(ramp.steps)) for _ in repeat(None)):
        wanted = ramp.spell(step)
        for _ in range(_TRIES):
            running_count, unseen, _, aces_seen = next(moments)
            count = game.betting_count(running_count, unseen, aces_seen).deciding
            if ramp.spell(count) == wanted:
                break
        # A shallow shoe seldom gets to the top steps, so the last count is moved there.
        for _ in range(MAX_COUNT):
            if ramp.spell(count) == wanted:
                break
            running_count += 1 if count < step else -1
            count = game.betting_count(running_count, unseen, aces_seen).deciding
        yield running_count, unseen, aces_seen


def _some_last_round(game: Game, count: Fraction, chance: random.Random) -> LastRound | None:
    """Half of them change the bet, where any can. So neither the ramp alone nor the last bet alone will pass."""
    if not game.cover:
        return None
    wagers = sorted({game.wager_at(step) for step, units in game.ramp.steps if units})
    rounds = [LastRound(wager, ending) for wager in wagers for ending in Ending]
    should_bind = chance.random() < 1 / 2
    fitting = [last for last in rounds if bool(game.wager_after(count, last).rule) == should_bind]
    return chance.choice(fitting or rounds)
