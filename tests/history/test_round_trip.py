"""Whatever can be stored can be read back: every kind of question, with any answer that can be typed."""

import random
import time
import warnings

from tests.coach.days import review
from tests.front_end import FrontEnd
from trainer.app.play.answers import read_answer
from trainer.bankroll.scenario import Scenario
from trainer.history.database import open_history
from trainer.history.queries import session_results
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.registry import session_class
from trainer.practice.lessons.cues import Form, Topic
from trainer.practice.lessons.questions import Question
from trainer.readiness.player import read_player
from trainer.runner.summary import read_replay
from trainer.settings.saving import load_settings
from trainer.tui.answering import Answering
from trainer.tui.timing import ENTER

EDGES = ["0.00001", "-.0000000001", "999999999999", "-99999999999", "0", "-0", "0.01", "10", "1,5", "0.3333333333"]
EXTRA = [
    {"drill": "table", "rounds": 25, "seats": 1, "dealer_errors": "50%", "stack": "T A 6 9", "answer_time": 9},
    {"drill": "table", "rounds": 12, "resolution": "exact", "indices": "illustrious-18", "ramp": "0:1.33", "bet": 7.77},
]
SIDE_COUNT = {"system": "hi-opt-2", "indices": "none", "ace_side_count": "yes"}
PROFESSIONAL = [
    {"drill": "true-count", **SIDE_COUNT},
    {"drill": "table", **SIDE_COUNT, "ramp": "0:1 2:2x2", "wonging": "yes", "shoes": 50, "answer_time": "5s"},
]


def typed_at_random(ask, chance):
    """An answer as the keyboard would give it, or None for a time-out."""
    if ask.allowed and chance.random() < 0.1:
        return None
    if ask.form is Form.CHOICE:
        return chance.choice(ask.choices).answer
    if ask.form is Form.TEXT:
        return " ".join(chance.choices("2345TA", k=chance.randint(1, 5)))
    while True:
        text = "".join(chance.choices("0123456789-+.,", k=chance.randint(1, 12)))
        text = chance.choice(
            [text, *EDGES[chance.randrange(len(EDGES)) :][:1], "75" if ask.topic is Topic.BET else "2"]
        )
        answering = Answering(ask)
        for character in text + ENTER:
            if (given := answering.press(character)) is not None:
                return read_answer(ask, given)


def test_every_answer_reads_back_as_it_was_given(monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    chance, settings, kinds = random.Random(0), load_settings(), set()
    lessons = [entry.lesson for entry in load_catalogue().entries if entry.lesson.drill != "table"]
    lessons = [lesson for lesson in lessons if not (lesson.rules or lesson.left_out(settings))]
    lessons += [validate_lesson({"title": "T", **keys}) for keys in EXTRA + PROFESSIONAL]
    with warnings.catch_warnings(action="error"):
        for number, lesson in enumerate(lessons):
            session = session_class(lesson).of("test", lesson, settings, number)
            user, most = FrontEnd(session, time.time()), 200 if lesson.drill == "table" else 4
            while len(session.results) < most and (ask := user.go_to()):
                user.reply(typed_at_random(ask, chance), 1.0)
            user.runner.leave()
            with open_history() as database:
                stored = session_results(database, user.runner.summary.stored.id)
            assert [(each.given, each.grade, each.expected_text) for each in stored] == [
                (each.given, each.grade, each.expected_text) for each in session.results
            ]
            assert all(each.explain() and each.question.scene(each.game) for each in stored)
            assert lesson.drill != "table" or read_replay(user.runner.summary.stored.id)[1]
            kinds |= {each.question.kind for each in stored}
        assert read_player(Scenario.of(settings)).flaws.stretches and review(days_on=30)
        professional = settings.changed(**(methods := SIDE_COUNT | {"ramp": "0:1 2:2x2", "wong_out": "-3"}))
        assert read_player(Scenario.of(professional)).flaws.adjustments and review(days_on=30, **methods)
    assert kinds == {kind for kind, cls in Question.by_kind.items() if cls.__module__.startswith("trainer")}
