"""Runs a simulation: checks the request, shares its chunks among threads, and gathers the result."""

import os
import secrets
import time
from concurrent.futures import wait
from functools import partial
from typing import TYPE_CHECKING

from trainer import background
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Simulation
from trainer.blackjack.simulation.seating import Table
from trainer.errors import InputError
from trainer.game.game import Game
from trainer.progress import Progress

if TYPE_CHECKING:
    from trainer.simulator.job import Job

MAX_ROUNDS = 10**11
MAX_THREADS = 256

_ONE_SEAT = Table()
_FEWEST_CHUNKS, _MOST_CHUNKS = 20, 400
_SMALLEST_CHUNK = 2000
_POLL_SECONDS = 0.05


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
    progress: Progress | None = None,
) -> Simulation:
    """Play at least `rounds` rounds, in whole shoes.

    `progress` is told the share of rounds played, on the calling thread and many times a second. It can stop the run
    by raising.
    """
    check_run(rounds, threads)

    def report(share: float) -> None:
        if progress:
            progress(share)

    seed = secrets.randbelow(10**9) if seed is None else seed
    job, choice = job_of(game, table, seed, flaws, lambda _: report(0.0)), game.index_choice()
    chunks = min(max(rounds // _SMALLEST_CHUNK, _FEWEST_CHUNKS), _MOST_CHUNKS)
    # Every thread takes its next chunk from this one iterator.
    quotas = iter([(chunk, max(rounds // chunks + (chunk < rounds % chunks), 1)) for chunk in range(chunks)])
    done = [0] * (min(threads or _cores(), chunks) if background.HAS_THREADS else 1)
    is_stopped = False

    def goes_on(thread: int, played: int) -> bool:
        done[thread] += played
        if not background.HAS_THREADS:  # Then nothing is watching.
            report(min(sum(done) / rounds, 1.0))
        return not is_stopped

    started = time.perf_counter()
    with background.workers(len(done), "simulation") as pool:
        try:
            work = [pool.submit(job.play_chunks, quotas, partial(goes_on, thread)) for thread in range(len(done))]
            while wait(work, _POLL_SECONDS).not_done:
                report(min(sum(done) / rounds, 1.0))
        finally:
            is_stopped = True
    seconds = time.perf_counter() - started
    tallies = {chunk: tally for future in work for chunk, tally in future.result().items()}
    report(1.0)
    gathered = job.gather([tallies[chunk] for chunk in range(chunks)])
    return Simulation(seed, *gathered, seconds, choice.notice, choice.name)


def check_run(rounds: int, threads: int | None) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise InputError(f"simulate 1 to {MAX_ROUNDS:,} rounds")
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise InputError(f"use 1 to {MAX_THREADS} threads, not {threads}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
