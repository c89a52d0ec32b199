"""What a question shows and how its answer is explained, as plain data for any screen or printer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from trainer.blackjack.engine.cards import DECK_SIZE, Card
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import CODES, UPCARDS, Cell, describe_rank, describe_row
from trainer.text.spellings import format_number


@dataclass(frozen=True, slots=True)
class Flash:
    """Cards that show for `seconds`, or until a key when that is None. With no cards it is a lull."""

    cards: tuple[Card, ...]
    seconds: float | None
    caption: str = ""
    side: str = ""  # "left" or "right", where two tables are watched at once.


@dataclass(frozen=True, slots=True)
class Group:
    """Cards that lie together, such as one hand."""

    label: str
    cards: tuple[Card, ...]
    face_down: int = 0


@dataclass(frozen=True, slots=True)
class Tray:
    """In cards. A real tray has no marks; one that teaches has a mark at every so many cards."""

    discards: int
    capacity: int
    marked_every: int = 0

    @property
    def marks(self) -> list[tuple[int, str]]:
        """The cards below each, and its words."""
        levels = range(self.marked_every, self.capacity, self.marked_every) if self.marked_every else ()
        return [(cards, f"{_in_decks(cards)} in, {_in_decks(self.capacity - cards)} left") for cards in levels]


def _in_decks(cards: int) -> str:
    return format_number(cards / DECK_SIZE)


@dataclass(frozen=True, slots=True)
class Scene:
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


@dataclass(frozen=True, slots=True)
class TaggedCards:
    """Cards again, with each one's tag and the count after it. `marks` puts a letter under some, by position."""

    start: Fraction
    cards: tuple[Card, ...]
    tags: tuple[Fraction, ...]
    marks: Mapping[int, str]

    @property
    def counts(self) -> list[Fraction]:
        """The start, and the count after each card."""
        return list(accumulate(self.tags, initial=self.start))


class _UnderUpcards:
    """A block whose codes have a column for each upcard."""

    @property
    def upcards(self) -> list[str]:
        return list(map(describe_rank, UPCARDS))


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
class PlayValues:
    """What each legal play is worth, per unit of `bet`."""

    values: Mapping[Play, float]
    bet: Fraction
    right: Play
    given: Play | None


@dataclass(frozen=True, slots=True)
class Fact:
    """Words that were worked out for the user's own game, and stand out from a lesson's prose."""

    words: str


@dataclass(frozen=True, slots=True)
class AgendaItem:
    title: str
    questions: int
    reason: str


@dataclass(frozen=True, slots=True)
class Agenda:
    items: Sequence[AgendaItem]


@dataclass(frozen=True, slots=True)
class ShortRule:
    """Rows of the chart that are played alike, such as `hard 13-16`, which `stands against 2 to 6, else hits`."""

    hands: str
    rows: tuple[str, ...]
    codes: tuple[str, ...]
    words: str

    @property
    def sentence(self) -> str:
        return f"{self.hands[0].upper()}{self.hands[1:]} {self.words}."


@dataclass(frozen=True, slots=True)
class ChartRules(_UnderUpcards):
    rules: Sequence[ShortRule]


@dataclass(frozen=True, slots=True)
class TagGroups:
    """Each group's label is the tag of its cards."""

    system: str
    groups: Sequence[Group]


@dataclass(frozen=True, slots=True)
class ExampleHands:
    groups: Sequence[Group]


@dataclass(frozen=True, slots=True)
class Steps:
    title: str
    steps: Sequence[str]


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    words: str


@dataclass(frozen=True, slots=True)
class Bars:
    title: str
    bars: Sequence[Bar]


@dataclass(frozen=True, slots=True)
class Rows:
    """A small table of text. It may have no headings."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class Switch:
    """An aid that the user can turn on and off, with what it says now."""

    name: str
    is_on: bool
    words: str


@dataclass(frozen=True, slots=True)
class Switches:
    switches: Sequence[Switch]


Drawing = TaggedCards | ChartRow | PlayValues | ChartRules | TagGroups | ExampleHands | Tray | Steps | Bars | Rows
Block = str | Fact | Agenda | Switches | Drawing
