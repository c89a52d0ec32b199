"""Every setting, declared once.

A setting's annotation is its type and its spelling, its `Option` is the rest, and its class is its scope. Its flag, its
lesson key, its place in a saved game and in the schema, and its field on every form follow from those. One that changes
how a game is played also needs a field in `Conventions`, for the rules of play to read.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from fractions import Fraction
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from pydantic import Field, GetPydanticSchema, model_validator
from pydantic_core import core_schema

from trainer.blackjack import conventions
from trainer.blackjack.conventions import USUAL_PENETRATION, USUAL_RULES, USUAL_SPREAD, USUAL_WONG_MINUTES
from trainer.blackjack.counting.cover import NONE, CoverRule
from trainer.blackjack.counting.ramps import Ramp
from trainer.blackjack.counting.true_count import Resolution, Rounding
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS, Limits
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.indices import AUTO
from trainer.blackjack.strategy.overrides import Overrides
from trainer.errors import InputError, quoted
from trainer.game.game import Game
from trainer.game.index_files import parse_index_name
from trainer.game.linked_choices import ChoiceError, spell_out
from trainer.game.systems import SystemId, all_systems, find_system
from trainer.text.currencies import USUAL_CURRENCY, parse_currency
from trainer.text.dates import Day
from trainer.text.models import Flag, Model, Money, Number, Whole, between, fault_at, one_of, spelt
from trainer.text.spellings import fold, format_money, format_number, parse_whole

STAGES = ("rules", "basic-strategy", "running-count", "true-count", "betting", "deviations", "table")
MOST_DAILY_MINUTES = 120
AUTO_PACE = "auto"
_FASTEST_PACE = 1000
_CAUTIOUS_SEATS = 4
# For `reset_by`: what a count means. It changes with the system, and with the decks if the system is unbalanced.
_COUNT = "count"


class Goal(StrEnum):
    COUNT = "count"
    BASIC = "basic"

    @property
    def words(self) -> str:
        return "Count cards" if self is Goal.COUNT else "Play basic strategy perfectly"


class Shown(Enum):
    """Where a setting is on the Settings screens."""

    ALWAYS = auto()
    RARE = auto()  # The page folds it away.
    ELSEWHERE = auto()  # Another screen has it.


@dataclass(frozen=True)
class Option:
    label: str
    help: str
    default: Any = None  # Or a function of the values that are declared before it.
    blank: str = ""  # What it comes to when it has no value.
    menu: Callable[[], Mapping[str, str]] | None = None  # Labels by value. A yes or no needs none.
    shown: Shown = Shown.RARE
    flag: str = ""  # If it is not named after the key.
    metavar: str | None = None
    repeats: bool = False  # Whether its flag may be given more than once.
    goes_with: str = ""  # A command that has that setting's flag has this one too.
    reset_by: str = ""  # A value is dropped when a lesson or a flag changes the setting that it was chosen for.
    personal: bool = False  # A lesson may set it, but it goes with the user from one saved game to the next.

    def field(self) -> Any:
        return self._field(**{"default_factory" if callable(self.default) else "default": self.default})

    def layered(self) -> Any:
        """A field that is None when it is left to the layer below. `game_of` puts in the default."""
        return self._field(default=None)

    def _field(self, **default: Any) -> Any:
        field = Field(description=self.help, **default)
        field.metadata.append(self)
        return field


class Off(StrEnum):
    """Turned off, whatever the layer below says. In a `Game` it is None."""

    NO = "no"


OFF = Off.NO
T = TypeVar("T")


def _or_off(value: Any, validate: Callable[[Any], Any]) -> Any:
    return OFF if isinstance(value, str) and fold(value) in ("no", "off", "never", "none") else validate(value)


OrOff = Annotated[
    T | Off,
    GetPydanticSchema(lambda union, of: core_schema.no_info_wrap_validator_function(_or_off, of(get_args(union)[0]))),
]


def _parse_pace(text: str) -> int | None:
    if fold(text) == AUTO_PACE:
        return None
    with suppress(InputError):
        if 1 <= (rounds := parse_whole(text)) <= _FASTEST_PACE:
            return rounds
    raise InputError(f"{quoted(text)} is not a pace; use {AUTO_PACE}, or 1 to {_FASTEST_PACE:,}")


def stage_name(stage: str) -> str:
    return {"rules": "The rules", "table": "The table"}.get(stage) or stage.replace("-", " ").capitalize()


Bankroll = Annotated[Money, between(1, 10**9, format_money)]


class GameChoices(Model):
    """The settings that a lesson may give, and that a saved game holds. What is left out comes from the layer below."""

    # The rules that apply when these choices name none. A lesson cannot know them, since they are the user's.
    rules_below: ClassVar[Rules | None] = None

    rules: conventions.RulesField | None = Option(
        "Rules",
        "All of the table's rules, in words or in shorthand: 6 decks, dealer hits soft 17, DAS.",
        default=USUAL_RULES,
        shown=Shown.ALWAYS,
    ).layered()
    penetration: conventions.PenetrationField | None = Option(
        "Penetration",
        "How much is dealt before the shuffle: 75%, 4.5/6, or 1.5 cut for decks cut off. The cards behind the "
        "dealer's coloured cut card are not dealt. Deeper is better.",
        default=USUAL_PENETRATION,
        shown=Shown.ALWAYS,
    ).layered()
    burn: conventions.BurnField | None = Option(
        "Burn cards", "How many cards the dealer discards unseen after a shuffle. It is usually one.", default=1
    ).layered()
    system: SystemId | None = Option(
        "Counting system",
        "The counting system, which gives each card its tag. If in doubt keep Hi-Lo, as most do.",
        default="hi-lo",
        menu=lambda: {system.id: system.name for system in all_systems()[0]},
        shown=Shown.ALWAYS,
    ).layered()
    ace_side_count: Flag | None = Option(
        "Ace side count",
        "Whether you count the aces too, and raise your bets when more are to come. "
        "It is for Hi-Opt I, Hi-Opt II and Omega II.",
    ).layered()
    rounding: conventions.RoundingField | None = Option(
        "Rounding",
        "How you make a true count whole: floor (always down), truncate (toward zero) or round. "
        "Follow the book that your indices come from.",
        default=Rounding.FLOOR,
        menu=lambda: {way: f"{way}: {way.describe()}" for way in Rounding},
        personal=True,
    ).layered()
    resolution: conventions.ResolutionField | None = Option(
        "Deck resolution",
        "How finely you judge the decks left: to a half, full or quarter deck, or exact. Half suits most people.",
        default=Resolution.HALF,
        menu=lambda: {step: f"{step}: {step.describe()}" for step in Resolution},
        personal=True,
    ).layered()
    indices: Annotated[str, spelt(parse_index_name)] | None = Option(
        "Index set",
        "The plays that you change by the count: auto for the usual set, computed, none, or a set's name.",
        default=AUTO,
        metavar="NAME|FILE",
        reset_by="system",
    ).layered()
    top_indices: conventions.TopField | None = Option(
        "Indices to learn",
        "How many index plays you learn, the most valuable first, or all. Insurance comes as well.",
        flag="top",
        metavar="N",
        goes_with="indices",
    ).layered()
    never: conventions.NeverField | None = Option(
        "Never",
        "Index plays that you will not make at any count: split tens, insure, or a cell such as 16 v 9.",
        metavar="PLAY",
        repeats=True,
        goes_with="indices",
    ).layered()
    risk_averse: Flag | None = Option(
        "Risk-averse",
        "Whether computed indices put off risky doubles and splits until a higher count, which lowers the swings.",
        goes_with="indices",
    ).layered()
    overrides: Overrides | None = Option(
        "Overrides",
        "Hands that you play your own way, to follow a book. Write them like H11 v A: hit, S19 v 6: stand",
        reset_by="rules",
    ).layered()
    bet: conventions.BetField | None = Option(
        "Betting unit",
        "Your betting unit, which is usually the table's smallest bet. Mistakes are priced at it.",
        default=Fraction(25),
        shown=Shown.ALWAYS,
    ).layered()
    ramp: conventions.RampField | None = Option(
        "Bet ramp",
        "The units that you bet at each count: 1:1 2:2 3:4 is one at +1 or less, two at +2 and four from +3. "
        "3:2x4 is two boxes of four. Amounts of money work too, each with its sign.",
        default=lambda chosen: Ramp.usual(chosen["system"], chosen["rules"].decks),
        shown=Shown.ALWAYS,
        reset_by=_COUNT,
    ).layered()
    limits: conventions.LimitsField | None = Option(
        "Table limits",
        "The smallest and the largest bet on the table's sign, such as 25-1000.",
        default=lambda chosen: Limits(chosen["bet"], chosen["bet"] * USUAL_SPREAD),
        shown=Shown.ALWAYS,
        reset_by="bet",
    ).layered()
    back_count: OrOff[conventions.BackCountField] | None = Option(
        "Back-count",
        "Watch each shoe without betting, and play only the good part: 2:0 sits down at a count of +2 and leaves "
        "below 0. With no, you play from the shuffle.",
        blank=OFF,
        metavar="IN:OUT|no",
        reset_by=_COUNT,
    ).layered()
    wong_out: OrOff[conventions.WongOutField] | None = Option(
        "Wong out at",
        "The count, such as -2, at or below which you leave a shoe for a fresh one, or no. With an unbalanced "
        "system it is for the top of the shoe, and rises with the decks dealt.",
        blank=OFF,
        metavar="COUNT|no",
        reset_by=_COUNT,
    ).layered()
    cover: conventions.CoverField | None = Option(
        "Cover",
        f"Rules that hide your count, at a price: {', '.join(CoverRule)}, or {NONE}.",
        blank=NONE,
        metavar="RULES",
    ).layered()

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, data: Any) -> Any:
        try:
            return spell_out(data, cls.rules_below, is_stored=True) if isinstance(data, dict) else data
        except ChoiceError as error:
            raise fault_at(error.key, error.cause) from None


class TableChoices(GameChoices):
    """With these, all that a saved game holds. A lesson cannot give them."""

    rules_below = USUAL_RULES

    wong_minutes: Annotated[Number, between(0, 60, format_number)] = Option(
        "Minutes to move",
        "The minutes that it takes you to find a fresh shoe, when you wong out of one.",
        default=Fraction(USUAL_WONG_MINUTES),
        metavar="N",
    ).field()
    seats: Annotated[Whole, between(1, MAX_SEATS)] = Option(
        "Seats",
        "How many play at your table, you included: 1 to 7. More players mean fewer rounds an hour.",
        default=lambda earlier: _CAUTIOUS_SEATS if earlier.get("cautious") else 1,
        shown=Shown.ALWAYS,
        metavar="N",
    ).field()
    shuffling_machine: Flag = Option(
        "Shuffling machine",
        "Whether the used cards go back into a machine after every round or two. Such a game cannot be counted.",
        default=False,
        shown=Shown.ALWAYS,
    ).field()
    dealing: Annotated[Dealing, one_of(Dealing, "way to deal")] = Option(
        "Dealing",
        "How the simulator deals: face-up, face-down, or auto for face down with one or two decks. "
        "Cards that are face down cannot be counted until they are turned over.",
        default=Dealing.AUTO,
        menu=lambda: {way: way for way in Dealing} | {Dealing.AUTO: "auto: face down with one or two decks"},
    ).field()


class AllChoices(TableChoices):
    """With these, every setting. They are the user's own, and stay the same at every table."""

    goal: Annotated[Goal, one_of(Goal, "goal")] = Option(
        "Goal",
        "What you are working toward: count, or basic for flat bets played perfectly by the chart. "
        "The course, Today, the plan, trips and “Am I ready?” all follow it.",
        default=Goal.COUNT,
        menu=lambda: {goal: goal.words for goal in Goal},
        shown=Shown.ALWAYS,
        metavar="count|basic",
    ).field()
    bankroll: Bankroll | None = Option(
        "Bankroll",
        "The money that you set aside for blackjack, and could lose entirely without harm. "
        "Even a perfect counter can lose all of it.",
        blank="not given",
        shown=Shown.ALWAYS,
    ).field()
    currency: Annotated[str, spelt(parse_currency)] | None = Option(
        "Currency",
        "The code of your money, such as USD, EUR or CHF. Every amount takes its sign; none is converted.",
        blank=USUAL_CURRENCY,
        shown=Shown.ALWAYS,
    ).field()
    rounds_per_hour: Annotated[int | None, spelt(_parse_pace)] = Option(
        "Rounds an hour",
        "How many rounds you play in an hour, or auto to go by the seats: 209 alone, 84 with four and 52 with seven.",
        blank=AUTO_PACE,
    ).field()
    daily_minutes: Annotated[Whole, between(1, MOST_DAILY_MINUTES)] = Option(
        "Minutes a day", "How many minutes Today's practice lasts.", default=10, shown=Shown.ALWAYS
    ).field()
    trip: Day | None = Option(
        "Next trip", "The day of your next casino trip. Today then follows a plan for it.", shown=Shown.ELSEWHERE
    ).field()
    start_at: Annotated[str, one_of(STAGES, "stage")] = Option(
        "Course starts at",
        "The stage of the course from which lessons are suggested. The placement test sets it.",
        default=STAGES[0],
        menu=lambda: {stage: stage_name(stage) for stage in STAGES},
    ).field()
    theme: Annotated[str, one_of(("dark", "light"), "theme")] = Option(
        "Theme",
        "The colours of the screen: dark or light.",
        default="dark",
        menu=lambda: {"dark": "dark", "light": "light"},
        shown=Shown.ALWAYS,
    ).field()
    suits: Annotated[str, one_of(("symbols", "letters"), "suit style")] = Option(
        "Suits",
        "How a terminal draws the suits: as symbols, or as letters if its font draws them badly.",
        default="symbols",
        menu=lambda: {"symbols": "symbols: ♠ ♥ ♦ ♣", "letters": "letters: s h d c"},
    ).field()


