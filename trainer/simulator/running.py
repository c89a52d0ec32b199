"""Runs a simulation: checks the request, shares its chunks among threads, and gathers the result."""

import secrets
import time
from collections import ChainMap
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from trainer.background import cores, side_by_side
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Simulation, Sums
from trainer.blackjack.simulation.seating import Table
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.progress import Progress, part_of

if TYPE_CHECKING:
    from trainer.simulator.instance import Floats, Instance
    from trainer.simulator.job import Job

IsEnough = Callable[[Sequence[Sums]], bool]  # Given the chunks played so far.

MAX_ROUNDS = 10**11
MAX_THREADS = 256

_ONE_SEAT = Table()
_FEWEST_CHUNKS, _MOST_CHUNKS = 20, 400
_SMALLEST_CHUNK = 2000
_FIRST_STAGE, _LATER_STAGE = 40, 20  # The chunks before each look at whether a run has gone far enough.


def job_of(game: Game, table: Table, seed: int, flaws: Flaws | None = None, progress: Progress | None = None) -> "Job":
    """The game as the kernel plays it. Simulations, trips and the report's quick runs all start here."""
    game.check_wong_out()
    if game.ramp.two_box_steps:
        table.check_second_box()
    from trainer.simulator.job import Job  # It brings NumPy and the WebAssembly runtime.

    if progress:
        progress(0.0)
    return Job.of(game, game.chart(progress), game.index_choice(progress).indices, table, seed, flaws)


def simulate(
    game: Game,
    table: Table = _ONE_SEAT,
    *,
    rounds: int,
    seed: int | None = None,
    threads: int | None = None,
    flaws: Flaws | None = None,
    is_enough: IsEnough | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play at least `rounds` rounds, in whole shoes, or stop sooner once the run `is_enough`.

    `progress` is told the share of rounds played, on the calling thread and many times a second. It can stop the run
    by raising.
    """
    check_run(rounds, threads)
    seed = secrets.randbelow(10**9) if seed is None else seed
    job, choice = job_of(game, table, seed, flaws, part_of(progress, 0, 0)), game.index_choice()
    chunks = min(max(rounds // _SMALLEST_CHUNK, _FEWEST_CHUNKS), _MOST_CHUNKS)
    quotas = [(chunk, max(rounds // chunks + (chunk < rounds % chunks), 1)) for chunk in range(chunks)]
    stops = range(_FIRST_STAGE, chunks, _LATER_STAGE) if is_enough else ()
    tallies: list[Floats] = []
    sums: list[Sums] = []
    started = time.perf_counter()
    instances = job.instances(min(threads or cores(), chunks))
    for first, end in pairwise([0, *stops, chunks]):
        tallies += _play(job, instances, quotas[first:end], part_of(progress, first / chunks, end / chunks))
        sums += (Sums(*tally.sum(axis=0).tolist()) for tally in tallies[first:])
        if is_enough and is_enough(sums):
            break
    seconds = time.perf_counter() - started
    return Simulation(seed, sums, job.by_count(tallies), seconds, choice.notice, choice.name)


def _play(job: "Job", instances: list["Instance"], quotas: list[tuple[int, int]], progress: Progress) -> list["Floats"]:
    """The tally of each chunk, given with its rounds. Each instance has a thread."""
    waiting, rounds = iter(quotas), sum(quota for _, quota in quotas)  # Every thread takes from the one iterator.
    jobs = [partial(job.play_chunks, instance, waiting, rounds / len(instances)) for instance in instances]
    tallies = ChainMap(*side_by_side(jobs, len(jobs), progress))
    return [tallies[chunk] for chunk, _ in quotas]


def check_run(rounds: int, threads: int | None) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise InputError(f"simulate 1 to {MAX_ROUNDS:,} rounds")
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise InputError(f"use 1 to {MAX_THREADS} threads, not {threads}")
