"""Converting a history that kept its passes as hashes.

`released/4-many-games` was written by the releases of formats 1, 2 and 4 in turn, under nine sets of settings, with one
token answer for each part of a session. One of its lessons was then edited, and one deleted. `shown.json` holds what
the last of those releases showed for it.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.driving import cutcard
from tests.history.recording import sit
from trainer.coach.course import standings
from trainer.coach.offers import mode_to_offer
from trainer.coach.team import read_team
from trainer.history.database import open_history
from trainer.history.deletions import delete_session
from trainer.history.evidence import recent_sessions
from trainer.history.old_hashes import variants_by_hash
from trainer.history.packed_files import pack_files
from trainer.history.queries import session_results
from trainer.history.sessions import cleared_variants, list_sessions
from trainer.history.trends import personal_bests
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue
from trainer.practice.catalogue.listing import load_listing
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings, read_settings
from trainer.storage.folders import reading_from

RELEASED = Path(__file__).parents[1] / "released"
MANY = RELEASED / "4-many-games"
SHOWN = json.loads((MANY / "shown.json").read_text(encoding="utf-8"))


def copied(release, folder, *edits):
    shutil.copytree(RELEASED / release, folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(folder / "history.db")) as database, database:
        for edit in edits:
            assert database.execute(edit).rowcount
    return folder


def course_at(values):
    settings = Settings().changed(**values)
    with open_history() as database:
        course = standings(database, load_listing(settings).lessons, settings, at_once=True)
    return {
        "settings": values,
        "passed": [each.lesson.id for each in course if each.passed],
        "bests": {each.lesson.id: each.best.id for each in course if each.best},
        "earlier": {each.lesson.id: each.earlier_pass.id for each in course if each.earlier_pass},
    }


def unmatched_lessons():
    with open_history() as database:
        return {each.lesson for each in list_sessions(database) if "unknown" in json.loads(each.variant or "{}")}


def test_every_pass_and_best_shows_where_it_did_and_nowhere_else(home):
    copied(MANY.name, home)
    assert [course_at(shown["settings"]) for shown in SHOWN["course"]] == SHOWN["course"]
    with open_history() as database:
        assert sorted([best.session.id, best.tries] for best in personal_bests(database)) == SHOWN["bests"]
    tested = [entry.id for entry in load_catalogue().entries if mode_to_offer(entry, Settings()) == "test"]
    assert (tested, unmatched_lessons()) == (SHOWN["tested"], {"own-edited", "own-deleted"})


def test_a_backup_is_converted_by_the_lessons_and_systems_that_are_in_it(tmp_path):
    backup = copied(MANY.name, tmp_path / "old") / "history.db"
    with reading_from(backup.parent), closing(sqlite3.connect(backup)) as database:
        pack_files(database)
    assert cutcard("restore", shutil.move(backup, tmp_path / "backup.db")).status == 0
    (shown,) = [each for each in SHOWN["course"] if each["settings"].get("system") == "mine"]
    assert (course_at(shown["settings"]), unmatched_lessons()) == (shown, {"own-edited", "own-deleted"})


def test_an_import_keeps_passes_for_lessons_that_are_copied_over_later(home, tmp_path):
    # So that the two histories number their variants differently.
    own = sit(find_lesson("quarter-decks").start(Settings(), 1))
    assert cutcard("import", copied(MANY.name, tmp_path / "old")).status == 0
    with open_history() as database:
        delete_session(database, own)
    for shelf in ("lessons", "systems"):
        shutil.copytree(MANY / shelf, home / shelf)
    assert course_at({})["passed"] == SHOWN["course"][0]["passed"]


def test_a_teammates_old_pass_is_at_the_same_lesson_as_a_new_one(home):
    copied("2", home / "profiles/ann")
    for shelf in ("lessons", "systems", "indices"):
        shutil.move(home / "profiles/ann" / shelf, home)
    entry = find_lesson("own-true-count")
    sit(entry.start(read_settings(home / "profiles/ann/settings.yaml"), 1))
    team, problems = read_team(entry)
    assert ([(each.profile, each.differences) for each in team], problems) == ([("default", []), ("ann", [])], [])


@pytest.mark.parametrize("release", ["2", "4"])
def test_sessions_that_were_really_played_are_matched_without_their_settings(home, release):
    (copied(release, home) / "settings.yaml").write_text("rules: nonsense\n")
    assert unmatched_lessons() == set()


@pytest.mark.parametrize("release", ["1", "2"])
def test_the_hash_of_every_released_lesson_is_read(release):
    """The file holds what the release worked out for each lesson, at a new user's settings and at the stored ones."""
    released = json.loads((RELEASED / f"likenesses-{release}.json").read_text(encoding="utf-8"))
    with open_history() as database:
        hashes = {each: 0 for pair in released.values() for each in pair}
        found = variants_by_hash(database, hashes, RELEASED / release)
    with reading_from(RELEASED / release):
        both = Settings(), read_settings(RELEASED / release / "settings.yaml")
        for lesson_id, pair in released.items():
            lesson = find_lesson(lesson_id).lesson
            for settings, old_hash in zip(both, pair, strict=True):
                assert found[old_hash][0] in [form.variant(settings) for form in (lesson, *lesson.earlier_forms())]


