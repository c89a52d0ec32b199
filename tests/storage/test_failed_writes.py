"""A write that fails leaves nothing behind, and says why."""

import errno
import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from tests.driving import cutcard, refusal
from tests.history.recording import record
from trainer.errors import StorageError
from trainer.history.database import storage_errors
from trainer.settings.saving import change_settings, load_settings
from trainer.storage.writing import write_atomically


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def sqlite_error(name):
    error = sqlite3.OperationalError("disk I/O error")
    error.sqlite_errorname = name
    return error


def hidden(folder):
    return [path.name for path in folder.rglob(".*") if path.suffix != ".lock"]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT], ids=errno.errorcode.get)
@pytest.mark.parametrize("command", ["settings bet 5", "games save X", "backup", "export a.csv", "chart --html a.html"])
def test_a_file_that_does_not_fit(command, number, tmp_path, monkeypatch):
    record()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "fsync", failing(OSError(number, os.strerror(number))))
    assert "the disk is full" in refusal(*command.split()) and not hidden(tmp_path)


def test_an_export_that_fills_the_disk_part_way(monkeypatch):
    monkeypatch.setattr("trainer.history.exports.write_answers_csv", failing(OSError(errno.ENOSPC, "No space")))
    assert "the export could not be written: the disk is full" in refusal("export")


@pytest.mark.parametrize("name", ["SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"])
@pytest.mark.parametrize("command", ["backup", "import b.db", "restore b.db"])
def test_a_copy_of_a_history_that_does_not_fit(command, name, tmp_path, monkeypatch):
    def copy(_, draft):
        for ending in ("", "-wal", "-shm"):  # As SQLite leaves them.
            Path(f"{draft}{ending}").touch()
        raise sqlite_error(name)

    monkeypatch.chdir(tmp_path)
    cutcard("backup", "b.db")
    monkeypatch.setattr("trainer.history.backups.copy_database", copy)
    assert "the disk is full" in refusal(*command.split()) and not hidden(tmp_path)


@pytest.mark.parametrize("name", ["SQLITE_READONLY", "SQLITE_IOERR_WRITE", "SQLITE_CANTOPEN"])
@pytest.mark.parametrize(("free", "cause"), [(0, "the disk is full"), (10**9, "disk I/O error")])
def test_sqlites_vaguer_errors_are_put_down_to_a_full_disk_only_if_it_is(name, free, cause, home, monkeypatch):
    usage = shutil.disk_usage(home)._replace(free=free)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(StorageError, match=cause), storage_errors(home / "history.db"):
        raise sqlite_error(name)


def test_the_working_copy_of_an_import_that_was_killed_goes_with_a_later_one(home, tmp_path):
    cutcard("backup", tmp_path / "b.db")
    for name in (".draft-old", ".draft-in-use"):
        (home / name).mkdir()
        (home / name / "history.db").touch()
    (home / ".draft-letter").mkdir()
    for name in (".draft-old", ".draft-letter"):
        os.utime(home / name, (0, 0))
    cutcard("import", tmp_path / "b.db")
    assert sorted(hidden(home)) == [".draft-in-use", ".draft-letter"]


@pytest.mark.parametrize(("is_windows", "refusals", "bet"), [(True, 3, 10), (True, 1000, 5), (False, 1, 5)])
def test_on_windows_a_file_that_is_open_elsewhere_is_tried_again(is_windows, refusals, bet, home, monkeypatch):
    change_settings(bet=5)
    tries = iter([failing(PermissionError(errno.EACCES, "Access is denied"))] * refusals + [os.replace])
    monkeypatch.setattr(Path, "replace", lambda *paths: next(tries)(*paths))
    monkeypatch.setattr("trainer.storage.writing._IS_WINDOWS", is_windows)
    monkeypatch.setattr("time.sleep", lambda _: None)
    assert cutcard("settings", "bet", 10).status == (0 if bet == 10 else 2)
    assert load_settings().bet == bet and not hidden(home)


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_a_file_is_synced_before_it_takes_its_place_and_its_folders_afterwards(tmp_path, monkeypatch):
    path, syncs = tmp_path / "new" / "file", []
    monkeypatch.setattr(os, "fsync", lambda file: syncs.append((os.fstat(file).st_ino, path.exists())))
    write_atomically(path, b"x")
    assert syncs == [(tmp_path.stat().st_ino, False), (path.stat().st_ino, False), (path.parent.stat().st_ino, True)]
