"""What a question shows and how its answer is explained, as plain data for any screen or printer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import accumulate
from typing import Self, dataclass_transform

from trainer.blackjack.engine.cards import DECK_SIZE, Card
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import CODES, UPCARD_NAMES, UPCARDS, Cell, describe_row
from trainer.text.spellings import format_number


@dataclass_transform(frozen_default=True)
class Record:
    """Every subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


class Flash(Record):
    """Cards that show for `seconds`, or until a key when that is None. With no cards it is a lull."""

    cards: tuple[Card, ...]
    seconds: float | None
    caption: str = ""
    side: str = ""  # "left" or "right", where two tables are watched at once.


class Group(Record):
    """Cards that lie together, such as one hand."""

    label: str
    cards: tuple[Card, ...]
    face_down: int = 0


class Tray(Record):
    """In cards. A real tray has no marks; one that teaches has a mark at every so many cards."""

    discards: int
    capacity: int
    marked_every: int = 0

    def marked(self) -> Self:
        """At each deck, or at each half or quarter where there are few."""
        return replace(self, marked_every=DECK_SIZE // {1: 4, 2: 2}.get(self.capacity // DECK_SIZE, 1))

    @property
    def marks(self) -> list[tuple[int, str]]:
        """The cards below each, and its words."""
        levels = range(self.marked_every, self.capacity, self.marked_every) if self.marked_every else ()
        decks = [(cards, cards / DECK_SIZE, (self.capacity - cards) / DECK_SIZE) for cards in levels]
        return [(cards, f"{format_number(gone)} in, {format_number(left)} left") for cards, gone, left in decks]


class Scene(Record):
    """First the announcement, then the flashes; the rest is shown with the prompt."""

    announcement: str = ""
    flashes: tuple[Flash, ...] = ()
    scattered: bool = False
    spoken: bool = False  # The flashes are to be heard and not seen, where the front end has sound.
    dealer: Group | None = None
    hands: tuple[Group, ...] = ()
    tray: Tray | None = None
    figures: tuple[tuple[str, str], ...] = ()
    note: str = ""
    words: str = ""  # A question that is put in words, with its numbered `options`.
    options: tuple[str, ...] = ()
    penetration: Fraction | None = None  # Left out where it would give the answer away.


class TaggedCards(Record):
    """Cards again, with each one's tag and the count after it. `marks` puts a letter under some, by position."""

    start: Fraction
    cards: tuple[Card, ...]
    tags: tuple[Fraction, ...]
    marks: Mapping[int, str]

    @property
    def counts(self) -> list[Fraction]:
        """The start, and the count after each card."""
        return list(accumulate(self.tags, initial=self.start))


class _UnderUpcards(Record):
    @property
    def upcards(self) -> list[str]:
        return list(UPCARD_NAMES)


class ChartRow(_UnderUpcards):
    cell: Cell
    codes: tuple[str, ...]

    @property
    def hands(self) -> str:
        return describe_row(self.cell.row)

    @property
    def column(self) -> int:
        return UPCARDS.index(self.cell.up)

    @property
    def meaning(self) -> str:
        return CODES[self.codes[self.column]]


class PlayValues(Record):
    """What each legal play is worth, per unit of `bet`."""

    values: Mapping[Play, float]
    bet: Fraction
    right: Play
    given: Play | None


class Fact(Record):
    """Words that were worked out for the user's own game, and stand out from a lesson's prose."""

    words: str


class AgendaItem(Record):
    title: str
    questions: int
    reason: str
    asks: str = "question"  # What `questions` counts: at a table, "round".


class Agenda(Record):
    items: Sequence[AgendaItem]


class ShortRule(Record):
    """Rows of the chart that are played alike, such as `hard 13-16`, which `stands against 2 to 6, else hits`."""

    hands: str
    rows: tuple[str, ...]
    codes: tuple[str, ...]
    words: str

    @property
    def sentence(self) -> str:
        return f"{self.hands[0].upper()}{self.hands[1:]} {self.words}."


class ChartRules(_UnderUpcards):
    rules: Sequence[ShortRule]


class TagGroups(Record):
    """Each group's label is the tag of its cards."""

    system: str
    groups: Sequence[Group]


class ExampleHands(Record):
    groups: Sequence[Group]


class Steps(Record):
    title: str
    steps: Sequence[str]


class Bar(Record):
    label: str
    value: float
    words: str


class Bars(Record):
    title: str
    bars: Sequence[Bar]


class Rows(Record):
    """A small table of text. It may have no headings."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


class Switch(Record):
    """An aid that the user can turn on and off, with what it says now."""

    name: str
    is_on: bool
    words: str


class Switches(Record):
    switches: Sequence[Switch]


Drawing = TaggedCards | ChartRow | PlayValues | ChartRules | TagGroups | ExampleHands | Tray | Steps | Bars | Rows
Block = str | Fact | Agenda | Switches | Drawing
