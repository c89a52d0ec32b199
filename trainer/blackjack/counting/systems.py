"""Counting systems, which are YAML data: a tag for each card, and the landmarks of an unbalanced count."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from trainer.blackjack.engine.cards import DECK, RANKS, Card
from trainer.blackjack.engine.rank_words import with_rank_letters
from trainer.errors import InputError, quoted
from trainer.text.models import Line, Model, Number, Prose, Whole, between, fault_at, spelt
from trainer.text.spellings import (
    counted,
    fold,
    format_count,
    format_number,
    json_number,
    parse_number,
    split_range,
    tidy,
)

# What a sheet may call its column of counts.
COUNT_HEADINGS = ("true count", "tc", "running count", "rc", "count")
_COUNTS = ("true", "running")


class _StartsByDecks(dict[int, Fraction]):
    """Starting counts that a system's book lists, having no formula for them."""


# A formula is a base and an amount for each deck.
_Start = tuple[Fraction, Fraction] | _StartsByDecks


def _tagged_names(key: str) -> list[str]:
    """`2-6` as its ranks, `Red 7` as `red 7`."""
    colour, ranks = re.fullmatch(r"(red|black|)[\s_-]*(.*)", with_rank_letters(key), re.DOTALL).groups()  # type: ignore[union-attr]
    names = []
    for part in re.sub(r"\s*(?:-|\bto\b)\s*", "-", ranks).replace(",", " ").split() or [key]:
        ends = [Card.parse(end) for end in split_range(part)]
        order = RANKS if ends[0].rank == "A" else RANKS[1:] + "A"  # An ace may be either end.
        low, high = (order.index(end.rank) for end in ends)
        if low > high or any(end.suit for end in ends):
            raise InputError(f"{quoted(key)} is not a rank, a range such as 2-6, or a colour and rank such as red 7")
        names += [f"{colour} {rank}".strip() for rank in order[low : high + 1]]
    return names


def _spread_tags(tags: Any) -> Any:
    if not isinstance(tags, dict):
        return tags
    spread = {}
    for key, tag in tags.items():
        try:
            names = _tagged_names(key)
        except InputError as error:
            raise fault_at(key, str(error)) from None
        for name in names:
            if name in spread:
                raise fault_at(key, f"{name} is tagged twice")
            spread[name] = tag
    return spread


def _parse_start(text: str) -> tuple[Fraction, Fraction]:
    """`4 - 4 x decks` as (4, -4)."""
    word = "".join(tidy(text).split())
    if not (match := re.fullmatch(r"(?:([+-]?[0-9.,]+)(?=[+-]))?([+-]?)([0-9.,]*)[x*×]?decks?", word[:40])):
        return parse_number(text), Fraction(0)
    return parse_number(match[1] or "0"), parse_number(match[2] + (match[3] or "1"))


def _dump_start(start: _Start) -> str | dict[str, int | float]:
    if isinstance(start, dict):
        return {str(decks): json_number(count) for decks, count in start.items()}
    base, per_deck = start
    return format_number(base) + (f" {format_count(per_deck)} x decks" if per_deck else "")


def _read_starts_by_decks(starts: Any) -> Any:
    if not isinstance(starts, dict) or not starts:
        return starts
    read = {}
    for key, count in starts.items():
        decks = re.fullmatch("([1-8])(?:d|decks?)?", fold(str(key)))
        if not decks or int(decks[1]) in read:
            raise fault_at(key, "give each number of decks once, from 1 to 8, as in {1: -1, 2: -5, 6: -20}")
        read[int(decks[1])] = parse_number(str(count))
    return _StartsByDecks(read)


_StartField = Annotated[
    _Start,
    spelt(_parse_start, _dump_start, keep=(tuple, _StartsByDecks), schema={"type": ["string", "number", "object"]}),
    BeforeValidator(_read_starts_by_decks),
]


