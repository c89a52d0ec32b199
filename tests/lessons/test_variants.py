"""What hides a pass, and what does not."""

import json

import pytest

from trainer.blackjack.engine.limits import Limits
from trainer.blackjack.engine.rules import Rules
from trainer.game.game import Game
from trainer.practice.catalogue.catalogue import find_lesson
from trainer.practice.catalogue.reading import validate_lesson
from trainer.practice.kinds.true_count import TrueCountLesson
from trainer.settings.model import Settings


def variant(lesson, **choices):
    if isinstance(lesson, str):
        return find_lesson(lesson).lesson.variant(Settings().changed(**choices))
    return validate_lesson({"title": "A", **lesson}).variant(Settings())


def test_a_variant_holds_what_was_asked_and_what_decides_the_answers():
    assert json.loads(variant({"drill": "deck-estimation", "rules": "2D", "resolution": "full", "pass": "87.5%"})) == {
        "lesson": {"drill": "deck-estimation", "marks": {"accuracy": "7/8"}},
        "games": [{"decks": 2, "resolution": "full"}],
    }


def test_only_the_settings_that_decide_a_lessons_answers_make_another_variant():
    assert variant("pairs") == variant("pairs", system="zen", bet=5) != variant("pairs", rules="2D")
    assert variant("card-tags") == variant("card-tags", rules="2D") != variant("card-tags", system="zen")
    assert variant("pairs") == variant("pairs", back_count="2:0")
    assert variant("rehearsal") != variant("rehearsal", back_count="2:0") != variant("rehearsal", back_count="3:0")


def test_rewording_hides_no_pass(monkeypatch):
    def quiz(**words):
        return variant({"drill": "quiz", "items": [{"ask": "Why?", "right": "So", "wrong": "No", **words}]})

    assert quiz(why="Because.") == quiz() != quiz(right="Thus")
    exam, settings = find_lesson("final-exam").lesson, Settings()
    before = exam.variant(settings)
    for worded in (Rules, Limits):
        monkeypatch.setattr(worded, "__str__", lambda _: "other words")
    assert exam.model_copy(update={"title": "Finals", "teach": "Relax."}).variant(settings) == before


def test_naming_a_skill_hides_no_pass():
    plain = {"drill": "basic-strategy"}
    assert variant(plain) == variant(plain | {"pass": {"accuracy": "90%", "skills": "splitting"}})


@pytest.mark.parametrize(("tips", "is_same"), [(0, True), (5, False)])
def test_a_later_setting_or_lesson_key_matters_only_once_it_is_changed(tips, is_same):
    class LaterGame(Game):
        tips: int = 0

    class LaterLesson(TrueCountLesson):
        tips: int = 0

    game = Settings().game()
    later = LaterGame.model_construct(**dict(game), tips=tips)
    assert (later.variant(LaterGame.model_fields) == game.variant(Game.model_fields)) is is_same
    assert (LaterLesson.with_keys(tips=tips).task() == TrueCountLesson.with_keys().task()) is is_same


def test_a_lesson_knows_itself_from_before_each_added_key():
    keys, added = {"drill": "true-count"}, {"answer_time": "5s", "time_limit": "1:00"}
    latest = validate_lesson({"title": "A", **keys, **added, "added_keys": list(added)})
    assert [each.variant(Settings()) for each in latest.earlier_forms()] == [
        variant(keys), variant(keys | {"answer_time": "5s"}),
    ]  # fmt: skip
