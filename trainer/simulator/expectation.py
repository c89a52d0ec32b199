"""What many slightly different players' bets are worth, quickly and with almost no luck in it.

Each is dealt the same few shoes, and every bet wins the estimated edge at its count instead of what the cards give.
That leaves out their plays, so it serves to compare like players and not to judge one.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from trainer.blackjack.simulation.edge_by_count import MEAN_SQUARES, edge_at
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Sums
from trainer.blackjack.simulation.seating import Table
from trainer.game.edge import house_edge
from trainer.game.game import Game
from trainer.progress import Progress
from trainer.simulator.answer_key import COUNTS
from trainer.simulator.instance import Floats, Instance
from trainer.simulator.mistakes import flaw_inputs
from trainer.simulator.running import job_of

_ROUNDS = 25_000


class Expectations:
    """Money is in units a round."""

    def __init__(self, game: Game, table: Table, seed: int) -> None:
        self._game, self._job = game, job_of(game, table, seed)
        unseen = np.arange(game.cards + 1).clip(min=1)
        edges = edge_at(game, house_edge(game.rules).chart_pct, np.array(COUNTS), unseen[:, None])
        self._inputs = {
            **self._job.inputs,
            "has_edges": True,
            "edges": edges,
            "mean_squares": [0, *MEAN_SQUARES.values()],
        }

    def wins_and_swings(self, players: Sequence[Flaws], progress: Progress | None = None) -> Floats:
        """[player, 0 for the win or 1 for the SD]."""
        totals = []
        for tally in self._tallies(players):
            totals.append(Sums(*tally.sum(axis=0).tolist()))
            if progress:
                progress(len(totals) / len(players))
        return np.array([(total.mean, math.sqrt(total.variance)) for total in totals])

    def gains(self) -> dict[int, float]:
        """For each count, what one more unit bet there would add to a perfect player's win."""
        by_count = [Sums(*row) for row in next(self._tallies([Flaws()])).tolist()]
        rounds = sum(sums.rounds for sums in by_count)
        return {count: sums.flat_net / rounds for count, sums in zip(COUNTS, by_count, strict=False) if sums.rounds}

    def _tallies(self, players: Sequence[Flaws]) -> Iterator[Floats]:
        instance = Instance(self._inputs)
        for flaws in players:
            instance.set(flaw_inputs(flaws, self._game, self._inputs))
            instance.begin(self._job.seed, 0)
            instance.play(_ROUNDS)
            yield instance.tally()
