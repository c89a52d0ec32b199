"""Runs a simulation: checks the request, shares its chunks among threads, and gathers the result."""

import os
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from trainer import background
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Simulation
from trainer.blackjack.simulation.seating import Table
from trainer.errors import CutcardError, InputError
from trainer.game.game import Game
from trainer.progress import Progress

if TYPE_CHECKING:
    from trainer.blackjack.simulation.chunks import Job

MAX_ROUNDS = 10**11
MAX_THREADS = 256

_ONE_SEAT = Table()
_FEWEST_CHUNKS, _MOST_CHUNKS = 20, 400
_SMALLEST_CHUNK = 2000
_POLL_SECONDS = 0.05
_HOW_TO_INSTALL = 'Install Cutcard with its sim extra; in a clone, run: .venv/bin/pip install -e ".[sim]"'


class SimulatorMissingError(CutcardError):
    title = "The simulator is not installed"


def is_available() -> bool:
    return find_spec("numba") is not None


def job_of(game: Game, table: Table, seed: int, flaws: Flaws | None = None, progress: Progress | None = None) -> "Job":
    """The game as the kernel plays it. Simulations, trips and the report's quick runs all start here."""
    game.check_wong_out()
    if game.ramp.two_box_steps:
        table.check_second_box()
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise SimulatorMissingError(f"The simulator needs numba ({error}). {_HOW_TO_INSTALL}") from None
    from trainer.blackjack.simulation.chunks import Job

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

    def watch(work: Sequence[Future[Any]], share: Callable[[], float]) -> None:
        # The last one ends about last. Looking at all of them each time would take a twentieth of a core.
        for future in reversed(work):
            while not wait([future], _POLL_SECONDS).done:
                report(share())
            future.result()
        report(share())

    seed = secrets.randbelow(10**9) if seed is None else seed
    run, choice = job_of(game, table, seed, flaws, lambda _: report(0.0)), game.index_choice()
    chunks = min(max(rounds // _SMALLEST_CHUNK, _FEWEST_CHUNKS), _MOST_CHUNKS)
    done = [0] * chunks
    is_stopped = False

    def share_done() -> float:
        return min(sum(done) / rounds, 1.0)

    def play(chunk: int) -> Any:
        def goes_on(played: int) -> bool:
            done[chunk] = played
            if not background.HAS_THREADS:  # Then nothing is watching.
                report(share_done())
            return not is_stopped

        quota = max(rounds // chunks + (chunk < rounds % chunks), 1)
        return run.play_chunk(chunk, quota, goes_on)

    pool = background.workers(threads or _cores(), "simulation")
    try:
        watch([pool.submit(run.compile)], lambda: 0.0)
        started = time.perf_counter()
        work = [pool.submit(play, chunk) for chunk in range(chunks)]
        watch(work, share_done)
        seconds = time.perf_counter() - started
    finally:
        is_stopped = True
        # Compiling cannot be interrupted, so it is left to finish by itself.
        pool.shutdown(wait=False, cancel_futures=True)
    return Simulation(seed, *run.gather([future.result() for future in work]), seconds, choice.notice, choice.name)


def check_run(rounds: int, threads: int | None) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise InputError(f"simulate 1 to {MAX_ROUNDS:,} rounds")
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise InputError(f"use 1 to {MAX_THREADS} threads, not {threads}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
