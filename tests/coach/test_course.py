import pytest

from tests.kinds.table.players import Player
from tests.scripted_player import record
from trainer.coach.course import Standing, lesson_after, lessons_ahead, standings
from trainer.history.database import open_history
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.listing import load_listing
from trainer.practice.kinds.table.shoes import TableSession
from trainer.settings.model import Settings
from trainer.settings.saving import load_settings


@pytest.mark.parametrize(
    ("just_played", "passed", "start_at", "expected"),
    [
        ("hard-totals", (), "rules", "soft-totals"),
        ("hard-totals", ("soft-totals",), "rules", "pairs"),
        ("hard-totals", (), "running-count", "soft-totals"),
        ("when-to-stop", (), "basic-strategy", "hard-totals"),
        ("placement", (), "basic-strategy", "hard-totals"),
        (None, ("hard-totals",), "basic-strategy", "soft-totals"),
    ],
)
def test_the_next_lesson_goes_on_from_the_one_just_played(just_played, passed, start_at, expected):
    settings = Settings(start_at=start_at)
    course = [Standing(lesson, passed=lesson.id in passed) for lesson in load_listing(settings).lessons]
    assert lesson_after(just_played, course, lessons_ahead(course, settings)).id == expected


def test_no_lesson_follows_when_every_other_is_passed():
    course = [Standing(lesson, passed=lesson.id != "pairs") for lesson in load_listing(Settings()).lessons]
    assert lesson_after("pairs", course, lessons_ahead(course, Settings())) is None


def test_a_pass_from_before_a_lesson_was_made_harder_stands_but_is_no_best():
    exam, settings = find_lesson("one-shoe-exam").lesson, load_settings()
    released = exam.model_copy(update={"answer_time": None, "swings": False, "added_keys": ()})
    record(Player(TableSession.of("one-shoe-exam", released, settings, 1)).play().session)
    with open_history() as database:
        (passed,) = [each for each in standings(database, load_listing(settings).lessons, settings) if each.passed]
    assert (passed.lesson.id, passed.best, passed.earlier_pass.passed) == ("one-shoe-exam", None, True)
