"""Reading, backing up and restoring on a bad day."""

import json
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from fractions import Fraction
from itertools import islice
from pathlib import Path

import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.front_end import FrontEnd
from tests.history.recording import lesson_session, record
from tests.scripted_player import sit
from trainer.history.database import open_history
from trainer.settings.saving import change_settings, load_settings
from trainer.storage.folders import history_path

RELEASED = Path(__file__).parents[1] / "released" / "1"
NOBODY = 65534


@pytest.mark.parametrize("junk", ["{not json", "[]", '{"answer": {}}', ""])
def test_one_damaged_answer_costs_only_itself(junk, tmp_path):
    record("running-count", ago=1, misses=(1,))
    with open_history() as database:
        database.execute("UPDATE answers SET shown = ? WHERE number = 10", [junk])
    ran = cutcard("scores", 1, "--json")
    assert "damaged" in ran.err and ran.out.count('"given"') == 9
    assert [cutcard(*command).status for command in (["today", "--plan"], ["report"], ["export", "--json"])] == [0] * 3
    assert "answer 10 of session 1" in cutcard("backup", tmp_path / "copy.db").err


def test_other_damaged_records_stop_nothing(tmp_path):
    sit("table", rounds=3, seats=1)
    record("true-count", keys={"system": "zen"})
    with open_history() as database:
        database.execute("UPDATE sessions SET verdict = '{', marks = '{', conditions = '{'")
        database.execute("UPDATE rounds SET json = '{' WHERE number = 2")
        database.execute("UPDATE tables SET json = '{' WHERE system = 'zen'")
    for command in (["scores"], ["scores", 1], ["scores", 2], ["today", "--plan"], ["report"], ["export"]):
        assert cutcard(*command).status == 0, command
    assert "4 damaged records" in cutcard("backup", tmp_path / "copy.db").err


def test_a_backup_carries_the_users_files_to_a_new_machine(home, tmp_path, monkeypatch):
    change_settings(rules="2D H17")
    for name in ("lessons/mine/own.yaml", "systems/own.yaml", "indices/own.csv"):
        (home / name).parent.mkdir(parents=True)
        (home / name).write_text(f"# {name}")
    cutcard("backup", tmp_path / "all.db")
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path / "new"))
    change_settings(rules="1D")
    assert "kept in" in cutcard("restore", tmp_path / "all.db").out
    assert str(load_settings().rules) == "2D H17 NDAS"
    assert (tmp_path / "new/lessons/mine/own.yaml").read_text() == "# lessons/mine/own.yaml"
    assert (tmp_path / "new/indices/own.csv").exists()
    assert "1D" in next((tmp_path / "new").glob("files-replaced-*/settings.yaml")).read_text()


def test_a_backup_of_the_first_release_restores_and_keeps_that_users_game():
    assert cutcard("restore", RELEASED / "history.db").status == 0
    assert (len(cutcard_json("scores")), load_settings().bankroll) == (2, None)


@pytest.mark.parametrize("name", ["../outside.yaml", "lessons/../../outside.yaml", "/outside.yaml", "history.db"])
def test_a_backup_cannot_put_a_file_anywhere_else(name, tmp_path):
    cutcard("backup", tmp_path / "odd.db")
    with closing(sqlite3.connect(tmp_path / "odd.db")) as backup, backup:
        backup.execute("INSERT INTO files VALUES (?, 'x')", [name])
    record()
    assert "none of Cutcard's" in refusal("restore", tmp_path / "odd.db") and len(cutcard_json("scores")) == 1


def test_a_drill_goes_on_saving_into_a_history_that_was_restored_over_a_damaged_one(tmp_path):
    record(lesson_id="old")
    cutcard("backup", tmp_path / "good.db")
    user = FrontEnd(lesson_session())
    user.answer(Fraction(98))
    with open_history() as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    subprocess.run([sys.executable, "-c", f"open({str(history_path())!r}, 'r+b').write(b'junk' * 99)"], check=True)
    subprocess.run([sys.executable, "-m", "trainer", "restore", tmp_path / "good.db"], check=True, capture_output=True)
    user.answer(Fraction(99))
    assert not user.runner.status.unsaved
    assert sorted(session["asked"] for session in cutcard_json("scores")) == [2, 10]


def test_a_restore_gives_up_on_a_lock_and_changes_nothing(tmp_path, home, monkeypatch):
    monkeypatch.setattr("trainer.history.database.BUSY_SECONDS", 0.3)
    cutcard("backup", tmp_path / "empty.db")
    record()
    with closing(sqlite3.connect(history_path(), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        started = time.monotonic()
        assert "another program" in refusal("restore", tmp_path / "empty.db") and time.monotonic() - started < 20
    assert len(cutcard_json("scores")) == 1 and not list(home.glob("*replaced*"))


_AS_A_USER = f"""
import contextlib, importlib, importlib.metadata, json, os, sys, encodings.idna, encodings.utf_8_sig
import trainer.cli.commands, trainer.history.format_5
for name in set(trainer.cli.commands.COMMANDS.values()):
    importlib.import_module("trainer.cli." + name)
trainer.cli.commands.cutcard.main(["scores"], standalone_mode=False)
os.geteuid() or os.setuid({NOBODY})
for os.environ["CUTCARD_HOME"], *sys.argv[1:] in json.loads(sys.argv[1]):
    print(end="\\0")
    with contextlib.suppress(SystemExit):
        trainer.cli.main()
"""


def as_a_user(*commands):
    """What each prints, given its home and then its words. Permissions do not bind root, so they are dropped once all
    that is needed is imported."""
    ran = subprocess.run([sys.executable, "-c", _AS_A_USER, json.dumps(commands, default=str)], capture_output=True)
    return ran.stdout.decode().split("\0")[1:]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Unix permissions")
def test_a_history_in_a_read_only_folder_can_be_read_backed_up_and_imported():
    states = {"with a log": ("1 session", 10), "closed": ("1 session", 10), "released": ("2 sessions", 46)}
    with tempfile.TemporaryDirectory() as top, open_history() as held_open:
        record()
        commands = []
        for state in states:
            locked, free = Path(top, f"locked {state}"), Path(top, f"free {state}")
            locked.mkdir()
            free.mkdir()
            if state == "closed":
                held_open.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            source = RELEASED / "history.db" if state == "released" else history_path()
            for ending in ("", "-wal") if state == "with a log" else ("",):
                subprocess.run(["cp", f"{source}{ending}", locked], check=True)
            modes = {Path(top): 0o755, free: 0o777, **dict.fromkeys(locked.iterdir(), 0o444), locked: 0o555}
            for path, mode in modes.items():
                path.chmod(mode)
            commands += (
                [locked, "backup", free / "copy.db"],
                [free, "import", locked / "history.db"],
                [locked, "export"],
            )
        printed = iter(as_a_user(*commands))
        for state, (sessions, lines) in states.items():
            backed_up, imported, exported = islice(printed, 3)
            assert f"Backed up {sessions}" in backed_up and f"Added {sessions}" in imported, state
            assert exported.count("\n") > lines, state


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on file size")
def test_a_history_on_a_full_disk_can_be_read(home):
    record()
    code = "import resource, trainer.cli; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)); trainer.cli.main()"
    ran = subprocess.run([sys.executable, "-B", "-c", code, "export"], capture_output=True, text=True)
    assert (ran.stderr, ran.stdout.count("\n")) == ("", 11)
