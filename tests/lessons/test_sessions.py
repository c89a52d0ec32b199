import pytest

from tests.games import session_of
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.lessons.drills import DrillSession
from trainer.practice.lessons.marks import accuracy_interval
from trainer.settings.model import Settings


def answer(session, *outcomes, seconds=1.0):
    for right in outcomes:
        question = session.next_question()
        session.answer(question, question.answer if right else None, seconds)
    return session


def test_a_time_out_is_a_miss_and_ends_the_streak():
    session = answer(session_of("true-count"), 1, 1, 0, 1)
    assert ([result.grade.correct for result in session.results], session.streak) == ([True, True, False, True], 1)


@pytest.mark.parametrize(
    ("outcomes", "seconds", "finished", "passed"),
    [((1, 1, 1, 0), 2, True, True), ((1, 1, 0, 0), 2, True, False), ((1, 1, 1, 1), 2.1, True, False),
     ((1, 1, 1), 2, False, False), ((1, 1), 2, True, False)],
)  # fmt: skip
def test_pass_marks(outcomes, seconds, finished, passed):
    session = session_of("true-count", questions=4, **{"pass": {"accuracy": "75%", "speed": "2s"}})
    assert answer(session, *outcomes, seconds=seconds).scorecard(finished=finished).passed == passed


def test_twenty_out_of_twenty_is_not_mastery():
    assert accuracy_interval(20, 20) == pytest.approx((0.8389, 1), abs=1e-4)  # Wilson: n / (n + 1.96²).


def test_a_chain_runs_its_parts_at_the_table_named_at_the_top():
    parts = [{"drill": "card-values"}, {"drill": "true-count"}, {"drill": "betting", "system": "zen", "questions": 1}]
    session = session_of("chain", system="ko", indices="none", questions=2, parts=parts)
    asked = [(question.kind, session.part.game.system.id) for question in iter(session.next_question, None)]
    assert asked == [("card-values", "ko"), ("card-values", "ko"), ("betting", "zen")]
    assert session.notices[0].startswith("True count is left out. KO is unbalanced")


def test_misses_are_drilled_and_a_second_miss_comes_back_once():
    first = answer(session_of("basic-strategy"), 0, 1, 0)
    again = answer(DrillSession.of_misses(first.results), 0, 1, 0)
    missed = [first.results[0].question, first.results[2].question]
    asked = [result.question for result in again.results]
    assert asked[:2] in (missed, missed[::-1]) and asked[2:] == asked[:1]
    assert (again.next_question(), again.planned) == (None, 3)


@pytest.mark.parametrize(
    ("right", "stage"), [(0, "rules"), (5, "basic-strategy"), (15, "running-count"), (23, "betting")]
)
def test_placement(right, stage):
    session = DrillSession.of("placement", find_lesson("placement").lesson, Settings(), 1)
    assert answer(session, *[1] * right, *[0] * (23 - right)).placed_stage() == stage
