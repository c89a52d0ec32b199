"""What was saved reaches the disk, so that a power cut does not take it back."""

import errno
import os
import queue
import threading
from fractions import Fraction

import pytest

from tests.front_end import FrontEnd
from tests.history.recording import answer_all, lesson_session
from trainer.history.database import open_history
from trainer.history.recorder import Recorder

PATIENCE = 30  # Only a test that fails waits so long.


@pytest.fixture
def syncs(home, monkeypatch):
    """The thread of each sync of the log, and how long the log was then."""
    made, log = queue.Queue(), home / "history.db-wal"

    def fsync(file):
        if log.exists() and os.path.samestat(status := os.fstat(file), log.stat()):
            made.put((threading.current_thread(), status.st_size))

    monkeypatch.setattr(os, "fsync", fsync)
    return made


def test_each_answer_is_synced_with_no_further_key_and_off_the_callers_thread(home, syncs):
    recorder = Recorder(session := lesson_session())
    for _ in answer_all(session):
        recorder.save()
        thread, size = syncs.get(timeout=PATIENCE)
        assert thread is not threading.current_thread() and size == (home / "history.db-wal").stat().st_size
    recorder.close()
    assert not thread.is_alive()


def test_the_end_of_a_session_is_synced_while_another_program_reads_the_history(home, syncs):
    with open_history() as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM sessions").fetchall()
        user = FrontEnd(lesson_session())
        user.answer(Fraction(99))
        user.runner.leave()
        assert [size for _, size in syncs.queue][-1:] == [(home / "history.db-wal").stat().st_size]


def test_a_slow_disk_holds_up_no_answer(monkeypatch):
    recorder, let_go, done = Recorder(session := lesson_session()), threading.Event(), []
    answers = answer_all(session)
    next(answers)
    recorder.save()
    monkeypatch.setattr(os, "fsync", lambda _: done.append(let_go.wait(PATIENCE)))
    for _ in answers:
        recorder.save()
    let_go.set()
    recorder.close()
    assert done in ([True], [True, True])


def test_a_sync_that_fails_is_told(monkeypatch):
    def fail(_):
        raise OSError(errno.EIO, "Input/output error")

    user = FrontEnd(lesson_session())
    monkeypatch.setattr(os, "fsync", fail)
    user.answer(Fraction(99))
    user.runner.leave()
    assert "UNSAVED" in user.runner.summary.notes[0] and "Input/output error" in user.runner.summary.notes[0]


def test_every_other_change_is_synced_as_it_is_committed():
    with open_history() as database:
        assert database.execute("PRAGMA synchronous").fetchone()[0] == 2  # FULL
