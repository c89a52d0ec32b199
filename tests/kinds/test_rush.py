from tests.front_end import FrontEnd
from tests.history.recording import wrong_answer
from tests.readiness.standing import finding
from trainer.app.course.home import home
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.settings.saving import load_settings


def rush(misses=(), seconds=1.0):
    """Returns the time that each question allowed."""
    session = find_lesson("rush").start(load_settings(), 1)
    player, allowed = FrontEnd(session), []
    while ask := player.go_to():
        question = session.question
        player.reply(wrong_answer(question, session.game) if len(allowed) in misses else question.answer, seconds)
        allowed.append(ask.allowed)
    return allowed


def test_three_misses_end_it_and_the_most_right_is_the_best():
    assert [len(rush(misses)) for misses in ({2, 5, 11}, {0, 1, 2})] == [12, 3]
    assert home().rush.score == "9 right"
    assert finding("basic-strategy").answers == 0


def test_it_gets_harder_for_three_minutes():
    allowed = rush(seconds=1.25)
    assert 100 < len(allowed) <= 180 / 1.25 + 1
    assert allowed == sorted(allowed, reverse=True) and (allowed[0], allowed[101]) == (6, 1.5)
