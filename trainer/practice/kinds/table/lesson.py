"""The keys of a table lesson."""

import math
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from trainer.blackjack.conventions import METHOD_KEYS
from trainer.blackjack.counting.back_counting import BackCounting
from trainer.blackjack.engine.cards import Card, check_supply, parse_cards
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.strategy.indices import NONE, IndexSet
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.options import Goal
from trainer.practice.kinds.betting import bets_by_count, first_raise, spread_to_two_boxes
from trainer.practice.kinds.table.prices import prepare_prices
from trainer.practice.kinds.table.scoring import TableMarks
from trainer.practice.kinds.true_count import convention_line, division_key, fair_tolerance
from trainer.practice.lessons.lesson import MAX_QUESTIONS, PAGE_SECONDS, PRESENTATION, Conditions, Lesson
from trainer.practice.lessons.marks import Marks
from trainer.practice.lessons.scenes import Block
from trainer.practice.lessons.stakes import bet_warning
from trainer.practice.lessons.subskills import CHART_SKILLS, Subskill
from trainer.practice.lessons.teaching.pictures import ramp_picture, tags_picture
from trainer.practice.lessons.trials import TRIALS
from trainer.progress import Progress
from trainer.settings.model import Settings
from trainer.text.models import Duration, Flag, Money, Share, Span, Whole, between, fault_at, lasting, one_of, spelt
from trainer.text.spellings import counted, format_count, format_duration, format_money, format_number, format_share

_BEATS_A_SEAT, _BEATS_FOR_THE_DEALER = 3.5, 7
_CARDS_A_HAND = 2.7
_ANSWERS_A_ROUND_SECONDS = 7
_LEARNING_PACE = 1.0


class UpTo(StrEnum):
    """The last stage of the course whose skill a table asks for, in order."""

    BASIC_STRATEGY = "basic-strategy"
    RUNNING_COUNT = "running-count"
    TRUE_COUNT = "true-count"
    BETTING = "betting"
    DEVIATIONS = "deviations"


class Help(StrEnum):
    FREE = "free"
    COACHED = "coached"
    PRACTICE = "practice"
    SILENT = "silent"


def beats_in_a_round(seats: int) -> float:
    """In the time of one card."""
    return _BEATS_A_SEAT * seats + _BEATS_FOR_THE_DEALER


def index_plays(indices: IndexSet | None) -> set[object]:
    """Equal for sets that call for the same plays, whatever their names and order."""
    if not indices:
        return set()
    return {(index.cell, index.describe()) for index in indices.plays} | {indices.insurance} - {None}


def _dump_cards(cards: tuple[Card, ...]) -> str:
    return " ".join(map(str, cards))


_Rounds = Annotated[Whole, between(1, MAX_QUESTIONS)]
_Count = Annotated[Whole, between(-200, 200)]
_Stack = Annotated[tuple[Card, ...], spelt(parse_cards, _dump_cards, keep=tuple, joins_lists=True)]