def test_an_old_pass_is_none_at_back_counting_even_if_that_is_set_before_it_is_converted(home):
    copied("4", home)
    settings = change_settings(back_count="2:0")
    with open_history() as database:
        passed, *_ = list_sessions(database)
        assert not cleared_variants(database)
    rehearsal = find_lesson("rehearsal").lesson
    assert rehearsal.variant(settings.changed(back_count=None)) == passed.variant != rehearsal.variant(settings)


def test_a_deleted_sessions_id_is_not_given_again(home):
    copied("1", home, "UPDATE sqlite_sequence SET seq = 7 WHERE name = 'sessions'")
    assert sit(find_lesson("card-tags").start(Settings(), 1)) == 8


@pytest.mark.parametrize(("note", "coached"), [("Well played.", False), ("The coach gave you 2 counts.", True)])
def test_a_table_of_the_first_release_gets_its_conditions_from_its_record(home, note, coached):
    verdict = f"UPDATE sessions SET verdict = json_object('notes', json_array('{note}'))"
    copied("1", home, verdict, "UPDATE answers SET pace = 0.9 WHERE kind = 'table-count'")
    with open_history() as database:
        table, drill = (each.conditions for each in recent_sessions(database, 0))
    assert (table.coached, table.table_pace, drill.coached, drill.table_pace) == (coached, 0.9, False, None)


@pytest.mark.parametrize(("cost", "excused"), [(0, True), (0.1, False)])
def test_a_play_that_the_first_release_marked_wrong_at_no_cost_is_charged_to_no_skill(home, cost, excused):
    copied("1", home, f"UPDATE answers SET correct = 0, cost = {cost} WHERE kind = 'table-play'")
    with open_history() as database:
        plays = [each for each in session_results(database, 2) if each.question.kind == "table-play"]
        assert {(play.grade.correct, play.grade.excused) for play in plays} == {(False, excused)}
        tallied, charged = "SELECT sum(asked) FROM tallies", "SELECT count(*) FROM answers WHERE skill != ''"
        assert database.execute(f"SELECT ({tallied}) - ({charged})").fetchone()[0] == 0


@pytest.mark.parametrize(("mark", "leave_at"), [("", -26), (", '$.wong_out_rises', json('true')", -11)])
def test_an_answer_about_leaving_keeps_the_count_that_it_was_marked_by(home, mark, leave_at):
    """With three decks left of six, KO's -26 has risen to -11, but format 2 kept it level."""
    ko = Settings().changed(system="ko").game().system.model_dump_json()
    copied(
        "2", home, "UPDATE answers SET shown = json_set(shown, '$.unseen', 156) WHERE kind = 'table-wonging'",
        "UPDATE tables SET json = json_set(json, '$.rules', '6D H17 DAS', '$.penetration', '75%', '$.wong_out', -26,"
        f" '$.system', json('{ko.replace(chr(39), '')}'), '$.ace_side_count', json('false'), '$.n', id{mark})",
    )  # fmt: skip
    with open_history() as database:
        rows = database.execute("SELECT json_extract(shown, '$.leave_at') FROM answers WHERE kind = 'table-wonging'")
        assert {count for (count,) in rows} == {leave_at}