OPTIONS = {
    key: next(each for each in field.metadata if isinstance(each, Option))
    for key, field in AllChoices.model_fields.items()
}


def is_yes_or_no(key: str) -> bool:
    return AllChoices.model_fields[key].annotation in (bool, Flag | None)


def values_of(game: Game) -> dict[str, Any]:
    """A game's settings, as JSON has them."""
    return game.model_dump(mode="json", include=set(GameChoices.model_fields)) | {"system": game.system.id}


def game_of(*layers: GameChoices) -> Game:
    """A new user's game, with each layer's choices laid over it in turn."""
    chosen = {key: value for key, value in choices_of(*layers).items() if value is not OFF}
    system = chosen["system"] = find_system(chosen["system"])
    for key in GameChoices.model_fields:
        if key not in chosen and (default := OPTIONS[key].default) is not None:
            chosen[key] = default(chosen) if callable(default) else default
    if not system.ace_weight:
        chosen.pop("ace_side_count", None)
    return Game.model_construct(**chosen)


def choices_of(*layers: GameChoices) -> dict[str, Any]:
    """The choices that stand once each layer is laid over the last."""
    chosen: dict[str, Any] = {key: OPTIONS[key].default for key in ("rules", "system")}
    for layer in layers:
        choices = {key: value for key in GameChoices.model_fields if (value := getattr(layer, key)) is not None}
        changed = {key for key, value in choices.items() if value != chosen.get(key)}
        decks_change = "rules" in changed and choices["rules"].decks != chosen["rules"].decks
        if "system" in changed or (decks_change and not find_system(chosen["system"]).is_balanced):
            changed.add(_COUNT)
        chosen = {key: value for key, value in chosen.items() if OPTIONS[key].reset_by not in changed} | choices
    return chosen