class TableLesson(Lesson):
    kind = "table"

    shoes: Annotated[Whole, between(1, 100)] = Field(1, description="How many shoes are played.")
    rounds: _Rounds | None = Field(None, description="Stop after this many rounds, even in the middle of a shoe.")
    questions: _Rounds = Field(MAX_QUESTIONS, description="At the table this does what rounds does.")
    seats: Annotated[Whole, between(1, MAX_SEATS)] = Field(5, description="Seats at the table, yours included: 1 to 7.")
    seat: Annotated[Whole, between(1, MAX_SEATS)] | None = Field(
        None, description="Your seat; 1 is dealt first. Left out, you sit last."
    )
    boxes: Annotated[Whole, between(1, 2)] = Field(1, description="1, or 2 to play the next seat too at the same bet.")
    two_boxes: Flag = Field(
        False, description="Play one box or two by the count. If your ramp plays one, its big bets are spread over two."
    )
    others: Annotated[str, one_of(("chart", "bad"), "way to play")] = Field(
        "chart", description="How the other players play: chart or bad."
    )
    come_and_go: Flag = Field(True, description="Other players leave and join between rounds.")
    dealing: Annotated[Dealing, one_of(Dealing, "way to deal")] = Field(
        Dealing.AUTO, description="face-up, face-down (a pitch game), or auto: face down with one or two decks."
    )
    pace: Annotated[Duration, lasting(0.05, 10)] = Field(0.7, description="The time from one card to the next.")
    help: Annotated[Help, one_of(Help, "level of help")] = Field(
        Help.PRACTICE,
        description="coached corrects at once, practice after the round, and silent only at the end. free is no test.",
    )
    up_to: Annotated[UpTo, one_of(UpTo, "stage")] = Field(
        UpTo.DEVIATIONS, description=f"The last skill that is asked for: {', '.join(UpTo)}."
    )
    check_every: Annotated[Span, between(1, 200)] = Field(
        (3, 7), description="Rounds between checks of the count: a number, or a range such as 3-7."
    )
    bankroll: Annotated[Money, between(1, 10**9, format_money)] | None = Field(
        None, description="The money that you sit down with. Left out, your own bankroll, or else 2,000 units."
    )
    dealer_errors: Share = Field(Fraction(0), description="The share of your payouts that the dealer gets wrong.")
    interruptions: Share = Field(Fraction(0), description="The share of rounds in which someone asks you something.")
    back_counting: Flag = Field(False, description="Start each shoe standing, and choose when to play.")
    sit_at: _Count | None = Field(
        None, description="In back-counting, the count to start betting at. Left out, where your ramp first rises."
    )
    leave_below: _Count | None = Field(
        None, description="In back-counting, leave your seat below this count. Left out, one less than sit_at."
    )
    wonging: Flag = Field(False, description="After each round, choose whether to leave the shoe for a fresh one.")
    stack: _Stack = Field((), description="Cards that start each shoe, in the order dealt, such as T 6 6 9.")
    swings: Flag = Field(False, description="Pick shoes whose count runs up to your top bet, and well below zero.")
    weak_spots: Flag = Field(False, description="Deal shoes that are rich in your own weak hands and counts.")
    rehearsal: Flag = Field(
        False, description="Make this a dress rehearsal at the user's own table. It takes only game and up_to besides."
    )
    marks: TableMarks = Field(TableMarks.model_construct(), alias="pass", description="What it takes to pass.")

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.rehearsal and self.model_fields_set - {*PRESENTATION, "drill", "rehearsal", "up_to", "saved_game"}:
            raise fault_at("rehearsal", "a rehearsal sets its own game, table and marks; leave those keys out")
        if self.rehearsal and self.up_to not in (UpTo.BASIC_STRATEGY, UpTo.DEVIATIONS):
            raise fault_at("up_to", "a rehearsal is of basic-strategy alone, or of everything")
        if self.stop_at_misses:
            raise fault_at("stop_at_misses", "a table plays on after a miss; limit its errors under pass")
        if self.weak_spots and self.stack:
            raise fault_at("weak_spots", "a stacked shoe cannot also be picked for your weak spots")
        if self.boxes > self.seats:
            raise fault_at("boxes", "two boxes need at least two seats")
        if self.your_seats[-1] > self.seats:
            raise fault_at("seat", f"seat {self.your_seats[-1]} is needed, but the table has {self.seats}")
        has_counts = isinstance(self.back_count, BackCounting)
        for key, watches in (("back_count", has_counts and self.stack), ("back_counting", self.back_counting)):
            if watches and self.boxes == self.seats:
                raise fault_at(key, "there must be other players to watch; add seats")
        if (self.back_counting or has_counts) and not self.asks_for(UpTo.BETTING):
            raise fault_at("up_to", "back-counting is about when to bet, so it needs betting or deviations here")
        if (self.two_boxes or self.offers_leaving) and not self.asks_for(UpTo.BETTING):
            raise fault_at("up_to", "two boxes and wonging go by the bets, so they need betting or deviations here")
        if self.two_boxes and self.stack:
            raise fault_at("two_boxes", "a stacked shoe is laid out for a fixed number of boxes")
        if self.sit_at is not None and self.leave_below is not None and self.leave_below > self.sit_at:
            raise fault_at("leave_below", "this cannot be above sit_at")
        if self.swings and self.stack:
            raise fault_at("swings", "a stacked shoe cannot also be picked for its swings")
        if self.rules and (reason := self._unstackable(self.rules.decks)):
            raise fault_at("stack", reason)
        return self

    def asks_for(self, skill: UpTo) -> bool:
        return list(UpTo).index(skill) <= list(UpTo).index(self.up_to)

    @property
    def goal(self) -> Goal:
        """The one that its play is evidence for."""
        return Goal.COUNT if self.asks_for(UpTo.RUNNING_COUNT) else Goal.BASIC

    @property
    def can_be_learnt(self) -> bool:
        return super().can_be_learnt and not self.rehearsal

    def can_ask(self, skill: Subskill) -> bool:
        bets, has_aces = self.asks_for(UpTo.BETTING), bool(self.ace_side_count) and self.asks_for(UpTo.BETTING)
        return self.help is not Help.FREE and {
            Subskill.COUNTING: self.asks_for(UpTo.RUNNING_COUNT),
            Subskill.TRAY: self.asks_for(UpTo.TRUE_COUNT),
            Subskill.DIVIDING: self.asks_for(UpTo.TRUE_COUNT),
            Subskill.BELOW_ZERO: self.asks_for(UpTo.TRUE_COUNT),
            Subskill.COUNTING_ACES: has_aces,
            Subskill.ALLOWING_FOR_ACES: has_aces,
            Subskill.RAISING: bets,
            Subskill.SPREADING: self.two_boxes,
            Subskill.LEAVING: self.offers_leaving,
            Subskill.DEVIATING: self.asks_for(UpTo.DEVIATIONS),
            Subskill.INSURING: self.asks_for(UpTo.DEVIATIONS),
            Subskill.ACCEPTING: bool(self.dealer_errors),
            Subskill.CHALLENGING: bool(self.dealer_errors),
        }.get(skill, skill in CHART_SKILLS)

    def game(self, settings: Settings) -> Game:
        game = super().game(settings)
        if self.rehearsal and self.goal is Goal.COUNT:
            return game
        # An exam must run to its cut card, so only a lesson that is about leaving offers it.
        changes: dict[str, Any] = {"wong_out": None}
        if self.offers_leaving:
            changes["wong_out"] = game.usual_wong_out if game.wong_out is None else game.wong_out
        if not self.asks_for(UpTo.DEVIATIONS):
            changes["indices"] = NONE
        if not self.asks_for(UpTo.BETTING):
            game = game.without(*METHOD_KEYS)
        # A stack is laid out for the seats that the lesson fills, so it is watched only if the lesson says so.
        if self.stack and not (self.back_counting or self.back_count):
            changes["back_count"] = None
        elif game.back_count:
            changes["back_count"] = self.entry_counts(game)
        if self.stack and self.boxes == 1:
            changes["ramp"] = game.ramp.on_one_box()
        game = game.model_copy(update=changes)
        return spread_to_two_boxes(game) if self.two_boxes else game

    @property
    def offers_leaving(self) -> bool:
        return self.wonging or isinstance(self.wong_out, int)

    def seated_for(self, game: Game) -> Self:
        """With someone for a back-counter to watch, and a second box kept free if the ramp will call for it.

        `two_boxes` then says whether that box is chosen.
        """
        if game.back_count and self.seats == self.boxes:
            return self.model_copy(update={"seats": self.seats + 1}).seated_for(game)
        if self.boxes > 1 and not self.two_boxes:
            return self
        if not (game.ramp.two_box_steps and self.asks_for(UpTo.BETTING)):
            return self.model_copy(update={"boxes": 1, "two_boxes": False})
        seats = min(self.seats + 2 - self.boxes, MAX_SEATS)
        seat = self.seat and min(self.seat, seats - 1)
        return self.model_copy(update={"boxes": 2, "two_boxes": True, "seats": seats, "seat": seat})

    @property
    def fewest_boxes(self) -> int:
        return 1 if self.two_boxes else self.boxes

    def for_learning(self) -> Self:
        """With a coach, no clock and a gentle pace."""
        coached = {} if self.help is Help.FREE else {"help": Help.COACHED, "pace": max(self.pace, _LEARNING_PACE)}
        return self.model_copy(update={**coached, "answer_time": None, "time_limit": None})

    @property
    def your_seats(self) -> tuple[int, ...]:
        first = self.seat or self.seats - self.boxes + 1
        return tuple(range(first, first + self.boxes))

    @property
    def most_rounds(self) -> int:
        return min(self.rounds or MAX_QUESTIONS, self.questions)

    @property
    def conditions(self) -> Conditions:
        # Asking for only some of a counter's skills makes a table as easy as a coach does.
        is_partial = self.goal is Goal.COUNT and not self.asks_for(UpTo.DEVIATIONS)
        coached, chart_only = is_partial or self.help in (Help.FREE, Help.COACHED), self.goal is Goal.BASIC
        return Conditions(coached=coached, table_pace=self.pace, chart_only=chart_only, weak_spots=self.weak_spots)

    def usual_rounds(self, game: Game) -> int:
        in_a_shoe = game.cards * game.penetration / (_CARDS_A_HAND * (self.seats + 1))
        in_time = (self.time_limit or math.inf) / self._round_seconds
        return math.ceil(min(self.shoes * in_a_shoe, self.most_rounds, in_time))

    @property
    def _round_seconds(self) -> float:
        return beats_in_a_round(self.seats) * self.pace + _ANSWERS_A_ROUND_SECONDS

    def usual_seconds(self, game: Game) -> float:
        if self.rehearsal:
            return TRIALS[self.goal].rehearsal_seconds
        return PAGE_SECONDS + self.usual_rounds(game) * self._round_seconds

    def is_face_down(self, game: Game) -> bool:
        return self.dealing.is_face_down(game.rules.decks)

    def entry_counts(self, game: Game) -> BackCounting | None:
        """None where every round is played. The lesson's own counts come before the game's."""
        if not self.back_counting or (game.back_count and self.sit_at is None and self.leave_below is None):
            return game.back_count
        usual = game.back_count.entry if game.back_count else first_raise(game)
        sit_at = usual if self.sit_at is None else self.sit_at
        return BackCounting(sit_at, sit_at - 1 if self.leave_below is None else min(self.leave_below, sit_at))

    def terms(self) -> list[str]:
        if self.rehearsal:
            return [TRIALS[self.goal].rehearsal_length, "your own table", "silent", "pass within the error limits"]
        if self.help is Help.FREE:
            return [counted(self.seats, "seat"), "no clock", "no marks"]
        length = counted(self.shoes, "shoe")
        if self.most_rounds < MAX_QUESTIONS:
            length += f", at most {counted(self.most_rounds, 'round')}"
        terms = [length, counted(self.seats, "seat"), str(self.help)]
        if self.answer_time:
            terms.append(f"{format_duration(self.answer_time)} to answer")
        if self.time_limit:
            terms.append(f"{format_duration(self.time_limit)} in all")
        marks = [format_share(self.marks.accuracy)] if self.marks.accuracy else []
        if self.marks.speed:
            marks.append(f"median {format_duration(self.marks.speed)}")
        limited = self.marks.model_dump(exclude={*Marks.model_fields, "decks_within"}, exclude_none=True)
        passing = [f"at {', '.join(marks)}"] if marks else []
        if limited:
            passing.append("within the error limits")
        return [*terms, f"pass {' and '.join(passing) or 'by finishing'}"]

    def _unstackable(self, decks: int) -> str:
        try:
            check_supply(self.stack, decks)
        except InputError as error:
            return str(error)
        return ""

    def unsuitable(self, game: Game) -> str:
        if self.ace_side_count and (reason := game.system.refuses_side_count()):
            return reason
        try:
            game.check_wong_out()
        except InputError as error:
            return f"In this lesson {error}."
        reason = self._unstackable(game.rules.decks)
        return reason and f"This lesson's stack does not fit the shoe: {reason}."

    def warning(self, game: Game, settings: Settings, progress: Progress | None) -> str:
        # A lesson on back-counting may have counts of its own, and a lesson's own bankroll is only a buy-in.
        if self.back_counting or self.fixed or self.help is Help.FREE or not self.asks_for(UpTo.BETTING):
            return ""
        return bet_warning(settings.game(self), settings, progress)

    def prepare(self, game: Game, progress: Progress | None) -> str:
        notice = game.index_choice(progress).notice  # First, since its progress includes the chart's.
        prepare_prices(game.rules, progress, has_bets=self.asks_for(UpTo.BETTING))
        return notice

    def usual_pictures(self, game: Game) -> list[Block]:
        tags = tags_picture(game) if self.asks_for(UpTo.RUNNING_COUNT) else []
        return [*tags, *(ramp_picture(game) if self.asks_for(UpTo.BETTING) else ())]

    def reference(self, game: Game) -> list[str]:
        facts = [f"{game.rules.describe()}."]
        if self.asks_for(UpTo.RUNNING_COUNT) and not game.system.is_balanced:
            facts.append(f"Each shoe starts at {format_count(game.system.start(game.rules.decks))}.")
        elif self.asks_for(UpTo.TRUE_COUNT) and self.help is not Help.FREE:
            facts.append(convention_line(game))
            if self.marks.deck_errors is not None:
                within = format_number(fair_tolerance(self.marks.decks_within, game))
                facts.append(f"An estimate of the decks left is fair within {within} of the truth.")
        if not (indices := game.index_choice().indices):
            facts.append("Play by the chart alone, and never insure.")
        elif self.help is not Help.FREE:
            facts.append(f"Index plays: {indices.name}.")
        as_played = game.model_copy(update={"back_count": self.entry_counts(game)})
        return [" ".join([*facts, *as_played.instructions.values()])]

    def answer_key(self, game: Game) -> dict[str, object]:
        by_skill: dict[UpTo, object] = {
            UpTo.RUNNING_COUNT: (game.system.describe_tags(), game.system.start(game.rules.decks)),
            UpTo.TRUE_COUNT: (division_key(game), game.rules.decks),
            UpTo.BETTING: (bets_by_count(game), game.instructions),
            UpTo.DEVIATIONS: index_plays(game.index_choice().indices),
        }
        key: dict[str, object] = {str(cell): code for cell, code in game.chart().codes.items()}
        return key | {"": [answers for skill, answers in by_skill.items() if self.asks_for(skill)]}
