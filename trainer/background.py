"""All the threads that are started below the front ends. Python in a browser has none, and does the work in turn."""

import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from trainer.progress import Progress

HAS_THREADS = sys.platform != "emscripten"
THREAD_NAME = "meanwhile"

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


class _ProgramEndedError(Exception):
    pass


def meanwhile(job: Callable[[Progress], object]) -> None:
    """Start work that is not needed yet. It must keep its own result, and be done again by whoever lacks that.

    If the program ends, the job is stopped at its next report of progress.
    """

    def stop_with_the_program(_: float) -> None:
        # Python waits for this thread as it exits. A daemon would instead be cut off in the middle of NumPy's work.
        if not threading.main_thread().is_alive():
            raise _ProgramEndedError

    def work() -> None:
        with suppress(_ProgramEndedError):
            job(stop_with_the_program)

    if HAS_THREADS:
        threading.Thread(target=work, name=THREAD_NAME, daemon=False).start()
