from datetime import date, timedelta

import pytest

from tests.history.recording import sit
from trainer.app import InputError
from trainer.app.course.home import home as read_home
from trainer.app.course.plan import plan, save_plan, saved_plan
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import change_settings, load_settings


def test_home_shows_what_is_passed_and_what_is_next(home):
    (home / "lessons").mkdir()
    (home / "lessons/first.yaml").write_text(
        "title: First\ndrill: card-values\nstage: rules\norder: 0\npriority: first\nquestions: 1"
    )
    (home / "lessons/broken.yaml").write_text("title: [/]")
    before = read_home()
    assert before.step.words.startswith("Next up: First") and (len(before.problems), before.share_done) == (2, 0)
    sit(find_lesson("first").start(load_settings()))
    after = read_home()
    first = after.stages[0].lessons[1]  # After the check that skips the stage.
    assert (first.passed, first.score, first.best.text) == (True, "100%", "Best: 100% at 1.5s")
    assert after.step.words.startswith("Next up: Adding up a hand") and after.stages[0].tally[:2] == "1/"


def test_only_a_plan_that_can_be_made_is_saved():
    assert "too little time" in plan("3d", "10").advice
    with pytest.raises(InputError, match="730 days"):
        save_plan("800d")
    assert saved_plan().trip == ""
    save_plan("3d")
    assert saved_plan().trip == str(date.today() + timedelta(3))
    save_plan("")
    assert load_settings().trip is None


def test_a_trip_that_is_over_is_no_trip():
    change_settings(trip=date.today() - timedelta(1))
    assert (saved_plan().trip, read_home().trip) == ("", "")
