"""All the threads that are started below the front ends. Python in a browser has none, and does the work in turn."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from trainer.progress import Progress

IN_BROWSER = sys.platform == "emscripten"
HAS_THREADS = not IN_BROWSER
THREAD_NAME = "meanwhile"
_POLL_SECONDS = 0.05

Lock = threading.Lock  # It works in a browser too.
T = TypeVar("T")


class _InTurn(Executor):
    def submit(self, job: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(job(*args, **kwargs))
        return future


def workers(count: int, name: str) -> Executor:
    """Without threads, a job is done as it is submitted, and raises there."""
    return ThreadPoolExecutor(count, name) if HAS_THREADS else _InTurn()


def cores() -> int:
    """How many threads can work at once."""
    if not HAS_THREADS:
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _StoppedError(Exception):
    pass


def side_by_side(jobs: Sequence[Callable[[Progress], T]], threads: int, progress: Progress) -> list[T]:
    """Each job's result. `progress` is told their mean share on the calling thread, and stops them all by raising."""
    shares, is_stopped = [0.0] * len(jobs), False

    def tell(number: int, share: float) -> None:
        shares[number] = share
        if is_stopped:
            raise _StoppedError
        if not HAS_THREADS:  # Then nothing is watching.
            progress(sum(shares) / len(jobs))

    with workers(threads, "side-by-side") as pool:
        try:
            work = [pool.submit(job, partial(tell, number)) for number, job in enumerate(jobs)]
            while wait(work, _POLL_SECONDS).not_done:
                progress(sum(shares) / len(jobs))
        finally:
            is_stopped = True
    progress(1.0)
    return [future.result() for future in work]


def meanwhile(job: Callable[[Progress], object]) -> None:
    """Start work that is not needed yet. It must keep its own result, and be done again by whoever lacks that.

    If the program ends, the job is stopped at its next report of progress.
    """

    def stop_with_the_program(_: float) -> None:
        # Python waits for this thread as it exits. A daemon would instead be cut off in the middle of NumPy's work.
        if not threading.main_thread().is_alive():
            raise _StoppedError

    def work() -> None:
        with suppress(_StoppedError):
            job(stop_with_the_program)

    if HAS_THREADS:
        threading.Thread(target=work, name=THREAD_NAME, daemon=False).start()
