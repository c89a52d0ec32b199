"""Runs a simulation: checks the request, shares its chunks among threads, and gathers the result."""

import os
import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from importlib.util import find_spec
from typing import Any

from trainer import background
from trainer.blackjack.counting.back_counting import BackCounting
from trainer.blackjack.counting.ramps import MAX_COUNT
from trainer.blackjack.engine.dealing import Dealing
from trainer.blackjack.engine.limits import MAX_SEATS
from trainer.blackjack.simulation.flaws import Flaws
from trainer.blackjack.simulation.results import Simulation
from trainer.errors import CutcardError, InputError
from trainer.game.game import Game
from trainer.progress import Progress

MAX_ROUNDS = 10**11
MAX_THREADS = 256

_FEWEST_CHUNKS, _MOST_CHUNKS = 20, 400
_SMALLEST_CHUNK = 2000
_POLL_SECONDS = 0.05
_HOW_TO_INSTALL = 'Install Cutcard with its sim extra; in a clone, run: .venv/bin/pip install -e ".[sim]"'


class SimulatorMissingError(CutcardError):
    title = "The simulator is not installed"


def is_available() -> bool:
    return find_spec("numba") is not None


def simulate(
    game: Game,
    *,
    rounds: int,
    seats: int = 1,
    seed: int | None = None,
    threads: int | None = None,
    limits: bool = True,
    back_counting: BackCounting | None = None,
    dealing: Dealing = Dealing.AUTO,
    walk: float = 0.0,
    shuffling_machine: bool = False,
    flaws: Flaws | None = None,
    progress: Progress | None = None,
) -> Simulation:
    """Play at least `rounds` rounds, in whole shoes, from the last of `seats` seats.

    With `limits` off, the ramp's units are bet as they stand. A player who wongs out takes as long as `walk` rounds
    to find a fresh shoe. A shuffling machine deals every round from a fresh shoe. `progress` is told the share of
    rounds played, on the calling thread and many times a second. It can stop the run by raising.
    """
    check_run(rounds, seats, threads, back_counting)
    game.check_wong_out()
    if game.ramp.two_box_steps:
        check_second_box(seats)
    try:
        import numba  # noqa: F401
    except ImportError as error:
        raise SimulatorMissingError(f"The simulator needs numba ({error}). {_HOW_TO_INSTALL}") from None
    from trainer.blackjack.simulation.chunks import Job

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

    report(0.0)
    chart = game.chart(lambda _: report(0.0))
    choice = game.index_choice(lambda _: report(0.0))
    seed = secrets.randbelow(10**9) if seed is None else seed
    chunks = min(max(rounds // _SMALLEST_CHUNK, _FEWEST_CHUNKS), _MOST_CHUNKS)
    run = Job.of(
        game, chart, choice.indices, seats, seed, limits, back_counting, flaws or Flaws(),
        dealing=dealing, walk=walk, shuffling_machine=shuffling_machine,
    )  # fmt: skip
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


def check_run(rounds: int, seats: int, threads: int | None, back_counting: BackCounting | None) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise InputError(f"simulate 1 to {MAX_ROUNDS:,} rounds")
    if not 1 <= seats <= MAX_SEATS:
        raise InputError(f"a table has 1 to {MAX_SEATS} seats, not {seats}")
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise InputError(f"use 1 to {MAX_THREADS} threads, not {threads}")
    if back_counting and not -MAX_COUNT <= back_counting.exit <= back_counting.entry <= MAX_COUNT:
        raise InputError(f"the exit count cannot be above the entry count, and both go to ±{MAX_COUNT}")


def check_second_box(seats: int) -> None:
    if seats == MAX_SEATS:
        raise InputError(
            f"with all {MAX_SEATS} seats taken there is no second box to play; use fewer seats, or one box"
        )


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
