"""What lessons show before they ask."""

import re
from fractions import Fraction

import pytest

from tests.driving import cutcard
from tests.games import game_of, session_of
from trainer.blackjack.engine.rules import Rules
from trainer.display.cards import draw_tray
from trainer.display.explanations import draw_blocks, draw_page
from trainer.display.look import Look
from trainer.game.edge import house_edge
from trainer.practice.catalogue.catalogue import load_catalogue
from trainer.practice.kinds.quiz import QuizLesson
from trainer.practice.lessons.glossary import look_up, read_glossary
from trainer.practice.lessons.pages import lesson_page, teaching
from trainer.practice.lessons.scenes import Drawing, Tray
from trainer.practice.lessons.teaching.pictures import PICTURE_NAMES, Illustration
from trainer.practice.lessons.teaching.short_rules import SECTIONS, short_rules
from trainer.practice.lessons.teaching.worked import division_steps
from trainer.settings.model import Settings

UPCARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
LETTERS = {"hits": "H", "stands": "S", "doubles": "D", "splits": "P", "surrenders": "R"}


def plays_said_by(words):
    """Read a short rule as a person would."""
    said = {}
    for verb, upcards in re.findall(r"(\w+) against (.+?)(?=;|, else)", words):
        for part in re.split(", | and ", upcards):
            first, _, last = part.partition(" to ")
            said |= dict.fromkeys(UPCARDS[UPCARDS.index(first) : UPCARDS.index(last or first) + 1], LETTERS[verb])
    return [said.get(up, LETTERS[words.split()[-1]]) for up in UPCARDS]


@pytest.mark.parametrize("rules", ["6D H17 DAS", "6D H17 DAS LS", "2D H17 DAS"])
@pytest.mark.parametrize("overrides", [None, {"H12 v 5": "hit", "S18 v 7": "hit", "H14 v 8": "surrender"}])
def test_a_short_rule_says_what_every_one_of_its_cells_says(rules, overrides):
    chart = game_of(rules=rules, overrides=overrides).chart()
    for rows in SECTIONS.values():
        made = short_rules(chart, rows)
        assert [row for rule in made for row in rule.rows] == list(rows)
        for rule in made:
            assert {tuple(code[0] for code in chart.row(row)) for row in rule.rows} == {
                tuple(plays_said_by(rule.words))
            }


def test_the_short_rules_are_the_ones_in_the_books():
    said = [rule.sentence for rows in SECTIONS.values() for rule in short_rules(game_of().chart(), rows)]
    assert {
        "Hard 12 stands against 4 to 6, else hits.",
        "Hard 13-16 stands against 2 to 6, else hits.",
        "9,9 splits against 2 to 6, 8 and 9, else stands.",
        "8,8 always splits.",
    } <= set(said)


@pytest.mark.parametrize(("rounding", "whole"), [("floor", "-3"), ("truncate", "-2"), ("round", "-3")])
def test_a_division_is_worked_by_the_users_own_rounding(rounding, whole):
    steps = division_steps(game_of(rounding=rounding), Fraction(-7), Fraction(5, 2))
    assert "-14 ÷ 5" in steps[0] and steps[-1].endswith(f"the true count is {whole}.")


def test_a_marked_tray_has_its_marks_where_the_decks_would_reach():
    lines = draw_tray(Tray(104, 312, marked_every=52), 13).text().plain.splitlines()
    top_of_the_stack = next(line for line in lines if "█" in line)
    assert "▔▔ 2 in, 4 left" in top_of_the_stack and sum(" left" in line for line in lines) == 5


def test_a_miss_on_the_tray_shows_the_same_tray_marked():
    session = session_of("deck-estimation")
    question = session.next_question()
    again = session.answer(question, Fraction(9), 1).scene_again.tray
    assert (question.scene(session.game).tray.marked_every, again) == (0, Tray(question.discards, 312, 52))


@pytest.mark.parametrize("choices", [{}, {"system": "red-7", "indices": "none", "ramp": "0:1"}])
def test_every_picture_can_be_drawn(choices):
    for name in set(PICTURE_NAMES) - {"none", "indices"}:
        text = f"{name} A 7h | K 5 6" if name in ("sums", "hands", "nets") else name
        assert draw_blocks(Illustration.parse(text).draw(game_of(**choices)), 75, Look()).plain.strip(), name


def test_an_author_chooses_the_pictures_and_is_told_of_a_wrong_one(tmp_path):
    page = session_of("true-count", pictures=["Chart: S18", "division +9 / 1.5"]).first_page()
    shown = draw_page(page, 75, Look()).plain
    assert "soft 18" in shown and "soft 17" not in shown and "+18 ÷ 3 is exactly +6" in shown
    (tmp_path / "a.yaml").write_text("title: A\ndrill: quiz\npictures:\n  - tags\n  - chart H99\n  - tras\n")
    complaints = cutcard("check", tmp_path / "a.yaml").err
    assert ":5: pictures: 'H99' is not a chart row" in complaints and ":6: pictures: unknown picture" in complaints


@pytest.fixture
def course():
    return [entry for entry in load_catalogue().entries if entry.lesson.stage]


def test_every_drill_opens_by_showing_and_its_page_fits_the_width(course):
    for entry in course:
        lesson = entry.lesson
        if lesson.drill not in ("table", "chain", "quiz"):
            page = lesson_page(lesson, lesson.game(Settings()), [])
            assert any(isinstance(block, Drawing) for block in page.blocks[:2]), entry.id
            for width in (75, 155):
                drawn = draw_blocks([each for each in page.blocks if isinstance(each, Drawing)], width, Look())
                assert max(map(len, drawn.plain.splitlines())) <= width, entry.id


def test_no_term_is_used_before_the_lesson_that_explains_it(course):
    def words_of(lesson):
        game = lesson.game(Settings(indices="illustrious-18"))
        blocks = teaching(lesson, game) if lesson.rules is None else [lesson.teach]
        quiz = lesson.model_dump_json(include={"items"}) if isinstance(lesson, QuizLesson) else ""
        return " ".join(f"{lesson.description} {draw_blocks(blocks, 999, Look()).plain} {quiz}".split())

    pages = {entry.id: words_of(entry.lesson) for entry in course}
    first_used = {
        entry.term: next((id_ for id_, page in pages.items() if re.search(pattern, page, re.IGNORECASE)), None)
        for entry in read_glossary()
        if (pattern := rf"\b({'|'.join(map(re.escape, entry.names))})(s|es)?\b")
    }
    assert first_used == {entry.term: entry.lesson for entry in read_glossary()}


def test_the_glossary_finds_a_word_however_it_is_typed():
    assert [look_up(word)[0].term for word in ("True Count", "s17", "Wonging", "tags")] == [
        "true count", "H17", "back-counting", "tag",
    ]  # fmt: skip


def test_the_quizzes_figures_are_the_solvers():
    def edge(rules):
        return house_edge(Rules.parse(rules)).chart_pct

    usual = edge("6D H17 DAS")
    changes = edge("6D H17 DAS 6:5") - usual, usual - edge("1D H17 DAS"), usual - edge("6D S17 DAS")
    assert [round(change, 1) for change in changes] == [1.4, 0.6, 0.2]
