"""Finds the counts at which one play overtakes another.

Each trial index is put to `right_play`, so its gain is that of the play the key will really make.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise, permutations
from typing import NamedTuple

import numpy as np

from trainer.blackjack.analysis.draws import Floats
from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.blackjack.engine.cards import ACE, Card
from trainer.blackjack.engine.hands import Hand
from trainer.blackjack.engine.plays import Play
from trainer.blackjack.strategy.chart import PAIR_ROWS, ROWS, UPCARDS, Cell, Chart
from trainer.blackjack.strategy.count_values import FLAT, RAMPED, CountModel, Holding
from trainer.blackjack.strategy.indices import Index, IndexSet, Threshold, count_of
from trainer.blackjack.strategy.key import right_play
from trainer.blackjack.strategy.leaning_shoes import PLAYS
from trainer.progress import Progress, in_parts

# Per 100 rounds. An index that gains less, one unit in 500,000 rounds, is not worth learning.
LEAST_GAIN = 0.0002

# Each play with those it may replace. The key settles the later ones first, so they are built on the earlier.
_RIVALS = {
    Play.STAND: (Play.HIT,),
    Play.DOUBLE: (Play.HIT, Play.STAND),
    Play.SPLIT: (Play.HIT, Play.STAND, Play.DOUBLE),
    Play.SURRENDER: (Play.HIT, Play.STAND, Play.SPLIT),
}
_NEVER = Threshold(MAX_COUNT + 1)
_NO_INDICES = IndexSet.model_construct()


class _Trial(NamedTuple):
    gain: float
    entry: Index


def find_indices(model: CountModel, chart: Chart, progress: Progress) -> tuple[int | None, list[Index]]:
    """The insurance index, if the count ever makes it pay, and the playing indices by falling gain."""
    counts, insurance = model.counts.tolist(), None
    trials: list[_Trial] = []
    for up, report in zip(map(Card, UPCARDS), in_parts(progress, len(UPCARDS)), strict=True):
        holdings = model.holdings(up, report)
        trials += _Search(chart, up, holdings, counts).run()
        if up.value == ACE:
            dealt = (holding.values for holding in holdings if len(holding.hand.cards) == 2)
            insurance = _crossing(np.sum(list(dealt), axis=0)[FLAT, PLAYS.index(Play.INSURE)], counts)
    return insurance, [trial.entry for trial in sorted(trials, key=lambda trial: -trial.gain)]


def _crossing(lead: Floats, counts: list[int]) -> int | None:
    """The count from which to make a play that has this lead at each count; None if always or never."""
    from_here = lead[::-1].cumsum()[::-1]
    best = int(from_here.argmax())
    return counts[best] if from_here[best] > max(from_here[0], 0) else None


class _Search:
    """Builds up the indices against one upcard."""

    def __init__(self, chart: Chart, up: Card, holdings: list[Holding], counts: list[int]) -> None:
        self._chart, self._up, self._holdings, self._counts = chart, up, holdings, counts
        self._found: list[Index] = []
        self._so_far: dict[Hand, float] = {}  # What each holding is worth with the indices found.
        self._answers: dict[object, Play] = {}

    def run(self) -> Iterator[_Trial]:
        # Totals come before pairs, so a pair gets an index of its own only where its total's will not do.
        for row in ROWS:
            holdings = [each for each in self._holdings if row in each.rows]
            # What they are worth with the best play at every count. No index can do better.
            by_play = (each.values[RAMPED, [*map(PLAYS.index, each.legal)]] for each in holdings)
            at_best = sum(float(values.max(axis=0).sum()) for values in by_play)
            for play, rivals in _RIVALS.items():
                if 100 * (at_best - self._value_so_far(holdings)) < LEAST_GAIN:
                    break
                trials = (
                    self._try(Cell(row, self._up.rank), above, below, holdings)
                    for rival in rivals
                    for above, below in permutations((play, rival))
                    if row in PAIR_ROWS or Play.SPLIT not in (above, below)
                )
                if best := max(filter(None, trials), key=lambda trial: trial.gain, default=None):
                    self._found.append(best.entry)
                    for holding in holdings:
                        del self._so_far[holding.hand]
                    yield best

    def _value_so_far(self, holdings: list[Holding]) -> float:
        for holding in holdings:
            if holding.hand not in self._so_far:
                self._so_far[holding.hand] = float(self._value([holding], [])[RAMPED].sum())
        return sum(self._so_far[holding.hand] for holding in holdings)

    def _try(self, cell: Cell, above: Play, below: Play, holdings: list[Holding]) -> _Trial | None:
        holdings = [each for each in holdings if above in each.legal and below in each.legal]
        leads = [each.values[FLAT, PLAYS.index(above)] - each.values[FLAT, PLAYS.index(below)] for each in holdings]
        if not any(lead.min() < 0 < lead.max() for lead in leads):
            return None
        index = Index.model_construct(cell=cell, index=_NEVER, at_or_above=above, below=below, gain=None)
        always_above = index.model_copy(update={"at_or_above": below, "below": above})
        lead = self._value(holdings, [always_above]) - self._value(holdings, [index])
        if (count := _crossing(lead[FLAT], self._counts)) is None:
            return None
        index = index.model_copy(update={"index": Threshold(count)})
        gain = 100 * (float(self._value(holdings, [index])[RAMPED].sum()) - self._value_so_far(holdings))
        if gain < LEAST_GAIN or not any(self._reads_true(index, each) for each in holdings):
            return None
        return _Trial(gain, index.model_copy(update={"gain": Fraction(f"{gain:.4f}")}))

    def _reads_true(self, index: Index, holding: Holding) -> bool:
        """Whether the plays that the index names are the ones made on either side of it."""
        count = index.index.count
        indices = self._indices_for(holding, [index])
        return tuple(self._play(holding, indices, side) for side in (count, count - 1)) == index.plays

    def _indices_for(self, holding: Holding, extra: Sequence[Index]) -> list[Index]:
        return [index for index in (*self._found, *extra) if index.cell.row in holding.rows]

    def _play(self, holding: Holding, indices: list[Index], count: int) -> Play:
        # The key reads an index only for whether it is met, so most questions have been put to it before.
        question = holding.hand, *((index.cell, index.plays, count >= index.index.count) for index in indices)
        if (play := self._answers.get(question)) is None:
            index_set = _NO_INDICES.model_copy(update={"plays": tuple(indices)})
            key = right_play(self._chart, holding.hand, self._up, holding.legal, index_set, count_of(count))
            play = self._answers[question] = key.play
        return play

    def _value(self, holdings: list[Holding], extra: Sequence[Index]) -> Floats:
        """[FLAT or RAMPED, count]: what the key makes of these hands with the indices so far and `extra`."""
        total = np.zeros((2, len(self._counts)))
        for holding in holdings:
            indices = self._indices_for(holding, extra)
            # The play can change only at an index, so the key is asked once for each stretch between them.
            steps = (bisect_left(self._counts, index.index.count) for index in indices)
            for low, high in pairwise(sorted({0, len(self._counts), *steps})):
                play = self._play(holding, indices, self._counts[low])
                total[:, low:high] += holding.values[:, PLAYS.index(play), low:high]
        return total
