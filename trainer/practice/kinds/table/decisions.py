"""The user's choices as they are made: what the key would be at any count, and what an error costs."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from trainer.blackjack.counting.count import Count
from trainer.blackjack.counting.true_count import decks_left
from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play, legal_plays
from trainer.blackjack.strategy.chart import Cell, Chart, cell_of, first_row, total_row
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold
from trainer.blackjack.strategy.key import right_play
from trainer.blackjack.strategy.pricing import Valuation, insurance_value, value_hand
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.practice.kinds.basic_strategy import NEAR_ENOUGH, StrategyQuestion
from trainer.practice.kinds.table.questions import ChartPlay, Decided, IndexPlay, InsurancePlay
from trainer.practice.lessons.questions import Answer


class Book(NamedTuple):
    chart: Chart
    indices: IndexSet | None


class Moment(NamedTuple):
    """When a choice was made: the round and its step, and what a perfect counter knew."""

    round: int
    step: int
    running_count: Fraction
    seen: Sequence[Card]


class Price(NamedTuple):
    """`loss` is in units, and `details` are fields for the stored question."""

    loss: float | None
    details: dict[str, Any]
    excuse: str = ""  # Why a play that is not the key is accepted all the same.


@dataclass
class Decision:
    """`given` is None until the user answers, and after a time-out. `made` is then what is done in their place."""

    game: Game
    moment: Moment
    made: Answer
    _: KW_ONLY
    given: Answer | None = None
    seconds: float = 0
    aces_offset: Fraction = Fraction(0)  # How far off the side count is taken to be. Plays take no notice of it.

    @property
    def unseen(self) -> int:
        return self.game.cards - len(self.moment.seen)

    def count_for(self, offset: Fraction, decks: Fraction) -> Count:
        """The count of someone whose running count is off by `offset`, and who sees `decks` left."""
        return self.game.count_with(self.moment.running_count + offset, decks)

    @cached_property
    def count(self) -> Count:
        return self.count_for(Fraction(0), decks_left(self.unseen, self.game.resolution))

    @cached_property
    def key(self) -> Answer:
        return self.key_at(self.count)

    @property
    def advice(self) -> str:
        """The right answer in words, for a learner."""
        return str(self.key).capitalize()

    def follows(self, count: Count) -> bool:
        return self.given == self.key_at(count)

    def decks_that_fit(self, estimates: Iterable[Fraction], offset: Fraction = Fraction(0)) -> Fraction | None:
        """The first of these estimates of the decks left by which the user's answer is right, if there is one."""
        return next((decks for decks in estimates if self.follows(self.count_for(offset, decks))), None)

    def key_at(self, count: Count) -> Answer:
        raise NotImplementedError

    @property
    def may_follow_a_count(self) -> bool:
        """Whether there is any count at which the user's answer is the key."""
        raise NotImplementedError

    @cached_property
    def price(self) -> Price:
        """Slow the first time, so the screen asks for it from another thread."""
        raise NotImplementedError

    def question(self, **fields: Any) -> Decided:
        raise NotImplementedError

    def _stored(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"answer": self.key, "round": self.moment.round, "step": self.moment.step, **fields}


@dataclass
class HandDecision(Decision):
    book: Book
    hand: Hand
    up: Card
    legal: tuple[Play, ...]
    stake: Fraction
    hands: int

    def key_at(self, count: Count) -> Play:
        return right_play(self.book.chart, self.hand, self.up, self.legal, self.book.indices, count).play

    @property
    def advice(self) -> str:
        is_by_chart = self.key == right_play(self.book.chart, self.hand, self.up, self.legal).play
        return f"Right play: {str(self.key).replace('-', ' ')}{'' if is_by_chart else ', by the count'}"

    def _shown(self, fields: dict[str, Any]) -> dict[str, Any]:
        return self._stored({"hand": self.hand.cards, "up": self.up, "stake": self.stake, **fields})

    def _counts(self, *, by_running: bool = False) -> dict[str, Any]:
        if not self.game.system.is_balanced:
            return {"running_count": self.count.running}
        return {"true_count": self.count.deciding, "running_count": self.count.running if by_running else None}

    def _priced(self, values: dict[Play, float]) -> Price:
        lost = max(values[Play(str(self.key))] - values[Play(str(self.made))], 0.0)
        rounded = {play: round(value, 6) for play, value in values.items()}
        return Price(lost * float(self.stake / self.game.bet), {"values": rounded})


