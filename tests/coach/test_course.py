import pytest

from trainer.coach.course import Standing, lesson_after
from trainer.lessons.listing import load_listing
from trainer.settings import Settings


@pytest.mark.parametrize(
    ("just_played", "passed", "start_at", "expected"),
    [
        ("hard-totals", (), "rules", "soft-totals"),
        ("hard-totals", ("soft-totals",), "rules", "pairs"),
        ("hard-totals", (), "running-count", "soft-totals"),
        ("final-exam", (), "basic-strategy", "hard-totals"),
        ("placement", (), "basic-strategy", "hard-totals"),
        (None, ("hard-totals",), "basic-strategy", "soft-totals"),
    ],
)
def test_the_next_lesson_goes_on_from_the_one_just_played(just_played, passed, start_at, expected):
    settings = Settings(start_at=start_at)
    course = [Standing(lesson, passed=lesson.id in passed) for lesson in load_listing(settings).lessons]
    assert lesson_after(just_played, course, settings).id == expected


def test_no_lesson_follows_when_every_other_is_passed():
    course = [Standing(lesson, passed=lesson.id != "pairs") for lesson in load_listing(Settings()).lessons]
    assert lesson_after("pairs", course, Settings()) is None
