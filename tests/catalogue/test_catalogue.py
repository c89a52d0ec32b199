import json
import re
from collections import Counter

import jsonschema
import pytest
import yaml

from tests.driving import cutcard, cutcard_json, refusal
from trainer.display.explanations import draw_blocks
from trainer.display.look import Look
from trainer.display.scenes import draw_scene
from trainer.options import STAGES
from trainer.practice.catalogue.authoring import lesson_schema, starter_lesson
from trainer.practice.catalogue.catalogue import find_lesson, load_catalogue, read_lesson
from trainer.practice.catalogue.listing import load_listing
from trainer.practice.catalogue.reading import lesson_classes
from trainer.practice.kinds.registry import question_class
from trainer.practice.lessons.drills import DrillSession
from trainer.settings.model import Settings
from trainer.storage.folders import shipped_folder, yaml_files

SHIPPED = yaml_files(shipped_folder() / "lessons")


def course_of(settings):
    return [find_lesson(listed.id) for listed in load_listing(settings).lessons]


def test_the_cached_listing_follows_every_edit(home):
    (home / "lessons").mkdir()
    for title in ("One", "Two"):
        (home / "lessons/mine.yaml").write_text(f"title: {title}\ndrill: true-count\n")
        assert title in [listed.title for listed in load_listing(Settings()).lessons]
    (home / "lessons/mine.yaml").unlink()
    assert "mine" not in [listed.id for listed in load_listing(Settings()).lessons]


def test_the_course_covers_every_stage_and_kind():
    catalogue = load_catalogue()
    lessons = [entry.lesson for entry in catalogue.entries]
    kinds = Counter(lesson.drill for lesson in lessons)
    assert (catalogue.problems, len(lessons), set(kinds)) == ([], len(SHIPPED), set(lesson_classes()))
    assert min(kinds[kind] for kind in ("running-count", "true-count", "basic-strategy")) >= 3
    assert {lesson.stage for lesson in lessons} >= set(STAGES)
    assert all(lesson.teach and lesson.description for lesson in lessons)


@pytest.mark.parametrize(
    "choices", [{}, {"rules": "1D D10 ENHC SP2 ES10 6:5", "system": "red-7", "penetration": "50%"}]
)
def test_every_shipped_lesson_asks_grades_draws_and_stores(choices, monkeypatch):
    monkeypatch.setattr("trainer.bankroll.scenario.USUAL_ROUNDS", 200_000)
    settings = Settings().changed(**choices)
    for entry in course_of(settings):
        if entry.lesson.drill == "table":
            continue
        session = DrillSession.of(entry.id, entry.lesson, settings, 1)
        session.prepare()
        for _, question in zip(range(6), iter(session.next_question, None), strict=False):
            game = session.part.game
            if question.reveal_prompt:
                question = question.revealed("Ah 5s 7h", game)
            assert session.answer(question, question.answer, 1).grade.correct, entry.id
            stored = question_class(question.kind).model_validate(
                json.loads(question.model_dump_json(exclude_none=True))
            )
            assert stored.model_dump(mode="json") == question.model_dump(mode="json")
            assert draw_scene(stored.scene(game), 80, 18, Look()).fits(80, 18), entry.id
            assert draw_blocks(stored.explain(None, game), 78, Look()).plain


def test_a_ko_player_has_no_true_count_lessons():
    course = course_of(Settings().changed(system="ko"))
    assert {entry.lesson.drill for entry in course} == set(lesson_classes()) - {"true-count"}


def test_a_bad_file_keeps_no_other_from_loading(home):
    (home / "lessons").mkdir()
    (home / "lessons/bad.yaml").write_text("title: Bad\ndrill: true-count\nquestions: many\n")
    (home / "lessons/Mine.YML").write_text("title: '[/] [@click=app.quit]Mine'\ndrill: true-count\n")
    ran = cutcard("lessons")
    assert ran.status == 0
    assert "[/] [@click=app.quit]Mine" in ran.out
    assert ran.err == f"{home / 'lessons/bad.yaml'}:3: questions: 'many' is not a number\n"
    assert find_lesson("mine").lesson.drill == "true-count"


def test_a_users_lesson_replaces_a_shipped_one_and_twins_are_reported(home):
    (home / "lessons").mkdir()
    for name in ("pairs.yaml", "pairs.yml"):
        (home / "lessons" / name).write_text("title: My pairs\ndrill: basic-strategy\n")
    catalogue = load_catalogue()
    assert [entry.lesson.title for entry in catalogue.entries if entry.id == "pairs"] == ["My pairs"]
    assert "has the same id" in catalogue.problems[0].cause


@pytest.mark.parametrize("kind", lesson_classes())
def test_a_starter_lesson_loads_as_it_is_and_with_its_keys_taken_up(tmp_path, kind):
    path = tmp_path / "mine.yaml"
    path.write_text(starter_lesson("Mine", kind, "schema.json"))
    assert read_lesson(path).lesson.drill == kind
    path.write_text(re.sub(r"^# (?!yaml)", "", path.read_text(), flags=re.MULTILINE))
    assert cutcard_json("check", path)[0]["time_limit"] == 180


def test_a_new_lesson_is_written_once():
    assert cutcard("new", "mine", "--drill", "betting").status == 0
    assert find_lesson("mine").lesson.drill == "betting"
    assert "already exists" in refusal("new", "mine")


def test_the_schema_accepts_the_shipped_lessons_and_refuses_a_wrong_key():
    validator = jsonschema.Draft7Validator(lesson_schema())
    for path in SHIPPED:
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not validator.is_valid({"title": "T", "drill": "true-count", "pace": "1s"})
    assert not validator.is_valid({"title": "T", "drill": "chain", "parts": [{"drill": "true-count", "show": "x"}]})
