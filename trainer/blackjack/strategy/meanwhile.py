"""Work that is not needed yet, done on another thread while the user reads or plays."""

import threading
from collections.abc import Callable
from contextlib import suppress

from trainer.blackjack.strategy.cache import Progress

THREAD_NAME = "meanwhile"


class _ProgramEndedError(Exception):
    pass


def meanwhile(job: Callable[[Progress], object]) -> threading.Thread:
    """The job must keep its own result. If the program ends, it is stopped at its next report of progress."""

    def stop_with_the_program(_: float) -> None:
        # Python waits for this thread as it exits. A daemon would instead be cut off in the middle of NumPy's work.
        if not threading.main_thread().is_alive():
            raise _ProgramEndedError

    def work() -> None:
        with suppress(_ProgramEndedError):
            job(stop_with_the_program)

    thread = threading.Thread(target=work, name=THREAD_NAME, daemon=False)
    thread.start()
    return thread
