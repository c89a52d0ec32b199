import pytest

from tests.coach.days import learner
from tests.history.recording import wrong_answer
from tests.kinds.table.players import Player
from tests.scripted_player import Habits, play, record, sit
from trainer.app.play.starts import PlayLesson
from trainer.app.play.summary import present_summary
from trainer.coach.course import Standing, lesson_after, standings
from trainer.history.database import open_history
from trainer.options import Goal
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.listing import load_listing
from trainer.practice.kinds.table.shoes import TableSession
from trainer.settings.model import Settings
from trainer.settings.saving import change_settings, load_settings


@pytest.mark.parametrize(
    ("just_played", "passed", "start_at", "expected"),
    [
        ("hard-totals", (), "rules", "soft-totals"),
        ("hard-totals", ("soft-totals",), "rules", "pairs"),
        ("hard-totals", (), "running-count", "card-tags"),
        ("when-to-stop", (), "basic-strategy", "hard-totals"),
        ("placement", (), "basic-strategy", "hard-totals"),
        (None, ("hard-totals",), "basic-strategy", "soft-totals"),
    ],
)
def test_the_next_lesson_goes_on_from_the_one_just_played(just_played, passed, start_at, expected):
    someone = learner(start_at=start_at)
    ahead = [each for each in someone.lessons_left(Goal.COUNT) if each.id not in passed]
    assert lesson_after(just_played, someone.course, ahead).id == expected


def test_no_lesson_is_said_to_be_left_only_when_none_is():
    """The goal needs no more, but the course has extras."""
    change_settings(goal="basic", start_at="table")
    session = play("when-to-stop").runner.summary
    assert present_summary(session, PlayLesson("when-to-stop")).next_lesson()
    course = [Standing(lesson, passed=lesson.id != "pairs") for lesson in load_listing(Settings()).lessons]
    assert lesson_after("pairs", course, [course[0].lesson._replace(id="pairs")]) is None


def test_a_check_skips_its_stage_and_a_bad_fail_opens_it_again():
    def stages_left():
        return {lesson.stage for lesson in learner().lessons_left(Goal.BASIC)}

    play("skip-basic-strategy", Habits(misplay=1))
    assert stages_left() == {"rules", "basic-strategy", "casino"}
    play("skip-basic-strategy", seed=1)
    assert stages_left() == {"casino"}
    sit("soft-totals", answer=wrong_answer)
    assert stages_left() == {"basic-strategy", "casino"}
    change_settings(rules="6D S17 DAS")
    assert "basic-strategy" in stages_left()


def test_a_pass_from_before_a_lesson_was_made_harder_stands_but_is_no_best():
    exam, settings = find_lesson("one-shoe-exam").lesson, load_settings()
    released = exam.model_copy(update={"answer_time": None, "swings": False, "added_keys": ()})
    record(Player(TableSession.of("one-shoe-exam", released, settings, 1)).play().session)
    with open_history() as database:
        (passed,) = [each for each in standings(database, load_listing(settings).lessons, settings) if each.passed]
    assert (passed.lesson.id, passed.best, passed.earlier_pass.passed) == ("one-shoe-exam", None, True)
