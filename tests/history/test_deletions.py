"""A deleted session stays deleted, until a backup that holds it is restored."""

import pytest

from tests.driving import cutcard, cutcard_json
from tests.history.recording import answer_all, lesson_session, record
from trainer.history.backups import take_files_of
from trainer.history.recorder import Recorder


def lessons(profile="default"):
    return sorted(session["lesson"] for session in cutcard_json("--profile", profile, "scores"))


@pytest.fixture
def backups(tmp_path):
    """From before there was a session, from before one of two was deleted, and from after."""
    empty, before, after = (tmp_path / f"{name}.db" for name in ("empty", "before", "after"))
    cutcard("backup", empty)
    record(lesson_id="kept")
    doomed = record(lesson_id="doomed")
    cutcard("backup", before)
    cutcard("delete", doomed, "--yes")
    cutcard("backup", after)
    return empty, before, after


def test_an_import_leaves_a_deleted_session_out_and_says_so(backups):
    assert cutcard("import", backups[1]).out == "Added 0 sessions; 1 already here; 1 left out as deleted.\n"
    assert lessons() == ["kept"]


def test_another_historys_deletions_come_with_it(backups):
    _, before, after = backups
    cutcard("--profile", "new", "import", after)
    assert "1 left out as deleted" in cutcard("--profile", "new", "import", before).out
    assert lessons("new") == ["kept"]


def test_but_they_remove_no_session_that_is_here(backups):
    _, before, after = backups
    said = [cutcard("--profile", "laptop", "import", backup).out for backup in (before, after, before)]
    assert lessons("laptop") == ["doomed", "kept"] and said[-1] == "Added 0 sessions; 2 already here.\n"


def test_a_restore_brings_back_what_its_backup_holds_and_says_so(backups):
    _, before, after = backups
    assert "1 session that you had deleted" in cutcard("restore", before).out
    assert cutcard("import", before).out == "Added 0 sessions; 2 already here.\n"
    assert "deleted" not in cutcard("restore", after).out and lessons() == ["kept"]


def test_a_restore_forgets_no_other_deletion(backups):
    empty, before, _ = backups
    cutcard("restore", empty)
    cutcard("import", before)
    assert lessons() == ["kept"]


def test_a_session_that_is_deleted_as_it_is_played_stays_deleted():
    recorder = Recorder(session := lesson_session())
    for number, _ in enumerate(answer_all(session)):
        recorder.save()
        if number == 4:
            cutcard("delete", recorder.session_id, "--yes")
    recorder.close()
    assert lessons() == [] and "deleted" in recorder.problem and recorder.session_id is None


def test_saved_games_are_joined_by_name_and_none_is_lost_or_replaced(tmp_path):
    for profile, name, rules in (
        ("phone", "Pitch", "2D"),
        ("phone", "Shoe", "8D"),
        ("default", "shoe", "6D"),
        ("default", "Own", "1D"),
    ):
        cutcard("--profile", profile, "games", "save", name, "--rules", rules)
    cutcard("--profile", "phone", "backup", tmp_path / "phone.db")

    def games():
        return {each["name"]: each["rules"][:2] for each in cutcard_json("games")}

    assert "Added 1 saved game: Pitch." in cutcard("import", tmp_path / "phone.db").out
    assert games() == {"shoe": "6D", "Own": "1D", "Pitch": "2D"}
    take_files_of(tmp_path / "phone.db")
    assert games() == {"Shoe": "8D", "Own": "1D", "Pitch": "2D"}
