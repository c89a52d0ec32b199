"""A chunk is a run of whole shoes that depends only on the seed and its own number, so on no thread."""

import hashlib
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from trainer.blackjack.conventions import Conventions
from trainer.blackjack.simulation import arrays, kernel
from trainer.blackjack.simulation.error_arrays import errors_of
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.kernel import Floats
from trainer.blackjack.simulation.results import Sums
from trainer.blackjack.simulation.seating import Table
from trainer.blackjack.strategy.chart import Chart
from trainer.blackjack.strategy.indices import IndexSet

# Rounds between two looks at whether to stop.
_SLICE = 250_000
LOG_COLUMNS, LOG_NET, LOG_STAKED = 5, 2, 4
_NO_LOG = np.zeros((0, LOG_COLUMNS))


class Job(NamedTuple):
    dealing: kernel.GameArrays
    player: kernel.PlayerArrays
    errors: kernel.ErrorArrays | None
    seed: int

    @classmethod
    def of(
        cls, game: Conventions, chart: Chart, indices: IndexSet | None, table: Table, seed: int, flaws: Flaws | None
    ) -> "Job":
        player = arrays.player_of(game, chart, indices, table)
        errors = errors_of(flaws, game, player) if flaws and flaws != Flaws() else None
        return cls(arrays.game_of(game, table), player, errors, seed)

    def compile(self) -> None:
        """A cache that is damaged is emptied, and one that cannot be used at all is done without."""
        for remedy in (kernel.empty_cache, kernel.do_without_cache, None):
            try:
                self.play_shoes(arrays.new_shoe(self.dealing), 0, 0, 0, arrays.new_tally())
            except Exception:  # Unpickling a damaged file can raise anything.
                if not remedy:
                    raise
                remedy()
            else:
                return

    def play_shoes(
        self, shoe: kernel.ShoeArrays, chunk: int, number: int, rounds: int, tally: Floats, log: Floats = _NO_LOG
    ) -> tuple[int, int]:
        digest = hashlib.sha256(f"{self.seed:x} {chunk}".encode()).digest()
        shuffles, mistakes = (int.from_bytes(digest[at : at + 8], "big", signed=True) for at in (0, 8))
        return kernel.play_shoes(
            self.dealing, self.player, self.errors, shoe, shuffles, mistakes, number, rounds, tally, log
        )

    def play_chunk(self, chunk: int, rounds: int, goes_on: Callable[[int], bool]) -> Floats:
        """The chunk's tally. `goes_on` is told the rounds played so far, and may end it early."""
        shoe, tally = arrays.new_shoe(self.dealing), arrays.new_tally()
        number = done = 0
        while goes_on(done) and done < rounds:
            number, played = self.play_shoes(shoe, chunk, number, min(rounds - done, _SLICE), tally)
            done += played
        return tally

    @staticmethod
    def gather(tallies: Sequence[Floats]) -> tuple[list[Sums], dict[int, list[list[float]]]]:
        """Each chunk's sums, and the same for each count that came up."""
        stacked = np.array(tallies)
        slots = np.flatnonzero(stacked[:, : kernel.WALKING, kernel.ROUNDS].any(axis=0)).tolist()
        by_count = {arrays.COUNTS[slot]: stacked[:, slot].tolist() for slot in slots}
        return [Sums(*sums) for sums in stacked.sum(axis=1).tolist()], by_count
