"""The rules, and how the player counts and bets under them. This decides every answer but the play of a hand."""

import math
from fractions import Fraction
from typing import Annotated, Any, Self

from pydantic import BeforeValidator

from trainer.blackjack.counting.back_counting import BackCounting, parse_back_counting
from trainer.blackjack.counting.count import Count, count_by, surplus_aces
from trainer.blackjack.counting.counter import Counter
from trainer.blackjack.counting.cover import Cover, Covered, LastRound
from trainer.blackjack.counting.ramps import MAX_COUNT, Ramp, Wager
from trainer.blackjack.counting.systems import System
from trainer.blackjack.counting.true_count import Resolution, Rounding, decks_left
from trainer.blackjack.engine.cards import ACE, DECK_SIZE, Card
from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.engine.shoe import MAX_BURN, Shoe
from trainer.blackjack.strategy.overrides import Overrides
from trainer.blackjack.strategy.trimming import Never, dump_top, parse_top
from trainer.errors import InputError
from trainer.text.models import Flag, Model, Money, Share, Whole, between, one_of, spelt
from trainer.text.spellings import format_count, format_money, format_number, format_share, parse_money, split_range

USUAL_SPREAD = 40  # Of a table's limits, where none are given.
MAX_BET = 1_000_000
MAX_UNIT = MAX_BET // USUAL_SPREAD
USUAL_WONG_MINUTES = 4
USUAL_PENETRATION = Fraction(3, 4)
# By its setting, each way of betting besides the ramp. It also has its words in `methods` and in `instructions`.
_METHOD_NAMES = {
    "wong_out": "wonging out", "back_count": "back-counting", "cover": "cover", "ace_side_count": "an ace side count",
}  # fmt: skip
METHOD_KEYS = tuple(_METHOD_NAMES)
LAST_ROUND_KEYS = ("cover",)  # Those that tie a bet to the last round, so that it cannot be told from the count alone.
USUAL_RULES = Rules.parse("6D H17 DAS")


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
PenetrationField = Annotated[Share, between(Fraction(1, 20), Fraction(1), format_share)]
BurnField = Annotated[Whole, between(0, MAX_BURN)]
RoundingField = Annotated[Rounding, one_of(Rounding, "rounding")]
ResolutionField = Annotated[Resolution, one_of(Resolution, "resolution")]
TopField = Annotated[int, spelt(parse_top, dump_top)]
NeverField = Annotated[
    Never, spelt(Never.parse, str, keep=Never, schema={"type": ["string", "array"]}), BeforeValidator(_list_as_text)
]
WongOutField = Annotated[Whole, between(-MAX_COUNT, MAX_COUNT)]
BackCountField = Annotated[BackCounting, spelt(parse_back_counting, str, keep=BackCounting)]
CoverField = Annotated[Cover, spelt(Cover.parse, str, keep=Cover, joins_lists=True)]
BetField = Annotated[Money, between(Fraction(1, 100), MAX_UNIT, format_money)]
LimitsField = Annotated[Limits, spelt(_parse_limits, _dump_limits, keep=Limits)]


class Conventions(Model):
    """Every choice made. It is stored with each answer, the system's tags included.

    `options.py` declares each as a setting, with its default. A value here only says that the player does without it,
    which is also what a game meant that was stored before there was such a choice.
    """

    rules: RulesField
    penetration: PenetrationField
    burn: BurnField
    system: System
    rounding: RoundingField
    resolution: ResolutionField
    indices: str
    ramp: RampField
    bet: BetField
    limits: LimitsField
    overrides: Overrides = {}
    top_indices: TopField | None = None
    never: NeverField = Never()
    risk_averse: Flag = False
    ace_side_count: Flag = False
    wong_out: WongOutField | None = None
    back_count: BackCountField | None = None
    cover: CoverField = Cover()

    def shoe(self, seed: int | str | None) -> Shoe:
        return Shoe(self.rules.decks, penetration=self.penetration, burn=self.burn, seed=seed)

    def counter(self) -> Counter:
        return Counter(self.system, self.rules.decks)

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
        if self.wong_out is None or self.system.is_balanced:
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

    def wager_after(self, count: Fraction | int, last: LastRound | None) -> Covered:
        """What to bet: the ramp's wager, as far as cover allows."""
        return self.cover.apply(self.wager_at(count), last, self.bet)

    @property
    def methods(self) -> dict[str, str]:
        """By its setting, each way of betting that the player uses besides the ramp, in words."""
        words = {
            "ace_side_count": self.ace_side_count and "an ace side count",
            "wong_out": self.wong_out is not None and f"wonging out at {self.spell_leaving()}",
            "back_count": self.back_count and f"back-counting at {self.back_count}",
            "cover": self.cover and f"cover: {self.cover}",
        }
        return {key: each for key, each in words.items() if isinstance(each, str)}

    @property
    def last_round_methods(self) -> list[str]:
        return [words for key, words in self.methods.items() if key in LAST_ROUND_KEYS]

    def with_or_without(self, method: str) -> str:
        return f"with {self.methods[method]}" if method in self.methods else f"without {_METHOD_NAMES[method]}"

    def without(self, *methods: str) -> Self:
        return self.model_copy(update={key: Conventions.model_fields[key].default for key in methods})

    @property
    def instructions(self) -> dict[str, str]:
        """By its setting, all that the player must know to keep to each of their methods."""
        sentences = {}
        if self.ace_side_count:
            sentences["ace_side_count"] = (
                f"Count the aces too: for a bet, add {self.ace_weight} for each surplus ace to the running count, "
                "and take it off for each ace short."
            )
        if self.wong_out is not None:
            sentences["wong_out"] = f"Leave the shoe at a {self.betting_count_name} of {self.describe_leaving()}."
        if self.back_count:
            entry, exit_ = map(format_count, self.back_count)
            sentences["back_count"] = f"Back-count: sit down at {entry} or more, and get up below {exit_}."
        if self.cover:
            sentences["cover"] = f"Your cover: {self.cover.describe()}."
        return sentences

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
