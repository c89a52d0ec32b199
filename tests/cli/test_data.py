"""Backups, restoring, importing, deleting and profiles."""

import sqlite3
from contextlib import closing
from datetime import date
from fractions import Fraction
from pathlib import Path

import click
import pytest

from tests.driving import cutcard, cutcard_json, refusal
from tests.history.recording import answer_all, lesson_session, record
from trainer.history.database import history_path, open_history
from trainer.history.ledger import add_visit
from trainer.history.queries import session_rounds
from trainer.history.recorder import Recorder
from trainer.importing.visits.visit import Visit
from trainer.settings.saving import change_settings, load_settings


def lessons(*options):
    return [session["lesson"] for session in cutcard_json(*options, "scores")]


def rows(table):
    with open_history() as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_a_backup_holds_what_is_still_in_the_log(tmp_path):
    session = lesson_session()
    recorder = Recorder(session)
    next(answer_all(session))
    recorder.save()
    assert "1 session" in cutcard("backup", tmp_path / "new folder" / "é?#.db").out
    recorder.close()
    assert [path.name for path in (tmp_path / "new folder").iterdir()] == ["é?#.db"]
    assert "Added 1 session" in cutcard("--profile", "other", "import", tmp_path / "new folder" / "é?#.db").out


def test_a_backup_replaces_no_file(home):
    record()
    assert "exists" in refusal("backup", history_path())
    cutcard("backup"), cutcard("backup")
    assert len(list((home / "backups").iterdir())) == 2
    assert "was not written" in refusal("backup", history_path() / "below.db")


def test_restoring_keeps_the_history_that_it_replaces(tmp_path):
    record(lesson_id="old")
    cutcard("backup", tmp_path / "b.db")
    record(lesson_id="new")
    kept = cutcard("restore", tmp_path / "b.db").out.split("kept at ")[1].strip()
    assert lessons() == ["old"]
    cutcard("restore", kept)
    assert lessons() == ["new", "old"]


@pytest.mark.parametrize("start", [0, 4096])
def test_a_damaged_history_is_set_aside_as_it_is(tmp_path, start):
    record(lesson_id="old")
    cutcard("backup", tmp_path / "b.db")
    whole = history_path().read_bytes()
    damaged = whole[:start] + b"x" * (len(whole) - start)
    history_path().write_bytes(damaged)
    assert "cutcard restore" in refusal("scores")
    assert "damaged" in refusal("backup", tmp_path / "bad.db")
    kept = cutcard("restore", tmp_path / "b.db").out.split("kept at ")[1].strip()
    assert (Path(kept).read_bytes(), lessons()) == (damaged, ["old"])


