"""A game as the kernel plays it, and playing chunks of it.

A chunk is a run of whole shoes that depends only on the seed and its own number, so on no thread.
"""

from array import array
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.seating import Table
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.indices import IndexSet
from trainer.progress import Progress
from trainer.simulator.answer_key import COUNTS
from trainer.simulator.inputs import inputs_of
from trainer.simulator.instance import Floats, Inputs, Instance, load_module
from trainer.simulator.mistakes import flaw_inputs

_SLICE = 250_000  # Rounds between two looks at whether to stop.


class Job(NamedTuple):
    inputs: Inputs
    seed: int

    @classmethod
    def of(
        cls, game: Conventions, chart: Chart, indices: IndexSet | None, table: Table, seed: int, flaws: Flaws | None
    ) -> "Job":
        load_module()  # Once, before any threads would each do it.
        perfect = inputs_of(game, chart, indices, table)
        return cls({**perfect, **flaw_inputs(flaws, game, perfect)} if flaws and flaws != Flaws() else perfect, seed)

    def instances(self, count: int) -> list[Instance]:
        return [Instance(self.inputs) for _ in range(count)]

    def play_chunks(
        self, instance: Instance, quotas: Iterable[tuple[int, int]], expected: float, progress: Progress
    ) -> dict[int, Floats]:
        """The tally of each chunk, given with its rounds. `progress` is told the share of `expected` rounds played."""
        tallies, played = {}, 0
        for chunk, rounds in quotas:
            instance.begin(self.seed, chunk)
            enough = played + rounds
            while played < enough:
                played += instance.play(min(enough - played, _SLICE))
                progress(played / expected)
            tallies[chunk] = instance.tally()
        return tallies

    @staticmethod
    def by_count(tallies: Sequence[Floats]) -> dict[int, Sequence[float]]:
        """For each count that came up, each chunk's sums."""
        stacked = np.array(tallies)
        slots = np.flatnonzero(stacked[:, : len(COUNTS), 0].any(axis=0)).tolist()
        return {COUNTS[slot]: array("d", stacked[:, slot].tobytes()) for slot in slots}
