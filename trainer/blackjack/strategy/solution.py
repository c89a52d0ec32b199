"""A table solved from a full shoe: its chart, and the values behind it."""

from array import array
from base64 import b64decode
from typing import NamedTuple, TypedDict

from trainer.blackjack.analysis.composition import hand_key
from trainer.blackjack.engine.cards import Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.engine.rules import Rules
from trainer.blackjack.strategy.chart import Cell, Chart
from trainer.blackjack.strategy.pricing import Valuation, as_known, check_playable, unseen_cards
from trainer.errors import InputError

DEALER_BUSTS = "dealer busts"


class Edge(NamedTuple):
    """The house's edge in percent, against the chart and against the best play for the exact cards."""

    chart_pct: float
    composition_pct: float


class CellRecord(TypedDict):
    code: str
    values: dict[str, float]
    frequency: float


class UpcardRecord(TypedDict):
    cells: dict[str, CellRecord]
    # Each play, and DEALER_BUSTS, to its unconditioned figures in the order of `hand_keys`. They are doubles in
    # base 64, which loses no digits and is far quicker to read than decimals.
    columns: dict[str, str]


class Record(TypedDict):
    """A solution as plain data, for the cache."""

    chart_edge_pct: float
    composition_edge_pct: float
    hand_keys: list[int]
    upcards: dict[str, UpcardRecord]


class Solution:
    def __init__(self, rules: Rules, record: Record) -> None:
        self.rules = rules
        self.edge = Edge(record["chart_edge_pct"], record["composition_edge_pct"])
        self._cells = {
            Cell(row, up): cell for up, upcard in record["upcards"].items() for row, cell in upcard["cells"].items()
        }
        self.chart = Chart(rules, {cell: entry["code"] for cell, entry in self._cells.items()})
        self._indices = {key: index for index, key in enumerate(record["hand_keys"])}
        self._columns = {
            up: {name: array("d", b64decode(packed)) for name, packed in upcard["columns"].items()}
            for up, upcard in record["upcards"].items()
        }

    def cell_values(self, cell: Cell) -> dict[Play, float]:
        """The value of each legal play, averaged over the hands that decide the cell."""
        return {Play(play): value for play, value in self._cells[cell]["values"].items()}

    def frequency(self, cell: Cell) -> float:
        """How many times a round a chart player decides in this cell, longer and split hands included."""
        return self._cells[cell]["frequency"]

    def valuation(self, hand: Hand, up: Card) -> Valuation:
        """What `value_hand` gives for an unsplit hand with nothing removed, looked up."""
        check_playable(hand)
        if hand.from_split:
            raise InputError("a split hand's value depends on the rest of its box; use value_hand")
        unseen = unseen_cards(self.rules, [*hand.cards, up])
        columns = self._columns[up.value_rank]
        index = self._indices[hand_key(card.value for card in hand.cards)]
        values = {play: columns[play][index] for play in legal_plays(hand, up, self.rules)}
        return as_known(values, columns[DEALER_BUSTS][index], hand, up.value, self.rules, unseen)
