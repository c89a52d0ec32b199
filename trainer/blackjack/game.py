"""The game being practised: its rules, and the conventions that answers are graded by."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from trainer.blackjack.counting.count import Count, count_by, surplus_aces
from trainer.blackjack.counting.ramps import MAX_COUNT, Ramp, Wager
from trainer.blackjack.counting.systems import System, find_system
from trainer.blackjack.counting.true_count import Resolution, Rounding, decks_left
from trainer.blackjack.engine.cards import ACE, DECK_SIZE, Card
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.engine.shoe import MAX_BURN, Shoe
from trainer.blackjack.linked_choices import USUAL_SPREAD, ChoiceError, spell_out
from trainer.blackjack.strategy.cache import load_chart
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.index_choice import AUTO, NONE, IndexChoice, IndexTerms, choose_indices
from trainer.blackjack.strategy.index_files import parse_index_name
from trainer.blackjack.strategy.indices import SystemId
from trainer.blackjack.strategy.overrides import Overrides
from trainer.blackjack.strategy.trimming import Never, dump_top, parse_top
from trainer.errors import InputError
from trainer.files.models import Flag, Model, Money, Share, Whole, between, fault_at, one_of, spelt
from trainer.files.spellings import format_count, format_money, format_number, format_share, parse_money, split_range

if TYPE_CHECKING:
    from trainer.blackjack.counting.counter import Counter

Progress = Callable[[float], None]
MAX_BET = 1_000_000
MAX_UNIT = MAX_BET // USUAL_SPREAD
USUAL_WONG_MINUTES = 4
USUAL_PENETRATION = Fraction(3, 4)
USUAL_RULES = Rules.parse("6D H17 DAS")
_FIRST_RELEASED_FIELDS = frozenset(
    {"rules", "penetration", "burn", "rounding", "resolution", "indices", "ramp", "bet", "limits"}
)
# These change which indices are in force, so whatever depends on `indices` depends on them too.
_INDEX_OPTIONS = ("top_indices", "never", "risk_averse")


def _parse_limits(text: str) -> Limits:
    minimum, maximum = map(parse_money, split_range(text))
    if not 0 < minimum < maximum <= MAX_BET:
        raise InputError("write the smallest bet and then the largest, as in 25-1000")
    return Limits(minimum, maximum)


def _dump_limits(limits: Limits) -> str:
    return f"{format_number(limits.minimum)}-{format_number(limits.maximum)}"


def _list_as_text(items: Any) -> Any:
    return "; ".join(items) if isinstance(items, list) and all(isinstance(item, str) for item in items) else items


RulesField = Annotated[Rules, spelt(Rules.parse, str, keep=Rules, joins_lists=True)]
RampField = Annotated[
    Ramp, spelt(Ramp.parse, str, keep=Ramp, joins_lists=True, schema={"type": ["string", "number", "array", "object"]})
]
_Penetration = Annotated[Share, between(Fraction(1, 20), Fraction(1), format_share)]
_Burn = Annotated[Whole, between(0, MAX_BURN)]
_Rounding = Annotated[Rounding, one_of(Rounding, "rounding")]
_Resolution = Annotated[Resolution, one_of(Resolution, "resolution")]
_Top = Annotated[int, spelt(parse_top, dump_top)]
_Never = Annotated[
    Never, spelt(Never.parse, str, keep=Never, schema={"type": ["string", "array"]}), BeforeValidator(_list_as_text)
]
_WongOut = Annotated[Whole, between(-MAX_COUNT, MAX_COUNT)]
_Bet = Annotated[Money, between(Fraction(1, 100), MAX_UNIT, format_money)]
_Limits = Annotated[Limits, spelt(_parse_limits, _dump_limits, keep=Limits)]


class GameChoices(Model):
    """What settings, a lesson or flags say about the game. Whatever they leave out comes from the layer below."""

    # The rules that apply when these choices name none. A lesson cannot know them, since they are the user's.
    rules_below: ClassVar[Rules | None] = None

    rules: RulesField | None = Field(
        None, description="The table's rules, in words or in shorthand: 6 decks, dealer hits soft 17, DAS."
    )
    penetration: _Penetration | None = Field(
        None, description="How much of the shoe is dealt before the shuffle: 75%, 4.5/6, or 1.5 cut for decks cut off."
    )
    burn: _Burn | None = Field(None, description="How many cards the dealer discards unseen after a shuffle.")
    system: SystemId | None = Field(None, description="The counting system that you use. Hi-Lo is the usual first one.")
    rounding: _Rounding | None = Field(
        None, description="How you make a true count whole: floor (always down), truncate (toward zero) or round."
    )
    resolution: _Resolution | None = Field(
        None, description="How finely you judge the decks left: to a half, full or quarter deck, or exact."
    )
    indices: Annotated[str, spelt(parse_index_name)] | None = Field(
        None, description="The counts at which you depart from the chart: auto, computed, none, or a set's name."
    )
    top_indices: _Top | None = Field(
        None, description="How many index plays you learn, the most valuable first, or all. Insurance comes as well."
    )
    never: _Never | None = Field(
        None, description="Index plays that you will not make: split tens, insure, or a cell such as 16 v 9."
    )
    risk_averse: Flag | None = Field(
        None, description="Whether to compute indices that put off risky doubles and splits until a higher count."
    )
    ramp: RampField | None = Field(
        None,
        description="What you bet at each count: 1:1 2:2 3:4 is four units from +3, and 3:2x4 is two boxes of four. "
        "Amounts of money work too, each with its sign.",
    )
    bet: _Bet | None = Field(
        None, description="Your betting unit, usually your smallest bet. Mistakes are priced at it."
    )
    limits: _Limits | None = Field(None, description="The table's smallest and largest bet, such as 25-1000.")
    overrides: Overrides | None = Field(
        None, description="Cells of the chart that you play your own way, such as H11 v A: hit."
    )
    ace_side_count: Flag | None = Field(
        None, description="Whether you count the aces too, to adjust your bets. For Hi-Opt I, Hi-Opt II and Omega II."
    )
    wong_out: _WongOut | None = Field(
        None,
        description="The count, such as -2, at or below which you leave a shoe for a fresh one. With an unbalanced "
        "system it is for the top of the shoe, and rises with the decks dealt.",
    )

    @model_validator(mode="before")
    @classmethod
    def _spell_out(cls, data: Any) -> Any:
        try:
            return spell_out(data, cls.rules_below, is_stored=True) if isinstance(data, dict) else data
        except ChoiceError as error:
            raise fault_at(error.key, error.cause) from None


class Game(Model):
    """Every choice made. It is stored with each answer, the system's tags included."""

    rules: RulesField = USUAL_RULES
    penetration: _Penetration = USUAL_PENETRATION
    burn: _Burn = 1
    system: System
    rounding: _Rounding = Rounding.FLOOR
    resolution: _Resolution = Resolution.HALF
    indices: str = AUTO
    ramp: RampField
    bet: _Bet = Fraction(25)
    limits: _Limits
    overrides: Overrides = {}
    top_indices: _Top | None = None
    never: _Never = Never()
    risk_averse: Flag = False
    ace_side_count: Flag = False
    wong_out: _WongOut | None = None
    wong_out_rises: Flag = False  # So for an unbalanced system, except in games that were stored before it was.

    @classmethod
    def of(cls, *layers: GameChoices) -> "Game":
        """A new user's game, with each layer's choices laid over it in turn."""
        chosen = cls.choices_of(*layers)
        system = chosen["system"] = find_system(chosen["system"])
        bet = chosen.setdefault("bet", cls.model_fields["bet"].default)
        chosen.setdefault("ramp", Ramp.usual(system, chosen["rules"].decks))
        chosen.setdefault("limits", Limits(bet, bet * USUAL_SPREAD))
        if not system.ace_weight:
            chosen.pop("ace_side_count", None)
        return cls.model_construct(**chosen, wong_out_rises=not system.is_balanced)

    @staticmethod
    def choices_of(*layers: GameChoices) -> dict[str, Any]:
        """The choices that stand once each layer is laid over the last."""
        chosen: dict[str, Any] = {"rules": USUAL_RULES, "system": "hi-lo"}
        for layer in layers:
            choices = {name: value for name in GameChoices.model_fields if (value := getattr(layer, name)) is not None}
            # A choice made for one game, system or unit is wrong for another.
            for name, dependents in (
                ("rules", ["overrides"]),
                ("system", ["ramp", "indices", "wong_out"]),
                ("bet", ["limits"]),
            ):
                if choices.get(name, chosen.get(name)) != chosen.get(name):
                    chosen = {key: value for key, value in chosen.items() if key not in dependents}
            # So is a running count to bet or leave at, for another number of decks.
            decks_change = choices.get("rules", chosen["rules"]).decks != chosen["rules"].decks
            by_count = chosen.keys() & {"ramp", "wong_out"}
            if by_count and decks_change and not find_system(chosen["system"]).is_balanced:
                chosen = {key: value for key, value in chosen.items() if key not in by_count}
            chosen |= choices
        return chosen

    def fingerprint(self, fields: Iterable[str]) -> str:
        """Text that is equal for games which agree in these fields. `decks` stands for that one rule.

        Stored passes are found by this text, so it must never change. A field that the first release lacked is
        therefore left out while it has its default.
        """
        tags = " ".join(f"{name}={tag}" for name, tag in sorted(self.system.tags.items()))
        special = {
            "decks": self.rules.token("decks"),
            "limits": self.limits.in_dollars(),
            "system": f"{self.system.id} {tags}",
            "overrides": " ".join(f"{cell}={code}" for cell, code in sorted(self.overrides.items())),
        }
        fields = [field for field in fields if field not in (*_INDEX_OPTIONS, "wong_out_rises")]
        if "wong_out" in fields and self.wong_out is not None:
            fields.append("wong_out_rises")
        if "indices" in fields and self.indices != NONE:
            fields += _INDEX_OPTIONS
        parts = []
        for field in fields:
            if field in special:
                parts.append(special[field])
            elif field in _FIRST_RELEASED_FIELDS:
                parts.append(str(getattr(self, field)))
            elif getattr(self, field) != type(self).model_fields[field].default:
                parts.append(f"{field}={self.ace_weight if field == 'ace_side_count' else getattr(self, field)}")
        return "|".join(parts)

    def as_passed(self) -> "Game":
        """The game that passes and bests are kept under.

        An unbalanced system once had the conventional ramp, and one count to leave at. What was earned then stands.
        """
        if self.system.is_balanced:
            return self
        ramp = self.ramp.conventional_if_usual(self.system, self.rules.decks)
        return self.model_copy(update={"ramp": ramp, "wong_out_rises": False})

    def shoe(self, seed: int | str | None) -> Shoe:
        return Shoe(self.rules.decks, penetration=self.penetration, burn=self.burn, seed=seed)

    def counter(self) -> "Counter":
        from trainer.blackjack.counting.counter import Counter  # Kept out of start-up.

        return Counter(self.system, self.rules.decks)

    def chart(self, progress: Progress | None = None) -> Chart:
        return load_chart(self.rules, progress).overridden(self.overrides)

    def index_choice(self, progress: Progress | None = None) -> IndexChoice:
        """The one place where the set, `top_indices` and `never` become the indices that every answer follows."""
        return choose_indices(
            self.indices,
            self.index_terms,
            top=self.top_indices,
            never=self.never,
            overrides=self.overrides,
            progress=progress,
        )

    @property
    def index_terms(self) -> IndexTerms:
        return IndexTerms(self.rules, self.system, self.rounding, self.resolution, self.penetration, self.risk_averse)

    def count_at(self, count: Fraction) -> Count:
        """A count known only as one unrounded number, whose sign then stands for the running count's."""
        return self.count_with(count, Fraction(1))

    def count_with(self, running_count: Fraction, decks: Fraction) -> Count:
        """The count of someone who sees so many decks left."""
        return count_by(self.system, self.rounding, running_count, decks)

    def count(self, running_count: Fraction, unseen: int) -> Count:
        """The count of someone who judges the unseen cards rightly."""
        return self.count_with(running_count, decks_left(unseen, self.resolution))

    @property
    def ace_weight(self) -> int:
        """What a surplus ace adds to the running count before a bet: nothing without a side count."""
        return self.system.ace_weight if self.ace_side_count else 0

    def betting_count_with(self, running_count: Fraction, decks: Fraction, aces_seen: Fraction | int) -> Count:
        """The count that the ramp reads, with the running count adjusted for the aces. Plays never use it."""
        if self.ace_weight:
            running_count += self.ace_weight * surplus_aces(aces_seen, self.rules.decks, decks)
        return self.count_with(running_count, decks)

    def betting_count(self, running_count: Fraction, unseen: int, aces_seen: int) -> Count:
        return self.betting_count_with(running_count, decks_left(unseen, self.resolution), aces_seen)

    def betting_tag(self, card: Card) -> Fraction:
        """A side count comes to a running count that also holds the weight of every unseen ace."""
        return self.system.tag(card) - (self.ace_weight if card.value == ACE else 0)

    def side_count_notice(self) -> str:
        """A sentence if the system is made for an ace side count and this game keeps none, or else ""."""
        if self.ace_side_count or not self.system.ace_weight:
            return ""
        return f"{self.system.name} is played without its ace side count, which would sharpen its bets."

    @property
    def leaving_step(self) -> Fraction:
        """The decks that are dealt between one rise in the count to leave at and the next."""
        return Fraction(1) if self.rules.decks > 3 else Fraction(1, 2)

    @property
    def leaving_counts(self) -> dict[Fraction, int]:
        """By the decks dealt, the betting count at or below which the player leaves from then on.

        An unbalanced count drifts toward the one that every shoe ends on. So a shoe as bad as `wong_out` means at the
        top shows a count that is nearer to that end, in step with the decks dealt.
        """
        if self.wong_out is None or not self.wong_out_rises:
            return {} if self.wong_out is None else {Fraction(0): self.wong_out}
        decks, step = self.rules.decks, self.leaving_step
        rise = (self.system.start(decks) + self.system.imbalance * decks - self.wong_out) / decks
        depths = [step * number for number in range(math.ceil(self.penetration * decks / step))]
        return {dealt: math.floor(self.wong_out + rise * dealt) for dealt in depths}

    def leaving_count(self, unseen: int) -> int | None:
        dealt = Fraction(max(self.cards - unseen, 0), DECK_SIZE)
        return next((count for depth, count in reversed(self.leaving_counts.items()) if depth <= dealt), None)

    def leaves_at(self, count: Fraction | int, unseen: int) -> bool:
        """Whether the player leaves the shoe at this betting count."""
        highest = self.leaving_count(unseen)
        return highest is not None and count < highest + 1

    def spell_leaving(self) -> str:
        """`-2`, or `-23 rising to -5`."""
        first, *later = map(format_count, self.leaving_counts.values())
        return f"{first} rising to {later[-1]}" if later else first

    def describe_leaving(self) -> str:
        """`-2 or less`, or `-23 or less; with 1 deck dealt, at -19; with 2, at -14`."""
        (_, first), *later = self.leaving_counts.items()
        steps = [f"{format_count(first)} or less"]
        for place, (dealt, count) in enumerate(later):
            depth = format_number(dealt) + ("" if place else " deck dealt")
            steps.append(f"with {depth}, at {format_count(count)}")
        return "; ".join(steps)

    @property
    def usual_wong_out(self) -> int:
        """About a Hi-Lo true count of -2, from which a shoe seldom comes back before the cut card."""
        if self.system.is_balanced:
            return min(round(-2 * self.system.scale), -1)
        return math.floor(self.system.start(self.rules.decks)) - max(self.count_step, 2)

    def check_wong_out(self) -> None:
        if self.leaves_at(fresh := self.system.start(self.rules.decks), self.cards):
            raise InputError(
                f"you would leave every shoe at once: {self.system.name} starts at {format_count(fresh)}, "
                "so wong out at a count below that"
            )

    @property
    def cards(self) -> int:
        return self.rules.decks * DECK_SIZE

    def bet_at(self, count: Fraction | int) -> Fraction:
        """The ramp's bet on each box, within the table's limits. A step of 0 units sits the round out."""
        units = self.ramp.units(count)
        return self.limits.clamp(units * self.bet) if units else Fraction(0)

    def wager_at(self, count: Fraction | int) -> Wager:
        return Wager(self.ramp.boxes(count), self.bet_at(count))

    def limits_notice(self) -> str:
        """A sentence if the table's limits change any of the ramp's bets, or else ""."""
        bets = [units * self.bet for _, units in self.ramp.steps if units]
        if all(self.limits.clamp(bet) == bet for bet in bets):
            return ""
        return (
            f"The ramp bets {format_money(min(bets))} to {format_money(max(bets))}, but the table's limits are "
            f"{self.limits}, so its bets are kept within those."
        )

    @property
    def varies_bets(self) -> bool:
        return len({self.wager_at(count).total for count, _ in self.ramp.steps}) > 1

    @property
    def count_step(self) -> int:
        """What one true count comes to in the count that ramps and indices read, in the middle of a shoe."""
        return 1 if self.system.is_balanced else max(self.rules.decks // 2, 1)

    @property
    def count_name(self) -> str:
        """The count that indices read, and ramps too unless aces are counted on the side."""
        return "true count" if self.system.is_balanced else "running count"

    @property
    def betting_count_name(self) -> str:
        return "betting count" if self.ace_side_count else self.count_name

    def describe(self) -> str:
        return f"{self.rules} · {format_number(round(self.penetration * 100))}% dealt · {self.system.name}"