@pytest.mark.parametrize("command", ["restore", "import"])
def test_only_a_sound_history_is_taken_in(tmp_path, home, command):
    record(lesson_id="mine")
    cutcard("backup", tmp_path / "newer")
    (tmp_path / "cut").write_bytes((tmp_path / "newer").read_bytes()[:20_000])
    (tmp_path / "text").write_text("id,lesson\n" * 50)
    (tmp_path / "empty").touch()
    for name, statement in (("newer", "PRAGMA user_version = 99"), ("foreign", "CREATE TABLE t (a)")):
        with closing(sqlite3.connect(tmp_path / name)) as database:
            database.execute(statement)
    causes = {"newer": "newer Cutcard", "cut": "damaged", "text": "not a Cutcard", "foreign": "not a Cutcard"}
    for name, cause in (causes | {"empty": "is empty"}).items():
        before = (tmp_path / name).read_bytes()
        assert cause in refusal(command, tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
    assert "no file" in refusal(command, tmp_path / "absent")
    assert lessons() == ["mine"]
    assert {path.name for path in home.iterdir()} == {"cache", "history.db"}


def test_an_import_merges_by_time_with_no_duplicates(tmp_path):
    other = tmp_path / "laptop" / "history.db"
    record(lesson_id="here 1", ago=3)
    record(lesson_id="here 2", ago=1)
    record(
        lesson_id="there", ago=2, path=other, keys={"rules": "2D", "system": "zen"}, rounds=["{}", "[]"], misses=(3,)
    )
    assert cutcard("import", other.parent).out == "Added 1 session; 0 already here.\n"
    assert cutcard("import", other).out == "Added 0 sessions; 1 already here.\n"
    assert cutcard("import", history_path()).out == "Added 0 sessions; 3 already here.\n"
    assert lessons() == ["here 2", "there", "here 1"]
    answers = cutcard_json("export", "--lesson", "there")
    assert {(answer["rules"], answer["system"]) for answer in answers} == {("2D S17 NDAS", "zen")}
    assert [answer["number"] for answer in answers if not answer["correct"]] == [4]
    assert (rows("answers"), rows("tallies")) == (30, 3)
    with open_history() as database:
        assert session_rounds(database, answers[0]["session"]) == ["{}", "[]"]


def test_an_import_completes_a_session_and_never_shortens_one(tmp_path):
    session = lesson_session()
    recorder = Recorder(session)
    for number, _ in enumerate(answer_all(session)):
        recorder.save()
        if number in (2, 9):
            cutcard("backup", tmp_path / f"{number}.db")
    recorder.close()
    for name, asked in (("2", 3), ("9", 10), ("2", 10)):
        cutcard("--profile", "b", "import", tmp_path / f"{name}.db")
        assert [each["asked"] for each in cutcard_json("--profile", "b", "scores")] == [asked]


def test_a_drill_in_progress_survives_a_restore(tmp_path):
    record(lesson_id="theirs", path=tmp_path / "b.db")
    session = lesson_session(lesson_id="live")
    recorder = Recorder(session)
    for number, _ in enumerate(answer_all(session)):
        recorder.save()
        if number == 4:
            assert cutcard("restore", tmp_path / "b.db").status == 0
    recorder.close()
    assert (recorder.problem, lessons(), rows("answers")) == ("", ["live", "theirs"], 20)


def test_deleting_needs_a_yes_and_takes_everything_of_the_session(monkeypatch):
    doomed = record(lesson_id="doomed", rounds=["{}"])
    record(lesson_id="kept")
    assert "--yes" in refusal("delete", doomed)
    assert "no session 7" in refusal("delete", 7, "--yes")
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    for agreed, left in ((False, ["kept", "doomed"]), (True, ["kept"])):
        monkeypatch.setattr(click, "confirm", lambda _, agreed=agreed: agreed)
        cutcard("delete", doomed)
        assert lessons() == left
    assert (rows("answers"), rows("tallies"), rows("rounds")) == (10, 1, 0)


def test_profiles_keep_settings_and_scores_apart(monkeypatch):
    record(lesson_id="mine")
    with monkeypatch.context() as patch:
        patch.setenv("CUTCARD_PROFILE", "Zoë Ann")
        change_settings(system="zen")
        record(lesson_id="hers")
        assert lessons("--profile", "default") == ["mine"]
    assert [each["system"] for each in cutcard_json("--profile", "ZOË-ANN", "scores")] == ["zen"]
    assert (lessons(), load_settings().system) == (["mine"], None)
    assert [(each["name"], each["in_use"]) for each in cutcard_json("profiles")] == [
        ("default", True),
        ("zoë-ann", False),
    ]


@pytest.mark.parametrize("name", ["", "..", "a/b", "a.b", "NUL", "x" * 41])
def test_what_cannot_name_a_profile(name):
    assert "cannot name a profile" in refusal("--profile", name, "scores")


def test_backing_up_and_restoring_count_the_visits(tmp_path):
    record()
    with open_history() as database:
        for hours in (1, 2):
            add_visit(database, Visit(date(2026, 3, 1), hours, Fraction(50)))
    assert "Backed up 1 session and 2 visits to" in cutcard("backup", tmp_path / "b.db").out
    assert "Restored 1 session and 2 visits from" in cutcard("--profile", "new", "restore", tmp_path / "b.db").out