class System(Model):
    id: str = Field("", description="The file's name; Cutcard fills it in.")
    name: Line
    description: Prose = ""
    tags: Annotated[dict[str, Annotated[Number, between(-20, 20, format_count)]], BeforeValidator(_spread_tags)] = (
        Field(
            description="A tag for each rank, range (2-6) or colour and rank (red 7). T covers J, Q and K unless named."
        )
    )
    starting_count: _StartField = Field(
        (Fraction(0), Fraction(0)),
        description="The count after a shuffle: a number, a formula such as 4 - 4 x decks, or a count by decks.",
    )
    key_counts: dict[Annotated[Whole, between(1, 8)], Whole] = Field(
        {},
        description="By number of decks, the running count at which an unbalanced system first raises its bet.",
    )
    pivot: Whole | None = Field(None, description="The running count that means the same at any depth.")
    insure_at: Whole | None = Field(None, description="The running count at which an unbalanced system insures.")
    ace_weight: Annotated[Whole, between(0, 20)] = Field(
        0, description="With an ace side count, what each surplus ace adds to the running count before a bet."
    )

    @model_validator(mode="after")
    def _check(self) -> Self:
        if missing := sorted({card.value_rank for card in DECK if self._find(card) is None}, key=RANKS.index):
            raise fault_at("tags", f"no tag for {', '.join(missing)} (give both colours where they differ)")
        if len(set(map(self.mean_tag, {card.value for card in DECK}))) == 1:
            raise fault_at("tags", "every rank has the same tag, so the count would say nothing")
        if any((tag * 4).denominator != 1 for tag in self.tags.values()):
            raise fault_at("tags", "tags go in steps of 0.25 at the finest")
        if self.is_balanced and any(map(self.start, range(1, 9))):
            raise fault_at("starting_count", "these tags are balanced, and a true count needs a start of 0")
        if self.ace_weight and not self.is_balanced:
            raise fault_at("ace_weight", "an ace side count adjusts a true count, so it needs balanced tags")
        return self

    def _find(self, card: Card) -> Fraction | None:
        colour = "red" if card.is_red else "black"
        names = f"{colour} {card.rank}", card.rank, f"{colour} {card.value_rank}", card.value_rank
        return next((self.tags[name] for name in names if name in self.tags), None)

    @cached_property
    def _tag_of(self) -> dict[Card, Fraction]:
        tags = {card: self._find(card) or Fraction(0) for card in DECK}
        alike = (rank for rank in RANKS if tags[Card(rank, "h")] == tags[Card(rank, "s")])
        return tags | {Card(rank): tags[Card(rank, "s")] for rank in alike}

    def tag(self, card: Card) -> Fraction:
        if (tag := self._tag_of.get(card)) is None:
            raise InputError(f"{self.name} tags a {card} by its colour; give its suit, as in {card}h or {card}s")
        return tag

    def net(self, cards: Iterable[Card]) -> Fraction:
        return sum(map(self.tag, cards), Fraction(0))

    def start(self, decks: int) -> Fraction:
        """For a number of decks that the system does not list, the start that keeps the nearest listed one's pivot."""
        if isinstance(self.starting_count, dict):
            nearest = min(self.starting_count, key=lambda listed: (abs(listed - decks), -listed))
            return self.starting_count[nearest] - self.imbalance * (decks - nearest)
        base, per_deck = self.starting_count
        return base + per_deck * decks

    def start_notice(self, decks: int) -> str:
        """A sentence if the starting count for these decks is Cutcard's own and not the system's, or else ""."""
        if not isinstance(self.starting_count, dict) or decks in self.starting_count:
            return ""
        return (
            f"{self.name} gives no starting count for {counted(decks, 'deck')}, so Cutcard starts at "
            f"{format_count(self.start(decks))}, which keeps its pivot."
        )

    @cached_property
    def imbalance(self) -> Fraction:
        """What one whole deck adds to the count."""
        return self.net(DECK)

    @cached_property
    def scale(self) -> float:
        """How far this count swings for each point of Hi-Lo's, whose squared tags add up to 40 a deck."""
        return math.sqrt(sum(self.tag(card) ** 2 for card in DECK) / 40)

    @cached_property
    def is_balanced(self) -> bool:
        return self.imbalance == 0

    def refuses_side_count(self) -> str:
        """Why an ace side count cannot adjust this system's bets, or "" if it can."""
        if self.ace_weight:
            return ""
        return f"{self.name} has no use for an ace side count, which is for Hi-Opt I, Hi-Opt II and Omega II."

    def check_count_heading(self, heading: str) -> None:
        """Refuse a sheet of true counts for a system that plays by the running count, and the reverse."""
        true, running = (bool(re.search(rf"\b(?:{name} count|{name[0]}c)\b", tidy(heading))) for name in _COUNTS)
        if true != running and true != self.is_balanced:
            named, own = _COUNTS if true else reversed(_COUNTS)
            raise InputError(f"these are {named} counts, but {self.name} goes by the {own} count")

    def mean_tag(self, value: int) -> Fraction:
        """The average tag of the cards of one value, 1 to 10."""
        cards = [card for card in DECK if card.value == value]
        return self.net(cards) / len(cards)

    def tag_groups(self) -> dict[Fraction, list[str]]:
        """The cards under each tag, highest tag first, as a player would memorise them."""
        groups: dict[Fraction, list[str]] = {}
        for rank in RANKS[1:] + "A":
            red, black = (self.tag(Card(rank, suit)) for suit in "hs")
            name = "10" if rank == "T" else rank
            for label, tag in [(name, red)] if red == black else [(f"red {name}", red), (f"black {name}", black)]:
                groups.setdefault(tag, []).append(label)
        return dict(sorted(groups.items(), reverse=True))

    def describe_tags(self) -> str:
        return "   ".join(f"{format_count(tag)}: {' '.join(names)}" for tag, names in self.tag_groups().items())