class InsuranceDecision(HandDecision):
    @property
    def _index(self) -> Threshold | None:
        return self.book.indices.insurance if self.book.indices and self.up.value == ACE else None

    @property
    def may_follow_a_count(self) -> bool:
        return self.given is not None and bool(self._index)

    @cached_property
    def price(self) -> Price:
        # Even money gains over a natural left to stand just what insurance gains.
        value = insurance_value(self.game.rules, self.up, self.moment.seen)
        return self._priced({play: 0.0 if play is Play.DECLINE else value for play in self.legal})

    def question(self, **fields: Any) -> Decided:
        index = self._index
        rule = f"insure at {index} or more, otherwise decline" if index else "always decline it here"
        counts = self._counts(by_running=bool(index and index.sign))
        return InsurancePlay(**self._shown(fields), **counts, legal=self.legal, rule=rule)


class PlayDecision(HandDecision):
    @cached_property
    def _open(self) -> tuple[Play, ...]:
        """The hand's plays, even while only early surrender is being offered."""
        return legal_plays(self.hand, self.up, self.game.rules) if Play.DECLINE in self.legal else self.legal

    @cached_property
    def _indices(self) -> list[Index]:
        """Those that bear on this hand, the surrenders first."""
        rows = dict.fromkeys((first_row(self.hand),) * (Play.SPLIT in self._open) + (total_row(self.hand),))
        cells = [Cell(row, self.up.value_rank) for row in rows]
        found = [index for cell in cells for index in self.book.indices.for_cell(cell)] if self.book.indices else []
        usable = (index for index in found if set(index.plays) <= set(self._open))
        return sorted(usable, key=lambda index: Play.SURRENDER not in index.plays)

    @cached_property
    def _keys(self) -> set[Play]:
        """Every play that is the key at some count."""
        sides = {Fraction(index.index.count - below) for index in self._indices for below in (0, 1)}
        return {self.key_at(Count(Fraction(running), side)) for side in sides for running in (-1, 1)}

    @property
    def may_follow_a_count(self) -> bool:
        return len(self._keys) > 1 and self.given in self._keys

    @cached_property
    def price(self) -> Price:
        rules, hand, up = self.game.rules, self.hand, self.up
        valuation = self._value_among(self.moment.seen)
        price = self._priced(valuation.values) if valuation else Price(None, {})
        if self._is_index_play:
            return price
        if self.given is not None and price.loss == 0:
            return price._replace(excuse=f"Better for the cards still unseen; your key says {self.key}.")
        if self._is_by_chart and not hand.from_split and self._open == legal_plays(hand, up, rules):
            price.details["plain"] = StrategyQuestion.about(hand, up, self.game, self.book.chart)
        fresh = self._value_among((*hand.cards, up))
        cost = fresh.cost(Play(str(self.made)), Play(str(self.key))) if fresh else 1.0
        if self.given is not None and self._is_by_chart and cost <= NEAR_ENOUGH:
            return price._replace(excuse=f"As good for exactly these cards; the chart says {self.key}.")
        return price

    def _value_among(self, seen: Sequence[Card]) -> Valuation | None:
        """`seen` includes the hand and the upcard. None if so few cards are left that the round may need a shuffle."""
        removed = list(seen)
        for card in (*self.hand.cards, self.up):
            removed.remove(card)
        try:
            return value_hand(self.hand, self.up, self.game.rules, removed, legal=self.legal, hands=self.hands)
        except InputError:
            return None

    @property
    def _is_by_chart(self) -> bool:
        return not self._indices or self.key == right_play(self.book.chart, self.hand, self.up, self.legal).play

    @property
    def _is_index_play(self) -> bool:
        """A play that no count would call for is a basic-strategy error, even in a cell with an index."""
        return len(self._keys) > 1 and (self.given is None or self.given in self._keys)

    def question(self, **fields: Any) -> Decided:
        if not self._is_index_play:
            cell = cell_of(self.hand, self.up, self._open)
            row = self.book.chart.row(cell.row)
            return ChartPlay(**self._shown(fields), cell=cell, row=row, by_index=not self._is_by_chart)
        decider = right_play(self.book.chart, self.hand, self.up, self.legal, self.book.indices, self.count).index
        cell = (decider or self._indices[0]).cell
        rule = "; failing that, ".join(index.describe() for index in self._indices)
        counts = self._counts(by_running=any(index.index.sign for index in self._indices))
        row = self.book.chart.row(cell.row)
        return IndexPlay(**self._shown(fields), **counts, legal=self.legal, cell=cell, row=row, rule=rule)
