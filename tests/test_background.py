import threading
import time

import pytest

from trainer.background import side_by_side


@pytest.fixture(params=[True, False], ids=["threads", "in turn"], autouse=True)
def has_threads(request, monkeypatch):
    monkeypatch.setattr("trainer.background.HAS_THREADS", request.param)


def test_results_keep_their_order_and_progress_is_told_on_the_calling_thread():
    def job(number):
        def work(progress):
            progress(0.5)
            time.sleep(0.1 * (3 - number))
            return number

        return work

    told = []
    assert side_by_side([job(n) for n in range(3)], 3, lambda share: told.append((share, threading.get_ident()))) == [
        0,
        1,
        2,
    ]
    shares, threads = zip(*told, strict=True)
    assert (set(threads), shares[-1], 0.5 in shares) == ({threading.get_ident()}, 1, True)


def test_raising_stops_every_job_and_the_jobs_that_they_started():
    def endless(progress):
        while True:
            progress(0.5)
            time.sleep(0.001)

    def stop(_share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        side_by_side([lambda progress: side_by_side([endless] * 2, 2, progress)] * 3, 2, stop)


def test_a_jobs_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        side_by_side([lambda _: 1, lambda _: 1 / 0], 2, lambda _: None)
