"""Nothing is lost: the real program, killed, doubled, starved of disk, or given a history that it must not touch."""

import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.games import session_of
from trainer.history.migrations import MIGRATIONS
from trainer.history.recorder import Recorder
from trainer.settings.saving import change_settings

terminals = pytest.importorskip("tests.terminal", exc_type=ImportError)
resource = pytest.importorskip("resource")


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "sums.yaml").write_text("title: Sums\ndrill: true-count\nquestions: 3\n")
    return tmp_path / "sums.yaml"


def python(code, **how):
    return subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, text=True, **how)


def record_one_answer():
    recorder = Recorder(session := session_of("true-count"))
    session.answer(question := session.next_question(), question.answer, 1)
    recorder.save()
    recorder.close()


def miss(terminal, given=99):
    terminal.answer(r"True count\?", f"{given}\r")
    terminal.expect(rf"You said \+{given}")


def test_kill_9_keeps_every_answer_that_got_feedback(lesson):
    """`python -m benchmarks.kills` does this many more times."""
    chance = random.Random(0)
    for run in range(4):
        with terminals.ForkedTerminal("drill", lesson) as terminal:
            terminal.expect("Press Enter to start")
            terminal.send("\r")
            miss(terminal, 50 + run)
            if run % 2:  # Also die around the moment of the next commit.
                terminal.wait(0.15)
                terminal.send("\r")
                terminal.answer(r"True count\?", "1\r")
                terminal.wait(chance.uniform(0, 0.01))
        newest = cutcard_json("scores", cutcard_json("scores")[0]["id"])
        assert newest["answers"][0]["given"] == 50 + run
        assert newest["asked"] == len(newest["answers"])


def test_copies_that_start_together_and_write_flat_out_lose_nothing():
    code = """
import multiprocessing
from tests.games import session_of
from trainer.history.recorder import Recorder
def write():
    recorder = Recorder(session := session_of("card-values", questions=100))
    start.wait()
    for question in iter(session.next_question, None):
        session.answer(question, question.answer, 1)
        recorder.save()
        assert not recorder.problem, recorder.problem
forks = multiprocessing.get_context("fork")
start = forks.Barrier(3, timeout=60)
copies = [forks.Process(target=write) for _ in range(3)]
for copy in copies:
    copy.start()
for copy in copies:
    copy.join()
"""
    assert python(code).communicate()[1] == ""
    assert [len(cutcard_json("scores", each["id"])["answers"]) for each in cutcard_json("scores")] == [100] * 3


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, resource.RLIM_INFINITY))


@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_on_a_full_disk_the_drill_goes_on_and_catches_up_when_there_is_room(lesson):
    with terminals.Terminal("drill", lesson, before=fill_the_disk, PYTHONDONTWRITEBYTECODE="1") as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.answer(r"True count\?", "98\r")
        terminal.expect("UNSAVED")
        terminal.wait(0.3)
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        terminal.send("\r")
        miss(terminal)
    assert [answer["given"] for answer in cutcard_json("scores", 1)["answers"]] == [98, 99]


def test_with_a_folder_that_cannot_be_written_the_summary_says_unsaved(lesson, tmp_path):
    folder = tmp_path / "locked"
    # Permissions do not bind root, but nobody can make a folder inside a file.
    folder.touch() if os.geteuid() == 0 else folder.mkdir(mode=0o500)
    with terminals.ForkedTerminal("drill", lesson, CUTCARD_HOME=str(folder / "home")) as terminal:
        terminal.answer("Press Enter to start", "\r")
        miss(terminal)
        terminal.send("\x1b")
        terminal.expect("UNSAVED: the history")


def test_a_failed_write_leaves_the_old_settings_whole(home):
    change_settings(rules="2D")
    before = (home / "settings.yaml").read_bytes()
    script = "from trainer.settings.saving import change_settings; change_settings(rules='1D')"
    writer = python(script, preexec_fn=fill_the_disk)
    assert "settings were not saved" in writer.communicate()[1]
    assert (home / "settings.yaml").read_bytes() == before
    assert sorted(path.name for path in home.iterdir()) == [".settings.yaml.lock", "cache", "settings.yaml"]


@pytest.mark.parametrize("kept", [0, 100, 6000], ids=["all", "all but the header", "the later pages"])
def test_a_damaged_history_is_never_overwritten(home, lesson, kept):
    record_one_answer()
    cutcard("backup", home / "copy.db")
    whole = (home / "history.db").read_bytes()
    (home / "history.db").write_bytes(damaged := whole[:kept] + b"\xa5" * (len(whole) - kept))
    with terminals.ForkedTerminal("drill", lesson) as terminal:
        terminal.answer("Press Enter to start", "\r")
        terminal.answer(r"True count\?", "99\r")
        terminal.expect("UNSAVED")
    assert "cutcard restore" in refusal("scores")
    assert (home / "history.db").read_bytes() == damaged
    assert cutcard("restore", home / "copy.db").status == 0
    assert len(cutcard_json("scores")) == 1
    assert damaged in [path.read_bytes() for path in home.rglob("*") if path.is_file()]


def test_a_newer_releases_files_are_refused_untouched(home):
    record_one_answer()
    with closing(sqlite3.connect(home / "history.db")) as database:
        database.execute("PRAGMA user_version = 99")
    before = (home / "history.db").read_bytes()
    assert "newer Cutcard" in refusal("scores")
    assert (home / "history.db").read_bytes() == before
    (home / "settings.yaml").write_text("format: 99\n")
    assert "newer Cutcard" in refusal("chart")


@pytest.mark.parametrize(("last_step", "done"), [("SELECT 1", 1), ("NOT SQL", 0), ("SELECT die()", 0)])
def test_a_migration_is_backed_up_and_all_or_nothing(home, last_step, done):
    record_one_answer()
    python(f"""
import os, sqlite3
from trainer.history import database
database.MIGRATIONS += (("DELETE FROM answers", {last_step!r}),)
def connect(*arguments, real=sqlite3.connect, **how):
    (connection := real(*arguments, **how)).create_function("die", 0, lambda: os.kill(os.getpid(), 9))
    return connection
sqlite3.connect = connect
database.connect(database.history_path())
""").communicate()

    def state(name):
        with closing(sqlite3.connect(home / name)) as database:
            return database.execute(
                "SELECT user_version, (SELECT count(*) FROM answers) FROM pragma_user_version"
            ).fetchone()

    assert state(f"history-before-v{len(MIGRATIONS) + 1}.db") == (len(MIGRATIONS), 1)
    assert state("history.db") == (len(MIGRATIONS) + done, 1 - done)


def test_a_jump_of_the_system_clock_changes_no_timing(lesson):
    # Each reading of the wall clock is an hour before the last.
    code = (
        "import itertools, runpy, time; time.time = itertools.count(2e9, -3600).__next__; runpy.run_module('trainer')"
    )
    with terminals.Terminal("drill", lesson, program=("-c", code), TZ="Pacific/Kiritimati") as terminal:
        terminal.answer("Press Enter to start", "\r")
        miss(terminal)
    assert 0.1 < cutcard_json("scores", 1)["answers"][0]["seconds"] < 60
