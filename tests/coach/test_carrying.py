"""Changing the game keeps the passes that it does not touch."""

import pytest

from tests import scripted_player
from tests.history.recording import sit
from trainer.app.course.home import home as read_home
from trainer.coach.carrying import changes_session
from trainer.coach.course import changed_answers, read_course
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import change_settings, load_settings

LESSONS = ("hand-totals", "dealer-rules", "hard-totals", "soft-totals", "pairs", "card-tags", "your-ramp")


def pass_lessons(*lesson_ids):
    for lesson_id in lesson_ids or LESSONS:
        sit(find_lesson(lesson_id).start(load_settings(), 1), seconds=1)


def standing():
    course = read_course(load_settings())[0]
    return {
        each.lesson.id: "passed" if each.passed else "elsewhere" for each in course if each.passed or each.elsewhere
    }


def test_a_pass_stands_where_no_answer_changes_and_only_the_cells_that_differ_are_drilled():
    pass_lessons()
    settings = change_settings(rules="6D S17 DAS")
    elsewhere = dict.fromkeys(("dealer-rules", "hard-totals", "soft-totals"), "elsewhere")
    assert standing() == dict.fromkeys(LESSONS, "passed") | elsewhere
    session = changes_session(changed_answers(read_course(settings)[0]), settings)
    sit(session, misses=["S19 v 6"])
    # The three cells in which every published chart for these two games differs.
    assert {result.question.item for result in session.results} == {"H11 v A", "S18 v 2", "S19 v 6"}
    assert (standing()["hard-totals"], standing()["soft-totals"]) == ("passed", "elsewhere")


def test_home_names_no_next_lesson_until_it_knows_which_passes_hold():
    pass_lessons()
    change_settings(rules="6D S17 DAS", penetration="71%")  # A game that no other test leaves in the cache.
    first, whole = read_home(at_once=True), read_home()
    assert (first.step.words.startswith("Checking which"), first.distance) == (True, "")
    assert whole.step.words.startswith("Next up") and whole.distance


def test_a_new_system_or_unit_touches_only_its_own_lessons():
    pass_lessons()
    change_settings(system="ko", penetration="80%")
    assert {id_ for id_, state in standing().items() if state != "passed"} == {"card-tags", "your-ramp"}
    change_settings(system="hi-lo", bet="10")
    assert {id_ for id_, state in standing().items() if state != "passed"} == {"your-ramp"}


def test_a_pass_at_an_easier_lesson_of_the_same_name_does_not_carry(home):
    (home / "lessons").mkdir()
    (home / "lessons/pairs.yaml").write_text("title: Pairs\ndrill: basic-strategy\nquestions: 1\n")
    pass_lessons("pairs")
    (home / "lessons/pairs.yaml").unlink()
    assert standing() == {}


@pytest.mark.parametrize(("then", "now"), [(None, "2:0"), ("2:0", None), ("2:0", "3:1")])
def test_a_pass_at_the_table_is_for_one_way_of_back_counting_if_it_asks_for_bets(then, now):
    change_settings(back_count=then)
    for lesson_id in ("count-in-play", "bets-in-play"):
        scripted_player.sit(lesson_id)
    assert standing() == {"count-in-play": "passed", "bets-in-play": "passed"}
    change_settings(back_count=now)
    assert standing() == {"count-in-play": "passed", "bets-in-play": "elsewhere"}
